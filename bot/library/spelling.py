"""Words as people type them, folded so that case, accents, quotes and punctuation make no difference."""

import re
import unicodedata
from functools import lru_cache

APOSTROPHES = "'’‘`´ʼ"
_LETTERS = r"(?:[^\W_ʼ]|[\u0300-\u036f])+"
WORD = re.compile(rf"{_LETTERS}(?:[{APOSTROPHES}]{_LETTERS})*|&")
BRACKETS = re.compile(r"\\?\[\\?\[([^\[\]\\\n]{1,200})\\?\]\\?\]")
"""A name in [[double brackets]], which Reddit and Discord may have escaped."""

_SPELT_OUT = str.maketrans({"æ": "ae", "œ": "oe", "ø": "o", "&": "and"} | dict.fromkeys(APOSTROPHES, ""))


@lru_cache(maxsize=4096)
def fold(word: str) -> str:
    """ "Lim-Dûl’s" is two words, which fold to "lim" and "duls"."""
    letters = unicodedata.normalize("NFKD", word.casefold().translate(_SPELT_OUT))
    return "".join(letter for letter in letters if letter.isalnum())


def key(text: str) -> str:
    """The form under which a name is indexed."""
    return " ".join(filter(None, map(fold, WORD.findall(text))))
