"""Effects that replace one word of an object's text with another (612)."""

from itertools import permutations
from typing import Any

from engine.game.changes import LAYERS, Layer, altered, settled
from engine.game.context import Context
from engine.game.copy_effects import Become
from engine.game.meanings import find
from engine.game.objects import GameObject, objects_among
from engine.model.abilities import Keyword
from engine.model.characteristics import Traits
from engine.model.continuous import Change, ChangeText, FullText, RemoveTypes, SetColors, SetTypes
from engine.model.filters import HasColor, HasKeyword, HasType
from engine.model.mana import COLORS
from engine.model.node import Node, map_children, walk
from engine.model.types import BASIC_LAND_TYPES, CREATURE_TYPES

_WORDS = {"color word": tuple(COLORS.values()), "basic land type": tuple(BASIC_LAND_TYPES)}
_WORDED = {
    HasColor: "color",
    HasType: "word",
    HasKeyword: "name",
    Keyword: "name",
    SetColors: "colors",
    SetTypes: "types",
    RemoveTypes: "types",
}


class Reword(Change):
    old: str
    new: str


LAYERS.update(dict.fromkeys((ChangeText, FullText, Reword), Layer.TEXT))


def _reworded(tree: Any, change: Reword) -> Any:
    """612.2: only a word that is used as a color or a type changes, and never a name."""

    def swapped(words: Any) -> Any:
        if not isinstance(words, str):
            return type(words)(map(swapped, words))
        return {change.old: change.new, f"{change.old}walk": f"{change.new}walk"}.get(words, words)

    if not isinstance(tree, Node | tuple):
        return tree
    tree = map_children(tree, lambda part: _reworded(part, change))
    if isinstance(tree, Traits):
        return tree.but(colors=swapped(tree.colors), types=swapped(tree.types))
    field = _WORDED.get(type(tree))
    return tree.but(**{field: swapped(getattr(tree, field))}) if field else tree


@settled.register
def _(change: ChangeText, context: Context) -> Change:
    """A spell's instructions were put together as it was cast, so they are reworded here."""
    game, subject = context.game, context.candidate
    assert isinstance(subject, GameObject)
    told = [str(words) for words in game.chooser.stated("word", context.source)]
    possible = (it for sort in change.sorts for it in _rewordings(sort, subject, told))
    pairs = {f"{it.old} to {it.new}": it for it in possible if it.new not in change.barred}
    telling = [words for words, pair in pairs.items() if words in told or _changes(pair, subject.traits)]
    chosen = pairs[game.choose(context.controller, "option", telling or list(pairs)[:1], context.source)]
    subject.effect = _reworded(subject.effect, chosen)
    return chosen


def _rewordings(sort: str, subject: GameObject, told: list[str]) -> list[Reword]:
    """Of creature types, only those in play or told of are tried, and one more that stands for the rest."""
    words = _WORDS.get(sort)
    if words is None:
        own = {node.word for node in walk(subject.traits) if isinstance(node, HasType)}
        seen = own.union(*(it.base.types for it in subject.game.objects), *(it.split(" to ") for it in told))
        words = (*sorted(seen & CREATURE_TYPES), *sorted(CREATURE_TYPES - seen)[:2])
    return [Reword(old, new) for old, new in permutations(words, 2)]


def _changes(change: Reword, traits: Traits) -> bool:
    return bool(_reworded(traits, change).but(colors=traits.colors) != traits)


@altered.register
def _(change: Reword, traits: Traits, context: Context) -> Traits:
    """The object's own color comes from its mana cost, which has no words."""
    changed: Traits = _reworded(traits, change)
    return changed.but(colors=traits.colors)


@settled.register
def _(change: FullText, context: Context) -> Change:
    texts = [card.base for card in objects_among(find(change.of, context))]
    return Become(texts[0].but(abilities=texts[0].abilities + change.more) if texts else None)
