"""Where a card was, that first comes up as it is moved: "they cast Consider, and put Opt into their graveyard"."""

from collections.abc import Iterator

from engine.model.effects.keyword_actions import Sift
from engine.model.effects.libraries import Dig
from engine.model.effects.zones import Mill, Move, Search
from engine.model.events import Pattern
from engine.model.filters import InZone
from engine.model.node import Node, walk
from engine.model.references import Both, Pronoun, Some, TopCards
from engine.model.terms import Ref
from engine.model.zones import Zone
from engine.scenario.descriptions import card_in
from engine.scenario.discourse import Discourse
from engine.scenario.referring import things
from engine.scenario.resolvers.aims import aim_of
from engine.scenario.scenario import Statement
from engine.scenario.statements import Wish
from engine.scenario.told_effects import counterparts

_OFF_THE_TOP = (TopCards, Dig, Sift, Mill)


def are_news(words: Ref | None, discourse: Discourse) -> bool:
    """They name cards that have not come up."""
    if isinstance(words, Both):
        return all(are_news(part, discourse) for part in words.parts)
    return isinstance(words, Pronoun | Some) and bool(card_in(words.filter)) and not discourse.known(words.filter)


def from_where(move: Move, text: tuple[Node, ...], discourse: Discourse) -> tuple[tuple[Statement, ...], Move]:
    """Each place that the text of the card last used could take it from is a reading, and play tells them apart.

    With that move comes the wish for it to be on top, if it is from a library.
    """
    is_placed = any(isinstance(node, InZone) for node in walk(move.what))
    if is_placed or not are_news(move.what, discourse) or aim_of(counterparts(move, text), text).zone:
        return (), move
    usual = Zone.HAND if move.to.zone is Zone.BATTLEFIELD else None
    zones = [zone for zone in dict.fromkeys((*_places_in(text), usual)) if zone is not move.to.zone]
    if not (zone := discourse.settle(zones)):
        return (), move
    cards = things(move.what, discourse, None, zone)
    is_on_top = zone is Zone.LIBRARY and any(isinstance(node, _OFF_THE_TOP) for node in walk(text))
    return (Wish("next card", cards),) * is_on_top, move.but(what=cards)


def _places_in(text: tuple[Node, ...]) -> Iterator[Zone]:
    for node in walk(text, Pattern):
        if isinstance(node, (*_OFF_THE_TOP, Search)):
            yield Zone.LIBRARY
        elif isinstance(node, InZone) and node.zone in (Zone.HAND, Zone.GRAVEYARD, Zone.EXILE):
            yield node.zone
