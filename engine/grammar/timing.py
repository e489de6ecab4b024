"""Times in a turn. A `moment` is the beginning of a step; a `period` is the condition that it is such a time."""

from engine.grammar.happenings import begins
from engine.grammar.matcher import phrase
from engine.model.conditions import And, Compare, During, TurnOf
from engine.model.events import Occurrence, Pattern
from engine.model.references import Pronoun, Role
from engine.model.steps import COMBAT, MAIN_PHASES, TURN, Step
from engine.model.terms import Condition, Ref

_STEPS = {
    "upkeep [step]": Step.UPKEEP,
    "draw step": Step.DRAW,
    "(first|precombat) main phase": Step.FIRST_MAIN,
    "combat": Step.BEGIN_COMBAT,
    "declare attackers step": Step.ATTACKERS,
    "declare blockers step": Step.BLOCKERS,
    "end of combat step": Step.END_COMBAT,
    "(second|postcombat) main phase": Step.SECOND_MAIN,
    "end step": Step.END,
    "cleanup step": Step.CLEANUP,
}


def turn_of(whose: Ref) -> Condition:
    """In "a player casts a spell during their turn", the turn is that of the player who does it."""
    return TurnOf(Role("player") if isinstance(whose, Pronoun) else whose)


def _next(whose: Ref | None, step: Step) -> Pattern:
    """ "The next end step" brings no player into the text."""
    return begins(step).but(player=whose)


def _during(whose: Ref | None, steps: tuple[Step, ...]) -> Condition:
    return And((turn_of(whose), During(steps))) if whose else During(steps)


for _words, _step in _STEPS.items():
    phrase("step", _words, _step)
phrase("moment", "the beginning of [each of] {possessor} {step}", lambda whose, step: begins(step, whose))
phrase("moment", "the beginning of [each|the] {step}", begins)
phrase("moment", "the beginning of the {step} of {player}", begins)
phrase("moment", "the beginning of combat on [each of] {possessor} turn", lambda who: begins(Step.BEGIN_COMBAT, who))
phrase("moment", "[the] end of combat [on {possessor} turn]", lambda whose: begins(Step.END_COMBAT, whose))
phrase("next_moment", "the beginning of (the|{possessor}) next {step}", _next)
phrase(
    "next_moment",
    "the beginning of the next turn's upkeep",
    _next(None, Step.UPKEEP).but(provided=Compare(Occurrence(_next(None, Step.UPKEEP)), "==", 1)),
)
phrase("next_moment", "[this turn's next] end of combat", _next(None, Step.END_COMBAT))

phrase("steps", "{step}", lambda step: COMBAT if step is Step.BEGIN_COMBAT else (step,))
phrase("steps", "main phase", MAIN_PHASES)
phrase("steps", "untap step", (Step.UNTAP,))
phrase("period", "[each of] {possessor} turn", turn_of)
phrase("period", "[the|any|a|{possessor}] {steps}", _during)
phrase("period", "[the] {steps} on {possessor} turn", lambda steps, whose: _during(whose, steps))

# 506.7: a point in the turn, as the step that it comes just before.
phrase("point", "combat", Step.BEGIN_COMBAT)
phrase("point", "attackers are declared", Step.ATTACKERS)
phrase("point", "blockers are declared", Step.BLOCKERS)
phrase("point", "the combat damage step", Step.FIRST_STRIKE)
phrase("point", "the end of combat step", Step.END_COMBAT)
phrase("point", "the end step", Step.END)
phrase("stretch", "before {point}", lambda step: During(TURN[: TURN.index(step)]))
phrase("stretch", "after attackers are declared", During(TURN[TURN.index(Step.ATTACKERS) :]))
phrase("stretch", "after combat", During(TURN[TURN.index(Step.SECOND_MAIN) :]))
phrase("stretch", "after (their|your|the) upkeep step", During(TURN[TURN.index(Step.DRAW) :]))
