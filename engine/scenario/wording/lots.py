"""Several things at once, alike or not: "two Bears, one of them tapped", "three artifacts including Sol Ring"."""

from engine.grammar.references import both
from engine.model.filters import (
    ANYTHING,
    AttachedTo,
    HasColor,
    HasKeyword,
    HasType,
    Lacks,
    Other,
    Quality,
)
from engine.model.references import Both, Some
from engine.model.terms import Filter, Ref
from engine.scenario.descriptions import Bearing, Fresh, card_in
from engine.scenario.language import phrase
from engine.scenario.likeness import TOKEN, types_of
from engine.scenario.wording.particulars import NOT_SICK, Tests, all_described, described


def _all_described(what: Ref, tests: Tests) -> Ref | None:
    is_several = isinstance(what, Both) or getattr(what, "filter", Filter()).plural
    return all_described(what, tests) if is_several and not _is_of_the_last(what, tests) else None


def _is_of_the_last(what: Ref, tests: Tests) -> bool:
    """In "Nightmare and three lands, all Swamps", the card is no Swamp."""
    words = (getattr(part, "filter", ANYTHING) for part in (what.parts if isinstance(what, Both) else ()))
    kinds = {test.word for test in tests if isinstance(test, HasType)}
    is_counted = isinstance(what, Both) and getattr(what.parts[-1], "filter", ANYTHING).plural
    return is_counted and any(card_in(it) and not kinds <= types_of(it) for it in words)


def _each_of_a_list(what: Ref, tests: Tests) -> Ref | None:
    """In "Hill Giant and Serra Angel, which are tapped", both are. A list that ends in several may mean only those."""
    is_a_list = isinstance(what, Both) and not getattr(what.parts[-1], "filter", ANYTHING).plural
    return all_described(what, tests) if is_a_list else None


def _on_all_of_them(what: Ref, tests: Tests) -> Ref | None:
    """One card of Grizzly Bears may be "them" too."""
    last = card_in(getattr(what.parts[-1], "filter", ANYTHING)) if isinstance(what, Both) else None
    return None if last and last.traits.name.endswith("s") else _each_of_a_list(what, tests)


def _denied(tests: Tests) -> Tests | None:
    match tests:
        case (Fresh(),):
            return (NOT_SICK,)
        case (Lacks(test=test),):
            return (test,)
        case (Bearing() as counters,) if counters.number < 2:
            return (counters.but(number=0),)
        case (Quality() | HasType() | HasColor() | HasKeyword() as test,):
            return (Lacks(test),)
    return None


def _one_of_the_two(pair: Ref, is_last: bool, tests: Tests) -> Ref | None:
    if not (isinstance(pair, Both) and len(pair.parts) == 2 and (told := described(pair.parts[is_last], tests))):
        return None
    return Both((pair.parts[0], told) if is_last else (told, pair.parts[1]))


def _including(several: Ref, some: Ref) -> Ref | None:
    """ "Three artifacts including Mox Opal" are that and two others."""
    parts = some.parts if isinstance(some, Both) else (some,)
    counts = [getattr(part, "most", 1) for part in parts]
    if not (isinstance(several, Some) and isinstance(several.most, int) and all(isinstance(it, int) for it in counts)):
        return None
    nouns = [getattr(part, "filter", ANYTHING) for part in parts]
    sort, rest = several.filter, several.most - sum(counts)
    fit = all(types_of(sort) <= types_of(noun) and noun.noun == "permanent" for noun in nouns)
    if not fit or rest < 1 or sort.noun != "permanent" or not all(isinstance(test, HasType) for test in sort.tests):
        return None
    return both(some, Some(sort.that(Other()).but(plural=rest > 1), 0, rest, rest))


def _unlike_the_rest(several: Ref, tests: Tests, number: int = 1) -> Ref | None:
    if not (isinstance(several, Some) and isinstance(several.most, int) and several.most > number > 0):
        return None
    rest = several.but(least=several.most - number, most=several.most - number)
    return Both((Some(several.filter.that(*tests).but(plural=False), 0, number, number), rest))


def _one_and_the_other(pair: Ref, *each: Tests) -> Ref | None:
    if not (isinstance(pair, Some) and pair.most == pair.least == len(each)):
        return None
    return Both(tuple(Some(pair.filter.that(*tests).but(plural=False)) for tests in each))


phrase(
    "object",
    "{object} , {number} of which be {standing}",
    lambda it, number, tests: _unlike_the_rest(it, tests, number),
)
phrase("object", "{object} , one (with|of which have) {marks} [[,] and (one|the other) without]", _unlike_the_rest)
phrase("object", "{object} , one [of which be] {standing}", _unlike_the_rest, cost=3)
phrase(
    "object",
    "{object} , {number} [of them [be]] {standing}",
    lambda it, n, tests: _unlike_the_rest(it, tests, n),
    cost=-2,
)
phrase(
    "object",
    "{object} , {number} (with|of (them|which) (with|have)) {marks}",
    lambda it, n, tests: _unlike_the_rest(it, tests, n),
    cost=1,
)
phrase(
    "object",
    "{object} (,|‹) one {apiece} (,|and|, and) (one|the other [one]) {apiece} [›]",
    _one_and_the_other,
    cost=-3,
)
phrase("apiece", "([be] {standing}|(with|have) {marks})", lambda standing, marks: standing or marks)
phrase("apiece", "on {object}", lambda host: (AttachedTo(host),))
phrase("apiece", "(real|the (real one|original))", (Lacks(TOKEN),))
phrase("objects", "{objects} [,] (all|both|each) [of (which|them) [be]] {standing} [,]", _all_described)
phrase("objects", "{objects} [,] (all|both|each) [of (which|them)] (with|have) {marks} [,]", _all_described, cost=-2)
phrase("objects", "{object} [,] (including|counting|one of (which|them) [be]|among them) {objects} [,]", _including)
phrase("objects", "{object} ‹ including {objects} ›", _including)
phrase("objects", "{objects} with {marks} (each|apiece|on each [of them|one])", _all_described, cost=-2)
phrase("object", "{object} [,] (all|both|each) of (which|them) be {standing}", _all_described, cost=1)

phrase("of_them_all", "(that|which|who) (each|all|both) [already|still] have {marks}")
phrase("of_them_all", "(that|which|who) (be (both|all|each)|are) [already|still|currently] {standing}")
phrase("of_them_all", "((that|which|who) (both|all|each)|(both|all|each) of (which|whom)) {backstory}")
phrase("of_them_all", "(neither|none) of (which|whom|them) (be {standing}|have {marks})", lambda a, b: _denied(a or b))
phrase("object", "{object} [,] {of_them_all}", _all_described, cost=-4)
phrase("objects", "{objects} [,] {of_them_all}", _each_of_a_list, cost=-4)
phrase("objects", "{objects} [,] (with|(that|which) have) {mark} on them", _each_of_a_list, cost=-2)
phrase(
    "objects",
    "{objects} , the <former|latter> (with {marks}|of which (have {marks}|be {standing}))",
    lambda pair, word, *tests: _one_of_the_two(pair, word == "latter", next(filter(None, tests), ())),
)
phrase("objects", "{objects} [,] (with|(that|which) have) {mark} on them", _on_all_of_them, cost=-4)
phrase("object", "{object} , {number} of {particulars}", lambda it, n, tests: _unlike_the_rest(it, tests, n), cost=2)
phrase(
    "objects",
    "{object} as one of {possessor} {number} {nominal}",
    lambda it, _, n, noun: _including(Some(noun.but(plural=True), 0, n, n), it),
)
