"""Changes to what other objects cost, beyond a plain increase or reduction (118.7-118.9)."""

from engine.model.rule_changes import CostChange, RuleChange
from engine.model.terms import Effect


class LimitedReduction(CostChange):
    """A reduction that leaves at least `least` mana to pay, or that with `colored_only` never touches generic mana."""

    least: int = 0
    colored_only: bool = False


class OfferedCost(RuleChange):
    """An alternative cost for each spell that fits."""

    cost: Effect
