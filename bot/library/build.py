"""Writes a new store."""

import re
import sqlite3
from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import chain, groupby, pairwise
from typing import TYPE_CHECKING

from bot.library.names import COMMON, UNRANKED, Kind, names_of
from bot.library.packaged import table
from bot.library.records import CardDetails, CardRuling, Standing
from bot.library.rules_file import Edition
from bot.library.search import searchable
from bot.library.spelling import key
from bot.library.store import SCHEMA

if TYPE_CHECKING:
    from bot.library.policy_file import PolicyDocument

_TOKEN = re.compile(r"[^\W\d]+|[.,;:]")


class Builder:
    """Fills an empty database. Cards go in before their rulings, and `finish` comes last."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._db = connection
        self._cards: dict[str, int] = {}
        self._plain_words: Counter[str] = Counter()
        self._type_words: Counter[str] = Counter()
        self._keywords: Counter[str] = Counter()
        self._keys: set[str] = set()
        # A half-written file is thrown away, so it needs no journal.
        connection.executescript(f"PRAGMA journal_mode = OFF; PRAGMA cache_size = -32000; {SCHEMA}")

    def add_cards(self, cards: Iterable[CardDetails]) -> int:
        """Tokens, emblems and art cards are left out, so that none can shadow a card of the same name."""
        for details in cards:
            if details.standing != Standing.NOT_A_CARD and details.identity not in self._cards:
                self._add_card(details)
        return len(self._cards)

    def add_rulings(self, rulings: Iterable[CardRuling]) -> int:
        """A ruling that stands on many cards is stored once, with their number as its `spread`."""
        ids: dict[tuple[str, str], int] = {}
        spread: Counter[int] = Counter()
        for position, ruling in enumerate(rulings):
            if card := self._cards.get(ruling.oracle_id):
                number = ids.setdefault((ruling.comment, ruling.source), len(ids) + 1)
                spread[number] += 1
                self._insert("card_rulings", card, number, ruling.published_at, position)
        for (comment, source), number in ids.items():
            self._insert("rulings", number, comment, source, spread[number])
            self._index("ruling_search", number, comment=comment)
        return spread.total()

    def add_rules(self, edition: Edition) -> int:
        for number, rule in enumerate(edition.rules):
            self._insert("rules", number, rule.number, rule.text, rule.heading)
            self._index("rule_search", number, heading=rule.heading, text=rule.text)
        for entry in edition.glossary:
            for term in (entry.term, *entry.term.split(",")):
                self._insert("glossary", key(term.replace("(Obsolete)", "")), entry.term, entry.text)
        self.add_facts({"rules": edition.effective})
        return len(edition.rules)

    def add_policy(self, policy: "PolicyDocument") -> None:
        for section in policy.sections:
            number = self._insert("policy", None, section.document, section.number, section.title, section.text)
            self._index("policy_search", number, title=section.title, text=section.text)
        self.add_facts({policy.document: policy.effective})

    def add_facts(self, facts: Mapping[str, str | None]) -> None:
        for name, value in facts.items():
            if value is not None:
                self._insert("facts", name, value)

    def finish(self) -> None:
        self._add_nicknames()
        # A keyword is the game's vocabulary however seldom the rules mention it. On a card or two it is flavour.
        self._plain_words.update({keyword: COMMON for keyword, cards in self._keywords.items() if cards >= 5})
        keys = sorted((row[0] for row in self._db.execute("SELECT DISTINCT key FROM names")), key=len)
        self.add_facts({"keys": "\n".join("\t".join(group) for _, group in groupby(keys, len))})
        named = Counter(word for name in keys for word in set(name.split()))
        for word in sorted(named.keys() | self._type_words.keys() | set(filter(str.islower, self._plain_words))):
            self._insert("words", word, self._plain_words[word], named[word], self._type_words[word])
        self._db.execute("CREATE INDEX cards_by_popularity ON cards (popularity)")
        for search in ("card_search", "ruling_search", "rule_search"):
            self._db.execute(f"INSERT INTO {search} ({search}) VALUES ('optimize')")
        self._db.commit()

    def _add_card(self, details: CardDetails) -> None:
        card = self._cards[details.identity] = len(self._cards) + 1
        place = details.standing, details.edhrec_rank or UNRANKED
        self._insert("cards", card, details.name, *place, details.model_dump_json(exclude_defaults=True))
        self._db.execute("INSERT INTO card_search (rowid, name) VALUES (?, ?)", (card, key(details.name)))
        self._type_words.update(word for face in details.faces for word in key(face.type_line).split())
        self._keywords.update(map(key, details.keywords))
        for name, kind, face in names_of(details):
            if name:
                self._keys.add(name)
                self._insert("names", name, kind, *place, card, face, name.rpartition(" ")[2])

    def _add_nicknames(self) -> None:
        for full, nicknames in table("nicknames.tsv"):
            for nickname in map(key, nicknames.split(",")):
                self._db.execute(
                    """INSERT OR IGNORE INTO names SELECT ?, ?, standing, popularity, card, face, ? FROM names
                    WHERE key = ? AND kind <= ? ORDER BY standing, kind LIMIT 1""",
                    (nickname, Kind.NICKNAME, nickname.rpartition(" ")[2], key(full), Kind.FACE),
                )

    def _insert(self, into: str, *values: object) -> int | None:
        marks = ", ".join("?" * len(values))
        return self._db.execute(f"INSERT OR IGNORE INTO {into} VALUES ({marks})", values).lastrowid

    def _index(self, search: str, row: int | None, **columns: str) -> None:
        """Makes prose searchable, and learns from it which words, and which names, are ordinary English."""
        texts = [searchable(text) for text in columns.values()]
        words = _TOKEN.findall(texts[-1])
        phrases = chain(pairwise(words), zip(words, words[1:], words[2:], strict=False))
        self._plain_words.update(chain(words, self._keys.intersection(map(" ".join, phrases))))
        marks = ", ?" * len(texts)
        self._db.execute(f"INSERT INTO {search} (rowid, {', '.join(columns)}) VALUES (?{marks})", (row, *texts))
