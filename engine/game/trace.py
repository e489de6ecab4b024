"""The record from which a ruling is explained, and the words that it is written in."""

import re
from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from engine.game.events import Event
from engine.game.objects import GameObject, Thing
from engine.model.citation import Citation
from engine.model.english import several

_ITS_EFFECT = "'s effect"
_OWN_KEYWORD = re.compile(r"because of its (indestructible|hexproof|shroud|defender|flying|menace)\.$")


class Note(NamedTuple):
    """Something that happened, or with `missed` an event that nearly did. A `routine` note seldom explains anything."""

    text: str
    rules: tuple[Citation, ...]
    things: tuple[Thing, ...] = ()
    event: Event | None = None
    missed: Event | None = None
    routine: bool = False


def counted(number: int, noun: str) -> str:
    return several(number, noun.removeprefix("the ").removeprefix("a "))


def how_often(times: int) -> str:
    return {1: "once", 2: "twice"}.get(times, f"{times} times")


def listed(things: Iterable[object], joint: str = "and") -> str:
    """Objects with one name are counted."""
    runs = [list(run) for _, run in groupby(things, str)]
    *others, last = [word for run in runs for word in _counted_off(run)] or ["nothing"]
    return f"{', '.join(others)} {joint} {last}" if others else last


def _counted_off(run: list[object]) -> list[str]:
    if run[1:] and isinstance(run[0], GameObject) and not run[0].ability:
        return [counted(len(run), str(run[0]))]
    return list(map(str, run))


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def running_on(note: Note) -> str:
    """Its text as the rest of a sentence, in which only a name keeps its capital."""
    first = note.text.split()[0].removesuffix("'s")
    is_name = any(str(thing).startswith(f"{first} ") for thing in note.things)
    is_word = first in ("The", "A", "An", "You", "Your", "All", "Each", "It", "Its", "That", "Because")
    return note.text[0].lower() + note.text[1:] if is_word and not is_name else note.text


def with_pronouns(sentence: str, names: set[str]) -> str:
    """The subject is "it" where it comes up again, unless another of these things has been named in between."""
    shorter = _with_a_pronoun(_with_a_pronoun(sentence, names), names)
    return _OWN_KEYWORD.sub(r"because it has \1.", shorter)


def _with_a_pronoun(sentence: str, names: set[str]) -> str:
    if own := next((it for it in names if sentence.startswith(f"{it}'s ") and f" makes {it} " in sentence), None):
        return sentence.replace(f" makes {own} ", " makes it ")
    subject = max((it for it in names if sentence.startswith(f"{capitalised(it)} ")), key=len, default="")
    between, found, rest = sentence[len(subject) :].partition(f" {subject}")
    if not (subject and found) or any(name in between for name in names):
        return sentence
    opening = sentence[: len(subject)] + between
    if rest.startswith("'s ") and between.endswith((", but", ", because of", " where")):
        return f"{opening} its{' own' * rest.startswith(_ITS_EFFECT)}{rest[2:]}"
    return f"{opening} it{rest}" if between.endswith((", so", ", but")) and rest.startswith(" ") else sentence
