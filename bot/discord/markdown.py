"""Discord's markdown: keeping other people's text as text, and cutting it into pages."""

import re
from collections.abc import Iterable, Iterator

# A message holds 4,000 characters. The rest is left for a heading and a footer.
PAGE_SIZE = 3400

# A block that is shown as a line across the message. No escaped text is equal to it.
DIVIDER = "***"

# discord.utils.escape_markdown lets numbered lists, mentions, timestamps and bare links through.
_MARKUP = re.compile(r"[\\*_~|`\[\]<]|:(?=//)|^[#>]|^[-+](?=[\s#])", re.MULTILINE)
_NUMBERED = re.compile(r"^(\d+)([.)])(?=\s|$)", re.MULTILINE)
# A stretch ends at a space if it can, and never between a backslash and what it escapes.
_STRETCH = re.compile(r"(?:\\.|[^\\]){1,700}(?=\s|$)|(?:\\.|.){1,700}")


def escape(text: str) -> str:
    """`text` as it must be sent to show as written: no formatting, links or mentions."""
    text = "\n".join(line.strip() for line in text.splitlines())
    text = _NUMBERED.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", text))
    return text.replace("@", "@\N{ZERO WIDTH SPACE}")


def clip(text: str, limit: int) -> str:
    """`text` on one line of at most `limit` characters. Clip before escaping."""
    text = " ".join(text.split())
    return text if len(text) <= limit else text[: limit - 1].rstrip() + "…"


def inline(text: str, limit: int = 200) -> str:
    """`text` clipped and escaped, to stand inside a line of ours."""
    return escape(clip(text, limit))


def quote(markdown: str) -> str:
    return _prefixed("> ", markdown)


def small(markdown: str) -> str:
    return _prefixed("-# ", markdown)


def _prefixed(prefix: str, markdown: str) -> str:
    return "\n".join(prefix + line for line in markdown.splitlines() if line)


def size(text: str) -> int:
    """The length in UTF-16 units, which is never less than Discord counts."""
    return len(text.encode("utf-16-le", "replace")) // 2


def paginate(blocks: Iterable[str], limit: int = PAGE_SIZE) -> list[list[str]]:
    """Blocks gathered into pages. A block is split only when no page could hold it."""
    pages: list[list[str]] = [[]]
    used = 0
    for piece in (piece for block in blocks if block for piece in _pieces(block, limit)):
        if pages[-1] and used + size(piece) > limit and piece != DIVIDER:
            pages.append([])
            used = 0
        pages[-1].append(piece)
        used += size(piece) + 2
    return pages


def _pieces(block: str, limit: int) -> Iterator[str]:
    if size(block) <= limit:
        yield block
        return
    for line in block.splitlines():
        prefix = next((prefix for prefix in ("> ", "-# ") if line.startswith(prefix)), "")
        body = line.removeprefix(prefix)
        yield from (prefix + part.strip() for part in _STRETCH.findall(body) if part.strip())
