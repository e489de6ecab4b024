import gzip
import sqlite3
import subprocess
import sys

import pytest

from bot.library.errors import DamagedStoreError, SyncError
from bot.library.library import Library
from bot.library.sync import CARDS, POLICY, RULES, sync_from, sync_lock

KILLED_MIDWAY = """
import os, sys
from pathlib import Path
from bot.library.sync import sync_from
from bot.settings import Settings
sync_from(Path(sys.argv[1]), Settings(data=sys.argv[2]), lambda task, *_: "rulings" in task and os._exit(9))
"""


@pytest.fixture
def old_store(files, offline):
    sync_from(files, offline)
    return offline.store.read_bytes()


def test_an_open_library_follows_a_sync_only_when_asked(files, offline, old_store, pool_of):
    library = Library.open(offline)
    (files / CARDS).write_bytes(pool_of(11))
    sync_from(files, offline)
    assert library.card("Test Ox 9") and not library.card("Test Ox 10")
    assert library.refreshed().card("Test Ox 10")


def test_a_much_smaller_pool_is_refused(files, offline, old_store, pool_of):
    (files / CARDS).write_bytes(pool_of(3))
    with pytest.raises(SyncError, match="3 cards, where the store has 10"):
        sync_from(files, offline)
    assert offline.store.read_bytes() == old_store


def test_a_missing_file_is_named(files, offline):
    (files / RULES).unlink()
    with pytest.raises(SyncError, match=RULES):
        sync_from(files, offline)


def test_an_odd_line_and_a_bad_pdf_are_left_out_with_warnings(files, offline, pool_of):
    (files / CARDS).write_bytes(pool_of(10) + gzip.compress(b"\n{oops\n"))
    (files / POLICY).mkdir()
    (files / POLICY / "mtr.pdf").write_text("no PDF")
    report = sync_from(files, offline)
    assert report.counts["cards"] == 10
    assert "the first being 12" in report.warnings[0]
    assert report.warnings[1].startswith("mtr.pdf was left out")


def test_a_token_never_shadows_a_card(files, offline, pool_of):
    token = b'{"name": "Test Ox 1", "oracle_id": "token", "layout": "token", "type_line": "Token"}\n'
    (files / CARDS).write_bytes(gzip.compress(token) + pool_of(10))
    sync_from(files, offline)
    assert Library.open(offline).card("Test Ox 1").layout == "normal"


def test_a_second_sync_at_once_is_refused(files, offline):
    with sync_lock(offline), pytest.raises(SyncError, match="already running"):
        sync_from(files, offline)


def test_a_killed_sync_leaves_the_old_store_and_no_lock(files, offline, old_store, pytestconfig):
    killed = subprocess.run([sys.executable, "-c", KILLED_MIDWAY, files, offline.data], cwd=pytestconfig.rootpath)
    assert killed.returncode == 9
    assert offline.store.read_bytes() == old_store
    assert sync_from(files, offline).counts["cards"] == 10


def test_a_full_disk_leaves_the_old_store_and_no_draft(files, offline, old_store, monkeypatch):
    connect = sqlite3.connect

    def on_a_small_disk(*arguments, **options):
        connection = connect(*arguments, **options)
        connection.execute("PRAGMA max_page_count = 5")
        return connection

    monkeypatch.setattr(sqlite3, "connect", on_a_small_disk)
    with pytest.raises(SyncError, match="disk is full"):
        sync_from(files, offline)
    assert offline.store.read_bytes() == old_store
    assert not offline.store.with_suffix(".draft").exists()


def test_a_damaged_store_says_what_to_do_and_that_works(files, offline, old_store):
    offline.store.write_bytes(b"garbage" * 1000)
    with pytest.raises(DamagedStoreError, match="judgecall sync"):
        Library.open(offline)
    sync_from(files, offline)
    assert Library.open(offline).rulings("Test Ox 0")[0].comment == "It moos."
