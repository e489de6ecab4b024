"""Effects that add turns and phases, or cut them short (500.7, 500.8, 724)."""

from engine.model.steps import Step
from engine.model.terms import Amount, Effect


class ExtraTurn(Effect):
    count: Amount = 1


class ExtraSteps(Effect):
    """Steps added after the present phase. With `after_main`, nothing is added unless that is a main phase."""

    steps: tuple[Step, ...]
    after_main: bool = False


class EndTurn(Effect):
    pass
