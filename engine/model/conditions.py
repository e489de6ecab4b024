"""Statements about the game."""

from typing import Literal

from engine.model.amounts import Count
from engine.model.references import All
from engine.model.steps import Step
from engine.model.terms import Amount, Condition, Filter, Ref

Comparison = Literal["<", "<=", "==", ">=", ">"]


class Compare(Condition):
    left: Amount
    operator: Comparison
    right: Amount


class Matches(Condition):
    """There is such a thing, and all of `what` fits the filter. If `what` is `Some`, any one will do."""

    what: Ref
    filter: Filter


class Quantified(Condition):
    """The condition holds with `Examined` as one of `what`, if that is `Some`, or else as each."""

    what: Ref
    condition: Condition


class Not(Condition):
    condition: Condition


class And(Condition):
    parts: tuple[Condition, ...]


class Or(Condition):
    parts: tuple[Condition, ...]


class TurnOf(Condition):
    who: Ref


class During(Condition):
    steps: tuple[Step, ...]


class SorceryTiming(Condition):
    """Your main phase, with the stack empty (307.5)."""


class TimesUsed(Condition):
    """This ability has been activated, or has triggered, fewer than `limit` times this turn."""

    limit: int = 1


class Paid(Condition):
    """The optional or alternative cost with this name was paid for this spell, or for the spell that this was."""

    name: str


class Did(Condition):
    """ "If you do": the instruction before was taken up and could be carried out (118.12)."""


class TargetsStand(Condition):
    """None of the targets of the ability that is resolving has become illegal."""


def exists(description: Filter) -> Condition:
    return Compare(Count(All(description)), ">=", 1)
