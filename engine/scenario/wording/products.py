"""What play brings about, as a thing that can be spoken of: "the copy", "its trigger", "the token that it makes"."""

from engine.model.filters import (
    ANYTHING,
    HasType,
    Quality,
)
from engine.model.references import Pronoun
from engine.model.terms import Filter, Ref
from engine.model.types import CREATURE_TYPES
from engine.scenario import descriptions as said
from engine.scenario.descriptions import card_in
from engine.scenario.language import phrase
from engine.scenario.likeness import TOKEN
from engine.scenario.scenario import Latest
from engine.scenario.wording.things import whose_if_any

TRIGGER = Filter("ability", (Quality("triggered"),))


def _its_token(maker: Ref, noun: Filter) -> Ref | None:
    is_one = TOKEN in noun.tests or any(isinstance(it, HasType) and it.word in CREATURE_TYPES for it in noun.tests)
    return said.TokenOf(maker, noun) if is_one and noun.noun == "permanent" and not card_in(noun) else None


def _made(noun: Filter, source: Ref | None = None) -> Ref | None:
    """What play has brought about: "the resulting token"."""
    if card_in(noun) or noun.noun not in ("permanent", "anything"):
        return None
    return Latest(noun.that(said.Arrived(source)))


phrase("object", "(the|that|my|your|their) [token] copy", Latest(ANYTHING.that(said.IsCopy())))
phrase(
    "object",
    "(the|those|my|your|their) [new|token] copies",
    Latest(ANYTHING.that(said.IsCopy()).but(plural=True)),
    cost=-1,
)
phrase("object", "(the|that) (trigger|triggered ability)", Latest(TRIGGER))
phrase("object", "{owner} (trigger|triggered ability)", lambda source: Latest(TRIGGER.that(said.From(source))))
phrase("object", "{owner} ability", lambda source: Latest(Filter("ability", (said.From(source),))))
phrase(
    "object",
    "[the|{possessor}] {card} trigger",
    lambda who, card: Latest(TRIGGER.that(said.From(Pronoun(card.that(*whose_if_any(who)))))),
    cost=3,
)
phrase("object", "the (trigger|triggered ability) (from|of) {object}", lambda it: Latest(TRIGGER.that(said.From(it))))
phrase("made", "{nominal}")
phrase("made", "<copy|copies>", lambda word: ANYTHING.that(said.IsCopy()).but(plural=word == "copies"))
phrase("object", "(the|that|those) (resulting|new|created|newly (created|made)) {made}", _made, cost=-1)
phrase("object", "the {made} [that (was|were|be)] (created|made) (by|with|from) {object}", _made, cost=-2)
phrase(
    "object",
    "the {made} [that|which] {object} [just|have|will|be going to]"
    " (create|make|leave behind|give [me|them]|produce|spit out)",
    lambda noun, by: _made(noun, by),
    cost=2,
)
phrase("object", "the (copy|token copy) of {object}", lambda it: Latest(ANYTHING.that(said.Copying(it))), cost=1)
phrase("object", "the {card} copy", lambda card: Latest(ANYTHING.that(said.Copying(Pronoun(card)))))
phrase("object", "{owner} {nominal}", _its_token, cost=2)
phrase("object", "{owner} [non [-] legendary] [token] copy", lambda it: Latest(ANYTHING.that(said.Copying(it))), cost=2)
