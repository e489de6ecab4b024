"""Choosing a color, a type, a name or a number (105.4, 201.4, 205.3e)."""

from engine.game.context import Context
from engine.game.effects.mana import symbols
from engine.game.meanings import perform
from engine.game.objects import GameObject
from engine.game.reading.chosen import name, word_for
from engine.model.choices import Name, TheChosenColor
from engine.model.mana import COLORS


@perform.register
def _(effect: Name, context: Context) -> None:
    """The ability remembers the choice for its own words, and its source for the linked abilities."""
    context.memory.values[effect.fills] = context.source.memory[effect.fills] = name(effect, context)
    context.game.changed()


@symbols.register
def _(palette: TheChosenColor, context: Context, asking: tuple[GameObject, ...]) -> list[str]:
    return [symbol for symbol, color in COLORS.items() if color == word_for(palette.color, context)]
