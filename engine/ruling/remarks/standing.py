"""Remarks on what a permanent is, whose it is, and what does not bear on it."""

import re
from collections.abc import Iterator

from engine.game.changes import Layer
from engine.game.events import Event
from engine.game.layers import View
from engine.game.objects import GameObject
from engine.game.pieces import pieces
from engine.game.rule_changes import bearing_on
from engine.game.trace import Note
from engine.model.abilities import Static
from engine.model.amounts import Stat
from engine.model.characteristics import Traits
from engine.model.citation import Citation
from engine.model.events import Kind, Pattern
from engine.model.node import walk
from engine.model.references import THIS
from engine.model.replacements import Prevent, Replacement
from engine.model.rule_changes import Cant, Must, StopsTriggers, TriggersAgain
from engine.model.rules import Rule
from engine.model.zones import Zone
from engine.ruling.answers.causes import is_a_twist
from engine.ruling.remarks import before, remark, remarked

X_IN_MANA_VALUE = Citation("202.3e", "when calculating x chosen")
NO_MANA_COST = Citation("202.3a", "mana value no melded")
BOTH_HALVES = Citation("709.4b", "mana cost split combined")
ONLY_EFFECTS = Citation("614.16", "some replacement effect would create")
MUST_ATTACK = Citation("508.1d", "active player requirements")
EQUIPMENT_CONTROL = Citation("301.5d", "equipment controller separate")
AURA_CONTROL = Citation("303.4e", "aura controller separate")
EXISTS_BEFOREHAND = Citation("614.4", "replacement effects must exist")
_THWARTINGS = (Rule.COUNTER, Rule.ILLEGAL_TARGET, Rule.LEGAL_TARGET)
HASTE = Citation("702.10b", "creature haste attack")


@remarked
def _mana_value(event: Event) -> Iterator[Note]:
    found, traits = event.object, event.object.traits
    if not event.context or found.ability or found.zone is Zone.STACK or event.context.source is found:
        return
    is_split = found.card is not None and found.card.card.layout == "split" and found.zone is not Zone.BATTLEFIELD
    if event.kind is Kind.CREATE or traits.unknown or traits.mana_cost and "X" not in traits.mana_cost and not is_split:
        return
    if any(isinstance(it, Stat) and it.name == "mana value" for it in walk(event.context.source.base.abilities)):
        if is_split:
            text = f"Off the stack, the mana value of {found} is that of both halves together: {traits.mana_value}."
            yield remark(text, [found, event.context.source], BOTH_HALVES)
        elif traits.mana_cost:
            text = f"X is 0 off the stack, so the mana value of {found} is {traits.mana_value}."
            yield remark(text, [found], X_IN_MANA_VALUE)
        elif not traits.mana_value:
            yield remark(f"{found} has no mana cost, so its mana value is 0.", [found], NO_MANA_COST)


@remarked
def _fit_to_attack(event: Event) -> Iterator[Note]:
    attacker = event.object
    if event.kind is not Kind.ATTACK:
        return
    arrivals = [
        it for it in before(event) if it.result is attacker or (it.kind, it.subject) == (Kind.CONTROL, attacker)
    ]
    if arrivals and arrivals[-1].turn < event.turn:
        text = f"{attacker} has been under {event.agent.possessive} control since the turn began, so it may attack."
        yield remark(text, [attacker], Rule.SUMMONING_SICKNESS)
    elif (arrivals or attacker.summoning_sick) and attacker.has("haste"):
        yield remark(f"{attacker} has haste, so it may attack at once.", [attacker], HASTE, Rule.SUMMONING_SICKNESS)


@remarked
def _made_to_attack(event: Event) -> Iterator[Note]:
    attacker = event.object
    if event.kind is Kind.ATTACK and attacker.exists and (demands := bearing_on(attacker.game, Must, event)):
        yield remark(f"{attacker} has to attack if it can, because of {demands[0]}.", [attacker], MUST_ATTACK)


@remarked
def _kept_by_its_controller(event: Event) -> Iterator[Note]:
    host = event.object
    for worn in host.game.battlefield if event.kind is Kind.CONTROL else ():
        if worn.attached_to is host and worn.controller is not host.controller:
            text = f"A change in who controls {host} does not change who controls {worn}."
            yield remark(text, [worn], AURA_CONTROL if "aura" in worn.traits.types else EQUIPMENT_CONTROL)


@remarked
def _passed_by(event: Event) -> Iterator[Note]:
    """A permanent that changes or forbids events of this kind is in the question for a reason."""
    game = event.object.game
    view = _view_of(event)
    for source in view.objects if view else ():
        if source.zone is Zone.BATTLEFIELD and source not in event.parties and _watches(source.traits, event):
            if any(it.result is source and it.batch == event.batch for it in game.log):
                text = f"{source} enters at the same time, so its effect does not exist yet."
                yield remark(text, [event.object], EXISTS_BEFOREHAND)
            elif not any(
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
    quoted = f' ("{case[1]}")' if case else ""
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


@remarked
def _not_prevented(event: Event) -> Iterator[Note]:
    game = event.object.game
    for it in game.lasting if event.kind is Kind.DAMAGE else ():
        is_a_shield = any(isinstance(node, Prevent) for node in walk(it.effect))
        name = f"{it.context.source}'s effect"
        if is_a_shield and it.timestamp < event.batch and not any(name in note.text for note in game.trace):
            yield remark(f"{name} does not cover that damage.", event.parties, Rule.PREVENTION)


@remarked
def _untaxed(event: Event) -> Iterator[Note]:
    if event.kind is Kind.CAST and event.object.commander and event.origin is not Zone.COMMAND:
        text = "The commander tax applies only when a commander is cast from the command zone."
        yield remark(text, [event.object], Rule.COMMANDER_TAX)


@remarked
def _paid_beforehand(event: Event) -> Iterator[Note]:
    if event.origin is not Zone.BATTLEFIELD or not event.context or not event.context.paying:
        return
    thwarted = [it for it in event.object.game.trace if not set(it.rules).isdisjoint(_THWARTINGS)]
    victims = [it.subject for note in thwarted if (it := note.event or note.missed)]
    is_its_own = any(isinstance(it, GameObject) and it.controller is event.context.controller for it in victims)
    if is_its_own or any(Rule.LEGAL_TARGET in it.rules for it in thwarted):
        text = (
            f"{event.subject} is given up as a cost, which is paid before anyone can respond and is never given back."
        )
        yield remark(text, [event.object], Rule.PAY_COST if event.context.ability is None else Rule.ACTIVATED_ABILITY)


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
