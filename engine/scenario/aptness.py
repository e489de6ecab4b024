"""Whether a question makes sense of the thing that its "it" was taken for."""

from engine.model.amounts import CountersOn
from engine.model.conditions import Matches
from engine.model.effects.zones import Move, Sacrifice
from engine.model.events import Kind, Pattern
from engine.model.filters import HasKeyword, InZone
from engine.model.node import Node, children, walk
from engine.model.references import THIS
from engine.model.zones import Zone
from engine.scenario.descriptions import card_in
from engine.scenario.discourse import Discourse
from engine.scenario.likeness import is_permanent, types_of
from engine.scenario.questions import Boosted, Describe, Returns, Size, Survives, Where
from engine.scenario.scenario import Entity, Item, Statement
from engine.scenario.statements import Activate, Play, Use

_PLAIN_WISHES = ("target", "untargeted", "effect", "x", "mode", "word")
_LEAVING = (Kind.MOVE, Kind.SACRIFICE, Kind.DESTROY)


def is_apt(entity: Entity, question: Statement, discourse: Discourse) -> bool:
    """Nobody asks whether what was there all along enters tapped, or how big an Aura is."""
    return all(_suits(entity, node, discourse) for node in walk(question) if entity in children(node))


def _suits(entity: Entity, node: Node, discourse: Discourse) -> bool:
    item = discourse.items[entity.number]
    match node:
        case Pattern(subject=subject) if subject != entity:
            return True
        case Pattern() if node.destination is Zone.BATTLEFIELD or "entering" in node.tags:
            has_moved = item.zone is not Zone.BATTLEFIELD or entity in discourse.touched
            return is_permanent(item.description) and has_moved and not _is_only_the_means(entity, discourse)
        case Pattern(kind=Kind.DAMAGE | Kind.ADD_COUNTERS) | Size() | Boosted() | CountersOn():
            return _has_a_body(item)
        case Describe(aspect="protector"):
            return "battle" in types_of(item.description)
        case Matches() if any(isinstance(it, HasKeyword) for it in walk(node)):
            return _has_a_body(item) or not any(
                isinstance(it, Use) and it.what == entity and it.wishes for it in discourse.story
            )
    is_of_zones = isinstance(node, Matches) and any(isinstance(it, InZone) for it in walk(node))
    is_of_moves = isinstance(node, Where | Returns | Survives) or isinstance(node, Pattern) and node.kind in _LEAVING
    return not ((is_of_zones or is_of_moves) and _is_only_the_means(entity, discourse))


def _has_a_body(item: Item) -> bool:
    types = types_of(item.description)
    return is_permanent(item.description) and ("creature" in types or "aura" not in types)


def _is_only_the_means(entity: Entity, discourse: Discourse) -> bool:
    """A spell cast in the usual way, or the source of an ability, if nothing gives cause to ask where it goes."""
    item = discourse.items[entity.number]
    told = [it for it in discourse.story if entity in walk(it)]
    if not told or not all(_is_a_plain_use(it, entity, item) for it in told):
        return False
    named = card_in(item.description)
    if named and (len(named.card.faces) > 1 or any(map(_moves_itself, walk(named.traits.abilities)))):
        return False
    others = (card_in(it.description) for it in discourse.items)
    watched = (node for it in others if it for node in walk(it.traits.abilities) if isinstance(node, Pattern))
    return is_permanent(item.description) or not any(map(_concerns_spells, watched))


def _is_a_plain_use(statement: Statement, entity: Entity, item: Item) -> bool:
    if not isinstance(statement, Use) or statement.what != entity or entity in walk(statement.wishes):
        return False
    if is_permanent(item.description):
        return isinstance(statement, Activate) and any(isinstance(it, Entity) for it in walk(statement.wishes))
    is_cast = isinstance(statement, Play) and item.zone is Zone.HAND
    return is_cast and all(wish.topic in _PLAIN_WISHES for wish in statement.wishes)


def _moves_itself(node: Node) -> bool:
    is_sent = isinstance(node, Move | Sacrifice) and node.what == THIS
    return is_sent or isinstance(node, Pattern) and node.origin is Zone.STACK


def _concerns_spells(pattern: Pattern) -> bool:
    is_from_anywhere = pattern.destination is Zone.GRAVEYARD and pattern.origin in (None, Zone.STACK)
    return pattern.kind in (Kind.CAST, Kind.RESOLVE) or is_from_anywhere
