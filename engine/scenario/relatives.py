"""Undoing the word order of a relative clause, so that any sentence of the past can be one: "that I crewed"."""

from collections.abc import Iterator
from itertools import dropwhile

from engine.grammar.tokens import Token
from engine.scenario.clauses import supplied

OPENS, GAP = "⟨", "∅"
"""They stand for the relative pronoun, and in the place that it came from."""

_PREPOSITIONS = ("with", "on", "onto", "to", "for", "from", "by", "under", "at")
_SUBJECTS = ("i", "they", "he", "she", "my", "their", "<card>")
_PAST = (
    "has", "have", "had", "was", "were", "got", "'s", "took", "came", "went", "left", "dealt", "became", "become",
    "lost", "fought", "gave", "made", "put", "cast", "stole", "chose", "paid", "brought", "found", "did",
)  # fmt: skip
_BEFORE_A_PASSIVE = ("has", "have", "had", "'s", "was", "were", "been", "got", "previously", "already", "just")
_AGENTS = ("by", "with")
_LONGEST_SUBJECT, _FURTHEST_GAP = 4, 9


def is_past(token: Token) -> bool:
    return token.word in _PAST or token.word.endswith("ed")


def with_the_gap_filled(tokens: list[Token], stopped: int, names: frozenset[str]) -> Iterator[list[Token]]:
    """The last relative clause that was reached, as a sentence, with the gap in each place that it could be."""
    places = range(min(stopped + 1, len(tokens) - 2), 0, -1)
    opening = next((at for at in places if tokens[at].word in ("that", "which", "whose")), None)
    if opening is not None:
        head, pronoun, clause = tokens[:opening], tokens[opening], tokens[opening + 1 :]
        moved = [head.pop()] if pronoun.word == "which" and head[1:] and head[-1].word in _PREPOSITIONS else []
        gap = supplied(GAP, pronoun)
        ways = _of_its(gap, clause, names) if pronoun.word == "whose" else _of_it([*moved, gap], clause, names)
        for way in ways:
            yield [*head, supplied(OPENS, head[-1]), *way]
    for at in (at for at in places if tokens[at - 1].word == "<card>" and _is_a_passive(tokens[at:])):
        yield [*tokens[:at], supplied(OPENS, tokens[at - 1]), *_as_active(tokens[at:], supplied(GAP, tokens[at]))]


def _of_it(filler: list[Token], clause: list[Token], names: frozenset[str]) -> Iterator[list[Token]]:
    """ "They cast Rancor on ∅"."""
    rest = list(dropwhile(lambda it: it.word in _BEFORE_A_PASSIVE, clause))
    if len(filler) == 1 and len(rest) < len(clause) and _is_a_passive(rest):
        yield _as_active(rest, filler[0])
    if clause[0].word in _SUBJECTS or clause[0].word in names:
        verb = next((at for at, it in enumerate(clause[1 : _LONGEST_SUBJECT + 1], 1) if is_past(it)), None)
        for at in range(verb + 1, min(len(clause), verb + _FURTHEST_GAP) + 1) if verb else ():
            yield [*clause[:at], *filler, *clause[at:]]


def _of_its(gap: Token, clause: list[Token], names: frozenset[str]) -> Iterator[list[Token]]:
    """ "They activated ∅'s +1", "∅'s trigger exiled it"."""
    its = [gap, supplied("'s", gap)]
    for at, token in enumerate(clause[1 : _LONGEST_SUBJECT + 1], 1):
        if token.word in _SUBJECTS or token.word in names:
            yield from _of_it([*its, *clause[:at]], clause[at:], names)
            return
    if any(map(is_past, clause[1 : _LONGEST_SUBJECT + 1])):
        yield [*its, *clause]


def _is_a_passive(words: list[Token]) -> bool:
    return bool(words) and is_past(words[0]) and any(it.word in _AGENTS for it in words[1:_FURTHEST_GAP])


def _as_active(passive: list[Token], gap: Token) -> list[Token]:
    """ "Detained by it" is "detained ∅ with it", which nobody is said to do."""
    agent = next(at for at, it in enumerate(passive) if it.word in _AGENTS)
    return [passive[0], gap, *passive[1:agent], supplied("with", passive[agent]), *passive[agent + 1 :]]
