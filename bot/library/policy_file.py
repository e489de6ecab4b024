"""Reads Wizards' PDFs of the Tournament Rules and the Infraction Procedure Guide."""

import re
from dataclasses import dataclass
from pathlib import Path

from pypdf import PdfReader

from bot.library.records import Document, PolicySection
from bot.library.rules_file import effective_date

_HEADING = re.compile(r"(\d{1,2})\.(?:(\d{1,2})\.?)?\s+([A-Z].*)")
_APPENDIX = re.compile(r"appendix ([a-z])\s*[—–-]\s*(.+)", re.IGNORECASE)
_PENALTY = re.compile(r"(.* — .*?)\s+(No Penalty|None|Warning|Game Loss|Match Loss|Disqualification)")
_LIST_ITEM = re.compile(r"(•|[A-Z]\.|\d+\.)\s")
_FULL_LINE = 78
"""A shorter line that ends a sentence also ends its paragraph."""


@dataclass(frozen=True, slots=True)
class PolicyDocument:
    document: Document
    effective: str | None
    sections: list[PolicySection]


def read_policy(document: Document, pdf: Path) -> PolicyDocument:
    pages = (re.sub(r"\A\s*\d+\s*\n", "", page.extract_text()) for page in PdfReader(pdf).pages)
    text = "\n".join(page.strip() for page in pages)
    return PolicyDocument(document, effective_date(text), sections_of(document, text))


def sections_of(document: Document, text: str) -> list[PolicySection]:
    """Numbered lists look like headings, so a heading counts only if it is the next one due."""
    lines = [" ".join(line.split()) for line in text.split("\n") if "....." not in line]
    headings: list[tuple[int, str, str]] = []
    chapter = section = 0
    for index, line in enumerate(lines):
        if appendix := _APPENDIX.fullmatch(line):
            if chapter:
                headings.append((index, f"Appendix {appendix[1].upper()}", appendix[2]))
        elif line.lower() == "introduction" and not headings:
            headings.append((index, "Introduction", line))
        elif heading := _HEADING.fullmatch(line):
            place = int(heading[1]), int(heading[2] or 0)
            if place == (chapter, section + 1) or (place == (chapter + 1, 0) and _is_title(heading[3])):
                chapter, section = place
                headings.append((index, f"{chapter}.{section}" if section else str(chapter), heading[3]))
    ends = [index for index, _, _ in headings[1:]] + [len(lines)]
    return [
        _section(document, number, title, lines[start + 1 : end])
        for (start, number, title), end in zip(headings, ends, strict=False)
    ]


def _is_title(words: str) -> bool:
    return all(word[0].isupper() for word in words.split() if len(word) > 3)


def _section(document: Document, number: str, title: str, lines: list[str]) -> PolicySection:
    """An infraction's heading has its penalty in the margin."""
    text = _paragraphs(lines)
    if infraction := _PENALTY.fullmatch(title):
        title, text = infraction[1], f"Penalty: {infraction[2]}\n{text}"
    return PolicySection(document, number, title.title() if title.isupper() else title, text)


def _paragraphs(lines: list[str]) -> str:
    """Undoes the page's line wrapping."""
    text = ""
    for before, line in zip(["", *lines], lines, strict=False):
        ended = not before or (len(before) < _FULL_LINE and not line[:1].islower()) or _LIST_ITEM.match(line)
        if line:
            text += ("\n" if ended else " ") + line
    return text.strip()
