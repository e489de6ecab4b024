"""Declaring attackers and blockers (508, 509)."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import product
from typing import Any

from engine.game.ability_sorts import is_summoning_sick
from engine.game.banding import form_bands, with_their_bands
from engine.game.combatants import attackable, attackers, defender_of, start_attacking
from engine.game.declarations import completed
from engine.game.events import Event, tagged
from engine.game.meanings import perform
from engine.game.objects import GameObject, Thing
from engine.game.payment import can_pay, pay
from engine.game.pipeline import happen
from engine.game.rule_changes import insist_allowed, own_effects
from engine.game.state import Game
from engine.game.stops import Illegal
from engine.model.designations import AsItAttacks
from engine.model.events import Kind
from engine.model.rules import Rule
from engine.model.zones import Zone

Attack = tuple[GameObject, Thing]
Block = tuple[GameObject, GameObject]
"""A blocker, and the attacker that it blocks."""


def _is_fit_for_combat(found: GameObject) -> bool:
    is_there = found.exists and found.zone is Zone.BATTLEFIELD and not found.phased_out
    return is_there and found.is_a("creature") and not found.is_a("battle")


def insist_can_attack(creature: GameObject, target: Thing) -> Event:
    game, player = creature.game, creature.controller
    event = Event(Kind.ATTACK, creature, player, other=target)
    if not _is_fit_for_combat(creature):
        raise Illegal(f"{creature} is not a creature on the battlefield, so it can't attack.", Rule.DECLARE_ATTACKERS)
    if player not in game.active.team:
        raise Illegal(f"It is not {player.possessive} turn, so {creature} can't attack.", Rule.DECLARE_ATTACKERS)
    if creature.tapped:
        raise Illegal(f"{creature} is tapped, so it can't attack.", Rule.DECLARE_ATTACKERS)
    if is_summoning_sick(event, creature):
        reason = f"{creature} has not been under {player.possessive} control since the turn began, and has no haste."
        raise Illegal(reason, Rule.SUMMONING_SICKNESS, Rule.DECLARE_ATTACKERS)
    if target not in attackable(game, player):
        if isinstance(target, GameObject) and target.is_a("battle"):
            raise Illegal(
                f"{player.does('protect')} {target}, and a protector can never attack it.", Rule.ATTACKING_A_BATTLE
            )
        raise Illegal(f"{target} is not something that {player} can attack.", Rule.ATTACK_TARGET)
    insist_allowed(game, event, f"{creature} can't attack", Rule.ATTACK_RESTRICTION)
    return event


def declare_attackers(game: Game, attacks: list[Attack]) -> None:
    stated = [insist_can_attack(*attack) for attack in attacks]
    events = completed(
        game, Kind.ATTACK, stated, lambda: _possible(game, insist_can_attack, attackable(game, game.active))
    )
    for event in events:
        assert event.other
        start_attacking(event.object, event.other)
        is_battle = isinstance(event.other, GameObject) and event.other.is_a("battle")
        whose = f", which {defender.does('protect')}" if is_battle and (defender := defender_of(event.other)) else ""
        rule = Rule.ATTACKING_A_BATTLE if is_battle else Rule.DECLARE_ATTACKERS
        game.tell(event, f"{event.subject} attacks {event.other}{whose}.", rule)
    tapping = [
        it.but(kind=Kind.TAP, tags=tagged("attack"), other=None) for it in events if not it.object.has("vigilance")
    ]
    game.changed()
    form_bands(game)
    for event in events:
        _offer_costs_to_attack(event.object)
    happen(game, tapping + events)


def _offer_costs_to_attack(creature: GameObject) -> None:
    """508.1g"""
    for offer in [it for it in own_effects(creature, AsItAttacks) if it.is_on]:
        cost, context = offer.change.cost, offer.context
        if can_pay(cost, context) and creature.game.choose(context.actor, "may", (True, False), creature):
            pay(cost, context)
            if offer.change.reward:
                context.memory.did = True
                perform(offer.change.reward, context)


def _possible(game: Game, insist: Callable[[GameObject, Any], Event], others: Sequence[Thing]) -> list[Event]:
    """Each single attack or block that is allowed."""
    events = []
    for creature, other in product(game.battlefield, others):
        with suppress(Illegal):
            events.append(insist(creature, other))
    return events


def insist_can_block(blocker: GameObject, attacker: GameObject) -> Event:
    event = Event(Kind.BLOCK, blocker, blocker.controller, other=attacker)
    if not _is_fit_for_combat(blocker):
        raise Illegal(f"{blocker} is not a creature on the battlefield, so it can't block.", Rule.DECLARE_BLOCKERS)
    if not (attacker.exists and attacker.attacking):
        raise Illegal(f"{attacker} is not attacking.", Rule.DECLARE_BLOCKERS)
    if blocker.tapped:
        raise Illegal(f"{blocker} is tapped, so it can't block.", Rule.DECLARE_BLOCKERS)
    if attacker.defender not in blocker.controller.team:
        target = attacker.attack_target
        rules = [Rule.PROTECTOR_BLOCKS] if isinstance(target, GameObject) and target.is_a("battle") else []
        raise Illegal(
            f"Only {attacker.defender}, the defending player, can block {attacker}.", *rules, Rule.DECLARE_BLOCKERS
        )
    insist_allowed(blocker.game, event, f"{blocker} can't block {attacker}", Rule.BLOCK_RESTRICTION)
    return event


def declare_blockers(game: Game, blocks: list[Block]) -> None:
    stated = [insist_can_block(*block) for block in blocks]
    events = completed(game, Kind.BLOCK, stated, lambda: _possible(game, insist_can_block, attackers(game)))
    events = with_their_bands(events)
    for event in events:
        blocker, attacker = event.object, event.other
        assert isinstance(attacker, GameObject)
        blocker.blocking, attacker.blocked = [*(blocker.blocking or ()), attacker], True
        target = attacker.attack_target
        rules = [Rule.PROTECTOR_BLOCKS] if isinstance(target, GameObject) and target.is_a("battle") else []
        game.tell(event, f"{blocker} blocks {attacker}.", *rules, Rule.DECLARE_BLOCKERS)
    for attacker in attackers(game):
        if not attacker.blocked:
            attacker.memory["unblocked"] = True
            events.append(Event(Kind.UNBLOCKED, attacker, attacker.controller, other=attacker.attack_target))
    game.changed()
    happen(game, events)
