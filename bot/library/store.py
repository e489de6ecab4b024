"""The SQLite file that holds everything downloaded. It is written once, swapped in whole, and only ever read."""

import sqlite3
from pathlib import Path
from typing import Any

from bot.library.errors import DamagedStoreError

FORMAT = 1

SCHEMA = f"""
PRAGMA user_version = {FORMAT};
CREATE TABLE facts (name TEXT PRIMARY KEY, value TEXT NOT NULL);
CREATE TABLE cards (id INTEGER PRIMARY KEY, name TEXT, standing INTEGER, popularity INTEGER, details TEXT);
CREATE TABLE names (
    key TEXT, kind INTEGER, standing INTEGER, popularity INTEGER, card INTEGER, face INTEGER, last_word TEXT,
    PRIMARY KEY (key, kind, card, face)
) WITHOUT ROWID;
CREATE INDEX names_by_last_word ON names (last_word);
CREATE TABLE words (word TEXT PRIMARY KEY, plain INTEGER, named INTEGER, typed INTEGER) WITHOUT ROWID;
CREATE TABLE rulings (id INTEGER PRIMARY KEY, comment TEXT, source TEXT, spread INTEGER);
CREATE TABLE card_rulings (
    card INTEGER, ruling INTEGER, published_at TEXT, position INTEGER, PRIMARY KEY (card, ruling)
) WITHOUT ROWID;
CREATE INDEX cards_by_ruling ON card_rulings (ruling);
CREATE TABLE rules (id INTEGER PRIMARY KEY, number TEXT UNIQUE, text TEXT, heading TEXT);
CREATE TABLE glossary (key TEXT PRIMARY KEY, term TEXT, text TEXT);
CREATE TABLE policy (id INTEGER PRIMARY KEY, document TEXT, number TEXT, title TEXT, text TEXT);
CREATE VIRTUAL TABLE card_search USING fts5(name, content='', prefix='1 2 3');
CREATE VIRTUAL TABLE ruling_search USING fts5(comment, content='', tokenize='porter unicode61');
CREATE VIRTUAL TABLE rule_search USING fts5(heading, text, content='', tokenize='porter unicode61');
CREATE VIRTUAL TABLE policy_search USING fts5(title, text, content='', tokenize='porter unicode61');
"""


class Store:
    """A connection that any thread may read from. It goes on reading the old file after a sync has replaced it."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection

    @classmethod
    def open(cls, path: Path) -> "Store":
        try:
            address = f"{path.resolve().as_uri()}?mode=ro&immutable=1"
            store = cls(sqlite3.connect(address, uri=True, check_same_thread=False, cached_statements=256))
        except sqlite3.DatabaseError as error:
            raise DamagedStoreError(f"{path} cannot be opened ({error}).") from error
        if store.rows("PRAGMA user_version") != [(FORMAT,)]:
            raise DamagedStoreError("The card store is not in this version's format. Run `judgecall sync`.")
        return store

    def rows(self, query: str, *values: object) -> list[Any]:
        try:
            return self._connection.execute(query, values).fetchall()
        except sqlite3.DatabaseError as error:
            raise DamagedStoreError(f"The card store is damaged ({error}). Run `judgecall sync`.") from error

    def column(self, query: str, *values: object) -> list[Any]:
        return [row[0] for row in self.rows(query, *values)]

    def fact(self, name: str) -> str | None:
        return next(iter(self.column("SELECT value FROM facts WHERE name = ?", name)), None)

    def close(self) -> None:
        self._connection.close()


def is_sound(path: Path) -> bool:
    """Whether there is a store at `path` in this version's format, with every page readable."""
    try:
        store = Store.open(path)
        try:
            return store.column("PRAGMA quick_check(1)") == ["ok"]
        finally:
            store.close()
    except DamagedStoreError:
        return False
