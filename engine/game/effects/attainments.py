"""A Class's gaining a level, and a Case's being solved. The game's history is all the record that they need."""

from engine.game.context import Context
from engine.game.events import Event
from engine.game.meanings import permanents, propose
from engine.model.effects.attainments import Attain
from engine.model.events import Kind
from engine.model.references import THIS


@propose.register
def _(effect: Attain, context: Context) -> list[Event]:
    attaining = Event(Kind.ACT, player=context.actor, detail=effect.state, rules=(effect.rule,))
    return [attaining.but(subject=it, why=f"{it} becomes {effect.state}") for it in permanents(THIS, context)]
