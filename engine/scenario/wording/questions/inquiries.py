"""Yes-or-no questions and claims, from a subject and what is asked of it."""

from collections.abc import Callable

from engine.grammar.happenings import provided
from engine.grammar.references import IT, THEY
from engine.grammar.tokens import Token
from engine.model.events import MEASURED, ROLES, Kind, Pattern
from engine.model.filters import CREATURE, PLAYER, HasColor, HasType, permanent
from engine.model.node import Node, substitute, walk
from engine.model.references import DOER, Some, is_player
from engine.model.terms import Filter, Ref
from engine.model.zones import Zone
from engine.scenario.comparisons import Endures, Ever, Formerly
from engine.scenario.language import expecting, phrase
from engine.scenario.likeness import TOKEN
from engine.scenario.qualifiers import EXTRA, Bounded, Quota
from engine.scenario.questions import (
    Because,
    Equals,
    Holds,
    HowMany,
    HowOften,
    Opposite,
    Several,
    Size,
    Sought,
    Span,
    Through,
    Whether,
)
from engine.scenario.scenario import Question
from engine.scenario.wording.actions.adjuncts import is_a_gerund

DOES = "(do|will|would|should|shall)"
PERMANENT, SPELL, OBJECT = permanent(), Filter("spell"), Filter("anything")

_SORTS = {
    Kind.DESTROY: PERMANENT,
    Kind.TAP: PERMANENT,
    Kind.UNTAP: PERMANENT,
    Kind.TRANSFORM: PERMANENT,
    Kind.ATTACK: CREATURE,
    Kind.BLOCK: CREATURE,
    Kind.COUNTER: SPELL,
    Kind.RESOLVE: SPELL,
}
_BIDDEN = (Kind.COPY, Kind.SEARCH, Kind.MILL, Kind.ACT, Kind.GAIN_LIFE, Kind.SHUFFLE)


class Inquiry(Node):
    """A question with `DOER` for its subject, which must be of a `sort`. With none, it may be a player or an object.

    After "both" or "all" it is `of_several`, and "they" is then no one player.
    """

    question: Question
    sort: Filter | None = OBJECT
    of_several: bool = False


def enduring(inquiry: Inquiry) -> Inquiry:
    is_a_state = not isinstance(inquiry.question, Whether | Size | Opposite)
    return inquiry.but(question=Endures(inquiry.question)) if is_a_state else inquiry


def of(subject: Ref, inquiry: Inquiry) -> Question | None:
    is_left_out = not is_player(subject) and DOER not in walk(inquiry.question)
    if is_left_out or inquiry.of_several and subject == THEY:
        return None
    if inquiry.sort and is_player(subject) != (inquiry.sort == PLAYER):
        return None
    if inquiry.sort not in (PLAYER, OBJECT):
        subject = expecting(subject, inquiry.sort or PERMANENT)
    return substitute(inquiry.question, DOER, subject)


def whether(happening: Pattern, number: Quota | None = None) -> Inquiry:
    """A number in the words for what it happens to, as in "sacrifice two lands", is how often it must happen."""
    counted = happening.subject
    is_a_count = isinstance(counted, Some) and happening.kind not in MEASURED
    if (
        is_a_count
        and isinstance(counted, Some)
        and isinstance(counted.least, int)
        and counted.least == counted.most != 1
    ):
        one = Some(counted.filter.but(plural=False), random=counted.random)
        number, happening = counted.least, happening.but(subject=one)
    return Inquiry(Whether(happening.about(DOER).but(together=False), number), _sort_of(happening))


def _sort_of(happening: Pattern) -> Filter | None:
    if happening.lead == "player":
        return PLAYER
    if happening.lead != "subject":
        return OBJECT
    if happening.kind in (Kind.DAMAGE, Kind.TARGET, Kind.ADD_COUNTERS):
        return None
    return PERMANENT if happening.origin is Zone.BATTLEFIELD else _SORTS.get(happening.kind, OBJECT)


