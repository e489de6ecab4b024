"""Finds the names of cards in a player's text."""

from collections.abc import Callable

from bot.library.names import Names
from bot.library.spelling import WORD, fold
from engine.model.card import Card, Mention


def find_mentions(text: str, names: Names, load: Callable[[int], Card]) -> list[Mention]:
    words = list(WORD.finditer(text))
    found = []
    for index, first in enumerate(words):
        for last in range(index, min(index + 8, len(words))):
            if exact := names.exact(" ".join(fold(word[0]) for word in words[index : last + 1])):
                candidates = tuple((load(name.card), name.face) for name in exact)
                found.append(Mention(first.start(), words[last].end(), candidates, certain=last > index))
    return found


def with_looked_up(text, found, names, load):
    return found
