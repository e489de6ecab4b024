"""What a player can ask."""

from typing import Literal

from engine.model.events import Kind, Pattern
from engine.model.terms import Amount, Condition, Filter, Ref
from engine.scenario.qualifiers import More, Quota
from engine.scenario.scenario import Question, Statement
from engine.scenario.statements import Play

Span = Literal["", "all", "last"]
"""How much of the story is asked about: "in total", "again", or nobody said."""


class Whether(Question):
    """Does it happen? With a `number`, does it come to just that much?"""

    pattern: Pattern
    number: Quota | None = None
    span: Span = ""


class HowOften(Question):
    """The sum of the amounts of the events that fit, or with `times` how many of them there are.

    With `extra`, only what some effect has added is counted, if "more" does not just mean more than before.
    With a `role`, it is the things in that role that are counted, each once.
    """

    pattern: Pattern
    times: bool = False
    span: Span = ""
    extra: More | None = None
    role: str = ""


class Multiplied(Question):
    """Is the amount of the events that fit multiplied by `factor`? With no `pattern`, it is `TheNumber`."""

    pattern: Pattern | None
    factor: int


class TheNumber(Question):
    """The total of the one sort of event whose amount some effect changes."""


class Who(Question):
    """Who or what has a role in the events that fit?"""

    pattern: Pattern
    role: str = "subject"


class First(Question):
    """In what order do the events that fit come? With `before`, does one of them come before one that fits that?"""

    pattern: Pattern
    before: Pattern | None = None


class Because(Condition):
    """The event in question is the work of this, or this set off the ability whose work it is.

    That ability may have to be part of a `keyword`, or to have been set off by an `event` of some sort.
    """

    what: Ref | None
    event: Pattern | None = None
    keyword: str | None = None


class Loosely(Condition):
    """The words would do for a kindred event too: to "get" a card need not be to draw it, nor to "take 2" damage."""


class Holds(Question):
    """Is it so, once all is done?"""

    condition: Condition


class Survives(Question):
    """To be taken back to hand out of harm's way is to survive, unless it is asked whether it `stays`."""

    what: Ref
    stays: bool = False


class Fizzles(Question):
    what: Ref


class Returns(Question):
    """Does it come back from where it was sent, or from another player's control?"""

    what: Ref
    to: Ref | None = None


class HowMany(Question):
    """A number that several things have is asked of each, unless it is their `total`."""

    amount: Amount
    total: bool = False


class ValueOfX(Question):
    """Of the last spell or ability that has one."""


class Size(Question):
    what: Ref


class Boosted(Question):
    """Does some effect, or that of `source`, give it more power and toughness, and with a `boost` just that much?"""

    what: Ref
    boost: tuple[Amount, Amount] | None
    source: Ref | None = None


class Where(Question):
    """With `at_last`, once any delayed abilities have had their turn."""

    what: Ref
    at_last: bool = False


class Describe(Question):
    """`aspect` is "characteristics", "colors", "types", "abilities", "name", "mana", "controller" and so on."""

    what: Ref
    aspect: str = "characteristics"


class WhatHappens(Question):
    what: Ref | None = None


class AnotherCombat(Question):
    """Does this turn have more than one combat phase?"""


class NextTurn(Question):
    """Whose is it?"""


class Equals(Question):
    """Is `short` the answer to `question`?"""

    question: Question
    short: str


class Opposite(Question):
    """Yes where `question` is no, of each if it is about several. A denial may instead mean "not all"."""

    question: Question
    is_a_denial: bool = False


class Several(Question):
    """Yes-or-no questions taken together: are "all" so, is "any", or "which" is?"""

    questions: tuple[Question, ...]
    joint: Literal["all", "any", "which"]


class Can(Question):
    """Is there a way for `who` to choose, so that all of this is legal and comes about?"""

    who: Ref | None
    attempt: tuple[Statement, ...]


class Preempts(Question):
    """Can the one attempt be made before the `rival` has a chance at the other?"""

    attempt: Can
    rival: Can


class InTime(Question):
    """Can the attempt be made before something happens?"""

    attempt: Can
    deadline: Pattern


class Responds(Question):
    """Does `who` get to act before `what`, or else the last play, has its effect?"""

    who: Ref
    what: Ref | None = None


class Sought(Question):
    """The answer to `question` when `who` makes every choice with an aim: "can" seeks a yes, and "must" a no."""

    who: Ref | None
    question: Question
    aim: Literal["yes", "no", "most", "least"] = "yes"


class Granted(Question):
    """Can the choices that were just told of be made that way?"""


class Options(Question):
    """Which of the things that fit can `who` choose or target?"""

    who: Ref
    sort: Filter


class Legal(Question):
    """Is all that was told allowed?"""


class Works(Question):
    """Does the play do what it is for? `on` is what it is used on, if the question says."""

    on: Ref | None = None


class Vulnerable(Question):
    """Is there nothing to say that it can't be countered, or destroyed?"""

    what: Ref
    kind: Kind


class Makes(Question):
    """Can it be tapped for each of these types of mana, or with none listed for any?"""

    what: Ref
    symbols: tuple[str, ...] = ()


class LegendRule(Question):
    """Does it apply?"""


class Price(Question):
    """The mana in the total cost of the last play of `attempt`, or of `what` if that has been played already."""

    what: Ref
    attempt: tuple[Statement, ...] = ()


class AsCast(Ref):
    """A spell with the way in which it is cast, until that casting is put in a question's `attempt`."""

    play: Play


class Through(Question):
    """`question`, once `source` has had its go at `aim`. If the story does not tell of that, `attempt` does.

    `stance` is whether the source is used "against" the aim or "for" it, or merely near it.
    """

    source: Ref
    aim: Ref | None
    question: Question
    stance: Literal["", "against", "for"] = "against"
    attempt: tuple[Statement, ...] = ()


class Interaction(Question):
    """What happens where two cards meet, in `attempt` if there is no story. Of several attempts, `rank` 0 is best."""

    first: Ref
    second: Ref
    attempt: tuple[Statement, ...] = ()
    rank: int = 0


class Taxed(Question):
    """Does the commander tax add to the cost of the commander that is cast last, or would be cast now?"""


class Reprices(Question):
    """Does `source` change a price, in a certain `way` if that is "less" or "more"?"""

    source: Ref
    price: Price
    way: str = ""


class Influences(Question):
    """Does `source` bear on `what`, or with `stops` keep it from doing its work?"""

    source: Ref
    what: Ref
    stops: bool = False


class Reads(Question):
    """Is an ability of `what` of this sort: "targeted", "mana", "triggered", "replacement" and so on?"""

    what: Ref
    sort: str


class IfSo(Question):
    """What is said and asked only if the answer before it was `short`."""

    short: str
    statements: tuple[Statement, ...]


class Claim(Statement):
    """What somebody thinks. It is no fact, and is tested if it is asked after, or if nothing else is asked."""

    question: Question


class Premise(Statement):
    """What is said in passing and sets nothing up. It must turn out to be so."""

    question: Question


class IsItSo(Question):
    """ "Is that right?", before it is tied to the claim that it asks after."""
