"""When something is, if the story does not say and play may not bring it about: each moment is tried."""

from enum import Enum

from engine.game.combatants import attackers
from engine.game.meanings import includes, objects
from engine.game.objects import GameObject, Thing
from engine.game.reading.slots import targets_of
from engine.model.abilities import Unread
from engine.model.continuous import Boost, SetSize
from engine.model.effects.counters import AddCounters
from engine.model.effects.life import Damage, DivideDamage, Fight
from engine.model.effects.zones import Destroy, Move, Sacrifice
from engine.model.node import walk
from engine.model.steps import Step
from engine.model.terms import Effect, Ref
from engine.model.zones import Zone
from engine.ruling.acts.observing import may_go_through_combat, on_the_stack
from engine.ruling.director import Director
from engine.ruling.stops import Contradiction
from engine.scenario.scenario import Entity
from engine.scenario.statements import After, Resolving, Then, Timing
from engine.scenario.told_effects import counterparts

_HARMS = (Damage, DivideDamage, Fight, Destroy, Sacrifice, Move, Boost, SetSize, AddCounters, Unread)


class Moment(Enum):
    IN_DUE_COURSE = "in due course"
    BEFORE_DAMAGE = "before combat damage"
    IN_RESPONSE = "in response"


def _needed_by(item: GameObject) -> list[Thing]:
    source = [item.context.source] if item.ability and item.context else []
    return [*targets_of(item), *source, item.controller]


def moment_of(subject: Ref | None, director: Director, may_be_early: bool) -> Moment | None:
    """None if there is just one. `subject` leaves, and so may be gone for something on the stack."""
    game, moments = director.game, [Moment.IN_DUE_COURSE]
    if director.holding:
        return None
    if may_be_early and attackers(game) and Step.DAMAGE in game.upcoming and may_go_through_combat(director):
        moments.append(Moment.BEFORE_DAMAGE)
    aims = (thing for item in game.stack for thing in _needed_by(item))
    if subject and not director.timing and any(includes(subject, thing, director.context) for thing in aims):
        moments.append(Moment.IN_RESPONSE)
    if len(moments) == 1:
        return None
    return game.guess(f"what you tell of ({len(game.log)})", "moment", moments)


def precede_a_told_resolution(director: Director) -> bool:
    """What is told before "when the trigger resolves" is a response to that, if the trigger is on its way already."""
    game, later = director.game, next((it for it in director.rest if isinstance(it, Timing)), None)
    if director.holding or director.trying or not isinstance(director.timing, Then | None):
        return False
    if not isinstance(later, Resolving | After) or not later.what or not _is_on_its_way(later.what, director):
        return False
    if not game.guess(f"what you tell of ({len(game.log)})", "comes before that resolves", (True, False)):
        director.strain += 1
        return False
    if not on_the_stack(later.what, director):
        raise Contradiction("What is said to resolve is never on the stack.")
    director.holding = director.pinned = True
    director.expected.clear()
    return True


def is_in_the_making(effect: Effect, director: Director) -> bool:
    """Something on the stack may be about to do it. A permanent can be lost to many kinds of effect."""
    text = tuple((item.effect, item.traits.abilities) for item in director.game.stack)
    is_at_risk = isinstance(effect, Destroy | Move | Sacrifice) and any(isinstance(it, _HARMS) for it in walk(text))
    return is_at_risk or bool(counterparts(effect, text))


def _is_on_its_way(what: Ref, director: Director) -> bool:
    """Words that name no card are more likely about what the play at hand will set off."""
    named = [it for node in walk((what,)) if isinstance(node, Entity) for it in objects(node, director.context)]
    sources = [item.context.source if item.ability and item.context else item for item in director.game.stack]
    is_trigger = not isinstance(what, Entity)
    there = any(includes(what, item, director.context) for item in director.game.stack)
    return bool(named) and (there or is_trigger and any(it.zone is Zone.STACK and it in sources for it in named))
