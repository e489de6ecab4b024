"""Asking whether an ability triggers, and for what."""

from functools import partial

from engine.grammar.happenings import provided
from engine.grammar.references import IT
from engine.model.events import DIES, ENTERS, LEAVES, Kind, Pattern
from engine.model.filters import HasKeyword, permanent
from engine.model.references import DOER, Pronoun, Some, is_player
from engine.model.terms import Filter, Ref
from engine.scenario.comparisons import Accomplishes, Despite, EachTime, Stacked
from engine.scenario.descriptions import Concerning, From, OfKeyword, SetOffBy, card_in
from engine.scenario.language import expecting, phrase
from engine.scenario.questions import Because, Equals, HowOften, Loosely, Through, Whether, Who
from engine.scenario.scenario import Latest, Question
from engine.scenario.wording.questions.gains import so_many
from engine.scenario.wording.questions.inquiries import DOES, PERMANENT, Inquiry, of, spanning, whether

TRIGGERS = Pattern(Kind.TRIGGER, lead="source")
_ABILITY_WORDS = "<landfall|constellation|alliance|enrage|magecraft|heroic|battalion|inspired|valiant|eerie|rally>"
_IS_STACKED = whether(provided(TRIGGERS, Stacked()))
_LANDFALL = ENTERS.about(Some(permanent("land")))
_TRIGGER_VERBS = {"attack": Pattern(Kind.ATTACK), "block": Pattern(Kind.BLOCK), "die": DIES, "enter": ENTERS}


def _setting_off(cause: Ref, what: Ref) -> Inquiry | None:
    triggering = Whether(provided(TRIGGERS.about(what), Because(cause)))
    return None if is_player(what) or is_player(cause) else Inquiry(Through(cause, what, triggering, ""))


def _sets_off(what: Ref) -> Inquiry | None:
    return _setting_off(DOER, what)


def _sees(what: Ref | None, verb: str) -> Inquiry:
    cause = Because(what or DOER, {"die": DIES, "enter": ENTERS, "leave": LEAVES}[verb])
    return whether(provided(TRIGGERS, cause)).but(sort=PERMANENT)


def _each_time(inquiry: Inquiry, sort: Filter | None) -> Inquiry | None:
    asked = inquiry.question
    if not isinstance(asked, Whether) or asked.number not in (None, 1) or sort and card_in(sort):
        return None
    return inquiry.but(question=EachTime(asked.pattern, sort))


def _through_a_keyword(name: str, upshot: Question) -> Question:
    return Despite(upshot, HasKeyword(name))


def _again(inquiry: Inquiry) -> Inquiry:
    return inquiry.but(question=spanning(inquiry.question, "last"))


def _would_set_off(event: Pattern) -> Question:
    """With none named, it is whether the event that they wait for happens."""
    return Whether(event.about(expecting(IT, PERMANENT)) if event.kind is Kind.MOVE else event, span="last")


def _triggered_by(deed: Pattern, source: Ref) -> Pattern:
    return provided(TRIGGERS.about(source), Because(None, deed))


def _would_see(event: Pattern, what: Ref | None) -> Question:
    return Whether(event.about(expecting(what or IT, PERMANENT)), span="last")


def _seen_so_often(event: Pattern, number: int) -> Inquiry:
    return Inquiry(Equals(HowOften(_triggered_by(event, DOER), True), str(number)), PERMANENT)


