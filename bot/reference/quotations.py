"""Chooses the official rulings to show: under the steps that they speak of, or as reading matter.

A ruling is a case: "if this and that, then so". It speaks of a step when the game has every circumstance that it
supposes, and it shares enough of the step's own terms. None is better than a stray one.
"""

import re
from collections.abc import Iterable, Iterator
from functools import reduce
from itertools import islice
from operator import or_

from bot.reference.matter import Matter, without_names
from bot.reference.official import Candidate, candidates, is_superseded
from bot.reference.prose import CIRCUMSTANCES, Prose, Reader, telling_words
from engine.ruling.ruling import Quote, Step

MOST_QUOTES = 3

_CIRCUMSTANCE = 5.0
"""What a shared circumstance counts for: as much as a fairly rare word."""

_ENOUGH = 14.0
_LEAST_SHARE = 0.4
_ASIDE = re.compile(r"\([^)]*\)")
_SENTENCE = re.compile(r"(?<=\.)\s+(?=[A-Z])")
_ALTERNATIVE = re.compile(r" or (?=(?:has|is|was|if) )")
_SUPPOSITION = re.compile(r"(?:If|When|Once|As|In)\b[^,]*(?:, if [^,]*)?")


def for_steps(steps: list[Step], matter: Matter, reader: Reader) -> list[Quote]:
    """The best first, each under the step that it fits best."""
    texts = [without_names(step.text, list(matter.cards)) for step in steps]
    told = [reader.read(text) for text in texts]
    game = reduce(or_, told, matter.asked)
    present = game.notions | _circumstances_of_spells(matter)
    scored = []
    for candidate in candidates(matter, " ".join([matter.question, *texts]), reader.library):
        said = reader.printed(_unnamed(candidate))
        fits = [(_overlap(said, prose, reader), index) for index, prose in enumerate(told)]
        fit, index = max(fits, key=lambda one: one[0], default=(0, 0))
        if fit and _is_the_case(candidate, present, game | matter.whole, reader):
            score = (
                fit
                + _overlap(said, matter.asked, reader) / 2
                + _CIRCUMSTANCE * len(said.notions & present & CIRCUMSTANCES)
            )
            scored.append((score, candidate, index))
    return _best((score, candidate, index) for score, candidate, index in scored if score >= _ENOUGH)


def for_reading(matter: Matter, reader: Reader) -> list[Quote]:
    """A card's ruling is likely to settle a question when it has the question's words, or those of another card."""
    scored = []
    for candidate in candidates(matter, matter.question, reader.library):
        said = reader.printed(_unnamed(candidate))
        others = [prose for card, prose in matter.cards.items() if card.faces[0].name != candidate.card]
        named = sum(card.faces[0].name in _unnamed(candidate) for card in matter.cards)
        score = _overlap(said, matter.asked, reader) + sum(_overlap(said, other, reader) for other in others) / 2
        # A long ruling has more words to share by chance.
        score = (score + 4 * _CIRCUMSTANCE * named) / (1 + len(said.words) / 60)
        if score >= (_ENOUGH / 2 if candidate.borrowed else 0):
            scored.append((score, candidate, None))
    return _best(scored)


def _best(scored: Iterable[tuple[float, Candidate, int | None]]) -> list[Quote]:
    ranked = sorted(scored, key=lambda one: -one[0])
    current = (candidate.quote(step) for _, candidate, step in ranked if not is_superseded(candidate.ruling))
    return list(islice(current, MOST_QUOTES))


def _unnamed(candidate: Candidate) -> str:
    return candidate.ruling.comment.replace(candidate.card, "it")


def _overlap(said: Prose, other: Prose, reader: Reader) -> float:
    words = sum(reader.rarity(said.words[shared]) for shared in sorted(said.words.keys() & other.words.keys()))
    notions = said.notions & other.notions
    return words + len(notions) + _CIRCUMSTANCE * len(notions & CIRCUMSTANCES)


def _circumstances_of_spells(matter: Matter) -> frozenset[str]:
    """An instant or sorcery is in a question to be cast, so what it says is part of the game."""
    spells = [prose.notions for prose in matter.cards.values() if {"instant", "sorceri"} & prose.words.keys()]
    return frozenset().union(*spells)


def _is_the_case(candidate: Candidate, present: frozenset[str], game: Prose, reader: Reader) -> bool:
    for premise in _premises(_unnamed(candidate)):
        if reader.printed(premise).notions & CIRCUMSTANCES <= present:
            weights = {root: reader.rarity(word) for root, word in telling_words(premise).items()}
            if sum(weights[root] for root in weights if root in game.words) >= _LEAST_SHARE * sum(weights.values()):
                return True
    return False


def _premises(comment: str) -> Iterator[str]:
    """What a ruling supposes: the "if" of its first sentence, or all of that sentence. An "or" makes two cases."""
    first = _SENTENCE.split(_ASIDE.sub("", comment), maxsplit=1)[0]
    supposed = _SUPPOSITION.match(first)
    yield from _ALTERNATIVE.split(supposed[0] if supposed else first)
