"""Reads Wizards' text file of the Comprehensive Rules."""

import re
from dataclasses import dataclass
from datetime import datetime

from bot.library.records import GlossaryEntry, Rule

_NUMBERED = re.compile(r"(\d{3}\.\d+[a-z]{0,2}|\d{3}(?=\.))\.?\s+(.*)")
_CHAPTER = re.compile(r"\d\. [A-Z][\w ,-]*")
_EFFECTIVE = re.compile(r"effective (?:as of )?([a-z]+) (\d{1,2}), (\d{4})", re.IGNORECASE)
_KEYWORD = re.compile(r"70[12]\.(?!1$)\d+")


@dataclass(frozen=True, slots=True)
class Edition:
    effective: str | None
    rules: list[Rule]
    glossary: list[GlossaryEntry]


def read_rules(text: str) -> Edition:
    """The rules and the glossary. Text that is no rules file gives an edition with no rules."""
    # Not `splitlines`: some editions have U+2028 inside a rule.
    lines = [line.replace("\u2028", " ").strip() for line in re.split(r"\r\n?|\n", text)]
    glossary, credits = _last(lines, "Glossary"), _last(lines, "Credits")
    return Edition(effective_date(text), _rules(lines[:glossary]), _glossary(lines[glossary + 1 : credits]))


def effective_date(text: str) -> str | None:
    """The date in "effective as of August 7, 2026", in ISO 8601."""
    found = _EFFECTIVE.search(text)
    try:
        return datetime.strptime(" ".join(found.groups()), "%B %d %Y").date().isoformat() if found else None
    except ValueError:
        return None


def _last(lines: list[str], heading: str) -> int:
    """Each heading stands twice: in the contents, and over its text."""
    return max((index for index, line in enumerate(lines) if line == heading), default=len(lines))


def _rules(lines: list[str]) -> list[Rule]:
    paragraphs: dict[str, list[str]] = {}
    current: list[str] = []
    for line in lines:
        if numbered := _NUMBERED.fullmatch(line):
            current = [numbered[2]]
            # A section's entry in the contents gives way to the one in the body.
            paragraphs.pop(numbered[1], None)
            paragraphs[numbered[1]] = current
        elif line and not _CHAPTER.fullmatch(line):
            current.append(line)
    texts = {number: "\n".join(paragraph) for number, paragraph in paragraphs.items()}
    return [Rule(number, text, _heading(number, texts)) for number, text in texts.items()]


def _heading(number: str, texts: dict[str, str]) -> str:
    keyword = _KEYWORD.match(number)
    return texts.get(keyword[0] if keyword and keyword[0][4:] != "1" else number[:3], "")


def _glossary(lines: list[str]) -> list[GlossaryEntry]:
    blocks = (block.strip().partition("\n") for block in "\n".join(lines).split("\n\n"))
    return [GlossaryEntry(term, text) for term, _, text in blocks if text]