phrase("inquiry", "(trigger|proc|fire|fire off)", whether(TRIGGERS))
phrase("inquiry", "go (on|onto) the stack", _IS_STACKED)
phrase("inquiry", "(trigger|proc|set off) {object}", _sets_off)
phrase("inquiry", "(cause {object} to trigger|make {object} trigger)", lambda a, b: _sets_off(a or b))
phrase("plight", "triggered", whether(TRIGGERS), cost=-1)
phrase("plight", "triggered by {object}", lambda cause: _setting_off(cause, DOER))
phrase(
    "inquiry",
    "{inquiry} [once|separately] (for|from|off|on|per) (each|every) [one|of them|{nominal}]",
    _each_time,
    cost=-2,
)
phrase(
    "inquiry",
    "{inquiry} [once] (for both [of them|{nominal}]|per {nominal})",
    lambda it, a, b: _each_time(it, a or b),
    cost=-2,
)
phrase("inquiry", "(trigger|proc) (multiple times|more than once|separately)", _each_time(whether(TRIGGERS), None))
phrase("inquiry", "(go off|happen)", whether(provided(TRIGGERS, Loosely())), cost=1)
phrase("inquiry", "(trigger|proc|fire|fire off)", whether(TRIGGERS).but(sort=PERMANENT))
phrase(
    "inquiry",
    "(trigger|proc|set off) {keyword_name}",
    lambda name: _sets_off(Latest(Filter("ability", (OfKeyword(name),)))),
    cost=-1,
)
phrase(
    "inquiry",
    "(trigger|proc|count for|set off) (etbs|etb triggers)",
    _sets_off(Latest(Filter("ability", (SetOffBy(ENTERS),)))),
)
phrase(
    "polar",
    "(do|will|would) {keyword_name} [still] (trigger|proc|go off)",
    lambda name: Whether(provided(TRIGGERS, Because(None, keyword=name))),
)
phrase("inquiry", "see (itself|{object}) <die|enter|leave> [the battlefield]", _sees)
phrase("inquiry", "see (both|all|each) [of] [the] {nominal}", partial(_each_time, whether(TRIGGERS)), cost=-2)
phrase("inquiry", "see itself", whether(provided(TRIGGERS, Because(DOER))).but(sort=PERMANENT), cost=-1)
phrase("polar", f"{DOES} [its|the] {{keyword_name}} {{upshot}}", _through_a_keyword, cost=2)
phrase(
    "polar",
    f"{DOES} {{keyword_name}} {{inquiry}}",
    lambda name, it: of(Latest(Filter("ability", (OfKeyword(name),))), it),
    cost=6,
)
phrase(
    "question",
    "(what|which) [ability|trigger] (trigger|go on the stack|be put on the stack)",
    Who(TRIGGERS, "subject"),
    cost=-1,
)
phrase("inquiry", "(be|get) (put|placed) (on|onto) the stack", _IS_STACKED, cost=-1)
phrase("inquiry", "(retrigger|re - trigger)", _again(whether(TRIGGERS)))
phrase("inquiry", "(retrigger|re - trigger) {object}", lambda it: (asked := _sets_off(it)) and _again(asked))
phrase("trigger_sort", "(etb|enters|enter [-] the [-] battlefield)", ENTERS)
phrase("trigger_sort", "(dies|death|on - death)", DIES)
phrase("trigger_sort", "(ltb|leaves [-] the [-] battlefield)", LEAVES)
phrase("trigger_sort", "attack", Pattern(Kind.ATTACK))
phrase("trigger_sort", "cast", Pattern(Kind.CAST))
phrase("upshot", "(trigger|set off|count for) {trigger_sort} (abilities|effects|triggers)", _would_set_off, cost=-1)
phrase(
    "upshot",
    "(trigger|proc) {keyword_name} (on|for) {object}",
    lambda name, it: Whether(provided(TRIGGERS.about(it), Because(None, keyword=name))),
    cost=-1,
)
phrase(
    "inquiry",
    "(trigger|proc) {keyword_name} (on|for) {object}",
    lambda name, it: _sets_off(Latest(Filter("ability", (From(it), OfKeyword(name))))),
    cost=-1,
)
phrase(
    "inquiry",
    "see (each|every|both) [of the] {nominal} (enter|die) [separately]",
    partial(_each_time, whether(TRIGGERS)),
    cost=-2,
)
phrase("deed_noun", "draw", Pattern(Kind.DRAW))
phrase("deed_noun", "(death|dying)", DIES)
phrase("deed_noun", "(life gain|lifegain)", Pattern(Kind.GAIN_LIFE))
phrase("deed_noun", "life loss", Pattern(Kind.LOSE_LIFE))
phrase("deed_noun", "(sacrifice|sac)", Pattern(Kind.SACRIFICE))
phrase("deed_noun", "discard", Pattern(Kind.DISCARD))
phrase("deed_noun", "(damage|ping)", Pattern(Kind.DAMAGE))
phrase("deed_noun", "attack", Pattern(Kind.ATTACK))
phrase(
    "polar",
    f"{DOES} (the|that|this) {{deed_noun}} (trigger|set off|count for) {{object}}",
    lambda deed, it: Whether(_triggered_by(deed, it)),
    cost=1,
)
phrase(
    "polar",
    f"{DOES} all [the] {{number}} {{deed_noun}} (trigger|set off) {{object}}",
    lambda number, deed, it: Equals(HowOften(_triggered_by(deed, it), True), str(number)),
)
phrase("polar", "(be there|will there be) (a|any) trigger", Whether(TRIGGERS))
phrase(
    "polar",
    f"{DOES} {{quoted_trigger}} (abilities|effects|triggers) [still] (trigger|happen) [(for|off|from|on) {{object}}]",
    _would_see,
)
phrase(
    "quoted_trigger",
    '" (when|whenever) (a creature|this creature|this|it) <attack|block|die|enter> [the battlefield] "',
    _TRIGGER_VERBS.get,
)
phrase("worded_ability", _ABILITY_WORDS, lambda word: Latest(Filter("ability", (Concerning(word),))))
phrase(
    "polar", f"{DOES} {{worded_ability}} [still] (trigger|proc|go off)", lambda it: Whether(TRIGGERS.about(it)), cost=-1
)
phrase("inquiry", "(trigger|proc|count for|set off) {worded_ability}", _sets_off, cost=-1)
phrase(
    "inquiry",
    "get {allotment} {worded_ability} trigger",
    lambda number, it: so_many(TRIGGERS.but(source=it, lead="player"), number),
    cost=-1,
)
phrase("question", "how many {worded_ability} trigger [be that|do i get]", lambda it: HowOften(TRIGGERS.about(it)))
phrase("upshot", "(trigger|set off|count for) landfall (abilities|effects|triggers)", Whether(_LANDFALL), cost=-1)
phrase("inquiry", "see all {number} (deaths|of them die)", lambda number: _seen_so_often(DIES, number))
phrase("polar", "be (that|this|it) a {card} trigger", lambda card: Whether(TRIGGERS.about(Pronoun(card))))
phrase(
    "polar",
    "be (that|this|it) a trigger for {object}",
    lambda it: None if is_player(it) else Whether(TRIGGERS.about(it)),
)
phrase("inquiry", "(react|notice|pay off) [[to] (that|this|it)]", whether(TRIGGERS).but(sort=PERMANENT), cost=2)
phrase("inquiry", "(work|function)", Inquiry(Accomplishes(DOER, as_meant=True)), cost=6)
phrase("ability_kind", "(turned|turn) [-] face [-] up", SetOffBy(Pattern(Kind.ACT, detail="face up")))
