"""What has been asked of Scryfall: the cards that it gave, and when it may be asked again.

It is a file, so that every worker and every run of the command shares one rate limit. Losing it loses nothing.
"""

import sqlite3
import time
from contextlib import closing
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from bot.library.errors import DownloadError
from bot.library.records import CardDetails, CardRuling
from bot.library.spelling import key

FRESH_SECONDS = 24 * 60 * 60

_SCHEMA = """
CREATE TABLE IF NOT EXISTS answers (key TEXT PRIMARY KEY, asked REAL, card TEXT);
CREATE TABLE IF NOT EXISTS pace (lane TEXT PRIMARY KEY, free REAL);
"""


class LookedUp(BaseModel):
    details: CardDetails
    rulings: list[CardRuling]


class Cache:
    def __init__(self, folder: Path) -> None:
        self._path = folder / "scryfall.sqlite"

    def card(self, name: str) -> LookedUp | None:
        """A card is kept past its day, for when Scryfall cannot be reached."""
        rows = self._read("SELECT card FROM answers WHERE key = ? AND card IS NOT NULL", key(name))
        return LookedUp.model_validate_json(rows[0][0]) if rows else None

    def names(self) -> list[str]:
        return [row[0] for row in self._read("SELECT key FROM answers WHERE card IS NOT NULL")]

    def is_fresh(self, name: str) -> bool:
        """Whether Scryfall has answered for this name in the last day, be it with a card or with none."""
        since = time.time() - FRESH_SECONDS
        return bool(self._read("SELECT 1 FROM answers WHERE key = ? AND asked > ?", key(name), since))

    def remember(self, typed: str, card: LookedUp | None) -> None:
        """A card is kept under its real names, and a miss under what was typed, for a day."""
        self._write("DELETE FROM answers WHERE card IS NULL AND asked < ?", time.time() - FRESH_SECONDS)
        names = [card.details.name, *(face.name for face in card.details.faces)] if card else [typed]
        for name in names:
            body = card.model_dump_json(exclude_defaults=True) if card else None
            self._write("REPLACE INTO answers VALUES (?, ?, ?)", key(name), time.time(), body)

    def book(self, lane: str, seconds: float) -> float:
        """Takes the lane's next turn, which lasts `seconds`, and tells how long it is until that begins."""
        now = time.time()
        [(free,)] = self._write(
            """INSERT INTO pace VALUES (?1, ?2 + ?3) ON CONFLICT DO UPDATE SET free = max(free, ?2) + ?3
            RETURNING free""",
            lane,
            now,
            seconds,
        )
        return max(0.0, float(free) - seconds - now)

    def busy_for(self, lane: str) -> float:
        rows = self._read("SELECT free FROM pace WHERE lane = ?", lane)
        return max(0.0, rows[0][0] - time.time()) if rows else 0.0

    def _read(self, query: str, *values: object) -> list[Any]:
        try:
            return self._run(query, values) if self._path.exists() else []
        except sqlite3.Error:
            return []

    def _write(self, query: str, *values: object) -> list[Any]:
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            return self._run(query, values)
        except (OSError, sqlite3.Error) as error:
            if getattr(error, "sqlite_errorcode", None) in (sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_CORRUPT):
                self._path.unlink()
                return self._run(query, values)
            raise DownloadError(f"{self._path} cannot be written: {error}.") from error

    def _run(self, query: str, values: tuple[object, ...]) -> list[Any]:
        with closing(sqlite3.connect(self._path, isolation_level=None)) as connection:
            connection.executescript(f"PRAGMA synchronous = OFF; {_SCHEMA}")
            return connection.execute(query, values).fetchall()
