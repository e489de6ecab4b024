"""Effects that put counters on things, or remove them (122)."""

from collections import Counter
from itertools import product

from engine.game.context import Context
from engine.game.division import shares
from engine.game.effects.picking import picked
from engine.game.events import Event, tagged
from engine.game.meanings import count, feasible, find, perform, present, propose, value
from engine.game.objects import Thing
from engine.game.payment import has_enough
from engine.game.reading.references import on_offer
from engine.game.rule_changes import prohibition
from engine.model.citation import Citation
from engine.model.effects import counters
from engine.model.events import Kind
from engine.model.references import Some, is_player
from engine.model.terms import Amount
from engine.model.zones import Zone

MOVE_COUNTERS = Citation("122.5", "effect says")

_NO_PLACE_FOR_COUNTERS = (Zone.GRAVEYARD, Zone.HAND, Zone.LIBRARY)


def _adding(thing: Thing, kind: str, amount: int, context: Context) -> list[Event]:
    tags = tagged() if context.paying else tagged("effect")
    event = Event(Kind.ADD_COUNTERS, thing, context.actor, context.source, detail=kind, amount=amount, tags=tags)
    return [event] if amount else []


def _removing(thing: Thing, taken: Counter[str], context: Context) -> list[Event]:
    removal = Event(Kind.REMOVE_COUNTERS, thing, context.actor, context.source)
    return [removal.but(detail=kind, amount=amount) for kind, amount in taken.items()]


def _kind(word: str, context: Context) -> str:
    return str(context.memory.values.get(word, "")) if word == counters.THAT_KIND else word


def _held(thing: Thing, kind: str | None) -> Counter[str]:
    return Counter({held: number for held, number in (+thing.counters).items() if kind in (None, held)})


def _how_many(least: Amount, most: Amount | None, there: int, context: Context) -> int:
    greatest = there if most is None else min(there, count(most, context))
    numbers = range(greatest, min(count(least, context), greatest) - 1, -1)
    return context.game.choose(context.actor, "number", numbers, context.source)


def _taken(left: Counter[str], wanted: int, context: Context) -> Counter[str]:
    if len(left) < 2 or wanted >= left.total():
        return +Counter({kind: min(number, wanted) for kind, number in left.items()})
    taken = Counter[str]()
    for _ in range(wanted):
        taken[context.game.choose(context.actor, "option", list(left - taken), context.source)] += 1
    return taken


@propose.register
def _(effect: counters.AddCounters, context: Context) -> list[Event]:
    things, amount, kind = present(effect.on, context), count(effect.amount, context), _kind(effect.kind, context)
    things = [it for it in things if getattr(it, "zone", None) not in _NO_PLACE_FOR_COUNTERS]
    return [event for thing in things if kind for event in _adding(thing, kind, amount, context)]


@feasible.register
def _(effect: counters.AddCounters, context: Context) -> bool:
    """614.17b: counters that can't be put on something can't be a cost."""
    if isinstance(effect.on, Some):
        return has_enough(effect.on, context)
    events = propose(effect, context)
    return not events or not all(prohibition(context.game, event) for event in events)


@propose.register
def _(effect: counters.DistributeCounters, context: Context) -> list[Event]:
    return [
        it for thing, share in shares(effect, context).items() for it in _adding(thing, effect.kind, share, context)
    ]


@propose.register
def _(effect: counters.MatchCounters, context: Context) -> list[Event]:
    return [
        event
        for thing in present(effect.on, context)
        for model in (find(effect.like, context) if effect.like else [thing])
        for kind, number in _held(model, effect.kind).items()
        for event in _adding(thing, kind, number, context)
    ]


@propose.register
def _(effect: counters.MoveCounters, context: Context) -> list[Event]:
    """If a counter can't be both removed and put on, it is neither."""
    origins = picked(effect.origin, context, lambda it: bool(_held(it, effect.kind)))
    events = []
    for to, origin in product(present(effect.to, context)[:1], origins):
        held = Counter[str]() if origin is to else _held(origin, effect.kind)
        for kind in [kind for kind in held if prohibition(context.game, _adding(to, kind, 1, context)[0])]:
            del held[kind]
        wanted = held.total() if effect.least is None else _how_many(effect.least, effect.most, held.total(), context)
        taken = _taken(held, wanted, context)
        events += _removing(origin, taken, context)
        events += [event for kind, number in taken.items() for event in _adding(to, kind, number, context)]
    if not events:
        context.game.note("No counter is moved.", MOVE_COUNTERS, about=[context.source, *origins])
    return [event.but(rules=(MOVE_COUNTERS,)) for event in events]


@propose.register
def _(effect: counters.RemoveCounters, context: Context) -> list[Event]:
    events = []
    for thing in picked(effect.on, context, lambda it: _has_enough(effect, it, context)):
        held = _held(thing, effect.kind and _kind(effect.kind, context))
        wanted = held.total() if effect.amount is None else count(effect.amount, context)
        events += _removing(thing, _taken(held, wanted, context), context)
    return events


def _has_enough(effect: counters.RemoveCounters, thing: Thing, context: Context) -> bool:
    return _held(thing, effect.kind and _kind(effect.kind, context)).total() >= count(effect.amount or 0, context)


@feasible.register
def _(effect: counters.RemoveCounters, context: Context) -> bool:
    if is_player(effect.on):
        return all(_has_enough(effect, player, context) for player in present(effect.on, context))
    return has_enough(effect.on, context, lambda it: _has_enough(effect, it, context))


@propose.register
def _(effect: counters.RemoveSomeCounters, context: Context) -> list[Event]:
    left = {thing: _held(thing, effect.kind) for thing in present(effect.among, context)}
    wanted = _how_many(effect.least, effect.most, sum(held.total() for held in left.values()), context)
    numbers = Counter[Thing]()
    for _ in range(wanted):
        numbers.update(context.game.pick(context, [it for it, held in left.items() if held.total() > numbers[it]]))
    context.memory.that_much = wanted
    return [it for thing, n in numbers.items() for it in _removing(thing, _taken(left[thing], n, context), context)]


@feasible.register
def _(effect: counters.RemoveSomeCounters, context: Context) -> bool:
    things = on_offer(effect.among, context) if isinstance(effect.among, Some) else present(effect.among, context)
    return sum(_held(thing, effect.kind).total() for thing in things) >= count(effect.least, context)


@propose.register
def _(effect: counters.Loyalty, context: Context) -> list[Event]:
    change = value(effect.change, context)
    kind = Kind.ADD_COUNTERS if change > 0 else Kind.REMOVE_COUNTERS
    return [Event(kind, context.source, context.actor, detail="loyalty", amount=abs(change))] if change else []


@feasible.register
def _(effect: counters.Loyalty, context: Context) -> bool:
    """606.6"""
    return context.source.counters["loyalty"] + value(effect.change, context) >= 0


@perform.register
def _(effect: counters.ForKinds, context: Context) -> None:
    things = picked(effect.on, context, lambda it: bool(+it.counters))
    kinds = list(dict.fromkeys(kind for thing in things for kind in +thing.counters))
    if kinds and effect.effect is None:
        context.memory.values[counters.THAT_KIND] = context.game.choose(context.actor, "option", kinds, context.source)
    elif effect.effect:
        for kind in kinds:
            context.memory.values[counters.THAT_KIND] = kind
            perform(effect.effect, context)
