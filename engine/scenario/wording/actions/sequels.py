"""What leads to what, and what goes with it: "which makes me draw", "and then 2 more", "along with my Elves"."""

from functools import partial

from engine.grammar.references import IT, THEM
from engine.model.effects.counters import AddCounters
from engine.model.effects.life import Damage, GainLife, LoseLife
from engine.model.effects.zones import Destroy, Discard, Draw, Move, Sacrifice
from engine.model.events import Kind, Pattern
from engine.model.filters import ANYTHING, Among, Other, permanent
from engine.model.node import substitute, walk
from engine.model.references import DOER, Both, Some, is_player
from engine.model.terms import Amount, Ref
from engine.scenario.descriptions import Familiar
from engine.scenario.developments import Anew
from engine.scenario.language import expecting, phrase
from engine.scenario.statements import (
    Activate,
    Afterwards,
    Do,
    Happens,
    Has,
    InResponse,
    Use,
)
from engine.scenario.told_effects import Imitate, Something
from engine.scenario.wording.actions import Told
from engine.scenario.wording.actions.altering import pumping
from engine.scenario.wording.actions.observations import about, kill
from engine.scenario.wording.joining import AND, by, of_a_mere_effect

_ONE_BY_ONE = (Sacrifice, Destroy, Discard, Move)
_MOST_REPEATS = 10
_ONE = Some(ANYTHING.that(Among(THEM)))


def _causing(what: Ref, deed: Told) -> Told | None:
    told = about(what, deed)
    return told if told and all(isinstance(it, Do | Happens) for it in told) else None


def _leading_to(who: Ref, move: Told) -> Told | None:
    return of_a_mere_effect(by(who, move))


def _which(is_a_state: bool, move: Told, deeds: Told) -> Told | None:
    """After a mere state, the clause is more likely about the thing's past, and other phrases tell of that."""
    told = about(IT, deeds) if isinstance(move[-1], Has) == is_a_state else None
    return told and move + told


def _whereupon(move: Told, deed: Told, timing: Told) -> Told | None:
    told = None if isinstance(move[-1], Has) else about(IT, deed)
    return told and move + timing + told


def _in_reply(move: Told, more: Told, timing: Told) -> Told | None:
    """ "I cast it, sacrificing my Bears in response"."""
    return move + timing + more if isinstance(timing[0], InResponse) and isinstance(move[-1], Use) else None


def _together_with(deed: Told, others: Ref) -> Told | None:
    is_one_event = len(deed) == 1 and isinstance(deed[0], Happens | Do) and list(walk(deed)).count(DOER) == 1
    return substitute(deed, DOER, Both((DOER, others))) if is_one_event and not is_player(others) else None


def _repeated(deed: Told, times: Amount) -> Told | None:
    """A copy that is made twice, or a thing that is new each time, is for other words to tell."""
    is_plain = (
        len(deed) == 1 and isinstance(deed[0], Do) and not any(isinstance(it, Some | Imitate) for it in walk(deed))
    )
    return deed * times if is_plain and isinstance(times, int) and 1 < times <= _MOST_REPEATS else None


def _and_then(move: Told, what: Ref) -> Told | None:
    """ "I sacrifice the Bears, then the Giant"."""
    deed = move[0]
    if len(move) != 1 or not isinstance(deed, Do) or deed.source or is_player(what):
        return None
    effect = deed.effect
    return (deed, Afterwards(), deed.but(effect=effect.but(what=what))) if isinstance(effect, _ONE_BY_ONE) else None


def _besides(told: Told) -> Told | None:
    return (Anew(), *told) if len(told) == 1 and isinstance(told[0], Do) and not told[0].source else None


def _one_by_one(told: Told) -> Told | None:
    """ "Three creatures enter, one after another"."""
    match told:
        case (Do(effect=Draw()),):
            return told
        case (Happens(pattern=Pattern(subject=Both(parts=parts)) as pattern),):
            return tuple(Happens(pattern.but(subject=it)) for it in parts)
        case (Happens(pattern=Pattern(subject=Some(least=int(number)) as several) as pattern),) if (
            number == several.most
        ):
            one = Some(several.filter.without(Familiar).but(plural=False))
            others = [one.but(filter=one.filter.that(Other()))] * (min(number, _MOST_REPEATS) - 1)
            return tuple(Happens(pattern.but(subject=it)) for it in (one, *others)) if number <= _MOST_REPEATS else None
    return None


def _once_more_for(deeds: Told, more: tuple[int, str | None], timing: Told | None) -> Told | None:
    """ "It takes 2 damage and then 1 more"."""
    last, (amount, unit) = deeds[-1], more
    sorts = {"damage": (Damage,), "life": (GainLife, LoseLife), None: (Damage, GainLife, LoseLife)}[unit]
    if not isinstance(last, Do) or not isinstance(last.effect, sorts) or any(isinstance(it, Some) for it in walk(last)):
        return None
    return (*deeds, *(timing or ()), last.but(effect=last.effect.but(amount=amount)))


