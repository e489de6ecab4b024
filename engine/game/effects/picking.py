"""Selecting only among the things that an instruction can be carried out on (608.2d)."""

from collections.abc import Callable

from engine.game.context import Context
from engine.game.meanings import count, present
from engine.game.objects import Thing
from engine.game.reading.references import on_offer
from engine.model.references import Some
from engine.model.terms import Ref


def picked(what: Ref, context: Context, suits: Callable[[Thing], bool]) -> list[Thing]:
    if not isinstance(what, Some) or what.random:
        return present(what, context)
    offered = list(filter(suits, on_offer(what, context, context.paying)))
    most = None if what.most is None else count(what.most, context)
    things = context.memory.labels[what.label] = context.game.pick(context, offered, count(what.least, context), most)
    return things
