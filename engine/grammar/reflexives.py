"""Reflexive triggers that say what they wait for: "when you discard a card this way" (603.12)."""

from engine.grammar.matcher import phrase
from engine.model.amounts import History
from engine.model.effects.flow import If, Reflexive
from engine.model.events import is_several
from engine.model.node import walk
from engine.model.terms import Condition, Effect


def _when_so(condition: Condition, effect: Effect) -> Effect | None:
    """It triggers once here, so it is read only of a player's own act, or of "one or more" things."""
    done = [node.pattern for node in walk(condition) if isinstance(node, History) and node.period == "this way"]
    is_once = len(done) == 1 and (done[0].lead == "player" or is_several(done[0].subject))
    return If(condition, Reflexive(effect)) if is_once else None


phrase("sentence", "when {fact} , {sentence}", _when_so)
phrase("sentence", "when (they|that player) do , {sentence}", Reflexive)
