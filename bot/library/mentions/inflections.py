"""What a word may be a plural or a verb form of. Most of what comes out is no word, and matches no name."""

from functools import lru_cache

_NUMBER = [("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"), ("ves", "fe"), ("men", "man"), ("i", "us")]
_TENSE = [("ed", ""), ("d", ""), ("ied", "y"), ("ing", ""), ("ing", "e")]


def _swapped(word: str, endings: list[tuple[str, str]]) -> list[str]:
    return [word.removesuffix(old) + new for old, new in endings if word.endswith(old) and len(word) - len(old) > 1]


@lru_cache(maxsize=1024)
def singulars(word: str) -> list[str]:
    return _swapped(word, _NUMBER)


@lru_cache(maxsize=1024)
def plurals(word: str) -> list[str]:
    """One of the Llanowar Elves is "a Llanowar Elf"."""
    return _swapped(word, [(singular, plural) for plural, singular in _NUMBER])


@lru_cache(maxsize=1024)
def infinitives(word: str) -> list[str]:
    """ "Bolted", "stifling" and "fogged" come from "bolt", "stifle" and "fog"."""
    stems = _swapped(word, _TENSE)
    return stems + [stem[:-1] for stem in stems if stem[-1] == stem[-2]]
