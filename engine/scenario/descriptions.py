"""What players say of things beyond what cards do. Each is a test, which setting up the board makes true."""

from engine.model.card import Card
from engine.model.characteristics import Traits
from engine.model.events import Pattern
from engine.model.history import Underwent
from engine.model.node import Node
from engine.model.references import YOU, Selection
from engine.model.terms import Ability, Effect, Filter, Ref, Test
from engine.oracle.compiler import compile_card


class Called(Test):
    """A player's name."""

    name: str


class Kin(Test):
    """ "My brother", who is the opponent unless another has been called otherwise. With no word, "someone else"."""

    word: str | None
    of: Ref = YOU


class Introduced(Ref):
    """Marks, among what has come up, the first such word."""

    word: str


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
    """Is a copy of `original` by an effect of `maker`, for as long as that says."""

    original: Copying
    maker: IsCard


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


class JustDied(Test):
    """Is in the graveyard, having come from the battlefield this turn."""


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
    """A relative clause that tells what the thing did, or had done to it. The thing is its `Antecedent`."""

    deeds: tuple[Node, ...]


class Granted(Test):
    """Says in passing how things stand for whoever has it: "Fatal Push with revolt"."""

    facts: tuple[Node, ...]


class Fellow(Test):
    """Marks "my guy", who may be "he" afterwards."""


class Gendered(Test):
    """ "He" or "she", of a player."""

    pronoun: str


class Antecedent(Ref):
    pass


class BackFace(Test):
    """Stands for the name on the back of whichever card has one."""


class Nth(Test):
    """Picks among those that fit, by order of mention from 1."""

    place: int


class Familiar(Test):
    """Marks "one of my Goblins", which is among those that have come up if any have.

    It is `whole` in "my three Goblins".
    """

    whole: bool = False


class Personified(Test):
    """Marks "he" or "she", as against "it" or "they"."""


class Original(Test):
    """Marks "the original" or "the targeted creature", which is what the story has acted on."""


class Arrived(Test):
    """Was made, or put onto the battlefield, in the course of the story; with `by`, through that source or player."""

    by: Ref | None = None


class Went(Underwent):
    """Had that part in such an event, or in any of the `others`, in whichever zone it is by now.

    `by` is the source or the player whose doing that was.
    """

    others: tuple[Pattern, ...] = ()
    by: Ref | None = None


class HostOf(Ref):
    """ "The creature that it is attached to"."""

    what: Ref
    noun: Filter


class AimOf(Ref):
    """ "Its target", "the creature that I chose". `by` is the card that was used or its user, if either is said."""

    by: Ref | None
    noun: Filter
    topics: tuple[str, ...]


class Placed(Selection):
    """A player, with a word in passing on how that player stands: "an opponent at 2 life"."""

    who: Ref = YOU
    facts: tuple[Node, ...] = ()


class Second(Test):
    """Marks "a second Hill Giant", which tells that there is a first."""

    sort: Filter


class OutOf(Test):
    """Is among some things that may not have come up yet: "one of my five Goblins"."""

    whole: Ref


class Alike(Test):
    """Stands for the name that is left out of "another one"."""


class Twin(Ref):
    """ "The new one" or "the old one", of two that have one name."""

    is_new: bool


class TokenOf(Ref):
    """ "Its Germ", which is there from the start unless the story makes it."""

    maker: Ref
    noun: Filter


class Extreme(Ref):
    """ "The bigger one"."""

    whose: Ref | None
    is_biggest: bool


class IsCopy(Test):
    pass


class From(Test):
    """An ability, by its source."""

    source: Ref


class NthAbility(Test):
    """An ability, by the place of its paragraph on the card: from 1, or -1 for the last.

    With `only_triggered`, the other paragraphs are not counted.
    """

    place: int
    only_triggered: bool = False


class Concerning(Test):
    """An ability, by its ability word or by what it does: "the raid trigger", "its draw ability"."""

    word: str


class OfKeyword(Test):
    name: str


class SetOffBy(Test):
    """A triggered ability, by the sort of event that it waits for."""

    pattern: Pattern


class Chapter(Test):
    """With -1, the last."""

    number: int


def card_in(description: Filter) -> IsCard | None:
    return next((test for test in description.tests if isinstance(test, IsCard)), None)
