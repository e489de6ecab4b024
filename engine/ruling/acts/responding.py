"""Plays that are responses though the story does not say so."""

from engine.game.meanings import objects
from engine.game.objects import GameObject
from engine.game.priority import empty_the_stack
from engine.model.node import walk
from engine.model.zones import Zone
from engine.ruling.director import Director
from engine.ruling.stops import Contradiction
from engine.scenario.scenario import Entity
from engine.scenario.statements import Action
from engine.scenario.told_effects import counterparts


def respond_if_it_must(action: Action, director: Director) -> bool:
    """ "They Bolt my Bears and I pump it": where waiting would take away a permanent that the play needs, it responds.

    Both are tried. The response is the more strained reading, so it stands only if waiting fails.
    """
    game, player = director.game, director.player(action.who)
    threats = [item for item in game.stack if item.controller is not player]
    if director.holding or director.timing or not threats or not (needed := _permanents_in(action, director)):
        return False
    if (effect := getattr(action, "effect", None)) and counterparts(effect, tuple(it.effect for it in game.stack)):
        return False
    if game.guess(f"the play after {threats[-1]}", "is a response", (False, True)):
        director.strain += 2
        director.holding = director.pinned = True
        director.expected.clear()
        return True
    empty_the_stack(game)
    if any(it.latest.zone is not Zone.BATTLEFIELD or not it.latest.exists for it in needed):
        raise Contradiction("What that play needs is no longer on the battlefield by then.")
    return False


def _permanents_in(action: Action, director: Director) -> list[GameObject]:
    named = (it for node in walk(action) if isinstance(node, Entity) for it in objects(node, director.context))
    return [found for found in named if found.zone is Zone.BATTLEFIELD]
