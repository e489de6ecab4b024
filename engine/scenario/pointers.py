"""Words that only pick out which one is meant: "the second", "the original", "its target". None is made true."""

from engine.model.events import Pattern
from engine.model.history import Underwent
from engine.model.node import Node
from engine.model.references import YOU, Selection
from engine.model.terms import Filter, Ref, Test


class Kin(Test):
    """ "My brother", who is the opponent unless another has been called otherwise. With no word, "someone else"."""

    word: str | None
    of: Ref = YOU


class Introduced(Ref):
    """Marks, among what has come up, the first such word."""

    word: str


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
