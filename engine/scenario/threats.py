"""A card that a player "has": in "I attack, but he has Fog" it is most likely cast, though the words don't say so."""

import re

from engine.model.node import walk
from engine.scenario.company import Unresolved
from engine.scenario.descriptions import card_in
from engine.scenario.discourse import Discourse
from engine.scenario.questions import Can, Granted, Legal, Sought
from engine.scenario.scenario import Statement
from engine.scenario.sentences import Sentence

_HAS_AN_ANSWER = re.compile(r" but (they|he|she|my opponent|<name>) (has|have|had) (an? |the )?<card> $")


def insist_on_what_is_cast(statements: tuple[Statement, ...], sentences: list[Sentence], discourse: Discourse) -> None:
    """Unless the text goes on to speak of the instant, or asks what can be done."""
    for at, sentence in enumerate(sentences):
        face = sentence.face_of(sentence.tokens[-1])
        if not (face and "Instant" in face.type_line and _HAS_AN_ANSWER.search(sentence.spelt(sentence.tokens))):
            continue
        played = (card_in(discourse.items[it.number].description) for it in discourse.played)
        goes_on = any(it and face in it.card.faces for it in played)
        goes_on |= any(not it.asks or face in map(it.face_of, it.tokens) for it in sentences[at + 1 :])
        if not goes_on and not any(isinstance(it, Can | Sought | Granted | Legal) for it in walk(statements)):
            raise Unresolved(f"Say whether {face.name} is cast.")
