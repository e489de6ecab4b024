"""Tying down how play is said to go on: who meets whom in combat, and which total is meant."""

from typing import Any

from engine.model.abilities import Activated, Triggered, Unread
from engine.model.events import DIES
from engine.model.filters import CREATURE
from engine.model.node import substitute
from engine.model.references import Both, Pronoun
from engine.model.steps import MAIN_PHASES, TURN, Step
from engine.model.terms import Ref
from engine.model.zones import Zone
from engine.scenario.company import Unresolved
from engine.scenario.descriptions import Whose
from engine.scenario.developments import (
    AttackingFor,
    Beforehand,
    BlockEach,
    Ceases,
    Clash,
    Deadline,
    Firstly,
    Flashback,
    HitTaken,
    Impending,
    InFight,
    JustBefore,
    Later,
    Reaches,
    Slays,
    Subject,
)
from engine.scenario.discourse import Discourse, entities_in
from engine.scenario.facts import Earlier
from engine.scenario.language import expecting
from engine.scenario.likeness import own_counter, types_of
from engine.scenario.referring import resolved, resolved_all, subject, things
from engine.scenario.resolvers.aims import particular, targeting, text_of
from engine.scenario.resolvers.reports import Told, give_it_power
from engine.scenario.scenario import Entity, Person, Statement
from engine.scenario.statements import Afterwards, At, Attack, Block, Happens, TurnLater, Use
from engine.scenario.wording.actions import again


def _meeting(one: Ref, other: Ref, discourse: Discourse) -> Told:
    """Once an attack has been told, play shows whether the block has been too."""
    if discourse.has_attack:
        return (Clash(one, other),)
    return resolved_all((Block(None, *discourse.settle([(one, other), (other, one)])),), discourse)


@resolved.register
def _(clash: Clash, discourse: Discourse) -> Told:
    one = particular(clash.one, discourse, None, Zone.BATTLEFIELD)
    if clash.one == clash.other and isinstance(one, Both):
        return _meeting(one.parts[0], one.parts[1], discourse)
    return _meeting(one, particular(clash.other, discourse, None, Zone.BATTLEFIELD, (one,)), discourse)


@resolved.register
def _(slays: Slays, discourse: Discourse) -> Told:
    if not _is_a_mere_fighter(slays.killer, discourse):
        use, *results = slays.otherwise
        if isinstance(use, Use) and isinstance(use.what, Pronoun) and _has_come_up(use.what, discourse):
            use = use.but(what=things(use.what, discourse))
        return resolved_all((use, *substitute(tuple(results), slays.victim, again(slays.victim))), discourse)
    killer = particular(slays.killer, discourse, None, Zone.BATTLEFIELD)
    victim = particular(expecting(slays.victim, CREATURE), discourse, None, Zone.BATTLEFIELD, (killer,))
    return (*_meeting(killer, victim, discourse), InFight(DIES.about(victim)))


def _has_come_up(words: Pronoun, discourse: Discourse) -> bool:
    return discourse.last_used in discourse.known(words.filter.without(Whose))


def _is_a_mere_fighter(words: Ref, discourse: Discourse) -> bool:
    """It is a creature, and none of its abilities is aimed at anything."""
    described = getattr(words, "filter", None)
    known = discourse.known(described) if described else []
    description = discourse.items[known[-1].number].description if known else described
    text = text_of(known[-1] if known else words, discourse)
    is_able = any(isinstance(it, Activated | Triggered | Unread) for it in text) and (
        targeting(text).topic or not discourse.has_attack
    )
    return description is not None and "creature" in types_of(description) and not is_able


@resolved.register
def _(statement: BlockEach, discourse: Discourse) -> Told:
    if len(attackers := entities_in(discourse.attackers)) < 2:
        raise Unresolved("Say which creatures attack.")
    who = subject(statement.who, discourse)
    words = resolved(getattr(statement.blocker, "filter", CREATURE), discourse)
    own = discourse.known(words, who)
    is_enough = len(own := [it for it in own if it not in attackers]) >= len(attackers)
    blockers = own if is_enough else entities_in(discourse.introduce(words, who, Zone.BATTLEFIELD, len(attackers)))
    if own and len(discourse.distinct(blockers)) > 1 or own and not is_enough:
        raise Unresolved("Say which creature blocks which.")
    return tuple(Block(who, blocker, attacker) for blocker, attacker in zip(blockers, attackers, strict=False))


