"""Wordings that say an instruction again for other things: "then do the same for Aura cards", "the same way"."""

from engine.grammar.matcher import phrase
from engine.grammar.verbs.antecedents import CARDS, Rest
from engine.grammar.verbs.selections import so_many
from engine.model.amounts import Count, Extreme
from engine.model.effects.flow import As, Choose, sequence, steps_of
from engine.model.effects.zones import Discard, Move, Sacrifice
from engine.model.filters import PLAYER, AnyOf, ControlledBy, HasType, InZone, Lacks, OwnedBy
from engine.model.references import ACTOR, All, Examined, Selection
from engine.model.terms import Effect, Filter, Ref
from engine.model.zones import Zone

_EVERYONE = All(PLAYER.but(plural=True))


def _for_other_types(move: Effect, nouns: tuple[Filter, ...]) -> Effect | None:
    """The types that were named or ruled out give way to the new ones, and the rest of the description stays."""
    if not isinstance(move, Move) or not isinstance(what := move.what, Selection):
        return None
    ruled_out = [Lacks(test) for noun in nouns for test in noun.tests]
    kept = [test for test in what.filter.tests if not isinstance(test, HasType | AnyOf) and test not in ruled_out]
    others = (what.but(filter=what.filter.but(tests=(*noun.tests, *kept))) for noun in nouns)
    return sequence(move, *(move.but(what=other) for other in others))


def _held(noun: Filter, who: Ref) -> Filter:
    return noun.that(InZone(Zone.HAND), OwnedBy(who)) if noun.noun == "card" else noun.that(ControlledBy(who))


def _down_to_the_fewest(noun: Filter) -> Effect:
    fewest = Extreme("least", _EVERYONE, Count(All(_held(noun, Examined()))))
    give_up = Discard if noun.noun == "card" else Sacrifice
    return sequence(Choose(so_many(_held(noun, ACTOR), fewest)), give_up(Rest()))


def _the_same_way(before: Effect, *nouns: Filter | None) -> Effect | None:
    last = steps_of(before)[-1]
    balances = isinstance(last, As) and isinstance(
        getattr(getattr(steps_of(last.effect)[0], "what", None), "least", 0), Extreme
    )
    return sequence(before, *(As(_EVERYONE, _down_to_the_fewest(it)) for it in nouns if it)) if balances else None


phrase("other_types", "{filter}", lambda noun: (noun,), cost=1)
phrase("other_types", "{nominal} , {nominal} , and {nominal}", lambda *nouns: nouns)
phrase("action", "(return|put) {moving} , then do the same for {other_types}", _for_other_types)

phrase(
    "action",
    "choose a number of {nominal} they control equal to the number of {nominal} controlled by the player who control "
    "the fewest , then sacrifice the rest",
    lambda noun, again: _down_to_the_fewest(noun) if noun == again else None,
)
phrase(
    "instructions",
    "{instructions} [each] player discard cards [and sacrifice {nominal}] the same way .",
    lambda before, noun: _the_same_way(before, CARDS, noun),
)
