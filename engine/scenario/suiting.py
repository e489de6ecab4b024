"""Whether a description is one that a card's own text makes likely."""

from engine.model.abilities import Keyword, Unread
from engine.model.choices import Name
from engine.model.continuous import BecomeCopy
from engine.model.effects.counters import AddCounters
from engine.model.effects.flow import Apply, Delay
from engine.model.effects.keyword_actions import Act
from engine.model.effects.tokens import Create
from engine.model.effects.zones import Destination, ExileUntil
from engine.model.node import Node, walk
from engine.model.references import Both
from engine.model.replacements import EnterAsCopy
from engine.model.terms import Filter, Test
from engine.model.zones import Zone
from engine.scenario import descriptions as said
from engine.scenario.likeness import TOKEN, card_shown, takes_only_one, types_of

_TRACES = (AddCounters, Create, Apply, Delay, Act, Keyword, Unread)
_NEEDS: dict[type, tuple[type[Node], ...]] = {said.Copying: (EnterAsCopy, BecomeCopy), said.Chose: (Name,)}


def suits(test: Test, description: Filter) -> bool:
    named, types = card_shown(description), types_of(description)
    if not named:
        return True
    match test:
        case said.Copying() | said.Chose():
            return TOKEN in description.tests or any(
                isinstance(it, _NEEDS[type(test)]) for it in walk(named.traits.abilities)
            )
        case said.Bearing(kind="+1/+1" | "-1/-1") | said.Damaged():
            return "creature" in types or types.isdisjoint(("aura", "equipment"))
        case said.Exiling() if not can_exile(description):
            return False
        case said.Exiling() | said.Storied():
            is_alone = takes_only_one(named.traits) and not description.plural
            return not (is_alone and any(isinstance(it, Both) for it in walk(test, Filter)))
    return True


def can_exile(description: Filter) -> bool:
    named = card_shown(description)
    return named is not None and any(map(exiles, walk(named.traits.abilities)))


def only_exiles(description: Filter) -> bool:
    """Whether it exiles cards, and its abilities that do so change nothing else for good."""
    named = card_shown(description)
    ways = tuple(it for it in named.traits.abilities if any(map(exiles, walk(it)))) if named else ()
    return bool(ways) and not any(isinstance(node, _TRACES) for node in walk(ways))


def exiles(node: Node) -> bool:
    return isinstance(node, ExileUntil) or isinstance(node, Destination) and node.zone is Zone.EXILE
