"""Rooms: split permanents that have only their unlocked halves, or doors (709.5)."""

from engine.game.context import Context
from engine.game.events import Event, tagged
from engine.game.faces import is_room, with_doors
from engine.game.kinds import commits
from engine.game.meanings import holds
from engine.game.objects import GameObject, Player
from engine.game.payment import pay
from engine.game.pipeline import happen
from engine.game.state import Game
from engine.game.stops import Illegal
from engine.model.citation import Citation
from engine.model.conditions import SorceryTiming
from engine.model.effects.mana import PayMana
from engine.model.events import Kind, OwnDoor

ENTERS_UNLOCKED = Citation("709.5d", "permanent shared given designation enters")
UNLOCK_COST = Citation("709.5e", "unlock cost special action")


def unlock(player: Player, room: GameObject, door: int | None = None) -> None:
    """709.5e: a special action, which does not use the stack. Raises Illegal."""
    game, context = room.game, Context(room.game, room, player, player)
    locked = [at for at in (0, 1) if at not in _unlocked(room) and door in (None, at)]
    if not (room.card and is_room(room.card) and locked and room in game.battlefield and room.controller is player):
        raise Illegal(f"{room} has no such locked door that {player} could unlock.", UNLOCK_COST)
    if not holds(SorceryTiming(), context):
        raise Illegal("A door can be unlocked only in its controller's main phase, with the stack empty.", UNLOCK_COST)
    half = room.card.faces[game.choose(player, "face", locked, room)]
    pay(PayMana(half.mana_cost), context)
    fully = tagged("fully") if _unlocked(room) else tagged()
    happen(game, [Event(Kind.UNLOCK, room, player, detail=half.name, tags=fully, rules=(UNLOCK_COST,))])


def unlocked_on_entering(permanent: GameObject) -> list[Event]:
    """709.5d: the half that was cast."""
    event = Event(Kind.UNLOCK, permanent, permanent.holder, detail=permanent.base.name, rules=(ENTERS_UNLOCKED,))
    return [event] if permanent.card and is_room(permanent.card) else []


def _unlocked(room: GameObject, more: str | None = None) -> list[int]:
    names = [*room.base.name.split(" // "), more]
    return [at for at, half in enumerate(room.card.faces if room.card else ()) if half.name in names]


@commits(Kind.UNLOCK)
def _(game: Game, event: Event) -> None:
    room = event.object
    assert room.card
    room.base = with_doors(room.card, _unlocked(room, event.detail))
    game.tell(event, f"{event.agent.does('unlock')} {event.detail}.")


@holds.register
def _(condition: OwnDoor, context: Context) -> bool:
    halves = context.source.card.faces if context.source.card else ()
    return any(half.name == context.causes[0].detail and context.ability in half.abilities for half in halves)
