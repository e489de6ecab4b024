"""The tests that filters are made of."""

from engine.model.mana import Mana
from engine.model.terms import Condition, Filter, Ref, Test
from engine.model.zones import Zone


class HasType(Test):
    """A card type, subtype or supertype, in lower case."""

    word: str


class HasColor(Test):
    color: str


class HasKeyword(Test):
    name: str


class HasName(Test):
    name: str


class HasCost(Test):
    mana: Mana


class Quality(Test):
    """A state with a name, such as "tapped", "attacking", "token" or "multicolored"."""

    name: str


class InZone(Test):
    zone: Zone


class ControlledBy(Test):
    who: Ref


class OwnedBy(Test):
    who: Ref


class OpponentOf(Test):
    who: Ref


class AttachedTo(Test):
    what: Ref


class Among(Test):
    """Is one of these."""

    what: Ref


class Related(Test):
    """Stands in a relation to one of these: "attacking", "blocking", "blocked by", "targeting", "wearing"."""

    relation: str
    to: Ref


class Shares(Test):
    """Has a color, a card type, a name or the like in common with one of these, which is `another` than itself."""

    aspect: str
    what: Ref
    another: bool = False


class Jointly(Test):
    """A condition on the whole `Lot` that is chosen at once: "with different names", "from a single graveyard"."""

    condition: Condition


class AsManyAsCanBe(Test):
    """Asks nothing of a thing, but allows only the largest choices: one target "for each opponent" that has any."""


class TheirChoice(Test):
    """Says who picks, before the binder has seen that this is the acting player anyway."""


class PickedBy(Test):
    """Asks nothing of a thing, but says who chooses the target or the thing: with no `who`, chance does."""

    who: Ref | None


class CanWear(Test):
    """Is something that this Aura could enchant."""

    what: Ref


class CastableAs(Test):
    """Is a card with a face that would be such a spell, as its Adventure or one of its halves may be (601.3e)."""

    such: Filter


class Other(Test):
    """ "Other" or "another", before it is known other than what."""


class Lacks(Test):
    test: Test


class AnyOf(Test):
    filters: tuple[Filter, ...]


class Satisfies(Test):
    """Any condition on the `Candidate`: "with power 2 or less", "that attacked this turn"."""

    condition: Condition


def permanent(*types: str) -> Filter:
    return Filter("permanent", tuple(map(HasType, types)))


CARD, PLAYER, ANYTHING = Filter("card"), Filter("player"), Filter("anything")
CREATURE = permanent("creature")
ANY_TARGET = ANYTHING.that(AnyOf((CREATURE, PLAYER, permanent("planeswalker"), permanent("battle"))))


class OutsideIdentity(Test):
    """Has a color that is not in your commander's color identity."""
