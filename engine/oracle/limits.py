"""When an ability may be activated or may trigger, and when a spell may be cast (601.3, 602.5)."""

from engine.grammar.matcher import phrase
from engine.model.abilities import NeverUsed
from engine.model.amounts import History
from engine.model.conditions import And, Compare, During, Not, SorceryTiming, TimesUsed
from engine.model.continuous import While
from engine.model.events import Kind, Pattern
from engine.model.node import substitute
from engine.model.references import THIS, YOU, Role
from engine.model.rule_changes import Cant
from engine.model.steps import COMBAT, Step
from engine.model.terms import Condition, Continuous

_CAST_THIS = Pattern(Kind.CAST, subject=THIS)
_BLOCKERS_DECLARED = Compare(History(Pattern(Kind.BEGIN, detail=Step.BLOCKERS)), ">=", 1)


def _of_the_activator(period: Condition) -> Condition:
    """In "any player may activate this ability but only during their turn", that player is the ability's "you"."""
    return substitute(period, Role("player"), YOU)


def _cast_only(limits: tuple[Condition, ...]) -> Continuous | None:
    if any(isinstance(limit, TimesUsed | NeverUsed) for limit in limits):
        return None
    return While(Not(And(limits) if len(limits) > 1 else limits[0]), Cant(_CAST_THIS))


phrase("limits", "only {limit}", lambda limit: (limit,))
phrase("limits", "no more than {times} each turn", lambda times: (TimesUsed(times),))
phrase("limits", "{limits} (and|,|, and) only {limit}", lambda limits, limit: (*limits, limit))
phrase("times", "once", 1)
phrase("times", "twice", 2)
phrase("times", "{number} times")

phrase("limit", "as a sorcery", SorceryTiming())
phrase("limit", "{times} each turn", TimesUsed)
phrase("limit", "once", NeverUsed())
phrase("limit", "if {condition}")
phrase("limit", "as a instant", And(()))
phrase("limit", "during {period}", _of_the_activator)
phrase("limit", "{stretch}")
phrase("limit", "during {period} [,] {stretch}", lambda period, stretch: And((_of_the_activator(period), stretch)))
# 506.7f: there is no such time in a combat whose declare blockers step was skipped.
phrase(
    "limit",
    "during combat after blockers are declared",
    And((During(COMBAT[COMBAT.index(Step.BLOCKERS) :]), _BLOCKERS_DECLARED)),
)
phrase(
    "limit",
    "during the declare attackers step and only if you have been attacked this step",
    And((During((Step.ATTACKERS,)), Compare(History(Pattern(Kind.ATTACK, other=YOU)), ">=", 1))),
    cost=-1,
)

phrase("static", "cast (this spell|~) {limits}", _cast_only)
