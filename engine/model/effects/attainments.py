"""Marks that a permanent keeps for as long as it stays on the battlefield (716.2b, 719.3b)."""

from engine.model.citation import Citation
from engine.model.terms import Condition, Effect


class Attain(Effect):
    """This permanent becomes "level 2" or "solved", or has an anchor word chosen for it."""

    state: str
    rule: Citation


class Attained(Condition):
    state: str
