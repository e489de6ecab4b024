"""What players say of things beyond what cards do. Each is a test, which setting up the board makes true."""

from engine.model.card import Card
from engine.model.characteristics import Traits
from engine.model.events import Kind
from engine.model.node import Node
from engine.model.terms import Ability, Effect, Filter, Ref, Test
from engine.model.zones import Zone
from engine.oracle.compiler import compile_card
from engine.scenario.pointers import AimOf as AimOf
from engine.scenario.pointers import Alike as Alike
from engine.scenario.pointers import Antecedent as Antecedent
from engine.scenario.pointers import Arrived as Arrived
from engine.scenario.pointers import BackFace as BackFace
from engine.scenario.pointers import Chapter as Chapter
from engine.scenario.pointers import Concerning as Concerning
from engine.scenario.pointers import Extreme as Extreme
from engine.scenario.pointers import Familiar as Familiar
from engine.scenario.pointers import Fellow as Fellow
from engine.scenario.pointers import From as From
from engine.scenario.pointers import Gendered as Gendered
from engine.scenario.pointers import HostOf as HostOf
from engine.scenario.pointers import Introduced as Introduced
from engine.scenario.pointers import IsCopy as IsCopy
from engine.scenario.pointers import Kin as Kin
from engine.scenario.pointers import Nth as Nth
from engine.scenario.pointers import NthAbility as NthAbility
from engine.scenario.pointers import OfKeyword as OfKeyword
from engine.scenario.pointers import Original as Original
from engine.scenario.pointers import OutOf as OutOf
from engine.scenario.pointers import Personified as Personified
from engine.scenario.pointers import Placed as Placed
from engine.scenario.pointers import Second as Second
from engine.scenario.pointers import SetOffBy as SetOffBy
from engine.scenario.pointers import TokenOf as TokenOf
from engine.scenario.pointers import Twin as Twin
from engine.scenario.pointers import Went as Went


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


class SizedNow(Test):
    """Is that big with all that affects it."""

    power: int
    toughness: int


class Bearing(Test):
    """`kind` is None, until it is resolved, for whichever kind the card itself uses."""

    kind: str | None
    number: int


class BearingSome(Test):
    """Has counters of a kind, and nobody said how many."""

    kind: str


class Damaged(Test):
    amount: int


class ProtectedBy(Test):
    who: Ref


class Wearing(Test):
    what: Ref


class Able(Test):
    """Has these abilities, from whatever source."""

    abilities: tuple[Ability, ...]


class Copying(Test):
    """Of something in the scenario, or of a card that need be nowhere in it."""

    what: Ref | IsCard


class MadeACopy(Test):
    """Is a copy of `original` by an effect of `maker`, for as long as that says. `place` picks the ability."""

    original: Copying
    maker: IsCard
    place: int | None = None


class Chose(Test):
    """The color, type, name or number that was chosen as it entered."""

    word: str


class ChosePlayer(Test):
    who: Ref


class Boosted(Test):
    """Until end of turn, by some effect."""

    power: int
    toughness: int


class Lent(Test):
    """Has these abilities until end of turn, by some effect."""

    abilities: tuple[Ability, ...]


class Regenerating(Test):
    """Has a regeneration shield."""


class CastFor(Test):
    x: int


class CastWith(Test):
    """Is cast for this cost, when it is: "an overloaded Vandalblast"."""

    cost: str


class CastBefore(Test):
    """How often a commander has been cast from the command zone."""

    times: int


class Fallen(CastBefore):
    """How often a commander has died. One that is on the battlefield has been cast once more than that."""


class Fresh(Test):
    """Entered this turn."""


class JustCast(Fresh):
    """And was cast, or if it is a land played."""


class JustTaken(Test):
    """Came under its controller's control this turn."""


class Entered(Test):
    """Before or after another permanent, or with no `than` all the others."""

    is_earlier: bool
    than: Ref | None


class Somewhere(Test):
    """Is only said to be had, and has an ability that works outside the battlefield."""


class Besides(Test):
    """Is one of so many "other" things, which no card that is named is among."""


class JustDied(Test):
    """Is in the graveyard, having come from the battlefield this turn."""


class PutThere(Test):
    """Came to the graveyard this turn from a hand or a library, by an event of this `kind`."""

    origin: Zone
    kind: Kind


class Animated(Test):
    """Is a creature by its own ability."""


class Stolen(Test):
    """Is owned by its controller's opponent."""


class Transformed(Test):
    pass


class PhasedOut(Test):
    pass


class OnTop(Test):
    """Of its library or graveyard. Several lie in the order of their mention."""


class ExiledBy(Test):
    what: Ref


class ExiledBySpell(ExiledBy):
    """That has resolved, and is in the graveyard."""


class Exiling(Test):
    what: Ref


class Does(Test):
    """An unnamed spell, by its instructions. With several, nobody said which."""

    name: str
    effects: tuple[Effect, ...]


class Implied(Test):
    """Marks a description as what the verb expects of a pronoun, which the player did not say."""


class MadeBy(Test):
    """Is the token that this card's text describes."""

    maker: IsCard


class Attained(Test):
    """The level of a Class or a leveler, or with None its highest."""

    level: int | None


class Plain(Test):
    """Has no abilities but those that are told."""


class Uncopied(Test):
    """Could have entered as a copy, and did not."""


class Unlocked(Test):
    """A Room, with both its doors so."""


class Solved(Test):
    pass


class Veiled(Test):
    """Is face down by "morph", "disguise", "manifest" or "cloak", or with "" by some other effect."""

    way: str


class SetAside(Test):
    """Is in exile, "plotted" or on an "adventure"."""

    way: str


class PairedWith(Test):
    what: Ref


class GoadedBy(Test):
    who: Ref


class Encoded(Test):
    """Has this card encoded on it."""

    what: Ref


class Merged(Test):
    """Is one permanent with these cards. `is_on_top` tells of them, and is None if nobody said."""

    what: Ref
    is_on_top: bool | None


class Mutant(Test):
    """Marks "the merged permanent"."""


class Storied(Test):
    """A relative clause that tells what the thing did, or had done to it. The thing is its `Antecedent`.

    What `is_under_way` is played where it is told, and not before all else.
    """

    deeds: tuple[Node, ...]
    is_under_way: bool = False


class Granted(Test):
    """Says in passing how things stand for whoever has it: "Fatal Push with revolt"."""

    facts: tuple[Node, ...]


class TwinOf(Ref):
    """ "The newer Clone", of two that have come up."""

    card: Filter
    is_new: bool


def card_in(description: Filter) -> IsCard | None:
    for test in description.tests:
        if isinstance(test, IsCard):
            return test
    return None
