"""Asking whether a creature gets, keeps or loses a bonus."""

from functools import partial

from engine.model.filters import (
    CREATURE,
)
from engine.model.references import DOER, Pronoun
from engine.model.terms import Amount, Ref
from engine.scenario.language import expecting, phrase
from engine.scenario.questions import Boosted
from engine.scenario.wording.questions.events import opposite
from engine.scenario.wording.questions.inquiries import Inquiry, enduring


def _boosted(boost: tuple[Amount, Amount] | None, source: Ref | None) -> Inquiry:
    return Inquiry(Boosted(DOER, boost, source), CREATURE)


phrase("inquiry", "(get|have|gain|receive) [the|its|a] {boost} [bonus|buff] [from {object}]", _boosted)
phrase("inquiry", "keep [the|its|a] {boost} [bonus|buff] [from {object}]", lambda *gain: enduring(_boosted(*gain)))
phrase("inquiry", "give {object} {boost}", lambda it, boost: Inquiry(Boosted(expecting(it, CREATURE), boost, DOER)))
phrase(
    "inquiry",
    "(get|have|keep|gain|receive) (the|its) {card} (bonus|buff|boost|pump)",
    lambda card: _boosted(None, Pronoun(card)),
)
phrase(
    "inquiry",
    "(get|have|keep|gain|receive) (the|its|a|any) (bonus|buff|boost|pump) [(from|of) {object}]",
    partial(_boosted, None),
)
phrase("inquiry", "(get|have|keep|gain|receive) {owner} (bonus|buff|boost|pump)", partial(_boosted, None), cost=2)
phrase(
    "inquiry",
    "lose (the|its) ({boost}|bonus|buff|boost|pump) [(from|of) {object}]",
    lambda *gain: opposite(_boosted(*gain)),
)
