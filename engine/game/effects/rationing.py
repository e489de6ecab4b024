"""Keeping track of an action that may be taken only once each turn (603.2h)."""

from engine.game.context import Context
from engine.game.meanings import holds, perform
from engine.model.effects.rationing import StillUnused, UseUp


@perform.register
def _(effect: UseUp, context: Context) -> None:
    context.source.memory.setdefault("used up", set()).add((context.ability, context.controller, context.game.turn))


@holds.register
def _(condition: StillUnused, context: Context) -> bool:
    return (context.ability, context.controller, context.game.turn) not in context.source.memory.get("used up", ())
