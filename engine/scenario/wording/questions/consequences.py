"""Asking what comes of a deed: "does that trigger it?", "does blinking it trigger Soul Warden?"."""

from engine.model.references import YOU, is_player
from engine.model.terms import Ref
from engine.scenario.language import phrase
from engine.scenario.questions import Because, Whether
from engine.scenario.scenario import Question, Statement
from engine.scenario.wording.actions.adjuncts import is_a_gerund
from engine.scenario.wording.actions.observations import about
from engine.scenario.wording.joining import by
from engine.scenario.wording.questions.events import RETURNS, SURVIVES
from engine.scenario.wording.questions.inquiries import DOES, because, of, whether
from engine.scenario.wording.questions.triggers import TRIGGERS

Told = tuple[Statement, ...]


def _triggers(what: Ref) -> Question | None:
    return of(what, whether(TRIGGERS))


def _set_off_by(asked: Told, deed: Told) -> Told | None:
    *told, last = asked
    is_plain = isinstance(last, Whether) and not isinstance(last.pattern.provided, Because)
    return (*told, *deed, last) if is_plain else None


phrase("upshot", "(trigger|proc|set off) {object}", _triggers)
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
