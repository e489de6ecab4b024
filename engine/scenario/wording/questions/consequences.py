"""Asking what comes of a deed: "does that trigger it?", "does blinking it trigger Soul Warden?"."""

from functools import partial

from engine.grammar.happenings import provided
from engine.model.events import DIES, ENTERS, LEAVES, Kind, Pattern
from engine.model.node import substitute, walk
from engine.model.references import DOER, YOU, is_player
from engine.model.terms import Filter, Ref
from engine.scenario.comparisons import Changes
from engine.scenario.language import expecting, phrase
from engine.scenario.qualifiers import NONE
from engine.scenario.questions import Because, HowOften, Opposite, Several, Through, Whether
from engine.scenario.scenario import Latest, Question, Statement
from engine.scenario.wording.actions.adjuncts import is_a_gerund
from engine.scenario.wording.actions.observations import about
from engine.scenario.wording.joining import by
from engine.scenario.wording.questions.agency import through
from engine.scenario.wording.questions.events import BATTLEFIELD, KILLED, RETURNS, STAYS_IN, SURVIVES, opposite
from engine.scenario.wording.questions.inquiries import DOES, PERMANENT, Inquiry, because, of, whether, within
from engine.scenario.wording.questions.states import OUT_OF_COMBAT
from engine.scenario.wording.questions.triggers import TRIGGERS

Told = tuple[Statement, ...]


def _triggers(what: Ref) -> Question | None:
    return of(what, whether(TRIGGERS))


def _as_it_sees_it(upshot: Question, watcher: Ref) -> Question | None:
    """ "Does that count as dying for Blood Artist?" asks that it be so, and that this trigger."""
    triggering = _triggers(watcher)
    return Several((upshot, triggering), "all") if triggering and isinstance(upshot, Whether) else None


def _set_off_by(asked: Told, deed: Told) -> Told | None:
    *told, last = asked
    is_plain = isinstance(last, Whether) and not isinstance(last.pattern.provided, Because)
    return (*told, *deed, last) if is_plain else None


def _of_the_story(inquiry: Inquiry) -> Question | None:
    """What a card can be asked to do, all that was told can: "does that finish it off?"."""
    asked = inquiry.question
    if not isinstance(asked, Through) or asked.source != DOER:
        return None
    upshot = asked.question
    if isinstance(upshot, Whether) and upshot.pattern.provided == Because(DOER):
        upshot = upshot.but(pattern=upshot.pattern.but(provided=None))
    upshot = substitute(upshot, Because(DOER), Because(None))
    return None if DOER in walk(upshot) else upshot


def _its_coming_or_going(what: Ref, word: str) -> Because:
    return Because(what, DIES if word in ("death", "dying") else ENTERS)


def _caused(cause: Because, asked: Whether | HowOften) -> Question:
    return asked.but(pattern=provided(asked.pattern, cause))


def _set_off_by_its(what: Ref, word: str, upshot: Question) -> Question | None:
    return within(upshot, partial(_caused, _its_coming_or_going(what, word)))


def _triggered_by_its(what: Ref, event: Pattern, source: Ref) -> Question | None:
    asked = Whether(provided(TRIGGERS.about(source), Because(what, event)))
    return None if is_player(what) or is_player(source) else asked


phrase("upshot", "(trigger|proc|set off) {object}", _triggers)
phrase(
    "polar",
    f"{DOES} {{object}} {{undergoing}} [still] (count for|trigger|set off) {{object}}",
    _triggered_by_its,
    cost=1,
)
phrase("upshot", "{fate_verb} {subject}", lambda fate, what: of(what, fate))
phrase("upshot", "save {object}", lambda what: of(what, SURVIVES))
phrase("upshot", "(make|let|cause) {subject} [to] {inquiry}", of)
phrase("upshot", "{stress} {upshot}", lambda _, consequence: consequence)
phrase("polar", f"{DOES} (this|that|doing (this|that|so)) {{upshot}}", cost=-1)

