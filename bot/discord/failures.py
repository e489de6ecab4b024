"""What goes wrong: refusals, which are the user's to read, and faults, which are the operator's."""

import logging
import secrets
import sqlite3
import traceback

from bot.library.errors import DamagedStoreError

log = logging.getLogger(__name__)


class Refusal(Exception):
    """A request that will not be served. The message is markdown for the one who asked."""


class Fault(Exception):
    """A failure that we can name: `advice` is for the user, and `detail`, free of their words, for the log."""

    def __init__(self, advice: str, detail: str) -> None:
        super().__init__(detail)
        self.advice = advice


_SAFE_TO_LOG = (Fault, DamagedStoreError, OSError, sqlite3.Error)


def without_words(error: BaseException) -> str:
    """An error's type and stack. Its message may quote the question, so only that of a system error is kept."""
    message = f": {error}" if isinstance(error, _SAFE_TO_LOG) else ""
    codes = "".join(f" {name}={getattr(error, name)}" for name in ("status", "code") if hasattr(error, name))
    return f"{type(error).__name__}{codes}{message}\n{''.join(traceback.format_tb(error.__traceback__))}".rstrip()


def report(error: BaseException) -> str:
    """Log an error, and return what to tell the user: advice, with an id that finds the log line."""
    error_id = secrets.token_hex(4)
    log.error("error %s: %s", error_id, without_words(error))
    if isinstance(error, Fault):
        advice = error.advice
    elif isinstance(error, sqlite3.Error):
        advice = "I couldn't use my storage, so nothing was saved. Please tell whoever runs this bot."
    else:
        advice = "Something went wrong on my side. If it happens again, please tell whoever runs this bot."
    return f"{advice}\n-# Error `{error_id}`"
