"""The server file: settings, questions, reviews and flags. Unlike the card store, it can never be rebuilt."""

import asyncio
import functools
import sqlite3
import time
import zlib
from collections.abc import Callable, Collection, Coroutine
from concurrent.futures import ThreadPoolExecutor
from dataclasses import astuple, dataclass
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeVar

from bot.discord.migrations import open_current
from engine.ruling.ruling import Ruling

DAY = 24 * 60 * 60
QUESTION_DAYS = 90
REMOVED_SERVER_DAYS = 30

P = ParamSpec("P")
T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class ServerSettings:
    judge_role: int | None = None
    private: bool = False
    inline: bool = True


@dataclass(frozen=True, slots=True)
class Case:
    """A question with its ruling. `server` is None where the bot is no member: direct messages and user installs."""

    id: int
    server: int | None
    asker: int
    private: bool
    question: str
    fingerprint: str
    ruling: Ruling


@dataclass(frozen=True, slots=True)
class Review:
    """A judge's word on every case with one fingerprint. `judge` is None once they have asked to be forgotten."""

    confirmed: bool
    note: str
    judge: int | None
    at: int


@dataclass(frozen=True, slots=True)
class Flag:
    case: Case
    note: str
    link: str
    at: int


def _transaction(
    method: Callable[Concatenate["ServerFile", P], T],
) -> Callable[Concatenate["ServerFile", P], Coroutine[Any, Any, T]]:
    """Run a method as one transaction on the file's own thread, so that a slow disk never stalls the event loop."""

    async def run(self: "ServerFile", /, *args: P.args, **kwargs: P.kwargs) -> T:
        def commit() -> T:
            with self._db:
                return method(self, *args, **kwargs)

        return await asyncio.get_running_loop().run_in_executor(self._thread, commit)

    return functools.wraps(method)(run)


