"""Asks Scryfall for cards that the store lacks."""

import asyncio
from collections.abc import Iterable

from bot.library.cache import Cache, LookedUp
from bot.library.errors import DownloadError
from bot.library.library import Library
from bot.library.records import CardDetails, Standing
from bot.library.scryfall import Scryfall
from bot.library.unknown_names import looks_like_name
from bot.settings import Settings

PATIENCE = 2.5
"""Seconds that a person is kept waiting for look-ups."""


async def look_up(names: Iterable[str], settings: Settings, *, fuzzy: bool = False) -> list[CardDetails]:
    """Fetches each card with its rulings into the cache, where the Library finds it. Raises DownloadError."""
    cache, found = Cache(settings.data), []
    try:
        async with asyncio.timeout(PATIENCE), Scryfall(settings) as scryfall:
            for name in names:
                if looks_like_name(name) and not cache.is_fresh(name):
                    details = await scryfall.named(name.partition("//")[0].strip(), fuzzy=fuzzy)
                    if details and details.standing != Standing.NOT_A_CARD:
                        cache.remember(name, LookedUp(details=details, rulings=await scryfall.rulings(details)))
                        found.append(details)
                    else:
                        cache.remember(name, None)
    except TimeoutError as error:
        raise DownloadError("Scryfall did not answer in time.") from error
    return found


async def find_anywhere(typed: str, library: Library, settings: Settings) -> list[CardDetails]:
    """As `Library.find`, but asks Scryfall before it guesses: a new card may be one letter from an old one."""
    guesses = library.find(typed)
    if settings.offline or library.knows(typed):
        return guesses
    try:
        return await look_up([typed], settings, fuzzy=library.is_starter or not guesses) or guesses
    except DownloadError:
        if guesses:
            return guesses
        raise
