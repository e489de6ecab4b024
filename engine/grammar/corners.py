"""What the matcher remembers of a grammar: which phrases can begin where, and where each word leads in a trie.

All of it is worked out when it is first needed. A set of categories is a number with one bit for each, as there are
thousands of such sets, each of hundreds.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache, reduce
from operator import or_

from engine.grammar.templates import Ending, Trie
from engine.grammar.tokens import Keys

Moves = tuple[Sequence[Ending], Sequence[tuple[Trie, int]], Sequence[tuple[str, Trie]]]
"""The phrases that end at a point of a trie, and the edges that suit the next word: for words, then for slots."""


class Corners:
    """The left corners of a grammar: the words and categories that each category's phrases begin with."""

    def __init__(self, tries: Mapping[str, Trie]) -> None:
        self.bits: dict[str, int] = defaultdict(lambda: 1 << len(self.bits))
        self.by_word: dict[str, list[tuple[str, Trie]]] = defaultdict(list)
        self.by_slot: dict[str, list[tuple[int, Trie]]] = defaultdict(list)
        firsts = {category: list(trie.slots) for category, trie in tries.items()}
        parents: dict[str, list[str]] = defaultdict(list)
        for category, trie in tries.items():
            for word, after in trie.words.items():
                self.by_word[word].append((category, after))
            for first, after in trie.slots.items():
                self.by_slot[first].append((self.bits[category], after))
                parents[first].append(category)
        self._beginnings = cache(lambda category: self._reach(category, firsts))
        self._begun = cache(lambda category: self._reach(category, parents))
        self.word = lru_cache(maxsize=2000)(lambda keys, stands_as: Word(self, keys, stands_as))
        self.slot_moves = cache(self._slot_moves)
        """Most words take the same few edges, and one copy of those serves them all."""

    def wanted(self, categories: Iterable[str]) -> int:
        """The categories that may begin where these are waited for."""
        return reduce(or_, map(self._beginnings, categories), 0)

    def begun_by(self, categories: Iterable[str]) -> int:
        return reduce(or_, map(self._begun, categories), 0)

    def _reach(self, category: str, edges: Mapping[str, list[str]]) -> int:
        reached, pending = set(), [category]
        while pending:
            if (category := pending.pop()) not in reached:
                reached.add(category)
                pending += edges.get(category, ())
        return sum(self.bits[it] for it in reached)

    @staticmethod
    def _slot_moves(trie: Trie, categories: tuple[str, ...]) -> Moves:
        return trie.endings, (), tuple([(it, trie.slots[it]) for it in categories])


class Word(dict[Trie, Moves | None]):
    """A word, which is also whole phrases of the categories `stands_as`. It maps a trie to its moves, if it has any."""

    def __init__(self, corners: Corners, keys: Keys, stands_as: frozenset[str]) -> None:
        self.keys_matched, self.stands_as, self._corners = keys, stands_as, corners
        led = [(category, after, cost) for key, cost in keys for category, after in corners.by_word.get(key, ())]
        self.begins = [(corners.bits[category], after, cost) for category, after, cost in led]
        self._viable = corners.begun_by(stands_as.union(category for category, _, _ in led))
        self.following = cache(lambda first: tuple([it for it in corners.by_slot.get(first, ()) if self[it[1]]]))
        """The phrases that begin with a category, and can go on or end at this word."""

    def __missing__(self, trie: Trie) -> Moves | None:
        trie.grow()
        bits = self._corners.bits
        words = tuple([(trie.words[key], cost) for key, cost in self.keys_matched if key in trie.words])
        moves = self._corners.slot_moves(trie, tuple([it for it in trie.slots if bits[it] & self._viable]))
        self[trie] = (trie.endings, words, moves[2]) if words else moves if any(moves) else None
        return self[trie]
