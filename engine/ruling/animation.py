"""Making a creature of what is said to be one, and is none as it lies."""

from engine.game.context import Context, These
from engine.game.meanings import perform
from engine.game.objects import GameObject
from engine.model.abilities import Activated, Keyword, Triggered, spelled_out
from engine.model.amounts import Symbols, X
from engine.model.conditions import Compare
from engine.model.continuous import SetTypes
from engine.model.node import Node, walk
from engine.model.references import Target
from engine.ruling.facts import lay_down
from engine.scenario.facts import Devotion


def animate(found: GameObject) -> None:
    """By the devotion that it asks for, or by its own ability if it has just one that does so and needs no choice."""
    ways = _ways(found)
    if devotion := _devotion_wanted(found):
        lay_down(devotion, Context.of(found))
        found.game.assume(f"{found.holder.possessive} devotion is enough for {found} to be a creature.")
    elif len(ways) == 1 and not any(isinstance(node, Target | X) for node in walk(ways[0][0].effect)):
        perform(ways[0][0].effect, Context.of(found, *ways[0]))
        found.game.assume(f"{found} became a creature by its own ability.")
    found.game.changed()


def can_animate_itself(found: GameObject) -> bool:
    return bool(_ways(found) or _devotion_wanted(found))


def _ways(found: GameObject) -> list[tuple[Activated | Triggered, Keyword | None]]:
    own = [(it, word) for it, word in spelled_out(found.traits.abilities) if isinstance(it, Activated | Triggered)]
    return [(it, keyword) for it, keyword in own if any(map(_animates, walk(it)))]


def _devotion_wanted(god: GameObject) -> Devotion | None:
    for node in walk(god.base.abilities) if "creature" in god.base.types else ():
        match node:
            case Compare(Symbols(colors=colors), "<", int(least)):
                return Devotion(These((god.holder,)), colors[0], least)
    return None


def _animates(node: Node) -> bool:
    return isinstance(node, SetTypes) and "creature" in node.types
