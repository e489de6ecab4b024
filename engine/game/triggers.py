"""Noticing that abilities trigger (603.2). They wait in `game.triggered` until a player would get priority."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from engine.game.context import Context
from engine.game.events import Event
from engine.game.meanings import holds, perform
from engine.game.objects import GameObject, Player
from engine.game.occurrences import merged_causes, occurrences, with_attachments
from engine.game.patterns import matches
from engine.game.rule_changes import InForce, bearing_on, prohibition, stopped_by
from engine.game.state import Game
from engine.model.abilities import Activated, Keyword, Triggered
from engine.model.characteristics import Traits
from engine.model.citation import Citation
from engine.model.effects.flow import Simultaneously
from engine.model.effects.mana import AddMana
from engine.model.effects.zones import Move
from engine.model.events import Kind, Pattern, SetOffBy
from engine.model.memos import memo
from engine.model.node import walk
from engine.model.references import THIS, Role, Target
from engine.model.rule_changes import RuleChange, TriggersAgain
from engine.model.rules import Rule
from engine.model.terms import Ability, Effect
from engine.model.zones import Zone
from engine.oracle.placement import own_zones

CHAPTER = Citation("714.2b", "rn effect when")
STATE_TRIGGER = Citation("603.8", "some triggered controlling")
TRIGGERED_MANA = Citation("605.4a", "triggered mana ability immediately")

_CREATED = (Rule.DELAYED_TRIGGER, Rule.REFLEXIVE_TRIGGER)
"""603.2d: these are not abilities that their source has, so nothing makes them trigger an additional time."""
_LOOKED_BACK_ON = (Kind.SACRIFICE, Kind.DESTROY, Kind.UNATTACH, Kind.COUNTER, Kind.LOSE)

Sighting = tuple[Triggered, Context]
"""An ability whose trigger event has occurred, with those events as its context's causes."""


class Meddling(NamedTuple):
    """The effect that stops an ability from triggering, and those that make it trigger again (603.2d)."""

    forbidding: InForce[RuleChange] | None
    repeating: list[InForce[TriggersAgain]]


def look_back(game: Game, batch: list[Event]) -> list[Sighting]:
    """603.10: the abilities that go by the game as it is just before the events."""
    sightings = list(_sightings(game, with_attachments(batch), True))
    for ability, context in sightings:
        context.memory.values[Meddling] = _meddling(_triggering(ability, context))
    return sightings


def look_for_triggers(game: Game, batch: list[Event], earlier: list[Sighting]) -> None:
    for ability, context in earlier:
        trigger(ability, context, Rule.LOOK_BACK if not context.source.exists else Rule.TRIGGER)
    for ability, context in list(_sightings(game, with_attachments(batch), False)):
        usual = Rule.ENTERS_TRIGGER if context.causes[0].enters else Rule.TRIGGER
        trigger(ability, context, CHAPTER if ability.chapter else usual)
    look_at_the_state(game)
    _look_for_delayed_triggers(game, batch)


def _look_for_delayed_triggers(game: Game, batch: list[Event]) -> None:
    returning: list[tuple[Effect, Context]] = []
    for delayed in list(game.delayed):
        for causes in occurrences(delayed.patterns, batch, delayed.context):
            if delayed not in game.delayed:
                break
            if delayed.duration is None or delayed.once:
                game.delayed.remove(delayed)
            context = delayed.context.apart(causes=merged_causes(causes, delayed))
            if delayed.immediate and isinstance(delayed.effect, Move):
                returning.append((delayed.effect, context))
            elif delayed.immediate:
                perform(delayed.effect, context)
            else:
                trigger(Triggered(delayed.patterns, None, delayed.effect), context, Rule.DELAYED_TRIGGER)
    if returning:  # 610.3d
        perform(Simultaneously(tuple(move for move, _ in returning)), returning[0][1])


def look_at_the_state(game: Game) -> None:
    """603.8: a state trigger does not trigger again until it has left the stack."""
    if game.is_entering:
        return
    while game.postponed:
        game.postponed.pop(0)()
    for source, ability, keyword in _listeners(game, {Kind.STATE}):
        pending = (item for item in (*game.triggered, *game.stack) if item.ability == ability and item.context)
        if not any(item.context and item.context.source is source for item in pending):
            context = Context.of(source, ability, keyword)
            states = [pattern.provided for pattern in ability.patterns if pattern.kind is Kind.STATE]
            if any(state and holds(state, context) for state in states):
                trigger(ability, context.but(causes=(Event(Kind.STATE, source),)), STATE_TRIGGER)


def trigger(ability: Triggered, context: Context, rule: Citation = Rule.TRIGGER) -> None:
    game = context.game
    if game.is_entering:
        game.postponed.append(partial(trigger, ability, context, rule))
        return
    event = _triggering(ability, context)
    waiting = event.object
    forbidding, repeating = context.memory.values.pop(Meddling, None) or _meddling(event)
    if not all(holds(limit, context) for limit in ability.limits):
        game.miss(event, f"{waiting} does not trigger: it has a limit that rules this out.", Rule.TRIGGER)
    elif ability.condition and not holds(ability.condition, context):
        game.miss(event, f'{waiting} does not trigger: its "if" condition is not met.', Rule.INTERVENING_IF)
    elif forbidding:
        game.miss(
            event,
            f"{waiting} does not trigger, because of {forbidding}.",
            Rule.TRIGGER,
            about=[forbidding.context.source],
        )
    else:
        _wait(event, f"{waiting} triggers.", *([context.keyword.rule] if context.keyword else []), rule)
        for again in repeating if rule not in _CREATED else ():
            twin = ability_object(ability, context.apart())
            text = f"{twin} triggers an additional time, because of {again}."
            _wait(event.but(subject=twin), text, Rule.TRIGGERS_AGAIN)


