"""Text as tokens, each with the base forms that it may be an inflection of."""

import re
from functools import lru_cache
from typing import NamedTuple

Keys = tuple[tuple[str, int], ...]

_WORD = re.compile(r"\{[^{}\s]+\}|\$\w+|\d+|[^\W\d_]+(?:'[^\W\d_]*)?|'s\b|\S")
_PLAIN = str.maketrans("’‘`“”−–\n", "'''\"\"-— ")
_CLITICS = {"s": "'s", "": "'s", "ve": "have", "re": "are", "m": "am", "ll": "will", "d": "would"}
_NEGATED = {"can't": "can", "cannot": "can", "cant": "can", "won't": "will", "wont": "will"} | {
    f"{verb}n{apostrophe}t": verb
    for verb in ("do", "does", "did", "is", "are", "was", "were", "has", "have", "had", "would", "could", "should")
    for apostrophe in ("'", "")
}
_PRESENT = {
    "an": ("a",), "is": ("be",), "are": ("be",), "am": ("be",), "has": ("have",), "'s": ("be", "is", "have"),
    "mice": ("mouse",), "fungi": ("fungus",), "oxen": ("ox",), "octopi": ("octopus",), "homunculi": ("homunculus",),
    "pegasi": ("pegasus",), "cyclopes": ("cyclops",), "loci": ("locus",),
}  # fmt: skip
_PAST = {
    "was": "be", "were": "be", "been": "be", "being": "be", "had": "have", "did": "do", "dealt": "deal", "drew": "draw",
    "drawn": "draw", "lost": "lose", "paid": "pay", "left": "leave", "won": "win", "got": "get", "became": "become",
    "chose": "choose", "chosen": "choose", "fought": "fight", "spent": "spend", "took": "take", "taken": "take",
    "went": "go", "came": "come", "gave": "give", "made": "make", "dying": "die", "began": "begin", "swung": "swing",
    "stole": "steal", "brought": "bring", "found": "find", "sent": "send", "kept": "keep", "threw": "throw",
    "blew": "blow", "shot": "shoot", "stuck": "stick", "ran": "run", "fed": "feed", "bought": "buy", "gotten": "get",
}  # fmt: skip
_UNINFLECTED = frozenset(["as", "his", "its", "this", "us", "yes", "plus", "less", "unless", "red", "need", "thing"])


class Token(NamedTuple):
    """`keys` are the template words that it matches, each at a cost: the word itself first, then its base forms."""

    word: str
    keys: Keys
    start: int
    end: int

    @property
    def inflected(self) -> bool:
        return len(self.keys) > 1


def tokenize(text: str) -> list[Token]:
    return [
        Token(word, keys_of(word), *match.span())
        for match in _WORD.finditer(text.translate(_PLAIN))
        for word in _split(match[0].lower())
    ]


@lru_cache(maxsize=4096)
def _split(word: str) -> tuple[str, ...]:
    """ "can't" is "can not", "you've" is "you have" and "nonland" is "non land"."""
    if word in _NEGATED:
        return _NEGATED[word], "not"
    stem, apostrophe, clitic = word.partition("'")
    if apostrophe and stem and clitic in _CLITICS:
        return *_split(stem), _CLITICS[clitic]
    if word.startswith("non") and len(word) > 5:
        return "non", word[3:]
    return (word,)


@lru_cache(maxsize=4096)
def keys_of(word: str) -> Keys:
    """A guessed stem that is no word matches nothing, so guessing is safe. A past form costs more."""
    present: tuple[str, ...] = _PRESENT.get(word, ())
    past: tuple[str, ...] = (_PAST[word],) if word in _PAST else ()
    if not (present or past or word in _UNINFLECTED or word.endswith("ss")):
        if word.endswith("s"):
            present = (word[:-1], *(re.sub(*change, word) for change in (("es$", ""), ("ies$", "y"), ("ves$", "f"))))
        elif stem := re.fullmatch(r"(..+)(?:ed|ing)", word):
            past = (stem[1], stem[1] + "e", re.sub(r"(.)\1$", r"\1", stem[1]), re.sub("i$", "y", stem[1]))
    costs = {word: 0} | dict.fromkeys(present, 0) | dict.fromkeys(past, 1)
    return tuple(costs.items())


@lru_cache(maxsize=4096)
def words_of(text: str) -> tuple[str, ...]:
    """The words of `tokenize`, without their forms and places."""
    return tuple(word for found in _WORD.findall(text.translate(_PLAIN)) for word in _split(found.lower()))


def words_in(text: str) -> frozenset[str]:
    """The different words of a long text."""
    return frozenset(word for found in set(_WORD.findall(text.translate(_PLAIN))) for word in _split(found.lower()))
