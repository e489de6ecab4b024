"""What was chosen: a color, a type, a name or a number, by this ability or by one that is linked to it (607.2d)."""

from typing import Any, TypeVar

from engine.game.context import Context
from engine.game.meanings import find, fits, value
from engine.game.objects import Thing, players_among
from engine.model.abilities import Keyword
from engine.model.choices import (
    CHOSEN_NUMBER,
    OF_YOUR_CHOICE,
    PLACEHOLDERS,
    ChosenNumber,
    Name,
)
from engine.model.citation import Citation
from engine.model.effects.flow import Choose
from engine.model.events import Kind
from engine.model.filters import HasType, Lacks
from engine.model.memos import memo
from engine.model.node import Node, children, walk
from engine.model.references import ChosenPlayer, Some, is_player
from engine.model.terms import Ability
from engine.model.types import CREATURE_TYPES, LAND_TYPES, SUBTYPES

T = TypeVar("T")

LINKED_CHOICE = Citation("607.2d", "choose value chosen")

_OPEN_SORTS = {"creature type": CREATURE_TYPES, "land type": LAND_TYPES}
_SOME_NUMBERS = ("1", "2", "3", "0", "4", "5", "6", "7")
_UNDEFINED = "(nothing)"


def options_for(naming: Name, context: Context) -> list[str]:
    """Of an open sort, only what bears on this game is offered, and one more that stands for all the rest."""
    game = context.game
    stated = [str(word) for word in game.chooser.stated(naming.sort, context.source)]
    if naming.sort in _OPEN_SORTS:
        every = _OPEN_SORTS[naming.sort].difference(naming.barred)
        types = [found.base.types & every for found in game.objects]
        seen = sorted({word for words in types if len(words) < 10 for word in words} | every.intersection(stated))
        return [*seen, *sorted(every.difference(seen))[:1]]
    if naming.sort == "card name":
        known = [found for found in game.objects if found.card and found is not context.source]
        fitting = [it for it in known if not isinstance(naming.of, Some) or fits(_any(naming.of), it, context)]
        barred = {found.base.name for found in known} - {found.base.name for found in fitting}
        names = [*(half for found in fitting for half in found.base.name.split(" // ")), *stated, "another card"]
        return [word for word in dict.fromkeys(names) if word not in barred]
    options = naming.options or tuple(dict.fromkeys((*stated, *_SOME_NUMBERS)))
    return [word for word in options if word not in naming.barred]


def _any(cards: Some) -> Any:
    return cards.filter.but(noun="anything")


def name(naming: Name, context: Context) -> str:
    """The acting player chooses a word."""
    game, actor, source = context.game, context.actor, context.source
    word = game.choose(None if naming.random else actor, naming.sort, options_for(naming, context), source)
    shown = word.title() if word in SUBTYPES else word
    game.note(f"{actor.does('choose')} {shown} for {source}.", LINKED_CHOICE, about=[source])
    return word


def chosen(placeholder: str, context: Context) -> str:
    """A permanent that was there from the start has made its choice already. One that never could has none (607.5a)."""
    source = context.source
    for known in (context.memory.values, source.memory):
        if placeholder in known:
            return str(known[placeholder])
    namings = (node for node in walk(source.base.abilities) if isinstance(node, Name) and node.fills == placeholder)
    naming = next(namings, None)
    if naming is None or _has_entered(context):
        return _UNDEFINED
    source.memory[placeholder] = name(naming, context.but(actor=source.holder))
    return str(source.memory[placeholder])


def _has_entered(context: Context) -> bool:
    """Whether the source arrived, or is arriving, during play, so that any choice that it made is on record."""
    source, game = context.source, context.game
    return source.exists and source not in game.objects or any(event.result is source for event in game.log)


def word_for(word: str, context: Context) -> str:
    if word in OF_YOUR_CHOICE:
        if word not in context.memory.values:
            naming = OF_YOUR_CHOICE[word]
            context.memory.values[word] = name(naming, context.but(actor=context.controller))
            context.memory.values[naming.fills] = context.memory.values[word]
        return str(context.memory.values[word])
    return chosen(word, context) if word in PLACEHOLDERS else word


def as_chosen(tree: T, context: Context) -> T:
    """A change with the choices put in their places. An ability that it grants keeps its own, but for a keyword."""
    return _filled(tree, context) if _has_placeholder(tree) else tree


def _is_closed(tree: object) -> bool:
    return isinstance(tree, Ability) and not isinstance(tree, Keyword)


@memo
def _has_placeholder(tree: object) -> bool:
    return any(
        isinstance(part, str) and part in (*PLACEHOLDERS, *OF_YOUR_CHOICE) or _has_placeholder(part)
        for part in _parts(tree)
    )


def _parts(tree: object) -> list[object]:
    return [part for part in children(tree) if isinstance(part, str | tuple | Node)]


def _filled(tree: Any, context: Context, in_keyword: bool = False) -> Any:
    if isinstance(tree, str):
        return word_for(tree, context)
    if not isinstance(tree, Node | tuple) or _is_closed(tree) and not in_keyword:
        return tree
    parts = [_filled(part, context, in_keyword or isinstance(tree, Keyword)) for part in children(tree)]
    if isinstance(tree, HasType) and parts == ["nonland"]:
        return Lacks(HasType("land"))
    return tuple(parts) if isinstance(tree, tuple) else type(tree)(*parts)


@value.register
def _(amount: ChosenNumber, context: Context) -> int:
    number = chosen(CHOSEN_NUMBER, context)
    return int(number) if number.isdecimal() else 0


def chosen_things(context: Context) -> list[Thing]:
    """The objects and players that this ability chose, or else those that its source last did."""
    source = context.source
    choices = [event for event in context.game.log if event.kind is Kind.ACT and event.detail == "choose"]
    own = [event for event in choices if event in context.memory.events]
    linked = [event for event in choices if event.source is source]
    if own or linked:
        return [event.subject for event in own or linked if event.subject and (own or event.batch == linked[-1].batch)]
    if "chosen" not in source.memory and not _has_entered(context):
        asked = (node.what for node in walk(source.base.abilities) if isinstance(node, Choose))
        for who in [what for what in asked if isinstance(what, Some) and is_player(what)][:1]:
            source.memory["chosen"] = find(who, Context(context.game, source, source.holder, source.holder))
    return list(source.memory.get("chosen", ()))


@find.register
def _(ref: ChosenPlayer, context: Context) -> list[Thing]:
    return [*players_among(chosen_things(context))]
