"""Resolving what is said of how things stand. Most of it goes into the items, and leaves no statement."""

from typing import Any

from engine.grammar.happenings import by_player
from engine.model.amounts import Stat
from engine.model.casting import PaidFor
from engine.model.continuous import Affects, Grant
from engine.model.effects.life import GainLife, LoseLife
from engine.model.effects.zones import Draw
from engine.model.events import DIES, Kind
from engine.model.filters import Among, AttachedTo, ControlledBy, InZone, OpponentOf, OwnedBy, Satisfies
from engine.model.node import walk
from engine.model.references import All, Both, Pronoun, Some, is_player
from engine.model.terms import Filter, Ref, Test
from engine.model.zones import Zone
from engine.scenario.antecedents import said_of
from engine.scenario.company import Unresolved
from engine.scenario.descriptions import (
    CastBefore,
    CastWith,
    Encoded,
    Fallen,
    Granted,
    Merged,
    PairedWith,
    Storied,
    Wearing,
    Whose,
    card_in,
)
from engine.scenario.discourse import Discourse, entities_in, holder_in
from engine.scenario.facts import (
    CommanderDamage,
    Devotion,
    Earlier,
    EnteredBefore,
    Excused,
    HasDied,
    HasDrawn,
    IsByNow,
    LifeChanged,
    Multiplayer,
    PlayerHas,
    ThisTurn,
    Topic,
)
from engine.scenario.language import expecting
from engine.scenario.likeness import ATTACHMENT, COMMANDER, makes, takes_control
from engine.scenario.referring import in_passing, number_of, resolved, resolved_all, storied, subject, things
from engine.scenario.resolvers.aims import particular, text_of
from engine.scenario.scenario import Entity, Person, Statement
from engine.scenario.statements import Afterwards, Do, Fact, Happens, Has, Is, Playing
from engine.scenario.told_effects import counterparts


@resolved.register
def _(statement: Has, discourse: Discourse) -> tuple[Statement, ...]:
    holders = [subject(who, discourse) for who in _each_of(statement.who, discourse)]
    found = [it for holder in holders for it in entities_in(_had(statement.what, holder, statement.zone, discourse))]
    for entity in discourse.unplaced.intersection(found):
        discourse.place(entity, statement.zone or Zone.BATTLEFIELD)
    moved = [it for it in found if statement.zone not in (None, discourse.items[it.number].zone)]
    if statement.zone and moved and not discourse.has_begun:
        for entity in moved:
            discourse.place(entity, statement.zone)
        return ()
    return tuple(IsByNow(entity, (InZone(statement.zone),)) for entity in moved if statement.zone)


def _each_of(who: Ref | None, discourse: Discourse) -> list[Ref | None]:
    if isinstance(who, All) and all(isinstance(test, OpponentOf) for test in who.filter.tests):
        left_out = [test.who for test in resolved(who.filter, discourse).tests]
        return [person for person in discourse.fill_the_table() if person not in left_out]
    return [*who.parts] if isinstance(who, Both) else [who]


def _had(what: Ref, holder: Person | None, zone: Zone | None, discourse: Discourse) -> Ref:
    """What someone has is one more thing, unless that very one has come up already."""
    if isinstance(what, Both):
        return discourse.mention(Both(tuple(_had(part, holder, zone, discourse) for part in what.parts)))
    if isinstance(what, All) and what.filter.plural:
        what = Some(what.filter, 0, 2, None)
    if is_player(what):
        raise Unresolved("I can't tell who has what there.")
    if isinstance(what, Some | Pronoun) and any(isinstance(test, Storied) for test in what.filter.tests):
        return storied(what, discourse, holder)
    if holder and zone is Zone.BATTLEFIELD and isinstance(what, Pronoun) and _is_anothers(what, holder, discourse):
        return _taken(what.filter, holder, discourse)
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
    if any(isinstance(test, Among) for test in what.filter.tests):
        raise Unresolved("I can't tell which one that is.")
    words: Filter = resolved(what.filter, discourse)
    if any(
        makes(discourse.items[it.number], words) and discourse.items[it.number].holder == holder
        for it in discourse.touched
    ):
        raise Unresolved("I can't tell whether those were there before, or are the tokens that were made.")
    return discourse.introduce(words, holder, zone, number_of(what, discourse))


def _is_anothers(what: Pronoun, holder: Person, discourse: Discourse) -> bool:
    return not discourse.has_begun and _whose(what.filter, discourse) not in (None, holder)


def _taken(words: Filter, holder: Person, discourse: Discourse) -> Ref:
    """ "I control their Hill Giant": through what it wears, if it wears anything, and else for good."""
    words = resolved(words, discourse)
    worn = [it for test in words.tests if isinstance(test, Wearing) for it in entities_in(test.what)]
    for entity in worn:
        discourse.describe(entity, (), holder)
    owned = tuple(OwnedBy(test.who) if isinstance(test, Whose) and not worn else test for test in words.tests)
    return discourse.introduce(words.but(tests=owned), holder, Zone.BATTLEFIELD)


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
    if not moves and all(test == COMMANDER or isinstance(test, CastBefore | Satisfies) for test in rest):
        for entity in entities_in(what):
            if entity.number >= known and COMMANDER in (*rest, *discourse.items[entity.number].description.tests):
                discourse.place(entity, Zone.COMMAND)
                discourse.unplaced.add(entity)
    return tuple(it for entity in entities_in(what) for it in said_of(entity, rest, discourse))


