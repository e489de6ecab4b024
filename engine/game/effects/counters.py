"""Effects that put counters on things, or remove them (122)."""

from collections import Counter

from engine.game.context import Context
from engine.game.events import Event, tagged
from engine.game.meanings import count, feasible, present, propose, value
from engine.game.objects import Thing
from engine.game.payment import has_enough
from engine.model.effects import counters
from engine.model.events import Kind


@propose.register
def _(effect: counters.AddCounters, context: Context) -> list[Event]:
    things, amount = present(effect.on, context), count(effect.amount, context)
    how = {"detail": effect.kind, "amount": amount, "tags": tagged() if context.paying else tagged("effect")}
    return [Event(Kind.ADD_COUNTERS, thing, context.actor, context.source).but(**how) for thing in things if amount]


@propose.register
def _(effect: counters.RemoveCounters, context: Context) -> list[Event]:
    return [
        Event(Kind.REMOVE_COUNTERS, thing, context.actor, context.source, detail=kind, amount=amount)
        for thing in present(effect.on, context)
        for kind, amount in _removed(effect, thing, context).items()
    ]


def _removed(effect: counters.RemoveCounters, thing: Thing, context: Context) -> Counter[str]:
    left = Counter({kind: number for kind, number in (+thing.counters).items() if effect.kind in (None, kind)})
    if effect.amount is None:
        return left
    wanted = count(effect.amount, context)
    if len(left) < 2 or wanted >= left.total():
        return +Counter({kind: min(number, wanted) for kind, number in left.items()})
    taken = Counter[str]()
    for _ in range(wanted):
        taken[context.game.choose(context.actor, "option", list(left - taken), context.source)] += 1
    return taken


@feasible.register
def _(effect: counters.RemoveCounters, context: Context) -> bool:
    wanted = count(effect.amount or 0, context)
    return has_enough(
        effect.on, context, lambda it: (it.counters[effect.kind] if effect.kind else it.counters.total()) >= wanted
    )


@propose.register
def _(effect: counters.Loyalty, context: Context) -> list[Event]:
    change = value(effect.change, context)
    kind = Kind.ADD_COUNTERS if change > 0 else Kind.REMOVE_COUNTERS
    return [Event(kind, context.source, context.actor, detail="loyalty", amount=abs(change))] if change else []


@feasible.register
def _(effect: counters.Loyalty, context: Context) -> bool:
    """606.6"""
    return context.source.counters["loyalty"] + value(effect.change, context) >= 0
