"""What has happened, as the log tells it (608.2i)."""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from engine.game.context import Context
from engine.game.events import Event
from engine.game.meanings import find, holds, includes, passes, value
from engine.game.objects import Casting, GameObject, Thing, objects_among
from engine.game.patterns import has_the_shape, matches
from engine.model.amounts import History
from engine.model.events import Kind, Pattern
from engine.model.history import (
    AsAnnounced,
    BroughtBy,
    CastBefore,
    CauseAmount,
    ExiledWith,
    Involved,
    ManaSpent,
    Period,
    Resolutions,
    Underwent,
    WasCast,
)
from engine.model.mana import COLORS, split_generic
from engine.model.node import walk
from engine.model.steps import Step
from engine.model.terms import Condition
from engine.model.zones import Zone

T = TypeVar("T")


def events_of(pattern: Pattern, period: Period, context: Context) -> list[Event]:
    game = context.game
    if period == "this way":
        memories = (context.memory, *(context.memory.fellows if pattern.player else ()))
        events = list(dict.fromkeys(event for memory in memories for event in memory.events))
    elif period in ("this combat", "this step"):
        step = game.step if period == "this step" else Step.BEGIN_COMBAT
        starts = [at for at, event in enumerate(game.log) if event.kind is Kind.BEGIN and event.detail == step]
        events = [event for event in game.log[max(starts, default=0) :] if event.turn == game.turn]
    else:
        turns = {"this turn": [game.turn], "last turn": [game.turn - 1]}.get(period)
        events = [event for event in game.log if turns is None or event.turn in turns]
    alike = (event for event in events if has_the_shape(pattern, event))
    return [event for event in alike if as_it_was(event, partial(matches, pattern, event, context), context)]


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
    return event.context is not None and event.context.source in sources and event.parent is None


def _casting_events(casting: Casting, kind: Kind, context: Context) -> list[Event]:
    """A permanent shares its `Casting` with the spell that it was."""
    spells = ((event, event.source if kind is Kind.PAY_MANA else event.subject) for event in context.game.log)
    return [
        event
        for event, spell in spells
        if event.kind is kind
        and isinstance(spell, GameObject)
        and spell.casting is casting
        and spell.zone is Zone.STACK
    ]


@passes.register
def _(test: WasCast, thing: Thing, context: Context) -> bool:
    casting = thing.casting if isinstance(thing, GameObject) else None
    if not (isinstance(thing, GameObject) and casting and casting.cast and test.origin in (None, casting.origin)):
        return False
    caster = next((event.agent for event in _casting_events(casting, Kind.CAST, context)), thing.holder)
    return test.by is None or includes(test.by, caster, context)


@value.register
def _(amount: ManaSpent, context: Context) -> int:
    return sum(_spent(found, amount.symbol, context) for found in objects_among(find(amount.on, context)))


def _spent(found: GameObject, symbol: str | None, context: Context) -> int:
    """Which mana paid the generic part of a cost is not known, so it is asked. None was spent on a copy."""
    casting = found.casting
    if not casting or not casting.cast:
        return 0
    if "mana value" in found.traits.unknown:
        total, fixed = found.mana_value, []
    else:
        total = sum(event.amount for event in _casting_events(casting, Kind.PAY_MANA, context)[:1])
        fixed = [it for it in split_generic(casting.total)[1] if it in (*COLORS, "C")][:total]
    if symbol is None:
        return total
    free = total - len(fixed)
    if symbol == "colors":
        least = len(set(fixed) - {"C"})
        options, fact = range(least, min(len(COLORS), least + free) + 1), "number of colors of mana spent"
    else:
        options, fact = range(fixed.count(symbol), fixed.count(symbol) + free + 1), f"amount of {{{symbol}}} spent"
    return context.game.guess(str(found), fact, options) if len(options) > 1 else options[0]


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


@passes.register
def _(test: CastBefore, thing: Thing, context: Context) -> bool:
    order = [event.object.casting for event in context.game.log if event.kind is Kind.CAST]

    def place(found: Thing) -> int | None:
        return next((at for at, it in enumerate(order) if isinstance(found, GameObject) and it is found.casting), None)

    own, others = place(thing), [at for other in find(test.what, context) if (at := place(other)) is not None]
    return own is not None and any(own < other for other in others)


def note_the_announcement(item: GameObject) -> None:
    """Settle what a spell, the permanent that it will be, or an ability asks about "as you cast" or "activate" it."""
    for node in walk((item.effect, item.traits.abilities)):
        if isinstance(node, AsAnnounced) and item.context:
            _announced(node, item.context)


@holds.register(AsAnnounced)
@value.register(AsAnnounced)
def _announced(node: AsAnnounced, context: Context) -> Any:
    """A permanent that was not cast was never announced."""
    source = context.source
    noted = source.memory.setdefault("announced", {}) if node.of_a_spell else context.memory.values
    if node not in noted and node.of_a_spell and source.zone is not Zone.STACK:
        return 0
    if node not in noted:
        noted[node] = holds(node.what, context) if isinstance(node.what, Condition) else value(node.what, context)
    return noted[node]
