"""What happens whenever a player would get priority, and when all players pass (117)."""

from engine.game.leaving import declare_the_result
from engine.game.loops import notice_a_loop
from engine.game.stack import put_triggers_on_the_stack, resolve_top
from engine.game.standing_orders import heed_standing_orders
from engine.game.state import Game
from engine.game.state_based_actions import perform_state_based_actions
from engine.game.triggers import look_at_the_state


def give_priority(game: Game) -> None:
    """117.5: state-based actions, then triggered abilities, until there are no more of either."""
    while not game.over:
        heed_standing_orders(game, state_based=True)
        look_at_the_state(game)
        if perform_state_based_actions(game):
            continue
        if not game.triggered:
            return
        put_triggers_on_the_stack(game)
    declare_the_result(game)


def resolve_next(game: Game) -> None:
    resolve_top(game)
    give_priority(game)
    notice_a_loop(game)


def empty_the_stack(game: Game) -> None:
    give_priority(game)
    while game.stack and not game.over:
        resolve_next(game)
