"""Recognising a loop of mandatory actions (104.4b)."""

from collections import Counter

from engine.game.events import Event
from engine.game.objects import GameObject
from engine.game.state import Game
from engine.game.stops import NotSimulated
from engine.model.events import Kind
from engine.model.rules import Rule

_EVENTS_BEFORE_LOOKING = 40


def notice_a_loop(game: Game) -> None:
    """If the game stands just as it did earlier in this step, and nobody had a choice since, it is a draw."""
    if len(game.log) < _EVENTS_BEFORE_LOOKING or not game.stack:
        return
    position = (
        game.turn,
        game.step,
        tuple((player.life, frozenset((+player.counters).items())) for player in game.players),
        frozenset(Counter(map(_standing, game.objects)).items()),
        tuple(map(_standing, game.stack)),
        sum(event.kind in (Kind.CAST, Kind.ACTIVATE, Kind.DRAW) for event in game.log),
    )
    if position not in game.positions:
        game.positions[position] = game.choices_made
    elif game.positions[position] < game.choices_made:
        raise NotSimulated("That is a loop with a choice in it, so it goes on only as long as that player likes.")
    else:
        draw = Event(Kind.ACT, detail="draw")
        game.record(draw)
        game.tell(
            draw,
            "The same things go on happening, and nobody can choose to stop, so the game is a draw.",
            Rule.MANDATORY_LOOP,
        )
        game.over = True


def _standing(found: GameObject) -> object:
    return found.traits, found.ability, found.zone, found.tapped, found.damage, frozenset((+found.counters).items())
