"""Setting off a trigger that the story takes for granted."""

from engine.game.context import Context
from engine.game.events import Event
from engine.game.meanings import fits, holds, objects
from engine.game.pipeline import happen
from engine.game.priority import give_priority
from engine.game.triggers import ability_object, trigger
from engine.model.abilities import Triggered, spelled_out
from engine.model.amounts import ThatMuch
from engine.model.conditions import Paid
from engine.model.events import Kind
from engine.model.node import walk
from engine.model.references import THIS, YOU, Role, Target
from engine.model.rules import Rule
from engine.model.steps import TURN, Step
from engine.model.terms import Effect, Filter, Ref, Test
from engine.model.zones import Zone
from engine.ruling.acts.supposed_events import hits_a_creature, is_awaited_by_others, suppose
from engine.ruling.director import Director, enact
from engine.ruling.stops import NoGrounds
from engine.scenario.scenario import Entity
from engine.scenario.statements import Attack, Happens
from engine.scenario.told_effects import counterparts


def provoke(source: Ref | None, director: Director, effect: Effect | None = None, tests: tuple[Test, ...] = ()) -> bool:
    """Bring about a trigger that could be meant. With no `source`, it must be the only one in the game."""
    game = director.game
    triggers = [
        (ability, Context.of(found, ability, keyword))
        for found in (objects(source, director.context) if source else game.battlefield)
        for ability, keyword in spelled_out(found.traits.abilities)
        if isinstance(ability, Triggered) and found.zone in ability.zones
        if not effect or counterparts(effect, ability.effect)
    ]
    sort = Filter("ability", tests)
    triggers = [pair for pair in triggers if fits(sort, ability_object(*pair), director.context)]
    triggers = [pair for pair in triggers if _could_be_now(*pair, director)] or triggers[:1]
    if director.wishes.stated("target", triggers[0][1].source if triggers else None):
        triggers = [pair for pair in triggers if any(isinstance(it, Target) for it in walk(pair[0]))] or triggers
    if not triggers or not source and (len(triggers) > 1 or director.trying):
        return False
    strain = director.strain = director.strain + (not director.trying)
    ability, context = triggers[game.guess(str(triggers[0][1].source), "trigger that is meant", range(len(triggers)))]
    if not (is_set_off := _set_off(ability, context, director)) and len(triggers) > 1:
        raise NoGrounds(f"Say which ability of {context.source} triggers, and what sets it off.")
    director.strain = strain if director.trying else director.strain
    return is_set_off


def _could_be_now(ability: Triggered, context: Context, director: Director) -> bool:
    """Not if the story keeps to a step that has begun already, nor if it waits for a cost that was not paid."""
    if isinstance(ability.condition, Paid):
        return holds(ability.condition, context)
    return not director.pinned or any(it.kind is not Kind.BEGIN for it in ability.patterns)


def _needs_its_event(ability: Triggered, context: Context) -> bool:
    pattern = ability.patterns[0]
    if pattern.origin is Zone.BATTLEFIELD or any(isinstance(it, Role | ThatMuch) for it in walk(ability.effect)):
        return True
    return pattern.subject != THIS and is_awaited_by_others(pattern, context)


def _set_off(ability: Triggered, context: Context, director: Director) -> bool:
    """Its event is brought about where the story can be told of it. Otherwise it must need nothing from its event."""
    game, pattern, start = director.game, ability.patterns[0], len(director.game.log)
    itself = next((ref for ref, made in director.context.memory.values.items() if made is context.source), None)

    def has_triggered() -> bool:
        return any(it.kind is Kind.TRIGGER and it.source is context.source for it in game.log[start:])

    if ability.chapter:
        context.source.counters["lore"] = ability.chapter - 1
        game.changed()
        happen(game, [Event(Kind.ADD_COUNTERS, context.source, context.controller, detail="lore")])
        give_priority(game)
    elif pattern.kind is Kind.BEGIN and director.pinned:
        return False
    elif pattern.kind is Kind.BEGIN:
        if pattern.player == YOU and pattern.detail in (Step.UPKEEP, Step.DRAW) and not game.log:
            game.active, game.step, game.upcoming = context.controller, TURN[0], list(TURN[1:])
            game.changed()
        turn = game.turn
        director.advance_until(lambda: has_triggered() or game.turn > turn + len(game.players))
        director.pinned = game.step is not Step.FIRST_MAIN
    elif isinstance(itself, Entity) and pattern.subject == THIS and pattern.kind is Kind.ATTACK:
        enact(Attack(None, itself), director)
    elif (
        isinstance(itself, Entity)
        and THIS in (pattern.source, pattern.origin and pattern.subject)
        and not hits_a_creature(pattern)
    ):
        own = pattern.but(source=itself, subject=None) if pattern.source else pattern.but(subject=itself)
        enact(Happens(own), director)
    elif not _needs_its_event(ability, context):
        game.assume(f"something set off the triggered ability of {context.source}.")
        trigger(ability, context, Rule.TRIGGER)
        give_priority(game)
    elif isinstance(itself, Entity) and pattern.subject == THIS and pattern.kind in (Kind.DAMAGE, Kind.MOVE):
        enact(Happens(pattern.but(subject=itself)), director)
    else:
        suppose(pattern, context, director)
        director.play_until(has_triggered)
    return has_triggered()
