"""A player's text as words, and what the words around a name say about it."""

import re
from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple

from bot.library.mentions.inflections import singulars
from bot.library.names import COMMON, Name, Names
from bot.library.packaged import word_list
from bot.library.search import STOP_WORDS
from bot.library.spelling import APOSTROPHES, BRACKETS, WORD, fold
from engine.model.card import Card

GAME_TERMS = word_list("game-terms.txt") | STOP_WORDS
"""Words that in lower case are never a card, short of "casts" before them."""

WELL_KNOWN = 6000
"""A card that is played less than this rank is a less likely meaning than the English word."""

EVERYDAY_WORDS = word_list("everyday-words.txt")
FIRST_NAMES = word_list("first-names.txt")

_POSSESSIVE = re.compile(rf"[{APOSTROPHES}][sS]$")
_SENTENCE_BREAK = re.compile(r"[.?!:\n(\"“•]")
_SIZE = re.compile(r"\d/\d+ (\w+ )?$")
_CASTING = frozenset("cast casts casting hardcast hardcasts recast recasts".split())
_HAVING = frozenset("control controls controlling play plays played playing activate activates resolves".split())
_OWNERS = frozenset("my their his her your our own".split())
_COUNTS = frozenset("a an another one two three four five six seven eight nine ten basic tapped untapped".split())
_PLAYERS_DEED = re.compile(
    r" (?:(?:casts|controls|plays|activates|concedes|pays|declares|responds|owns|uses|wants|chooses|decides)\b"
    r"|(?:unearths|suspends|cycles|foretells|kicks|announces|passes|mulligans|would like)\b"
    r"|(?:sacrifices|discards|searches) their\b"
    r"|has [^.?]{1,40} and (?:controls|casts)\b"
    r"|(?:attacks|blocks)(?: [A-Z]\w+)? with (?:[A-Z0-9]|(?:an?|the|their|his|her|two|three) )"
    r"|(?:has|is at|is on|loses|gains) \w+ (?:life|poison|cards? in)\b)"
)
_PLAYERS_LOT = re.compile(
    r" (?:(?:cast|activate|play|pay|choose|respond|(?:lose|gain) (?:\w+ )?life|(?:lose|win) the game)\b"
    r"|has [^.?]{1,60} in their (?:hand|graveyard|library)\b)"
)
_ONLY_PLAYERS_HAVE = frozenset("turn hand graveyard library upkeep life opponent commander".split())
_UNNAMED = frozenset("i he she they it who that which opponent opp player someone friend".split())
_KINDS = ("token", "creature", "card", "spell", "counter", "type", "subtype", "land", "role")


class Word(NamedTuple):
    """`bare` is `folded` without a possessive ending, and `gap` is the text between it and the word before."""

    start: int
    end: int
    bare_end: int
    folded: str
    bare: str
    capital: bool
    gap: str
    opens_sentence: bool


def split(text: str) -> list[Word]:
    words: list[Word] = []
    # In a text that shouts, capitals say nothing.
    shouted = text.isupper()
    for match in WORD.finditer(text):
        typed, gap = match[0], text[words[-1].end if words else 0 : match.start()]
        bare = typed if typed.isalpha() else _POSSESSIVE.sub("", typed)
        opens = not words or (gap != " " and bool(_SENTENCE_BREAK.search(gap)))
        capital = typed[0].isupper() and not shouted and typed != "I"
        words.append(Word(*match.span(), match.start() + len(bare), fold(typed), fold(bare), capital, gap, opens))
    return words


