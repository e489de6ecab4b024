"""Asking whether an ability triggers, and for what."""

from engine.grammar.happenings import provided
from engine.model.events import DIES, ENTERS, LEAVES, Kind, Pattern
from engine.model.references import DOER, is_player
from engine.model.terms import Filter, Ref
from engine.scenario.descriptions import OfKeyword, SetOffBy
from engine.scenario.language import phrase
from engine.scenario.questions import Because, EachTime, Through, Whether
from engine.scenario.scenario import Latest
from engine.scenario.wording.questions.inquiries import PERMANENT, Inquiry, whether

TRIGGERS = Pattern(Kind.TRIGGER, lead="source")


def _setting_off(cause: Ref, what: Ref) -> Inquiry | None:
    triggering = Whether(provided(TRIGGERS.about(what), Because(cause)))
    return None if is_player(what) or is_player(cause) else Inquiry(Through(cause, what, triggering, ""))


def _sets_off(what: Ref) -> Inquiry | None:
    return _setting_off(DOER, what)


def _sees(what: Ref | None, verb: str) -> Inquiry:
    cause = Because(what or DOER, {"die": DIES, "enter": ENTERS, "leave": LEAVES}[verb])
    return whether(provided(TRIGGERS, cause)).but(sort=PERMANENT)


phrase("inquiry", "(trigger|proc|fire|fire off|go on the stack)", whether(TRIGGERS))
phrase("inquiry", "(trigger|proc|set off) {object}", _sets_off)
phrase("inquiry", "(cause {object} to trigger|make {object} trigger)", lambda a, b: _sets_off(a or b))
phrase("plight", "triggered", whether(TRIGGERS), cost=-1)
phrase("plight", "triggered by {object}", lambda cause: _setting_off(cause, DOER))
phrase(
    "inquiry", "(trigger|proc) [once] for (each|every|both) [one|of them|{nominal}]", lambda _: Inquiry(EachTime(DOER))
)
phrase("inquiry", "(trigger|proc) (multiple times|more than once|separately)", Inquiry(EachTime(DOER)))
phrase("inquiry", "(go off|happen)", whether(TRIGGERS), cost=1)
phrase("inquiry", "(trigger|proc|fire|fire off)", whether(TRIGGERS).but(sort=PERMANENT))
phrase(
    "inquiry",
    "(trigger|proc|set off) {keyword_name}",
    lambda name: _sets_off(Latest(Filter("ability", (OfKeyword(name),)))),
    cost=-1,
)
phrase(
    "inquiry",
    "(trigger|proc) (landfall|constellation|etbs|etb triggers)",
    _sets_off(Latest(Filter("ability", (SetOffBy(ENTERS),)))),
)
phrase(
    "polar",
    "(do|will|would) {keyword_name} [still] (trigger|proc)",
    lambda name: Whether(provided(TRIGGERS, Because(None, keyword=name))),
)
phrase("inquiry", "see (itself|{object}) <die|enter|leave> [the battlefield]", _sees)