@resolved.register
def _(fact: Fact, discourse: Discourse) -> Statement:
    """A player that a fact is about is the sentence's subject."""
    who = resolved(getattr(fact, "who", None), discourse)
    subject(who if isinstance(who, Person) else None, discourse)
    told: Statement = resolved.dispatch(object)(fact.but(who=who) if who else fact, discourse)
    return told


@resolved.register
def _(fact: Devotion, discourse: Discourse) -> Statement:
    """Told once something is cast, it may or may not count that."""
    who = subject(fact.who, discourse)
    cast = tuple(it for it in discourse.known(Filter(), who) if it in discourse.played)
    return fact.but(who=who, cast=discourse.settle([cast, ()]) if cast else ())


@resolved.register
def _(fact: LifeChanged, discourse: Discourse) -> Any:
    """Once the story has begun, it may be what the story did."""
    if not discourse.has_begun:
        return (
            fact.but(who=subject(fact.who, discourse))
            if _is_one_player(fact.who)
            else fact.but(who=resolved(fact.who, discourse))
        )
    if fact.amount:
        return resolved(Do(fact.who, (GainLife if fact.is_gain else LoseLife)(fact.amount)), discourse)
    return resolved(
        Happens(by_player(Kind.GAIN_LIFE if fact.is_gain else Kind.LOSE_LIFE).but(player=fact.who)), discourse
    )


def _is_one_player(who: Ref) -> bool:
    return not isinstance(who, All | Both)


@resolved.register
def _(statement: HasDied, discourse: Discourse) -> tuple[Statement, ...]:
    words = getattr(statement.what, "filter", Filter())
    known = [discourse.items[it.number].description for it in discourse.fitting(words)]
    if COMMANDER in words.tests or len(known) == 1 and COMMANDER in known[0].tests:
        return resolved(Is(statement.what, (Fallen(statement.times),)), discourse)  # type: ignore[no-any-return]
    if statement.times > 1:
        raise Unresolved("Tell of each time that it dies in turn, or say that it is a commander.")
    return resolved_all((Happens(DIES.about(statement.what)),), discourse)


@resolved.register
def _(fact: CommanderDamage, discourse: Discourse) -> Statement:
    return fact.but(who=subject(fact.who, discourse), source=things(fact.source, discourse))


@resolved.register
def _(fact: EnteredBefore, discourse: Discourse) -> Statement:
    sides = [side and things(side, discourse, None, Zone.BATTLEFIELD) for side in (fact.earlier, fact.later)]
    if any(side and not entities_in(side) or discourse.played.intersection(entities_in(side)) for side in sides):
        raise Unresolved("Tell what is cast in the order in which it is cast.")
    return EnteredBefore(*sides)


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
def _(statement: Earlier, discourse: Discourse) -> Statement:
    last_used = discourse.last_used
    told = resolved_all(statement.statements, discourse)
    discourse.last_used = last_used or discourse.last_used
    return Earlier((*told, Afterwards()))


@resolved.register
def _(statement: Topic, discourse: Discourse) -> None:
    discourse.topics += [statement.card] if statement.card not in discourse.topics else []


@resolved.register
def _(fact: Playing, discourse: Discourse) -> None:
    resolved(fact.who, discourse)
    discourse.seats = max(discourse.seats, fact.count or 0)


@resolved.register
def _(fact: Multiplayer, discourse: Discourse) -> None:
    """Where three or more are named, they are all."""
    if len(discourse.players) < 3:
        discourse.seats = max(discourse.seats, 4)


@resolved.register
def _(statement: ThisTurn, discourse: Discourse) -> tuple[Statement, ...]:
    """Told after other things are done, it may be what they brought about."""
    if discourse.has_begun and discourse.settle([False, True]):
        return resolved_all(statement.statements, discourse)
    return resolved_all((Earlier((*statement.statements, Excused())),), discourse)


@resolved.register
def _(fact: PlayerHas, discourse: Discourse) -> Statement | None:
    """Where a card that has come up gives a player just that, it is that card's doing."""
    texts = tuple(text_of(Entity(number), discourse) for number in range(len(discourse.items)))
    gifts = (it.parts for it in walk(texts) if isinstance(it, Affects) and is_player(it.what))
    who = subject(fact.who, discourse)
    if any(Grant(fact.abilities) in parts for parts in gifts):
        return None
    if discourse.has_begun:
        raise Unresolved("Say what gives the player that ability.")
    return fact.but(who=who)


@resolved.register
def _(fact: HasDrawn, discourse: Discourse) -> Any:
    """It may be what the story did, if any card that has been used draws."""
    draw = Do(fact.who, Draw(fact.number))
    texts = tuple(text_of(it, discourse) for it in discourse.touched)
    if not fact.for_the_turn and counterparts(draw.effect, texts) and discourse.settle([False, True]):
        return resolved(draw, discourse)
    return fact.but(who=subject(fact.who, discourse))