class ServerFile:
    """What is kept between restarts. A write has reached the disk by the time that it returns."""

    def __init__(self, path: Path, clock: Callable[[], float] = time.time) -> None:
        self._db = open_current(path)
        self._clock = clock
        self._thread = ThreadPoolExecutor(1, "server-file")

    def close(self) -> None:
        self._thread.shutdown()
        self._db.close()

    def now(self) -> int:
        return int(self._clock())

    @_transaction
    def settings(self, server: int | None) -> ServerSettings:
        row = self._db.execute("SELECT judge_role, private, inline FROM servers WHERE id = ?", (server,)).fetchone()
        return ServerSettings(row[0], bool(row[1]), bool(row[2])) if row else ServerSettings()

    @_transaction
    def save_settings(self, server: int, settings: ServerSettings) -> None:
        self._enrol(server)
        self._db.execute(
            "UPDATE servers SET judge_role = ?, private = ?, inline = ? WHERE id = ?", (*astuple(settings), server)
        )

    @_transaction
    def case(self, case_id: int) -> Case | None:
        row = self._db.execute("SELECT * FROM cases WHERE id = ?", (case_id,)).fetchone()
        return _case(row) if row else None

    @_transaction
    def save_case(self, case: Case) -> None:
        self._enrol(case.server)
        ruling = zlib.compress(case.ruling.model_dump_json(exclude_defaults=True).encode())
        self._db.execute(
            "INSERT OR IGNORE INTO cases VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
            (case.id, case.server, case.asker, case.private, case.question, case.fingerprint, ruling, self.now()),
        )

    @_transaction
    def review(self, case: Case) -> Review | None:
        row = self._db.execute(
            "SELECT confirmed, note, judge, at FROM reviews WHERE server = ? AND fingerprint = ?",
            (case.server, case.fingerprint),
        ).fetchone()
        return Review(bool(row[0]), *row[1:]) if row else None

    @_transaction
    def save_review(self, case: Case, review: Review | None) -> None:
        """Record a review, which settles the flags on that situation; or, given None, withdraw it."""
        key = (case.server, case.fingerprint)
        self._db.execute("DELETE FROM reviews WHERE server = ? AND fingerprint = ?", key)
        if review:
            self._db.execute("INSERT INTO reviews VALUES (?, ?, ?, ?, ?, ?)", (*key, *astuple(review)))
            self._db.execute(
                "DELETE FROM flags WHERE case_id IN (SELECT id FROM cases WHERE server = ? AND fingerprint = ?)", key
            )

    @_transaction
    def save_flag(self, flag: Flag, user: int) -> None:
        self._db.execute(
            "INSERT OR REPLACE INTO flags VALUES (?, ?, ?, ?, ?)", (flag.case.id, user, flag.note, flag.link, flag.at)
        )

    @_transaction
    def flags(self, server: int | None) -> list[Flag]:
        rows = self._db.execute(
            """SELECT cases.*, note, link, flags.at AS flagged_at FROM flags JOIN cases ON cases.id = case_id
            WHERE server = ? AND NOT private ORDER BY flags.at, case_id""",
            (server,),
        )
        return [Flag(_case(row), row["note"], row["link"], row["flagged_at"]) for row in rows]

    @_transaction
    def lookup(self, lookup_id: int) -> tuple[int, str, list[str]] | None:
        """Who made a look-up of several pages, with its command and arguments."""
        row = self._db.execute("SELECT user, command, arguments FROM lookups WHERE id = ?", (lookup_id,)).fetchone()
        return (row[0], row[1], row[2].split("\0")) if row else None

    @_transaction
    def save_lookup(self, lookup_id: int, server: int | None, user: int, command: str, arguments: list[str]) -> None:
        self._enrol(server)
        self._db.execute(
            "INSERT OR IGNORE INTO lookups VALUES (?, ?, ?, ?, ?, ?)",
            (lookup_id, server, user, command, "\0".join(arguments), self.now()),
        )

    @_transaction
    def forget(self, user: int) -> int:
        """Delete all that a user asked or flagged, and count the questions. Reviews stay, without their name."""
        questions = self._db.execute("DELETE FROM cases WHERE asker = ?", (user,)).rowcount
        self._db.execute("DELETE FROM flags WHERE user = ?", (user,))
        self._db.execute("DELETE FROM lookups WHERE user = ?", (user,))
        self._db.execute("UPDATE reviews SET judge = NULL WHERE judge = ?", (user,))
        self._erase_log()
        return questions

    @_transaction
    def note_membership(self, servers: Collection[int]) -> None:
        """Start the clock for each known server that is not among `servers`, and stop it for those that are."""
        for server, removed_at in self._db.execute("SELECT id, removed_at FROM servers").fetchall():
            if (server in servers) != (removed_at is None):
                removed_at = None if server in servers else self.now()
                self._db.execute("UPDATE servers SET removed_at = ? WHERE id = ?", (removed_at, server))

    @_transaction
    def expire(self) -> None:
        oldest = self.now() - QUESTION_DAYS * DAY
        self._db.execute("DELETE FROM servers WHERE removed_at < ?", (self.now() - REMOVED_SERVER_DAYS * DAY,))
        self._db.execute("DELETE FROM lookups WHERE at < ?", (oldest,))
        self._db.execute(
            """DELETE FROM cases WHERE at < ? AND (private OR NOT EXISTS
            (SELECT 1 FROM reviews WHERE server = cases.server AND fingerprint = cases.fingerprint))""",
            (oldest,),
        )
        self._erase_log()

    def _enrol(self, server: int | None) -> None:
        if server is not None:
            self._db.execute("INSERT OR IGNORE INTO servers (id) VALUES (?)", (server,))

    def _erase_log(self) -> None:
        """Deleted rows would live on in the write-ahead log."""
        self._db.commit()
        self._db.execute("PRAGMA wal_checkpoint(TRUNCATE)")


def _case(row: sqlite3.Row) -> Case:
    ruling = Ruling.model_validate_json(zlib.decompress(row["ruling"]))
    return Case(
        row["id"], row["server"], row["asker"], bool(row["private"]), row["question"], row["fingerprint"], ruling
    )
