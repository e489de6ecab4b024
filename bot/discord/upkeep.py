"""What the bot does by itself: keeping its data fresh, and deleting what has expired."""

import asyncio
import logging
import math
import os
import sys
import time
from datetime import datetime

from bot.discord.client import Bot
from bot.discord.failures import without_words
from bot.discord.server_file import DAY
from bot.library.library import Library
from bot.library.store import is_sound
from bot.settings import Settings

HOUR = 60 * 60

log = logging.getLogger(__name__)


class Upkeep:
    """A round each hour. The data is synced once a day, and each round for as long as that fails."""

    def __init__(self, bot: Bot) -> None:
        self.has_tried = asyncio.Event()
        self._bot = bot
        self._checked = -math.inf

    async def run(self) -> None:
        while True:
            for chore in (self.refresh, self._bot.file.expire):
                try:
                    await chore()
                except Exception as error:
                    log.error("Upkeep failed: %s", without_words(error))
            self.has_tried.set()
            await asyncio.sleep(HOUR)

    async def refresh(self) -> None:
        settings = self._bot.settings
        await asyncio.to_thread(discard_damaged_store, settings)
        library = self._bot.library
        due = library.is_starter or min(data_age(library), time.time() - self._checked) > DAY
        if due and not settings.offline and await _sync(settings):
            self._checked = time.time()


def data_age(library: Library) -> float:
    """Seconds since the store was built."""
    synced = library.dates.synced
    return time.time() - datetime.fromisoformat(synced).timestamp() if synced else math.inf


def discard_damaged_store(settings: Settings) -> None:
    """It holds only what can be downloaded again, and without it the starter set serves."""
    if settings.store.exists() and not is_sound(settings.store):
        log.warning("The card store is damaged or in an old format, and will be rebuilt")
        settings.store.unlink()


async def _sync(settings: Settings) -> bool:
    """`judgecall sync`, in a process of its own: that keeps its memory out of ours, and can be stopped at once."""
    log.info("Syncing cards, rulings and rules")
    passed = settings.model_dump(mode="json", include=set(Settings.model_fields) - {"discord_token"})
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "bot", "sync"),
        env=os.environ | {f"JUDGECALL_{name.upper()}": str(value) for name, value in passed.items()},
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.STDOUT,
    )
    try:
        output = " ".join((await process.communicate())[0].decode(errors="replace").split())
    finally:
        if process.returncode is None:
            process.kill()
            await process.wait()
    if process.returncode:
        log.warning("The sync failed, so the old data keeps serving: %s", output)
    else:
        log.info("Synced: %s", output)
    return not process.returncode
