"""Setting up what keywords have done before the story begins: a monstrous creature or a foretold card."""

from engine.game.objects import GameObject
from engine.model.abilities import Keyword
from engine.model.effects.keyword_actions import Act
from engine.model.node import walk
from engine.ruling.stops import Contradiction

_WITH_COUNTERS = ("monstrous", "renowned")


def designate(found: GameObject, state: str) -> None:
    """Any other state is left for the story to be checked against."""
    game = found.game
    if state in (*_WITH_COUNTERS, "harnessed", "saddled"):
        found.memory[f"attained {state}"] = game.turn
    if state in _WITH_COUNTERS and "+1/+1" not in found.memory.get("stated", ()):
        found.counters["+1/+1"] = _counters_for(found, state)
        game.assume(f"{found} still has the counters that it got as it became {state}.")
    if state == "foretold":
        found.memory["attained foretold"] = game.turn - 1
        game.assume(f"{found} was foretold on an earlier turn.")


def _counters_for(found: GameObject, state: str) -> int:
    nodes = list(walk(found.base.abilities))
    if state == "monstrous":
        numbers: list[object] = [it.amount for it in nodes if isinstance(it, Act) and it.name == "monstrosity"]
    else:
        numbers = [it.detail for it in nodes if isinstance(it, Keyword) and it.name == "renown"]
    if len(numbers) != 1 or not isinstance(numbers[0], int):
        raise Contradiction(f"Say how many +1/+1 counters {found} has.")
    return numbers[0]
