"""State-based actions (704). Each check looks at the game and gives the events that it calls for."""

from collections import defaultdict
from collections.abc import Callable, Iterator

from engine.game.attachments import can_attach, why_it_falls_off
from engine.game.battles import choose_protector, possible_protectors
from engine.game.combat_damage import damage_limit
from engine.game.combatants import attackers, notice_changes
from engine.game.commanders import commander_damage, returning_commanders
from engine.game.events import Event, tagged
from engine.game.moves import move
from engine.game.objects import GameObject, Player
from engine.game.pipeline import happen
from engine.game.rule_changes import dispensation
from engine.game.state import Game
from engine.game.trace import listed
from engine.model.citation import Citation
from engine.model.events import Kind
from engine.model.rules import Rule
from engine.model.zones import Zone

Check = Callable[[Game], Iterator[Event]]
CHECKS: list[Check] = []


def check(function: Check) -> Check:
    CHECKS.append(function)
    return function


def perform_state_based_actions(game: Game) -> bool:
    """704.3: all at once. True if any was performed, so that they must be checked again."""
    happen(game, notice_changes(game))
    events = list({(it.kind, it.subject, it.player, it.detail): it for run in CHECKS for it in run(game)}.values())
    for permanent in game.battlefield:
        permanent.deathtouched = False
    for player in game.players:
        player.drew_from_nothing = False
    before = len(game.log)
    for batch in _batches(events) if events else ():
        if len(game.log) == before:
            happen(game, batch)
    return len(game.log) > before


def _batches(events: list[Event]) -> tuple[list[Event], list[Event]]:
    """704.8: what leaves is last known as it was. So nothing else is done to it, unless it turns out to stay."""
    buried = {event.subject for event in events if event.kind is Kind.MOVE}
    doomed = {event.subject for event in events if event.kind is Kind.DESTROY}
    events = [it for it in events if it.kind in (Kind.MOVE, Kind.PROTECT) or it.subject not in buried]
    held = [it for it in events if it.kind is Kind.REMOVE_COUNTERS and it.subject in doomed]
    return [it for it in events if it not in held], held


def bury(permanent: GameObject, why: str, *rules: Citation) -> Event:
    """It is put into the graveyard, which is not destruction."""
    return move(permanent, Zone.GRAVEYARD).but(why=why, rules=rules, tags=tagged("state-based"))


def has_ability_pending(source: GameObject) -> bool:
    pending = (*source.game.triggered, *source.game.stack)
    return any(item.context and item.context.causes and item.context.source is source for item in pending)


@check
def _losing(game: Game) -> Iterator[Event]:
    for player in game.in_turn_order:
        poison = sum(sharer.counters["poison"] for sharer in player.team)
        too_much, poisoned = (15, Rule.TEAM_POISON) if player.teammate else (10, Rule.POISONED)
        damage = commander_damage(game, player)
        losing = Event(Kind.LOSE, player=player)
        if player.life <= 0 and not _survives_at_no_life(game, player, losing):
            yield losing.but(why=f"{player.does('have')} {player.life} life", rules=(Rule.NO_LIFE,))
        if player.drew_from_nothing:
            yield losing.but(why=f"{player} tried to draw from an empty library", rules=(Rule.DREW_FROM_NOTHING,))
        if poison >= too_much:
            yield losing.but(why=f"{player.does('have')} {poison} poison counters", rules=(poisoned,))
        if damage >= 21:
            why = f"one commander has dealt {player} {damage} combat damage"
            yield losing.but(why=why, rules=(Rule.COMMANDER_DAMAGE,))


def _survives_at_no_life(game: Game, player: Player, losing: Event) -> bool:
    if effect := dispensation(game, player, "survives at no life"):
        text = f"Because of {effect}, having no life does not make {player} lose."
        if all(note.text != text for note in game.trace):
            game.miss(losing, text, Rule.NO_LIFE, about=[effect.context.source])
    return bool(effect)


check(returning_commanders)


@check
def _strays(game: Game) -> Iterator[Event]:
    """704.5d, 704.5e. 800.4a's exiling is no state-based action, but nothing can tell that it waits until now."""
    for found in list(game.objects):
        if (found.token or found.copy) and found.zone not in (Zone.BATTLEFIELD, Zone.STACK) and not _is_ready(found):
            text = f"{found} is not a card, so it ceases to exist."
            game.note(text, Rule.TOKEN_CEASES, about=[found], routine=found.copy)
            game.remove(found)
        elif not found.controller.in_game:
            yield move(found, Zone.EXILE).but(why=f"{found.controller} has left the game", rules=(Rule.LEAVES_GAME,))


def _is_ready(copy: GameObject) -> bool:
    """722.3c: the copy of a prepare spell stays for as long as its permanent is prepared."""
    owner = copy.memory.get("prepared by")
    return bool(
        owner and owner.exists and "attained prepared" in owner.memory and owner.memory["prepared spell"] is copy
    )


