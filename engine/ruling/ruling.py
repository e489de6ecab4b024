"""The Ruling: all that judgecall has to say about one question, as it crosses the border to JSON and Discord."""

from typing import Literal

from pydantic import BaseModel

Status = Literal["ruled", "depends", "unclear", "not_simulated"]


class Step(BaseModel):
    """One thing that happened, or failed to, with the rules that say so and the cards that took part."""

    text: str
    rules: list[str] = []
    cards: list[str] = []


class Quote(BaseModel):
    """An official ruling. `step` is the index of the step that it speaks of; a `summary` is in our own words."""

    card: str
    published_at: str
    comment: str
    step: int | None = None
    summary: bool = False


class Branch(BaseModel):
    """One outcome of an open choice, with the verdict and steps of a line of play that leads to it."""

    chooser: str
    choice: str
    answer: str | None
    verdict: str = ""
    steps: list[Step] = []


class Unread(BaseModel):
    """Words that were not understood: `line[start:end]`, where `line` is from the question or from a card."""

    words: str
    line: str
    start: int
    end: int
    card: str | None = None


class Ambiguity(BaseModel):
    """A name, at `start:end` in the question, that fits several cards."""

    typed: str
    start: int
    end: int
    candidates: list[str]


class LayerRow(BaseModel):
    """One continuous effect in the order that it applied (613)."""

    effect: str
    layer: str
    why: str
    result: str


class Piece(BaseModel):
    """A permanent as it stands on the table."""

    name: str
    type_line: str = ""
    colors: list[str] = []
    size: str | None = None
    tapped: bool = False
    token: bool = False
    damage: int = 0
    counters: dict[str, int] = {}
    attached_to: str | None = None
    note: str | None = None


class Seat(BaseModel):
    """One player's side of the table."""

    name: str
    life: int
    counters: dict[str, int] = {}
    permanents: list[Piece] = []
    graveyard: list[str] = []
    exile: list[str] = []


class Board(BaseModel):
    """The table at one moment. The stack is listed from the top."""

    seats: list[Seat]
    stack: list[str] = []


class Ruling(BaseModel):
    """A ruling, or the reason why there is none.

    `steps` are those that bear on the question and `trace` is all of them. `situation` is equal for two questions
    with the same Scenario, players' names aside. With no ruling, `topics` names the kinds of rule that the cards and
    the question touch, and `suggestion` is a rewording that would be understood.
    """

    status: Status
    verdict: str
    answer: str | None = None
    answers: list[str | None] = []
    branches: list[Branch] = []
    unread: list[Unread] = []
    ambiguities: list[Ambiguity] = []
    suggestion: str | None = None
    reading: str = ""
    situation: str | None = None
    assumptions: list[str] = []
    steps: list[Step] = []
    trace: list[Step] = []
    layers: list[LayerRow] = []
    rules: list[str] = []
    topics: list[str] = []
    rulings: list[Quote] = []
    cards: list[str] = []
    notes: list[str] = []
    before: Board | None = None
    after: Board | None = None

    @property
    def is_given(self) -> bool:
        return self.status in ("ruled", "depends")
