"""What is named after a count may be one of those counted: "I have seven cards there, and escape Uro"."""

from engine.model.filters import HasColor, HasType, InZone, Lacks, Other
from engine.model.terms import Filter, Test
from engine.model.zones import Zone
from engine.scenario.descriptions import IsCard, card_in
from engine.scenario.discourse import Discourse, holder_in
from engine.scenario.likeness import COMMANDER, TOKEN, is_permanent, makes, types_of
from engine.scenario.scenario import Entity, Item, Person

_OF_ITS_NATURE = (IsCard, HasType, HasColor)
_NATURES = (TOKEN, COMMANDER, Lacks(HasType("basic")))


def is_a_count(words: Filter) -> bool:
    return all(isinstance(test, HasType) for test in words.tests) and words.noun in ("permanent", "card")


def name_one_of_a_lot(words: Filter, discourse: Discourse, holder: Person | None, zone: Zone | None) -> Entity | None:
    """The one that it is, if any. A graveyard is counted whole, but on the battlefield it may as well be one more."""
    marks: list[Test] = [test for test in words.tests if isinstance(test, _OF_ITS_NATURE) or test in _NATURES]
    if not marks or words.plural or Other() in words.tests or not _is_news(marks, discourse):
        return None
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
        return None
    is_sure = zone is Zone.GRAVEYARD and whose is not None
    meant: Entity | None = discourse.settle([*discourse.distinct(free[::-1]), *([] if is_sure else [None])])
    if meant:
        item = discourse.items[meant.number]
        sort = Filter("permanent") if card_in(words) else item.description
        discourse.items[meant.number] = item.but(description=sort.but(tests=(*dict.fromkeys((*sort.tests, *marks)),)))
    return meant


def _is_news(marks: list[Test], discourse: Discourse) -> bool:
    """Nothing that has come up is such, and nothing makes tokens that could be."""
    named = [test for test in marks if isinstance(test, IsCard)]
    sort = Filter("permanent", tuple(named or marks))
    known = (discourse.items[it.number] for it in discourse.known(sort.but(noun="card" if not named else sort.noun)))
    is_known = any(named or card_in(it.description) or {*marks} <= {*it.description.tests} for it in known)
    return not is_known and not any(makes(item, sort) for item in discourse.items)


def _could_be(item: Item, words: Filter, discourse: Discourse) -> bool:
    """One permanent by itself is no count, but one more thing."""
    is_counted = is_a_count(item.description) and (item.zone is Zone.GRAVEYARD or discourse.items.count(item) > 1)
    kinds = types_of(words) or types_of(item.description)
    return is_counted and types_of(item.description) <= kinds
