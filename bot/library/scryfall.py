"""A thin client for Scryfall's API, which keeps to its rate limits."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Self, TypeVar

import httpx
from pydantic import BaseModel, ValidationError

from bot.library.cache import Cache
from bot.library.errors import DownloadError, SearchError
from bot.library.records import CardDetails, CardRuling
from bot.settings import Settings

HEADERS = {"User-Agent": "judgecall/0.1", "Accept": "application/json;q=0.9,*/*;q=0.8"}
ATTEMPTS = 3
BACKOFF = 0.5
LONGEST_WAIT = 10.0
"""Nobody is kept in the queue for longer than this, in seconds."""

PAUSE = 60.0
"""Scryfall documents a 30-second restriction after a 429, and has been seen to ask for 60."""

_CARD_ENDPOINTS = {"/cards/named", "/cards/search"}
_SPACING = {"cards": 0.5, "other": 0.1}

Reply = TypeVar("Reply", bound=BaseModel)


class BulkFile(BaseModel):
    type: str
    updated_at: str
    jsonl_download_uri: str
    compressed_size: int | None = None


class SearchPage(BaseModel):
    """Up to 175 cards."""

    data: list[CardDetails] = []
    total_cards: int = 0
    has_more: bool = False


class _Rulings(BaseModel):
    data: list[CardRuling]


class _Refusal(BaseModel):
    details: str


def http_client(settings: Settings) -> httpx.AsyncClient:
    """The one place where a connection is made, so the one place that has to honour `offline`."""
    if settings.offline:
        raise DownloadError("JUDGECALL_OFFLINE is set, so nothing is downloaded or looked up.")
    return httpx.AsyncClient(base_url=settings.scryfall_url, headers=HEADERS, timeout=20, follow_redirects=True)


@dataclass
class Scryfall:
    """Use it in `async with`. Making one while offline, and every failure, raises DownloadError."""

    settings: Settings
    sleep: Callable[[float], Awaitable[None]] = asyncio.sleep

    def __post_init__(self) -> None:
        self.http = http_client(self.settings)
        self._cache = Cache(self.settings.data)

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.http.aclose()

    async def named(self, name: str, *, fuzzy: bool = False) -> CardDetails | None:
        """None when no card has the name, and when a fuzzy one fits several."""
        response = await self._get("/cards/named", {"fuzzy" if fuzzy else "exact": name})
        return None if response.status_code == httpx.codes.NOT_FOUND else _read(response, CardDetails)

    async def rulings(self, card: CardDetails) -> list[CardRuling]:
        return _read(await self._get(f"/cards/{card.id}/rulings"), _Rulings).data

    async def search(self, query: str, page: int = 1) -> SearchPage:
        """An empty page for no match, or past the end. A query that Scryfall refuses raises SearchError."""
        response = await self._get("/cards/search", {"q": query, "page": str(page)})
        if response.status_code in (httpx.codes.NOT_FOUND, httpx.codes.UNPROCESSABLE_ENTITY):
            return SearchPage()
        if response.status_code == httpx.codes.BAD_REQUEST:
            raise SearchError(_parse(response, _Refusal).details)
        return _read(response, SearchPage)

    async def bulk_file(self, kind: str) -> BulkFile:
        return _read(await self._get(f"/bulk-data/{kind}"), BulkFile)

    async def _get(self, path: str, query: dict[str, str] | None = None) -> httpx.Response:
        """Tries again after a server's error or a lost connection, but never after a 429."""
        problem = ""
        for attempt in range(ATTEMPTS):
            await self.sleep(attempt**2 * BACKOFF)
            await self._take_turn("cards" if path in _CARD_ENDPOINTS else "other")
            try:
                response = await self.http.get(path, params=query)
            except httpx.HTTPError as error:
                problem = f"could not be reached ({type(error).__name__})"
                continue
            if response.status_code == httpx.codes.TOO_MANY_REQUESTS:
                self._cache.book("pause", PAUSE)
                self._refuse_while_paused()
            if not response.is_server_error:
                return response
            problem = f"answered {response.status_code}"
        raise DownloadError(f"Scryfall {problem}.")

    async def _take_turn(self, lane: str) -> None:
        self._refuse_while_paused()
        if self._cache.busy_for(lane) > LONGEST_WAIT:
            raise DownloadError("Too many look-ups are waiting for Scryfall. Try again in a few seconds.")
        await self.sleep(self._cache.book(lane, _SPACING[lane]))
        self._refuse_while_paused()

    def _refuse_while_paused(self) -> None:
        if seconds := self._cache.busy_for("pause"):
            raise DownloadError(f"Scryfall answered 429 (too many requests). Try again in {seconds:.0f} seconds.")


def _read(response: httpx.Response, model: type[Reply]) -> Reply:
    if not response.is_success:
        raise DownloadError(f"Scryfall answered {response.status_code}.")
    return _parse(response, model)


def _parse(response: httpx.Response, model: type[Reply]) -> Reply:
    try:
        return model.model_validate_json(response.content)
    except ValidationError as error:
        raise DownloadError(f"Scryfall's reply to {response.url.path} was not the JSON expected.") from error
