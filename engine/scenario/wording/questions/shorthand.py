"""Questions that leave most of themselves to the story: "is that 6?", "does that work?", "does the counter stay?"."""

from engine.grammar.references import IT
from engine.model.conditions import Compare
from engine.model.events import ENTERS, Kind, Pattern
from engine.model.filters import CREATURE, PLAYER, ControlledBy
from engine.model.node import walk
from engine.model.references import DOER, YOU, Both, Pronoun, Some, is_player
from engine.model.terms import Filter, Ref
from engine.scenario.comparisons import PAID_FOR, Retains
from engine.scenario.descriptions import Whose
from engine.scenario.language import expecting, phrase
from engine.scenario.qualifiers import NONE, Quota
from engine.scenario.questions import (
    Equals,
    Holds,
    HowMany,
    HowOften,
    LegendRule,
    Multiplied,
    Opposite,
    Several,
    Size,
    Sought,
    TheNumber,
    Through,
    WhatHappens,
    Whether,
    Works,
)
from engine.scenario.scenario import Latest, Question
from engine.scenario.wording.questions.agency import through
from engine.scenario.wording.questions.events import opposite
from engine.scenario.wording.questions.gains import DRAWS, GAINS, GETS_CARDS, creates, gets_counters, so_many
from engine.scenario.wording.questions.inquiries import DOES, PERMANENT, Inquiry, of, whether
from engine.scenario.wording.questions.states import counters
from engine.scenario.wording.questions.triggers import TRIGGERS

_FACTORS = {"doubled": 2, "double": 2, "tripled": 3, "triple": 3, "quadrupled": 4}
_THAT = "(this|that|it)"


def opened(question: Question) -> Question | None:
    """ "Is it 3 or 6?" asks what it is."""
    if isinstance(question, Through | Sought):
        inner = opened(question.question)
        return question.but(question=inner) if inner and isinstance(question, Through) else inner
    if isinstance(question, Whether) and question.number:
        return HowOften(question.pattern, question.pattern.kind in PAID_FOR, question.span)
    return question.question if isinstance(question, Equals) else None


def _counts_as(subject: Ref | None, inquiry: Inquiry) -> Question | None:
    """ "As their creature dying" asks whose it was then."""
    if isinstance(subject, Pronoun) and (whose := [it.who for it in subject.filter.tests if isinstance(it, Whose)]):
        subject = Some(subject.filter.without(Whose).that(ControlledBy(whose[0])))
    is_an_event = isinstance(inquiry.question, Whether)
    return of(subject or (Some(PLAYER) if inquiry.sort == PLAYER else IT), inquiry) if is_an_event else None


def _keeps_counters(kind: str | None, on: Ref | None) -> Question:
    return Retains(counters(kind, on or expecting(IT, CREATURE)))


def _works_on(aim: Ref) -> Inquiry | None:
    question = through(DOER, aim, Inquiry(Works(DOER), None))
    return Inquiry(question) if question and not is_player(aim) else None


def _each_apart(question: Question) -> Question | None:
    """ "Do both die, or only one?" is answered by whether both do."""
    is_of_several = any(isinstance(node, Both) or isinstance(node, Filter) and node.plural for node in walk(question))
    return question if is_of_several else None


def _or_so(question: Question, other: Inquiry) -> Question | None:
    """ "Is it a 2/2 or an enchantment?" asks what it is."""
    first = question.question if isinstance(question, Equals) else question
    what = first.what if isinstance(first, Size) else getattr(getattr(first, "condition", None), "what", None)
    return Several((question, second), "which") if what and (second := of(what, other)) else None


def _made_for(number: Quota, noun: Filter, who: Ref) -> Question | None:
    return of(who, made) if (made := so_many(creates(noun), number)) else None


