"""Plays that may be responses though the story does not say so."""

from engine.game.meanings import objects
from engine.game.objects import GameObject
from engine.game.priority import empty_the_stack, resolve_next
from engine.game.state import Game
from engine.model.abilities import Triggered
from engine.model.effects.flow import Apply
from engine.model.effects.permanents import PhaseOut, Regenerate
from engine.model.effects.tokens import Create
from engine.model.effects.zones import Sacrifice
from engine.model.node import walk
from engine.model.references import THIS
from engine.model.terms import Effect
from engine.model.types import PERMANENT_TYPES
from engine.model.zones import Zone
from engine.ruling.director import Director
from engine.ruling.stops import Contradiction
from engine.scenario.scenario import Entity
from engine.scenario.statements import Action, Attack, Block, InResponse, Play, Then, Use, Wish
from engine.scenario.told_effects import counterparts

_IS_A_RESPONSE = "is a response"


def may_respond(action: Action, director: Director, needs_permanents: bool = True) -> bool:
    """Where an opponent's spell is still on the stack, try the play both before and after it resolves.

    "They cast Wrath, I cast Heroic Intervention" may be either. After a permanent spell or a "then", the response
    is the more strained reading, and stands only if waiting takes away a permanent that the play needs.
    """
    game, player = director.game, director.player(action.who)
    threats = [item for item in game.stack if item.controller is not player]
    if director.holding or not threats or director.timing and not isinstance(director.timing, Then):
        return False
    if (effect := getattr(action, "effect", None)) and counterparts(effect, tuple(it.effect for it in game.stack)):
        return False
    needed = _permanents_in(action, director) if needs_permanents else []
    is_likely = isinstance(action, Use) and not (director.timing or director.trying) and _is_fleeting(threats[-1])
    if not (needed or is_likely):
        return False
    if game.guess(f"the play after {threats[-1]}", _IS_A_RESPONSE, (False, True)):
        director.strain += 0 if is_likely else 2
        director.holding = director.pinned = True
        director.expected.clear()
        return True
    own = [found for found in game.battlefield if found.controller is player]
    empty_the_stack(game)
    director.strain += is_likely and not all(found.exists for found in own) and _is_protective(action, director)
    if any(it.latest.zone is not Zone.BATTLEFIELD or not it.latest.exists for it in needed):
        raise Contradiction("What that play needs is no longer on the battlefield by then.")
    return False


def act_before_it_goes(use: Use, director: Director) -> None:
    """A permanent whose own trigger is about to sacrifice it can be aimed at only while that is on the stack."""
    game, aims = director.game, (it for it in use.said("target") if isinstance(it, Entity))
    spell = next((it for aim in aims for it in objects(aim, director.context) if [it] == game.stack[-1:]), None)
    if not spell or director.holding or director.timing and not isinstance(director.timing, Then):
        return
    if Sacrifice(THIS) in walk(tuple(it for it in walk(spell.traits.abilities) if isinstance(it, Triggered))):
        resolve_next(game)
        director.holding = director.pinned = any(Sacrifice(THIS) in walk((it.effect,)) for it in game.stack)


def aim_at_what_is_saved(use: Use, director: Director) -> None:
    """In "I regenerate my Troll in response to Shock", the Troll is what Shock targets."""
    match [it for it in director.rest[:3] if not isinstance(it, Attack | Block)][:2]:
        case [InResponse(), Use() as reply] if not use.said("target") and reply.who not in (None, use.who):
            saved = [it for it in (*reply.said("target"), *reply.said("effect")) if not isinstance(it, Sacrifice)]
            things = {it for it in walk(tuple(saved)) if isinstance(it, Entity)}
            for thing in things if len(things) == 1 else ():
                item = director.scenario.items[thing.number]
                if item.zone is Zone.BATTLEFIELD and item.holder == reply.who:
                    director.wishes.hints.append(Wish("target", thing, use.what))


def has_waited(game: Game) -> bool:
    """Whether, in this line of play, something that might have been a response was not one."""
    return any(fact == _IS_A_RESPONSE and not is_so for (_, fact), is_so in game.guesses.items())


def _is_protective(action: Action, director: Director) -> bool:
    """Whether it does things to permanents that would have come too late."""
    cards = objects(action.what, director.context) if isinstance(action, Play) else []
    effects = [node for card in cards for node in walk(card.traits.abilities) if isinstance(node, Effect)]
    return any(isinstance(it, Apply | Regenerate | PhaseOut) for it in effects) and not any(
        isinstance(it, Create) for it in effects
    )


def _is_fleeting(item: GameObject) -> bool:
    return PERMANENT_TYPES.isdisjoint(item.traits.types) and item is item.game.stack[0]


def _permanents_in(action: Action, director: Director) -> list[GameObject]:
    named = (it for node in walk(action) if isinstance(node, Entity) for it in objects(node, director.context))
    return [found for found in named if found.zone is Zone.BATTLEFIELD]
