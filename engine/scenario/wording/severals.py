"""So many of a thing: "two of my Bears", "both tokens", "a dozen Elves"."""

from engine.model.filters import (
    ANYTHING,
    Other,
)
from engine.model.references import Both, Some
from engine.model.terms import Filter, Ref, Test
from engine.scenario import descriptions as said
from engine.scenario.descriptions import card_in
from engine.scenario.language import phrase
from engine.scenario.likeness import is_permanent
from engine.scenario.wording.things import definite, whose_if_any


def _several(noun: Filter, least: int, most: int | None, *tests: Test) -> Ref | None:
    return None if noun.noun == "player" else Some(noun.that(*tests).but(plural=most != 1), 0, least, most)


def _roughly(number: int, noun: Filter) -> Ref | None:
    leeway = max(1, number // 5)
    return _several(noun, number - leeway, number + leeway) if number > 2 else None


def _so_many(who: Ref | None, number: int, noun: Filter) -> Ref | None:
    """ "My three creatures" are those that have come up, if any have."""
    return _several(noun, number, number, *whose_if_any(who), said.Familiar(whole=True))


def _some_of(number: int, who: Ref | None, noun: Filter) -> Ref | None:
    return _several(noun, number, number, *whose_if_any(who), said.Familiar())


def _some_of_so_many(some: int, who: Ref | None, number: int, noun: Filter) -> Ref | None:
    whole = _so_many(who, number, noun)
    return (
        Some(ANYTHING.that(said.OutOf(whole)).but(plural=some > 1), 0, some, some) if whole and some < number else None
    )


def _all_but(rest: int, who: Ref | None, number: int, noun: Filter) -> Ref | None:
    return _some_of_so_many(number - rest, who, number, noun) if 0 < rest < number else None


def _a_second(noun: Filter) -> Ref | None:
    return _several(noun, 1, 1, said.Second(noun) if card_in(noun) and is_permanent(noun) else Other())


def _all_the(who: Ref | None, noun: Filter) -> Ref | None:
    return definite(noun, *whose_if_any(who), plural=True) if noun.plural or card_in(noun) else None


phrase("object", "a (third|new|different) {nominal}", lambda noun: _several(noun, 1, 1, Other()), cost=1)
phrase("object", "{number} more {nominal}", lambda number, noun: _several(noun, number, number, Other()))
phrase("object", "{number} copy of {card}", lambda number, card: _several(card, number, number), cost=-1)
phrase("object", "(another|a second) copy of {card}", lambda card: _several(card, 1, 1, Other()), cost=-1)
phrase("object", "{number} x {card}", lambda number, card: _several(card, number, number))
phrase("object", "a (pair|couple) [of] {filter}", lambda noun: _several(noun, 2, 2))
phrase("object", "(some|multiple) {filter}", lambda noun: _several(noun, 2, None) if noun.plural else Some(noun))
phrase(
    "object",
    "(several|a few|a [whole] (bunch|handful|lot|ton|number) of|lots of|many|a board [full] of|a army of) {filter}",
    lambda noun: _several(noun, 3, None),
)
phrase("object", "[all] (the|those|these|{possessor}) {number} {nominal}", _so_many)
phrase("object", "all {number} [of] [the|those|{possessor}] {nominal}", lambda n, who, noun: _so_many(who, n, noun))
phrase("object", "{number} of (the|those|these|{possessor}) {nominal}", _some_of, cost=-2)
phrase("object", "another of (the|{possessor}) {nominal}", lambda who, noun: _some_of(1, who, noun))
phrase("object", "(both|all|each) [of] (the|those|{possessor}) {nominal}", _all_the, cost=-1)
phrase("object", "both {card}", lambda card: _all_the(None, card), cost=1)
phrase("object", "(just|only|exactly) {number} {nominal}", lambda number, noun: _several(noun, number, number), cost=4)
phrase("object", "[a] dozen {nominal}", lambda noun: _several(noun, 12, 12))
phrase("object", "half a dozen {nominal}", lambda noun: _several(noun, 6, 6))
phrase(
    "object", "<double|triple> {card}", lambda word, card: _several(card, n := 2 if word == "double" else 3, n), cost=2
)
phrase("object", "a playset of {card}", lambda card: _several(card, 4, 4))
phrase("object", "{number} + {nominal}", lambda least, noun: _several(noun, least, None), cost=2)
phrase("object", "{number} [other] things", lambda number: _several(Filter(), number, number), cost=2)
phrase("object", "{number} of (the|those|these|{possessor}) {number} {nominal}", _some_of_so_many, cost=-2)
phrase("object", "a second {nominal}", _a_second, cost=1)
phrase("object", "(each|every one|both) of (the|those|these|{possessor}) {number} {nominal}", _so_many)
phrase("object", "all but {number} of (the|those|these|{possessor}) {number} {nominal}", _all_but, cost=-2)
phrase("objects", "one each of {objects}", lambda what: what if isinstance(what, Both) else None)
phrase("object", "a (board|total) of {number} {nominal}", lambda number, noun: _several(noun, number, number))
phrase(
    "object", "((about|around|roughly) {number}|{number} or so) {nominal}", lambda a, b, noun: _roughly(a or b, noun)
)
phrase("object", "(no more than|at most) {number} {nominal}", lambda most, noun: _several(noun, 1, most), cost=2)
phrase(
    "object",
    "(fewer|less) than {number} {nominal}",
    lambda n, noun: _several(noun, 1, n - 1) if n > 1 else None,
    cost=2,
)
phrase("object", "various {filter}", lambda noun: _several(noun, 2, None) if noun.plural else None)
