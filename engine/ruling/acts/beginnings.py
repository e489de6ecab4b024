"""The first turns of a game, or of one that has been restarted."""

from engine.game.meanings import objects
from engine.game.objects import Player
from engine.game.priority import empty_the_stack
from engine.game.starting import NEW_GAME, start_the_game
from engine.model.effects.restarting import RESTART
from engine.model.events import Kind, Pattern
from engine.model.node import walk
from engine.model.steps import Step
from engine.model.zones import Zone
from engine.ruling.acts.observing import observe
from engine.ruling.director import Director, enact
from engine.ruling.stops import Contradiction
from engine.scenario.developments import FirstTurn, Restarted, Starts
from engine.scenario.statements import Play

_RESTARTS = Pattern(Kind.ACT, detail=RESTART)


@enact.register
def _(statement: Starts, director: Director) -> None:
    """It bears only on a first turn."""


@enact.register
def _(statement: Restarted, director: Director) -> None:
    """A card that is played in the new game was drawn there."""
    game = director.game
    if not observe(_RESTARTS, director):
        raise Contradiction("Say which ability restarts the game.")
    empty_the_stack(game)
    for play in (it for it in walk(tuple(director.rest)) if isinstance(it, Play)):
        for card in (it.latest for it in objects(play.what, director.context) if it.latest.zone is Zone.LIBRARY):
            card.zone = Zone.HAND
            game.changed()


@enact.register
def _(moment: FirstTurn, director: Director) -> None:
    game, whose = director.game, director.player(moment.whose)
    empty_the_stack(game)
    if not any(NEW_GAME in note.rules for note in game.trace) and not director.context.memory.values.get(Starts):
        if game.log:
            raise Contradiction("Tell of the first turn before anything else that is done.")
        director.context.memory.values[Starts] = True
        start_the_game(game, _starter(whose, director))
    turns = [it.player for it in game.log if it.kind is Kind.BEGIN and it.detail == Step.UNTAP]
    if turns.count(whose or next(iter(turns), None)) > (whose in (None, game.active)):
        raise Contradiction("That first turn is over by then.")
    is_under_way = bool(turns) and whose in (None, *game.active.team)
    director.advance_until(lambda: is_under_way or game.step is Step.FIRST_MAIN and whose in (None, *game.active.team))
    director.pinned, director.this_turn = False, True


def _starter(whose: Player | None, director: Director) -> Player:
    game = director.game
    for told in (it for it in director.scenario.statements if isinstance(it, Starts)):
        if player := director.player(told.who):
            return player if told.is_first else game.guess("the first turn", "whose", game.opponents(player))
    return game.guess("the first turn", "whose", [whose, *game.opponents(whose)] if whose else game.players)
