"""Verbs that add turns and phases, or end a turn."""

from engine.grammar.matcher import phrase
from engine.model.effects.turns import EndTurn, ExtraSteps, ExtraTurn
from engine.model.steps import COMBAT, Step

phrase("action", "take {count} extra turn after this one", ExtraTurn)
phrase("action", "take a extra turn after this one for each {each}", ExtraTurn)
phrase("action", "end the turn", EndTurn())

phrase("added_phase", "a additional combat phase", COMBAT)
phrase("added_phase", "two additional combat phases", COMBAT * 2)
phrase("added_phase", "a additional main phase", (Step.SECOND_MAIN,))
phrase("added_phase", "a additional beginning phase", (Step.UNTAP, Step.UPKEEP, Step.DRAW))
phrase("added_phases", "{added_phase} [followed by {added_phase}]", lambda first, then: first + (then or ()))
phrase(
    "clause", "after this [<main>] phase , there be {added_phases}", lambda main, steps: ExtraSteps(steps, bool(main))
)
phrase(
    "clause",
    "there be {added_phase} after this phase [followed by {added_phase}]",
    lambda first, then: ExtraSteps(first + (then or ())),
)
phrase("action", "get a additional upkeep step after this step", ExtraSteps((Step.UPKEEP,), after_step=True))
