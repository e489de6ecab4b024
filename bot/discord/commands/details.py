"""What lies behind a ruling, shown only to the one who asks for it."""

import asyncio
import io
from collections.abc import Callable

import discord
from discord import ui

from bot import picture
from bot.discord import layout, library_text, ruling_text
from bot.discord.client import Interaction, control
from bot.discord.commands.asking import find_case
from bot.discord.markdown import escape, paginate, small
from bot.discord.pages import Document, Pages
from bot.discord.replies import before_reply, replace, reply
from bot.library.library import Library
from engine.ruling.ruling import Ruling

Detail = Callable[[Library, Ruling], Document]


def _detail(name: str) -> Callable[[Detail], Detail]:
    """Make a document the answer to a button. The same control, given a page as well, turns the pages."""

    def register(write: Detail) -> Detail:
        @control(name)
        async def show(interaction: Interaction, case_id: int, page: int | None = None) -> None:
            bot, case = interaction.client, await find_case(interaction, case_id)
            document = await asyncio.to_thread(write, bot.library, case.ruling)
            await _show(interaction, Pages(document, bot.symbols).view(page or 0, name, case_id), page)

        return write

    return register


@_detail("steps")
def _all_steps(_: Library, ruling: Ruling) -> Document:
    return Document("All steps", [*ruling_text.steps(ruling.trace or ruling.steps), *ruling_text.layers(ruling.layers)])


@_detail("rules")
def _rules_text(library: Library, ruling: Ruling) -> Document:
    cited = [*ruling.rules, *(rule for step in ruling.steps for rule in step.rules)]
    return Document("Rules text", library_text.cited_rules(library, cited), library_text.edition(library))


@_detail("cards")
def _cards(library: Library, ruling: Ruling) -> Document:
    return Document("Cards", _card_texts(library, ruling), library_text.STARTER_NOTE * library.is_starter)


@_detail("reference")
def _reference(library: Library, ruling: Ruling) -> Document:
    """Why there is no ruling, in full, and what to read instead."""
    parts = {
        "Cards": _card_texts(library, ruling),
        "Rulings": list(map(ruling_text.quotation, ruling.rulings)),
        "Rules": library_text.cited_rules(library, ruling.rules),
    }
    blocks = ruling_text.in_full(ruling, None)
    if ruling.topics:
        blocks.append(small(f"This touches on: {escape(', '.join(ruling.topics))}"))
    for title, part in parts.items():
        blocks += [f"### {title}\n{part[0]}", *part[1:]] if part else []
    return Document("", blocks, library_text.edition(library))


@control("branch")
async def _branch(interaction: Interaction, case_id: int, index: int, page: int | None = None) -> None:
    """How one branch of "It depends" plays out."""
    branch = (await find_case(interaction, case_id)).ruling.branches[index]
    pages = Pages(Document("", ruling_text.one_branch(branch)), interaction.client.symbols)
    await _show(interaction, pages.view(page or 0, "branch", case_id, index), page)


@control("rest")
async def _rest(interaction: Interaction, case_id: int, page: int | None = None) -> None:
    """The pages of a ruling after the first, cut where `ruling_message` cuts them."""
    case = await find_case(interaction, case_id)
    pages = paginate(ruling_text.in_full(case.ruling, await interaction.client.file.review(case)))
    shown = min(1 if page is None else page, len(pages) - 1)
    view = layout.message(layout.sections(pages[shown]), layout.pager(shown, len(pages), "rest", case_id))
    await _show(interaction, view, page)


@control("board")
async def _board(interaction: Interaction, case_id: int) -> None:
    ruling = (await find_case(interaction, case_id)).ruling
    png = await before_reply(interaction, asyncio.to_thread(picture.draw, ruling), private=True)
    file = discord.File(io.BytesIO(png), "board.png", description=picture.describe(ruling))
    gallery: layout.Item = ui.MediaGallery(discord.MediaGalleryItem(file, description=file.description))
    await reply(interaction, layout.bare([gallery]), private=True, files=[file])


async def _show(interaction: Interaction, view: ui.LayoutView, page: int | None) -> None:
    """With no page, the button was the ruling's own. With one, it is on a private message, which is changed."""
    await (reply(interaction, view, private=True) if page is None else replace(interaction, view))


def _card_texts(library: Library, ruling: Ruling) -> list[str]:
    found = ((name, library.details(name)) for name in ruling.cards)
    return ["\n".join(library_text.card(details)) if details else f"**{escape(name)}**" for name, details in found]