def within(question: Question, change: Callable[[Whether | HowOften], Question | None]) -> Question | None:
    """A question with a change to the events that it is about at heart, if it is about any."""
    if isinstance(question, Equals | Sought | Through):
        inner = within(question.question, change)
        return question.but(question=inner) if inner else None
    return change(question) if isinstance(question, Whether | HowOften) else None


def because(question: Question, cause: Ref) -> Question | None:
    return (
        None if is_player(cause) else within(question, lambda it: it.but(pattern=provided(it.pattern, Because(cause))))
    )


def spanning(question: Question, span: Span) -> Question:
    """Only what is counted in the log has a span. Any other question is about the end of the story as it is."""
    if isinstance(question, HowMany):
        return question.but(total=span == "all")
    return within(question, lambda it: it.but(span=span)) or question


def _changed(inquiry: Inquiry, question: Question | None) -> Inquiry | None:
    return inquiry.but(question=question) if question else None


def _so_often(inquiry: Inquiry, *times: int) -> Inquiry | None:
    def counted(asked: Whether | HowOften) -> Question | None:
        if not isinstance(asked, Whether) or asked.number or asked.pattern.kind is Kind.DRAW:
            return None
        counting = HowOften(asked.pattern, True, asked.span)
        return counting if times[1:] else Equals(counting, str(times[0]))

    return _changed(inquiry, within(inquiry.question, counted))


def _for_each(inquiry: Inquiry, cause: Ref) -> Inquiry | None:
    asked = inquiry.question
    is_trigger = isinstance(asked, Whether) and asked.pattern.kind is Kind.TRIGGER
    return _changed(inquiry, because(asked, cause)) if is_trigger else None


def linked(joint: str, first: Inquiry, second: Inquiry) -> Inquiry | None:
    sorts = [sort for sort in (first.sort, second.sort) if sort]
    if len({sort == PLAYER for sort in sorts}) > 1:
        return None
    both = Several((first.question, second.question), "all" if joint == "and" else "which")
    return Inquiry(both, sorts[0] if sorts else None)


def _of_either(one: Ref, other: Ref, inquiry: Inquiry) -> Question | None:
    first, second = of(one, inquiry), of(other, inquiry)
    return Several((first, second), "any") if first and second else None


def _claimed(subject: Ref, negation: str | None, inquiry: Inquiry) -> Question | None:
    question = of(subject, inquiry)
    return Opposite(question, True) if question and negation else question


def _open(happening: Pattern) -> Inquiry | None:
    """A card's trigger may speak of "one or more" in any role, which leaves nothing to count."""
    if happening.kind is Kind.COPY:
        happening = happening.but(subject=None, other=happening.subject)
    ranges = (ref for role in ROLES if isinstance(ref := getattr(happening, role), Some))
    return None if any(ref.least != ref.most and ref.least != 1 for ref in ranges) else whether(happening)


def _is_a_participle(token: Token) -> bool:
    return any(cost for _, cost in token.keys) and not is_a_gerund(token)


def _as_its_work(inquiry: Inquiry) -> Inquiry | None:
    """A card is said to do what it has a player do: "does Ivy copy it?"."""
    asked = inquiry.question
    if inquiry.sort != PLAYER or not isinstance(asked, Whether) or asked.pattern.player != DOER:
        return None
    work = asked.but(pattern=provided(asked.pattern.but(player=None), Because(DOER)))
    return Inquiry(Through(DOER, None, work, "for")) if asked.pattern.kind in _BIDDEN else None


def _undergone(_: object, plight: Inquiry) -> Inquiry | None:
    """To get a token is not to become one."""
    is_a_noun = isinstance(plight.question, Holds) and any(
        isinstance(it, HasType) or it == TOKEN for it in walk(plight)
    )
    return None if is_a_noun else plight


def _once_more(asked: Whether | HowOften) -> Question | None:
    return asked.but(number=EXTRA) if isinstance(asked, Whether) and not asked.number else None


