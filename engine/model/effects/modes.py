"""The terms on which modes are chosen (700.2)."""

from typing import Literal

from engine.model.effects.flow import Modal
from engine.model.terms import Condition, Effect, Ref


class Menu(Modal):
    """A mode may be taken twice if the menu `repeats`, and with `fresh` only if it has not been in that period.

    Each may have a cost (700.2h) or a weight (700.2i). `instead` has other bounds, for when a condition holds.
    With `apart`, each mode must target a different player.
    """

    repeats: bool = False
    fresh: Literal["this turn", "this game"] | None = None
    apart: bool = False
    random: bool = False
    chooser: Ref | None = None
    costs: tuple[Effect, ...] = ()
    weights: tuple[int, ...] = ()
    instead: tuple[Condition, int, int] | None = None
