"""Effects on spells and abilities."""

from dataclasses import replace

from engine.game.casting import Licence, cast
from engine.game.context import Context
from engine.game.events import Event
from engine.game.faces import has_back_face
from engine.game.meanings import feasible, find, objects, perform, propose
from engine.game.objects import GameObject, objects_among
from engine.game.payment import has_enough
from engine.game.pipeline import happen
from engine.game.targets import announce_targets, choose_new_targets
from engine.model.effects import stack
from engine.model.events import Kind
from engine.model.references import Some
from engine.model.rules import Rule
from engine.model.zones import Zone


@propose.register
def _(effect: stack.Counter, context: Context) -> list[Event]:
    things = [found for found in objects(effect.what, context) if found.zone is Zone.STACK]
    return [Event(Kind.COUNTER, found, context.actor, context.source) for found in things]


def _castable(effect: stack.Cast, card: GameObject) -> bool:
    return not card.token and (not effect.transformed or has_back_face(card))


@perform.register
def _(effect: stack.Cast, context: Context) -> None:
    licence = Licence(effect.free, effect.transformed)
    for card in objects(effect.what, context):
        if _castable(effect, card):
            context.memory.events += cast(context.actor, card, licence)


@feasible.register
def _(effect: stack.Cast, context: Context) -> bool:
    if isinstance(effect.what, Some):
        return has_enough(effect.what, context)
    cards = objects(effect.what, context)
    for card in cards:
        if not _castable(effect, card):
            text = f"{card} is not a {'card' if card.token else 'double-faced card'}, so it can't be cast that way."
            context.game.miss(Event(Kind.CAST, card, context.actor), text, Rule.NO_BACK_FACE)
    return any(_castable(effect, card) for card in cards)


@perform.register
def _(effect: stack.CopySpell, context: Context) -> None:
    """707.10: the copy has all the choices that were made for the original, and is not cast."""
    game = context.game
    for original in objects_among(find(effect.what, context)):
        if original.zone is not Zone.STACK or not original.context:
            continue
        twin = game.make(
            original.base, context.actor, Zone.STACK, copy=True, ability=original.ability, effect=original.effect
        )
        twin.casting = original.casting and replace(original.casting, cast=False, total=())
        own = {"controller": context.actor, "actor": context.actor, "memory": original.context.memory.copied()}
        twin.context = original.context.but(source=original.context.source if twin.ability else twin, **own)
        game.add(twin)
        event = Event(Kind.COPY, twin, context.actor, context.source, other=original)
        game.tell(
            event, f"{context.actor.does('put')} a copy of {original} on the stack. It is not cast.", Rule.COPY_SPELL
        )
        if effect.new_targets:
            choose_new_targets(twin)
        happen(game, [event], context)
        announce_targets(twin)
