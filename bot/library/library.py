"""The library: one object through which everything in the store is looked up."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from pathlib import Path

from bot.library.cache import Cache, LookedUp
from bot.library.mechanics import mechanic_rulings
from bot.library.mentions import find_mentions
from bot.library.mentions.looked_up import with_looked_up
from bot.library.names import Kind, Names
from bot.library.policy import Policy
from bot.library.records import CardDetails, CardRuling, Dates, Standing
from bot.library.rulebook import Rulebook
from bot.library.spelling import key
from bot.library.store import Store
from bot.settings import Settings
from engine.model.card import Card, Mention


class Library:
    """A CardSource for the engine, and the look-ups for people: `names`, `rules` and `policy`. It never goes online."""

    def __init__(self, store: Store, path: Path | None = None, version: int | None = None) -> None:
        self.store = store
        self.names = Names(store)
        self.rules = Rulebook(store)
        self.policy = Policy(store)
        self.is_starter = not self.names.whole_pool
        self._path, self._version = path, version
        self._cache = Cache(path.parent) if path else None
        self._details = lru_cache(maxsize=512)(self._load)
        self._card = lru_cache(maxsize=1024)(lambda number: self._load(number).card)
        # The engine and the references both ask about the one question under way.
        self._stored_mentions = lru_cache(maxsize=4)(lambda text: find_mentions(text, self.names, self._card))
        self.mechanic_rulings = lru_cache(maxsize=512)(partial(mechanic_rulings, store))

    @classmethod
    def open(cls, settings: Settings) -> "Library":
        """The synced store, or the starter set until there is one. Raises DamagedStoreError."""
        return cls._at(settings.store)

    @classmethod
    def _at(cls, path: Path) -> "Library":
        if version := _version_of(path):
            return cls(Store.open(path), path, version)
        from bot.library.starter import starter_store

        return cls(starter_store(), path)

    def refreshed(self) -> "Library":
        """This library, or a new one if a sync has replaced the store. Cheap enough to call for every request."""
        return self if self._path is None or _version_of(self._path) == self._version else self._at(self._path)

    @property
    def dates(self) -> Dates:
        return Dates(**{part: self.store.fact(part) for part in Dates.model_fields})

    def card(self, name: str) -> Card | None:
        """The card with exactly this name, or with a face of this name."""
        if number := self.number_of(name):
            return self._card(number)
        looked_up = self._looked_up(name)
        return looked_up.details.card if looked_up else None

    def mentions(self, text: str) -> Sequence[Mention]:
        """Every stretch of a player's text that may name a card, in order."""
        found = self._stored_mentions(text)
        extra = [name for name in self._cache.names() if not self.knows(name)] if self._cache else []
        return with_looked_up(text, found, extra, self.card) if extra else found

    def details(self, name: str) -> CardDetails | None:
        """As `card`, with pictures, legalities, price and link."""
        if number := self.number_of(name):
            return self._details(number)
        looked_up = self._looked_up(name)
        return looked_up.details if looked_up else None

    def knows(self, typed: str) -> bool:
        """Whether the store has this as a name, a nickname or a short name, letter for letter."""
        return bool(self.names.exact(key(typed)))

    def find(self, typed: str) -> list[CardDetails]:
        """What a person means by a name, nickname, typo or fragment: one card, or several with the likeliest first."""
        if not self.knows(typed) and (looked_up := self._looked_up(typed)):
            return [looked_up.details]
        return [self._details(name.card) for name in self.names.resolve(typed)]

    def rulings(self, name: str, containing: str = "") -> list[CardRuling]:
        """The rulings of the card with exactly this name, oldest first; only those with some words, if given."""
        rows = self.store.rows(
            """SELECT source, published_at, comment FROM card_rulings JOIN rulings ON id = ruling
            WHERE card = ? ORDER BY published_at, position""",
            self.number_of(name),
        )
        found = [CardRuling(source=source, published_at=date, comment=comment) for source, date, comment in rows]
        if not self.number_of(name) and (looked_up := self._looked_up(name)):
            found = looked_up.rulings
        return [ruling for ruling in found if key(containing) in key(ruling.comment)] if containing else found

    def pool(self) -> Iterator[CardDetails]:
        """Every real card, the most played first (`edhrec_rank`). Joke, oversized and rebalanced cards are left out."""
        numbers = self.store.column("SELECT id FROM cards WHERE standing = ? ORDER BY popularity, id", Standing.REAL)
        return map(self._load, numbers)

    def number_of(self, name: str) -> int | None:
        """The store's own id for the card with exactly this name."""
        return next((found.card for found in self.names.exact(key(name)) if found.kind <= Kind.FACE), None)

    def _looked_up(self, name: str) -> LookedUp | None:
        return self._cache.card(name) if self._cache else None

    def _load(self, number: int) -> CardDetails:
        return CardDetails.model_validate_json(self.store.column("SELECT details FROM cards WHERE id = ?", number)[0])


def _version_of(path: Path) -> int | None:
    return path.stat().st_mtime_ns if path.is_file() else None
