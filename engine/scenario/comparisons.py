"""Questions that take more than one look: through a group or the whole log, or at one moment against another."""

from typing import Literal

from engine.model.citation import Citation
from engine.model.events import Pattern
from engine.model.references import Examined
from engine.model.steps import Step
from engine.model.terms import Ability, Condition, Filter, Ref, Test
from engine.scenario.scenario import Question

MEMBER = Examined()


class OfEach(Question):
    """`question`, with each of a group as `MEMBER`: is it so of "all" or of "any", "how many" are, or "which"?"""

    group: Filter
    question: Question
    joint: Literal["all", "any", "how many", "which"]


class Changes(Question):
    """Does a number or a characteristic go "up" or "down", or with no `way` either? What is lost goes down."""

    what: Ref
    way: Literal["", "up", "down"] = ""
    stats: tuple[str, ...] = ("power", "toughness")


class Precedes(Question):
    """Does the one happen "before" the other, or "together" with it? With no `order`, which way is it?"""

    first: Pattern
    second: Pattern
    order: Literal["", "before", "together"] = "before"


class Lingers(Question):
    """Is the "damage" that was dealt to `what` still marked, or the "effect" that it made still in force?

    Unless it is asked of `now`, that may be at the end of the turn.
    """

    sort: Literal["damage", "effect"]
    what: Ref | None = None
    now: bool = False


class Despite(Question):
    """`question`, where something in the story must have had the keyword or counter that is said not to matter."""

    question: Question
    defence: Test


class OfASort(Question):
    """Are the events that fit `pattern` such as fit `sort` too?"""

    pattern: Pattern
    sort: Pattern


class When(Question):
    """In which step of whose turn does `question` come true?"""

    question: Question


class Recount(Question):
    """What are the events that fit: which tokens, which mana, damage to what?"""

    pattern: Pattern


class Roster(Question):
    """Which things fit, once all is done?"""

    sort: Filter


class Skips(Question):
    """Is this player's next such step skipped, or with none the whole turn?"""

    who: Ref
    step: Step | None


class UnderRule(Condition):
    """The event in question is a state-based action, and with any `rules` listed one of those."""

    rules: tuple[Citation, ...] = ()


class Endures(Question):
    """Does `question` stay so? That may be asked of now, or of when the turn is over."""

    question: Question


class Ever(Question):
    """Is `question` so now, or within a couple of rounds?"""

    question: Question


class Befalls(Question):
    """Does anything at all happen to it?"""

    what: Ref


class Accomplishes(Question):
    """Does it do anything at all?"""

    what: Ref


class EachTime(Question):
    """Does it happen for each one of a `sort`, and not just once?"""

    pattern: Pattern
    sort: Filter | None = None


class HasAbilities(Question):
    """Does a permanent or a player have just these, such as ward {2} or protection from red?"""

    what: Ref
    abilities: tuple[Ability, ...]


class GetsThrough(Question):
    """Does an attacker connect, or a spell resolve and have its effect?"""

    what: Ref


class IsLethal(Question):
    """Is the damage lethal: to a player if any was at stake, or else to the permanent that it was dealt to?"""


class Redirected(Question):
    """Are the targets of a spell or ability changed? With no `what`, it is the one that something tries to change."""

    what: Ref | None = None
