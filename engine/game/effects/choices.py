"""Choosing a color, a type, a name or a number (105.4, 201.4, 205.3e)."""

from engine.game.context import Context
from engine.game.meanings import perform
from engine.game.reading.chosen import options_for
from engine.model.choices import Name
from engine.model.citation import Citation

LINKED_CHOICE = Citation("607.2d", "choose value chosen")


@perform.register
def _(effect: Name, context: Context) -> None:
    """The ability remembers the choice for its own words, and its source for the linked abilities."""
    game, actor, source = context.game, context.actor, context.source
    word = game.choose(actor, effect.sort, options_for(effect, context), source)
    context.memory.values[effect.fills] = source.memory[effect.fills] = word
    game.changed()
    shown = word.title() if effect.sort in ("creature type", "land type", "basic land type") else word
    game.note(f"{actor.does('choose')} {shown} for {source}.", LINKED_CHOICE, about=[source])
