"""Effects on life totals and on who wins, and damage."""

from engine.model.effects.flow import Divided
from engine.model.events import Pattern
from engine.model.terms import Amount, Condition, Effect, Quantity, Ref


class Damage(Effect):
    """If it `overflows`, excess damage to a creature is dealt to its controller instead (120.4a)."""

    source: Ref
    amount: Amount
    to: Ref
    overflows: bool = False


class Excess(Quantity):
    """The excess damage (120.10) among the events that fit: those of this ability, or else those that triggered it."""

    pattern: Pattern


class WasExcessive(Condition):
    """The damage event being looked at was among some that came to more than its permanent could take."""


class DivideDamage(Divided):
    source: Ref


class Fight(Effect):
    """With no `second`, `first` is both of them."""

    first: Ref
    second: Ref | None


class PairedFights(Effect):
    """Each of some tokens, which are all alike, fights a different one of `foes`, all at once."""

    tokens: Ref
    foes: Ref


class GainLife(Effect):
    amount: Amount


class LoseLife(Effect):
    amount: Amount


class PayLife(Effect):
    amount: Amount


class SetLife(Effect):
    """119.5"""

    who: Ref
    amount: Amount


class ExchangeLife(Effect):
    """`between` is two players (701.12c)."""

    between: Ref


class ExchangeLifeWith(Effect):
    """A player's life total and a creature's power or toughness (701.12g)."""

    who: Ref
    what: Ref
    stat: str


class Win(Effect):
    pass


class Lose(Effect):
    pass
