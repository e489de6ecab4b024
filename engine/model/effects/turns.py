"""Effects that add turns and phases, or cut them short (500.7, 500.8, 724)."""

from engine.model.steps import Step
from engine.model.terms import Amount, Effect


class ExtraTurn(Effect):
    count: Amount = 1


class ExtraSteps(Effect):
    """Steps added after this phase or, on your turn, this step. With `after_main`, only after a main phase."""

    steps: tuple[Step, ...]
    after_main: bool = False
    after_step: bool = False


class EndTurn(Effect):
    pass
