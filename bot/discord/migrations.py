"""The server file's format: each version's changes, and opening a file of any version that we know."""

import sqlite3
from contextlib import closing
from pathlib import Path

APPLICATION_ID = int.from_bytes(b"jdgc")

# Entry N takes a file from version N to N + 1. Add to the end, and never edit one that has been released.
MIGRATIONS = [
    """
    CREATE TABLE servers (
        id INTEGER PRIMARY KEY, judge_role INTEGER, private INTEGER NOT NULL DEFAULT 0,
        inline INTEGER NOT NULL DEFAULT 1, removed_at INTEGER
    );
    CREATE TABLE cases (
        id INTEGER PRIMARY KEY, server INTEGER REFERENCES servers ON DELETE CASCADE, asker INTEGER NOT NULL,
        private INTEGER NOT NULL, question TEXT NOT NULL, fingerprint TEXT NOT NULL, ruling BLOB NOT NULL,
        at INTEGER NOT NULL
    );
    CREATE INDEX cases_by_situation ON cases (server, fingerprint);
    CREATE INDEX cases_by_asker ON cases (asker);
    CREATE INDEX cases_by_age ON cases (at);
    CREATE TABLE reviews (
        server INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE, fingerprint TEXT NOT NULL,
        confirmed INTEGER NOT NULL, note TEXT NOT NULL, judge INTEGER, at INTEGER NOT NULL,
        PRIMARY KEY (server, fingerprint)
    );
    CREATE TABLE flags (
        case_id INTEGER NOT NULL REFERENCES cases ON DELETE CASCADE, user INTEGER NOT NULL, note TEXT NOT NULL,
        link TEXT NOT NULL, at INTEGER NOT NULL, PRIMARY KEY (case_id, user)
    );
    CREATE TABLE lookups (
        id INTEGER PRIMARY KEY, server INTEGER REFERENCES servers ON DELETE CASCADE, user INTEGER NOT NULL,
        command TEXT NOT NULL, arguments TEXT NOT NULL, at INTEGER NOT NULL
    );
    """,
]


class UnusableFile(Exception):
    """The server file is damaged, is someone else's, or is of a later version. It has not been changed."""


def open_current(path: Path) -> sqlite3.Connection:
    """Open the file, creating it or bringing it up to date. Each migration lands whole or not at all."""
    version = _version(path) if path.exists() else 0
    path.parent.mkdir(parents=True, exist_ok=True)
    if not version:
        path.touch(mode=0o600)
    db = sqlite3.connect(path, check_same_thread=False)
    db.row_factory = sqlite3.Row
    try:
        db.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON")
        for number, script in enumerate(MIGRATIONS[version:], version + 1):
            db.executescript(
                f"BEGIN; {script}; PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {number}; COMMIT"
            )
    except sqlite3.Error as error:
        db.close()
        raise UnusableFile(f"{path} could not be brought up to date ({error}).") from error
    db.execute("PRAGMA foreign_keys = ON")
    return db


def _version(path: Path) -> int:
    """The version of a sound file, found without writing to it."""
    try:
        with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)) as db:
            health, owner, version, changes = (
                db.execute(f"PRAGMA {name}").fetchone()[0]
                for name in ("quick_check(1)", "application_id", "user_version", "schema_version")
            )
    except sqlite3.Error as error:
        health = str(error)
    if health != "ok":
        reason = health.splitlines()[-1]
        raise UnusableFile(f"{path} can't be read ({reason}). Restore it from a backup, or move it away to start anew.")
    if changes and owner != APPLICATION_ID:
        raise UnusableFile(f"{path} is not a judgecall server file. Move it away to start anew.")
    if version > len(MIGRATIONS):
        raise UnusableFile(
            f"{path} has format version {version}, and this judgecall reads up to {len(MIGRATIONS)}. Upgrade judgecall."
        )
    return int(version)
