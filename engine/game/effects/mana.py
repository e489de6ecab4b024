"""Effects that add or spend mana (106)."""

from collections import Counter

from engine.game.context import Context
from engine.game.events import Event
from engine.game.mana import can_afford, spend
from engine.game.meanings import count, feasible, perform, propose
from engine.model.amounts import X
from engine.model.effects.mana import AddMana, PayMana
from engine.model.events import Kind
from engine.model.mana import Mana


@propose.register
def _(effect: AddMana, context: Context) -> list[Event]:
    mana = context.game.choose(context.actor, "mana", effect.options, context.source)
    times = count(effect.times, context)
    added = Event(Kind.ADD_MANA, None, context.actor, context.source)
    return [added.but(detail=symbol, amount=number * times) for symbol, number in Counter(mana).items() if times]


def _price(effect: PayMana, context: Context) -> Mana:
    once = tuple(str(count(X(), context)) if symbol == "X" else symbol for symbol in effect.mana)
    return once * context.game.make_room(count(effect.times, context))


@perform.register
def _(effect: PayMana, context: Context) -> None:
    spend(_price(effect, context), context)


@feasible.register
def _(effect: PayMana, context: Context) -> bool:
    return can_afford(_price(effect, context), context)
