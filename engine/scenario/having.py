"""Resolving what a player is said to have or control. It goes into the items, and seldom leaves a statement."""

from engine.model.filters import (
    Among,
    ControlledBy,
    HasType,
    InZone,
    OpponentOf,
    Other,
    OwnedBy,
    Quality,
)
from engine.model.node import walk
from engine.model.references import All, Both, Pronoun, Some, is_player
from engine.model.terms import Filter, Ref
from engine.model.zones import Zone
from engine.scenario.company import Unresolved
from engine.scenario.consequences import brings_permanents, counted_by_now, is_new, last_timing, may_have_added
from engine.scenario.counting import each_anew, give_one_apiece, less_those_known, may_be_one_more, may_be_the_same
from engine.scenario.descriptions import (
    Besides,
    CastWith,
    Copying,
    Granted,
    MadeBy,
    SetAside,
    Somewhere,
    Storied,
    Transformed,
    Veiled,
    Wearing,
    Whose,
    card_in,
)
from engine.scenario.discourse import Discourse, entities_in, holder_in, together
from engine.scenario.facts import (
    IsByNow,
    TurnsUp,
)
from engine.scenario.likeness import is_permanent, makes, other_zones, takes_control
from engine.scenario.lots import is_a_count
from engine.scenario.referring import WithItsPast, number_of, resolved, subject, things
from engine.scenario.scenario import Entity, Person, Statement
from engine.scenario.statements import At, Has, Now

_PAST = (CastWith, Copying, MadeBy, OwnedBy, SetAside, Storied, Transformed, Veiled)


@resolved.register
def _(statement: Has, discourse: Discourse) -> tuple[Statement, ...]:
    holders = [subject(who, discourse) for who in _each_of(statement.who, discourse)]
    timing = last_timing(discourse)
    if discourse.story[-1:] == [At(None)] and any(map(_is_of_its_past, walk(statement.what))):
        raise Unresolved("Tell what was done with it this turn in a sentence of its own.")
    is_by_now = len(holders) == 1 and (
        timing or (may_have_added(statement, holders[0], discourse) and discourse.settle([True, False]))
    )
    if is_by_now and (counts := counted_by_now(statement, holders[0], discourse)) is not None:
        return counts
    may_have_come = timing and statement.zone is not Zone.HAND and brings_permanents(discourse)
    if may_have_come and is_new(statement.what, discourse):
        raise Unresolved("Tell how that came to be there.")
    known = len(discourse.items)
    what = less_those_known(statement, holders[0], discourse) if len(holders) == 1 else statement.what
    found = [it for holder in holders for it in entities_in(what and _had(what, holder, statement.zone, discourse))]
    if isinstance(statement.who, All) and len(holders) > 1 and len(found) > 1:
        discourse.mention(together(found))
    give_one_apiece(discourse)
    moves = _put_in_place(found, statement.zone, discourse)
    late = [Entity(at) for at, it in enumerate(discourse.items) if at >= known and it.zone is Zone.BATTLEFIELD]
    if late and timing and (timing is not Now or discourse.settle([True, False])):
        return (TurnsUp(together(late)),)
    return moves


def _put_in_place(found: list[Entity], zone: Zone | None, discourse: Discourse) -> tuple[Statement, ...]:
    """What was taken to be elsewhere is there from the start, or once the story has begun has come there."""
    for entity in discourse.unplaced.intersection(found):
        discourse.place(entity, zone or Zone.BATTLEFIELD)
    moved = [it for it in found if zone not in (None, discourse.items[it.number].zone)]
    if zone and discourse.has_begun:
        return tuple(IsByNow(entity, (InZone(zone),)) for entity in moved)
    for entity in moved:
        discourse.place(entity, zone or Zone.BATTLEFIELD)
    return ()


def _is_of_its_past(node: object) -> bool:
    """After such words, "this turn" tells when that was, and is not to be taken for the time of the sentence."""
    return isinstance(node, _PAST) or node in (Quality("foretold"), Quality("suspended"))


def _each_of(who: Ref | None, discourse: Discourse) -> list[Ref | None]:
    if isinstance(who, All) and all(isinstance(test, OpponentOf) for test in who.filter.tests):
        left_out = [test.who for test in resolved(who.filter, discourse).tests]
        return [person for person in discourse.fill_the_table() if person not in left_out]
    return [*who.parts] if isinstance(who, Both) else [who]


