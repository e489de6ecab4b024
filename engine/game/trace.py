"""The record from which a ruling is explained, and the words that it is written in."""

from collections.abc import Iterable
from typing import NamedTuple

from engine.game.events import Event
from engine.game.objects import Thing
from engine.model.citation import Citation


class Note(NamedTuple):
    """Something that happened, or with `missed` an event that nearly did. A `routine` note seldom explains anything."""

    text: str
    rules: tuple[Citation, ...]
    things: tuple[Thing, ...] = ()
    event: Event | None = None
    missed: Event | None = None
    routine: bool = False


def counted(number: int, noun: str) -> str:
    if number == 1:
        return f"{'an' if noun[0] in 'aeiouAEIOU' else 'a'} {noun}"
    return f"{number} {noun}s"


def listed(things: Iterable[object], joint: str = "and") -> str:
    *others, last = [str(thing) for thing in things] or ["nothing"]
    return f"{', '.join(others)} {joint} {last}" if others else last


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