def _stressed(stress: object, inquiry: Inquiry) -> Inquiry | None:
    """ "Just a Frog" may say that it is nothing else."""
    is_of_traits = isinstance(inquiry.question, Holds) and any(
        isinstance(it, HasType | HasColor) for it in walk(inquiry)
    )
    if stress == "just" and is_of_traits:
        return None
    return inquiry.but(of_several=True) if stress == "of several" else inquiry


def _if_counted(inquiry: Inquiry) -> Inquiry | None:
    def exactly(asked: Whether | HowOften) -> Question | None:
        number = asked.number if isinstance(asked, Whether) else None
        return asked.but(number=Bounded("==", number)) if isinstance(number, int) else None

    return inquiry if isinstance(inquiry.question, Equals) else _changed(inquiry, within(inquiry.question, exactly))


def _has_done(subject: Ref, _: object, inquiry: Inquiry) -> Question | None:
    return (question := of(subject, inquiry)) and within(question, lambda it: it.but(span=it.span or "all")) or question


def _in_the_past(subject: Ref, inquiry: Inquiry) -> Question | None:
    asked = _has_done(subject, None, inquiry)
    return Formerly(asked) if isinstance(asked, Holds) else asked


phrase("stress", "(still|also|even|actually|really|then|now|simply|automatically|technically|successfully)", True)
phrase("stress", "(indeed|truly|effectively|basically|normally|ultimately|legally|in fact|definitely)", True)
phrase(
    "aside",
    "[,] (too|as well|also|anyway|anyways|at all|or not|or no|regardless|either|still|then|though|like normal)",
    True,
)
phrase(
    "aside", "[,] (here|in (this|that) (case|situation|scenario)|as (normal|usual)|normally|after all|for real)", True
)
phrase(
    "aside", "[,] (as a result|at (that|this) point|in the end|exactly|out of (this|that|it)|from (this|that))", True
)
phrase("altogether", "[,] (in total|total|in all|altogether|all together|overall|all told|all in all)", True)
phrase("so_often", "once", 1)
phrase("so_often", "(only|just) once", 1)
phrase("so_often", "twice", 2)
phrase("so_often", "thrice", 3)
phrase("so_often", "{number} [separate] time")
phrase("cause", "(from|off|off of|because of|due to|thanks to|through|via|as a result of) {object}")

phrase("inquiry", "{happening}", _open, cost=3)
phrase("inquiry", "{stress} {inquiry}", _stressed)
phrase("inquiry", "(be|become|end up|end up being) [{stress}] {plight}", _stressed)
phrase("inquiry", "(get|end up getting) [{stress}] {plight}", _undergone)
phrase("inquiry", "(end up|wind up|be going to|be gonna|go on to|manage to) {inquiry}", cost=1)
phrase("inquiry", "{inquiry} {cause}", lambda it, cause: _changed(it, because(it.question, cause)), cost=1)
phrase("inquiry", "{inquiry} (for|on) {object}", _for_each, cost=1)
phrase("inquiry", "{inquiry} {so_often}", _so_often)
phrase("inquiry", "{inquiry} {so_often} or {so_often}", _so_often)
phrase("inquiry", "{inquiry} (again|a second time)", lambda it: _changed(it, spanning(it.question, "last")))
phrase("inquiry", "{inquiry} <and|or> {inquiry}", lambda one, joint, other: linked(joint, one, other), cost=4)
phrase("plight", "{plight} <and|or> {plight}", lambda one, joint, other: linked(joint, one, other), cost=4)
phrase("plight", "{plight} {cause}", lambda it, cause: _changed(it, because(it.question, cause)), cost=1)
phrase("plight", "{plight} {so_often}", _so_often)

