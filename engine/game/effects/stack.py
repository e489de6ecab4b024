"""Effects that counter spells and abilities, or have cards cast."""

from engine.game.casting import cast
from engine.game.context import Context
from engine.game.effects.picking import picked
from engine.game.events import Event
from engine.game.faces import castable_faces, face_up, has_back_face
from engine.game.lands import has_a_land_play, play_land
from engine.game.meanings import count, feasible, fits, objects, perform, propose
from engine.game.moves import move
from engine.game.objects import GameObject, objects_among
from engine.game.payment import can_pay, has_enough
from engine.game.rule_changes import prohibition
from engine.game.stops import Illegal
from engine.game.targets import lack_of_targets
from engine.game.ways_to_cast import Licence
from engine.model.effects import stack
from engine.model.events import Kind
from engine.model.filters import ANYTHING
from engine.model.references import Some
from engine.model.rules import Rule
from engine.model.zones import Zone


@propose.register
def _(effect: stack.Counter, context: Context) -> list[Event]:
    things = [found for found in objects(effect.what, context) if found.zone is Zone.STACK]
    events = [Event(Kind.COUNTER, found, context.actor, context.source) for found in things]
    if to := effect.to:
        counters = [(count(amount, context), kind) for amount, kind in to.counters]
        diverted = [it for it in events if not effect.such or fits(effect.such, it.object, context)]
        return [
            it.but(destination=to.zone, depth=to.depth, counters=counters) if it in diverted else it for it in events
        ]
    return events


def _objection(effect: stack.Cast, card: GameObject, context: Context) -> Illegal | None:
    """What is sure to keep the card from being cast or played."""
    game, player = context.game, context.actor
    if card.token or effect.transformed and not has_back_face(card):
        what = "card" if card.token else "double-faced card"
        return Illegal(f"{card} is not a {what}, so it can't be cast that way.", Rule.NO_BACK_FACE)
    if effect.instead and not can_pay(effect.instead.cost, context):
        return Illegal(f"{player} can't pay the {effect.instead.name} cost of {card}.", Rule.CANT_PAY)
    if _is_only_a_land(effect, card) and not effect.lands:
        return Illegal(f"{card} is a land, so it can't be cast.", Rule.LAND_NOT_CAST)
    if _is_only_a_land(effect, card):
        event = Event(Kind.PLAY, card, player, origin=card.zone)
        if game.active is not player or not has_a_land_play(game, player):
            return Illegal(f"{player.does('have')} no land play to use now.", Rule.ONE_LAND)
    else:
        spell = move(card, Zone.STACK, player).result
        assert spell
        if effect.transformed and card.card:
            spell.base = face_up(card.card, 1)
        if not (card.card and castable_faces(card.card)[1:]) and (lacking := lack_of_targets(spell)):
            return lacking
        event = Event(Kind.CAST, spell, player, origin=card.zone, destination=Zone.STACK)
    forbidding = prohibition(game, event)
    return forbidding and Illegal(f"{player} can't play {card}, because of {forbidding}.", Rule.CANT_BEATS_CAN)


def _is_only_a_land(effect: stack.Cast, card: GameObject) -> bool:
    if not card.card:
        return card.is_a("land")
    return not effect.transformed and all("land" in card.card.faces[at].types for at in castable_faces(card.card))


def _playable(effect: stack.Cast, cards: list[GameObject], context: Context) -> list[GameObject]:
    objections = {card: _objection(effect, card, context) for card in cards}
    for card, why in objections.items():
        if why:
            context.game.miss(Event(Kind.CAST, card, context.actor), why.reason, *why.rules)
    return [card for card, why in objections.items() if not why]


@perform.register
def _(effect: stack.Cast, context: Context) -> None:
    licence = Licence(
        effect.free,
        effect.transformed,
        effect.instead,
        lambda it: fits(effect.only or ANYTHING, it, context),
        effect.any_mana,
    )
    context.memory.did = False
    chosen = picked(effect.what, context, lambda it: isinstance(it, GameObject) and not _objection(effect, it, context))
    for card in objects_among(chosen):
        if not _playable(effect, [card], context):
            continue
        if _is_only_a_land(effect, card):
            play_land(context.actor, card, licensed=True)
        else:
            context.memory.events += cast(context.actor, card, licence)
        context.memory.did = True


@feasible.register
def _(effect: stack.Cast, context: Context) -> bool:
    if isinstance(effect.what, Some):
        return has_enough(effect.what, context, lambda card: not _objection(effect, card, context))
    return bool(_playable(effect, objects(effect.what, context), context))


@perform.register
def _(effect: stack.DoubleX, context: Context) -> None:
    for spell in objects(effect.what, context):
        if spell.zone is Zone.STACK and spell.casting and spell.context:
            spell.context.x = spell.casting.x = 2 * spell.casting.x
            context.game.changed()
            context.game.note(
                f"X is now {spell.casting.x} for {spell}.", Rule.VALUE_OF_X, about=[spell, context.source]
            )
