"""What has happened, as the log tells it (608.2i)."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from engine.game.context import Context
from engine.game.events import Event
from engine.game.meanings import find, passes, value
from engine.game.objects import GameObject, Thing, objects_among
from engine.game.patterns import has_the_shape, matches
from engine.model.amounts import History
from engine.model.casting import InKind, KeywordCost
from engine.model.effects.zones import Move
from engine.model.events import Kind, Pattern
from engine.model.history import (
    BroughtBy,
    CauseAmount,
    ExiledWith,
    Involved,
    Period,
    Resolutions,
    TurnsTaken,
    Underwent,
)
from engine.model.node import walk
from engine.model.rule_changes import AdditionalCost
from engine.model.steps import Step
from engine.model.zones import Zone

T = TypeVar("T")
_LIKELY_TURNS = (5, 1)
EXILED_WITH = "exiled with"
"""In the memory of a card that was in exile before play began, the object that put it there."""


def events_of(pattern: Pattern, period: Period, context: Context) -> list[Event]:
    game = context.game
    if period == "this way":
        memories = (context.memory, *(context.memory.fellows if pattern.player else ()))
        events = list(dict.fromkeys(event for memory in memories for event in memory.events))
        events = [it for it in events if not (pattern.destination and is_exiled_instead(it, context))]
    elif period in ("this combat", "this step"):
        step = game.step if period == "this step" else Step.BEGIN_COMBAT
        starts = [at for at, event in enumerate(game.log) if event.kind is Kind.BEGIN and event.detail == step]
        events = [event for event in game.log[max(starts, default=0) :] if event.turn == game.turn]
    elif period == "since your last turn":
        own = (it.turn for it in game.log if it.kind is Kind.BEGIN and it.player is context.controller)
        last = max((turn for turn in own if turn < game.turn), default=None)
        events = [event for event in game.log if last is None or event.turn > last]
    else:
        turns = {"this turn": [game.turn], "last turn": [game.turn - 1]}.get(period)
        events = [event for event in game.log if turns is None or event.turn in turns]
    alike = (event for event in events if has_the_shape(pattern, event))
    return [event for event in alike if as_it_was(event, partial(matches, pattern, event, context), context)]


def is_exiled_instead(event: Event, context: Context) -> bool:
    """What another object's replacement effect exiles is not exiled by the instruction that it replaced."""
    sources = [key[0] if isinstance(key, tuple) else key for key in event.applied - context.applied]
    return event.destination is Zone.EXILE and any(source is not context.source for source in sources)


def as_it_was(event: Event, read: Callable[[], T], context: Context) -> T:
    """Read the game with the characteristics that things had just after the event."""
    game, present = context.game, context.game.view
    game.look_through(event.view or present)
    try:
        return read()
    finally:
        game.look_through(present)


def versions(event: Event, role: str) -> list[Thing]:
    """A party to an event, and if the event moved it, what it became."""
    party: Thing | None = getattr(event, role)
    if role != "subject" or not isinstance(party, GameObject):
        return [party] if party else []
    moved = event.kind in (Kind.MOVE, Kind.DESTROY, Kind.SACRIFICE, Kind.DISCARD, Kind.MILL, Kind.DRAW, Kind.COUNTER)
    return [party, party.successor] if moved and party.successor else [party]


def is_unplayed(period: Period, context: Context) -> bool:
    """Whether the period was over before play began, so that the log says nothing of it."""
    game = context.game
    return period == "last turn" and game.turn == 1 and not any(event.turn < 1 for event in game.log)


@value.register
def _(amount: History, context: Context) -> int:
    if is_unplayed(amount.period, context):
        return _guessed(amount.pattern, context)
    events = events_of(amount.pattern, amount.period, context)
    if not events and amount.period != "this way":
        context.game.assume(f"nothing else that {context.source} asks about has happened {amount.period}.")
    return sum(event.amount for event in events) if amount.total else len(events)


def _guessed(pattern: Pattern, context: Context) -> int:
    return context.game.guess("the last turn", f"number of things {pattern.kind}", (1, 0, 2))


@find.register
def _(ref: Involved, context: Context) -> list[Thing]:
    events = events_of(ref.pattern, ref.period, context)
    return list(dict.fromkeys(party for event in events if (party := event.party(ref.role))))


@passes.register
def _(test: Underwent, thing: Thing, context: Context) -> bool:
    events = events_of(test.pattern, test.period, context)
    return any(thing in versions(event, test.pattern.lead) for event in events)


@find.register
def _(ref: ExiledWith, context: Context) -> list[Thing]:
    sources = objects_among(find(ref.what, context))
    moves = (it for it in context.game.log if it.kind is Kind.MOVE and it.destination is Zone.EXILE)
    exiled: list[Thing] = [it.result for it in moves if it.result and it.result.exists and _is_by(it, sources)]
    exiled += [card for card in context.game.zone(Zone.EXILE) if card.memory.get(EXILED_WITH) in sources]
    if not exiled and sources and not any(event.result is sources[0] for event in context.game.log):
        context.game.assume(f"nothing has been exiled with {sources[0]}.")
    return exiled


@find.register
def _(ref: BroughtBy, context: Context) -> list[Thing]:
    sources = objects_among(find(ref.what, context))
    arrivals = (event for event in context.game.log if event.enters and event.context)
    return [it.result for it in arrivals if it.result and it.context and it.context.source in sources]


def _is_by(event: Event, sources: list[GameObject]) -> bool:
    """607.2b: what a replacement effect exiles was exiled by that effect's source, and not by the one it replaced."""
    if any(isinstance(key, tuple) and key[0] in sources for key in event.applied):
        return True
    if event.parent and event.parent.kind is Kind.MOVE:  # 730.3c
        return _is_by(event.parent, sources)
    if event.context is None or event.parent:
        return False
    return event.context.source in sources or any(_paid_by_exiling(event.context.source, it) for it in sources)


def _paid_by_exiling(spell: GameObject, permanent: GameObject) -> bool:
    """607.2q: whether it is the spell that the permanent was, and a cost that is printed on it exiles cards."""
    if spell.zone is not Zone.STACK or not spell.casting or spell.casting is not permanent.casting:
        return False
    costs = tuple(it for it in walk(spell.base.abilities) if isinstance(it, AdditionalCost | InKind | KeywordCost))
    return any(isinstance(it, Move) and it.to.zone is Zone.EXILE for it in walk(costs))


@value.register
def _(amount: Resolutions, context: Context) -> int:
    game = context.game
    return sum(
        event.kind is amount.kind and event.source is context.source and event.object.ability == context.ability
        for event in game.log
        if event.turn == game.turn
    )


@value.register
def _(amount: CauseAmount, context: Context) -> int:
    return sum(cause.amount for cause in context.causes if cause.kind is amount.kind)


@value.register
def _(amount: TurnsTaken, context: Context) -> int:
    game, player = context.game, context.controller
    begun = (it for it in game.log if it.kind is Kind.BEGIN and it.detail == Step.UNTAP and it.player is player)
    return game.guess(player, "number of turns so far", _LIKELY_TURNS) + sum(event.turn > 1 for event in begun)
