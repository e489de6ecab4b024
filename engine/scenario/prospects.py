"""What a player can ask of plays that have not been made, and how such plays are told."""

from typing import Literal

from engine.model.events import Pattern
from engine.model.mana import Mana
from engine.model.terms import Effect, Filter, Ref
from engine.scenario.questions import Can, InTime, Price
from engine.scenario.scenario import Question, Statement
from engine.scenario.statements import Action, Activate, Attack, Block, Timing, Use, Wish


class Achieves(Question):
    """Is there a way to make the attempt, and a moment for it, such that the answer to `goal` is yes?

    The goal `leads` where its words come first, until its pronouns are tied down.
    """

    attempt: Can | InTime
    goal: Question
    leads: bool = False


class Thwarted(Question):
    """Does this spell or ability come to nothing?"""

    what: Ref


class Given(Question):
    """`question`, once a story that it takes for granted has been played."""

    story: tuple[Statement, ...]
    question: Question


class Repeatable(Question):
    """How often can the attempt be made in one turn? With `least`, can it be made that often?"""

    attempt: Can
    least: int | None = None


class LandPlays(Question):
    """How many lands may a player play in a turn? With a word such as "more" or "additional", how many of those?"""

    who: Ref
    further: str = ""


class Greatest(Question):
    """The greatest number with which the attempt can be made, as the answer to a choice of this `topic`."""

    attempt: Can
    topic: str


class Capacity(Question):
    """How many of `each` does a spell's own text have room for: a "target", a "mode", kicker "payments" or "x"?"""

    what: Ref
    each: str


class FewestBlockers(Question):
    """How many ordinary creatures does it take to block it?"""

    attacker: Ref


class Defines(Question):
    """Is one of the abilities that a keyword stands for of this sort?"""

    keyword: str
    sort: str


class Free(Question):
    """Was no mana paid for the last attack?"""

    who: Ref | None = None


class Surcharge(Question):
    """How much more than its mana cost does a spell cost, or with a `sign` of -1 how much less?"""

    price: Price
    sign: int = 1
    only_the_tax: bool = False


class Costs(Question):
    """Is this the total cost of a spell?"""

    price: Price
    mana: Mana


class Pays(Question):
    """Does a play cost "just" this much mana, or "under" it, or this much "more" than is printed, or with None any?"""

    price: Price
    mana: int | None
    how: Literal["just", "more", "under"]


class Affords(Question):
    """Can any permanent of a player be tapped for this type of mana?"""

    who: Ref
    symbol: str


class Elective(Question):
    """Is it up to `who` whether `source` has this effect?"""

    who: Ref | None
    effect: Effect
    source: Ref


class Touches(Question):
    """Does the spell `source` do anything to `what`?"""

    source: Ref
    what: Ref


class Eligible(Question):
    """Which permanents of a `sort` can do this, to `other` if that is said? `attempt` is what would target them."""

    sort: Filter
    deed: Literal["attack", "block", "be targeted"]
    other: Ref | None = None
    attempt: tuple[Statement, ...] = ()


class Orders(Question):
    """Does a player choose the order in which the triggered abilities go on the stack?"""

    who: Ref


class Hoping(Statement):
    """A choice that is made if it can be."""

    wish: Wish


class Counterable(Question):
    """Could some counterspell, which the story does not name, counter it?"""

    what: Ref


class Dredges(Question):
    """Can a player return this card in place of a draw?"""

    who: Ref
    card: Ref


class TapsFor(Question):
    """An attempt to get some mana from a permanent, until it is known whose ability would make it."""

    attempt: Can


class ReadsOne(Question):
    """As `Reads`, of the activated ability that `use` would activate."""

    use: Activate
    sort: str


class Applies(Question):
    """Does the static ability of a permanent have its effect? If `strictly`, to have had no occasion is a no."""

    source: Ref
    strictly: bool


class InGeneral(Question):
    """A question that is rightly put only where nothing has been done, and if `strictly`, no card told of."""

    question: Question
    strictly: bool = True


class OfMine(Question):
    """Who asks what a `card` does to "my own" things has that card too, unless the story says whose it is."""

    card: Filter
    question: Question


class Somehow(Question):
    """Can `who` bring `goal` about, with whatever the story gives that player and makes no use of?"""

    who: Ref
    goal: Question


class OneOf(Action):
    """Whichever of these plays serves."""

    uses: tuple[Use, ...]


class Retargets(Question):
    """May new targets be chosen for the last copy of a spell or ability?"""

    who: Ref | None = None


class Assigned(Question):
    """The most or the least combat damage that can be assigned so."""

    damage: Pattern
    aim: Literal["most", "least"]


class AtWill(Timing):
    """At whichever moment serves `who`, with any part of the stack still waiting."""

    who: Ref


class Improvises(Action):
    """Casts an instant that is only supposed, with this `text`, to be rid of `aim`."""

    text: str
    aim: Ref


class Opts(Question):
    """Is a choice made as this wish says? If it is to be `forced`, no other option may be open."""

    wish: Wish
    forced: bool = False


class Barred(Question):
    """Would the creatures be refused if they were declared as attackers, or as blockers?"""

    what: Ref
    deed: Literal["attack", "block"]


class BeforePriority(Question):
    """Can the attempt be made before the `rival` next gets priority?"""

    attempt: Can
    rival: Ref


class BeforeItsChoice(Question):
    """Can the attempt be made on a permanent that has entered, before what it asks for is chosen?"""

    attempt: Can


class Undergoes(Question):
    """Is `what` targeted or chosen by a spell or ability, of `source` if that is given, that then has this effect?"""

    what: Ref
    effect: Effect
    source: Ref | None


class Musters(Action):
    """Makes a declaration with whichever creatures of a `sort` serve, or with one blocker against whichever do."""

    declaration: Attack | Block
    sort: Filter


class MostDeclared(Question):
    """How many single attacks or blocks can the attempt come to?"""

    attempt: Can


class OnceMore(Question):
    """Can `who` make the last activation of the story once more?"""

    who: Ref
