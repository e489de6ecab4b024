"""A state that is told of one thing and then, in short, of another: "and so is my Bear", "but I don't"."""

from engine.grammar.references import THEY, both
from engine.model.filters import HasKeyword, Lacks, OwnedBy, Quality, permanent
from engine.model.references import DOER, YOU, Both, Pronoun, Some, is_player
from engine.model.terms import Filter, Ref, Test
from engine.model.zones import Zone
from engine.scenario.descriptions import Familiar, Original, Whose, card_in
from engine.scenario.language import phrase
from engine.scenario.likeness import is_permanent
from engine.scenario.statements import Has, Is
from engine.scenario.wording.absences import having_none
from engine.scenario.wording.particulars import Tests, described, one_more
from engine.scenario.wording.states import Place, Told, having

_TAPPED = Quality("tapped")


def _opposite(tests: Tests) -> Test | None:
    """Only of what is either so or not."""
    if len(tests) != 1:
        return None
    if isinstance(test := tests[0], Lacks):
        return test.test if test.test == _TAPPED else None
    return Lacks(test) if test == _TAPPED or isinstance(test, HasKeyword) else None


def _alike(one: Ref, tests: Tests, other: Ref) -> Told | None:
    anew = tuple(map(one_more, tests))
    return (Is(one, tests), Is(other, anew)) if described(one, tests) and described(other, tests) else None


def _unlike(one: Ref, tests: Tests, other: Ref) -> Told | None:
    opposite = _opposite(tests)
    return (Is(one, tests), Is(other, (opposite,))) if opposite and _alike(one, tests, other) else None


def _none_of(several: Ref, tests: Tests) -> Told | None:
    opposite = _opposite(tests)
    is_several = getattr(several, "filter", Filter()).plural and not is_player(several)
    return (Is(several, (opposite,)),) if opposite and is_several else None


def _lacking(who: Ref, card: Filter, place: Place | None) -> Told | None:
    return having_none(who, card, place) if is_permanent(card) and card_in(card) else None


def _only_the_one(one: Ref, card: Filter, place: Place | None, other: Ref) -> Told | None:
    told, lack = having(one, Pronoun(card), place), _lacking(other, card, place)
    return told + lack if told and lack and not (place and place[1]) else None


def _only_the_other(one: Ref, card: Filter, place: Place | None, other: Ref) -> Told | None:
    return _only_the_one(other, card, place, one)


def _lent_out(card: Filter, holder: Ref) -> Told | None:
    return (Has(holder, Some(card.that(OwnedBy(DOER))), Zone.BATTLEFIELD),) if is_permanent(card) else None


def _one_of(whose: Ref) -> Ref:
    return Some(Filter("permanent", (Whose(whose), Familiar())))


phrase("told", "{object} be {standing} [,] and so be {object}", _alike)
phrase("told", "{object} have {marks} [,] and so do {object}", _alike)
phrase("told", "{object} be {standing} [,] (but|and|while) {object} be not", _unlike)
phrase("told", "{object} have {marks} [,] (but|and|while) {object} do not", _unlike)
phrase("told", "(none|neither) of {object} (be {standing}|have {marks})", lambda it, a, b: _none_of(it, a or b))
phrase("move", "do not (have|control) {card} [{location}]", lambda card, at: _lacking(DOER, card, at), cost=1)
phrase("told", "{player} (have|control) [a] {card} [{location}] [,] (but|and) {player} do not", _only_the_one)
phrase(
    "told",
    "{player} (have|control) {objects} [{presence}] [,] and {player} do (too|as well|also)",
    lambda one, what, at, other: having(Both((one, other)), what, at),
)
phrase("move", "own [a] {nominal} (that|which) {player} control", _lent_out, cost=-4)
phrase("object", "one of mine", _one_of(YOU))
phrase("object", "one of (theirs|his|hers)", _one_of(THEY))
phrase("told", "{player} do not (have|control) [a] {card} [{location}] (,|but|, but) {player} do", _only_the_other)
phrase("objects", "{object} (next to|beside|together with) {object}", both, cost=4)
phrase(
    "told",
    "[just] like {player} , {player} (have|control) {objects} [{presence}]",
    lambda other, one, what, at: having(Both((one, other)), what, at),
)
phrase("object", "(the same|that same|that) one", Pronoun(permanent().that(Original())), cost=2)
