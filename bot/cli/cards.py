"""`judgecall card`, `rulings` and `search`."""

import asyncio
import json
import sys
from argparse import Namespace

from bot.cli.card_text import card_block, reading_block
from bot.cli.failure import CommandError
from bot.cli.terminal import show, styled, table, wrapped
from bot.judge import STARTER_NOTE
from bot.library.library import Library
from bot.library.look_up import find_anywhere
from bot.library.records import CardDetails
from bot.library.scryfall import Scryfall, SearchPage
from bot.settings import Settings
from engine.game.support import reading_of

OTHERS_NAMED = 8


def card(options: Namespace, settings: Settings) -> None:
    details = _find(options, Library.open(settings), settings)
    if options.json:
        print(json.dumps(details.model_dump(exclude_none=True), indent=2, ensure_ascii=False))
    else:
        lines = [line for face in reading_of(details.card) for line in face]
        show(card_block(details.card), reading_block(lines), _market(details))


def rulings(options: Namespace, settings: Settings) -> None:
    library = Library.open(settings)
    details = _find(options, library, settings)
    found = library.rulings(details.name, options.filter)
    if options.json:
        rows = [{"card": details.name, **ruling.model_dump(exclude={"oracle_id"})} for ruling in found]
        print(json.dumps(rows, indent=2, ensure_ascii=False))
        return
    labels = {"scryfall": "(Scryfall's note) ", "summary": "(our summary) "}
    blocks = [wrapped(labels.get(ruling.source, "") + ruling.comment, f"{ruling.published_at}  ") for ruling in found]
    none = wrapped(f"No ruling has “{options.filter}”.") if options.filter else "No rulings."
    show(styled(details.name, "bold"), *blocks or [none])


def search(options: Namespace, settings: Settings) -> None:
    async def fetch() -> SearchPage:
        async with Scryfall(settings) as scryfall:
            return await scryfall.search(" ".join(options.words), options.page)

    page = asyncio.run(fetch())
    if not page.data:
        raise CommandError("No card matches.")
    rows = [(found.name, found.faces[0].mana_cost or "", found.faces[0].type_line) for found in page.data]
    more = f" Add --page {options.page + 1} for more." if page.has_more else ""
    show(table([("Card", "Cost", "Type"), *rows]), f"Cards that match: {page.total_cards:,}.{more}")


def _find(options: Namespace, library: Library, settings: Settings) -> CardDetails:
    """The likeliest card. The others that fit are named on standard error."""
    typed = " ".join(options.words)
    found = asyncio.run(find_anywhere(typed, library, settings))
    if library.is_starter:
        print(wrapped(STARTER_NOTE), file=sys.stderr)
    if not found:
        raise CommandError(f"No card is called {typed[:100]!r}.")
    if others := [details.name for details in found[1 : OTHERS_NAMED + 1]]:
        print(wrapped(f"That also fits: {'; '.join(others)}"), file=sys.stderr)
    return found[0]


def _market(details: CardDetails) -> str:
    formats: dict[str, list[str]] = {}
    for name, status in details.legalities.items():
        formats.setdefault(status, []).append(name)
    lines = [wrapped(", ".join(names), f"{status.capitalize()}: ") for status, names in formats.items()]
    return "\n".join(filter(None, [*lines, details.price and f"Price: {details.price}", details.scryfall_uri]))
