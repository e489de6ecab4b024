"""Tying down attacks and blocks. Where no creature is named, it is the one that the player has, or a new one."""

from engine.model.filters import CREATURE, ControlledBy
from engine.model.references import All, Some
from engine.model.terms import Ref
from engine.model.zones import Zone
from engine.scenario.discourse import Discourse
from engine.scenario.referring import resolved, subject, things
from engine.scenario.resolvers.aims import particular
from engine.scenario.scenario import Person, Statement
from engine.scenario.statements import Attack, Block

UNSAID = Some(CREATURE, label=-1)
"""The creature of "I attack" or "it is blocked"."""


def _fighters(words: Ref, who: Person | None, unlike: tuple[Ref, ...], discourse: Discourse) -> Ref:
    if isinstance(words, All):
        described = resolved(words.filter, discourse)
        return All(described.that(ControlledBy(who)) if who else described)
    if words == UNSAID:
        own = [it for it in discourse.known(CREATURE, who) if it not in unlike and who]
        words = discourse.mention(own[0]) if len(own) == 1 else Some(CREATURE)
    found: Ref = particular(words, discourse, who, Zone.BATTLEFIELD, unlike, any_will_do=False)
    return found


@resolved.register
def _(statement: Attack, discourse: Discourse) -> Statement:
    who = subject(statement.who, discourse)
    target = statement.target and things(statement.target, discourse)
    discourse.last_used = None
    return Attack(who, _fighters(statement.attackers, who, (), discourse), target)


@resolved.register
def _(statement: Block, discourse: Discourse) -> Statement:
    who = subject(statement.who, discourse)
    attacker = statement.attacker and particular(statement.attacker, discourse)
    blockers = statement.blockers and _fighters(statement.blockers, who, (attacker,) if attacker else (), discourse)
    discourse.last_used = None
    return Block(who, blockers, attacker)
