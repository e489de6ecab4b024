"""Playing lands (305)."""

from engine.game.context import Context
from engine.game.events import Event
from engine.game.faces import face_up, showing
from engine.game.meanings import holds
from engine.game.moves import move
from engine.game.objects import GameObject, Player
from engine.game.permits import choose_permit
from engine.game.pipeline import happen
from engine.game.rule_changes import allowance, insist_allowed, permission
from engine.game.state import Game
from engine.game.stops import Illegal
from engine.game.trace import listed
from engine.model.conditions import SorceryTiming
from engine.model.events import Kind
from engine.model.rules import Rule
from engine.model.zones import Zone


def play_land(player: Player, card: GameObject, face: int | None = None, licensed: bool = False) -> None:
    """305.1-305.3: a special action, which does not use the stack."""
    game = card.game
    event = Event(Kind.PLAY, card, player, origin=card.zone)
    if not licensed and not holds(SorceryTiming(), Context(game, card, player, player)):
        raise Illegal(
            f"A land can be played only in {player.possessive} main phase, with the stack empty.", Rule.LAND_PLAY
        )
    in_reach = licensed or card.zone is Zone.HAND and card.owner is player
    if not in_reach and not _is_permitted(card, event, face):
        raise Illegal(f"Nothing allows {player} to play {card} from the {card.zone}.", Rule.LAND_PLAY)
    if not has_a_land_play(game, player):
        raise Illegal(f"{player.does('have')} no land play left this turn.", Rule.ONE_LAND)
    if _lands_played(game, player):
        effects = allowance(game, player, "land plays", 1)[1]
        text = f"{player} may play another land this turn, because of {listed(effects)}."
        game.note(text, Rule.ONE_LAND, about=[card, *(effect.context.source for effect in effects)])
    insist_allowed(game, event, f"{player} can't play {card}", Rule.LAND_PLAY)
    moving = move(card, Zone.BATTLEFIELD, player, event)
    moving.tags |= {"played"}
    if card.card and moving.result and face:
        moving.result.face, moving.result.base = face, face_up(card.card, face)
    game.tell(event, f"{player.does('play')} {moving.result}.", Rule.LAND_PLAY)
    happen(game, [event, moving.but(parent=None)])


def _is_permitted(card: GameObject, event: Event, face: int | None) -> bool:
    """712.12: a permission goes by the face that is to be played."""
    with showing(card, face_up(card.card, face) if card.card and face else card.base):
        return bool(permission(card.game, event, "zone") or choose_permit(card, event, False))


def has_a_land_play(game: Game, player: Player) -> bool:
    """305.2"""
    most = allowance(game, player, "land plays", 1)[0]
    return most is None or _lands_played(game, player) < most


def _lands_played(game: Game, player: Player) -> int:
    return sum(it.kind is Kind.PLAY and it.player is player and it.turn == game.turn for it in game.log)
