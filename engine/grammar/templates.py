"""Phrase templates, and the trie that holds all of a category's.

    destroy {objects}    a slot: the builder gets the value of that category
    [up to]  [a|b]       optional; the builder gets None for any slot inside that was passed over
    (a|b c)              alternatives
    <more|less>          alternatives, of which the builder gets the one that matched, as written

A word in its base form also matches its inflections; an inflected word matches only itself.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any, NamedTuple

from engine.grammar.tokens import Token, words_of

_PIECE = re.compile(r"\{[a-z_]{2,}\}|[\[\]()|]|<[^>]*>|(?:\{[^a-z{}]+\}|[^\[\]()|<{])+")


class Slot(NamedTuple):
    category: str
    place: int


class Constant(NamedTuple):
    text: str
    place: int


@dataclass(slots=True, eq=False)
class Choice:
    options: list["Items"]


Items = tuple[str | Slot | Constant | Choice, ...]


@dataclass(slots=True, eq=False)
class Phrase:
    category: str
    template: str
    build: Any
    cost: int
    opens: Callable[[Token], bool] | None
    arity: int = 0
    _items: Items = ()

    def items(self) -> Items:
        if not self._items:
            self._items = self._read()
        return self._items

    def _read(self) -> Items:
        groups: list[list[Items]] = [[()]]
        for piece in _PIECE.findall(self.template):
            if piece[0] not in "[(|)]{<":
                groups[-1][-1] += _words(piece)
            elif piece in ("[", "("):
                groups.append([()])
            elif piece == "|":
                groups[-1].append(())
            elif piece in ("]", ")"):
                closed = groups.pop() + ([()] if piece == "]" else [])
                groups[-1][-1] += (Choice(closed),)
            else:
                groups[-1][-1] += self._leaf(piece)
        return (Choice(groups[0]),)

    def _leaf(self, piece: str) -> Items:
        place = self.arity
        if piece.startswith("<"):
            self.arity += 1
            return (Choice([(*_words(text), Constant(text, place)) for text in piece[1:-1].split("|")]),)
        if piece.startswith("{") and piece[1].islower():
            self.arity += 1
            return (Slot(piece[1:-1], place),)
        return _words(piece)


@cache
def _words(text: str) -> tuple[str, ...]:
    return tuple(word for part in text.split() for word in words_of(part))


@dataclass(slots=True, eq=False)
class Ending:
    """A phrase that is complete: where each slot that was met goes among its builder's arguments."""

    phrase: Phrase
    places: tuple[int, ...]
    constants: tuple[Constant, ...]

    def value(self, found: tuple[Any, ...]) -> Any:
        phrase = self.phrase
        if not callable(phrase.build):
            return phrase.build
        if len(found) == phrase.arity:
            return phrase.build(*found)
        arguments: list[Any] = [None] * phrase.arity
        for place, value in zip(self.places, found, strict=True):
            arguments[place] = value
        for text, place in self.constants:
            arguments[place] = text
        return phrase.build(*arguments)


_ending = cache(Ending)

Rest = tuple[Items, Ending]
"""What is left of a phrase."""


class Trie:
    """Grown only where a text leads, so that start-up pays for no phrase that it does not use."""

    __slots__ = ("_pending", "words", "slots", "endings")

    def __init__(self, pending: tuple[Rest, ...]) -> None:
        self._pending = pending

    def grow(self) -> None:
        """Until this is called, it has no edges or endings to look at."""
        if not (pending := list(self._pending)):
            return
        words: dict[str, list[Rest]] = {}
        slots: dict[str, list[Rest]] = {}
        endings = []
        while pending:
            items, ending = pending.pop()
            head, rest = items[0] if items else None, items[1:]
            if isinstance(head, str):
                words.setdefault(head, []).append((rest, ending))
            elif isinstance(head, Choice):
                pending += [(option + rest, ending) for option in head.options]
            elif isinstance(head, Slot):
                ending = _ending(ending.phrase, (*ending.places, head.place), ending.constants)
                slots.setdefault(head.category, []).append((rest, ending))
            elif isinstance(head, Constant):
                pending.append((rest, _ending(ending.phrase, ending.places, (*ending.constants, head))))
            else:
                endings.append(ending)
        self.words, self.slots, self.endings, self._pending = _branches(words), _branches(slots), tuple(endings), ()


_trie = lru_cache(maxsize=256)(Trie)
"""Alternatives lead to the same place, so many branches are shared."""


def _branches(edges: dict[str, list[Rest]]) -> dict[str, Trie]:
    return {key: _trie(tuple(rests)) for key, rests in edges.items()}
