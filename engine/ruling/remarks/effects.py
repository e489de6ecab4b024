"""Remarks on replacement effects and prohibitions: how they apply, and why one does not."""

import re
from collections.abc import Iterator

from engine.game.changes import Layer
from engine.game.events import Event
from engine.game.layers import View
from engine.game.objects import GameObject
from engine.game.pieces import pieces
from engine.game.trace import Note
from engine.model.abilities import Static
from engine.model.characteristics import Traits
from engine.model.citation import Citation
from engine.model.events import Kind, Pattern
from engine.model.node import walk
from engine.model.references import THIS
from engine.model.replacements import Prevent, Replacement
from engine.model.rule_changes import Cant, StopsTriggers, TriggersAgain
from engine.model.rules import Rule
from engine.model.terms import Ability
from engine.model.zones import Zone
from engine.ruling.answers.causes import identities, is_a_twist
from engine.ruling.remarks import always_remarked, before, incidental, remark, remarked

ONLY_EFFECTS = Citation("614.16", "some replacement effect would create")
EXISTS_BEFOREHAND = Citation("614.4", "replacement effects must exist")
_LONGEST_QUOTATION = 110


@remarked
def _passed_by(event: Event) -> Iterator[Note]:
    """A permanent that changes or forbids events of this kind is in the question for a reason."""
    game = event.object.game
    view = _view_of(event)
    is_contested = bool(event.applied) and any(Rule.REPLACEMENT_ORDER in it.rules for it in game.trace)
    for source in view.objects if view else ():
        if source.zone is Zone.BATTLEFIELD and source not in event.parties and _watches(source.traits, event):
            if any(it.result is source and it.batch == event.batch for it in game.log):
                text = f"{source} enters at the same time, so its effect does not exist yet."
                yield remark(text, [event.object], EXISTS_BEFOREHAND)
            elif not is_contested and not any(
                f"{source}'s effect" in it.text or is_a_twist(it) and source in it.things for it in game.trace
            ):
                yield _not_applying(source, event)


def _not_applying(source: GameObject, event: Event) -> Note:
    """With what it is that the card asks for, or what the event lacks."""
    patterns = list(_watched(source.traits, event))
    if all("effect" in it.tags for it in patterns) and "effect" not in event.tags:
        how = "a cost" if event.context and event.context.paying else "done by the rules"
        return remark(f"{source} applies only to effects, and that is {how}.", [event.object], ONLY_EFFECTS)
    lines = (line for face in (source.card.lines if source.card else ()) for line in face)
    text = next((it.text for it in lines if any(pattern in walk(it.abilities) for pattern in patterns)), "")
    case = re.match(r"(If .*? would [^,]*|If [^,]* triggers), ", text)
    words = case[1] if case else text.removesuffix(".") * (len(text) <= _LONGEST_QUOTATION)
    quoted = f' ("{words}")' if words else ""
    return remark(f"{source} does not apply{quoted}.", [event.object], Rule.STATIC_ABILITY)


def _view_of(event: Event) -> View | None:
    """The game just after a whole event, or for a triggering, just after its cause."""
    if event.kind is Kind.TRIGGER and event.context and event.context.causes:
        return event.context.causes[0].view
    return None if event.parent else event.view


def _watches(traits: Traits, event: Event) -> bool:
    return any(_watched(traits, event))


def _watched(traits: Traits, event: Event) -> Iterator[Pattern]:
    effects = (part.change for it in traits.abilities if isinstance(it, Static) for part in pieces(it.effect)[1])
    patterns = (
        it.pattern
        for it in effects
        if isinstance(it, Cant | StopsTriggers | TriggersAgain) or isinstance(it, Replacement) and not it.optional
    )
    return (
        it for it in patterns if (it.kind, it.destination) == (event.kind, event.destination) and it.subject != THIS
    )


@always_remarked
def _not_prevented(event: Event) -> Iterator[Note]:
    if event.kind is not Kind.DAMAGE or not event.source:
        return
    game = event.source.game
    for it in game.lasting:
        is_a_shield = any(isinstance(node, Prevent) for node in walk(it.effect, Ability))
        name = f"{it.context.source}'s effect"
        if is_a_shield and it.timestamp < event.batch and not any(name in note.text for note in game.trace):
            yield remark(f"{name} does not cover that damage.", event.parties, Rule.PREVENTION)


@remarked
def _replaced_in_turn(event: Event) -> Iterator[Note]:
    if len(event.applied) < 2 or event.enters or event.parent:
        return
    if sum(Rule.REPLACEMENT in note.rules for note in event.object.game.trace) > 1:
        text = "Each replacement effect applies to the event just once, to what the one before has made of it."
        yield remark(text, event.parties, Rule.REPLACED_ONCE, Rule.REPLACEMENT_ORDER)


@remarked
def _silenced(event: Event) -> Iterator[Note]:
    """A permanent that would have changed or forbidden the event has lost that ability."""
    view = _view_of(event)
    for row in view.rows if view else ():
        if row.layer is Layer.ABILITY and not row.result.abilities and _watches(row.target.base, event):
            text = f"{row.target} has lost its abilities to {row.name}, so it does not apply."
            yield remark(text, event.parties, Rule.ABILITY_LAYER)


@always_remarked
@incidental
def _gone_by_then(event: Event) -> Iterator[Note]:
    """608.2c: an earlier instruction of the same spell or ability has removed what would have stepped in."""
    context = event.object.context if "resolved" in event.tags else event.context
    if not context or event.parent or context.paying:
        return
    exits = (it for it in before(event) if it.origin is Zone.BATTLEFIELD and it.batch < event.batch)
    for gone in (it.object for it in exits if it.context and it.context.memory is context.memory):
        if gone.identity not in identities(event.parties) and _watches(gone.traits, event):
            text = f"The instructions of {context.source} are followed in order, and {gone} is gone by then."
            yield remark(text, [context.source, *event.parties], Rule.RESOLVE)
