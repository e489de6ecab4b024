"""What a player can ask."""

from engine.model.events import Pattern
from engine.model.terms import Amount, Condition, Ref
from engine.scenario.scenario import Question, Statement


class Whether(Question):
    """Does it happen?"""

    pattern: Pattern


class Holds(Question):
    """Is it so, once all is done?"""

    condition: Condition


class Survives(Question):
    what: Ref


class Opposite(Question):
    """Yes where `question` is no."""

    question: Question


class HowMany(Question):
    amount: Amount


class HowOften(Question):
    """The sum of the amounts of the events that fit. Most kinds of event have an amount of 1."""

    pattern: Pattern


class Size(Question):
    what: Ref


class Where(Question):
    what: Ref


class Can(Question):
    """Is there a way for `who` to choose, so that all of this is legal and comes about?"""

    who: Ref | None
    attempt: tuple[Statement, ...]


class WhatHappens(Question):
    what: Ref | None = None
