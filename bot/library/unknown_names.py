"""Picks out what looks like the name of a card. No other part of a question is ever sent to Scryfall."""

import re
from collections.abc import Sequence

from bot.library.spelling import APOSTROPHES, BRACKETS, WORD, key
from engine.model.card import Mention

MOST_NAMES = 3

_NAME = re.compile(rf"[\w {APOSTROPHES},.:!?&/+\"-]{{2,80}}")
_CAPITALISED = rf"[A-ZÀ-Þ][\w{APOSTROPHES}-]+"
_AFTER_A_CUE = re.compile(
    rf"(?:\b(?:[Mm]y|their|his|her|an?|casts?|plays?|controls?|activates?|ha(?:ve|s)|with)|[{APOSTROPHES}]s) "
    rf"({_CAPITALISED}(?:(?:,? (?:of |the |to )*){_CAPITALISED}){{0,5}})"
)


def looks_like_name(typed: str) -> bool:
    return bool(_NAME.fullmatch(typed)) and 0 < len(WORD.findall(typed)) <= 10


def bracketed(text: str) -> list[str]:
    """The names in [[double brackets]], without a set code after a bar."""
    return [name.partition("|")[0].strip() for name in BRACKETS.findall(text)]


def capitalised(text: str, mentions: Sequence[Mention]) -> list[str]:
    """Capitalised words after "casts", "my" and the like, that are not the name of a card already found."""
    known = [(mention.start, mention.end) for mention in mentions if not mention.misspelt]
    return [
        found[1]
        for found in _AFTER_A_CUE.finditer(text)
        if key(found[1]) and not any(start <= found.start(1) and found.end(1) - 2 <= end for start, end in known)
    ]
