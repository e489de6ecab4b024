"""The index of card names: whole names, faces, nicknames and legends' short names."""

import re
from collections.abc import Iterable, Iterator
from enum import IntEnum
from functools import cached_property, lru_cache
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from bot.library.records import CardDetails, Standing
from bot.library.spelling import key
from bot.library.store import Store

LONGEST_NAME = 200
UNRANKED = 1_000_000
COMMON = 150
"""A word that the rules and rulings use this often is the game's own vocabulary."""

_EPITHET = re.compile(r",| (?:the|of|and|&) ")
_COLUMNS = "key, kind, standing, popularity, card, face"


class Kind(IntEnum):
    WHOLE = 0
    FACE = 1
    NICKNAME = 2
    SHORT = 3


class Name(NamedTuple):
    """One way to name one face of a card. `popularity` is a rank, so less is more."""

    key: str
    kind: int
    standing: int
    popularity: int
    card: int
    face: int

    @property
    def precedence(self) -> tuple[bool, int, int]:
        """An exact name always wins; then a real card beats a novelty, and a whole name beats a face's."""
        return self.kind > Kind.FACE, self.standing, self.kind


class Usage(NamedTuple):
    """How often a word or phrase is in lower case in the rules and rulings, in names, and in type lines."""

    plain: int = 0
    named: int = 0
    typed: int = 0


def names_of(details: CardDetails) -> Iterator[tuple[str, Kind, int]]:
    """The keys under which a card is indexed, each with the face that it names."""
    yield key(details.name), Kind.WHOLE, 0
    for index, face in enumerate(details.faces):
        if face.name != details.name:
            yield key(face.name), Kind.FACE, index
        if "Legendary" in face.type_line and details.standing == Standing.REAL:
            for short in short_names(face.name, person=bool(re.search("Creature|Planeswalker", face.type_line))):
                yield short, Kind.SHORT, index


def short_names(name: str, *, person: bool) -> set[str]:
    """ "Teysa Karlov" and "Teysa, Orzhov Scion" are both "Teysa"; "The Gitrog Monster" is "Gitrog Monster"."""
    shorts = {key(name.partition(",")[0]), key(name).removeprefix("the ")}
    if person:
        shorts |= {key(_EPITHET.split(name)[0]), key(name.removeprefix("The ").split()[0])}
    return {short for short in shorts if len(short) > 2} - {key(name)}


def foremost(names: Iterable[Name]) -> list[Name]:
    """Those that take precedence, the most played first, each card once."""
    ranked = sorted(names, key=lambda name: (name.precedence, name.popularity, name.face))
    cards: dict[int, Name] = {}
    for name in ranked:
        if name.precedence == ranked[0].precedence:
            cards.setdefault(name.card, name)
    best = list(cards.values())
    # Variants of one joke card share a whole name, and no menu could tell them apart.
    return best[:1] if best and best[0].kind == Kind.WHOLE and len({name.key for name in best}) == 1 else best


def allowed_slips(typed: str) -> int:
    """How many letters may be wrong in something that is known to be a card's name."""
    return 0 if len(typed) < 4 else 1 if len(typed) < 8 else 2 if len(typed) < 16 else 3


class Names:
    """Look-ups in the index. Nothing is loaded until it is asked for."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self.whole_pool = store.fact("synced") is not None
        self.starting_with = lru_cache(maxsize=1024)(self._starting_with)
        self.ending_with = lru_cache(maxsize=512)(self._ending_with)
        self.usage = lru_cache(maxsize=2048)(self._usage)

    def exact(self, name_key: str) -> list[Name]:
        return self.starting_with(name_key.partition(" ")[0]).get(name_key, [])

    def beginnings(self, word: str) -> set[str]:
        """The names with this first word, cut short after the first letter of each of their other words."""
        return {name[: gap.end() + 1] for name in self.starting_with(word) for gap in re.finditer(" ", name)}

    def resolve(self, typed: str) -> list[Name]:
        """The cards that something typed as a name may mean, the likeliest first."""
        typed = key(typed[:LONGEST_NAME])
        if not typed:
            return []
        if not self.whole_pool:
            # Among a few cards, a loose match is most likely a card that is not among them.
            return self.exact(typed) or self.misspelt(typed, 1)
        return self.exact(typed) or self.misspelt(typed, 1) or self._partial(typed) or self.misspelt(typed)

    def misspelt(self, typed: str, slips: int = 3) -> list[Name]:
        """The names that are fewest slips of the keyboard away."""
        cutoff = min(slips, allowed_slips(typed))
        lengths = range(len(typed) - cutoff, len(typed) + cutoff + 1)
        keys = [name for length in lengths for name in self._keys_by_length.get(length, ())]
        return self.nearest(typed, keys, cutoff)

    def nearest(self, typed: str, keys: Iterable[str], slips: int) -> list[Name]:
        near = process.extract(typed, keys, scorer=OSA.distance, score_cutoff=slips, limit=8)
        return foremost(name for found, distance, _ in near if distance == near[0][1] for name in self.exact(found))

    def complete(self, typed: str, limit: int = 25) -> list[str]:
        """Full names for a half-typed one: exact matches, then those that begin so, then those with such words."""
        typed = key(typed[:LONGEST_NAME])
        if not typed:
            return self._store.column("SELECT name FROM cards ORDER BY popularity LIMIT ?", limit)
        beginning = self._store.column(
            "SELECT card FROM names WHERE key BETWEEN ?1 AND ?1 || '~' ORDER BY standing, popularity LIMIT ?2",
            typed,
            limit * 2,
        )
        cards = dict.fromkeys([name.card for name in self.exact(typed)] + beginning)
        if len(cards) < limit:
            cards |= dict.fromkeys(name.card for name in self._partial(typed) or self.misspelt(typed))
        full = (self._store.column("SELECT name FROM cards WHERE id = ?", card)[0] for card in list(cards)[:limit])
        return list(dict.fromkeys(full))

    def _partial(self, typed: str) -> list[Name]:
        """Cards that have a word beginning with each word typed."""
        rows = self._store.rows(
            """SELECT standing, popularity, id FROM card_search JOIN cards ON id = card_search.rowid
            WHERE card_search MATCH ? ORDER BY standing, popularity LIMIT 25""",
            " ".join(f'"{word}"*' for word in dict.fromkeys(typed.split())),
        )
        return foremost(Name(typed, Kind.SHORT, standing, popularity, card, 0) for standing, popularity, card in rows)

    def _starting_with(self, word: str) -> dict[str, list[Name]]:
        """The names with this first word, by key."""
        found: dict[str, list[Name]] = {}
        for row in self._store.rows(f"SELECT {_COLUMNS} FROM names WHERE key BETWEEN ?1 AND ?1 || '!'", word):
            found.setdefault(row[0], []).append(Name(*row))
        return {name_key: foremost(names) for name_key, names in found.items()}

    def _ending_with(self, word: str) -> list[str]:
        return self._store.column("SELECT DISTINCT key FROM names WHERE last_word = ?", word)

    def _usage(self, word: str) -> Usage:
        rows = self._store.rows("SELECT plain, named, typed FROM words WHERE word = ?", word)
        return Usage(*rows[0]) if rows else Usage()

    @cached_property
    def _keys_by_length(self) -> dict[int, list[str]]:
        """Stored ready-made, one length a line, so that the first typo costs no table scan."""
        lines = (line.split("\t") for line in (self._store.fact("keys") or "").split("\n"))
        return {len(keys[0]): keys for keys in lines}
