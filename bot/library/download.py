"""`sync` from the network: fetches what has changed since last time, then builds the store from those files."""

import asyncio
import html
import os
import re
from dataclasses import dataclass
from pathlib import Path

import httpx

from bot.library.errors import DownloadError, SyncError
from bot.library.records import Document
from bot.library.scryfall import Scryfall
from bot.library.store import is_sound
from bot.library.sync import (
    CARDS,
    POLICY,
    RULES,
    RULINGS,
    Progress,
    Report,
    no_progress,
    rebuild,
    stored_fact,
    sync_lock,
)
from bot.settings import Settings

FLOORS = {"cards": 25_000, "rulings": 40_000, "rules": 2_500}
"""Far below today's numbers. They guard a first sync, which has no old store to compare with."""

LARGEST_FILE = 500_000_000
LONGEST_DOWNLOAD = 15 * 60

_LINK = re.compile(r"""href=["']([^"']+)["']""")
_RULES_FILE = re.compile(r"MagicCompRules[^/]*\.txt$", re.IGNORECASE)
_POLICY_FILES: dict[Document, re.Pattern[str]] = {
    "mtr": re.compile(r"(mtr|tournament.?rules)[^/]*\.pdf$", re.IGNORECASE),
    "ipg": re.compile(r"(ipg|infraction)[^/]*\.pdf$", re.IGNORECASE),
}
_ENGLISH = re.compile(r"[_-]en\.pdf$", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Source:
    """Every address has its edition's date in it, so an unchanged address is an unchanged file."""

    file: Path
    url: str
    size: int | None = None

    @property
    def receipt(self) -> Path:
        return self.file.with_name(f"{self.file.name}.url")

    @property
    def is_here(self) -> bool:
        return self.file.is_file() and self.receipt.is_file() and self.receipt.read_bytes() == self.url.encode()


async def sync(settings: Settings, progress: Progress = no_progress) -> Report:
    """Brings the store up to date, rebuilding a damaged one. Raises a LibraryError that says why it could not.

    The store is built in a thread, which holds up an event loop a little but does not block it.
    """
    folder = settings.data / "downloads"
    async with Scryfall(settings) as scryfall:
        with sync_lock(settings):
            cards, rulings = await scryfall.bulk_file("oracle_cards"), await scryfall.bulk_file("rulings")
            sources = [
                Source(folder / CARDS, cards.jsonl_download_uri, cards.compressed_size),
                Source(folder / RULINGS, rulings.jsonl_download_uri, rulings.compressed_size),
                Source(folder / RULES, await _link(scryfall.http, settings.rules_page, _RULES_FILE)),
            ]
            for source in sources:
                await _fetch(scryfall.http, source, progress)
            warnings = await _fetch_policy(scryfall.http, settings.policy_page, folder / POLICY, progress)
            report = await asyncio.to_thread(_build, folder, settings.store, cards.updated_at, progress)
    report.warnings += warnings
    return report


def _build(folder: Path, store: Path, updated: str, progress: Progress) -> Report:
    receipts = sorted(folder.rglob("*.url"))
    sources = "\n".join(receipt.read_text(encoding="utf-8") for receipt in receipts)
    if stored_fact(store, "sources") == sources and is_sound(store):
        return Report(changed=False)
    try:
        return rebuild(folder, store, progress, {"sources": sources, "cards": updated[:10]}, FLOORS)
    except SyncError:
        # One of the files is bad, so none may be skipped next time.
        for receipt in receipts:
            receipt.unlink()
        raise


async def _fetch_policy(http: httpx.AsyncClient, page: str, folder: Path, progress: Progress) -> list[str]:
    """The policy documents are not worth failing for. Where one cannot be had, the last copy stays."""
    warnings = []
    for document, name in _POLICY_FILES.items():
        try:
            await _fetch(http, Source(folder / f"{document}.pdf", await _link(http, page, name)), progress)
        except DownloadError as error:
            warnings.append(f"The {document.upper()} was not updated. {error}")
    return warnings


async def _link(http: httpx.AsyncClient, page: str, name: re.Pattern[str]) -> str:
    try:
        response = (await http.get(page)).raise_for_status()
        links = [
            str(response.url.join(html.unescape(link))) for link in _LINK.findall(response.text) if name.search(link)
        ]
    except (httpx.HTTPError, httpx.InvalidURL) as error:
        raise DownloadError(f"{page} could not be read ({_reason(error)}).") from error
    if not links:
        raise DownloadError(f"{page} has no link to the file.")
    return next(filter(_ENGLISH.search, links), links[0])


async def _fetch(http: httpx.AsyncClient, source: Source, progress: Progress) -> None:
    if source.is_here:
        return
    source.file.parent.mkdir(parents=True, exist_ok=True)
    part = source.file.with_suffix(".part")
    try:
        async with asyncio.timeout(LONGEST_DOWNLOAD):
            await _stream(http, source, part, progress)
        os.replace(part, source.file)
    except (httpx.HTTPError, httpx.InvalidURL, TimeoutError) as error:
        raise DownloadError(f"{source.url} could not be downloaded ({_reason(error)}).") from error
    finally:
        part.unlink(missing_ok=True)
    source.receipt.write_bytes(source.url.encode())


async def _stream(http: httpx.AsyncClient, source: Source, part: Path, progress: Progress) -> None:
    task = f"Downloading {source.file.name}"
    async with http.stream("GET", source.url) as response:
        response.raise_for_status()
        if "html" in response.headers.get("content-type", ""):
            raise DownloadError(f"{source.url} is a web page, not the file.")
        # A .gz file is wanted as it is, even from a server that calls its compression an encoding.
        chunks = response.aiter_raw() if source.file.suffix == ".gz" else response.aiter_bytes()
        with part.open("wb") as file:
            async for chunk in chunks:
                file.write(chunk)
                if file.tell() > LARGEST_FILE:
                    raise DownloadError(f"{source.url} is implausibly large.")
                progress(task, file.tell(), source.size)
            progress(task, file.tell(), file.tell())


def _reason(error: Exception) -> str:
    return f"status {error.response.status_code}" if isinstance(error, httpx.HTTPStatusError) else type(error).__name__
