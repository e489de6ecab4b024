"""Noticing that abilities trigger (603.2). They wait in `game.triggered` until a player would get priority."""

from collections.abc import Iterator

from engine.game.context import Context
from engine.game.events import Event
from engine.game.meanings import holds, perform
from engine.game.objects import GameObject
from engine.game.patterns import has_the_shape, matches
from engine.game.rule_changes import bearing_on, prohibition
from engine.game.state import Game
from engine.model.abilities import Activated, Triggered
from engine.model.characteristics import Traits
from engine.model.citation import Citation
from engine.model.events import Kind, Pattern
from engine.model.references import THIS
from engine.model.rule_changes import TriggersAgain
from engine.model.rules import Rule
from engine.model.zones import Zone

Sighting = tuple[Triggered, Context]
"""An ability whose trigger event has occurred, with those events as its context's causes."""


def look_back(game: Game, batch: list[Event]) -> list[Sighting]:
    """603.10: the abilities that go by the game as it is just before the events."""
    return list(_sightings(game, batch, True)) if any(map(_may_look_back, batch)) else []


def look_for_triggers(game: Game, batch: list[Event], earlier: list[Sighting]) -> None:
    for ability, context in earlier:
        trigger(ability, context, Rule.LOOK_BACK if not context.source.exists else Rule.TRIGGER)
    for ability, context in _sightings(game, batch, False):
        trigger(ability, context, Rule.ENTERS_TRIGGER if context.causes[0].enters else Rule.TRIGGER)
    for delayed in list(game.delayed):
        for causes in _occurrences(delayed.patterns, batch, delayed.context):
            if delayed not in game.delayed:
                break
            if delayed.duration is None:
                game.delayed.remove(delayed)
            context = delayed.context.but(
                causes=(*causes, *delayed.context.causes), memory=delayed.context.memory.copied()
            )
            if delayed.immediate:
                perform(delayed.effect, context)
            else:
                trigger(Triggered(delayed.patterns, None, delayed.effect), context, Rule.DELAYED_TRIGGER)


def trigger(ability: Triggered, context: Context, rule: Citation) -> None:
    game, source = context.game, context.source
    context.ability = ability
    waiting = ability_object(ability, context)
    event = Event(Kind.TRIGGER, waiting, context.controller, source, context=context)
    if not all(holds(limit, context) for limit in ability.limits):
        game.miss(event, f"{waiting} has triggered as often as it can this turn.", Rule.TRIGGER)
    elif ability.condition and not holds(ability.condition, context):
        game.miss(event, f'{waiting} does not trigger: its "if" condition is not met.', Rule.INTERVENING_IF)
    elif forbidding := prohibition(game, event):
        game.miss(
            event,
            f"{waiting} does not trigger, because of {forbidding}.",
            Rule.TRIGGER,
            about=[forbidding.context.source],
        )
    else:
        _wait(event, f"{waiting} triggers.", *([context.keyword.rule] if context.keyword else []), rule)
        for again in bearing_on(game, TriggersAgain, event):
            causes = again.change.causes
            if not causes or any(matches(it, cause, again.context) for it in causes for cause in context.causes):
                twin = ability_object(ability, context.but(memory=context.memory.copied()))
                _wait(
                    event.but(subject=twin),
                    f"{twin} triggers an additional time, because of {again}.",
                    Rule.TRIGGERS_AGAIN,
                )


def ability_object(ability: Triggered | Activated, context: Context) -> GameObject:
    """113.7a: an ability on the stack exists apart from its source."""
    details = {"ability": ability, "effect": ability.effect, "context": context}
    return context.game.make(Traits(), context.controller, Zone.STACK, **details)


def _wait(event: Event, text: str, *rules: Citation) -> None:
    game = event.object.game
    game.triggered.append(event.object)
    game.record(event)
    game.tell(event, text, *rules)


def _may_look_back(event: Event) -> bool:
    return event.kind in (Kind.MOVE, Kind.SACRIFICE, Kind.DESTROY, Kind.DISCARD, Kind.UNATTACH, Kind.COUNTER, Kind.LOSE)


def _looks_back(pattern: Pattern) -> bool:
    if pattern.kind is Kind.MOVE:
        return pattern.origin in (Zone.BATTLEFIELD, Zone.GRAVEYARD) and pattern.destination is not Zone.BATTLEFIELD
    if pattern.kind is Kind.DISCARD:
        return pattern.subject == THIS
    return pattern.kind in (Kind.SACRIFICE, Kind.DESTROY, Kind.UNATTACH, Kind.COUNTER, Kind.LOSE)


def _sightings(game: Game, batch: list[Event], looking_back: bool) -> Iterator[Sighting]:
    for source, ability, keyword in game.view.abilities:
        if isinstance(ability, Triggered):
            patterns = tuple(
                pattern
                for pattern in ability.patterns
                if _looks_back(pattern) == looking_back and any(has_the_shape(pattern, event) for event in batch)
            )
            if patterns:
                context = Context.of(source, ability, keyword)
                for causes in _occurrences(patterns, batch, context):
                    yield ability, context.but(causes=causes, memory=context.memory.copied())


def _occurrences(patterns: tuple[Pattern, ...], batch: list[Event], context: Context) -> list[tuple[Event, ...]]:
    """603.2c: once for each event. With `together`, once for each of the single parties that the words speak of."""
    groups: dict[object, list[Event]] = {}
    for event in batch:
        if pattern := next((it for it in patterns if matches(it, event, context)), None):
            key = tuple(event.party(role) for role in _single_roles(pattern)) if pattern.together else event
            groups.setdefault(key, []).append(event)
    return [tuple(events) for events in groups.values()]


def _single_roles(pattern: Pattern) -> list[str]:
    roles = (role for role in ("source", "player", "subject", "other") if getattr(pattern, role))
    return [role for role in roles if getattr(getattr(pattern, role), "most", 1) == 1]