phrase("going_on", "{deeds_told}", opens=is_a_gerund)
phrase("gerund_story", "{gerund_moves}", lambda moves: by(YOU, moves), cost=2)
phrase("gerund_story", "{player} {gerund_moves}", by)
phrase("gerund_story", "{objects} {going_on}", about)
phrase("asked", f"{DOES} {{gerund_story}} {{upshot}}", lambda deed, question: (*deed, question), cost=3)
phrase("asked", "{asked} (off|off of|from|on|for) {gerund_story}", _set_off_by, cost=4)

phrase("work_of", "the (damage|life gain|lifegain|life loss|draw|card draw|discard|counter) (from|of) {object}")
phrase("cause", "(from|off|off of|because of) {work_of}")
phrase(
    "polar",
    f"{DOES} {{work_of}} {{upshot}}",
    lambda source, question: None if is_player(source) else because(question, source),
)
phrase("upshot", "(bring|return) {object} back", lambda what: of(what, RETURNS))
phrase("upshot", "{inquiry}", _of_the_story, cost=3)
phrase("upshot", "(finish|take) {subject} (off|out|down)", lambda what: of(what, KILLED))
phrase(
    "inquiry", "(finish|take) {object} (off|out|down)", lambda what: (it := through(DOER, what, KILLED)) and Inquiry(it)
)
phrase(
    "upshot",
    "(win|win {player} the game|win the game)",
    lambda who: Whether(Pattern(Kind.WIN, player=who or YOU, lead="player")),
)
phrase("upshot", "(stop|prevent) {harm_done}", lambda blow: Whether(blow, NONE))
phrase(
    "upshot",
    "(stop|counter|cancel) the (ping|ability|trigger|effect)",
    Opposite(Whether(Pattern(Kind.RESOLVE, subject=Latest(Filter("ability"))))),
)
phrase("polar", f"{DOES} the damage [(add up|stack|accumulate|combine) (and|to)] {{upshot}}", cost=1)
phrase("polar", f"{DOES} {{owner}} [own] <death|dying|arrival|entering> {{upshot}}", _set_off_by_its)
phrase("cause_event", "(on|from|off|off of|for) {owner} [own] <death|dying|arrival|entering|etb>", _its_coming_or_going)
phrase(
    "inquiry",
    "{inquiry} {cause_event}",
    lambda it, cause: (asked := within(it.question, partial(_caused, cause))) and it.but(question=asked),
    cost=-1,
)
phrase(
    "inquiry",
    "(take|remove|pull) {object} (out of|from) combat",
    lambda what: (it := through(DOER, what, OUT_OF_COMBAT)) and Inquiry(it),
    cost=-2,
)
phrase("undergoing", "(entering [the battlefield]|coming in|being (created|made))", ENTERS)
phrase("undergoing", "(dying|being (killed|destroyed))", DIES)
phrase("undergoing", "leaving [the battlefield]", LEAVES)
phrase("undergoing", "being <cast|sacrificed|discarded|milled>", lambda word: Pattern(Kind(word)))
phrase("undergoing", "attacking", Pattern(Kind.ATTACK))
phrase(
    "cause_event",
    "(on|from|off|off of|for|due to|because of) {object} {undergoing}",
    lambda it, event: None if is_player(it) else Because(it, event),
)
phrase("upshot", "change {owner} {changeable}", lambda it, aspect: Changes(expecting(it, PERMANENT), "", (aspect,)))
phrase("upshot", "{upshot} for [[the] purpose of] {object}", _as_it_sees_it, cost=6)
phrase("inquiry", "care [about (that|this|it)]", whether(TRIGGERS).but(sort=PERMANENT), cost=2)
phrase(
    "upshot", "(stop|keep|prevent|save) {subject} from {progressive}", lambda it, asked: of(it, opposite(asked)), cost=2
)
phrase("upshot", f"keep {{object}} (alive|around|(on|in) {BATTLEFIELD})", lambda it: of(it, SURVIVES))
phrase("upshot", "(save {recipient}|keep {recipient} (alive|in the game))", lambda a, b: of(a or b, STAYS_IN), cost=1)
