"""Attacking and blocking as the story tells."""

from contextlib import suppress
from itertools import takewhile

from engine.game.combat import insist_can_attack
from engine.game.combatants import attackers
from engine.game.context import These
from engine.game.declarations import REQUIREMENT
from engine.game.events import Event
from engine.game.meanings import find, objects
from engine.game.objects import GameObject, Thing, objects_among
from engine.game.stand_ins import stand_in
from engine.game.stops import Illegal
from engine.game.turns import coming_step, next_step
from engine.model.citation import Citation
from engine.model.events import Kind
from engine.model.filters import CREATURE
from engine.model.node import walk
from engine.model.references import All, Both
from engine.model.rules import Rule
from engine.model.steps import Step
from engine.model.terms import Ref
from engine.model.zones import Zone
from engine.ruling.acts.late_attackers import enters_attacking, is_brought_in, is_yet_to_come
from engine.ruling.acts.priority import the_one
from engine.ruling.director import Director, enact
from engine.ruling.stops import Contradiction
from engine.scenario.developments import Clash, SoleAttack, SoleBlock
from engine.scenario.scenario import Latest, Person, Statement
from engine.scenario.statements import At, Attack, Block, Fact, HoldBack, TurnLater


def _with_those_that_follow(first: Attack | Block, director: Director) -> list[Attack | Block]:
    """Attackers, and blockers, are declared all at once, however many sentences tell of them."""
    together, sort = [first], Attack if isinstance(first, Attack) else Block
    if isinstance(first, Attack):
        _bring_forward_the_rest_of(first, director)
    while director.rest and isinstance(following := director.rest[0], sort):
        if isinstance(following, Attack) and _is_another_combats(following, together, director):
            break
        together.append(following)
        director.rest.pop(0)
    return together


def _bring_forward_the_rest_of(attack: Attack, director: Director) -> None:
    """An attacker that is first spoken of among the blocks is part of the same attack."""
    rest, sent = director.rest, objects(attack.attackers, director.context)
    fight = list(takewhile(lambda it: isinstance(it, Attack | Block | Fact), rest))

    def is_part(told: Statement) -> bool:
        more = objects(told.attackers, director.context) if isinstance(told, Attack) else []
        return bool(sent and more) and all(it not in sent and it.controller is sent[0].controller for it in more)

    rest[: len(fight)] = sorted(fight, key=lambda it: not is_part(it))


def _is_another_combats(attack: Attack, earlier: list[Attack | Block], director: Director) -> bool:
    """It is another player's."""
    sent = [it for told in earlier if isinstance(told, Attack) for it in objects(told.attackers, director.context)]
    more = objects(attack.attackers, director.context)
    return (
        bool(sent and more)
        and more[0].controller not in sent[0].controller.team
        and bool(attack.who and earlier[0].who)
    )


def _one_apiece(sent: list[GameObject], targets: list[Thing]) -> list[tuple[GameObject, Thing]]:
    if len(sent) != len(targets) or len({str(it) for it in sent}) > 1:
        raise Contradiction("Each creature attacks one player or permanent. Say which attacks which.")
    return list(zip(sent, targets, strict=True))


def _is_able(creature: GameObject, target: Thing) -> bool:
    with suppress(Illegal):
        return bool(insist_can_attack(creature, target))
    return False


