"""Undoing the word order of a relative clause, so that any sentence of the past can be one: "that I crewed"."""

from collections.abc import Iterator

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
_LONGEST_SUBJECT, _FURTHEST_GAP = 4, 9


def is_past(token: Token) -> bool:
    return token.word in _PAST or token.word.endswith("ed")


def with_the_gap_filled(tokens: list[Token], stopped: int, names: frozenset[str]) -> Iterator[list[Token]]:
    """ "A Forest ⟨ they cast Rancor on ∅", with the gap in each place that it could be, in the last clause reached."""
    opening = next((at for at in range(min(stopped + 1, len(tokens) - 3), 0, -1) if _opens(tokens, at, names)), None)
    if opening is None:
        return
    is_fronted = tokens[opening].word == "which" and tokens[opening - 1].word in _PREPOSITIONS
    head, clause = tokens[: opening - is_fronted], tokens[opening + 1 :]
    verb = next((at for at, it in enumerate(clause[1 : _LONGEST_SUBJECT + 1], 1) if is_past(it)), None)
    for gap in range(verb + 1, min(len(clause), verb + _FURTHEST_GAP) + 1) if verb else ():
        filler = [*tokens[len(head) : opening], supplied(GAP, clause[gap - 1])]
        yield [*head, supplied(OPENS, head[-1]), *clause[:gap], *filler, *clause[gap:]]


def _opens(tokens: list[Token], at: int, names: frozenset[str]) -> bool:
    subject = tokens[at + 1].word
    return tokens[at].word in ("that", "which") and (subject in _SUBJECTS or subject in names)