@resolved.register
def _(statement: AttackingFor, discourse: Discourse) -> Statement:
    if discourse.attackers and statement.power:
        give_it_power(discourse.attackers, statement.power, discourse)
    return statement


@resolved.register
def _(statement: Reaches, discourse: Discourse) -> Statement:
    what, kind = things(statement.what, discourse), statement.kind
    if isinstance(what, Entity):
        description = discourse.items[what.number].description
        kind = kind or own_counter(description)
        discourse.touched.add(what)
    if not (isinstance(what, Person) or isinstance(what, Entity) and kind):
        raise Unresolved("I can't tell what comes to that number.")
    return statement.but(what=what, kind=kind)


@resolved.register
def _(timing: JustBefore, discourse: Discourse) -> Statement:
    last_used = discourse.last_used
    told: Any = resolved(Happens(timing.pattern), discourse)
    discourse.last_used = last_used
    if not isinstance(told, Happens):
        raise Unresolved("I can't tell which moment that is.")
    return JustBefore(told.pattern)


@resolved.register
def _(statement: Beforehand, discourse: Discourse) -> Told:
    return resolved_all((Earlier(statement.statements),) if discourse.has_begun else statement.statements, discourse)


@resolved.register
def _(statement: Subject, discourse: Discourse) -> None:
    subject(statement.who, discourse)


@resolved.register
def _(statement: Firstly, discourse: Discourse) -> None:
    if discourse.has_begun:
        raise Unresolved('Tell what is done in the order in which it is done, or say "in response".')


@resolved.register
def _(timing: Later, discourse: Discourse) -> Statement:
    return timing if discourse.has_attack and (timing.sure or discourse.settle([True, False])) else Afterwards()


@resolved.register
def _(statement: Impending, discourse: Discourse) -> Any:
    """Once play has begun, "their end step" is of the turn under way, and "their upkeep" may be anybody's."""
    step, later = statement.moment.step, statement.moment.later
    is_a_deadline = isinstance(statement.moment, Deadline)
    is_sure = not is_a_deadline and (statement.attacks or step in MAIN_PHASES or not step and later)
    is_under_way = discourse.has_begun and step is Step.END and not (later or is_a_deadline)
    if is_sure or not is_under_way and discourse.settle([True, False]):
        subject(statement.who, discourse)
    moment = resolved(statement.moment, discourse)
    is_anothers = is_under_way and not is_sure and moment.whose != subject(statement.who, discourse)
    return moment.but(whose=None) if is_anothers and len(discourse.players) == 2 else moment


@resolved.register
def _(statement: Ceases, discourse: Discourse) -> Statement:
    what = things(statement.what, discourse)
    discourse.has_begun = True
    discourse.touched.update(entities_in(what))
    return statement.but(what=what)


@resolved.register
def _(statement: HitTaken, discourse: Discourse) -> Statement | None:
    return statement if discourse.has_attack else None


@resolved.register
def _(statement: Flashback, discourse: Discourse) -> Told:
    """It looks back only from a later step. A story that is all in the past tense may be going on to the next turn."""
    moment = statement.statements[0] if isinstance(statement.statements[0], At) else At(None)
    if moment.step:
        is_behind = TURN.index(moment.step) < TURN.index(_step_reached(discourse))
    else:
        is_behind = not any(isinstance(it, At | TurnLater | Earlier) for it in discourse.story)
    is_behind &= discourse.has_begun
    is_sure = discourse.has_attack and moment.step not in (None, Step.UPKEEP) and not moment.whose
    is_sure |= discourse.is_in_the_present
    if discourse.has_begun and statement.sure or is_behind and (is_sure or discourse.settle([True, False])):
        return resolved_all((Earlier(statement.statements),), discourse)
    return resolved_all(statement.statements, discourse)


def _step_reached(discourse: Discourse) -> Step:
    """Roughly. What is told with no word of when is done in a main phase."""
    for told in reversed(discourse.story):
        if isinstance(told, Attack | Block):
            return Step.ATTACKERS if isinstance(told, Attack) else Step.BLOCKERS
        if isinstance(told, At | TurnLater):
            return getattr(told, "step", None) or Step.UNTAP
    return Step.FIRST_MAIN
