"""What each look-up finds, as a document. It is made afresh for every page that is turned."""

import asyncio
from collections.abc import Awaitable, Callable
from urllib.parse import urlencode

import discord
from cachetools import TTLCache
from discord import ui

from bot.discord import layout, library_text
from bot.discord.client import Bot
from bot.discord.failures import Refusal
from bot.discord.markdown import DIVIDER, clip, escape, inline
from bot.discord.pages import Document
from bot.library.look_up import find_anywhere
from bot.library.policy import TITLES
from bot.library.records import CardDetails
from bot.library.records import Document as PolicyName
from bot.library.scryfall import Scryfall

OTHERS_NAMED = 4

# Turning a page must not ask Scryfall again.
_searches: TTLCache[str, tuple[list[str], int]] = TTLCache(maxsize=64, ttl=24 * 60 * 60)


async def _card(bot: Bot, typed: str) -> Document:
    details, footer = await _find(bot, typed)
    return card_document(details, await bot.judge.unread_lines(details.card), footer)


def card_document(details: CardDetails, unread: list[str], footer: str) -> Document:
    pictures = [discord.MediaGalleryItem(url, description=clip(details.name, 200)) for url in details.images[:2]]
    faces = [block for face in library_text.card(details) for block in (face, DIVIDER)]
    blocks = [*faces, library_text.card_facts(details, unread)]
    return Document("", blocks, footer, [ui.MediaGallery(*pictures)] if pictures else [])


async def _rulings(bot: Bot, typed: str, containing: str) -> Document:
    details, footer = await _find(bot, typed)
    found = bot.library.rulings(details.name, containing)
    none = f"None of its rulings has “{inline(containing)}”." if containing else "This card has no rulings."
    return Document(f"Rulings on {inline(details.name)}", list(map(library_text.card_ruling, found)) or [none], footer)


async def _rule(bot: Bot, query: str) -> Document:
    library = bot.library
    found = await asyncio.to_thread(library.rules.look_up, query)
    if not found:
        raise Refusal("I don't have the rules yet." if library.is_starter else f"No rule matches “{inline(query)}”.")
    blocks = list(map(library_text.rule, found.rules))
    if found.entry:
        return Document(inline(found.entry.term), [escape(found.entry.text), *blocks], library_text.edition(library))
    heading = f"Rules on “{inline(query, 80)}”" if found.kind == "search" else ""
    return Document(heading, blocks, library_text.edition(library))


async def _policy(bot: Bot, name: str, query: str) -> Document:
    """A chapter's sections together; of the matches for some words, the best, with the others named."""
    document: PolicyName = "mtr" if name == "mtr" else "ipg"
    library, title = bot.library, TITLES[document]
    found = await asyncio.to_thread(library.policy.look_up, document, query)
    if not found:
        have = bool(library.policy.sections(document))
        raise Refusal(
            f"Nothing in the {title} matches “{inline(query)}”." if have else f"I don't have the {title} yet."
        )
    chapter = all(section.number.partition(".")[0] == query.strip(" .") for section in found)
    shown, others = (found, []) if chapter else (found[:1], found[1:])
    dated = " of ".join(filter(None, [title, getattr(library.dates, document)]))
    footer = _also("See also", [f"{section.number} {section.title}" for section in others]) + dated
    return Document("", [block for section in shown for block in library_text.policy_section(section)], footer)


async def _search(bot: Bot, query: str) -> Document:
    """Scryfall's first 175 cards, with a link to the rest."""
    if query not in _searches:
        async with Scryfall(bot.settings) as scryfall:
            page = await scryfall.search(query)
        _searches[query] = (list(map(library_text.card_line, page.data)), page.total_cards)
    lines, total = _searches[query]
    if not lines:
        raise Refusal(f"No card matches “{inline(query)}”.")
    count = f"The first {len(lines)} of " * (total > len(lines)) + f"{total:,} card{'s' * (total != 1)}"
    link = f"https://scryfall.com/search?{urlencode({'q': query})}"
    extras = layout.rows([ui.Button(label="Open on Scryfall", url=link)] if len(link) <= 512 else [])
    return Document(inline(query, 80), lines, count, extras)


async def _find(bot: Bot, typed: str) -> tuple[CardDetails, str]:
    """The likeliest card, and a footer that names the others that fit."""
    library = bot.library
    note = library_text.STARTER_NOTE * library.is_starter
    found = await find_anywhere(typed, library, bot.settings)
    if not found:
        raise Refusal(f"I know no card called “{inline(typed)}”. {note}".strip())
    return found[0], _also("That also fits", [details.name for details in found[1:]]) + note


def _also(label: str, names: list[str]) -> str:
    more = "; and others" * (len(names) > OTHERS_NAMED)
    return f"{label}: {inline('; '.join(names[:OTHERS_NAMED]), 240)}{more}\n" if names else ""


DOCUMENTS: dict[str, Callable[..., Awaitable[Document]]] = {
    "card": _card,
    "rulings": _rulings,
    "rule": _rule,
    "policy": _policy,
    "search": _search,
}
