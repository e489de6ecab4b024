"""Static abilities that act "any time" something is so, such as ascend and daybound."""

from engine.game.context import Memory
from engine.game.meanings import holds, perform
from engine.game.rule_changes import in_force
from engine.game.state import Game
from engine.model.designations import AnyTime


def heed_standing_orders(game: Game, state_based: bool = False) -> None:
    """702.131d: before anything is checked for triggers. `state_based` is set when a player would get priority."""
    for order in in_force(game, AnyTime):
        context = order.context.but(memory=Memory())
        is_due = context.source.exists and (state_based or not order.change.state_based)
        if is_due and holds(order.change.condition, context):
            perform(order.change.effect, context)
