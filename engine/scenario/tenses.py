"""Whether a story is told in the present tense, so that a clause in the past tense looks back."""

from collections.abc import Sequence
from itertools import pairwise

_PRESENT = frozenset(("casts", "plays", "attacks", "blocks", "activates", "targets", "sacrifices", "uses"))
_UNDER_WAY = frozenset(("casting", "playing", "attacking", "blocking", "activating"))


def is_in_the_present(words: Sequence[str]) -> bool:
    """Only the verbs of play count, for "I control" is said in a story of any tense."""
    is_simple = any(
        verb in _PRESENT or who == "i" and f"{verb}s" in _PRESENT - {"casts"} for who, verb in pairwise(words)
    )
    return is_simple or any(be in ("is", "am", "are") and verb in _UNDER_WAY for be, verb in pairwise(words))
