"""Tying down attacks and blocks. Where no creature is named, it is the one that the player has, or a new one."""

from engine.grammar.verbs.antecedents import Rest
from engine.model.events import Kind
from engine.model.filters import CREATURE, ControlledBy
from engine.model.references import All, Pronoun, Some
from engine.model.terms import Filter, Ref
from engine.model.zones import Zone
from engine.scenario.descriptions import card_in
from engine.scenario.discourse import Discourse, entities_in, is_bare, together
from engine.scenario.likeness import takes_control
from engine.scenario.referring import resolved, subject, things
from engine.scenario.resolvers.aims import particular
from engine.scenario.scenario import ASKER, Entity, Person, Statement
from engine.scenario.statements import Attack, Block, Expected, Happens, HoldBack

UNSAID = Some(CREATURE, label=-1)
"""The creature of "I attack" or "it is blocked"."""


def _fighters(words: Ref, who: Person | None, unlike: tuple[Ref, ...], discourse: Discourse) -> Ref:
    if isinstance(words, All):
        described = resolved(words.filter, discourse)
        return All(described.that(ControlledBy(who)) if who else described)
    if words == UNSAID:
        own = [it for it in discourse.known(CREATURE, who) if it not in unlike and who]
        own = [it for it in own if _is_still_there(it, discourse)]
        used = [it for it in own if it == discourse.last_used and it not in discourse.played]
        lots = [*(used or discourse.distinct(own)), *([together(own)] if len(own) > 1 else [])]
        words = discourse.mention(discourse.settle(lots)) if lots else Some(CREATURE)
    found: Ref = particular(words, discourse, who, Zone.BATTLEFIELD, unlike, any_will_do=False)
    return found


def _is_still_there(creature: Entity, discourse: Discourse) -> bool:
    """Unless the last move that is told of it takes it off the battlefield."""
    told = (it.pattern for it in discourse.story if isinstance(it, Happens))
    moves = [it for it in told if it.kind is Kind.MOVE and it.subject == creature]
    return not moves or moves[-1].destination is Zone.BATTLEFIELD or isinstance(discourse.story[-1], Expected)


def _is_they(words: Filter) -> bool:
    return words.plural and is_bare(words)


def _of_other_players(words: Ref, who: Person | None, discourse: Discourse) -> tuple[Ref, ...]:
    """The "it" that a player attacks with is no creature of another's that nothing has been done to."""
    if not (who and isinstance(words, Pronoun) and is_bare(words.filter) and discourse.known(CREATURE, who)):
        return ()
    others = (it for it in discourse.known(CREATURE) if discourse.items[it.number].holder not in (None, who))
    is_any_stolen = any(takes_control(it.description) for it in discourse.items)
    return () if is_any_stolen else tuple(it for it in others if it not in discourse.touched)


def _take_as_the_askers(own: Ref | None, other: Ref | None, discourse: Discourse) -> None:
    """Where nobody says whose a named creature is, it is the asker's, unless what it meets is named or the asker's."""
    if not isinstance(own, Entity) or discourse.players and ASKER not in discourse.players:
        return
    asker, met = discourse.person(ASKER), [discourse.items[it.number] for it in entities_in(other)]
    is_theirs = other == asker or any(it.holder == asker or card_in(it.description) and not it.holder for it in met)
    if card_in(discourse.items[own.number].description) and not is_theirs:
        discourse.describe(own, (), asker)


def _take_opposite_sides(blockers: Ref | None, attacker: Ref | None, discourse: Discourse) -> None:
    """Of two players, an unnamed creature is the other's than the one that it meets."""
    if len(discourse.players) > 2 or discourse.seats > 2:
        return
    for known, unknown in ((blockers, attacker), (attacker, blockers)):
        holders = {discourse.items[it.number].holder for it in entities_in(known) if it not in discourse.touched}
        unnamed = [it for it in entities_in(unknown) if it not in discourse.touched]
        if (
            len(holders) == 1
            and (holder := holders.pop())
            and not any(takes_control(it.description) for it in discourse.items)
        ):
            for entity in (it for it in unnamed if not card_in(discourse.items[it.number].description)):
                discourse.describe(entity, (), discourse.opponent_of(holder))


@resolved.register
def _(statement: Attack, discourse: Discourse) -> Statement:
    who = subject(statement.who, discourse)
    target = statement.target and things(statement.target, discourse)
    attackers = _fighters(statement.attackers, who, _of_other_players(statement.attackers, who, discourse), discourse)
    if not any(holder for it in entities_in(target) if (holder := discourse.items[it.number].holder)):
        _take_as_the_askers(attackers, target, discourse)
    discourse.last_used, discourse.has_attack = attackers if isinstance(attackers, Entity) else None, True
    return statement.but(who=who, attackers=attackers, target=target)


@resolved.register
def _(statement: Block, discourse: Discourse) -> Statement:
    who = subject(statement.who, discourse)
    if statement.attacker == Rest() and not statement.blockers:
        return Block(who, None)
    sent = tuple(entities_in(discourse.attackers))
    are_they = len(sent) > 1 and isinstance(them := statement.attacker, Pronoun) and _is_they(them.filter)
    attacker = discourse.attackers if are_they else statement.attacker and particular(statement.attacker, discourse)
    if attacker == Rest():
        dealt_with = [one for it in discourse.story if isinstance(it, Block) for one in entities_in(it.attacker)]
        rest = [it for it in sent if it not in dealt_with]
        attacker = together(rest) if 0 < len(rest) < len(sent) else attacker
    words, number = statement.blockers, len(entities_in(attacker))
    if isinstance(words, All) and number > 1 and not discourse.known(resolved(words.filter, discourse)):
        words = Some(words.filter, 0, number, number)
    if words == UNSAID and number > 1:
        own = discourse.known(CREATURE, who) if who else []
        words = together(own) if len(own) == number else Some(CREATURE.but(plural=True), 0, number, number)
    unlike = tuple(entities_in(attacker)) or (attacker,) if attacker else ()
    blockers = words and _fighters(
        words, who, (*sent, attacker) if words == UNSAID and attacker and not who else unlike, discourse
    )
    if not discourse.has_attack:
        _take_as_the_askers(blockers, attacker, discourse)
        _take_as_the_askers(attacker, blockers, discourse)
        if not attacker and blockers:
            side = {who, *(discourse.items[it.number].holder for it in entities_in(blockers))} - {None}
            foes = [it for it in discourse.known(CREATURE) if discourse.items[it.number].holder not in side]
            foes = discourse.distinct([it for it in foes if it not in entities_in(blockers)])
            attacker = discourse.settle(foes) if foes else discourse.introduce(CREATURE, None, Zone.BATTLEFIELD)
            discourse.mention(blockers)
    _take_opposite_sides(blockers, attacker, discourse)
    discourse.last_used, discourse.has_attack = None, True
    return statement.but(who=who, blockers=blockers, attacker=attacker)


@resolved.register
def _(statement: HoldBack, discourse: Discourse) -> Statement:
    who = subject(statement.who, discourse)
    words = All(CREATURE) if statement.creatures == UNSAID else statement.creatures
    return HoldBack(who, _fighters(words, who, (), discourse))
