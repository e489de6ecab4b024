"""Changes to what other objects cost, beyond a plain increase or reduction (118.7-118.9)."""

from engine.model.mana import Mana
from engine.model.rule_changes import CostChange, RuleChange
from engine.model.terms import Amount, Effect, Filter


class LimitedReduction(CostChange):
    """A reduction that leaves at least `least` mana to pay, or that with `colored_only` never touches generic mana."""

    least: int = 0
    colored_only: bool = False


class OfferedCost(RuleChange):
    """An alternative cost for each spell that fits, or for one of them in each turn."""

    cost: Effect
    once_a_turn: bool = False
    flash: bool = False


class Surcharge(RuleChange):
    """An additional cost that is not mana, for each spell or ability that fits. It is paid `times` over."""

    cost: Effect
    times: Amount = 1


class SpendOnly(RuleChange):
    """Only mana that one of these `sources` made may be spent on it, or with None no mana at all."""

    sources: Filter | None


class SpendAs(RuleChange):
    """Mana of the types `had` may be spent as though it were of one `serving`, or `only` so (609.4b)."""

    had: Mana
    serving: Mana
    only: bool = False


class ColoredX(Effect):
    """Part of a cost, by which only one type of mana may be spent on its X."""

    symbol: str