@enact.register
def _(statement: Attack, director: Director) -> None:
    game, context = director.game, director.context
    if enters_attacking(statement, director):
        return
    first, *more = [it for it in _with_those_that_follow(statement, director) if isinstance(it, Attack)]
    late = [it for it in more if is_yet_to_come(it, director) and not is_yet_to_come(first, director)]
    told = [first, *(it for it in more if it not in late and not is_brought_in(it, director))]
    director.rest[:0] = late
    director.begin_action()
    creatures = objects_among(find(statement.attackers, context))
    if not creatures and isinstance(statement.attackers, Latest) and Step.ATTACKERS in game.upcoming:
        director.advance_to_just_before(Step.ATTACKERS)
        creatures = objects_among(find(statement.attackers, context))
    if not creatures:
        raise Contradiction("There is no such creature to attack with at that point.")
    player = director.player(statement.who) or creatures[0].controller
    is_fixed = director.pinned or director.this_turn
    if is_fixed and Step.ATTACKERS not in game.upcoming:
        raise Illegal("The time to declare attackers is past for this turn.", Rule.DECLARE_ATTACKERS)
    director.advance_to_just_before(Step.ATTACKERS, None if is_fixed else player)
    attacks: list[tuple[GameObject, Thing]] = []
    for attack in told:
        targets = find(attack.target, context) if attack.target else list[Thing](game.opponents(player))
        if not targets:
            raise Contradiction("There is no such thing to attack at that point.")
        sent = objects_among(find(attack.attackers, context))
        if len(targets) > 1 and isinstance(attack.target, Both | All):
            attacks += _one_apiece(sent, targets)
            continue
        (target,) = game.choose(player, "attack", [(thing,) for thing in targets])
        attacks += [(it, target) for it in sent if not isinstance(attack.attackers, All) or _is_able(it, target)]
    _insist_on_permanents([it for it, _ in attacks], "attack", Rule.DECLARE_ATTACKERS, director)
    next_step(game, attacks=attacks)
    if any(isinstance(it, SoleAttack) for it in told):
        _insist_on_no_others(Kind.ATTACK, [it for it, _ in attacks], director)
    director.end_action()


@enact.register
def _(statement: Block, director: Director) -> None:
    game, context = director.game, director.context
    told = [it for it in _with_those_that_follow(statement, director) if isinstance(it, Block)]
    if not director.trying and all(_is_declared(block, director) for block in told):
        return
    while not (attackers(game) or statement.attacker) and director.rest and isinstance(director.rest[0], Attack):
        enact(director.rest.pop(0), director)
    director.begin_action()
    if not attackers(game):
        _attack_first(told, director)
    if director.trying and attackers(game) and Step.BLOCKERS not in game.upcoming:
        raise Illegal("Blockers are declared just once in a combat, and that time is past.", Rule.DECLARE_BLOCKERS)
    if coming_step(game) is not Step.BLOCKERS or not attackers(game):
        raise Contradiction("Say what is attacking, before any block.")
    blocks = []
    for block in told:
        blocked = objects_among(find(block.attacker, context)) if block.attacker else attackers(game)
        if not blocked:
            raise Contradiction("There is no such creature to block at that point.")
        blockers = objects_among(find(block.blockers, context)) if block.blockers else []
        if block.blockers and not blockers:
            raise Contradiction("There is no such creature to block with at that point.")
        blocks += _paired(blockers, blocked, block.attacker is not None)
    _insist_on_permanents([it for it, _ in blocks], "block", Rule.DECLARE_BLOCKERS, director)
    next_step(game, blocks=list(dict.fromkeys(blocks)))
    if any(isinstance(it, SoleBlock) for it in told) or not blocks and not any(it.attacker for it in told):
        _insist_on_no_others(Kind.BLOCK, [it for it, _ in blocks], director)
    spared = [it for block in told if block.attacker and not block.blockers for it in objects(block.attacker, context)]
    for blocker in (it for it in game.battlefield if set(it.blocking or ()) & set(spared)):
        if all(blocker is not told for told, _ in blocks):
            raise Illegal(f"{blocker} must block if it is able to.", REQUIREMENT[Kind.BLOCK])
    director.end_action()


def _insist_on_permanents(declared: list[GameObject], verb: str, rule: Citation, director: Director) -> None:
    for card in (it for it in declared if it.zone is not Zone.BATTLEFIELD):
        given_up = (it for it in card.game.log if it.kind is Kind.SACRIFICE and it.object.identity == card.identity)
        if any(it.context and it.context.controller is not it.player and it not in director.claimed for it in given_up):
            raise Contradiction(f"Say what is sacrificed, and whether {card} is.")
        raise Illegal(f"{card} is not on the battlefield by then, so it can't {verb}.", rule)


def _insist_on_no_others(kind: Kind, declared: list[GameObject], director: Director) -> None:
    """The game adds to a declaration whatever must attack or block."""
    game, verb = director.game, "attack" if kind is Kind.ATTACK else "block"
    fighting = (it for it in game.battlefield if (it.attacking if kind is Kind.ATTACK else it.blocking))
    if forced := [it for it in fighting if it not in declared]:
        raise Illegal(f"{forced[0]} must {verb} if it is able to.", REQUIREMENT[kind])


