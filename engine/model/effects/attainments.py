"""Marks of progress that a permanent keeps for as long as it stays on the battlefield (716.2b, 719.3b)."""

from engine.model.amounts import History
from engine.model.citation import Citation
from engine.model.conditions import Compare
from engine.model.events import Kind, Pattern
from engine.model.references import THIS
from engine.model.terms import Condition, Effect


class Attain(Effect):
    """This permanent becomes "level 2" or "solved"."""

    state: str
    rule: Citation


def attaining(state: str) -> Pattern:
    return Pattern(Kind.ACT, detail=state)


def attained(state: str) -> Condition:
    return Compare(History(attaining(state).about(THIS), "this game"), ">=", 1)
