""" "The color of your choice": a choice that is made as a continuous effect begins (608.2d)."""

from engine.grammar.choices import A_COLOR, a_type
from engine.grammar.matcher import phrase
from engine.model.choices import CHOSEN_COLOR, CHOSEN_TYPE
from engine.model.continuous import OfYourChoice, SetColors, SetTypes
from engine.model.filters import ANYTHING, HasColor

_ANY_COLOR = (OfYourChoice(A_COLOR), HasColor(CHOSEN_COLOR))


phrase("quality", "the color of your choice", ANYTHING.that(*_ANY_COLOR))
phrase("qualifier", "of the color of your choice", _ANY_COLOR)
phrase("shape", "the color of your choice", (OfYourChoice(A_COLOR), SetColors((CHOSEN_COLOR,))))
phrase(
    "shape",
    "the <creature type|basic land type> of your choice",
    lambda sort: (OfYourChoice(a_type(sort)), SetTypes((CHOSEN_TYPE,))),
)
