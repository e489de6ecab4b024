"""A Scenario with what is accidental taken out: the order in which things came up, and what players are called."""

from hashlib import sha256
from typing import Any

from engine.model.events import Pattern
from engine.model.node import Node, children, walk
from engine.model.terms import Filter, Ref
from engine.scenario.scenario import Entity, Person, Scenario
from engine.scenario.statements import Afterwards, Fact, Meant, Use, Wish
from engine.scenario.told_effects import Affect


def fingerprint(scenario: Scenario) -> str:
    """Equal for scenarios that differ only by accident, in every process."""
    facts = [it for it in scenario.statements if isinstance(it, Fact)]
    story = tuple(it for it in scenario.statements if not isinstance(it, Fact | Meant | Afterwards))
    used = [node for node in walk(story) if isinstance(node, Entity)]
    unused = sorted(map(Entity, range(len(scenario.items))), key=lambda it: _shape(scenario.items[it.number], {}))
    entities = list(dict.fromkeys([*used, *unused]))
    items = tuple(scenario.items[entity.number] for entity in entities)
    seated = [Person(seat) for seat in range(len(scenario.players))]
    # With more than two players, who sits where is part of the situation.
    people = [node for node in walk((story, items)) if isinstance(node, Person)] if len(seated) == 2 else []
    numbers: dict[Node, int] = {
        it: at for own in (entities, people + seated) for at, it in enumerate(dict.fromkeys(own))
    }
    shape = len(seated), _shape(items, numbers), sorted(_shape(it, numbers) for it in facts), _shape(story, numbers)
    return sha256(repr(shape).encode()).hexdigest()


def _shape(tree: Any, numbers: dict[Node, int]) -> str:
    if isinstance(tree, Entity | Person):
        return f"{type(tree).__name__} {numbers.get(tree)}"
    if isinstance(tree, Filter):
        return f"{tree.noun} {tree.plural} {sorted(_shape(test, numbers) for test in tree.tests)}"
    if isinstance(tree, Wish) and tree.source:
        tree = tree.but(who=None)
    if isinstance(tree, Use):
        # "Bolt it" says no more than "cast Lightning Bolt targeting it".
        implied = [Wish("effect", Affect(it.value)) for it in tree.wishes if isinstance(it.value, Ref)]
        tree = tree.but(wishes=tuple(dict.fromkeys(it for it in tree.wishes if it not in implied)))
    if isinstance(tree, Pattern):
        tree = tree.but(lead="subject")
    if isinstance(tree, Node | tuple):
        return f"{type(tree).__name__}({', '.join(_shape(part, numbers) for part in children(tree))})"
    return repr(sorted(tree) if isinstance(tree, frozenset) else tree)
