"""Changes to what other objects cost, beyond a plain increase or reduction (118.7-118.9)."""

from engine.model.rule_changes import CostChange, RuleChange
from engine.model.terms import Effect


class LimitedReduction(CostChange):
    """A reduction that leaves at least `least` mana to pay, or that with `colored_only` never touches generic mana."""

    least: int = 0
    colored_only: bool = False


class OfferedCost(RuleChange):
    """An alternative cost for each spell that fits, or for one of them in each turn."""

    cost: Effect
    once_a_turn: bool = False


class Surcharge(RuleChange):
    """An additional cost that is not mana, for each spell or ability that fits."""

    cost: Effect


class ColoredX(Effect):
    """Part of a cost, by which only one type of mana may be spent on its X."""

    symbol: str
