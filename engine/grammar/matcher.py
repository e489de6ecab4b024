"""The chart matcher: finds every way in which a run of tokens is a phrase, and keeps the cheapest.

There is no wildcard and no skipping. Phrases may be left-recursive, but none may match nothing.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from engine.grammar.corners import Corners, Word
from engine.grammar.templates import Ending, Phrase, Rest, Trie
from engine.grammar.tokens import Keys, Token, words_in

MOST_STEPS = 20_000
"""Most sentences take a few hundred, and the longest real ones a few thousand. One that takes more is unread."""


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
        self._readings = lru_cache(maxsize=2000)(self._find_readings)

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
        chart = _Chart(self, tokens, seeds, category)
        return (chart.whole if chart.run() else {}), chart.furthest

    @cached_property
    def tries(self) -> dict[str, Trie]:
        rests: dict[str, list[Rest]] = defaultdict(list)
        for grammar in self._lineage:
            for phrase in grammar.phrases:
                rests[phrase.category].append((phrase.items(), Ending(phrase, (), ())))
        tries = {category: Trie(tuple(own)) for category, own in rests.items()}
        for trie in tries.values():
            trie.grow()
        return tries

    @cached_property
    def vocabulary(self) -> frozenset[str]:
        """Every word that some phrase has."""
        return words_in(" ".join(phrase.template for grammar in self._lineage for phrase in grammar.phrases))

    @cached_property
    def _corners(self) -> Corners:
        return Corners(self.tries)

    def _find_readings(self, keys: Keys) -> tuple[Word, list[tuple[str, Any]]]:
        """A word as the tries see it, and its meanings as a lexeme."""
        readings = ((category, read(keys)) for grammar in self._lineage for category, read in grammar._lexemes)
        meanings = [(category, value) for category, value in readings if value is not None]
        known = tuple(key for key in keys if key[0] in self.vocabulary)
        return self._corners.word(known, frozenset(category for category, _ in meanings)), meanings


_built = lru_cache(maxsize=4096)(Ending.value)
"""A sentence that is tried again in other words, or read back, is mostly made of the same phrases."""

_Item = tuple[Trie, tuple[Any, ...], int, int]
"""Part of a phrase: the rest of its trie, the values of its slots so far, their cost, and where it began."""


class _Chart:
    """Goes through the tokens once. A phrase is begun only where it is wanted, and kept only if the next word suits."""

    def __init__(self, grammar: Grammar, tokens: Sequence[Token], seeds: Iterable[Seed], goal: str) -> None:
        self.corners, self.tokens, self.goal = grammar._corners, tokens, goal
        readings = [grammar._readings(token.keys) for token in tokens]
        self.words = [*(word for word, _ in readings), self.corners.word((), frozenset())]
        self.seeds = [[(kind, at, at + 1, it, 0) for kind, it in its] for at, (_, its) in enumerate(readings)]
        for seed in seeds:
            word = self.words[seed.start]
            self.words[seed.start] = self.corners.word(word.keys_matched, word.stands_as | {seed.category})
            self.seeds[seed.start].append(seed)
        self.waiting: list[dict[str, list[_Item]]] = []
        self.wanted: list[int] = []
        self.whole: dict[tuple[Any, int], int] = {}
        self.furthest = 0

    def run(self) -> bool:
        """Work until nothing more can be found; False if that takes too long."""
        agenda: list[_Item] = []
        arriving: dict[int, list[tuple[str, int, int, Any, int]]] = {}
        steps = 0
        for at, word in enumerate(self.words):
            if at and not (agenda or arriving):
                break
            self.waiting.append({} if at else {self.goal: []})
            found: dict[tuple[str, int, Any], int] = {}
            for category, start, _, value, cost in arriving.pop(at, ()):
                self._complete(category, start, at, value, cost, found, agenda)
            self.furthest = at if agenda else self.furthest
            following = self._work(agenda, at, found, MOST_STEPS - steps)
            steps += len(agenda)
            if steps > MOST_STEPS:
                return False
            wanted = self.corners.wanted(self.waiting[at])
            self.wanted.append(wanted)
            agenda = following + [(trie, (), cost, at) for category, trie, cost in word.begins if category & wanted]
            for seed in self.seeds[at] if at < len(self.tokens) else ():
                if self.corners.bits[seed[0]] & wanted:
                    arriving.setdefault(seed[2], []).append(seed)
        return True

    def _work(self, agenda: list[_Item], at: int, found: dict[tuple[str, int, Any], int], allowed: int) -> list[_Item]:
        """Take each item as far as it goes here; those that take the next word are returned. The hottest loop."""
        word, waiting, following = self.words[at], self.waiting[at], []
        for trie, slots, cost, start in agenda:
            endings, words, categories = word[trie] or ((), (), ())
            for ending in endings:
                phrase = ending.phrase
                if phrase.opens and not phrase.opens(self.tokens[start]):
                    continue
                if (value := _built(ending, slots)) is not None:
                    self._complete(phrase.category, start, at, value, cost + phrase.cost, found, agenda)
                    if len(agenda) > allowed:
                        return []
            for after, extra in words:
                following.append((after, slots, cost + extra, start))
            for category, after in categories:
                waiting.setdefault(category, []).append((after, slots, cost, start))
        return following

    def _complete(
        self,
        category: str,
        start: int,
        end: int,
        value: Any,
        cost: int,
        found: dict[tuple[str, int, Any], int],
        agenda: list[_Item],
    ) -> None:
        """Hand a finished phrase to those that wait for it, and to those that begin with it, unless it is no news."""
        key = category, start, value
        if found.get(key, cost + 1) <= cost:
            return
        found[key] = cost
        if not start and category == self.goal:
            self.whole[value, end] = cost
        word, wanted = self.words[end], self.wanted[start]
        for after, slots, spent, began in self.waiting[start].get(category, ()):
            if word[after]:
                agenda.append((after, (*slots, value), spent + cost, began))
        for parent, after in word.following(category):
            if parent & wanted:
                agenda.append((after, (value,), cost, start))


CARDS = Grammar()
"""The language of Oracle text. Players' language is built on it."""
phrase, lexeme = CARDS.phrase, CARDS.lexeme
