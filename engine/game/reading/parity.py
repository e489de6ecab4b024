"""Whether "odd" or "even" was chosen."""

from engine.game.context import Context
from engine.game.meanings import value
from engine.game.reading.chosen import chosen
from engine.model.choices import ODD_OR_EVEN, ChosenParity

_REMAINDERS = {"even": 0, "odd": 1}


@value.register
def _(amount: ChosenParity, context: Context) -> int:
    """607.5a: where no choice was made, no number has that remainder."""
    return _REMAINDERS.get(chosen(ODD_OR_EVEN.fills, context), -1)
