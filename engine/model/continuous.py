"""Continuous effects: their frames, and the changes to characteristics that the layers apply (613)."""

from typing import Literal

from engine.model.events import Pattern
from engine.model.node import Node
from engine.model.terms import Ability, Amount, Condition, Continuous, Ref


class Affects(Continuous):
    """Several things said of one subject. Inside a part that changes the rules, that subject is `Subject`."""

    what: Ref
    parts: tuple[Continuous, ...]


class While(Continuous):
    condition: Condition
    effect: Continuous
    trailing: bool = False


class Together(Continuous):
    parts: tuple[Continuous, ...]


class Change(Continuous):
    """A change to the characteristics of each thing that the enclosing `Affects` is about."""


class BecomeCopy(Change):
    of: Ref
    exceptions: tuple[Change, ...] = ()


class SetController(Change):
    who: Ref


class SetTypes(Change):
    """Each sort of type that is named replaces the old ones of its sort, unless they are kept (205.1)."""

    types: tuple[str, ...]
    keep: bool = False


class RemoveTypes(Change):
    types: tuple[str, ...]


class SetColors(Change):
    colors: tuple[str, ...]
    keep: bool = False


class Grant(Change):
    abilities: tuple[Ability, ...]


class LoseAbilities(Change):
    """`keywords` is None for all abilities."""

    keywords: tuple[str, ...] | None = None


class SetSize(Change):
    power: Amount | None
    toughness: Amount | None


class Boost(Change):
    power: Amount
    toughness: Amount


class SwitchSize(Change):
    pass


class Duration(Node):
    """An effect ends at the first of these: the end of the turn, an event, or a condition's ceasing to hold."""

    turn: Literal["this", "your next"] | None = None
    until: Pattern | None = None
    lasting: Condition | None = None


FOREVER, THIS_TURN = Duration(), Duration("this")
