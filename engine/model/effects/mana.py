"""Effects that add or spend mana (106)."""

from engine.model.mana import Mana
from engine.model.terms import Amount, Effect


class AddMana(Effect):
    """One of the `options`, `times` over."""

    options: tuple[Mana, ...]
    times: Amount = 1


class PayMana(Effect):
    mana: Mana
    times: Amount = 1