@check
def _worlds_and_roles(game: Game) -> Iterator[Event]:
    """704.5k, 704.5z: only the newest stays."""
    rivals: dict[object, list[GameObject]] = defaultdict(list)
    for found in game.battlefield:
        if "world" in found.traits.types:
            rivals["world"].append(found)
        if "role" in found.traits.types and found.attached_to:
            rivals[found.attached_to, found.controller].append(found)
    for key, group in rivals.items():
        newest = [found for found in group if found.timestamp == max(it.timestamp for it in group)]
        if len(newest) > 1:
            newest = [game.guess(listed(newest), "newest", newest)]
        rule = Rule.WORLD_RULE if key == "world" else Rule.ROLES
        yield from (bury(found, f"{newest[0]} is newer than {found}", rule) for found in group if found not in newest)


@check
def _creatures(game: Game) -> Iterator[Event]:
    for creature in game.battlefield:
        traits = creature.traits
        unharmed = "size" in traits.unknown and not creature.damage and (traits.toughness or 0) >= 0
        if "creature" not in traits.types or unharmed and not creature.deathtouched:
            continue
        toughness, destruction = creature.toughness, Event(Kind.DESTROY, creature)
        if toughness <= 0:
            yield bury(creature, f"{creature} has toughness {toughness}", Rule.ZERO_TOUGHNESS)
        elif creature.deathtouched:
            why = f"{creature} has been dealt damage by a source with deathtouch"
            yield destruction.but(why=why, rules=(Rule.DEATHTOUCH_DAMAGE, Rule.DEATHTOUCH))
        elif creature.damage and creature.damage >= (limit := damage_limit(creature)):
            measure = "toughness" if limit == toughness else "power"
            why = f"{creature} has {creature.damage} damage marked on it, which is lethal for {measure} {limit}"
            yield destruction.but(why=why, rules=(Rule.LETHAL_DAMAGE,))


@check
def _planeswalkers(game: Game) -> Iterator[Event]:
    for found in game.battlefield:
        if "planeswalker" in found.traits.types and not found.counters["loyalty"]:
            yield bury(found, f"{found} has no loyalty", Rule.ZERO_LOYALTY)


@check
def _battles(game: Game) -> Iterator[Event]:
    for battle in game.battlefield:
        if "battle" not in battle.traits.types:
            continue
        if not battle.counters["defense"] and not (battle.is_a("siege") and has_ability_pending(battle)):
            rules = (Rule.SIEGE_NO_DEFENSE, Rule.SIEGE_AT_ZERO) if battle.is_a("siege") else (Rule.BATTLE_NO_DEFENSE,)
            yield bury(battle, f"{battle} has no defense counters and no ability of its own waiting", *rules)
        vacant = not (battle.protector and battle.protector.in_game)
        if vacant and any(attacker.attack_target is battle for attacker in attackers(game)):
            text = f"{battle} has no protector, but gets no new one while it is being attacked."
            game.note(text, Rule.NO_PROTECTOR, Rule.NEW_PROTECTOR, about=[battle])
        elif battle.protector not in possible_protectors(battle):
            rules = (Rule.NO_PROTECTOR if vacant else Rule.WRONG_PROTECTOR, Rule.NEW_PROTECTOR)
            why = f"{battle} has no protector" if vacant else f"{battle.protector} can no longer protect {battle}"
            yield choose_protector(battle).but(why=why, rules=rules, tags=tagged("state-based"))


@check
def _legend_rule(game: Game) -> Iterator[Event]:
    namesakes: dict[tuple[Player, str], list[GameObject]] = defaultdict(list)
    for found in game.battlefield:
        is_named = "name" not in found.traits.unknown and found.traits.name
        if "legendary" in found.traits.types and is_named and not dispensation(game, found, "legend rule"):
            namesakes[found.controller, found.traits.name].append(found)
    for (player, name), legends in namesakes.items():
        if len(legends) > 1:
            (kept,) = game.choose(player, "pick", [(legend,) for legend in legends], legends[-1])
            why = f"{player.does('control')} more than one legendary permanent named {name}, and only one can stay"
            yield from (bury(legend, why, Rule.LEGEND_RULE) for legend in legends if legend is not kept)


@check
def _attachments(game: Game) -> Iterator[Event]:
    for found in game.battlefield:
        host, is_aura = found.attached_to, "aura" in found.traits.types
        if (host or is_aura) and not (host and can_attach(found, host)):
            why, reasons = why_it_falls_off(found)
            if bestow := found.casting and "bestow" in found.casting.paid and found.casting.keyword:
                why = f"{why}. It was bestowed, and stays as a creature"
                yield Event(Kind.UNATTACH, found, other=host, why=why, rules=(bestow.rule,))
            elif is_aura:
                yield bury(found, why, Rule.STRAY_AURA, *reasons)
            else:
                rule = Rule.STRAY_EQUIPMENT if found.is_a("equipment") else Rule.CANT_BE_ATTACHED
                yield Event(Kind.UNATTACH, found, other=host, why=why, rules=(rule, *reasons))


@check
def _opposite_counters(game: Game) -> Iterator[Event]:
    for found in game.battlefield:
        if pairs := min(found.counters["+1/+1"], found.counters["-1/-1"]):
            for kind in ("+1/+1", "-1/-1"):
                yield Event(Kind.REMOVE_COUNTERS, found, detail=kind, amount=pairs, rules=(Rule.COUNTERS_CANCEL,))
