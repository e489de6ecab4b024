"""Verbs that add turns and phases, or end a turn."""

from engine.grammar.happenings import by_player
from engine.grammar.joining import amended
from engine.grammar.matcher import phrase
from engine.grammar.printed import printed
from engine.model.continuous import THIS_TURN
from engine.model.effects.flow import Delay
from engine.model.effects.turns import EndTurn, ExtraSteps, ExtraTurn
from engine.model.events import Kind
from engine.model.node import walk
from engine.model.references import YOU, Target
from engine.model.steps import COMBAT, Step
from engine.model.terms import Effect


def _at_its_end(before: Effect, effect: Effect) -> Effect | None:
    ending = Delay((by_player(Kind.BEGIN, player=YOU, detail=Step.END),), effect, THIS_TURN, once=True)
    return amended(before, ExtraTurn, lambda turn: turn.but(during=ending), anywhere=True)


def _as_it_begins(before: Effect, effect: Effect) -> Effect | None:
    if any(isinstance(node, Target) for node in walk(effect)):
        return None
    return amended(before, ExtraSteps, lambda steps: steps.but(at_first=effect), anywhere=True)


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
phrase("instructions", "{instructions} at the beginning of that turn's end step , {sentence} .", _at_its_end)
printed("instructions", "{instructions} at the beginning of that combat , {sentence} .", _as_it_begins)
printed("clause", "there be a additional end step after this step", ExtraSteps((Step.END,), after_step=True))
printed(
    "clause",
    "there be {added_phase} after this phase , followed by {added_phase}",
    lambda first, then: ExtraSteps(first + then),
)
