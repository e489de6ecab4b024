"""Ability words (207.2c), by which players say that a card's condition is met: "I have delirium", "with revolt"."""

from engine.model.filters import CARD, CREATURE, HasType, permanent
from engine.model.node import substitute
from engine.model.references import DOER, YOU, Both, Some
from engine.model.terms import Filter, Ref
from engine.model.types import BASIC_LAND_TYPES
from engine.model.zones import Zone
from engine.scenario.descriptions import Antecedent, Granted, Sized, card_in
from engine.scenario.facts import CardTypes, Departed, Holding
from engine.scenario.language import phrase
from engine.scenario.scenario import Statement
from engine.scenario.statements import Has, Playing
from engine.scenario.wording.particulars import described
from engine.scenario.wording.states import having

_FOUR_TYPES = Both(tuple(Some(CARD.that(HasType(word))) for word in ("land", "instant", "sorcery", "enchantment")))
_MEANINGS = {
    "threshold": Has(DOER, Some(CARD, 0, 7, None), Zone.GRAVEYARD),
    "delirium": Has(DOER, _FOUR_TYPES, Zone.GRAVEYARD),
    "spell mastery": Has(DOER, Some(CARD.that(HasType("instant")), 0, 2, 2), Zone.GRAVEYARD),
    "metalcraft": Has(DOER, Some(permanent("artifact"), 0, 3, 3), Zone.BATTLEFIELD),
    "ferocious": Has(DOER, Some(CREATURE.that(Sized(4, 4))), Zone.BATTLEFIELD),
    "hellbent": Holding(DOER, Zone.HAND, 0, besides=True),
    "revolt": Departed(DOER),
    "morbid": Departed(DOER, died=True),
}
_NOTHING_SPECIAL = (Playing(DOER),)
_FIVE_BASICS = Both(tuple(Some(permanent(word)) for word in BASIC_LAND_TYPES))


def _with_it_met(what: Ref, facts: tuple[Statement, ...]) -> Ref | None:
    """In "Galvanic Blast at their Hill Giant with metalcraft", it is not the Giant's player who has that."""
    named = card_in(getattr(what, "filter", Filter()))
    has_one = not named or any(word in (face.text or "").lower() for face in named.card.faces for word in _MEANINGS)
    return described(what, (Granted(substitute(facts, DOER, Antecedent())),)) if has_one else None


def _card_types(number: int, place: tuple[Zone, Ref | None]) -> tuple[CardTypes] | None:
    return (CardTypes(place[1], number),) if place[0] is Zone.GRAVEYARD else None


phrase("ability_word", f"<{'|'.join(_MEANINGS)}>", lambda word: (_MEANINGS[word],))
phrase("word_met", "{ability_word} [active|on|online|enabled|turned on]")
phrase("word_unmet", "{ability_word} [active]", lambda _: _NOTHING_SPECIAL)
phrase("word_given", "(with {word_met}|(without|with no) {word_unmet})", lambda met, unmet: met or unmet)
phrase("belonging", "({word_met}|no {word_unmet})", lambda met, unmet: met or unmet)
phrase("move", "do not have {word_unmet}")
phrase("told", "{ability_word} be (active|on|online|enabled|turned on)", lambda facts: substitute(facts, DOER, YOU))
phrase("circumstance", "{word_given}", cost=2)

phrase("card_types", "{number} [different|distinct] [card] type [among cards|of cards]")
phrase(
    "belonging",
    "{card_types} in [{possessor}|the] (graveyard|yard|gy)",
    lambda number, who: (CardTypes(who or DOER, number),),
)
phrase("told", "there be {card_types} {location}", _card_types)
phrase("told", "{whose_zone} (have|contain) {card_types} [in it]", lambda place, number: _card_types(number, place))
phrase("circumstance", "with {card_types} {location}", _card_types)
phrase(
    "belonging",
    "(all (five|5) basic land types|full domain|one of each basic [land] [type])",
    (Has(DOER, _FIVE_BASICS, Zone.BATTLEFIELD),),
)
phrase(
    "circumstance",
    "with {objects} [{presence}] and {word_met}",
    lambda it, at, met: (told := having(None, it, at or (Zone.BATTLEFIELD, None))) and told + met,
    cost=2,
)
phrase("object", "{object} [,] {word_given}", _with_it_met, cost=1)
