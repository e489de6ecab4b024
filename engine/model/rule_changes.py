"""Continuous effects that change the rules: prohibitions, requirements, permissions and costs (613.11)."""

from typing import Literal

from engine.model.events import Pattern
from engine.model.mana import Mana
from engine.model.terms import Amount, Condition, Continuous, Effect, Filter, Ref, Test
from engine.model.zones import Zone

OWN_FLASH = "as though it had flash"
"""`Paid` by a spell that only its own text allowed to be cast when it was."""
CONTROLLED_WHILE_SEARCHING = "is controlled while searching"
"""A `Dispensation`, by which its controller makes the choices when a player searches their own library."""


class RuleChange(Continuous):
    """An effect on the events that fit a pattern."""

    pattern: Pattern


class Cant(RuleChange):
    pass


class Must(RuleChange):
    pass


class FromSource(Test):
    """Is an ability whose source is one of these (113.7)."""

    what: Ref


class ToPayFor(Condition):
    """The event in question is part of the cost of something that fits one of these."""

    purposes: tuple[Pattern, ...]


class Quota(RuleChange):
    """If one of a set of simultaneous events fits `pattern`, the number that fit `counted` must be within bounds.

    `counted` is the pattern itself unless it is given. With `each`, the events are counted for each party in that role.
    """

    least: int = 0
    most: int | None = None
    counted: Pattern | None = None
    each: str | None = None


class Toll(RuleChange):
    """The player must pay for each attack or block that fits (508.1h, 509.1d)."""

    cost: Effect


class Allow(RuleChange):
    """Lifts the obstacle named by `despite`: "timing", "zone", "summoning sickness", or a keyword like "defender"."""

    despite: str


class Permit(Continuous):
    """Lets `who` play some `cards` from where they are, as one of `plays` (601.3).

    `cost` takes the place of the mana cost. `uses` limits it: in each turn for a static ability, and otherwise in all.
    `rider` is carried out as a spell is cast this way, with that casting as its cause.
    """

    who: Ref
    cards: Ref
    plays: tuple[Pattern, ...]
    cost: Effect | None = None
    surcharge: Effect | None = None
    uses: int | None = None
    any_mana: bool = False
    rider: Effect | None = None
    flash: bool = False


class Allowance(Continuous):
    """Changes a number that the rules set for a player or a creature. `ThatMuch` is the old one; None is no limit."""

    whose: Ref
    name: Literal[
        "hand size",
        "land plays",
        "blocks",
        "cards searched",
        "loyalty abilities",
        "further loyalty abilities",
        "boasts",
    ]
    amount: Amount | None


class Dispensation(Continuous):
    """One of the game's own rules works differently for some things. The code for that rule asks after it by name."""

    what: Ref
    name: str


class Visible(Continuous):
    """Some players may see cards that are hidden. The game hides nothing from a ruling, so play is the same."""

    what: Ref
    to: Ref


class DealtAsIf(RuleChange):
    """The damage is dealt as though its source had a keyword."""

    keyword: Literal["wither", "infect"]


class CostFloor(RuleChange):
    """A total cost of less mana than this is raised to it (601.2f)."""

    least: int


class CostChange(RuleChange):
    """`mana`, `times` over, is added to a cost, or taken off it if `times` is negative (601.2f)."""

    mana: Mana
    times: Amount = 1


class StopsTriggers(RuleChange):
    """None of `causes` sets off an ability that fits `pattern`."""

    causes: tuple[Pattern, ...] = ()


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


class UponNextSpell(Effect):
    """An effect on the next such spell that you put on the stack this turn, which begins then (611.2f)."""

    spell: Filter
    parts: tuple[Continuous, ...]


class Ignore(Effect):
    """The acting player ignores the effect of the source's static ability until end of turn (116.2d)."""


class Ignoring(Condition):
    """The player in the event in question has taken the special action to `Ignore` this effect."""
