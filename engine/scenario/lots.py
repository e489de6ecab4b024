"""A card that is named after a count may be one of those counted: "I have seven cards there, and escape Uro"."""

from engine.model.filters import HasType, InZone, Other
from engine.model.terms import Filter
from engine.model.zones import Zone
from engine.scenario.descriptions import card_in
from engine.scenario.discourse import Discourse, holder_in
from engine.scenario.likeness import is_permanent, types_of
from engine.scenario.scenario import Entity, Item, Person


def is_a_count(words: Filter) -> bool:
    return all(isinstance(test, HasType) for test in words.tests) and words.noun in ("permanent", "card")


def name_one_of_a_lot(words: Filter, discourse: Discourse, holder: Person | None, zone: Zone | None) -> bool:
    """Whether it is. A graveyard is counted whole, but on the battlefield it may as well be one more."""
    named = card_in(words)
    if not named or words.plural or Other() in words.tests or discourse.known(Filter("permanent", (named,))):
        return False
    zone = next((test.zone for test in words.tests if isinstance(test, InZone)), zone)
    zone = zone or (Zone.BATTLEFIELD if is_permanent(words) else Zone.HAND)
    whose = holder_in(words) or holder
    lot = [
        Entity(at)
        for at, item in enumerate(discourse.items)
        if item.zone is zone and whose in (None, item.holder) and _could_be(item, words, discourse)
    ]
    singled_out = {ref for ref, _ in discourse.mentioned} if len(lot) > 1 else set()
    free = [it for it in lot if it not in discourse.touched and it not in singled_out]
    if not free or zone not in (Zone.BATTLEFIELD, Zone.GRAVEYARD):
        return False
    is_sure = zone is Zone.GRAVEYARD and whose is not None
    if not (meant := discourse.settle([*discourse.distinct(free[::-1]), *([] if is_sure else [None])])):
        return False
    discourse.items[meant.number] = discourse.items[meant.number].but(description=Filter("permanent", (named,)))
    return True


def _could_be(item: Item, words: Filter, discourse: Discourse) -> bool:
    """One permanent by itself is no count, but one more thing."""
    is_counted = is_a_count(item.description) and (item.zone is Zone.GRAVEYARD or discourse.items.count(item) > 1)
    return is_counted and types_of(item.description) <= types_of(words)