def _had(what: Ref, holder: Person | None, zone: Zone | None, discourse: Discourse) -> Ref:
    """What someone has is one more thing, unless that very one has come up already."""
    if isinstance(what, Both):
        return discourse.mention(Both(tuple(_had(part, holder, zone, discourse) for part in each_anew(what.parts))))
    if isinstance(what, All) and what.filter.plural:
        what = Some(what.filter, 0, 2, None)
    if is_player(what):
        raise Unresolved("I can't tell who has what there.")
    if isinstance(what, Some | Pronoun) and any(isinstance(test, Storied) for test in what.filter.tests):
        return resolved(WithItsPast(what, holder), discourse)  # type: ignore[no-any-return]
    if holder and isinstance(what, Some | Pronoun) and _is_held_by_an_aura(what.filter, zone, discourse):
        return _taken(what.filter, holder, discourse)
    if holder and zone is Zone.BATTLEFIELD and isinstance(what, Pronoun) and _is_anothers(what, holder, discourse):
        return _taken(what.filter, holder, discourse)
    if isinstance(what, Some) and may_be_the_same(what, holder, zone, discourse):
        what = Pronoun(what.filter)
    elif isinstance(what, Pronoun) and may_be_one_more(what.filter, holder, discourse):
        what = Some(what.filter)
    if isinstance(what, Pronoun) and card_in(what.filter) and not _is_known(what.filter, holder, zone, discourse):
        if holder and zone is Zone.BATTLEFIELD and (taken := _taken_in_play(what.filter, discourse)):
            discourse.implied.append(IsByNow(taken, (ControlledBy(holder),)))
            return discourse.mention(taken)
        what = Some(what.filter)
    if not isinstance(what, Some) or any(isinstance(test, Granted) for test in what.filter.tests):
        found: Ref = things(what, discourse, holder, zone)
        if not entities_in(found):
            raise Unresolved("I can't tell which one that is.")
        return found
    return _brought_in(what, holder, zone, discourse)


def _brought_in(what: Some, holder: Person | None, zone: Zone | None, discourse: Discourse) -> Ref:
    if any(isinstance(test, Among) for test in what.filter.tests):
        raise Unresolved("I can't tell which one that is.")
    words: Filter = resolved(what.filter, discourse)
    is_a_kind = any(isinstance(it, HasType) and it.word != "creature" for it in words.tests) and not card_in(words)
    if any(
        makes(discourse.items[it.number], words.without(Quality) if is_a_kind else words)
        and discourse.items[it.number].holder == holder
        for it in discourse.touched
    ):
        raise Unresolved("I can't tell whether those were there before, or are the tokens that were made.")
    is_open = not zone and len(words.tests) == 1 and (named := card_in(words)) and other_zones(named.traits)
    words = words.that(Somewhere()) if is_open and is_permanent(words) else words
    is_a_rest = Other() in words.tests and is_a_count(words.without(Other, InZone, Whose, OwnedBy))
    words = words.that(Besides()) if is_a_rest and not discourse.has_begun else words
    return discourse.introduce(words, holder, zone, number_of(what, discourse))


def _is_anothers(what: Pronoun, holder: Person, discourse: Discourse) -> bool:
    return not discourse.has_begun and _whose(what.filter, discourse) not in (None, holder)


def _is_held_by_an_aura(words: Filter, zone: Zone | None, discourse: Discourse) -> bool:
    """One "has" a creature that has been taken away, too, but does not control it."""
    worn = (it for test in words.tests if isinstance(test, Wearing) for it in walk(test.what, Filter))
    auras = [it.filter for it in worn if isinstance(it, Some | Pronoun) and takes_control(it.filter)]
    is_controlled = zone is Zone.BATTLEFIELD or words != words.without(OwnedBy)
    is_plain = not words.plural and words == words.without(Whose) and not discourse.has_begun
    return is_controlled and is_plain and len(auras) == 1 and auras[0] == auras[0].without(Whose)


def _taken(words: Filter, holder: Person, discourse: Discourse) -> Ref:
    """ "I control their Hill Giant": through an Aura of mine, if it wears one that does that, and else for good."""
    words = resolved(words, discourse)
    for aura in (it for test in words.tests if isinstance(test, Wearing) for it in entities_in(test.what)):
        if takes_control(discourse.items[aura.number].description):
            discourse.describe(aura, (), holder)
    owner = holder_in(words) or discourse.opponent_of(holder)
    return discourse.introduce(words.without(Whose, OwnedBy).that(OwnedBy(owner)), holder, Zone.BATTLEFIELD)


def _taken_in_play(words: Filter, discourse: Discourse) -> Entity | None:
    """In "while Carol controls Hill Giant", it may be the one that the story has had change hands."""
    if not any(takes_control(discourse.items[it.number].description) for it in discourse.touched):
        return None
    return next((it for it in discourse.fitting(words) if it in discourse.touched - discourse.played), None)


def _whose(words: Filter, discourse: Discourse) -> Person | None:
    return holder_in(resolved(words.but(tests=tuple(it for it in words.tests if isinstance(it, Whose))), discourse))


def _is_known(words: Filter, holder: Person | None, zone: Zone | None, discourse: Discourse) -> bool:
    whose = _whose(words, discourse)
    return any(
        card_in(item.description) == card_in(words)
        and (item.holder is None or (whose or holder) in (None, item.holder))
        and (zone in (None, item.zone) or Entity(number) in discourse.touched)
        for number, item in enumerate(discourse.items)
    )
