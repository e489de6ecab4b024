"""Undoing the word order of "how many cards do I draw?", so that any yes-or-no question with a number can be opened."""

from collections.abc import Iterator
from itertools import pairwise

from engine.grammar.tokens import Token, keys_of

SOME_NUMBER = 7919
"""Stands where the number is asked for."""
_AUXILIARIES = (
    "do",
    "does",
    "did",
    "will",
    "would",
    "should",
    "is",
    "are",
    "am",
    "can",
    "could",
    "must",
    "have",
    "has",
)
_PREPOSITIONS = ("for", "with", "at", "by", "to")
_LONGEST_NOUN, _FURTHEST_GAP = 7, 12


def with_the_number_in_place(tokens: list[Token]) -> Iterator[list[Token]]:
    """ "How many do I draw 7919 cards", with the noun in each place that it could have come from."""
    words = [token.word for token in tokens]
    start = next((at for at, pair in enumerate(pairwise(words)) if pair in (("how", "many"), ("how", "much"))), None)
    if start is None:
        return
    verb = next((at for at in range(start + 2, len(words)) if words[at] in _AUXILIARIES), None)
    if verb is None or verb - start > _LONGEST_NOUN or verb == start + 2 and words[start + 1] == "many":
        return
    before = start - (start > 0 and words[start - 1] in _PREPOSITIONS)
    number = tokens[start + 1]._replace(word=str(SOME_NUMBER), keys=keys_of(str(SOME_NUMBER)))
    moved = [*tokens[before:start], number, *tokens[start + 2 : verb]]
    for gap in range(verb + 2, min(len(tokens), verb + _FURTHEST_GAP) + 1):
        yield [*tokens[:before], *tokens[start : start + 2], *tokens[verb:gap], *moved, *tokens[gap:]]
