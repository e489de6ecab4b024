"""Text reduced to stems, so that a card, a ruling and a player can be seen to speak of the same thing."""

import re
from collections.abc import Iterable
from functools import lru_cache

from bot.library.search import searchable

_TOKEN = re.compile(r"[+−-][\dx]+/[+−-][\dx]+|\d+/\d+|\{[tx]\}|[^\W_]+|[,:—\"^]")
_SENTENCE_END = re.compile(r"[.?!\n]")
_ENDING = re.compile(r"(?<=\w\w)(?:ing|ed|es|e|(?<!s)s)$")
_SEVERAL = re.compile(r"[2-9]|\d\d+|two|three|four|five|six|seven|eight|nine|ten")
_IRREGULAR = {"dealt": "deal", "paid": "pay", "lost": "lose"}


@lru_cache(maxsize=16384)
def stem(token: str) -> str:
    """One for "copy", "copies" and "copied". Numbers give only their kind: "size", "plus", "minus", "several"."""
    if token == "phasing":
        return token  # The keyword has nothing to do with the phases of a turn.
    if "/" in token:
        token = "size" if token[0].isdigit() else "plus" if "-" not in token and "−" not in token else "minus"
    elif _SEVERAL.fullmatch(token):
        token = "several"
    root = _ENDING.sub("", _IRREGULAR.get(token, token))
    root = root[:-1] if len(root) > 2 and root[-1] == root[-2] else root
    return root[:-1] + "i" if root.endswith("y") else root


def words_of(text: str) -> list[str]:
    return _TOKEN.findall(searchable(text.lower()))


def sentences_of(text: str) -> list[list[str]]:
    """The stems of each sentence, after a "^"."""
    return [["^", *map(stem, words)] for words in map(words_of, _SENTENCE_END.split(text)) if words]


class Wordings:
    """Finds which of many named wordings a text has. In a wording, "…" stands for any words of the same sentence."""

    def __init__(self, wordings: Iterable[tuple[str, str]]) -> None:
        self._by_stem: dict[str, list[tuple[str, list[str]]]] = {}
        for name, wording in wordings:
            pieces = [[stem(word) for word in words_of(piece)] for piece in wording.split("…")]
            # Long words are rare ones, so few wordings have to be tried on any sentence.
            rarest = max((word for piece in pieces for word in piece), key=len)
            self._by_stem.setdefault(rarest, []).append((name, [f" {' '.join(piece)} " for piece in pieces]))

    def found_in(self, sentences: Iterable[list[str]]) -> frozenset[str]:
        found = set()
        for sentence in sentences:
            line = f" {' '.join(sentence)} "
            for word in self._by_stem.keys() & sentence:
                found.update([name for name, pieces in self._by_stem[word] if pieces[0] in line and _has(line, pieces)])
        return frozenset(found)


def _has(line: str, pieces: list[str]) -> bool:
    place = 0
    for piece in pieces:
        place = line.find(piece, place)
        if place < 0:
            return False
        place += len(piece) - 1
    return True


def listed(wordings: str) -> list[str]:
    """The wordings in a table's cell. A comma after a space is a word, and one after a word parts two wordings."""
    return re.split(r"(?<=[^ ]), ", wordings)
