"""Proposing that objects change zones (400)."""

from engine.game.arrivals import describe_beforehand
from engine.game.context import Context
from engine.game.events import Event
from engine.game.faces import face_up, has_back_face, is_room, with_doors
from engine.game.meanings import count, find, present
from engine.game.objects import WORE, GameObject, Player, players_among
from engine.model.citation import Citation
from engine.model.effects.zones import Destination
from engine.model.events import Kind
from engine.model.rules import Rule
from engine.model.types import PERMANENT_TYPES
from engine.model.zones import Zone

ONLY_PERMANENTS = Citation("400.4a", "instant sorcery")


def move(old: GameObject, zone: Zone, player: Player | None = None, parent: Event | None = None) -> Event:
    """400.7: it will be a new object. A permanent spell keeps its face and how it was cast (400.7a, 400.7d)."""
    game = old.game
    resolves = old.zone is Zone.STACK and zone is Zone.BATTLEFIELD
    base = old.base if resolves or not old.card else face_up(old.card)
    if zone is Zone.BATTLEFIELD and not resolves and old.card and is_room(old.card):
        base = with_doors(old.card, ())
    new = GameObject(game, old.identity, old.owner, zone, base, old.owner, old.card, timestamp=game.clock + 1)
    new.token, new.copy, new.commander = old.token, old.copy, old.commander
    if zone in (Zone.BATTLEFIELD, Zone.STACK):
        new.holder, new.summoning_sick = player or old.owner, True
    if old.zone is Zone.BATTLEFIELD:
        old.memory[WORE] = old.wearing
    if resolves:
        new.face, new.face_down, new.casting, new.memory = old.face, old.face_down, old.casting, dict(old.memory)
        new.token, new.copy = old.copy, False
    return Event(Kind.MOVE, old, player, origin=old.zone, destination=zone, result=new, parent=parent)


def send(objects: list[GameObject], to: Destination, context: Context) -> list[Event]:
    """The moves that an effect asks for, without those that can't be made."""
    moves = [move(found, to.zone, context.actor) for found in objects if _can_go(found, to, context)]
    for event in moves:
        arrange(event, to, context)
        if event.enters and event.result:
            describe_beforehand(event.object, event.result, context)
    return moves


def arrange(event: Event, to: Destination, context: Context) -> None:
    """Set how the object will arrive."""
    new = event.result
    assert new
    event.depth, new.tapped, new.face_down = to.depth, to.tapped, to.face_down
    event.counters = [(count(amount, context), kind) for amount, kind in to.counters]
    if to.controller:
        new.holder = next(iter(players_among(find(to.controller, context.but(candidate=event.subject)))), new.holder)
    if to.transformed and new.card:
        new.face, new.base = 1, face_up(new.card, 1)
    if to.attached_to:
        new.attached_to = next(iter(present(to.attached_to, context)), None)
    if to.attacking:
        event.tags |= {"attacking"}
    if to.guise:
        new.memory["face down as"] = to.guise
    if to.blocking:
        new.memory["blocks"] = present(to.blocking, context)
    if to.against:
        new.memory["against"] = present(to.against, context)


def _can_go(found: GameObject, to: Destination, context: Context) -> bool:
    game = context.game
    if found.token and found.zone is not Zone.BATTLEFIELD:
        text = f"{found} is a token that has left the battlefield, so it can't come back or move again."
        game.miss(move(found, to.zone), text, Rule.TOKEN_CANT_RETURN)
        return False
    if to.zone is not Zone.BATTLEFIELD:
        return found.zone is not to.zone or to.zone in (Zone.LIBRARY, Zone.EXILE)
    if to.transformed and not has_back_face(found):
        game.miss(move(found, to.zone), f"{found} is not double-faced, so it stays where it is.", Rule.NO_BACK_FACE)
        return False
    is_permanent = "types" in found.base.unknown or not PERMANENT_TYPES.isdisjoint(found.base.types)
    if not (is_permanent or to.face_down):
        game.miss(move(found, to.zone), f"{found} is not a permanent card, so it stays where it is.", ONLY_PERMANENTS)
        return False
    return found.zone is not Zone.BATTLEFIELD
