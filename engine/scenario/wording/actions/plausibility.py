"""Whether a card's text has a use for the choices that are told of it."""

from engine.model.abilities import Unread
from engine.model.amounts import X
from engine.model.choices import Name
from engine.model.continuous import BecomeCopy, ChangeText
from engine.model.effects.flow import Either, May, Modal
from engine.model.effects.keyword_actions import Vote
from engine.model.effects.mana import AddMana, AnyAmount, PayMana
from engine.model.effects.stack import ChangeTargets, CopySpell
from engine.model.effects.zones import Discard
from engine.model.filters import HasColor, InZone
from engine.model.mana import mana_value
from engine.model.node import Node, walk
from engine.model.references import Both
from engine.model.replacements import EnterAsCopy
from engine.model.terms import Filter
from engine.model.zones import Zone
from engine.scenario.descriptions import card_in
from engine.scenario.likeness import is_permanent
from engine.scenario.resolvers.aims import text_in
from engine.scenario.resolvers.namings import takes_a_word
from engine.scenario.statements import (
    Play,
    Use,
    Wish,
)
from engine.scenario.told_effects import Imitate, counterparts
from engine.scenario.wording.actions import SYMBOLS


def is_plausible(use: Use) -> bool:
    """Words that the card's text has no use for belong to something else in the sentence."""
    topics, text = [wish.topic for wish in use.wishes], text_in(use.what)
    if isinstance(use.what, Both) and isinstance(use, Play) and {*topics} - {"flashed"}:
        return False
    is_from_elsewhere = "from" in topics and use.said("from") != [Zone.HAND]
    if is_from_elsewhere and {"target", "effect"} & set(topics[: topics.index("from")]):
        return False
    if isinstance(use, Play) and InZone(Zone.HAND) in walk(tuple(use.said("target"))):
        return False
    if "madness" in use.said("cost") and any(isinstance(wish.value, Discard) for wish in use.wishes):
        return False
    if "on" in topics and not isinstance(use, Play):
        return False
    if "redirect" in topics and not any(isinstance(node, ChangeTargets | CopySpell) for node in walk(text)):
        return False
    if not text or any(isinstance(node, Unread) for node in walk(text)):
        return True
    if "mode" in topics and not any(isinstance(node, Modal | Either) for node in walk(text)):
        return not isinstance(use, Play) or is_permanent(getattr(use.what, "filter", Filter())) or takes_a_word(text)
    return all(_has_a_use_for(wish, use, text) for wish in use.wishes)


def _has_a_use_for(wish: Wish, use: Use, text: tuple[Node, ...]) -> bool:
    """A color may also be that of mana or of protection. A copy has more text than its card shows."""
    nodes, named = list(walk(text)), card_in(getattr(use.what, "filter", Filter()))
    if any(isinstance(it, EnterAsCopy | BecomeCopy) for it in nodes):
        return True
    if wish.topic in ("word", "card name"):
        is_open = wish.value in SYMBOLS and any(_leaves_a_color_open(it) for it in nodes)
        return is_open or any(isinstance(it, Name | ChangeText | Vote) for it in nodes) or takes_a_word(text)
    if wish.topic == "spent" and named and isinstance(use, Play) and wish.value != mana_value(named.traits.mana_cost):
        asked = (it for node in nodes if isinstance(node, May) for it in walk(node.effect) if isinstance(it, PayMana))
        return bool(use.said("cost")) or wish.value not in [mana_value(it.mana) for it in asked]
    if wish.topic == "on" and any(isinstance(it, Name) for it in nodes):
        return True
    if wish.topic in ("x", "on") and named:
        costs = (*named.traits.mana_cost, *(symbol for it in nodes if isinstance(it, PayMana) for symbol in it.mana))
        return "X" in costs or any(isinstance(it, X | AnyAmount) for it in nodes) or len(named.card.faces) > 1
    return not isinstance(wish.value, Imitate) or bool(counterparts(wish.value, text))


def _leaves_a_color_open(node: Node) -> bool:
    return isinstance(node, AddMana | Either | Modal) or isinstance(node, HasColor) and node.color not in SYMBOLS
