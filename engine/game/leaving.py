"""A player's leaving the game (800.4)."""

from engine.game.combatants import remove_from_combat
from engine.game.events import Event, tagged
from engine.game.objects import GameObject, Player
from engine.game.state import Game
from engine.model.citation import Citation
from engine.model.events import Kind
from engine.model.rules import Rule
from engine.model.steps import Step
from engine.model.zones import Zone

NO_TURN = Citation("800.4k", "left game begin turn")


def leave_the_game(game: Game, player: Player) -> None:
    player.in_game = False
    if player.teammate and player.teammate.in_game:
        player.teammate.in_game = False
        lost = Event(Kind.LOSE, player=player.teammate)
        game.record(lost)
        game.tell(lost, f"A team loses together, so {player.teammate.does('lose')} too.", Rule.TEAM_LOSES)
    if not any(game.opponents(other) for other in game.in_turn_order):
        game.over = True
        return
    game.note(f"Everything that {player.does('own')} leaves the game.", Rule.LEAVES_GAME, about=[player])
    if player in game.extra_turns:
        turn = Event(Kind.BEGIN, player=player, detail=Step.UNTAP, tags=tagged("extra"))
        game.miss(turn, f"{player.does('have')} left the game, so that extra turn never begins.", NO_TURN)
    traits = {found: found.traits for found in game.objects}
    for found, known in traits.items():
        if found.owner is player or found.holder is player and not found.is_card and found.zone is Zone.STACK:
            if found.zone is Zone.STACK:
                _note_the_unresolved(found, player)
            remove_from_combat(found)
            game.remove(found, known)
    for waiting in (it for it in game.triggered if it.holder is player):
        _note_the_unresolved(waiting, player)
    game.triggered = [waiting for waiting in game.triggered if waiting.holder is not player]


def _note_the_unresolved(item: GameObject, leaver: Player) -> None:
    source = item.context.source if item.context else item
    text = f"{item} leaves the game with {leaver}, so it never resolves."
    item.game.miss(Event(Kind.RESOLVE, item, leaver, source), text, Rule.LEAVES_GAME)


def declare_the_result(game: Game) -> None:
    """104.2a, 104.4a"""
    if any(event.kind is Kind.WIN or event.detail == "draw" for event in game.log):
        return
    for winner in game.in_turn_order:
        game.record(won := Event(Kind.WIN, player=winner))
        game.tell(won, f"{winner.does('win')} the game.", Rule.WINS_ALONE)
    if not game.in_turn_order:
        game.record(draw := Event(Kind.ACT, detail="draw"))
        game.tell(draw, "Every player has lost at once, so the game is a draw.", Rule.ALL_LOSE)
