"""Looking up cards, rulings, rules and policy."""

import asyncio
from collections.abc import Iterable

from discord import app_commands
from discord.app_commands import Choice

from bot.discord.client import Bot, Interaction, control
from bot.discord.failures import Refusal
from bot.discord.lookup_documents import DOCUMENTS
from bot.discord.markdown import clip
from bot.discord.pages import Pages
from bot.discord.replies import before_replace, before_reply, replace, reply
from bot.library.records import Document as PolicyName

MOST_CHOICES, LONGEST_CHOICE = 25, 100

Query = app_commands.Range[str, 1, 200]
_PRIVATE = "Show the answer only to you"


async def _complete_card(interaction: Interaction, typed: str) -> list[Choice[str]]:
    names = await asyncio.to_thread(interaction.client.library.names.complete, typed)
    return choices((name, name) for name in names)


async def _complete_rule(interaction: Interaction, typed: str) -> list[Choice[str]]:
    return choices(await asyncio.to_thread(interaction.client.library.rules.complete, typed))


async def _complete_policy(interaction: Interaction, typed: str) -> list[Choice[str]]:
    document: PolicyName = "mtr" if interaction.command is mtr else "ipg"
    return choices(await asyncio.to_thread(interaction.client.library.policy.complete, document, typed))


def choices(suggestions: Iterable[tuple[str, str]]) -> list[Choice[str]]:
    """Within Discord's limits. A name too long to be a value is still found by its beginning."""
    fitted = [Choice(name=clip(shown, LONGEST_CHOICE), value=value[:LONGEST_CHOICE]) for shown, value in suggestions]
    return fitted[:MOST_CHOICES]


@app_commands.command()
@app_commands.describe(name="A name, part of one, or a nickname", private=_PRIVATE)
@app_commands.autocomplete(name=_complete_card)
async def card(interaction: Interaction, name: Query, private: bool | None = None) -> None:
    """A card's text, picture, legality and price"""
    await look_up(interaction, "card", [name], private)


@app_commands.command()
@app_commands.describe(name="The card", containing="Only the rulings with this word", private=_PRIVATE)
@app_commands.autocomplete(name=_complete_card)
async def rulings(
    interaction: Interaction, name: Query, containing: Query | None = None, private: bool | None = None
) -> None:
    """A card's official rulings"""
    await look_up(interaction, "rulings", [name, containing or ""], private)


@app_commands.command()
@app_commands.describe(query="A number (702.19b), a keyword or glossary term, or some words", private=_PRIVATE)
@app_commands.autocomplete(query=_complete_rule)
async def rule(interaction: Interaction, query: Query, private: bool | None = None) -> None:
    """Look something up in the Comprehensive Rules"""
    await look_up(interaction, "rule", [query], private)


@app_commands.command()
@app_commands.describe(query="A section's number (4.2) or some words", private=_PRIVATE)
@app_commands.autocomplete(query=_complete_policy)
async def mtr(interaction: Interaction, query: Query, private: bool | None = None) -> None:
    """Look something up in the Magic Tournament Rules"""
    await look_up(interaction, "policy", ["mtr", query], private)


@app_commands.command()
@app_commands.describe(query="A section's number (2.1) or some words (missed trigger)", private=_PRIVATE)
@app_commands.autocomplete(query=_complete_policy)
async def ipg(interaction: Interaction, query: Query, private: bool | None = None) -> None:
    """Look something up in the Infraction Procedure Guide"""
    await look_up(interaction, "policy", ["ipg", query], private)


@app_commands.command()
@app_commands.describe(query="In Scryfall's syntax, such as t:battle c:red", private=_PRIVATE)
async def search(interaction: Interaction, query: Query, private: bool | None = None) -> None:
    """Search for cards on Scryfall"""
    await look_up(interaction, "search", [query], private)


async def look_up(interaction: Interaction, kind: str, arguments: list[str], private: bool | None) -> None:
    """Show the first page. A query can be longer than a button's id, so one with more pages is kept on file."""
    bot = interaction.client
    private = await bot.is_private(interaction, private)
    pages = await before_reply(interaction, _pages(bot, kind, arguments), private=private)
    await reply(interaction, pages.view(0, "page", interaction.id), private=private)
    if len(pages) > 1:
        await bot.file.save_lookup(interaction.id, bot.server_of(interaction), interaction.user.id, kind, arguments)


@control("page")
async def _turn(interaction: Interaction, lookup_id: int, page: int) -> None:
    """Turn the page for whoever looked it up. Anyone else reads on in a copy of their own."""
    kept = await interaction.client.file.lookup(lookup_id)
    if kept is None:
        raise Refusal("I no longer have that look-up. Please run the command again.")
    user, kind, arguments = kept
    work = _pages(interaction.client, kind, arguments)
    if user == interaction.user.id or interaction.message and interaction.message.flags.ephemeral:
        await replace(interaction, (await before_replace(interaction, work)).view(page, "page", lookup_id))
    else:
        pages = await before_reply(interaction, work, private=True)
        await reply(interaction, pages.view(page, "page", lookup_id), private=True)


async def _pages(bot: Bot, kind: str, arguments: list[str]) -> Pages:
    return Pages(await DOCUMENTS[kind](bot, *arguments), bot.symbols)
