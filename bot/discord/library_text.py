"""Cards, rulings, rules and policy in Discord's markdown, as blocks that a page keeps whole."""

import re
from collections.abc import Iterable
from urllib.parse import quote as percent_encode

from bot.discord.markdown import escape, inline, quote, small
from bot.library.library import Library
from bot.library.records import CardDetails, CardRuling, FaceDetails, PolicySection, Rule

FORMATS = ("standard", "pioneer", "modern", "legacy", "vintage", "commander", "pauper")
STARTER_NOTE = "From the built-in starter set. The official text comes with the bot's first sync."

_SOURCES = {"scryfall": "Scryfall's note, ", "summary": "Our summary, "}
_POLICY_HEADING = re.compile(r"Penalty: .{1,40}|Definition|Examples?|Philosophy|Additional Remed(y|ies)")


def card(details: CardDetails) -> list[str]:
    """A block for each face."""
    return [_face(face, details.scryfall_uri if index == 0 else None) for index, face in enumerate(details.faces)]


def card_facts(details: CardDetails, unread: list[str]) -> str:
    """Where a card may be played, what it costs, and which of its lines the engine can't play."""
    lines = [
        f"{status.capitalize()} in {', '.join(formats)}"
        for status in ("legal", "restricted", "banned")
        if (formats := [name.capitalize() for name in FORMATS if details.legalities.get(name) == status])
    ]
    if details.price:
        lines.append(f"Price: {inline(details.price)}")
    lines += [f"The engine can't play: “{inline(line, 60)}”" for line in unread] or ["The engine reads all of it."]
    return small("\n".join(lines))


def card_line(details: CardDetails) -> str:
    front = details.faces[0]
    return f"**{_linked(details.name, details.scryfall_uri)}** {_cost(front)}\n{small(inline(front.type_line))}".strip()


def card_ruling(ruling: CardRuling) -> str:
    return f"{escape(ruling.comment)}\n{small(_SOURCES.get(ruling.source, '') + inline(ruling.published_at))}".strip()


def rule(found: Rule) -> str:
    """A rule, with its examples set off as quotations."""
    first, *rest = found.text.splitlines() or [""]
    if found.text == found.heading:
        return f"### {found.number} {inline(first)}"
    lines = [quote(escape(line)) if line.startswith("Example:") else escape(line) for line in rest]
    return "\n".join([f"**{found.number}** {escape(first)}", *lines])


def cited_rules(library: Library, numbers: Iterable[str]) -> list[str]:
    """The rules in full. One that is only a heading brings its subrules, but a whole section does not."""
    blocks = []
    for number in dict.fromkeys(numbers):
        found = library.rules.rule(number)
        if found is None:
            blocks.append(f"**{inline(number)}** I don't have this rule's text.")
        elif found.text == found.heading and not number.isdigit():
            blocks += map(rule, library.rules.with_subrules(number))
        else:
            blocks.append(rule(found))
    return list(dict.fromkeys(blocks))


def edition(library: Library) -> str:
    return f"Comprehensive Rules of {library.rules.edition}" if library.rules.edition else STARTER_NOTE


def policy_section(section: PolicySection) -> list[str]:
    heading = f"### {section.document.upper()} {inline(section.number)} {inline(section.title)}"
    return [heading, *map(_policy_line, section.text.splitlines())]


def _policy_line(line: str) -> str:
    if _POLICY_HEADING.fullmatch(line):
        return f"**{escape(line)}**"
    return f"- {escape(line[1:])}" if line.startswith("•") else escape(line)


def _face(face: FaceDetails, link: str | None) -> str:
    numbers = [
        f"{face.power}/{face.toughness}" if face.power is not None else "",
        f"Loyalty {face.loyalty}" if face.loyalty else "",
        f"Defense {face.defense}" if face.defense else "",
    ]
    lines = [
        f"**{_linked(face.name, link)}** {_cost(face)}".strip(),
        small(inline(face.type_line)),
        escape(face.oracle_text or ""),
        *(f"**{inline(number)}**" for number in numbers if number),
    ]
    return "\n".join(filter(None, lines))


def _cost(face: FaceDetails) -> str:
    return inline(face.mana_cost or "")


def _linked(name: str, link: str | None) -> str:
    return f"[{inline(name)}]({percent_encode(link, safe=':/?=&%')})" if link else inline(name)
