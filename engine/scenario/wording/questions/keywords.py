"""Asking whether a keyword does its work: "does lifelink apply?", "do I get the lifelink?"."""

from functools import partial

from engine.model.conditions import Matches
from engine.model.events import Kind, Pattern
from engine.model.filters import ANYTHING, PLAYER, HasKeyword
from engine.model.history import Underwent
from engine.model.node import walk
from engine.model.references import DOER, Role, Some
from engine.scenario.comparisons import Despite
from engine.scenario.language import phrase
from engine.scenario.qualifiers import NONE
from engine.scenario.questions import Because, Several, Through, Whether
from engine.scenario.scenario import Question
from engine.scenario.wording.questions.gains import GAINS
from engine.scenario.wording.questions.inquiries import DOES, Inquiry, whether

_DEADLY_BLOW = Pattern(Kind.DAMAGE, source=Some(ANYTHING.that(HasKeyword("deathtouch"))))
_WORK = {
    "lifelink": Pattern(Kind.GAIN_LIFE, within=Kind.DAMAGE, lead="player"),
    "deathtouch": Pattern(
        Kind.DESTROY, provided=Matches(Role("subject"), ANYTHING.that(Underwent(_DEADLY_BLOW, "this turn")))
    ),
    "trample": Pattern(
        Kind.DAMAGE, source=Some(ANYTHING.that(HasKeyword("trample"))), subject=Some(PLAYER), tags=("combat",)
    ),
    "infect": Pattern(Kind.ADD_COUNTERS, within=Kind.DAMAGE),
    "wither": Pattern(Kind.ADD_COUNTERS, within=Kind.DAMAGE),
    "toxic": Pattern(Kind.ADD_COUNTERS, within=Kind.DAMAGE, detail="poison"),
}
"""What the keywords that change the results of damage come to (120.3)."""
_WORKS = "(work|apply|count|happen|kick in|go through|do anything|trigger)"


def _does_its_work(name: str) -> Question | None:
    return Despite(Whether(_WORK[name]), HasKeyword(name)) if name in _WORK else None


def _dealing_with(inquiry: Inquiry, name: str) -> Inquiry | None:
    pattern = next((node for node in walk(inquiry.question) if isinstance(node, Pattern)), None)
    if name not in ("infect", "wither") or not pattern or pattern.kind is not Kind.DAMAGE:
        return None
    return inquiry.but(question=Several((inquiry.question, Whether(_WORK[name])), "all"))


def _by_a_keyword(name: str) -> Because | None:
    return None if name in _WORK else Because(None, keyword=name)


phrase("keyword_work", "[the|its|my|their] {keyword_name}", _does_its_work)
phrase("polar", f"{DOES} {{keyword_work}} [{{stress}}] {_WORKS}", lambda work, _: work, cost=-2)
phrase("claim", f"{{keyword_work}} [{{stress}}] {_WORKS}", lambda work, _: work, cost=-2)
phrase("inquiry", "{inquiry} with {keyword_name}", _dealing_with)
phrase(
    "inquiry",
    "(get|gain) [{allotment}] lifelink [life]",
    lambda n: None if n is None else whether(_WORK["lifelink"], n or None),
    cost=1,
)
phrase("inquiry", "heal [for {number}]", partial(whether, GAINS))
phrase(
    "inquiry",
    "gain [{allotment}] [life] (from|off|off of|with|through|via) [the|its] lifelink",
    lambda number: whether(_WORK["lifelink"], number or None),
    cost=-2,
)
phrase("lost_gain", "the (life gain|lifegain|lifelink)", Whether(GAINS, NONE))
phrase("polar", f"(be|{DOES}) {{lost_gain}} [be|get] (prevented|stopped|blocked|shut off)")
phrase(
    "inquiry",
    "(stop|prevent|shut off|turn off) {lost_gain}",
    lambda gain: Inquiry(Through(DOER, None, gain, "")),
    cost=-2,
)
phrase("cause_event", "(from|off|off of|with|through|via) [its|the] {keyword_name}", _by_a_keyword)
