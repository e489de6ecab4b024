"""Asking after one part of what a spell does: "does the lifegain part still work?"."""

from engine.grammar.happenings import by_player, provided
from engine.grammar.references import IT
from engine.model.events import Kind, Pattern
from engine.model.zones import Zone
from engine.scenario.language import expecting, phrase
from engine.scenario.questions import Because, HowOften, Whether
from engine.scenario.wording.questions.gains import DRAWS, GAINS, LOSES
from engine.scenario.wording.questions.inquiries import DOES, SPELL

_WORKS = "(work|happen|resolve|go through|go off)"

phrase("work_part", "damage", Pattern(Kind.DAMAGE))
phrase("work_part", "(lifegain|life gain|gain life)", GAINS)
phrase("work_part", "(life loss|lose life|drain)", LOSES)
phrase("work_part", "(draw|card draw|draw a card|cantrip)", DRAWS)
phrase("work_part", "discard", by_player(Kind.DISCARD))
phrase("work_part", "mill", by_player(Kind.MILL))
phrase("work_part", "scry", by_player(Kind.ACT, detail="scry"))
phrase("work_part", "(destroy|destruction)", Pattern(Kind.DESTROY))
phrase("work_part", "exile", Pattern(Kind.MOVE, destination=Zone.EXILE))
phrase("work_part", "token", Pattern(Kind.CREATE))
phrase(
    "polar",
    f"{DOES} the {{work_part}} (part|half|portion|bit|mode) [of {{object}}] [still] {_WORKS}",
    lambda work, it: Whether(provided(work, Because(expecting(it or IT, SPELL)))),
)
phrase("polar", "(be there|will there be) [any] (lifegain|life gain)", Whether(GAINS))
phrase("polar", f"{DOES} [the] (lifegain|life gain) [still] (happen|work|go through)", Whether(GAINS))
phrase("polar", f"{DOES} the (draw|card draw) [still] (happen|work|go through)", Whether(DRAWS))
phrase("how_much", "(what be|whats|how (much|big) be) the (lifegain|life gain)", HowOften(GAINS))
