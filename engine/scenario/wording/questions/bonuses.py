"""Asking whether a creature gets, keeps or loses a bonus."""

from functools import partial

from engine.model.filters import CREATURE
from engine.model.references import DOER, Pronoun
from engine.model.terms import Amount, Ref
from engine.scenario.language import expecting, phrase
from engine.scenario.questions import Boosted
from engine.scenario.wording.questions.events import opposite
from engine.scenario.wording.questions.inquiries import Inquiry, enduring


def _boosted(boost: tuple[Amount, Amount] | None, source: Ref | None) -> Inquiry:
    return Inquiry(Boosted(DOER, boost, source), CREATURE)


def _gives(what: Ref, boost: tuple[Amount, Amount]) -> Inquiry:
    return Inquiry(Boosted(expecting(what, CREATURE), boost, DOER))


phrase("giver", "{object}")
phrase("giver", "(itself|its own (ability|effect))", DOER, cost=-2)
phrase("inquiry", "(get|have|gain|receive) [the|its|a] {boost} [bonus|buff] [from {giver}]", _boosted)
phrase("inquiry", "keep [the|its|a] {boost} [bonus|buff] [from {giver}]", lambda *gain: enduring(_boosted(*gain)))
phrase("inquiry", "give {object} {boost}", _gives)
phrase(
    "inquiry",
    "(get|have|keep|gain|receive) (the|its) {card} (bonus|buff|boost|pump)",
    lambda card: _boosted(None, Pronoun(card)),
)
phrase(
    "inquiry",
    "(get|have|keep|gain|receive) (the|its|a|any) (bonus|buff|boost|pump) [(from|of) {giver}]",
    partial(_boosted, None),
)
phrase("inquiry", "(get|have|keep|gain|receive) {owner} (bonus|buff|boost|pump)", partial(_boosted, None), cost=2)
phrase(
    "inquiry",
    "lose (the|its) ({boost}|bonus|buff|boost|pump) [(from|of) {giver}]",
    lambda *gain: opposite(_boosted(*gain)),
)
phrase("inquiry", "give {boost} to {object}", lambda boost, it: _gives(it, boost))
phrase("inquiry", "benefit from [the] {boost} [bonus|buff] [from {giver}]", _boosted)
