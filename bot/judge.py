"""The one entry point: a player's text in, a Ruling with its official quotations out."""

import gc
import logging

from bot.library import unknown_names
from bot.library.errors import DownloadError
from bot.library.library import Library
from bot.reference import add_references
from bot.settings import Settings
from engine.ruling.ruling import Ruling

LONGEST_QUESTION = 4000

STARTER_NOTE = (
    "This rests on the small starter set of cards that comes with judgecall, and rulings are our own summaries. "
    "Run `judgecall sync` for every card and the official text."
)

log = logging.getLogger(__name__)


class Judge:
    """Synchronous, so run it in a worker and not on an event loop. It follows the store when a sync replaces it."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self.library = Library.open(settings)

    def rule(self, text: str) -> Ruling:
        """Any text gets a Ruling. Only a damaged store raises, with a LibraryError."""
        if len(text) > LONGEST_QUESTION:
            verdict = f"That is {len(text):,} characters long, and I read at most {LONGEST_QUESTION:,}."
            return Ruling(status="unclear", verdict=verdict)
        self.library = self.library.refreshed()
        notes: list[str] = []
        self._look_up(unknown_names.bracketed(text), notes)
        ruling = self._play(text)
        if ruling.unread and not notes and self._look_up_capitalised(text, notes):
            ruling = self._play(text)
        ruling.notes += notes
        if self.library.is_starter:
            ruling.notes.append(STARTER_NOTE)
        add_references(ruling, text, self.library)
        return ruling

    def _play(self, text: str) -> Ruling:
        from engine.ruling.follow_ups import rule_in_parts

        return rule_in_parts(text, self.library, self.library.rules.cite)

    def _look_up_capitalised(self, text: str, notes: list[str]) -> bool:
        if self._settings.offline:
            return False
        return self._look_up(unknown_names.capitalised(text, self.library.mentions(text)), notes)

    def _look_up(self, names: list[str], notes: list[str]) -> bool:
        """Asks Scryfall for those of the names that the store lacks, and tells whether it had any."""
        lacking = [name for name in dict.fromkeys(names) if not self.library.knows(name)]
        if self._settings.offline or not lacking:
            return False
        # Most questions need neither, and importing them would slow every command.
        import asyncio

        from bot.library.look_up import look_up

        try:
            return bool(asyncio.run(look_up(lacking[: unknown_names.MOST_NAMES], self._settings)))
        except DownloadError as error:
            log.warning("A card could not be looked up: %s", error)
            notes.append(f"A name that I don't know could not be looked up. {error}")
            return False


def resident_judge(settings: Settings) -> Judge:
    """For a process that does nothing but rule. The engine is loaded now, and never again searched for garbage."""
    judge = Judge(settings)
    judge.rule("I have a 2/2. It is destroyed. What happens?")
    gc.freeze()
    # Few collections, and none of the middle generation so large that it holds up a ruling.
    gc.set_threshold(20_000, 1, 50)
    return judge
