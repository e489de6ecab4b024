"""A color, a type, a name or a number that a player chooses, and the words that refer back to it (607.2d)."""

from engine.model.effects.mana import Palette
from engine.model.mana import COLORS
from engine.model.terms import Effect, Quantity, Ref
from engine.model.types import BASIC_LAND_TYPES, CARD_TYPES

CHOSEN_COLOR, CHOSEN_TYPE, CHOSEN_NAME, CHOSEN_NUMBER = "chosen color", "chosen type", "chosen name", "chosen number"

PLACEHOLDERS = (CHOSEN_COLOR, CHOSEN_TYPE, CHOSEN_NAME)
"""Each stands wherever a color, a type or a name may, until the game puts the choice in its place."""


class Name(Effect):
    """Chooses one of `options`, or with none listed any "creature type", "land type", "card name" or "number".

    `fills` is the placeholder that the choice is for. A name must be that of a card that fits `of`.
    """

    fills: str
    sort: str
    options: tuple[str, ...] = ()
    barred: tuple[str, ...] = ()
    of: Ref | None = None
    random: bool = False


class ChosenNumber(Quantity):
    pass


class ChosenParity(Quantity):
    """What is left over when a number "of the chosen quality" is halved."""


class TheChosenColor(Palette):
    color: str = CHOSEN_COLOR


A_COLOR = Name(CHOSEN_COLOR, "color", tuple(COLORS.values()))
ODD_OR_EVEN = Name("chosen parity", "parity", ("odd", "even"))

OF_YOUR_CHOICE = {
    f"{naming.sort} of your choice": naming
    for naming in (
        A_COLOR,
        Name(CHOSEN_TYPE, "creature type"),
        Name(CHOSEN_TYPE, "basic land type", tuple(BASIC_LAND_TYPES)),
        Name(CHOSEN_TYPE, "card type", tuple(sorted(CARD_TYPES))),
    )
}
"""Placeholders that are chosen on the spot, as the effect happens."""
