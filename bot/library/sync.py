"""Builds a new store from files and swaps it in whole. Whatever goes wrong, the old store keeps serving."""

import gzip
import os
import sqlite3
import zlib
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path
from typing import TypeVar, get_args

from pydantic import BaseModel, ValidationError

from bot.library.build import Builder
from bot.library.errors import DamagedStoreError, SyncError
from bot.library.policy_file import read_policy
from bot.library.records import CardDetails, CardRuling, Document
from bot.library.rules_file import read_rules
from bot.library.store import Store
from bot.settings import Settings

CARDS, RULINGS, RULES, POLICY = "oracle-cards.jsonl.gz", "rulings.jsonl.gz", "MagicCompRules.txt", "policy"

SMALLEST_SHARE = 0.8
"""New data with less than this share of the old store's cards, rulings or rules has lost something on the way."""

Progress = Callable[[str, int, int | None], None]
"""Told the task under way, how much of it is done, and how much there is in all if that is known."""

Record = TypeVar("Record", bound=BaseModel)


@dataclass(slots=True)
class Report:
    """What a sync put in the store. `changed` is false when there was nothing new to put."""

    counts: dict[str, int] = field(default_factory=dict)
    warnings: list[str] = field(default_factory=list)
    changed: bool = True


def no_progress(task: str, done: int, total: int | None) -> None:
    """For a sync that nobody is watching."""


def sync_from(folder: Path, settings: Settings, progress: Progress = no_progress) -> Report:
    """Builds the store from the files in `folder`."""
    with sync_lock(settings):
        return rebuild(folder, settings.store, progress)


@contextmanager
def sync_lock(settings: Settings) -> Iterator[None]:
    """One sync at a time. SQLite's lock works on every system, and dies with the process that holds it."""
    try:
        settings.data.mkdir(parents=True, exist_ok=True)
        with closing(sqlite3.connect(settings.data / "sync.lock", timeout=0)) as lock:
            lock.execute("BEGIN EXCLUSIVE")
            yield
    except (OSError, sqlite3.Error) as error:
        if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
            raise SyncError(f"Another sync is already running in {settings.data}.") from error
        raise SyncError(f"The store could not be written in {settings.data}: {error}.") from error


def rebuild(
    folder: Path,
    store: Path,
    progress: Progress,
    facts: Mapping[str, str] | None = None,
    floors: Mapping[str, int] | None = None,
) -> Report:
    """Call it with the lock held. `floors` are the fewest cards, rulings and rules that are plausible."""
    if missing := [name for name in (CARDS, RULINGS, RULES) if not (folder / name).is_file()]:
        raise SyncError(f"{folder} has no {' and no '.join(missing)}.")
    draft = store.with_suffix(".draft")
    draft.unlink(missing_ok=True)
    try:
        with closing(sqlite3.connect(draft)) as connection:
            builder = Builder(connection)
            report = _fill(builder, folder, progress)
            _check_plausible(report.counts, store, floors or {})
            builder.add_facts(facts or {})
            builder.add_facts({f"count of {name}": str(count) for name, count in report.counts.items()})
            written = datetime.fromtimestamp((folder / CARDS).stat().st_mtime, UTC)
            builder.add_facts({"synced": datetime.now(UTC).isoformat(timespec="seconds"), "cards": f"{written:%F}"})
            builder.finish()
        os.replace(draft, store)
    finally:
        draft.unlink(missing_ok=True)
    return report


def _fill(builder: Builder, folder: Path, progress: Progress) -> Report:
    report = Report()
    report.counts["cards"] = builder.add_cards(_records(folder / CARDS, CardDetails, progress, report))
    report.counts["rulings"] = builder.add_rulings(_records(folder / RULINGS, CardRuling, progress, report))
    try:
        report.counts["rules"] = builder.add_rules(read_rules((folder / RULES).read_text(encoding="utf-8-sig")))
    except UnicodeDecodeError as error:
        raise SyncError(f"{RULES} is not UTF-8 text.") from error
    for document in get_args(Document):
        if pdf := max((folder / POLICY).glob(f"{document}*.pdf"), default=None):
            progress(f"Reading {pdf.name}", 0, 1)
            _add_policy(builder, document, pdf, report)
            progress(f"Reading {pdf.name}", 1, 1)
    return report


def _add_policy(builder: Builder, document: Document, pdf: Path, report: Report) -> None:
    try:
        policy = read_policy(document, pdf)
    except Exception as error:  # pypdf meets a damaged file with errors of every type.
        report.warnings.append(f"{pdf.name} was left out: it cannot be read ({error}).")
        return
    if not policy.sections:
        report.warnings.append(f"{pdf.name} was left out: it has no numbered sections.")
        return
    builder.add_policy(policy)


def _records(path: Path, model: type[Record], progress: Progress, report: Report) -> Iterator[Record]:
    """Streams a gzipped JSON Lines file. One odd line is passed over, so that it cannot hold up all the others."""
    task, size, odd = f"Reading {path.name}", path.stat().st_size, []
    try:
        with path.open("rb") as packed, gzip.open(packed, "rt", encoding="utf-8-sig") as lines:
            for number, line in enumerate(lines, start=1):
                if number % 1000 == 1:
                    progress(task, packed.tell(), size)
                try:
                    if line.strip():
                        yield model.model_validate_json(line)
                except ValidationError:
                    odd.append(number)
    except (EOFError, gzip.BadGzipFile, zlib.error, UnicodeDecodeError) as error:
        raise SyncError(f"{path.name} is damaged or cut short: {error}.") from error
    progress(task, size, size)
    if odd:
        report.warnings.append(f"{path.name}: {len(odd)} unreadable lines were left out, the first being {odd[0]}.")


def _check_plausible(counts: Mapping[str, int], store: Path, floors: Mapping[str, int]) -> None:
    for name, count in counts.items():
        before = int(stored_fact(store, f"count of {name}") or 0)
        if count < max(floors.get(name, 1), SMALLEST_SHARE * before):
            known = f", where the store has {before:,}. If that is meant, delete {store} first" if before else ""
            raise SyncError(f"The new data is implausibly small: {count:,} {name}{known}.")


def stored_fact(store: Path, name: str) -> str | None:
    """None also when the store is missing or damaged."""
    try:
        with closing(Store.open(store)) as old:
            return old.fact(name)
    except DamagedStoreError:
        return None
