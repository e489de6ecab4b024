import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.discord import migrations
from bot.discord.migrations import MIGRATIONS, UnusableFile, open_current
from bot.discord.server_file import Review, ServerFile, ServerSettings


def run(path, script):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(script)


@pytest.fixture
def path(tmp_path):
    """A file as version 1 wrote it."""
    run(tmp_path / "servers.sqlite", Path(__file__).with_name("version_1.sql").read_text())
    return tmp_path / "servers.sqlite"


async def test_a_version_1_file_opens(path):
    file = ServerFile(path)
    case = await file.case(1)
    assert (case.question, case.ruling.verdict) == ("Does it die?", "No.")
    assert await file.review(case) == Review(True, "right", 200, 1000)
    assert await file.settings(10) == ServerSettings(judge_role=5, private=True, inline=False)
    file.close()


def test_a_later_version_migrates_it(path, monkeypatch):
    monkeypatch.setattr(migrations, "MIGRATIONS", [*MIGRATIONS, "ALTER TABLE reviews ADD level DEFAULT 2"])
    with closing(open_current(path)) as db:
        assert tuple(db.execute("SELECT note, level FROM reviews").fetchone()) == ("right", 2)
        assert db.execute("PRAGMA user_version").fetchone()[0] == len(MIGRATIONS) + 1


def test_a_migration_that_fails_changes_nothing(path, monkeypatch):
    monkeypatch.setattr(migrations, "MIGRATIONS", [*MIGRATIONS, "DELETE FROM reviews; DROP TABLE missing"])
    with pytest.raises(UnusableFile, match="up to date"):
        open_current(path)
    monkeypatch.undo()
    with closing(open_current(path)) as db:
        assert db.execute("SELECT count(*) FROM reviews").fetchone()[0] == 1


@pytest.mark.parametrize(
    ("spoil", "complaint"),
    [
        (lambda path: run(path, "PRAGMA user_version = 99"), "version 99.*Upgrade"),
        (lambda path: run(path, "PRAGMA application_id = 7"), "not a judgecall server file"),
        (lambda path: path.write_bytes(b"not a database, whatever its name"), "backup"),
        (lambda path: path.write_bytes(path.read_bytes()[:9000]), "backup"),
        (lambda path: path.write_bytes(path.read_bytes()[:-4096] + b"\xff" * 4096), "backup"),
    ],
)
def test_a_damaged_or_newer_file_is_refused_and_left_untouched(path, spoil, complaint):
    spoil(path)
    before = path.read_bytes()
    with pytest.raises(UnusableFile, match=complaint):
        open_current(path)
    assert path.read_bytes() == before
