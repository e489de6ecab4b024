"""Saying which of several questions is left unanswered."""

from textwrap import shorten

from engine.ruling.answer import Answer, answer
from engine.ruling.director import Director
from engine.scenario.unanswered import Unanswered

_LONGEST_QUOTATION = 100


@answer.register
def _(question: Unanswered, director: Director) -> Answer:
    words = shorten(question.words, _LONGEST_QUOTATION, placeholder="…")
    if question.sort == "supposition":
        return Answer(None, f'"{words}" supposes another situation, so ask that in full on its own.')
    if question.sort == "alternative":
        return Answer(None, f'That answers the part before "{words}", which I could not read.')
    return Answer(None, f'I could not read "{words}", so ask that on its own.')
