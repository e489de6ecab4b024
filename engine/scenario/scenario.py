"""The Scenario, and the references that point into it."""

from engine.model.node import Node
from engine.model.terms import Filter, Ref
from engine.model.zones import Zone

ASKER, OPPONENT = "you", "your opponent"
ACTIVE, NONACTIVE = "AP", "NAP"


class Statement(Node):
    """One thing that a player's text says or asks."""


class Question(Statement):
    pass


class Person(Ref):
    seat: int


class Entity(Ref):
    """One card or token of the scenario, in whatever zone it is by then."""

    number: int


class Latest(Ref):
    """What play itself brought about, such as "the token": the newest thing that fits, or all of them if plural."""

    filter: Filter


class Item(Node):
    """Something that is there from the start. `holder` is None if nobody said whose it is."""

    description: Filter
    holder: Person | None
    zone: Zone


class Scenario(Node):
    """`Person` counts into `players`, and `Entity` into `items`."""

    players: tuple[str, ...]
    items: tuple[Item, ...]
    statements: tuple[Statement, ...]

    @property
    def questions(self) -> list[Question]:
        return [statement for statement in self.statements if isinstance(statement, Question)]

    @property
    def story(self) -> tuple[object, ...]:
        """All but the questions."""
        return self.items, tuple(statement for statement in self.statements if not isinstance(statement, Question))