class Passage:
    """Words are addressed by their index in `words`."""

    def __init__(self, text: str, names: Names, load: Callable[[int], Card]) -> None:
        self.text, self.names, self._load = text, names, load
        self.words = split(text)
        brackets = {place for match in BRACKETS.finditer(text) for place in range(*match.span())}
        self.outside_brackets = [index for index, word in enumerate(self.words) if word.start not in brackets]

    def card(self, name: Name) -> Card:
        return self._load(name.card)

    def type_line(self, name: Name) -> str:
        return self.card(name).faces[name.face].type_line

    def folded(self, index: int) -> str:
        return self.words[index].folded if 0 <= index < len(self.words) else ""

    def key(self, first: int, last: int) -> str:
        return " ".join([*(word.folded for word in self.words[first:last]), self.words[last].bare])

    def runs_on(self, first: int, last: int, punctuation: str = "") -> bool:
        """Whether nothing but spaces, hyphens and this punctuation stands between these words."""
        if first == last:
            return last < len(self.words)
        allowed = f" \u00a0\t-‐‑–{APOSTROPHES}{punctuation}"
        return last < len(self.words) and not any(word.gap.strip(allowed) for word in self.words[first + 1 : last + 1])

    def is_proper(self, index: int) -> bool:
        """Whether it has a capital that the start of a sentence does not explain."""
        return self.words[index].capital and not self.words[index].opens_sentence

    def is_ordinary(self, word: str) -> bool:
        return word in EVERYDAY_WORDS or word in GAME_TERMS or word.isdigit() or self.names.usage(word).plain > 1

    def is_game_term(self, word: str) -> bool:
        return word in GAME_TERMS or self.names.usage(word).plain >= COMMON

    def is_type(self, word: str) -> bool:
        return any(self.names.usage(form).typed for form in (word, *singulars(word)))

    def is_in_term(self, index: int) -> bool:
        """Whether it is half of a term such as "city's blessing" or "shock land"."""
        pairs = ((first, first + 1) for first in (index - 1, index) if first >= 0)
        return any(self.runs_on(*pair) and self.key(*pair) in GAME_TERMS for pair in pairs)

    def is_generic(self, index: int) -> bool:
        """Whether it says what kind of thing comes next, as in "a Goblin token"."""
        return self.runs_on(index, index + 1) and self.folded(index + 1).removesuffix("s") in _KINDS

    def is_count(self, index: int) -> bool:
        return self.folded(index) in _COUNTS or self.folded(index).isdigit()

    def has_size(self, index: int) -> bool:
        """Whether it follows a power and toughness, as in "a 2/1 white Cat Warrior"."""
        return bool(_SIZE.search(self.text[max(0, self.words[index].start - 20) : self.words[index].start]))

    def has_object(self, index: int) -> bool:
        """Whether it is used as a verb: "they shock the creature"."""
        return self.runs_on(index, index + 1) and self.folded(index + 1) in _OWNERS | {"it", "the", "me", "them"}

    def is_player(self, index: int) -> bool:
        return self.words[index].bare in FIRST_NAMES or self.acts_as_player(index)

    def acts_as_player(self, index: int) -> bool:
        return self.words[index].bare in self._actors

    @cached_property
    def names_players(self) -> bool:
        return self._has_a_name(self._actors)

    def is_listed(self, index: int) -> bool:
        """Whether it ends a list of three names or more: "Blood Moon, Opalescence, and Conspiracy"."""
        return (
            index > 2
            and self.folded(index - 1) == "and"
            and "," in self.words[index - 1].gap
            and self.is_proper(index - 2)
        )

    def is_cast(self, index: int) -> bool:
        return not self.words[index].opens_sentence and self.folded(index - 1) in _CASTING

    def is_cued(self, index: int) -> bool:
        """Whether the words before it call for a card: "casts", "controls two", "my", "Alice's"."""
        if self.words[index].opens_sentence:
            return False
        before = self.words[index - 1]
        if self.is_count(index - 1) and not self.is_count(index - 3):
            return self.is_cued(index - 1)
        return before.folded in _CASTING | _HAVING | _OWNERS or before.bare != before.folded

    def is_definite(self, index: int) -> bool:
        """Whether it is spoken of as something already known: "the Bears", "my Duelist", "Bob's Giant"."""
        before = self.words[index - 1]
        return index > 0 and (before.folded in _OWNERS | {"the", "that", "both"} or before.bare != before.folded)

    @cached_property
    def minds_capitals(self) -> bool:
        """Whether the writer gives names their capitals, so that lower case means ordinary words."""
        return any(
            self.is_proper(index) and not self.text[word.start : word.end].isupper() and word.bare not in FIRST_NAMES
            for index, word in ((index, self.words[index]) for index in self.outside_brackets)
            if len(word.bare) > 3 and self.names.usage(word.bare).named
        )

    @cached_property
    def _actors(self) -> set[str]:
        """The lone words that do or have what only a player can. "Does Sheoldred gain life?" may be asked of a card,
        but not by a writer who names the players.
        """
        actors = self._doers(_PLAYERS_DEED)
        if not self._has_a_name(actors):
            return actors
        return actors | {word.bare for word in self.words if word.capital} & self._doers(_PLAYERS_LOT)

    def _has_a_name(self, actors: set[str]) -> bool:
        return any(word.capital and word.bare in actors and word.bare not in _UNNAMED for word in self.words)

    def _doers(self, deed: re.Pattern[str]) -> set[str]:
        deeds = {found.start() for found in deed.finditer(self.text)}
        return {
            word.bare
            for index, word in enumerate(self.words)
            if (word.end in deeds or self._owns_a_card(index))
            and not (index and self.is_proper(index - 1) and self.runs_on(index - 1, index))
        }

    def _owns_a_card(self, index: int) -> bool:
        """True of "Jace's Grizzly Bears", but not of "Jace's Scrutiny" or "Elspeth's Soldier"."""
        word, after = self.words[index], self.folded(index + 1)
        if word.bare == word.folded or not self.runs_on(index, index + 1):
            return False
        if after in _ONLY_PLAYERS_HAVE:
            return True
        is_one_name = any(
            name.startswith(f"{word.folded} {after[:4]}") for name in self.names.starting_with(word.folded)
        )
        is_named = self.is_proper(index + 1) and not self.is_type(after) and not self.is_game_term(after)
        return is_named and not is_one_name
