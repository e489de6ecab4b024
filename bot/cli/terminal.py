"""Plain text laid out for a terminal. Colour is only for a person, and nobody's words are ever taken for markup."""

import os
import re
import shutil
import sys
import textwrap
from collections.abc import Sequence

WIDEST = 110

_STYLES = {"bold": "1", "dim": "2"}
_CONTROL = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]")


def width() -> int:
    return max(40, min(shutil.get_terminal_size((WIDEST, 0)).columns, WIDEST))


def styled(text: str, style: str) -> str:
    return f"\x1b[{_STYLES[style]}m{text}\x1b[0m" if sys.stdout.isatty() and "NO_COLOR" not in os.environ else text


def wrapped(text: str, first: str = "", rest: str | None = None, margin: int = 0) -> str:
    """Each line of `text` as a paragraph, with `first` before the very first line and `rest` before the others."""
    rest = " " * len(first) if rest is None else rest
    paragraphs = _CONTROL.sub(" ", text).split("\n")
    return "\n".join(
        textwrap.fill(
            paragraph,
            width() - margin,
            initial_indent=rest if index else first,
            subsequent_indent=rest,
            break_on_hyphens=False,
        )
        for index, paragraph in enumerate(paragraphs)
    )


def marked(line: str, start: int, end: int) -> str:
    """Marks survive a pipe or a paste, which colour would not."""
    return f"{line[:start]}»{line[start:end]}«{line[end:]}"


def table(rows: Sequence[Sequence[str]]) -> str:
    """The first row is the header. The widest columns are wrapped until the table fits."""
    widths = [max(1, *map(len, column)) for column in zip(*rows, strict=True)]
    while sum(widths) + 2 * len(widths) > width():
        widths[widths.index(max(widths))] -= 1
    lines = []
    for row in (rows[0], ["-" * size for size in widths], *rows[1:]):
        cells = [textwrap.wrap(cell, size) for cell, size in zip(row, widths, strict=True)]
        for depth in range(max(map(len, cells))):
            parts = ("".join(cell[depth : depth + 1]).ljust(size) for cell, size in zip(cells, widths, strict=True))
            lines.append("  " + "  ".join(parts).rstrip())
    return "\n".join(lines)


def show(*blocks: str) -> None:
    """Prints the blocks that are not empty, with a blank line between them."""
    print("\n\n".join(filter(None, blocks)))
