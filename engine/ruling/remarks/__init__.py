"""What a judge would point out: the rules that an answer turns on although the game never had to stop and apply them.

Each remark is read off the log once play is over, and is made only of the things that the answer is about.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from engine.game.events import Event
from engine.game.objects import GameObject, Thing
from engine.game.state import Game
from engine.game.trace import Note, capitalised
from engine.model.abilities import Triggered, spelled_out
from engine.model.citation import Citation
from engine.model.events import Kind
from engine.ruling.answers.causes import identities

Remarker = Callable[[Event], Iterator[Note]]

_OF_OBJECTS: list[Remarker] = []
_OF_ALL: list[Remarker] = []
_INCIDENTAL: set[Remarker] = set()


class Remark(NamedTuple):
    """It is told after `event`. One that is `incidental` explains that event, and nothing that comes of it."""

    note: Note
    event: Event
    incidental: bool

    def bears_on(self, grounds: Sequence[Note]) -> bool:
        events = [it.event for it in grounds if it.event]
        is_its_aim = self.event.kind is Kind.TARGET and any(it.subject is self.event.source for it in events)
        return not self.incidental or self.event in events or is_its_aim


def remarked(remarker: Remarker) -> Remarker:
    """Has it look at every event that happens to an object."""
    _OF_OBJECTS.append(remarker)
    return remarker


def always_remarked(remarker: Remarker) -> Remarker:
    """Has it look at every event, such as a search or a gain of life, which happens to no object."""
    _OF_ALL.append(remarker)
    return remarked(remarker)


def incidental(remarker: Remarker) -> Remarker:
    """Keeps its remarks out of the verdict, unless the answer rests on the very event that they are of."""
    _INCIDENTAL.add(remarker)
    return remarker


def remarks(game: Game, about: Sequence[Thing]) -> list[Remark]:
    marks = identities(about)
    found = (
        Remark(note, event, remarker in _INCIDENTAL)
        for event in game.log
        for remarker in (_OF_OBJECTS if isinstance(event.subject, GameObject) else _OF_ALL)
        for note in remarker(event)
        if marks & identities(note.things)
    )
    return list({it.note.text: it for it in found}.values())


def remark(text: str, things: Sequence[Thing], *rules: Citation) -> Note:
    return Note(capitalised(text), rules, tuple(things))


def before(event: Event) -> list[Event]:
    log = event.context.game.log if event.context else event.object.game.log
    return log[: log.index(event)]


def listeners(game: Game, kind: Kind) -> list[GameObject]:
    """The permanents with an ability that triggers on events of this kind."""
    return [
        found
        for found in game.battlefield
        for ability, _ in spelled_out(found.traits.abilities)
        if isinstance(ability, Triggered) and any(it.kind is kind for it in ability.patterns)
    ]
