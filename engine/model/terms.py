"""The parts of speech of the vocabulary. Everything that a card or a player says is built from their subclasses."""

from typing import ClassVar, Literal, Self

from engine.model.node import Node

Noun = Literal["permanent", "card", "spell", "ability", "source", "player", "anything"]


class Test(Node):
    """One thing that a filter asks of an object or a player."""

    __test__: ClassVar[bool] = False


class Filter(Node):
    """A description such as "tapped creature you control": a noun, and tests that must all pass (109.2)."""

    noun: Noun = "permanent"
    tests: tuple[Test, ...] = ()
    plural: bool = False

    def that(self, *tests: Test) -> Self:
        return self.but(tests=(*self.tests, *tests))

    def without(self, *sorts: type[Test]) -> Self:
        return self.but(tests=tuple(test for test in self.tests if not isinstance(test, sorts)))


class Ref(Node):
    """Words that stand for some objects or players."""


class Quantity(Node):
    """A number that has to be worked out."""


Amount = int | Quantity


class Condition(Node):
    """Something that is true or false of the game."""


class Effect(Node):
    """An instruction, carried out by the acting player. A cost is an effect that must be carried out in full."""

    def leaves(self) -> tuple[Ref, Filter] | None:
        """What a later "it" or "them" means, if this effect brings something new into the text, such as a token."""
        return None


class Continuous(Node):
    """What a static ability does, or a resolved spell or ability does for a while (611)."""


class Ability(Node):
    """One ability of an object (113.3)."""
