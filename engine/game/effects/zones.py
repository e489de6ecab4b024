"""Effects that move objects between zones."""

from engine.game.choices import selections
from engine.game.context import Context, These
from engine.game.effects.picking import picked
from engine.game.events import Event, tagged
from engine.game.lasting import Delayed
from engine.game.meanings import count, feasible, find, objects, perform, permanents, present, propose
from engine.game.moves import send
from engine.game.objects import GameObject, Thing, objects_among
from engine.game.patterns import matches
from engine.game.payment import has_enough
from engine.game.pipeline import carry_out
from engine.game.reading.references import candidates
from engine.game.rule_changes import prohibition
from engine.model.effects import zones
from engine.model.events import Kind, Pattern
from engine.model.node import walk
from engine.model.references import CANDIDATE, All, OwnerOf, Selection, Some, This
from engine.model.rules import Rule
from engine.model.terms import Ref
from engine.model.zones import Zone


@propose.register
def _(effect: zones.Move, context: Context) -> list[Event]:
    _note_the_lost(effect.what, context)
    things, to = objects(effect.what, context), effect.to
    if context.memory.fellows and isinstance(effect.what, All) and effect.what.filter.noun == "card":
        # When each player puts "all cards revealed this way" somewhere, each handles their own.
        things = [card for card in things if card.owner is context.actor]
    if to.attached_to and not present(to.attached_to, context):
        things = [thing for thing in things if not thing.is_a("aura")]
    return send(_stacked(things, to, context) if to.zone is Zone.LIBRARY and to.depth >= 0 else things, to, context)


def _stacked(cards: list[GameObject], to: zones.Destination, context: Context) -> list[GameObject]:
    """401.4: the order in which cards go into a library, the uppermost last."""
    game, order = context.game, list[GameObject]()
    for owner in game.in_turn_order:
        left = [card for card in cards if card.owner is owner]
        arranger = None if to.random_order else context.actor if all(it.zone is to.zone for it in left) else owner
        while left:
            ways = selections(game.chooser, left, 1, 1)
            order += objects_among(list(game.choose(arranger, "top card", ways, context.source, "chance")))
            left.remove(order[-1])
    return order[::-1]


def _note_the_lost(what: Ref, context: Context) -> None:
    if not any(isinstance(part, Selection) for part in walk(what)):
        for lost in objects_among(find(what, context)):
            if not context.live([lost]):
                text = f"{lost} is no longer where {context.source}'s ability expects it, so that can't find it."
                context.game.note(text, Rule.NEW_OBJECT, about=[lost, context.source])


@feasible.register(zones.Move)
@feasible.register(zones.Discard)
@feasible.register(zones.Reveal)
def _(effect: zones.Move | zones.Discard | zones.Reveal, context: Context) -> bool:
    return has_enough(effect.what, context)


def has_come_already(until: Pattern, context: Context) -> bool:
    game, since = context.game, max((cause.batch for cause in context.causes), default=0)
    come = any(event.batch > since and matches(until, event, context) for event in game.log)
    if come:
        text = f"What {context.source} waits for has happened already, so it leaves things where they are."
        if until.origin is Zone.BATTLEFIELD and isinstance(until.subject, This):
            text = f"{context.source} has left already, so its effect would be over before it began, and does nothing."
        game.note(text, Rule.EXILE_UNTIL, about=[context.source])
    return come


@perform.register
def _(effect: zones.ExileUntil, context: Context) -> None:
    """610.3: if the event has come already, nothing moves. The return is a one-shot effect, not a trigger."""
    game = context.game
    if has_come_already(effect.until, context):
        return
    moves = carry_out(send(objects(effect.what, context), zones.EXILE, context), context)
    for origin in dict.fromkeys(event.origin for event in moves if event.kind is Kind.MOVE):
        exiled = tuple(it.result for it in moves if it.result and it.origin is origin and it.destination is Zone.EXILE)
        back = zones.Move(These(exiled), zones.Destination(origin or Zone.BATTLEFIELD, controller=OwnerOf(CANDIDATE)))
        game.delayed.append(Delayed((effect.until,), back, context, None, game.turn, immediate=True))


@propose.register
def _(effect: zones.Destroy, context: Context) -> list[Event]:
    tags = tagged("effect") if effect.regenerable else tagged("effect", "no regeneration")
    return [Event(Kind.DESTROY, it, source=context.source, tags=tags) for it in permanents(effect.what, context)]


@propose.register
def _(effect: zones.Sacrifice, context: Context) -> list[Event]:
    """701.21a: a player can sacrifice only what that player controls."""
    _note_the_lost(effect.what, context)
    things = objects_among(picked(effect.what, context, lambda it: _can_sacrifice(it, context)))
    if not things and isinstance(effect.what, Some) and count(effect.what.least, context):
        # Only what can't be sacrificed is left, and the attempt puts the reason on record.
        fitting = objects_among(candidates(effect.what.filter, context))
        things = [found for found in fitting if not _can_sacrifice(found, context)][:1]
    events = [Event(Kind.SACRIFICE, it, context.actor, context.source) for it in things if it.zone is Zone.BATTLEFIELD]
    for event in events:
        if event.object.controller is not context.actor:
            context.game.miss(
                event,
                f"{context.actor} can't sacrifice {event.subject}, which another player controls.",
                Rule.SACRIFICE,
            )
    return [event for event in events if event.object.controller is context.actor]


@feasible.register
def _(effect: zones.Sacrifice, context: Context) -> bool:
    return has_enough(effect.what, context, lambda it: _can_sacrifice(it, context))


def _can_sacrifice(thing: Thing, context: Context) -> bool:
    own = isinstance(thing, GameObject) and thing.zone is Zone.BATTLEFIELD and thing.controller is context.actor
    sacrifice = Event(Kind.SACRIFICE, thing, context.actor, context.source, context=context)
    return own and not prohibition(context.game, sacrifice)


@propose.register
def _(effect: zones.Discard, context: Context) -> list[Event]:
    cards = [card for card in objects(effect.what, context) if card.zone is Zone.HAND]
    return [Event(Kind.DISCARD, card, card.owner, context.source) for card in cards]
