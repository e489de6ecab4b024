"""Costs: effects that are carried out in full or not at all (118)."""

from collections.abc import Callable

from engine.game.context import Context
from engine.game.events import Event
from engine.game.meanings import count, feasible, holds, objects, perform, propose
from engine.game.objects import GameObject, objects_among
from engine.game.reading.references import on_offer
from engine.game.rule_changes import InForce, prohibition
from engine.game.stops import Illegal
from engine.model.casting import CanPay
from engine.model.effects.flow import steps_of
from engine.model.node import walk
from engine.model.references import All, Selection, Some, TopCards
from engine.model.rule_changes import Cant
from engine.model.rules import Rule
from engine.model.terms import Effect, Ref


def can_pay(cost: Effect, context: Context) -> bool:
    return feasible(cost, context.but(paying=True))


def pay(cost: Effect, context: Context, purpose: Event | None = None) -> None:
    """`purpose` is the casting or activation that it is the cost of."""
    paying = context.but(paying=True, purpose=purpose)
    for step in steps_of(cost):
        if not feasible(step, paying):
            barring = _what_forbids(step, paying)
            why = f", because of {barring}" if barring else ""
            raise Illegal(f"{context.actor} can't pay the whole cost for {context.source}{why}.", Rule.CANT_PAY)
        perform(step, paying)


def _what_forbids(step: Effect, context: Context) -> InForce[Cant] | None:
    """Only a step that takes no choosing is looked into."""
    if type(step) not in propose.registry or any(isinstance(node, Selection) for node in walk(step)):
        return None
    events = (event.but(context=context) for event in propose(step, context))
    return next(filter(None, (prohibition(context.game, event) for event in events)), None)


def has_enough(what: Ref, context: Context, suits: Callable[[GameObject], bool] = lambda found: True) -> bool:
    """Whether there are as many suitable things as the words ask for."""
    if isinstance(what, Some):
        return sum(map(suits, objects_among(on_offer(what, context, context.paying)))) >= count(what.least, context)
    if isinstance(what, All):
        return True
    found = objects(what, context)
    if isinstance(what, TopCards) and context.paying:
        return len(found) >= count(what.count, context)
    return bool(found) and all(map(suits, found))


@holds.register
def _(condition: CanPay, context: Context) -> bool:
    return can_pay(condition.cost, context)
