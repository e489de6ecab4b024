"""Selecting only among the things that an instruction can be carried out on (608.2d)."""

from collections.abc import Callable

from engine.game.context import Context, These
from engine.game.meanings import find, present
from engine.game.objects import Thing
from engine.game.reading.references import on_offer
from engine.model.filters import ANYTHING, Among, Jointly
from engine.model.node import Node, substitute, walk
from engine.model.references import All, Same, Selection, Some, TopCards
from engine.model.terms import Ability, Effect, Ref


def picked(what: Ref, context: Context, suits: Callable[[Thing], bool]) -> list[Thing]:
    if not isinstance(what, Some):
        return present(what, context)
    return selected_from(list(filter(suits, on_offer(what, context, context.paying))), what, context)


def selected_from(offered: list[Thing], what: Some | All, context: Context) -> list[Thing]:
    """The selection is made among things that are known to fit its words one by one."""
    joint = (test for test in what.filter.tests if isinstance(test, Jointly))
    return find(what.but(filter=ANYTHING.that(Among(These(tuple(offered))), *joint)), context)


def selected_beforehand(effect: Effect, others: tuple[Node, ...], context: Context) -> Effect:
    """What other words call "it" or "them" is selected whether or not this effect is then carried out."""
    for selection in walk(effect, (Selection, Ability)):
        if isinstance(selection, Some | All | TopCards) and Same(selection.label) in walk(others):
            find(selection, context)
            effect = substitute(effect, selection, Same(selection.label))
    return effect
