"""A Class's gaining a level, a Case's being solved, and the choice of an anchor word."""

from engine.game.context import Context
from engine.game.events import Event
from engine.game.kinds import commits
from engine.game.meanings import holds, propose
from engine.game.state import Game
from engine.model.effects.attainments import Attain, Attained
from engine.model.events import Kind


@propose.register
def _(effect: Attain, context: Context) -> list[Event]:
    event = Event(Kind.ATTAIN, context.source, context.actor, detail=effect.state, rules=(effect.rule,))
    return [event] if context.source.exists else []


@commits(Kind.ATTAIN)
def _(game: Game, event: Event) -> None:
    event.object.memory[f"attained {event.detail}"] = game.turn
    game.tell(event, f"{event.subject} becomes {event.detail}.")


@holds.register
def _(condition: Attained, context: Context) -> bool:
    return f"attained {condition.state}" in context.source.memory
