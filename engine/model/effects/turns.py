"""Effects that add turns and phases, or cut them short (500.7, 500.8, 724)."""

from engine.model.steps import Step
from engine.model.terms import Amount, Effect, Quantity


class ExtraTurn(Effect):
    """`during` is carried out as that very turn begins."""

    count: Amount = 1
    during: Effect | None = None


class TurnsWaiting(Quantity):
    """How many extra turns have yet to begin."""


class ExtraSteps(Effect):
    """Steps added after this phase or, on your turn, this step. With `after_main`, only after a main phase.

    `at_first` is what an ability that triggers as the first of them begins does.
    """

    steps: tuple[Step, ...]
    after_main: bool = False
    after_step: bool = False
    at_first: Effect | None = None


class StepsLeft(Quantity):
    """How many steps of this turn are still to come."""


class EndTurn(Effect):
    pass
