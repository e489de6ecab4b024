"""What a stretch of text speaks of: its telling words, its notions of the rules, and its keywords."""

import math
import re
from dataclasses import dataclass
from functools import lru_cache, reduce
from operator import or_
from sys import intern

from bot.library.library import Library
from bot.library.packaged import table
from bot.library.search import STOP_WORDS
from bot.reference.wording import Wordings, listed, sentences_of, stem, words_of
from engine.model.card import Card, Face

_CUES = table("cues.tsv")
_NOTIONS = Wordings((name.lstrip("!"), wording) for name, wordings in _CUES for wording in listed(wordings))
CIRCUMSTANCES = frozenset(name[1:] for name, _ in _CUES if name.startswith("!"))

_REMINDER = re.compile(r"\([^)]*\)")
_NOT_DONE = re.compile(r"\b(?:(?:do|does|did)n[’']?t|not (?:currently )?being) (?:attack|block)\w*")
_LAYOUTS = {"transform": "double-faced", "modal_dfc": "double-faced", "flip": "flip card", "split": "split card"}
_RAREST = 9


@dataclass(frozen=True, slots=True)
class Prose:
    """`words` has a spelling for each stem, and `keywords` the numbers of their headings in the rules."""

    words: dict[str, str]
    notions: frozenset[str]
    keywords: frozenset[str]

    def __or__(self, other: "Prose") -> "Prose":
        return Prose(self.words | other.words, self.notions | other.notions, self.keywords | other.keywords)


class Reader:
    """Reads texts against one library, and remembers the cards and rulings that it has read."""

    def __init__(self, library: Library) -> None:
        self.library = library
        self._keywords = Wordings((number, name) for name, number in library.rules.keywords().items())
        self.printed = lru_cache(maxsize=2048)(self.read)
        self.card = lru_cache(maxsize=256)(self._card)
        self.rarity = lru_cache(maxsize=16384)(self._rarity)

    def read(self, text: str) -> Prose:
        sentences = sentences_of(_NOT_DONE.sub("", text))
        return Prose(_telling_words(text), _NOTIONS.found_in(sentences), self._keywords.found_in(sentences))

    def _card(self, card: Card) -> Prose:
        return reduce(or_, map(self.face, card.faces), self.printed(_LAYOUTS.get(card.layout, "")))

    def face(self, face: Face) -> Prose:
        """A card's own name says nothing of what it does, and reminder text names keywords that it does not have."""
        text = _REMINDER.sub("", face.text or "").replace(face.name, "it")
        return self.printed("\n".join([face.type_line, text, "{X}" * ("{X}" in face.mana_cost)]))

    def _rarity(self, word: str) -> float:
        """From 0 for "creature" to 9 for a word that no rule or ruling uses, be the store large or small."""
        uses, most = (math.log(1 + self.library.names.usage(it).plain / 3) for it in (word, "creature"))
        return _RAREST * max(0.0, 1 - uses / max(most, 1))


def _telling_words(text: str) -> dict[str, str]:
    telling = (word for word in words_of(text) if len(word) > 2 and word.isalpha() and word not in STOP_WORDS)
    return {intern(stem(word)): intern(word) for word in telling}
