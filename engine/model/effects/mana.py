"""Effects that add or spend mana (106)."""

from engine.model.effects.flow import Delay
from engine.model.events import Pattern
from engine.model.mana import Mana
from engine.model.node import Node
from engine.model.terms import Amount, Condition, Effect, Quantity, Ref


class Palette(Node):
    """Types of mana to choose from that depend on the game."""


class CouldProduce(Palette):
    """106.7"""

    what: Ref
    colors_only: bool = False


class ColorsAmong(Palette):
    what: Ref


class CommanderIdentity(Palette):
    """903.4f"""


class Produced(Palette):
    """The types that were added by the mana ability that set this one off."""


class AddMana(Effect):
    """One of the `options`, `times` over, or with `mixed` a new choice each time.

    The mana may be spent `only` on what fits one of those patterns, if there are any, and `never` on what fits one of
    these (106.6). When it is spent on what fits the patterns of `rider`, that effect happens: at once, or if the rider
    is not `trailing` as a triggered ability.
    """

    options: tuple[Mana | Palette, ...]
    times: Amount = 1
    mixed: bool = False
    only: tuple[Pattern, ...] = ()
    never: tuple[Pattern, ...] = ()
    rider: Delay | None = None


class ManaIs(Condition):
    """The mana that the event in question adds is of this color."""

    color: str


class AddOneOfEach(Effect):
    palette: Palette


class DoubleMana(Effect):
    """Adds as much of each type as the acting player has, with no strings attached (701.10f)."""


class AnyAmount(Quantity):
    """A number that the acting player picks, once."""

    least: int = 0
    most: Amount | None = None


class PayMana(Effect):
    mana: Mana
    times: Amount = 1


class PayManaCost(Effect):
    """`less` comes off the generic part."""

    of: Ref
    less: int = 0
