"""Long replies, a page at a time."""

from collections.abc import Sequence
from dataclasses import dataclass

from discord import ui

from bot.discord import layout
from bot.discord.layout import Item
from bot.discord.mana import Symbols
from bot.discord.markdown import paginate, small


@dataclass(frozen=True, slots=True)
class Document:
    """Blocks of markdown. The heading and the footer are on every page, and have 550 characters between them."""

    heading: str
    blocks: Sequence[str]
    footer: str = ""
    extras: Sequence[Item] = ()


class Pages:
    """A document cut to size. Emojis are put in first, as each is far longer than the symbol that it stands for."""

    # Short enough to read on a phone without burying the channel.
    SIZE = 1500

    def __init__(self, document: Document, symbols: Symbols) -> None:
        self._document = document
        self._pages = paginate(map(symbols.show, document.blocks), self.SIZE)

    def __len__(self) -> int:
        return len(self._pages)

    def view(self, page: int, control: str, *arguments: int) -> ui.LayoutView:
        """One page, or the last if there are no longer so many. `control` is called to turn it."""
        page = min(page, len(self) - 1)
        document = self._document
        heading = f"## {document.heading}" if document.heading else ""
        text = layout.sections([heading, *self._pages[page], small(document.footer)])
        return layout.message([*text, *document.extras], layout.pager(page, len(self), control, *arguments))
