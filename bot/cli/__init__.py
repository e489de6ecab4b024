"""The `judgecall` command."""

import argparse
import atexit
import gc
import importlib
import io
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from pydantic import ValidationError

from bot.cli.failure import CommandError
from bot.library.errors import LibraryError
from bot.settings import Settings


def main(arguments: Sequence[str] | None = None) -> int:
    """0 when it did what was asked (a question that it declines included), 1 when it could not, 2 for bad usage."""
    options = _parser().parse_args(arguments)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")
    # Loading the grammars makes many objects that all stay, and collecting among them would slow every command,
    # and its exit too.
    gc.set_threshold(500_000 if options.command == "ask" and not options.batch else 100_000)
    atexit.register(gc.freeze)
    # Each command's module is imported only when it runs, so that `ask` does not wait for httpx or Discord.
    module, function = options.run.split(":")
    try:
        return getattr(importlib.import_module(f"bot.cli.{module}"), function)(options, _settings()) or 0
    except BrokenPipeError:
        # The reader has gone, as with `| head`. Python would complain again when it flushes on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except (CommandError, LibraryError, OSError) as error:
        print(f"judgecall: {error}", file=sys.stderr)
    except KeyboardInterrupt:
        return 130
    return 1


def _settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        problems = (f"JUDGECALL_{str(found['loc'][0]).upper()}: {found['msg']}." for found in error.errors())
        raise CommandError(" ".join(problems)) from error
    except UnicodeDecodeError as error:
        raise CommandError(".env is not UTF-8 text. Save it again as UTF-8.") from error


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="judgecall", description="Rules on Magic: The Gathering interactions.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def command(name: str, run: str, summary: str, words: str = "", json: bool = False) -> argparse.ArgumentParser:
        added = commands.add_parser(name, help=summary, description=summary)
        added.set_defaults(run=run, command=name)
        if words:
            added.add_argument("words", nargs="+", metavar=words)
        if json:
            added.add_argument("--json", action="store_true", help="print JSON")
        return added

    ask = command("ask", "ask:ask", "rule on a situation described in plain English", json=True)
    ask.add_argument("words", nargs="*", metavar="TEXT", help="the situation and the question; - reads standard input")
    ask.add_argument("--batch", type=Path, metavar="FILE", help="JSON Lines with id and question; one ruling a line")
    ask.add_argument("--all-steps", action="store_true", help="show everything that happened")
    ask.add_argument("--picture", type=Path, metavar="FILE", help="also write the board, before and after, as a PNG")
    command("card", "cards:card", "show a card, and which of its lines the engine reads", "NAME", json=True)
    rulings = command("rulings", "cards:rulings", "show a card's official rulings", "NAME", json=True)
    rulings.add_argument("--filter", default="", metavar="WORDS", help="only the rulings that have these words")
    command("search", "cards:search", "run a Scryfall search", "QUERY").add_argument("--page", type=int, default=1)
    command("rule", "rules:rule", "show a rule or a glossary entry, or search the rules", "NUMBER-OR-WORDS")
    command("mtr", "rules:policy", "show a section of the Magic Tournament Rules", "NUMBER-OR-WORDS")
    command("ipg", "rules:policy", "show a section of the Infraction Procedure Guide", "NUMBER-OR-WORDS")
    sync = command("sync", "sync:sync", "download the cards, rulings and rules, and build the store")
    sync.add_argument("--from", dest="folder", type=Path, metavar="FOLDER", help="read the files from this folder")
    command("coverage", "coverage:coverage", "count how much of the card pool the engine can play", json=True)
    command("bot", "serve:serve", "run the Discord bot")
    return parser
