"""The reading that is shown: our own words as far as they would be read as the same scenario again."""

import re
from collections.abc import Iterator

from engine.model.card import CardSource
from engine.scenario.canonical import fingerprint
from engine.scenario.company import Unresolved
from engine.scenario.meanings import NotUnderstood
from engine.scenario.reader import read
from engine.scenario.scenario import Scenario
from engine.scenario.writing.reading import wordings

_STORY_AND_QUESTION = re.compile(r"([^?]*[.!])\s+([^.!]*\?[^.!]*)", re.DOTALL)
_ANY_QUESTION = "What happens?"


def echo(scenario: Scenario, situation: str, text: str, cards: CardSource) -> str:
    """Failing our own words for all of it, the question stays the player's, and failing that the story too."""
    for words in _attempts(scenario, text.strip(), cards):
        if any(it == scenario or fingerprint(it) == situation for it in _readings(words, cards)):
            return words
    return text.strip()


def _attempts(scenario: Scenario, text: str, cards: CardSource) -> Iterator[str]:
    yield from wordings(scenario)
    if parts := _STORY_AND_QUESTION.fullmatch(text):
        for story in _readings(f"{parts[1]} {_ANY_QUESTION}", cards)[:1]:
            words = next(wordings(story), "")
            if words.endswith(f"\n{_ANY_QUESTION}"):
                yield words.removesuffix(_ANY_QUESTION) + " ".join(parts[2].split())


def _readings(words: str, cards: CardSource) -> list[Scenario]:
    try:
        return read(words, cards.mentions(words))
    except (NotUnderstood, Unresolved):
        return []
