"""The chart matcher: finds every way in which a run of tokens is a phrase, and keeps the cheapest.

There is no wildcard and no skipping. Phrases may be left-recursive, but none may match nothing.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from engine.grammar.templates import Ending, Phrase, Trie
from engine.grammar.tokens import Keys, Token

MOST_STEPS = 150_000
"""Ordinary sentences take a few hundred. One that takes more than this is unread."""


class Seed(NamedTuple):
    """A phrase that was found by other means, such as a card's name, over `tokens[start:end]`."""

    category: str
    start: int
    end: int
    value: Any
    cost: int = 0


class Parse(NamedTuple):
    """The cheapest meanings of the whole (more than one is an ambiguity), and the token where reading stopped."""

    meanings: list[Any]
    stopped: int
    cost: int = 0


class Grammar:
    """Phrases by category. One with a `base` has all of that grammar's too."""

    def __init__(self, base: "Grammar | None" = None) -> None:
        self._lineage: list[Grammar] = [*(base._lineage if base else []), self]
        self.phrases: list[Phrase] = []
        self._lexemes: list[tuple[str, Callable[[Keys], Any]]] = []
        self._opening = lru_cache(maxsize=20_000)(self._find_opening)

    def phrase(
        self,
        category: str,
        template: str,
        build: Any = lambda value: value,
        *,
        cost: int = 0,
        opens: Callable[[Token], bool] | None = None,
    ) -> None:
        """Add a wording. `build` is its meaning, or a function of its slots that gives the meaning or None to refuse.

        Of two readings the one whose phrases `cost` less wins. `opens` must accept the phrase's first token.
        """
        self.phrases.append(Phrase(category, template, build, cost, opens))

    def lexeme(self, category: str, read: Callable[[Keys], Any]) -> None:
        """Add an open class of single words, such as numerals: `read` gives a word's meaning, or None."""
        self._lexemes.append((category, read))

    def parse(self, category: str, tokens: Sequence[Token], seeds: Iterable[Seed] = ()) -> Parse:
        spans, stopped = self.prefixes(category, tokens, seeds)
        whole = {value: cost for (value, end), cost in spans.items() if end == len(tokens)}
        least = min(whole.values(), default=0)
        return Parse([value for value, cost in whole.items() if cost == least], stopped, least)

    def prefixes(
        self, category: str, tokens: Sequence[Token], seeds: Iterable[Seed] = ()
    ) -> tuple[dict[tuple[Any, int], int], int]:
        """The cost of each (meaning, end) that the tokens begin with, and the furthest token reached."""
        chart = _Chart(self, tokens, seeds)
        entry = chart.open(category, 0)
        return (entry.found if chart.run() else {}), chart.furthest

    @cached_property
    def tries(self) -> dict[str, Trie]:
        tries: dict[str, Trie] = defaultdict(Trie)
        for grammar in self._lineage:
            for phrase in grammar.phrases:
                tries[phrase.category].pending.append((phrase.items(), Ending(phrase, (), ())))
        for trie in tries.values():
            trie.grow()
        return tries

    @cached_property
    def _led_by(self) -> dict[str, set[str]]:
        """For each category, those with a phrase that begins with it."""
        led_by = defaultdict(set)
        for category, trie in self.tries.items():
            for first in trie.slots:
                led_by[first].add(category)
        return led_by

    def begun_by(self, categories: Iterable[str]) -> frozenset[str]:
        reached, pending = set(), list(categories)
        while pending:
            if (category := pending.pop()) not in reached:
                reached.add(category)
                pending += self._led_by[category]
        return frozenset(reached)

    def _find_opening(self, keys: Keys) -> tuple[frozenset[str], list[tuple[str, Any]]]:
        """The categories that can begin with a word, and its meanings as a lexeme."""
        readings = ((category, read(keys)) for grammar in self._lineage for category, read in grammar._lexemes)
        meanings = [(category, value) for category, value in readings if value is not None]
        direct = [category for category, trie in self.tries.items() if any(key in trie.words for key, _ in keys)]
        return self.begun_by([*direct, *(category for category, _ in meanings)]), meanings


class _Entry:
    """One category at one position: what has been found there, and the phrases that wait for it."""

    __slots__ = ("found", "start", "waiting")

    def __init__(self, start: int) -> None:
        self.start = start
        self.found: dict[tuple[Any, int], int] = {}
        self.waiting: list[tuple[Trie, tuple[Any, ...], int, _Entry]] = []


class _Chart:
    def __init__(self, grammar: Grammar, tokens: Sequence[Token], seeds: Iterable[Seed]) -> None:
        self.tries, self.tokens, self.furthest = grammar.tries, tokens, 0
        self.entries: dict[tuple[str, int], _Entry] = {}
        self.agenda: list[tuple[Trie, int, tuple[Any, ...], int, _Entry]] = []
        openings = [grammar._opening(token.keys) for token in tokens]
        self.viable = [categories for categories, _ in openings]
        self.lexemes = [meanings for _, meanings in openings] + [[]]
        self.seeds: dict[tuple[str, int], list[Seed]] = {}
        for seed in seeds:
            self.seeds.setdefault((seed.category, seed.start), []).append(seed)
            self.viable[seed.start] |= grammar.begun_by([seed.category])

    def open(self, category: str, at: int) -> _Entry:
        entry = self.entries[category, at] = _Entry(at)
        for kind, value in self.lexemes[at]:
            if kind == category:
                entry.found[value, at + 1] = 0
        if self.seeds:
            entry.found.update({(seed.value, seed.end): seed.cost for seed in self.seeds.get((category, at), ())})
        if category in self.tries:
            self.agenda.append((self.tries[category], at, (), 0, entry))
        return entry

    def run(self) -> bool:
        """Work until nothing more can be found; False if that takes too long. The hottest loop of the compiler."""
        agenda, entries, tokens, count = self.agenda, self.entries, self.tokens, len(self.tokens)
        push = agenda.append
        for steps, (trie, at, slots, cost, entry) in enumerate(agenda):
            if steps > MOST_STEPS:
                return False
            if at > self.furthest:
                self.furthest = at
            if trie.pending:
                trie.grow()
            for ending in trie.endings:
                phrase = ending.phrase
                if phrase.opens and not phrase.opens(tokens[entry.start]):
                    continue
                value, total = ending.value(slots), cost + phrase.cost
                if value is not None and total < entry.found.get((value, at), total + 1):
                    entry.found[value, at] = total
                    for after, before, spent, parent in entry.waiting:
                        push((after, at, (*before, value), spent + total, parent))
            if at == count:
                continue
            if trie.words:
                for key, extra in tokens[at].keys:
                    if key in trie.words:
                        push((trie.words[key], at + 1, slots, cost + extra, entry))
            for category, after in trie.slots.items():
                if category in self.viable[at]:
                    wanted = entries.get((category, at)) or self.open(category, at)
                    wanted.waiting.append((after, slots, cost, entry))
                    for (value, end), spent in wanted.found.items():
                        push((after, end, (*slots, value), cost + spent, entry))
        return True


CARDS = Grammar()
"""The language of Oracle text. Players' language is built on it."""
phrase, lexeme = CARDS.phrase, CARDS.lexeme
