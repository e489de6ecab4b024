"""What the matcher remembers of a grammar: which phrases can begin where, and where each word leads in a trie.

All of it is worked out when it is first needed.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache

from engine.grammar.templates import Ending, Trie
from engine.grammar.tokens import Keys

Moves = tuple[Sequence[Ending], Sequence[tuple[Trie, int]], Sequence[tuple[str, Trie]]]
"""The phrases that end at a point of a trie, and the edges that suit the next word: for words, then for slots."""


class Corners:
    """The left corners of a grammar: the words and categories that each category's phrases begin with."""

    def __init__(self, tries: Mapping[str, Trie]) -> None:
        self.by_word: dict[str, list[tuple[str, Trie]]] = defaultdict(list)
        self.by_slot: dict[str, list[tuple[str, Trie]]] = defaultdict(list)
        self._firsts = {category: list(trie.slots) for category, trie in tries.items()}
        for category, trie in tries.items():
            for word, after in trie.words.items():
                self.by_word[word].append((category, after))
            for first, after in trie.slots.items():
                self.by_slot[first].append((category, after))
        self._parents = {first: [category for category, _ in led] for first, led in self.by_slot.items()}
        self.word = lru_cache(maxsize=2000)(lambda keys, stands_as: Word(self, keys, stands_as))
        self.wanted = lru_cache(maxsize=2000)(lambda categories: _reach(categories, self._firsts))
        """The categories that may begin where these are waited for."""
        self.begun_by = cache(lambda categories: _reach(categories, self._parents))
        self.shared = cache(lambda slots: slots)
        """Most words take the same few edges, and one copy of those serves them all."""


class Word(dict[Trie, Moves | None]):
    """A word, which is also whole phrases of the categories `stands_as`. It maps a trie to its moves, if it has any."""

    def __init__(self, corners: Corners, keys: Keys, stands_as: frozenset[str]) -> None:
        self.keys_matched, self.stands_as, self._shared = keys, stands_as, corners.shared
        self.begins = [(kind, after, cost) for key, cost in keys for kind, after in corners.by_word.get(key, ())]
        self._viable = corners.begun_by(stands_as.union(category for category, _, _ in self.begins))
        self.following = cache(lambda first: [led for led in corners.by_slot.get(first, ()) if self[led[1]]])
        """The phrases that begin with a category, and can go on or end at this word."""

    def __missing__(self, trie: Trie) -> Moves | None:
        trie.grow()
        words = tuple([(trie.words[key], cost) for key, cost in self.keys_matched if key in trie.words])
        slots = self._shared(tuple([edge for edge in trie.slots.items() if edge[0] in self._viable]))
        moves = self[trie] = (trie.endings, words, slots) if trie.endings or words or slots else None
        return moves


def _reach(categories: Iterable[str], edges: Mapping[str, list[str]]) -> frozenset[str]:
    reached, pending = set(), list(categories)
    while pending:
        if (category := pending.pop()) not in reached:
            reached.add(category)
            pending += edges.get(category, ())
    return _shared(frozenset(reached))


@lru_cache(maxsize=2000)
def _shared(categories: frozenset[str]) -> frozenset[str]:
    return categories
