"""Resolving what is said of the players and the game. Much of it means one thing at the start, and another later."""

from typing import Any

from engine.grammar.happenings import by_player
from engine.model.continuous import Affects, Grant
from engine.model.effects.life import GainLife, LoseLife
from engine.model.effects.zones import Draw
from engine.model.events import DIES, Kind
from engine.model.filters import (
    Other,
)
from engine.model.node import walk
from engine.model.references import All, Both, Some, is_player
from engine.model.terms import Filter, Ref
from engine.model.zones import Zone
from engine.scenario.company import Unresolved
from engine.scenario.descriptions import (
    Fallen,
)
from engine.scenario.developments import Reaches
from engine.scenario.discourse import Discourse, entities_in
from engine.scenario.facts import (
    CommanderDamage,
    Designated,
    Devotion,
    Earlier,
    EnteredBefore,
    Excused,
    HasDied,
    HasDrawn,
    Holding,
    HoldsByNow,
    LifeByNow,
    LifeChanged,
    ManaAtHand,
    Multiplayer,
    NoneSuch,
    PlayerCounters,
    PlayerHas,
    TappedOutByNow,
    ThisTurn,
    ToThePresent,
)
from engine.scenario.likeness import COMMANDER
from engine.scenario.referring import resolved, resolved_all, subject, things
from engine.scenario.resolvers.aims import text_of
from engine.scenario.scenario import Entity, Person, Statement
from engine.scenario.statements import Afterwards, Do, Fact, Happens, Is, Life, Now, Playing, Then
from engine.scenario.told_effects import counterparts


@resolved.register
def _(fact: Fact, discourse: Discourse) -> Statement:
    """A player that a fact is about is the sentence's subject."""
    if isinstance(fact, Holding | PlayerCounters | Life | Designated) and _is_by_now(discourse):
        return _by_now(fact.but(who=subject(fact.who, discourse)))
    who = resolved(getattr(fact, "who", None), discourse)
    subject(who if isinstance(who, Person) else None, discourse)
    told: Statement = resolved.dispatch(object)(fact.but(who=who) if who else fact, discourse)
    return told


def _is_by_now(discourse: Discourse) -> bool:
    """After "now" or "then", a total takes in what has been told before it."""
    told = (it for it in reversed(discourse.story) if not isinstance(it, Fact | Reaches | HoldsByNow))
    return discourse.has_begun and type(next(told, None)) in (Now, Then, Afterwards)


def _by_now(fact: Holding | PlayerCounters | Life | Designated) -> Statement:
    match fact:
        case Life():
            return Reaches(fact.who, fact.total)
        case PlayerCounters():
            return Reaches(fact.who, fact.number, fact.kind)
        case Holding(besides=False):
            return HoldsByNow(fact.who, fact.zone, fact.number)
    raise Unresolved("Tell what brings that about.")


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
    if _is_by_now(discourse):
        raise Unresolved("Tell how much commander damage there was before that.")
    return fact.but(who=subject(fact.who, discourse), source=things(fact.source, discourse))


@resolved.register
def _(fact: EnteredBefore, discourse: Discourse) -> Statement | None:
    """That the one card which is played is the later goes without saying."""
    sides = [side and things(side, discourse, None, Zone.BATTLEFIELD) for side in (fact.earlier, fact.later)]
    earlier, later = (set(entities_in(side)) for side in sides)
    if later and later <= discourse.played and discourse.played.isdisjoint(earlier) and len(discourse.played) == 1:
        return None
    if any(side and not entities_in(side) or discourse.played.intersection(entities_in(side)) for side in sides):
        raise Unresolved("Tell what is cast in the order in which it is cast.")
    return EnteredBefore(*sides)


@resolved.register
def _(statement: Earlier, discourse: Discourse) -> Statement:
    last_used = discourse.last_used
    told = resolved_all(statement.statements, discourse)
    discourse.last_used = last_used or discourse.last_used
    return Earlier((*told, ToThePresent()))


@resolved.register
def _(fact: Playing, discourse: Discourse) -> None:
    """Those whom a player is said to be playing against are that many others."""
    others = fact.who.least if isinstance(fact.who, Some) and isinstance(fact.who.least, int) else 0
    resolved(fact.who, discourse)
    discourse.seats = max(discourse.seats, fact.count or 0, others + 1 if others > 1 else 0)


@resolved.register
def _(fact: Multiplayer, discourse: Discourse) -> None:
    """Where three or more are named, they are all."""
    if len(discourse.players) < 3:
        discourse.seats = discourse.seats if discourse.seats > 2 else discourse.settle([4, 3])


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


@resolved.register
def _(fact: NoneSuch, discourse: Discourse) -> Statement:
    told: NoneSuch = resolved.dispatch(Fact)(fact, discourse)
    return told.but(is_checked=not discourse.has_begun and Other() not in fact.sort.tests)


@resolved.register
def _(fact: Life, discourse: Discourse) -> Statement:
    """A total that is told a second time is what it has come to."""
    told: Life = resolved.dispatch(Fact)(fact, discourse)
    is_again = (
        isinstance(told, Life)
        and discourse.has_begun
        and any(isinstance(it, Life) and it.who == told.who for it in discourse.story)
    )
    return Reaches(told.who, told.total) if is_again else told


@resolved.register
def _(statement: LifeByNow, discourse: Discourse) -> Any:
    return resolved((Reaches if discourse.has_begun else Life)(statement.who, statement.total), discourse)


@resolved.register
def _(fact: ManaAtHand, discourse: Discourse) -> Statement:
    """Whoever has cast something may be tapped out by that."""
    told: ManaAtHand = resolved.dispatch(Fact)(fact, discourse)
    has_cast = any(discourse.items[it.number].holder == told.who for it in discourse.played)
    return TappedOutByNow(told.who) if has_cast and not told.mana and discourse.settle([True, False]) else told
