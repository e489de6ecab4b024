"""Asking whether counters are put on something, or taken off it."""

from functools import partial

from engine.grammar.happenings import provided
from engine.grammar.references import IT
from engine.model.amounts import CountersOn
from engine.model.events import Kind, Pattern
from engine.model.filters import PLAYER
from engine.model.references import DOER
from engine.model.terms import Ref
from engine.scenario.comparisons import Retains
from engine.scenario.language import expecting, phrase
from engine.scenario.qualifiers import NONE, Quota
from engine.scenario.questions import Because, Opposite, Several, Through, Whether
from engine.scenario.wording.questions.events import opposite
from engine.scenario.wording.questions.gains import ANY, gets_counters, so_many
from engine.scenario.wording.questions.inquiries import DOES, PERMANENT, Inquiry, of, whether
from engine.scenario.wording.questions.states import BEARERS, counters


def _enters_with(number: Quota, kind: str | None) -> Inquiry:
    return whether(gets_counters(kind, "entering"), number or None).but(sort=PERMANENT)


def _loses_counters(kind: str | None) -> Inquiry:
    """They may be removed, or be left behind as it changes zones (122.2)."""
    removal = Whether(Pattern(Kind.REMOVE_COUNTERS, subject=DOER, detail=kind, tags=("last",)))
    return Inquiry(Several((removal, Opposite(Retains(CountersOn(kind, DOER)))), "any"), PERMANENT)


def _own_counters(way: str, number: Quota | None, kind: str) -> Inquiry:
    change = Pattern(Kind.REMOVE_COUNTERS if way == "lose" else Kind.ADD_COUNTERS, detail=kind, without=("entering",))
    return whether(change, number or None).but(sort=BEARERS[kind])


def _put_on(number: Quota, kind: str | None, bearer: Ref) -> Whether:
    return Whether(gets_counters(kind).about(expecting(bearer, PERMANENT)), number or None)


def _by_the_player(number: Quota, kind: str | None, bearer: Ref) -> Inquiry:
    asked = _put_on(number, kind, bearer)
    return Inquiry(asked.but(pattern=asked.pattern.but(player=DOER)), PLAYER)


def _puts_on(number: Quota, kind: str | None, bearer: Ref) -> Inquiry:
    asked = _put_on(number, kind, bearer)
    work = asked.but(pattern=provided(asked.pattern, Because(DOER)))
    return Inquiry(Through(DOER, asked.pattern.subject, work, "for"))


def _adds(number: Quota, kind: str | None) -> Inquiry:
    return Inquiry(Through(DOER, None, Whether(provided(gets_counters(kind), Because(DOER)), number or None), "for"))


phrase(
    "inquiry",
    "(get|gain|receive|pick up|collect) {allotment} ({counter}|counter) [on it]",
    lambda n, kind: so_many(gets_counters(kind), n),
)
phrase("inquiry", "{arrive} with {allotment} ({counter}|counter) [on it]", lambda _, n, kind: _enters_with(n, kind))
phrase(
    "inquiry",
    "get {allotment} ({counter}|counter) on {object}",
    lambda *how: Inquiry(_put_on(*how), PLAYER),
)
phrase("inquiry", "put {allotment} ({counter}|counter) on {object}", _by_the_player)
phrase("inquiry", "(put|place|add) {allotment} ({counter}|counter) (on|onto|to) {object}", _puts_on, cost=4)
phrase("inquiry", "(put|place) ({counter}|counters) (on|onto) {object}", partial(_puts_on, ANY), cost=5)
phrase(
    "inquiry",
    "give {object} {allotment} ({counter}|counter)",
    lambda it, number, kind: _puts_on(number, kind, it),
    cost=4,
)
phrase("inquiry", "add {allotment} ({counter}|counter)", _adds, cost=4)
phrase(
    "inquiry",
    "lose {allotment} ({counter}|counter)",
    lambda n, kind: so_many(Pattern(Kind.REMOVE_COUNTERS, detail=kind), n),
)
phrase(
    "polar",
    "(be|do|will) {allotment} ({counter}|counter) [still] [get|be] removed [from {object}]",
    lambda n, kind, on: Whether(Pattern(Kind.REMOVE_COUNTERS, subject=counters(kind, on).on, detail=kind), n or None),
)
phrase(
    "inquiry",
    "({arrive}|start) (with|at|on) {number} [loyalty]",
    lambda _, number: _enters_with(number, "loyalty"),
    cost=1,
)
phrase(
    "inquiry",
    "lose (the|its|their|his|her|all [of] [its|the|their|his|her]) ({counter}|counter)",
    _loses_counters,
    cost=-1,
)
phrase(
    "polar",
    "(be|will) the ({counter}|counter) [on {object}] [be] (gone|lost)",
    lambda kind, on: of(on or IT, _loses_counters(kind)),
)
phrase(
    "inquiry",
    "{arrive} without (a|any|the|its) ({counter}|counter) [on it]",
    lambda _, kind: opposite(_enters_with(ANY, kind)),
)
phrase("inquiry", "(get|gain|receive) ({counter}|counters) [on it]", lambda kind: whether(gets_counters(kind)), cost=1)
phrase("inquiry", "<lose|gain> [{allotment}] <loyalty|defense>", _own_counters)
phrase(
    "inquiry",
    "{arrive} <with|without> ({counter}|counters) [on it]",
    lambda _, way, kind: _enters_with(ANY if way == "with" else NONE, kind),
    cost=1,
)
phrase(
    "inquiry",
    "(keep|retain) [all|all of] (its|his|her|their|the|those) ({counter}|counter|<loyalty>) [on (it|them)]",
    lambda a, b: Inquiry(Retains(CountersOn(a or b, DOER)), PERMANENT),
    cost=-2,
)
phrase(
    "inquiry",
    "lose all [of] (its|his|her) <loyalty|defense>",
    lambda kind: _loses_counters(kind).but(sort=BEARERS[kind]),
)
_SHIELD = "(the|its|my|their|a) shield [counter]"
_SPENDS = "(use up|consume|pop|break|eat|burn|take off|knock off)"
_SPENT = Whether(Pattern(Kind.REMOVE_COUNTERS, detail="shield"))
phrase(
    "polar",
    f"(be|{DOES}) {_SHIELD} [still] [be|get] (used|used up|consumed|spent|popped|broken|wasted)",
    _SPENT,
    cost=-1,
)
phrase("polar", f"{DOES} {_SHIELD} [still] (pop|break)", _SPENT, cost=-1)
phrase("upshot", f"{_SPENDS} {_SHIELD}", _SPENT, cost=-1)
phrase(
    "inquiry",
    f"{_SPENDS} {_SHIELD}",
    Inquiry(Through(DOER, None, Whether(provided(_SPENT.pattern, Because(DOER))))),
    cost=-1,
)
phrase("inquiry", "lose ({counter}|counters)", lambda kind: whether(Pattern(Kind.REMOVE_COUNTERS, detail=kind)), cost=2)
phrase(
    "polar",
    f"({DOES}|be) (the|its|those) ({{counter}}|counter) [{{stress}}] [be|get] (move|transfer) (to|on|onto) {{object}}",
    lambda kind, _, bearer: _put_on(ANY, kind, bearer),
)
phrase("plight", "given {allotment} ({counter}|counter)", lambda number, kind: so_many(gets_counters(kind), number))
