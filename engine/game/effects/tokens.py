"""Effects that create tokens (111)."""

from engine.game.changes import copied
from engine.game.context import Context
from engine.game.events import Event, tagged
from engine.game.meanings import count, find, propose
from engine.game.moves import arrange
from engine.game.objects import objects_among
from engine.model.characteristics import Traits
from engine.model.effects.tokens import Create
from engine.model.events import Kind
from engine.model.zones import Zone


@propose.register
def _(effect: Create, context: Context) -> list[Event]:
    game, amount = context.game, count(effect.count, context)
    if isinstance(effect.token, Traits):
        originals = [effect.token]
    else:
        originals = [game.view.copiable(found) for found in objects_among(find(effect.token, context))]
    events = []
    for original in originals if amount else ():
        model = game.make(copied(original, effect.changes, context), context.actor, Zone.BATTLEFIELD, token=True)
        event = Event(
            Kind.CREATE, model, context.actor, context.source, amount=amount, tags=tagged("effect"), result=model
        )
        arrange(event, effect.arrival, context)
        events.append(event.but(result=None))
    return events
