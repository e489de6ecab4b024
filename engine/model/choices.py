"""A color, a type, a name or a number that a player chooses, and the words that refer back to it (607.2d)."""

from engine.model.terms import Condition, Effect, Quantity, Ref

CHOSEN_COLOR, CHOSEN_TYPE, CHOSEN_NAME, CHOSEN_WORD = "chosen color", "chosen type", "chosen name", "chosen word"
CHOSEN_NUMBER = "chosen number"
"""Each stands wherever a color, a type or a name may, until the game puts the choice in its place."""

PLACEHOLDERS = (CHOSEN_COLOR, CHOSEN_TYPE, CHOSEN_NAME)


class Name(Effect):
    """Chooses one of `options`, or with none listed any "creature type", "land type", "card name" or "number".

    `fills` is the placeholder that the choice is for. A name must be that of a card that fits `of`.
    """

    fills: str
    sort: str
    options: tuple[str, ...] = ()
    barred: tuple[str, ...] = ()
    of: Ref | None = None


class ChosenNumber(Quantity):
    pass


class ChosenPlayer(Ref):
    pass


class WasNamed(Condition):
    """The word that was chosen is this one (614.12c)."""

    word: str
