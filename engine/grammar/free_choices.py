""" "The color of your choice": a choice that is made as a continuous effect begins (608.2d)."""

from typing import Any

from engine.grammar.binding import WAYS, Binder
from engine.grammar.choices import A_COLOR, a_type
from engine.grammar.matcher import phrase
from engine.model.choices import CHOSEN_COLOR, CHOSEN_TYPE
from engine.model.continuous import OfYourChoice, SetColors, SetTypes
from engine.model.effects.flow import Apply, sequence
from engine.model.filters import ANYTHING, HasColor
from engine.model.node import map_children, walk
from engine.model.terms import Effect

_ANY_COLOR = (OfYourChoice(A_COLOR), HasColor(CHOSEN_COLOR))


def _unmarked(tree: Any) -> Any:
    if isinstance(tree, tuple):
        tree = tuple(part for part in tree if not isinstance(part, OfYourChoice))
    return map_children(tree, _unmarked)


def _choosing_first(binder: Binder, effect: Apply) -> Any:
    namings = dict.fromkeys(node.naming for node in walk(effect) if isinstance(node, OfYourChoice))
    bound = WAYS[Effect](binder, effect)
    return sequence(*namings, _unmarked(bound)) if namings else bound


WAYS[Apply] = _choosing_first

phrase("quality", "the color of your choice", ANYTHING.that(*_ANY_COLOR))
phrase("qualifier", "of the color of your choice", _ANY_COLOR)
phrase("shape", "the color of your choice", (OfYourChoice(A_COLOR), SetColors((CHOSEN_COLOR,))))
phrase(
    "shape",
    "the <creature type|basic land type> of your choice",
    lambda sort: (OfYourChoice(a_type(sort)), SetTypes((CHOSEN_TYPE,))),
)
