"""Asking what becomes of a spell or ability on the stack: "resolve first", "fizzle", "do anything"."""

from engine.model.references import DOER
from engine.model.terms import Ref
from engine.scenario.comparisons import (
    Accomplishes,
    GetsThrough,
)
from engine.scenario.language import phrase
from engine.scenario.questions import (
    First,
    Fizzles,
    Opposite,
    Whether,
)
from engine.scenario.wording.questions.events import RESOLVES, opposite
from engine.scenario.wording.questions.inquiries import SPELL, Inquiry, whether


def _resolves_before(other: Ref, way: str) -> Inquiry:
    first, second = (DOER, other) if way == "before" else (other, DOER)
    return Inquiry(First(RESOLVES.about(first), RESOLVES.about(second)))


phrase("inquiry", "(resolve|finish resolving)", whether(RESOLVES))
phrase("inquiry", "(go|get) through", Inquiry(GetsThrough(DOER)))
phrase(
    "inquiry", "resolve <before|after> {object} [do|resolve]", lambda way, other: _resolves_before(other, way), cost=-2
)
phrase("inquiry", "resolve first", Inquiry(First(RESOLVES.about(DOER), RESOLVES)))
phrase("inquiry", "(fizzle|fizzle out|fail to resolve)", Inquiry(Fizzles(DOER), SPELL))
phrase("inquiry", "(go off|happen)", Inquiry(Whether(RESOLVES.about(DOER)), SPELL), cost=1)
phrase("plight", "countered (on|upon) resolution", Inquiry(Fizzles(DOER), SPELL), cost=-4)
phrase("inquiry", "(miss|whiff|lose its target)", Inquiry(Fizzles(DOER), SPELL), cost=2)
phrase(
    "inquiry",
    "(still have (a|any|its) [legal|valid] target|have (a|any) (legal|valid) target)",
    Inquiry(Opposite(Fizzles(DOER)), SPELL),
    cost=-3,
)
phrase("inquiry", "(do anything|have (a|any) effect|accomplish anything)", Inquiry(Accomplishes(DOER)))
phrase("inquiry", "(do nothing|have no effect|go to waste)", opposite(Inquiry(Accomplishes(DOER))))
phrase("plight", "wasted", opposite(Inquiry(Accomplishes(DOER))))
phrase("inquiry", "(happen|go off|go) first", Inquiry(First(RESOLVES.about(DOER), RESOLVES)))
phrase(
    "polar",
    "(do|will|would) the rest of {object} [still] (happen|resolve|go through)",
    lambda it: Whether(RESOLVES.about(it)),
)
phrase("plight", "(countered|removed from the stack) {no_targets}", lambda _: Inquiry(Fizzles(DOER), SPELL), cost=-2)