phrase("move", "{move} [,] which {deeds_told}", partial(_which, False), cost=2)
phrase("move", "{move} [,] which {deeds_told}", partial(_which, True), cost=9)
phrase(
    "move",
    "{move} [,] ((both|all|each) of which|which (both|all|each)) {deeds_told}",
    lambda move, deeds: (told := about(expecting(THEM, permanent()), deeds)) and move + told,
    cost=2,
)
phrase("moves", "{move} , {gerund_moves} {timing}", _in_reply)
phrase("moves", "{move} [,] which {deed_told} {timing}", _whereupon, cost=2)
phrase("move", "(cause|make|have|let|force) {objects} [to] {deed_told}", _causing, cost=3)
phrase("told", "(this|that|which) (cause|make|force) {objects} [to] {deed_told}", _causing)
phrase("told", "(this|that|which) (cause|make|force|let|allow) {player} [to] {move}", _leading_to)
phrase("told", "(this|that|which) kill {objects}", kill)
phrase("story", "{story} [,] which {sequel_told}", lambda story, more: story + more, cost=3)
phrase("sequel_told", "(cause|make|force|let|allow) {player} [to] {move}", _leading_to)
phrase(
    "deed_told",
    "{deed_told} (at the same time as|simultaneously with|along with|alongside|together with) {objects} [do]",
    _together_with,
    cost=-1,
)
phrase("deed_told", "{deed_told} {how_often} [in a row]", _repeated, cost=1)
phrase("move", "{move} {how_often} [in a row]", _repeated, cost=2)
phrase("deeds_told", f"{{deeds_told}} {AND} {{some_more}} [{{timing}}]", _once_more_for, cost=2)
phrase("moves", f"{{moves}} {AND} {{some_more}} [{{timing}}]", _once_more_for, cost=2)
phrase("some_more", "[another] {number} [more] <damage|life>", lambda number, unit: (number, unit))
phrase("some_more", "(another {number}|{number} more)", lambda one, other: (one or other, None))
phrase("another", "(another|one more|a (second|additional|extra))", (Anew(),))
for _category in ("move", "deed_told"):
    phrase(_category, f"also {{{_category}}}", _besides, cost=-1)
    phrase(_category, f"{{{_category}}} [,] (again|too|as well|on top of that)", _besides, cost=-2)
    phrase(
        _category, f"[also] {{{_category}}} from (another|a different|some other) (effect|source)", _besides, cost=-4
    )
phrase(
    "deed_told",
    "get {another} {boost} [{duration}]",
    lambda anew, *given: (*anew, Do(None, pumping(DOER, *given))),
    cost=-2,
)
phrase(
    "move",
    "take {some_more}",
    lambda more: (Anew(), Do(None, Damage(Something(), more[0], DOER))) if more[1] != "life" else None,
    cost=8,
)
phrase("moves", "{move} [,] (then|and then|followed by) {objects}", _and_then, cost=5)
phrase("move", "draw {another} card", lambda anew: (*anew, Do(DOER, Draw())), cost=-1)
phrase(
    "move",
    "(put|place|add) {another} {counter} (on|to) {object}",
    lambda anew, kind, on: (*anew, Do(DOER, AddCounters(1, kind, on))),
    cost=-1,
)
phrase(
    "deed_told", "get {another} {counter}", lambda anew, kind: (*anew, Do(None, AddCounters(1, kind, DOER))), cost=-1
)
phrase("told", "{told} [,] (one after (another|the other)|one (at a time|by one)|separately|in sequence)", _one_by_one)
phrase(
    "move",
    "{move} [,] one of which {deeds_told}",
    lambda move, deeds: (told := about(_ONE, deeds)) and move + told,
    cost=2,
)
phrase("outcome_told", "{objects} {gerund_deed}", _causing)
phrase("outcome_told", "{player} {gerund_moves}", _leading_to)
phrase("outcome_told", "the (death|destruction) of {objects}", kill)
phrase("story", "{story} [,] (resulting in|leading to) {outcome_told}", lambda story, more: story + more, cost=1)
phrase("sequel_told", "(result in|lead to) {outcome_told}")
phrase("told", "(this|that) (result in|lead to) {outcome_told}")
phrase("sequel_told", "gain {player} {number} life", lambda who, amount: (Do(who, GainLife(amount)),))
phrase("story", "having {moves} [,] {player} {moves}", lambda first, who, second: by(who, first + second), cost=-3)
phrase(
    "move",
    "(choose|decide|opt|elect) to {move} [,] and to {move}",
    lambda one, other: of_a_mere_effect(one + other),
    cost=2,
)
phrase("moves", "(choose|decide|opt) to {move} [,] and to {moves}", lambda first, second: first + second)
phrase(
    "move",
    "(put|place) {counter} (on|onto) {object}",
    lambda kind, on: (Happens(Pattern(Kind.ADD_COUNTERS, subject=on, detail=kind)),),
    cost=6,
)
phrase(
    "move", "activate the same {keyword_name} ability [again]", lambda name: (Activate(DOER, IT, which=name),), cost=-3
)