phrase("polar", f"{DOES} [not] {{subject}} {{inquiry}}", of)
phrase("polar", f"{DOES} [either] {{object}} or {{object}} {{inquiry}}", _of_either, cost=-1)
phrase(
    "polar",
    "be [not] {subject} [{stress}] [getting|being] {plight}",
    lambda it, *said: (asked := _stressed(*said)) and of(it, asked),
)
phrase("polar", "be {subject} [{stress}] (going to|gonna|supposed to) {inquiry}", lambda it, _, asked: of(it, asked))
phrase("polar", "{polar} [,] or {polar}", lambda *options: Several(options, "which"), cost=3)
phrase("polar", "(do (that|this|it) mean|be it (true|correct|right|the case)|be i (right|correct)) [that] {claim}")
phrase("polar", "(be i (right|correct) in (thinking|assuming|saying)|do i understand correctly) [that] {claim}")
phrase("question", "{polar}")
phrase("question", "{question} {aside}", lambda question, _: question, cost=1)
phrase("question", "{question} {altogether}", lambda question, _: spanning(question, "all"))

phrase(
    "claim",
    f"{{subject}} [[{{stress}}] {DOES} [<not|never>]] {{inquiry}}",
    lambda it, _, no, asked: _claimed(it, no, asked),
)
phrase("claim", "{subject} be [{stress}] <not|no longer> {plight}", lambda it, _, no, plight: _claimed(it, no, plight))
phrase("claim", "{subject} <never|no longer> {inquiry}", _claimed)
phrase("claim", "that be {plight}", lambda plight: of(IT, plight), cost=3)
phrase("claim", "{claim} {aside}", lambda claim, _: claim, cost=1)
phrase("claim", "{claim} {altogether}", lambda claim, _: spanning(claim, "all"))
phrase("polar", f"{DOES} (either|any) {{nominal}} {{inquiry}}", lambda noun, it: of(Some(noun.but(plural=False)), it))
phrase("polar", f"{DOES} (anything|anyone|anybody) {{inquiry}}", lambda it: of(Some(it.sort or OBJECT), it))
phrase("stress", "(both|each|all)", "of several", cost=1)
phrase("stress", "<just>")
phrase("stress", "(itself|themselves)", True, cost=1)
phrase("stress", "(in any way|necessarily)", True)
phrase("progressive", "{inquiry}", opens=is_a_gerund)
phrase("perfect", "{inquiry}", opens=_is_a_participle)
phrase("inquiry", "be [{stress}] {progressive}", lambda _, inquiry: inquiry, cost=4)
phrase("inquiry", "have [{stress}|already] {perfect}", lambda _, inquiry: inquiry, cost=4)
phrase("polar", "be {subject} [{stress}] {progressive}", lambda it, _, asked: of(it, asked), cost=4)
phrase("polar", "have {subject} [{stress}|already] {perfect}", _has_done, cost=2)
phrase("inquiry", "{inquiry}", _as_its_work, cost=8)
phrase("recipient", "{player}")
phrase("recipient", "them", THEY)
phrase(
    "inquiry",
    "{inquiry} (a additional|a extra|one more) time",
    lambda it: _changed(it, within(it.question, _once_more)),
)
phrase("aside", "at (any|some) (point|time)", True)
phrase("altogether", "(over|across|between|from) both [damage] (steps|hits|strikes)", True)
phrase("inquiry", "(ever|eventually) {inquiry}", lambda it: it.but(question=Ever(spanning(it.question, "all"))))
phrase("plight", "ever {plight}", lambda it: it.but(question=Ever(spanning(it.question, "all"))))
phrase("inquiry", "only {inquiry}", _if_counted)
phrase("inquiry", "{inquiry} this time", lambda it: _changed(it, spanning(it.question, "last")), cost=-1)
phrase("so_often", "both times", 2)
phrase("polar", "did {subject} {inquiry}", _in_the_past, cost=-1)
phrase("inquiry", "fail to {inquiry}", lambda it: it.but(question=Opposite(it.question)), cost=1)
phrase("inquiry", "avoid {progressive}", lambda it: it.but(question=Opposite(it.question)), cost=1)