phrase("other_number", "[(be it|do {subject} [get|take])] [just|only] [a] [all] ({number}|{size})", True)
phrase(
    "polar",
    "{polar} [,] or {other_number} [damage|life|card|counter|token|time|trigger]",
    lambda it, _: opened(it),
    cost=1,
)
phrase("polar", "{polar} [,] or {other_number} {nominal}", lambda it, *_: opened(it), cost=2)
phrase(
    "polar",
    f"(be {_THAT}|{DOES} {_THAT} (be|make)|{DOES} {{player}} get) {{number}}",
    lambda _, n: Equals(TheNumber(), str(n)),
    cost=4,
)
phrase("claim", "(that be|thats|it be|i get) {number}", lambda number: Equals(TheNumber(), str(number)), cost=4)
phrase(
    "question", f"how (many|much) [be {_THAT}|{DOES} {{player}} (get|make|end up with)]", lambda _: TheNumber(), cost=4
)
phrase("polar", f"be {_THAT} {{number}} trigger", lambda number: Equals(HowOften(TRIGGERS), str(number)))
phrase("polar", f"be {_THAT} {{number}} damage", lambda number: Whether(Pattern(Kind.DAMAGE), number))

phrase("scaled", "{harm_done}")
phrase("scaled", "[the|my|its|those] (token|number of tokens)", Pattern(Kind.CREATE))
phrase("scaled", "[the|my|its|those] ({counter}|counter)", lambda kind: Pattern(Kind.ADD_COUNTERS, detail=kind))
phrase("scaled", "[the|my] (life gain|lifegain|life)", Pattern(Kind.GAIN_LIFE))
phrase("scaled", "(the|that|its) (trigger|etb)", TRIGGERS)
_SCALING = "<doubled|double|tripled|triple|quadrupled>"
phrase(
    "polar",
    f"(be|{DOES}) {{scaled}} [still|also] [be|get] {_SCALING}",
    lambda it, how: Multiplied(it, _FACTORS[how]),
    cost=-1,
)
phrase("polar", f"(be|{DOES}) {_THAT} [still|also] [be|get] {_SCALING}", lambda how: Multiplied(None, _FACTORS[how]))

phrase("polar", f"{DOES} (this|that) [{{stress}}] work", lambda _: Works())
phrase("inquiry", "work (on|against) {object}", _works_on)
phrase("polar", f"{DOES} {_THAT} [still] count as [{{subject}}] {{inquiry}}", _counts_as)
phrase("upshot", "count as [{subject}] {progressive}", _counts_as)
phrase("upshot", "count as (damage|dealing damage|taking damage)", Whether(Pattern(Kind.DAMAGE)), cost=-1)
phrase(
    "inquiry",
    "count as (being {plight}|having been {plight}|{progressive})",
    lambda *ways: next(filter(None, ways)),
    cost=1,
)
phrase("plight", "a (new|different) (object|permanent|creature)", whether(ENTERS), cost=-3)
phrase("plight", "the same (object|permanent|creature)", opposite(whether(ENTERS)), cost=-3)
phrase("inquiry", "{arrive} as a (new|different) (object|permanent|creature)", lambda _: whether(ENTERS), cost=-3)
phrase(
    "plight",
    "(considered|treated as|counted as) [to] ({progressive}|have {perfect}|having {perfect})",
    lambda *ways: next(filter(None, ways)),
    cost=2,
)
phrase("polar", f"{DOES} the legend rule [still] (apply|kick in|happen)", LegendRule())
phrase("question", "who (win|survive) [the|that|this] (fight|combat|block)", WhatHappens())

