"""Emblems (114), which are known by the card that gives them."""

from engine.model.references import DOER
from engine.model.terms import Filter, Ref
from engine.scenario.descriptions import card_in
from engine.scenario.facts import Emblem
from engine.scenario.language import phrase
from engine.scenario.scenario import Statement
from engine.scenario.statements import Has

_MOST_EMBLEMS = 8


def _emblems(card: Filter, number: int = 1) -> tuple[Emblem, ...] | None:
    named = card_in(card)
    return (Emblem(DOER, named),) * number if named and 0 < number <= _MOST_EMBLEMS else None


def _with_its_emblem(giver: Ref) -> tuple[Statement, ...] | None:
    emblem = _emblems(getattr(giver, "filter", Filter()))
    return emblem and (Has(DOER, giver), *emblem)


phrase("emblem_giver", "(from|of|(created|made|given) by) {card} ['s (ultimate|[last|final] [loyalty] ability)]")
phrase("emblem", "[a|the] {card} ['s] emblem", _emblems)
phrase("emblem", "(a|the) emblem {emblem_giver}", _emblems)
phrase(
    "emblem", "{number} ({card} ['s] emblems|emblems {emblem_giver})", lambda n, one, other: _emblems(one or other, n)
)
phrase("belonging", "{emblem}")
phrase("move", "(have gotten|control) {emblem}")
phrase("belongings", "{object} and (its|his|her) emblem", _with_its_emblem)
phrase("emblem_giver", "(from|of) {card} 's [last|final] [+|-] {number} [ability]", lambda card, _: card)
