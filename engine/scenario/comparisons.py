"""Questions that go through a group, or that set one event or moment against another."""

from typing import Literal

from engine.model.events import Pattern
from engine.model.references import Examined
from engine.model.terms import Filter, Ref, Test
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
