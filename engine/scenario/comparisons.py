"""Questions that take more than one look: through a group or the whole log, or at one moment against another."""

from typing import Literal

from engine.model.amounts import CountersOn
from engine.model.citation import Citation
from engine.model.events import Kind, Pattern
from engine.model.references import Examined
from engine.model.steps import Step
from engine.model.terms import Ability, Condition, Filter, Ref, Test
from engine.scenario.questions import Returns
from engine.scenario.scenario import Question

MEMBER = Examined()
PAID_FOR = (Kind.CAST, Kind.ACTIVATE)
"""The amount of such an event is the mana spent, so a count of them is of `times`."""
WORDED_CONDITIONS = {
    "revolt": "a permanent left the battlefield under your control this turn",
    "morbid": "a creature died this turn",
    "raid": "you attacked this turn",
    "delirium": "there are four or more card types among cards in your graveyard",
    "threshold": "there are seven or more cards in your graveyard",
    "spell mastery": "there are two or more instant and/or sorcery cards in your graveyard",
    "metalcraft": "you control three or more artifacts",
    "ferocious": "you control a creature with power 4 or greater",
    "hellbent": "you have no cards in hand",
}


class OfEach(Question):
    """`question`, with each of a group as `MEMBER`: is it so of "all" or of "any", "how many" are, or "which"?"""

    group: Filter
    question: Question
    joint: Literal["all", "any", "how many", "which"]


class Changes(Question):
    """Does a number or a characteristic go "up" or "down", or with no `way` either? What is lost goes down."""

    what: Ref
    way: Literal["", "up", "down"] = ""
    stats: tuple[str, ...] = ("power", "toughness")


class Precedes(Question):
    """Does the one happen "before" the other, or "together" with it? With no `order`, which way is it?"""

    first: Pattern
    second: Pattern
    order: Literal["", "before", "together"] = "before"


class Lingers(Question):
    """Is the "damage" that was dealt to `what` still marked, or the "effect" that it made still in force?

    Unless it is asked of `now`, that may be at the end of the turn.
    """

    sort: Literal["damage", "effect"]
    what: Ref | None = None
    now: bool = False


class Despite(Question):
    """`question`, where something in the story must have had the keyword or counter that is said not to matter."""

    question: Question
    defence: Test


class OfASort(Question):
    """Are the events that fit `pattern` such as fit `sort` too?"""

    pattern: Pattern
    sort: Pattern


class When(Question):
    """In which step of whose turn does `question` come true?"""

    question: Question


class Recount(Question):
    """What are the events that fit: which tokens, which mana, damage to what?"""

    pattern: Pattern


class Roster(Question):
    """Which things fit, once all is done?"""

    sort: Filter


class Skips(Question):
    """Is this player's next such step skipped, or with none the whole turn?"""

    who: Ref
    step: Step | None


class TookPart(Condition):
    """It was a party to some event, or the source of some effect."""

    what: Ref


class UnderRule(Condition):
    """The event in question happens under one of the `rules`, or with none listed as a state-based action."""

    rules: tuple[Citation, ...] = ()


class Endures(Question):
    """Does `question` stay so? That may be asked of now, or of when the turn is over."""

    question: Question


class Ever(Question):
    """Is `question` so now, or within a couple of rounds?"""

    question: Question


class Formerly(Question):
    """ "Did it have flying?" may be asked of how it ends up, or of how it was before."""

    question: Question


class Befalls(Question):
    """Does anything at all happen to it?"""

    what: Ref


class Accomplishes(Question):
    """Does it do anything at all? To "work" is to do it `as_meant`, which is unknown if it has a target."""

    what: Ref
    as_meant: bool = False


class EachTime(Question):
    """Does it happen for each one of a `sort`, and not just once?"""

    pattern: Pattern
    sort: Filter | None = None


class HasAbilities(Question):
    """Does a permanent or a player have just these, such as ward {2} or protection from red?"""

    what: Ref
    abilities: tuple[Ability, ...]


class GetsThrough(Question):
    """Does an attacker connect, or a spell resolve and have its effect?"""

    what: Ref


class IsLethal(Question):
    """Is the damage lethal: to a player if any was at stake, or else to the permanent that it was dealt to?"""


class Redirected(Question):
    """Are the targets of a spell or ability changed? With no `what`, it is the one that something tries to change."""

    what: Ref | None = None


class IsMet(Question):
    """Is the condition of an ability word met for a player: "is revolt on?"."""

    word: str
    who: Ref | None = None


class StormCount(Question):
    """How many spells were cast this turn: before the one with storm, if that is on the stack."""


class Growth(Question):
    """By how much does it get bigger, or with `way` "down" smaller?"""

    what: Ref
    way: Literal["up", "down"]


class Outsizes(Question):
    """Is the one creature bigger than the other?"""

    what: Ref
    other: Ref


class Mutual(Question):
    """Does each of them make the others bigger?"""

    what: Ref


class HasEmblem(Question):
    """Has this player got an emblem, or with no `who` anyone?"""

    who: Ref | None


class Penetrates(Question):
    """Does this damage "go through": past the blockers if there are any, or else past what would prevent it?"""

    blow: Pattern


class InFull(Question):
    """Is all of this damage "prevented", or "dealt" to what it is meant for? Unless `strict`, a part is no answer."""

    blow: Pattern
    fate: Literal["prevented", "dealt"]
    strict: bool = True


class Retains(Question):
    """Does it still have its counters? To have only some of them is neither a yes nor a no."""

    counters: CountersOn


class Solely(Question):
    """Is `question` so of its subject, and of nothing else?"""

    question: Question


class LandsAt(Condition):
    """The card in question goes to this `depth` of a library: 0 is the top, and -1 the bottom."""

    depth: int


class Altered(Question):
    """Does an effect, or that of `source`, replace the events that fit, or with a `way` move their amount that way?"""

    pattern: Pattern
    way: Literal["", "up", "down", "double"] = ""
    source: Ref | None = None


class HasAny(Question):
    """Has it a name or a mana cost, any colors, "creature types" or "land types", or "every creature type"?"""

    what: Ref
    aspect: str


class Inherits(Question):
    """Does it have the abilities of a `sort` that are printed on `donor`, or with no donor on itself?"""

    what: Ref
    donor: Ref | None
    sort: Literal["", "activated", "triggered", "static", "mana"] = ""


class Instances(Question):
    """How many times over does it have a keyword?"""

    what: Ref
    keyword: str


class StepCount(Question):
    """How many times does a step come in this turn?"""

    step: Step


class Stacked(Condition):
    """What is asked is not only whether the ability triggers, but whether it is then put on the stack."""


class GoesNext(Question):
    """Is the next turn this player's?"""

    who: Ref


class ReturnsSo(Returns):
    """Does it come back "to play", and not just to a hand? Or does it "ever", which what holds it may yet decide?"""

    how: Literal["to play", "ever"] = "to play"


class ArrivesUnder(Condition):
    """The permanent in question is this player's as it enters, whoever has it later."""

    who: Ref


class AsASpell(Test):
    """It is a spell, and the rest is asked of it as it is on the stack."""


class AsItEnters(Question):
    """`question`, of a thing that must have been just so from the moment that it entered."""

    what: Ref
    question: Question
