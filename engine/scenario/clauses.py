"""The marks and conjunctions by which a sentence falls into clauses, before any of it is parsed."""

import re
from collections.abc import Callable
from itertools import pairwise, zip_longest
from typing import NamedTuple

from engine.grammar.tokens import Token, keys_of
from engine.model.card import Face

STOPS = (".", "?", "!")
PAUSES = (",", ":", ";", "—")
BREAKS = (*PAUSES, "‹", "›")
REASONS = ("because", "since", "though", "although")
LINKS = (*REASONS, "but", "so", "and", "or", "which", "meaning", "even", "however", "therefore", "despite")

_INVERTED = re.compile(
    r"((do|does|did|can|could|will|would|is|are|am|should) (not )?(i|it|he|she|they|my|the|that|this|his|their|<\w+>)"
    r"|how(?! it )|what(?! i )|who) "
)


class Wording(NamedTuple):
    """`unheard` is what was left out as mere opinion, which will do only if the text asks something besides."""

    tokens: list[Token]
    unheard: tuple[Token, ...] = ()


class Setting(NamedTuple):
    """What the whole text makes of some tokens: how they are written for a pattern, and how much they tell."""

    spelt: Callable[[list[Token]], str]
    is_news: Callable[[list[Token]], bool]
    is_recap: Callable[[list[Token]], bool]
    face_of: Callable[[Token], Face | None]
    comes_first: Callable[[], bool]
    follows_a_question: bool


def supplied(word: str, after: Token) -> Token:
    """A word that was not typed takes up no room in the text, so that it is part of no card's name."""
    return Token(word, keys_of(word), after.end, after.end)


def opens_a_question(words: str) -> bool:
    return bool(_INVERTED.match(words))


def cut(tokens: list[Token], places: list[int]) -> list[list[Token]]:
    return [tokens[start:end] for start, end in pairwise([0, *places, len(tokens)]) if start < end]


def clauses(tokens: list[Token]) -> list[list[Token]]:
    """Each with the mark that opens it."""
    return cut(tokens, [at for at, token in enumerate(tokens) if token.word in BREAKS])


def is_a_link(tokens: list[Token], at: int) -> bool:
    """Of several together, such as ", and so", only the first is."""
    is_first = not at or tokens[at - 1].word not in (*LINKS, *BREAKS)
    is_even = tokens[at].word == "even" and [it.word for it in tokens[at + 1 : at + 2]] != ["though"]
    return tokens[at].word in LINKS and is_first and not is_even


def after_the_links(tokens: list[Token]) -> int:
    return next((at for at, token in enumerate(tokens) if token.word not in (*LINKS, *BREAKS)), len(tokens))


def with_only_commas(tokens: list[Token]) -> list[Token]:
    """Brackets and dashes set a clause off as commas do."""
    marked = [it._replace(word=",", keys=keys_of(",")) if it.word in BREAKS else it for it in tokens]
    return tidied([token for token in marked if token.word != '"'])


def tidied(tokens: list[Token]) -> list[Token]:
    """Without the pauses that no longer part anything."""
    pairs = zip_longest(tokens, tokens[1:])
    kept = [it for it, after in pairs if it.word not in PAUSES or after and after.word != ","]
    return kept[1:] if kept and kept[0].word in PAUSES else kept
