"""The color, type or name that is chosen for a card, where the words tell it some other way."""

from engine.model.choices import OF_YOUR_CHOICE, Name
from engine.model.continuous import SetColors, SetTypes
from engine.model.effects.flow import Either, Modal
from engine.model.filters import HasColor
from engine.model.node import Node, walk
from engine.model.terms import Effect
from engine.model.types import SUBTYPES
from engine.scenario.statements import Wish


def _sorts_named(text: tuple[Node, ...]) -> set[str]:
    nodes = list(walk(text))
    on_the_spot = (OF_YOUR_CHOICE[it] for node in nodes for it in _words_of(node) if it in OF_YOUR_CHOICE)
    return {it.sort for it in (*nodes, *on_the_spot) if isinstance(it, Name)}


def _words_of(node: Node) -> tuple[str, ...]:
    match node:
        case SetTypes(types=words) | SetColors(colors=words):
            return tuple(words)
        case HasColor(color=color):
            return (color,)
    return ()


def words_meant(effect: Effect, text: tuple[Node, ...]) -> list[Wish]:
    """To use Imagecrafter to make something a Human is to choose Human."""
    changes = (it for it in walk(effect) if isinstance(it, SetTypes | SetColors))
    words = [(word, isinstance(it, SetColors)) for it in changes for word in _words_of(it)]
    if len(words) != 1:
        return []
    ((word, is_a_color),), sorts = words, _sorts_named(text)
    is_named = "color" in sorts if is_a_color else word in SUBTYPES and any(it.endswith("type") for it in sorts)
    return [Wish("word", word)] if is_named else []


def takes_a_word(text: tuple[Node, ...]) -> bool:
    """ "Choosing Elves" is of no mode, if it has none."""
    return bool(_sorts_named(text)) and not any(isinstance(it, Modal | Either) for it in walk(text))
