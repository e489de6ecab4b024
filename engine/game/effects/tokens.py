"""Effects that create tokens (111)."""

from collections.abc import Iterator
from functools import partial

from engine.game.context import Context
from engine.game.copy_effects import copied
from engine.game.events import Event, tagged
from engine.game.faces import AS_COPIED, has_back_face
from engine.game.meanings import count, find, propose
from engine.game.moves import arrange
from engine.game.objects import GameObject, objects_among
from engine.model.characteristics import Traits
from engine.model.effects.tokens import Create
from engine.model.events import Kind
from engine.model.rules import Rule
from engine.model.zones import Zone
from engine.oracle.compiler import compile_card


@propose.register
def _(effect: Create, context: Context) -> list[Event]:
    """303.4i: an Aura token with nothing to be attached to is not created."""
    game, amount, events = context.game, count(effect.count, context), []
    for model in _models(effect, context) if amount else ():
        event = Event(Kind.CREATE, model, context.actor, context.source, amount=amount, tags=tagged("effect"))
        event.result = model
        arrange(event, effect.arrival, context)
        if effect.arrival.attached_to and model.attached_to is None and "aura" in model.base.types:
            game.miss(event, f"There is nothing to attach {model} to, so it is not created.", Rule.AURA_STAYS)
        else:
            events.append(event.but(result=None))
    return events


def _models(effect: Create, context: Context) -> Iterator[GameObject]:
    """707.8a: a copy of a double-faced object is double-faced too."""
    game = context.game

    def model(traits: Traits) -> GameObject:
        return game.make(copied(traits, effect.changes, context), context.actor, Zone.BATTLEFIELD, token=True)

    if isinstance(effect.token, Traits):
        token = model(effect.token)
        token.card = compile_card(effect.faces) if effect.faces else None
        yield token
        return
    for original in objects_among(find(effect.token, context)):
        values = game.view.copiable(original)
        copy = model(values)
        if has_back_face(original) and values.but(controller=0) == original.base:
            copy.card, copy.face = original.card, original.face
            copy.memory[AS_COPIED] = partial(copied, exceptions=effect.changes, context=context)
        yield copy