def _triggering(ability: Triggered, context: Context) -> Event:
    context.ability = ability
    return Event(Kind.TRIGGER, ability_object(ability, context), context.controller, context.source, context=context)


def _meddling(triggering: Event) -> Meddling:
    assert triggering.context
    game, causes = triggering.context.game, triggering.context.causes
    repeating = [
        again
        for again in bearing_on(game, TriggersAgain, triggering)
        if not again.change.causes
        or any(matches(it, cause, again.context) for it in again.change.causes for cause in causes)
    ]
    return Meddling(prohibition(game, triggering) or stopped_by(game, triggering, causes), repeating)


def ability_object(ability: Triggered | Activated, context: Context) -> GameObject:
    """113.7a: an ability on the stack exists apart from its source."""
    details = {"ability": ability, "effect": ability.effect, "context": context}
    return context.game.make(Traits(), context.controller, Zone.STACK, **details)


def _wait(event: Event, text: str, *rules: Citation) -> None:
    game = event.object.game
    game.record(event)
    game.tell(event, text, *rules)
    item = event.object
    if item.context and item.effect and _is_mana_ability(item.effect, item.context):
        game.note(f"{item} is a mana ability, so it resolves at once.", TRIGGERED_MANA, about=[item.context.source])
        perform(item.effect, item.context)
    else:
        game.triggered.append(item)
    for ability, context in list(_sightings(game, [event], False)):
        trigger(ability, context)


def _is_mana_ability(effect: Effect, context: Context) -> bool:
    """605.1b"""
    nodes = list(walk(effect, Ability))
    from_mana = any(cause.kind is Kind.ADD_MANA for cause in context.causes)
    return (
        from_mana and any(isinstance(it, AddMana) for it in nodes) and not any(isinstance(it, Target) for it in nodes)
    )


def _looks_back(pattern: Pattern) -> bool:
    if pattern.kind is Kind.MOVE:
        is_hidden_away = pattern.destination in (Zone.HAND, Zone.LIBRARY) and pattern.subject != THIS
        leaves = pattern.origin in (Zone.BATTLEFIELD, Zone.GRAVEYARD) and pattern.destination is not Zone.BATTLEFIELD
        return leaves or is_hidden_away
    if pattern.kind is Kind.DISCARD:
        return pattern.subject == THIS
    return pattern.kind in _LOOKED_BACK_ON or pattern.detail == "phase out"


def _listeners(game: Game, kinds: set[Kind]) -> list[tuple[GameObject, Triggered, Keyword | None]]:
    """The triggered abilities that function now, and that have a pattern of one of these kinds."""
    return [
        (source, ability, keyword)
        for source, own in game.view.functioning
        for ability, keyword, awaited in own.listening
        if not awaited.isdisjoint(kinds)
    ]


def _sightings(game: Game, batch: list[Event], looking_back: bool) -> Iterator[Sighting]:
    kinds = {event.kind for event in batch}
    for source, ability, keyword in _listeners(game, kinds):
        if patterns := [it for it in _patterns(ability, source.zone, looking_back) if it.kind in kinds]:
            context = Context.of(source, ability, keyword)
            if any(pattern.kind is Kind.CONTROL and pattern.player is None for pattern in patterns):
                context.controller = context.actor = _former_controller(source, batch)
            found = occurrences(patterns, batch, context)
            for causes in found[:1] if len(found) > 1 and _is_once_for_a_team(ability, found[0][0]) else found:
                yield ability, context.apart(causes=causes)


def _is_once_for_a_team(ability: Triggered, cause: Event) -> bool:
    """805.4d: a step that teammates share begins for each of them only if the ability speaks of "that player"."""
    return cause.kind is Kind.BEGIN and Role("player") not in walk(ability)


def _former_controller(source: GameObject, batch: list[Event]) -> Player:
    """603.10d: the ability is that of the player who has lost control."""
    changes = (event.other for event in batch if event.kind is Kind.CONTROL and event.subject is source)
    return next((player for player in changes if isinstance(player, Player)), source.controller)


@memo
def _patterns(ability: Triggered, zone: Zone, looking_back: bool) -> list[Pattern]:
    """113.6k: in "when you cast this spell and whenever a creature dies", each condition has its own zone."""
    all_function = zone is Zone.BATTLEFIELD or not any(map(own_zones, ability.patterns))
    return [it for it in ability.patterns if _looks_back(it) == looking_back and (all_function or own_zones(it))]


@holds.register
def _(condition: SetOffBy, context: Context) -> bool:
    own = (cause.context for cause in context.causes if cause.kind is Kind.TRIGGER)
    return any(matches(condition.cause, event, context) for it in own if it for event in it.causes)
