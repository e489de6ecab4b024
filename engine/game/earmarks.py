"""Mana that may be spent only on some things (106.6)."""

from typing import Self

from engine.game.context import Context
from engine.game.patterns import matches
from engine.model.citation import Citation
from engine.model.effects.mana import AddMana

RESTRICTED_MANA = Citation("106.6", "some spells")


class Earmarked(str):
    """A mana symbol in a pool, with the effect that added it."""

    effect: AddMana
    context: Context

    @classmethod
    def by(cls, symbol: str, effect: AddMana, context: Context) -> Self:
        mana = cls(symbol)
        mana.effect, mana.context = effect, context
        return mana


def can_be_spent(mana: str, context: Context) -> bool:
    """Whether the mana may go to the cost that is being paid."""
    if not isinstance(mana, Earmarked):
        return True
    purpose = context.purpose
    only, never = (
        purpose is not None and any(matches(pattern, purpose, mana.context) for pattern in patterns)
        for patterns in (mana.effect.only, mana.effect.never)
    )
    return (only or not mana.effect.only) and not never
