"""A wording of a question that would be understood, to offer to the player. It is never ruled on unasked."""

from contextlib import suppress

from engine.grammar.tokens import tokenize
from engine.model.card import CardSource
from engine.scenario.company import Unresolved
from engine.scenario.meanings import NotUnderstood
from engine.scenario.parsing import Gap
from engine.scenario.reader import read
from engine.scenario.spelling import is_known

_MOST_DROPPED = 2


def rewording(text: str, gaps: list[Gap], cards: CardSource) -> str | None:
    """The text less a word or two that mean nothing to the grammar, if that is all that stands in the way."""
    names = cards.mentions(text)
    strange = [
        token
        for token in tokenize(text)
        if any(gap.stopped <= token.start < gap.end for gap in gaps)
        if text[token.start : token.end].isalpha() and text[token.start].islower() and not is_known(token)
        if not any(name.start <= token.start < name.end for name in names)
    ]
    if not 0 < len(strange) <= _MOST_DROPPED or strange[0].start != gaps[0].stopped:
        return None
    for token in reversed(strange):
        text = text[: token.start].rstrip(" ") + text[token.end :]
    with suppress(NotUnderstood, Unresolved):
        read(text, cards.mentions(text))
        return text
    return None
