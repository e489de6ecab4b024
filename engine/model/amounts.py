"""Numbers that depend on the game."""

from typing import Literal

from engine.model.events import Pattern
from engine.model.history import Period
from engine.model.terms import Amount, Quantity, Ref


class X(Quantity):
    """The X of a cost (107.3)."""


class ThatMuch(Quantity):
    """The amount of the event that triggered the ability, or that is being replaced."""


class LastAmount(ThatMuch):
    """The amount of the instruction just carried out, or with `again` the same as when it was last asked for."""

    again: bool = False


class Count(Quantity):
    what: Ref


class Stat(Quantity):
    """A number that things have, such as "power", "mana value" or "life total", taken together as `how` says."""

    name: str
    of: Ref
    how: Literal["total", "greatest", "least"] = "total"


class CountersOn(Quantity):
    """`kind` is None for counters of all kinds."""

    kind: str | None
    on: Ref


class Variety(Quantity):
    """How many different colors, card types, names and so on there are among some things."""

    aspect: str
    among: Ref


class Symbols(Quantity):
    """The mana symbols of any of these colors in some things' mana costs, which is devotion (700.5)."""

    colors: tuple[str, ...]
    of: Ref


class PartySize(Quantity):
    """700.8"""

    of: Ref


class Extreme(Quantity):
    """The greatest or the least that an amount comes to, with each of some things as `Examined`."""

    how: Literal["greatest", "least"]
    among: Ref
    amount: Amount


class Arithmetic(Quantity):
    left: Amount
    operator: Literal["+", "-", "*", "/ up", "/ down", "apart", "modulo"]
    right: Amount


class History(Quantity):
    """How often something has happened, or with `total` the sum of its amounts."""

    pattern: Pattern
    period: Period = "this turn"
    total: bool = False


class Difference(Quantity):
    """ "The difference" between what the last condition compared, before it is bound."""


class Fixed(Quantity):
    """An X that the text defines: worked out once, when it is first needed (608.2h)."""

    amount: Amount


def times(left: Amount, right: Amount) -> Amount:
    if isinstance(left, int) and isinstance(right, int):
        return left * right
    return right if left == 1 else Arithmetic(left, "*", right)
