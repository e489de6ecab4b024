"""Moving on to the moment that the story speaks of."""

from engine.game.combatants import attackers
from engine.game.objects import GameObject
from engine.game.priority import empty_the_stack, resolve_next
from engine.game.turns import coming_step
from engine.model.steps import TURN, Step
from engine.model.terms import Ref
from engine.ruling.acts.observing import has_been_on_the_stack, on_the_stack
from engine.ruling.director import Director, enact
from engine.ruling.stops import Contradiction
from engine.scenario.questions import Can
from engine.scenario.scenario import Question
from engine.scenario.statements import (
    Action,
    After,
    Afterwards,
    At,
    Attack,
    Before,
    Block,
    Fact,
    InResponse,
    Now,
    Resolving,
    Still,
    Then,
    TurnLater,
    Wish,
)

_STEP_OF = {Attack: Step.ATTACKERS, Block: Step.BLOCKERS}
_NEED_AN_ATTACK = (Step.ATTACKERS, Step.BLOCKERS, Step.FIRST_STRIKE, Step.DAMAGE)


@enact.register
def _(statement: Fact, director: Director) -> None:
    """It was laid down at the start."""


@enact.register
def _(statement: Wish, director: Director) -> None:
    director.wishes.add(statement)


def _declare_first(director: Director) -> None:
    """In "before damage, I pump my attacking Bears", the attack that is implied comes before the moment."""
    while director.rest and isinstance(director.rest[0], Attack | Block):
        enact(director.rest.pop(0), director)


def _item(what: Ref | None, director: Director) -> GameObject | None:
    """The spell or ability spoken of, once it is on the stack, or None if it has left. "It" is the last played."""
    game = director.game
    if not what:
        return director.last_played if director.last_played in game.stack else next(reversed(game.stack), None)
    item = on_the_stack(what, director)
    if not item and not has_been_on_the_stack(what, director):
        raise Contradiction("What is said to resolve is never on the stack.")
    return item


@enact.register
def _(statement: InResponse, director: Director) -> None:
    """Where a permanent spell was told with a target, the response is to the trigger that has the target."""
    game, last = director.game, director.last_played
    if statement.to and not on_the_stack(statement.to, director):
        raise Contradiction("What is responded to is never on the stack.")
    if not statement.to and last and game.stack[-1:] == [last] and game.chooser.stated("target", last):
        resolve_next(game)
    director.holding = director.pinned = True
    director.responded_to = next(reversed(game.stack), None)
    director.expected.clear()


@enact.register
def _(statement: Still, director: Director) -> None:
    game, floor = director.game, director.responded_to
    director.play_until(lambda: floor not in game.stack[:-1] and (floor or not game.stack), through_combat=False)
    director.holding = director.pinned = True


@enact.register
def _(statement: Then, director: Director) -> None:
    """The play that follows heeds it."""


@enact.register
def _(statement: Now, director: Director) -> None:
    director.pinned = True


@enact.register
def _(statement: Afterwards, director: Director) -> None:
    empty_the_stack(director.game)
    director.holding = False


@enact.register
def _(statement: After, director: Director) -> None:
    """If it was a response, the words leave open whether what lay beneath it has resolved too."""
    game, item = director.game, _item(statement.what, director)
    beneath = game.stack[: game.stack.index(item)] if item else []
    director.play_until(lambda: item not in game.stack)
    is_open = beneath and statement.what and any(isinstance(it, Action | Can) for it in director.rest[:1])
    director.holding = bool(is_open) and game.guess("the rest of the stack", "is still waiting", (False, True))


@enact.register
def _(statement: Resolving, director: Director) -> None:
    game, item = director.game, _item(statement.what, director)
    director.play_until(lambda: item not in game.stack[:-1])
    director.holding = False


@enact.register
def _(statement: At, director: Director) -> None:
    game, whose, turn = director.game, director.player(statement.whose), director.game.turn
    steps = (statement.step, *statement.also)
    later = statement.later and (statement.step is None or game.step in steps)

    def has_come() -> bool:
        in_the_step = game.step in steps if statement.step else game.turn == turn or game.step is Step.FIRST_MAIN
        return in_the_step and (not whose or whose in game.active.team) and not (later and game.turn == turn)

    declaration = next((it for it in director.rest[:1] if isinstance(it, Attack | Block)), None)
    if declaration and statement.step in (Step.BEGIN_COMBAT, _STEP_OF[type(declaration)]):
        return
    if statement.step in _NEED_AN_ATTACK:
        _declare_first(director)
    if statement.step in _NEED_AN_ATTACK and game.step not in steps and not attackers(game):
        raise Contradiction("Say what is attacking.")
    director.advance_until(has_come)
    director.pinned = statement.step is not None
    director.this_turn = (
        bool(whose) or director.is_in_doubt or any(isinstance(it, Question) for it in director.rest[:1])
    )


@enact.register
def _(statement: Before, director: Director) -> None:
    game = director.game
    _declare_first(director)
    if not attackers(game):
        raise Contradiction("Say what is attacking.")
    director.advance_until(lambda: TURN.index(coming_step(game)) >= TURN.index(statement.step))
    director.pinned = True


@enact.register
def _(statement: TurnLater, director: Director) -> None:
    game, turn, active = director.game, director.game.turn, director.game.active
    whose = None if statement.passed else director.player(getattr(next(iter(director.rest), None), "who", None))
    if not (whose or statement.passed) and game.guess("the next turn", "is that of the same player", (True, False)):
        whose = active
    director.advance_until(lambda: game.turn > turn and game.step is not Step.UNTAP and whose in (None, game.active))
    director.holding = director.pinned = director.this_turn = False
