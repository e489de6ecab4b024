"""Sentences that say more of a thing: "it has a shield counter", "Rancor is on it", "I protect it"."""

from engine.grammar.references import IT
from engine.model.filters import permanent
from engine.model.references import DOER, All, Both, Pronoun, Some, is_player
from engine.model.terms import Filter, Ref, Test
from engine.model.zones import Zone
from engine.scenario.descriptions import (
    Bearing,
    CastBefore,
    Fresh,
    ProtectedBy,
    Transformed,
    Wearing,
    Whose,
    card_in,
)
from engine.scenario.facts import Consequence, Holding, PlayerCounters
from engine.scenario.language import expecting, phrase
from engine.scenario.likeness import COMMANDER, is_permanent, types_of
from engine.scenario.scenario import Statement
from engine.scenario.statements import Has, Is, Now, Play
from engine.scenario.wording.particulars import AS_IT_IS
from engine.scenario.wording.things import measuring

Told = tuple[Statement, ...]


def _by_itself(what: Ref) -> Told | None:
    """A permanent with all that is on it, and no verb, sets the scene."""
    is_dressed = isinstance(what, Some | Pronoun) and any(isinstance(it, Wearing | Bearing) for it in what.filter.tests)
    return (Has(None, what, Zone.BATTLEFIELD),) if is_dressed else None


def _is_particular(what: Ref) -> bool:
    return all(map(_is_particular, what.parts)) if isinstance(what, Both) else not isinstance(what, All)


def _is(what: Ref, tests: tuple[Test, ...]) -> Told | None:
    is_a_spell = card_in(words := getattr(what, "filter", Filter())) and not is_permanent(words)
    if is_a_spell and any(isinstance(test, Fresh) for test in tests):
        return None
    return None if is_player(what) or not _is_particular(what) else (Is(what, tests),)


def _cast_before(what: Ref, times: int) -> Told | None:
    words = getattr(what, "filter", Filter())
    could_be_one = not card_in(words) or "legendary" in types_of(words)
    return _is(what, (COMMANDER, Whose(DOER), CastBefore(times))) if could_be_one else None


def _cast_again(what: Ref, ordinal: int) -> Told | None:
    """Only for a commander is that a way to tell how often."""
    is_a_commander = isinstance(what, Pronoun) and COMMANDER in what.filter.tests
    return (Is(what, (CastBefore(ordinal - 1),)), Play(DOER, what)) if is_a_commander else None


def _hence(story: Told, results: Told) -> Told | None:
    if results and all(isinstance(it, Holding | PlayerCounters) for it in results):
        return *story, Now(), *results
    states = [Consequence(it) for it in results if isinstance(it, Has | Is)]
    return (*story, *states) if states and len(states) == len(results) else None


def _costing(what: Ref, number: int) -> Told | None:
    """Of a card, that would be a claim about its total cost."""
    is_unnamed = isinstance(what, Some | Pronoun) and what.filter.tests and not card_in(what.filter)
    return _is(what, (measuring("mana value", number),)) if is_unnamed else None


def _one_apiece(several: Ref, kind: str) -> Told | None:
    is_plural = isinstance(several, Both) or getattr(several, "filter", Filter()).plural
    return _is(several, (Bearing(kind, 1),)) if is_plural and kind == "shield" else None


phrase("told", f"{{objects}} [each|both|all] {AS_IT_IS} have [got] {{marks}}", _is)
phrase("told", f"{{objects}} be [both|all] {AS_IT_IS} {{standing}}", _is, cost=1)
phrase("told", "{objects} {backstory}", _is, cost=-1)
phrase("told", "{object} [have] already (transformed|flipped) [into {card}]", lambda it, _: _is(it, (Transformed(),)))
phrase("told", "there be [also] {marks} on {object}", lambda marks, what: _is(what, marks), cost=1)
phrase(
    "move",
    "have [got] {count} {counter} on {object}",
    lambda n, kind, it: _is(it, (Bearing(kind, n),)) if isinstance(n, int) else None,
)
phrase("told", "{object}", _by_itself, cost=14)
phrase("deed_told", f"{AS_IT_IS} have [got] {{marks}}", lambda marks: (Is(DOER, marks),), cost=2)
phrase("deed_told", f"be {AS_IT_IS} {{standing}}", lambda standing: (Is(DOER, standing),), cost=3)
phrase("deed_told", "{backstory}", lambda tests: (Is(DOER, tests),), cost=1)
phrase(
    "move", "[be] protect {object}", lambda battle: _is(expecting(battle, permanent("battle")), (ProtectedBy(DOER),))
)
phrase(
    "move",
    "be ({owner} protector|the protector [of {object}])",
    lambda one, other: _is(expecting(one or other or IT, permanent("battle")), (ProtectedBy(DOER),)),
)
phrase(
    "told",
    "{owner} protector be {player}",
    lambda battle, who: _is(expecting(battle, permanent("battle")), (ProtectedBy(who),)),
)
phrase(
    "move",
    "[have] [already] cast {object} {so_many_times} [before|already] from the command zone [before|already|this game]",
    _cast_before,
    cost=-4,
)
phrase("move", "have [already] cast {object} {so_many_times} (before|already|this game)", _cast_before, cost=-2)
phrase("mark", "(a|the) (mana cost|cost|cmc) of {number}", lambda number: (measuring("mana value", number),))
phrase("told", "{object} (normally cost|cost) {number} [mana]", _costing, cost=2)
phrase(
    "told",
    "{object} (normally cost|cost) {number} [mana] [,] and {backstory}",
    lambda what, number, tests: (told := _costing(what, number)) and (*told, Is(what, tests)),
)
phrase(
    "move",
    "be defending {object}",
    lambda battle: _is(expecting(battle, permanent("battle")), (ProtectedBy(DOER),)),
    cost=2,
)
phrase("told", "{objects} [each|all|both] have {counter} [on them]", _one_apiece, cost=3)
phrase("move", "cast {object} [from the command zone] for the {ordinal} time", _cast_again)
phrase("story", "{story} [,] ([and] so|which (mean|means)|meaning|and (thus|therefore)) {told}", _hence, cost=-2)
phrase(
    "story",
    "{story} [,] making {object} {standing}",
    lambda story, it, tests: _hence(story, _is(it, tests) or ()),
    cost=-1,
)
phrase("told", "{objects} be {standing} and {backstory}", lambda what, now, past: _is(what, now + past), cost=1)
phrase(
    "told",
    "{count} {counter} be on {object}",
    lambda n, kind, it: _is(it, (Bearing(kind, n),)) if isinstance(n, int) else None,
)
