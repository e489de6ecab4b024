"""Words that fit a card in the story, but more likely mean what that card finds, reveals or targets."""

from engine.model.abilities import Activated, Triggered
from engine.model.effects.zones import Sacrifice
from engine.model.filters import (
    HasType,
    Lacks,
)
from engine.model.node import walk
from engine.model.terms import Filter, Ref
from engine.model.zones import Zone
from engine.scenario.clues import handles_cards, picks_out
from engine.scenario.descriptions import card_in
from engine.scenario.discourse import (
    Discourse,
)
from engine.scenario.likeness import is_permanent
from engine.scenario.scenario import Entity, Latest
from engine.scenario.statements import Activate, Attack, Use

_CARD, _SPELL = Filter("card"), Filter("spell")


def handled_by_them(words: Filter, discourse: Discourse) -> Ref | None:
    """ "The card" is what Dark Confidant reveals, and "the creature" what a Gravedigger returns as it enters."""
    is_a_kind = len(words.tests) == 1 and isinstance(words.tests[0], HasType) or words in (_CARD, _SPELL)
    if not (discourse.is_asking and is_a_kind) or words.plural:
        return None
    items = {it: discourse.items[it.number] for it in discourse.fitting(words)}
    if not all(_only_does_its_work(it, discourse) for it in items):
        return None
    if discourse.is_of_arriving and not discourse.played.isdisjoint(items):
        return None
    if words == _CARD:
        has_another = any(map(handles_cards, items.values()))
    else:
        has_another = bool(items) and all(_has_picked(words, it, discourse) for it in items)
    is_activated = any(isinstance(it, Activate) and it.what in items for it in discourse.story)
    is_sure = (words == _CARD or not is_activated) and all(is_permanent(it.description) for it in items.values())
    if not has_another or not is_sure and discourse.settle([False, True]):
        return None
    return Latest(words.that(*(Lacks(card) for it in items.values() if (card := card_in(it.description)))))


def _has_picked(words: Filter, entity: Entity, discourse: Discourse) -> bool:
    item = discourse.items[entity.number]
    if any(isinstance(it, Activate) and it.what == entity for it in discourse.story):
        return picks_out(words, item, Activated)
    return entity in discourse.played and picks_out(words, item, Triggered)


def _only_does_its_work(entity: Entity, discourse: Discourse) -> bool:
    """A card that is played or on the battlefield, and that nothing is done to."""
    item = discourse.items[entity.number]
    deeds = (it for it in discourse.story if not isinstance(it, Attack) and entity in walk(it))
    is_left_alone = all(isinstance(it, Use) and it.what == entity and _is_plain(it) for it in deeds)
    is_in_use = entity in discourse.played or item.zone is Zone.BATTLEFIELD
    return is_left_alone and is_in_use and card_in(item.description) is not None


def _is_plain(use: Use) -> bool:
    return all(it.value == Sacrifice(use.what) for it in use.wishes)
