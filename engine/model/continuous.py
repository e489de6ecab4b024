"""Continuous effects: their frames, and the changes to characteristics that the layers apply (613)."""

from typing import Literal

from engine.model.events import Pattern
from engine.model.node import Node, substitute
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


class Retain(Change):
    """An exception to a copy effect, by which the object keeps what it had (707.9c)."""

    what: Literal["name", "colors", "size", "other abilities"]


class SetName(Change):
    name: str


class LoseManaCost(Change):
    """An exception to a copy effect."""


class SetController(Change):
    who: Ref


class ChangeText(Change):
    """Replaces one word with another, both of one of `sorts`. They are chosen as the effect begins (612).

    The new word is not one of those that are `barred`.
    """

    sorts: tuple[Literal["color word", "basic land type", "creature type"], ...]
    barred: tuple[str, ...] = ()


class FullText(Change):
    """All the text of a card takes the place of the object's own, with some `more` abilities (612.6)."""

    of: Ref
    more: tuple[Ability, ...] = ()


class SetTypes(Change):
    """Each sort of type that is named replaces the old ones of its sort, unless they are kept (205.1)."""

    types: tuple[str, ...]
    keep: bool = False


class TakeCreatureTypes(Change):
    """Those of something else take the place of its own, with some `more`."""

    of: Ref
    more: tuple[str, ...] = ()


class RemoveTypes(Change):
    types: tuple[str, ...]


class SetColors(Change):
    colors: tuple[str, ...]
    keep: bool = False


class Grant(Change):
    abilities: tuple[Ability, ...]


class ThisAbility(Ability):
    """The ability that is resolving, or whose effect this is."""


class Granter(Ref):
    """The object that gives the ability in which it is named (201.5a). It is `known` if a `Grant` will say which."""

    known: bool = False


class GrantActivated(Change):
    """Gives the activated abilities that some objects have: those of one `sort`, and `save` those of another."""

    of: Ref
    sort: str = "activated"
    save: str | None = None


class LoseAbilities(Change):
    """`keywords` is None for all abilities. With `barred`, no other effect can give them back (113.11)."""

    keywords: tuple[str, ...] | None = None
    barred: bool = False
    spare_mana: bool = False


class LoseExactly(Change):
    """Takes away the abilities that are spelt out, such as "protection from black"."""

    abilities: tuple[Ability, ...]


class SetSize(Change):
    power: Amount | None
    toughness: Amount | None


class Boost(Change):
    """An amount that comes out below zero counts as zero, unless the effect is `doubling` (107.1b)."""

    power: Amount
    toughness: Amount
    doubling: bool = False


class SwitchSize(Change):
    pass


class Duration(Node):
    """An effect ends at the first of these: the end of the turn, an event, or a condition's ceasing to hold.

    `through` is the beginning of a step at whose end it does. With `starts`, it waits for that event first. One
    that speaks of `Subject` is timed for each thing.
    """

    turn: Literal["this", "your next"] | None = None
    until: Pattern | None = None
    lasting: Condition | None = None
    through: Pattern | None = None
    starts: Pattern | None = None


FOREVER, THIS_TURN = Duration(), Duration("this")


def granting(abilities: tuple[Ability, ...]) -> Grant:
    return Grant(substitute(abilities, Granter(), Granter(known=True)))
