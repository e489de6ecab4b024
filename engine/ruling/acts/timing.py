"""Moving on to the moment that the story speaks of."""

from engine.game.meanings import find
from engine.game.priority import empty_the_stack
from engine.game.turns import coming_step
from engine.model.steps import TURN, Step
from engine.ruling.director import Director, enact
from engine.ruling.stops import Contradiction
from engine.scenario.statements import Afterwards, At, Before, Fact, InResponse, Now, Wish


@enact.register
def _(statement: Fact, director: Director) -> None:
    """It was laid down at the start."""


@enact.register
def _(statement: Wish, director: Director) -> None:
    director.wishes.add(statement)


@enact.register
def _(statement: InResponse, director: Director) -> None:
    game, to = director.game, statement.to
    if to and not director.play_until(lambda: any(it in game.stack for it in find(to, director.context))):
        raise Contradiction("What is responded to is never on the stack.")
    director.holding = director.pinned = True


@enact.register
def _(statement: Now, director: Director) -> None:
    director.pinned = True


@enact.register
def _(statement: Afterwards, director: Director) -> None:
    empty_the_stack(director.game)
    director.holding = False


@enact.register
def _(statement: At, director: Director) -> None:
    game, whose, turn = director.game, director.player(statement.whose), director.game.turn
    later = statement.later and (statement.step is None or game.step is statement.step)

    def has_come() -> bool:
        in_the_step = (
            game.step is statement.step if statement.step else game.turn == turn or game.step is Step.FIRST_MAIN
        )
        return in_the_step and whose in (None, game.active) and not (later and game.turn == turn)

    director.advance_until(has_come)
    director.pinned = statement.step is not None or game.turn == turn and not whose


@enact.register
def _(statement: Before, director: Director) -> None:
    game = director.game
    director.advance_until(lambda: TURN.index(coming_step(game)) >= TURN.index(statement.step))
    director.pinned = True
