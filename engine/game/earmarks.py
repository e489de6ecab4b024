"""Mana that may be spent only on some things, or that does something when it is (106.6)."""

from collections import Counter
from typing import Self

from engine.game.context import Context
from engine.game.meanings import fits, perform
from engine.game.patterns import matches
from engine.game.rule_changes import bearing_on
from engine.game.triggers import trigger
from engine.model.abilities import Triggered
from engine.model.citation import Citation
from engine.model.costs import SpendOnly
from engine.model.effects.mana import AddMana
from engine.model.terms import Filter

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
    is_from_them = all(such and fits(such, mana.context.source, context) for such in sources_allowed(context))
    return (only or not mana.effect.only) and not never and is_from_them


def sources_allowed(context: Context) -> list[Filter | None]:
    """What the spell that is being paid for says of where its mana must come from."""
    return [it.change.sources for it in bearing_on(context.game, SpendOnly, context.purpose)] if context.purpose else []


def set_off_riders(pool_before: list[str], context: Context) -> None:
    """106.6a: once for each mana that has just been spent."""
    left = Counter(map(id, context.actor.pool))
    for mana in pool_before:
        left[id(mana)] -= 1
        if (
            left[id(mana)] < 0
            and isinstance(mana, Earmarked)
            and (rider := mana.effect.rider)
            and (purpose := context.purpose)
        ):
            own = mana.context.apart(causes=(purpose,))
            if not any(matches(pattern, purpose, own) for pattern in rider.patterns):
                continue
            if rider.trailing:
                perform(rider.effect, own)
            else:
                trigger(Triggered(rider.patterns, None, rider.effect), own, RESTRICTED_MANA)
