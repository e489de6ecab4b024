"""The targets of a spell or ability on the stack (115.1)."""

from engine.game.objects import GameObject, Thing
from engine.model.effects.flow import Delay, Reflexive
from engine.model.memos import memo
from engine.model.node import walk
from engine.model.references import Target
from engine.model.terms import Ability, Effect


@memo
def slots(effect: Effect | None) -> list[Target]:
    """Each instance of the word "target". A delayed or reflexive trigger's are chosen when it triggers."""
    nodes = list(walk((effect,), (Ability, Reflexive)))
    later = {it for node in nodes if isinstance(node, Delay) and not node.trailing for it in walk(node.effect)}
    return list({node.label: node for node in nodes if isinstance(node, Target) and node not in later}.values())


def targets_of(item: GameObject) -> list[Thing]:
    labels = item.context.memory.labels if item.context else {}
    return [thing for slot in slots(item.effect) for thing in labels.get(slot.label, ())]
