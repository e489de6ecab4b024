"""Assigning and dealing combat damage (510)."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations_with_replacement, islice, permutations

from engine.game.banding import assigned_by_the_other_side
from engine.game.combatants import attackers, blockers_of
from engine.game.events import Event, tagged
from engine.game.objects import GameObject, Player, Thing
from engine.game.pipeline import happen
from engine.game.rule_changes import dispensation
from engine.game.state import Game
from engine.game.stops import NotSimulated
from engine.model.events import Kind
from engine.model.rules import Rule

Assignment = tuple[tuple[Thing, int], ...]
_MOST_BLOCKERS, _MOST_DIVISIONS = 5, 3000


def combatants(game: Game) -> list[GameObject]:
    return attackers(game) + [found for found in game.battlefield if found.blocking is not None]


def strikes_first(creature: GameObject) -> bool:
    return creature.has("first strike") or creature.has("double strike")


def deal_combat_damage(game: Game, first_strike: bool) -> None:
    """510.4: the second step is for those that did not strike first, and those with double strike."""
    events: list[Event] = []
    for creature in sorted(combatants(game), key=_assigns_last):
        if first_strike:
            creature.memory["struck first"] = deals = strikes_first(creature)
        else:
            deals = not creature.memory.pop("struck first", False) or creature.has("double strike")
        if deals and _strength(creature) > 0:
            rules = (Rule.FIRST_STRIKE_STEP if first_strike else Rule.COMBAT_DAMAGE,)
            blow = Event(Kind.DAMAGE, source=creature, tags=tagged("combat"), rules=rules)
            shares = _assignment(creature, blow, events)
            events += [blow.but(subject=to, amount=amount) for to, amount in shares if amount]
    happen(game, events)


def _assigns_last(creature: GameObject) -> bool:
    """One with trample that shares a blocker can count on what the others assign to it."""
    return creature.has("trample") and any(len(blocker.blocking or ()) > 1 for blocker in blockers_of(creature))


def _strength(creature: GameObject) -> int:
    """510.1a: how much combat damage it assigns."""
    if dispensation(creature.game, creature, "assigns nothing"):
        return 0
    return creature.toughness if dispensation(creature.game, creature, "assigns by toughness") else creature.power


def _goes_past(creature: GameObject) -> bool:
    effect = dispensation(creature.game, creature, "may assign as unblocked")
    return effect is not None and creature.game.choose(effect.context.controller, "may", (True, False), creature)


def damage_limit(creature: GameObject) -> int:
    """120.6: how much marked damage is lethal."""
    return creature.power if dispensation(creature.game, creature, "lethal by power") else creature.toughness


def lethal_damage(source: GameObject, creature: GameObject) -> int:
    """702.2c, 702.19b: prevention is not taken into account."""
    needed = max(0, damage_limit(creature) - creature.damage)
    return min(needed, 1) if source.has("deathtouch") else needed


def _still_lethal(source: GameObject, creature: GameObject, assigned: list[Event]) -> int:
    """702.19b: what others assign to it in the same step counts too."""
    others = [it for it in assigned if it.subject is creature]
    if any(it.source and it.source.has("deathtouch") for it in others):
        return 0
    left = damage_limit(creature) - creature.damage - sum(it.amount for it in others)
    return max(0, min(left, lethal_damage(source, creature)))


def _assignment(creature: GameObject, blow: Event, assigned: list[Event]) -> Assignment:
    game, target = creature.game, creature.attack_target
    if not (target.in_game if isinstance(target, Player) else target and target.exists and not target.phased_out):
        target = None
    if creature.attacking and (not creature.blocked or _goes_past(creature)):
        if not target:
            text = f"{creature} is no longer attacking anything, so it assigns no combat damage."
            game.miss(blow, text, Rule.UNBLOCKED_DAMAGE, Rule.ATTACKING_NOTHING)
        return ((target, _strength(creature)),) if target else ()
    foes = (
        blockers_of(creature) if creature.attacking else [it for it in creature.blocking or () if it in attackers(game)]
    )
    overflow = target if creature.attacking and creature.has("trample") else None
    if not foes and overflow:
        game.note(
            f"{creature} has trample and no blocker left, so all its damage goes through.",
            Rule.TRAMPLE_UNBLOCKED,
            about=[creature],
        )
        return ((overflow, _strength(creature)),)
    if not foes:
        what = "stays blocked with no blocker left" if creature.attacking else "is blocking nothing any more"
        rules = (Rule.BLOCKED_DAMAGE, Rule.STAYS_BLOCKED) if creature.attacking else (Rule.BLOCKER_DAMAGE,)
        game.miss(blow.but(subject=target), f"{creature} {what}, so it assigns no combat damage.", *rules)
        return ()
    return _divided(creature, foes, overflow, assigned)


def _divided(creature: GameObject, foes: list[GameObject], overflow: Thing | None, assigned: list[Event]) -> Assignment:
    game, strength = creature.game, _strength(creature)
    if len(foes) == 1 and not overflow:
        return ((foes[0], strength),)
    lethal = {foe: _still_lethal(creature, foe, assigned) for foe in foes}
    ways = _likely_ways(strength, lethal, overflow)
    if game.chooser.stated("assign", creature):
        ways = list(dict.fromkeys([*ways, *_legal_ways(strength, lethal, overflow)]))
    if banded := assigned_by_the_other_side(creature, strength, foes, ways):
        return banded
    is_plain = len(foes) == 1 or sum(lethal.values()) <= strength
    chosen = game.choose(creature.controller, "assign", ways, creature, usual=is_plain)
    if overflow:
        text = f"{creature} has trample, so what is left after lethal damage to each blocker may go to {overflow}."
        game.note(text, Rule.TRAMPLE, about=[creature, overflow, *foes])
    return chosen


def _likely_ways(strength: int, lethal: dict[GameObject, int], overflow: Thing | None) -> list[Assignment]:
    """The divisions worth trying: lethal damage to each in some order, or everything to one (510.1c)."""
    if len(lethal) > _MOST_BLOCKERS and sum(lethal.values()) > strength:
        raise NotSimulated(f"I choose among at most {_MOST_BLOCKERS} creatures when dividing combat damage.")
    ways = []
    for order in permutations(lethal) if len(lethal) <= _MOST_BLOCKERS else [tuple(lethal)]:
        left = strength
        shares: dict[Thing, int] = dict.fromkeys(lethal, 0)
        for foe in order:
            shares[foe] = min(left, lethal[foe])
            left -= shares[foe]
        shares[overflow or order[-1]] = shares.get(overflow or order[-1], 0) + left
        ways.append(tuple((thing, amount) for thing, amount in shares.items() if amount))
    return list(dict.fromkeys([*ways, *(((foe, strength),) for foe in lethal)]))


def _legal_ways(strength: int, lethal: dict[GameObject, int], overflow: Thing | None) -> Iterator[Assignment]:
    """510.1c, 702.19b: any division will do, but none tramples over unless each has been given lethal damage."""
    recipients: list[Thing] = [*lethal, *filter(None, [overflow])]
    divisions = list(islice(combinations_with_replacement(recipients, strength), _MOST_DIVISIONS + 1))
    if len(divisions) > _MOST_DIVISIONS:
        raise NotSimulated("There are too many ways to divide that combat damage.")
    for shares in map(Counter, divisions):
        if overflow not in shares or all(shares[foe] >= needed for foe, needed in lethal.items()):
            yield tuple(shares.items())
