"""A name found in the text, and what happens when two of them overlap."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from bot.library.names import Name


@dataclass(frozen=True, slots=True)
class Found:
    start: int
    end: int
    names: list[Name]
    certain: bool
    misspelt: bool = False


def settle(candidates: Iterable[Found]) -> list[Found]:
    """The longest certain name wins. What it covers goes, and what it merely touches becomes uncertain."""
    kept: list[Found] = []
    # Which certain name, if any, holds each character.
    holders: dict[int, Found] = {}
    spans: set[tuple[int, int]] = set()
    for found in sorted(candidates, key=lambda one: (not one.certain, one.start - one.end, one.misspelt, one.start)):
        first, last = holders.get(found.start), holders.get(found.end - 1)
        if (first and first is last) or (found.start, found.end) in spans:
            continue
        spans.add((found.start, found.end))
        kept.append(replace(found, certain=False) if first or last else found)
        if kept[-1].certain:
            holders |= dict.fromkeys(range(found.start, found.end), found)
    return sorted(kept, key=lambda one: (one.start, -one.end))