def _paired(blockers: list[GameObject], blocked: list[GameObject], is_all: bool) -> list[tuple[GameObject, GameObject]]:
    """Each blocker with an attacker. With `is_all`, every one of those is blocked."""
    if is_all and len(blockers) == 1:
        return [(blockers[0], attacker) for attacker in blocked]
    pairs = [(it, it.game.choose(it.controller, "block", [(one,) for one in blocked], it)[0]) for it in blockers]
    if is_all and pairs and {attacker for _, attacker in pairs} != set(blocked):
        raise Contradiction("Say which creature blocks which.")
    return pairs


def _is_declared(block: Block, director: Director) -> bool:
    """A block may be told twice: "they block with it ... it is blocking my Bears"."""
    if not block.blockers or not (blockers := objects_among(find(block.blockers, director.context))):
        return False
    blocked = objects_among(find(block.attacker, director.context)) if block.attacker else []
    return all(it.blocking and set(blocked) <= set(it.blocking) for it in blockers)


def suppose_a_blocker(attacker: Ref, director: Director) -> None:
    """An attacker that dies in combat was blocked, though the story tells of no block."""
    game, found = director.game, objects(attacker, director.context)
    is_untold = not any(isinstance(node, Block | Clash) for node in walk(director.scenario.statements))
    if is_untold and len(found) == 1 and found[0].attacking and (defender := found[0].defender):
        blocker = game.add(game.make(stand_in(CREATURE, game.tick()), defender, Zone.BATTLEFIELD))
        game.assume(f"a creature blocks {found[0]}.")
        enact(Block(None, These((blocker,)), attacker), director)


def _attack_first(blocks: list[Block], director: Director) -> None:
    """A block implies its attack."""
    game = director.game
    if blocked := tuple(dict.fromkeys(block.attacker for block in blocks if block.attacker)):
        is_after_combat = game.step is Step.SECOND_MAIN and not any(it.kind is Kind.ATTACK for it in game.log)
        if is_after_combat and not (director.timing or director.trying):
            raise Contradiction("Say in which turn that block is made.")
        try:
            enact(Attack(None, Both(blocked)), director)
        except Illegal as refusal:
            raise Contradiction(f"Say what is attacking. {refusal.reason}") from refusal
        director.begin_action()
    elif director.trying and isinstance(director.timing, At | TurnLater) and Step.ATTACKERS in game.upcoming:
        blockers = [it for block in blocks if block.blockers for it in objects(block.blockers, director.context)]
        if blockers and game.active not in blockers[0].holder.team:
            attacker = game.add(game.make(stand_in(CREATURE, game.tick()), game.active, Zone.BATTLEFIELD))
            game.assume("a creature attacks.")
            enact(Attack(None, These((attacker,)), Person(blockers[0].holder.seat)), director)
            director.begin_action()


@enact.register
def _(clash: Clash, director: Director) -> None:
    game = director.game
    one, other = (the_one(it, director) for it in (clash.one, clash.other))
    has_met = any(it.kind is Kind.BLOCK and {one.identity, other.identity} == _fighters(it) for it in game.log)
    if not has_met:
        enact(Block(None, *((clash.other, clash.one) if one.attacking else (clash.one, clash.other))), director)


def _fighters(block: Event) -> set[int]:
    return {it.identity for it in objects_among(block.parties)}


@enact.register
def _(statement: HoldBack, director: Director) -> None:
    """After an attack, it adds only that the creatures were no part of it."""
    game = director.game
    creatures = objects_among(find(statement.creatures, director.context))
    if game.step is not Step.ATTACKERS:
        director.begin_action()
        player = director.player(statement.who) or next((it.controller for it in creatures), None)
        director.advance_to_just_before(Step.ATTACKERS, player)
        next_step(game)
        director.end_action()
    if forced := [it for it in creatures if it.attacking]:
        raise Illegal(f"{forced[0]} must attack if it is able to.", REQUIREMENT[Kind.ATTACK])
