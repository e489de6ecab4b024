"""Resolving what is said of a thing that is there. Most of it goes into its item, and leaves no statement."""

from engine.model.amounts import Stat
from engine.model.casting import PaidFor
from engine.model.continuous import Boost, Grant, SetColors, SetSize, SetTypes
from engine.model.effects.counters import AddCounters, RemoveCounters
from engine.model.effects.keyword_actions import Proliferate
from engine.model.effects.life import Damage
from engine.model.filters import (
    AttachedTo,
    HasColor,
    HasKeyword,
    HasType,
    InZone,
    Quality,
    Satisfies,
)
from engine.model.node import walk
from engine.model.references import Some
from engine.model.terms import Filter, Ref, Test
from engine.model.zones import Zone
from engine.scenario.consequences import by_now
from engine.scenario.counting import give_one_apiece
from engine.scenario.descriptions import (
    Bearing,
    CastBefore,
    CastWith,
    Damaged,
    Encoded,
    ExiledBy,
    ExiledBySpell,
    Lent,
    Merged,
    PairedWith,
    Sized,
    Whose,
    card_in,
)
from engine.scenario.discourse import Discourse, entities_in, holder_in
from engine.scenario.facts import (
    IsByNow,
    Topic,
)
from engine.scenario.language import expecting
from engine.scenario.learning import said_of
from engine.scenario.likeness import ATTACHMENT, COMMANDER
from engine.scenario.referring import in_passing, resolved, things
from engine.scenario.resolvers.aims import particular, text_of
from engine.scenario.scenario import Entity, Statement
from engine.scenario.statements import Afterwards, Block, Is

_CAUSES: dict[type, tuple[type, ...]] = {
    Bearing: (AddCounters, RemoveCounters, Proliferate),
    HasKeyword: (Grant,),
    Lent: (Grant,),
    Sized: (Boost, SetSize, AddCounters),
    Damaged: (Damage,),
    HasType: (SetTypes,),
    HasColor: (SetColors,),
}


@resolved.register
def _(statement: Is, discourse: Discourse) -> tuple[Statement, ...]:
    is_attachment = any(isinstance(test, AttachedTo) for test in statement.tests)
    known = len(discourse.items)
    words = expecting(statement.what, ATTACHMENT) if is_attachment else statement.what
    what = things(words, discourse, None, Zone.BATTLEFIELD if is_attachment else None)
    tests = resolved(statement.tests, discourse)
    if not entities_in(what):
        return (IsByNow(what, tests),)
    if discourse.played.issuperset(entities_in(what)) and all(isinstance(it, CastWith | PaidFor) for it in tests):
        for entity in entities_in(what):
            discourse.describe(entity, tests)
        return ()
    holder = holder_in(Filter(tests=tests))
    moves = [test for test in tests if isinstance(test, InZone) and not discourse.has_begun]
    for entity in entities_in(what):
        discourse.describe(entity, (), holder)
        for move in moves:
            discourse.place(entity, move.zone)
    rest = tuple(test for test in tests if test not in moves and not (holder and test == Whose(holder)))
    is_placed = moves or any(isinstance(test, InZone) for test in getattr(words, "filter", Filter()).tests)
    if not is_placed and all(test == COMMANDER or isinstance(test, CastBefore | Satisfies) for test in rest):
        for entity in entities_in(what):
            if entity.number >= known and COMMANDER in (*rest, *discourse.items[entity.number].description.tests):
                discourse.place(entity, Zone.COMMAND)
                discourse.unplaced.add(entity)
    if rest == (Quality("tapped"),) and set(entities_in(what)) <= set(entities_in(discourse.attackers)):
        return by_now(what, rest, discourse)
    if _may_come_of_combat(rest, discourse) and discourse.settle([True, False]):
        return Afterwards(), *by_now(what, rest, discourse)
    if _may_come_of_a_card(what, rest, discourse) and discourse.settle([True, False]):
        return by_now(what, rest, discourse)
    told = tuple(it for entity in entities_in(what) for it in said_of(entity, rest, discourse))
    give_one_apiece(discourse)
    return told


def _may_come_of_combat(tests: tuple[Test, ...], discourse: Discourse) -> bool:
    is_fought = any(isinstance(it, Block) and it.blockers for it in discourse.story)
    return is_fought and bool(tests) and all(isinstance(it, Damaged) for it in tests)


def _may_come_of_a_card(what: Ref, tests: tuple[Test, ...], discourse: Discourse) -> bool:
    """What the story has not acted on by name may still be as it is said to be because of some other card.

    Before anything is done, that is so already of a named card, which has no traits but its own to be given.
    """
    entities = entities_in(what)
    is_named = all(card_in(discourse.items[it.number].description) for it in entities)
    if discourse.touched.issuperset(entities) or is_named and not discourse.has_begun:
        return False
    others = (it for it in map(Entity, range(len(discourse.items))) if it not in entities)
    nodes = list(walk(tuple(text_of(it, discourse) for it in others)))
    is_dressed = any(
        isinstance(it, Bearing) for entity in entities for it in discourse.items[entity.number].description.tests
    )
    if is_dressed and any(isinstance(test, Sized) for test in tests):
        return True
    return any(isinstance(node, _CAUSES.get(type(test), ())) for test in tests for node in nodes)


@resolved.register(Merged)
@resolved.register(PairedWith)
@resolved.register(Encoded)
def _(test: Merged | PairedWith | Encoded, discourse: Discourse) -> Test:
    return test.but(
        what=in_passing(test.what, discourse, Zone.EXILE if isinstance(test, Encoded) else Zone.BATTLEFIELD)
    )


@resolved.register
def _(stat: Stat, discourse: Discourse) -> Stat:
    """To ask the size or the cost of "a token copy of Hill Giant" is to suppose one."""
    is_one = isinstance(stat.of, Some) and stat.of.most == 1
    return stat.but(of=particular(stat.of, discourse) if is_one else resolved(stat.of, discourse))


@resolved.register
def _(statement: Topic, discourse: Discourse) -> None:
    discourse.topics += [statement.card] if statement.card not in discourse.topics else []


@resolved.register
def _(test: ExiledBySpell, discourse: Discourse) -> Test:
    return ExiledBy(in_passing(test.what, discourse, Zone.GRAVEYARD))
