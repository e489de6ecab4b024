"""Effects that replace one word of an object's text with another (612)."""

from typing import Any

from engine.game.changes import LAYERS, Layer, altered, settled
from engine.game.context import Context
from engine.game.copy_effects import Become
from engine.game.meanings import find
from engine.game.objects import GameObject, objects_among
from engine.game.stops import NotSimulated
from engine.model.abilities import Keyword
from engine.model.characteristics import Traits
from engine.model.continuous import Change, ChangeText, FullText, RemoveTypes, SetColors, SetTypes
from engine.model.filters import HasColor, HasKeyword, HasType
from engine.model.mana import COLORS
from engine.model.node import Node, map_children
from engine.model.types import BASIC_LAND_TYPES
from engine.model.zones import Zone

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
    """612.2: only a word that is used as a color or a land type changes, and never a name."""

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
    subject = context.candidate
    if not isinstance(subject, GameObject) or subject.zone is not Zone.BATTLEFIELD:
        raise NotSimulated("I change the text of permanents only.")
    pairs = [Reword(old, new) for sort in change.sorts for old in _WORDS[sort] for new in _WORDS[sort] if old != new]
    telling = [pair for pair in pairs if altered(pair, subject.traits, context) != subject.traits] or pairs[:1]
    options = {f"{pair.old} to {pair.new}": pair for pair in telling}
    return options[context.game.choose(context.controller, "option", list(options), context.source)]


@altered.register
def _(change: Reword, traits: Traits, context: Context) -> Traits:
    """The object's own color comes from its mana cost, which has no words."""
    changed: Traits = _reworded(traits, change)
    return changed.but(colors=traits.colors)


@settled.register
def _(change: FullText, context: Context) -> Change:
    texts = [card.base for card in objects_among(find(change.of, context))]
    return Become(texts[0].but(abilities=texts[0].abilities + change.more) if texts else None)
