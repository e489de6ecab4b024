"""Continuous effects that change the rules: prohibitions, requirements, permissions and costs (613.11)."""

from engine.model.events import Pattern
from engine.model.mana import Mana
from engine.model.terms import Amount, Continuous, Effect
from engine.model.zones import Zone


class RuleChange(Continuous):
    """An effect on the events that fit a pattern."""

    pattern: Pattern


class Cant(RuleChange):
    pass


class Must(RuleChange):
    pass


class Allow(RuleChange):
    """Lifts one obstacle, named by `despite`: "timing", "zone", "summoning sickness", or a keyword such as "defender"."""

    despite: str


class CostChange(RuleChange):
    """`mana`, `times` over, is added to a cost, or taken off it if `times` is negative (601.2f)."""

    mana: Mana
    times: Amount = 1


class TriggersAgain(RuleChange):
    """An ability that fits `pattern` triggers an additional time, if one of `causes`, where given, set it off."""

    causes: tuple[Pattern, ...] = ()


class AlternativeCost(Continuous):
    """A way to cast this card for another cost (118.9), and from `zone` if that is given."""

    name: str
    cost: Effect
    zone: Zone | None = None


class AdditionalCost(Continuous):
    """A further cost to cast this spell (118.8). `Paid` asks after it by name."""

    name: str
    cost: Effect
    optional: bool = False