_COUNTER = "(the|its|my|their|those) ({counter}|counter)"
phrase(
    "polar",
    f"{DOES} {_COUNTER} [still] (stay|remain|stick|stick around|carry over) [on {{object}}]",
    _keeps_counters,
    cost=-2,
)
phrase("polar", f"be {_COUNTER} still (there|on {{object}})", _keeps_counters, cost=-2)
phrase(
    "polar",
    f"{DOES} {_COUNTER} (go away|disappear|fall off|come off|reset|get wiped) [{{object}}]",
    lambda *of: Opposite(_keeps_counters(*of)),
    cost=-2,
)
phrase("claim", "[so] {number} {nominal}", lambda n, noun: (made := creates(noun)) and Whether(made, n), cost=8)
phrase("claim", "[so] {number} damage", lambda number: Whether(Pattern(Kind.DAMAGE), number), cost=8)
phrase(
    "polar",
    "{polar} (instead of|rather than|and not|, not) {other_number} [damage|life|card]",
    lambda it, _: it if opened(it) else None,
)
phrase("polar", "{polar} instead", cost=1)
phrase("scaled", "{owner} damage", lambda source: Pattern(Kind.DAMAGE, source=source))
phrase(
    "inquiry",
    "(deal|do) {manifold} [damage]",
    lambda how: Inquiry(Multiplied(Pattern(Kind.DAMAGE, source=DOER), how)),
)
phrase(
    "inquiry",
    "take {manifold} [damage]",
    lambda how: Inquiry(Multiplied(Pattern(Kind.DAMAGE, subject=DOER), how), None),
)
phrase(
    "inquiry",
    "gain {manifold} [life]",
    lambda how: Inquiry(Multiplied(GAINS.about(DOER), how), PLAYER),
)
phrase(
    "inquiry",
    "(get|make|create) {manifold} token",
    lambda how: Inquiry(Multiplied(Pattern(Kind.CREATE, player=DOER), how), PLAYER),
)
phrase(
    "inquiry",
    "(get|gain|{arrive} with) {manifold} ({counter}|counter|loyalty)",
    lambda _, how, kind: Inquiry(Multiplied(Pattern(Kind.ADD_COUNTERS, subject=DOER, detail=kind), how), None),
)
phrase(
    "question",
    "{question} [,|:|-|—] ({number}|{size}) or ({number}|{size})",
    lambda it, *_: it if isinstance(it, HowOften | HowMany | Size | Through) else None,
)
phrase("polar", "{polar} [,] or (only|just) one [of them]", _each_apart)
phrase("polar", "{polar} [,] or [as] {plight}", _or_so, cost=5)
phrase("scaled", "the (number|amount) of {nominal}", lambda noun: Pattern(Kind.CREATE) if creates(noun) else None)
phrase("polar", f"(be {_THAT}|{DOES} {_THAT} count as) a crime", Whether(Pattern(Kind.ACT, detail="commit a crime")))
phrase("manifold", "(double [the]|twice (the|as much|as many))", 2)
phrase("manifold", "(triple [the]|three times (the|as much|as many))", 3)
phrase(
    "scaled",
    "{object}",
    lambda it: TRIGGERS.about(it) if isinstance(it, Latest) and it.filter.noun == "ability" else None,
)
phrase(
    "claim",
    "[so] no {nominal} [for {recipient}]",
    lambda noun, who: (made := creates(noun)) and Whether(made.but(player=who), NONE),
    cost=6,
)
phrase(
    "claim", "[so] no (card|draw) [for {recipient}]", lambda who: Whether(GETS_CARDS.about(who or YOU), NONE), cost=4
)
phrase(
    "claim",
    "[so] no (life|lifegain|life gain) [for {recipient}]",
    lambda who: Whether(GAINS.about(who or YOU), NONE),
    cost=4,
)
phrase(
    "polar",
    f"(be {_THAT}|{DOES} {_THAT} count as) a (etb|enter the battlefield)",
    Whether(ENTERS.about(expecting(IT, PERMANENT)), span="last"),
    cost=-1,
)
phrase("how_much", f"how many card be {_THAT}", HowOften(DRAWS))
phrase("polar", f"be {_THAT} [only|just] {{number}} card", lambda number: Equals(HowOften(DRAWS), str(number)))
phrase("polar", "be there {allotment} {nominal} [in it] for {recipient}", _made_for)
phrase(
    "polar",
    "be there (a|any) ({counter}|counter) [left|remaining] [on {object}]",
    lambda kind, on: Holds(Compare(counters(kind, on), ">=", 1)),
    cost=-1,
)
phrase(
    "polar",
    "any {nominal} [for {recipient}]",
    lambda noun, who: (made := creates(noun)) and Whether(made.but(player=who)),
    cost=6,
)
phrase("polar", f"be {_THAT} {{number}} poison [counters]", lambda number: Whether(gets_counters("poison"), number))
