"""The parts that every message is built from.

No view waits in memory for a click. A control's id names its handler and holds its arguments, so every button, menu
and form works after a restart.
"""

from collections.abc import Iterable, Sequence
from itertools import groupby, islice
from typing import Any

import discord
from discord import ui

from bot.discord.markdown import DIVIDER, clip

NEUTRAL = discord.Colour(0x8A8F98)

# A row may hold five buttons, but a phone's screen holds three.
ROW = 3

Item = ui.Item[Any]


def control_id(name: str, *arguments: int) -> str:
    return ":".join([name, *map(str, arguments)])


def button(label: str, name: str, *arguments: int, primary: bool = False, disabled: bool = False) -> Item:
    style = discord.ButtonStyle.primary if primary else discord.ButtonStyle.secondary
    return ui.Button(label=clip(label, 80), custom_id=control_id(name, *arguments), style=style, disabled=disabled)


def menu(placeholder: str, labels: Iterable[str], name: str, *arguments: int) -> Item:
    """A menu of the first 25 labels. Its value is the index of the one chosen."""
    options = [discord.SelectOption(label=clip(label, 100), value=str(i)) for i, label in enumerate(islice(labels, 25))]
    return ui.Select(placeholder=clip(placeholder, 150), options=options, custom_id=control_id(name, *arguments))


def rows(buttons: Sequence[Item]) -> list[Item]:
    """Four buttons make two rows of two, so that none stands alone."""
    width = 2 if len(buttons) == 4 else ROW
    return [ui.ActionRow(*buttons[start : start + width]) for start in range(0, len(buttons), width)]


def pager(page: int, pages: int, name: str, *arguments: int) -> list[Item]:
    """Buttons that call the control `name` with a page number after `arguments`."""
    if pages < 2:
        return []
    return rows(
        [
            button("Previous", name, *arguments, page - 1, disabled=page == 0),
            button(f"{page + 1} / {pages}", name, *arguments, page, disabled=True),
            button("Next", name, *arguments, page + 1, disabled=page + 1 == pages),
        ]
    )


def text(blocks: Iterable[str]) -> Item:
    return ui.TextDisplay("\n\n".join(block for block in blocks if block))


def sections(blocks: Iterable[str]) -> list[Item]:
    """Text, with a line wherever a DIVIDER stands between blocks."""
    texts = [text(run) for divides, run in groupby(filter(None, blocks), DIVIDER.__eq__) if not divides]
    return [item for section in texts for item in (ui.Separator(), section)][1:]


def message(inside: Iterable[Item], below: Iterable[Item] = (), colour: discord.Colour = NEUTRAL) -> ui.LayoutView:
    """A box with a coloured edge, and controls below it."""
    return bare([ui.Container(*inside, accent_colour=colour), *below])


def bare(items: Iterable[Item]) -> ui.LayoutView:
    """With no box, which leaves a picture the whole width."""
    view = ui.LayoutView(timeout=None)
    for item in items:
        view.add_item(item)
    view.stop()
    return view


def notice(*blocks: str) -> ui.LayoutView:
    return message([text(blocks)])


def form(title: str, fields: Iterable[Item], name: str, *arguments: int) -> ui.Modal:
    modal = ui.Modal(title=title, custom_id=control_id(name, *arguments))
    for field in fields:
        modal.add_item(field)
    modal.stop()
    return modal


def text_field(label: str, limit: int, *, hint: str = "", default: str = "", required: bool = True) -> Item:
    """A form's one text box, whose value is submitted as "text"."""
    box: ui.TextInput[Any] = ui.TextInput(
        custom_id="text",
        style=discord.TextStyle.paragraph,
        max_length=limit,
        placeholder=hint or None,
        default=default or None,
        required=required,
    )
    return ui.Label(text=label, component=box)
