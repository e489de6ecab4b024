"""An answer to one question, with what it rests on."""

from functools import singledispatch
from typing import NamedTuple

from engine.game.objects import Thing
from engine.game.stops import NotSimulated
from engine.game.trace import Note
from engine.ruling.director import Director
from engine.scenario.scenario import Question


class Answer(NamedTuple):
    """`short` is None where only the `reason` answers. `grounds` are the notes that decide it, most decisive first.

    `about` is what was asked about, and with `layers` its characteristics were. Where there is no short answer, two
    lines of play agree if they have the same `gist`.
    """

    short: str | None
    reason: str
    grounds: tuple[Note, ...] = ()
    about: tuple[Thing, ...] = ()
    layers: bool = False
    gist: object = None

    @property
    def outcome(self) -> object:
        return self.short or self.gist or self.reason


def yes_or_no(so: object) -> str:
    return "yes" if so else "no"


@singledispatch
def answer(question: Question, director: Director) -> Answer:
    raise NotSimulated(f"I can't answer this kind of question yet ({type(question).__name__}).")
