"""The steps of a turn, in order, with the main phases among them (500.1)."""

from enum import StrEnum


class Step(StrEnum):
    UNTAP = "untap step"
    UPKEEP = "upkeep"
    DRAW = "draw step"
    FIRST_MAIN = "first main phase"
    BEGIN_COMBAT = "beginning of combat"
    ATTACKERS = "declare attackers step"
    BLOCKERS = "declare blockers step"
    FIRST_STRIKE = "first-strike damage step"
    DAMAGE = "combat damage step"
    END_COMBAT = "end of combat step"
    SECOND_MAIN = "second main phase"
    END = "end step"
    CLEANUP = "cleanup step"


TURN = tuple(Step)
MAIN_PHASES = (Step.FIRST_MAIN, Step.SECOND_MAIN)
COMBAT = TURN[TURN.index(Step.BEGIN_COMBAT) : TURN.index(Step.SECOND_MAIN)]
