"""A Scenario with what is accidental taken out: the order in which things came up, and what players are called."""

from hashlib import sha256
from typing import Any

from engine.model.card import Card
from engine.model.events import Pattern
from engine.model.node import Node, unusual_fields, walk
from engine.model.terms import Filter, Ref
from engine.scenario.scenario import Entity, Person, Scenario
from engine.scenario.statements import Afterwards, Fact, Meant, Use, Wish
from engine.scenario.told_effects import Affect
from engine.scenario.unanswered import Unanswered


def fingerprint(scenario: Scenario) -> str:
    """Equal for scenarios that differ only by accident, in every process. A card counts by its name alone."""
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
    """A field at its default is left out, so that adding one to a node changes no fingerprint."""
    if isinstance(tree, tuple):
        return f"({', '.join([_shape(part, numbers) for part in tree])})"
    if not isinstance(tree, Node):
        return tree.name if isinstance(tree, Card) else repr(sorted(tree) if isinstance(tree, frozenset) else tree)
    if isinstance(tree, Entity | Person):
        return f"{type(tree).__name__} {numbers.get(tree)}"
    if isinstance(tree, Filter):
        return f"{tree.noun} {tree.plural} {sorted([_shape(test, numbers) for test in tree.tests])}"
    tree = _without_accidents(tree)
    fields = [f"{name}={_shape(getattr(tree, name), numbers)}" for name in sorted(unusual_fields(tree))]
    return f"{type(tree).__name__}({', '.join(fields)})"


def _without_accidents(node: Node) -> Node:
    if isinstance(node, Wish) and node.source:
        return node.but(who=None)
    if isinstance(node, Use):
        # "Bolt it" says no more than "cast Lightning Bolt targeting it".
        implied = [Wish("effect", Affect(it.value)) for it in node.wishes if isinstance(it.value, Ref)]
        return node.but(wishes=tuple(dict.fromkeys(it for it in node.wishes if it not in implied)))
    if isinstance(node, Unanswered):
        return node.but(words=node.words.lower())
    return node.but(lead="subject") if isinstance(node, Pattern) else node
