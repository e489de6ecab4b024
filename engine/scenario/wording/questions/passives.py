"""Asking after an event with its object for a subject: "are the cards drawn?", "does a token get made?"."""

from engine.model.events import Kind, Pattern
from engine.model.terms import Filter
from engine.scenario.language import expecting, phrase
from engine.scenario.qualifiers import Quota
from engine.scenario.questions import Whether
from engine.scenario.scenario import Question
from engine.scenario.wording.questions.gains import DRAWS, GAINS, LOSES, creates, gets_counters
from engine.scenario.wording.questions.inquiries import DOES, PERMANENT


def _asking(noun: str, participle: str, happening: Pattern) -> None:
    """With or without a number, as a question and as a claim."""

    def asked(number: Quota | None, _: object) -> Question:
        return Whether(happening, number or None)

    for frame, category in _FRAMES:
        phrase(category, frame.format(subject=f"[{{allotment}}] {noun}") + f" {participle}", asked)


def _created(number: Quota, noun: Filter) -> Question | None:
    return Whether(made, number or None) if (made := creates(noun)) else None


_FRAMES = (
    ("be {subject} [{{stress}}] [being|getting]", "polar"),
    (DOES + " {subject} [{{stress}}] (be|get)", "polar"),
    ("{subject} [will] [{{stress}}] (be|get)", "claim"),
)
_asking("card", "drawn", DRAWS)
_asking("life", "gained", GAINS)
_asking("life", "lost", LOSES)
_asking("mana", "(added|produced|made)", Pattern(Kind.ADD_MANA))
_asking("copy", "(made|created)", Pattern(Kind.COPY))
for _frame, _category in _FRAMES:
    phrase(
        _category,
        _frame.format(subject="{allotment} {nominal}") + " (created|made|generated)",
        lambda number, noun, _: _created(number, noun),
    )
    phrase(
        _category,
        _frame.format(subject="{allotment} ({counter}|counter)") + " (put|placed|added) [(on|onto|to) {object}]",
        lambda number, kind, _, on: Whether(
            gets_counters(kind).but(subject=on and expecting(on, PERMANENT)), number or None
        ),
        cost=-1,
    )
