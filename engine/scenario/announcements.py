"""Questions on the choices that are made as a spell is announced (601.2b-d)."""

from engine.model.terms import Ref
from engine.scenario.scenario import Question


class Revises(Question):
    """Can that `aspect` of the last spell be chosen anew, or with `of_the_copy` be chosen otherwise for its copy?

    It is "mode", "x", "division", "number of targets" or "target". "Cost" asks whether one is paid for the copy.
    """

    aspect: str
    of_the_copy: bool


class OwesMore(Question):
    """Must its additional cost be paid, in whatever way the spell is cast?"""

    spell: Ref


class NeedsSoMany(Question):
    """Must the last spell or ability have as many targets, or modes, as that?"""

    number: int
    unit: str
