"""What players say of things beyond what cards do. Each is a test, which setting up the board makes true."""

from engine.model.card import Card
from engine.model.characteristics import Traits
from engine.model.terms import Effect, Filter, Ref, Test
from engine.oracle.compiler import compile_card


class Called(Test):
    """A player's name."""

    name: str


class IsCard(Test):
    card: Card
    face: int = 0

    @property
    def traits(self) -> Traits:
        return compile_card(self.card).faces[self.face]


class Whose(Test):
    who: Ref


class Sized(Test):
    power: int
    toughness: int


class Bearing(Test):
    kind: str
    number: int


class Damaged(Test):
    amount: int


class ProtectedBy(Test):
    who: Ref


class Wearing(Test):
    what: Ref


class Does(Test):
    """An unnamed spell, by its instructions. With several, nobody said which."""

    name: str
    effects: tuple[Effect, ...]


class Implied(Test):
    """Marks a description as what the verb expects of a pronoun, which the player did not say."""


class IsCopy(Test):
    pass


class From(Test):
    """An ability, by its source."""

    source: Ref


def card_in(description: Filter) -> IsCard | None:
    return next((test for test in description.tests if isinstance(test, IsCard)), None)
