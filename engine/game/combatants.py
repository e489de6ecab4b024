"""Who is in combat, and what takes them out of it (506.4)."""

from engine.game.events import Event, tagged
from engine.game.objects import GameObject, Player, Thing
from engine.game.state import Game
from engine.model.events import Kind
from engine.model.rules import Rule
from engine.model.steps import COMBAT, Step

_BEFORE_DAMAGE = (Step.ATTACKERS, Step.BLOCKERS)


def attackers(game: Game) -> list[GameObject]:
    return [found for found in game.battlefield if found.attacking]


def blockers_of(attacker: GameObject) -> list[GameObject]:
    return [found for found in attacker.game.battlefield if attacker in (found.blocking or ())]


def defender_of(thing: Thing) -> Player | None:
    """508.5, 310.9d: the player who defends something, if it is the sort of thing that can be attacked."""
    if isinstance(thing, Player):
        return thing
    return thing.protector if thing.is_a("battle") else thing.controller if thing.is_a("planeswalker") else None


def attackable(game: Game, player: Player) -> list[Thing]:
    opponents = game.opponents(player)
    things: list[Thing] = [*opponents, *game.battlefield]
    return [thing for thing in things if defender_of(thing) in opponents]


def start_attacking(creature: GameObject, target: Thing) -> None:
    creature.attacking, creature.attack_target, creature.defender = True, target, defender_of(target)


def enter_attacking(creature: GameObject) -> None:
    """508.4: it was never declared as an attacker, so nothing triggers on its attacking."""
    game = creature.game
    options = [(it,) for it in attackable(game, game.active) if it in creature.memory.get("against", [it])]
    if options and game.step in COMBAT and creature.holder in game.active.team:
        start_attacking(creature, game.choose(game.active, "pick", options, creature, usual=True)[0])
        creature.memory["unblocked"] = game.step not in (Step.BEGIN_COMBAT, Step.ATTACKERS)  # 508.4d
        game.note(
            f"{creature} enters attacking, but was never declared as an attacker.",
            Rule.ENTERS_ATTACKING,
            about=[creature],
        )


def remove_from_combat(permanent: GameObject) -> None:
    if (permanent.attacking or permanent.blocking is not None) and permanent.game.step in _BEFORE_DAMAGE:
        blow = Event(Kind.DAMAGE, source=permanent, tags=tagged("combat"))
        text = f"{permanent} is out of combat, so it assigns no combat damage."
        permanent.game.miss(blow, text, Rule.REMOVED_FROM_COMBAT, routine=True)
    permanent.attacking, permanent.blocked, permanent.blocking, permanent.attack_target = False, False, None, None
    for attacker in attackers(permanent.game):
        if attacker.attack_target is permanent:
            attacker.attack_target = None
            text = f"{permanent} is removed from combat. {attacker} is still attacking, but it is attacking nothing."
            permanent.game.note(text, Rule.REMOVED_FROM_COMBAT, Rule.ATTACKING_NOTHING, about=[permanent, attacker])


def notice_changes(game: Game) -> list[Event]:
    """A new controller makes a permanent summoning sick (302.6). That or a change of type takes it out of combat.

    Gives an event for each change of control, for the abilities that trigger on one.
    """
    changes, attacked = [], {it.attack_target for it in attackers(game)}
    for permanent in game.battlefield:
        controller = permanent.controller
        former = permanent.memory.get("controller", permanent.holder)
        if moved := former is not controller:
            changes.append(Event(Kind.CONTROL, permanent, controller, other=former))
        permanent.memory["controller"] = controller
        permanent.summoning_sick |= moved
        _loosen_ties(permanent, moved)
        fighting = permanent.attacking or permanent.blocking is not None
        if fighting and (moved or not permanent.is_a("creature")):
            why = "has a new controller" if moved else "is no longer a creature"
            game.note(f"{permanent} {why}, so it is removed from combat.", Rule.REMOVED_FROM_COMBAT, about=[permanent])
            remove_from_combat(permanent)
        elif moved or permanent in attacked and not (fighting or permanent.traits.types & {"battle", "planeswalker"}):
            remove_from_combat(permanent)
    return changes


def _loosen_ties(permanent: GameObject, has_new_controller: bool) -> None:
    """701.54a, 702.95e"""
    is_parted = "paired" in permanent.memory and (has_new_controller or not permanent.is_a("creature"))
    for tie in ["paired"] * is_parted + ["ring-bearer"] * has_new_controller:
        if permanent.memory.pop(tie, None):
            permanent.game.changed()
