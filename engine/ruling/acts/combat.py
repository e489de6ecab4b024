"""Attacking and blocking as the story tells."""

from engine.game.combatants import attackers
from engine.game.meanings import find
from engine.game.objects import GameObject, Thing, objects_among
from engine.game.turns import coming_step, next_step
from engine.model.steps import Step
from engine.ruling.director import Director, enact
from engine.ruling.stops import Contradiction
from engine.scenario.statements import Attack, Block


def _with_those_that_follow(first: Attack | Block, director: Director) -> list[Attack | Block]:
    """Attackers, and blockers, are declared all at once, however many sentences tell of them."""
    together = [first]
    while director.rest and isinstance(following := director.rest[0], type(first)):
        together.append(following)  # type: ignore[arg-type]
        director.rest.pop(0)
    return together


@enact.register
def _(statement: Attack, director: Director) -> None:
    game, context = director.game, director.context
    told = [it for it in _with_those_that_follow(statement, director) if isinstance(it, Attack)]
    director.begin_action()
    creatures = objects_among(find(statement.attackers, context))
    if not creatures:
        raise Contradiction("There is no such creature to attack with at that point.")
    player = director.player(statement.who) or creatures[0].controller
    director.advance_to_just_before(Step.ATTACKERS, None if director.pinned else player)
    attacks: list[tuple[GameObject, Thing]] = []
    for attack in told:
        targets = find(attack.target, context) if attack.target else game.opponents(player)
        (target,) = game.choose(player, "attack", [(thing,) for thing in targets])
        attacks += [(creature, target) for creature in objects_among(find(attack.attackers, context))]
    next_step(game, attacks=attacks)
    director.end_action()


@enact.register
def _(statement: Block, director: Director) -> None:
    game, context = director.game, director.context
    told = [it for it in _with_those_that_follow(statement, director) if isinstance(it, Block)]
    director.begin_action()
    if not attackers(game) and statement.attacker:
        enact(Attack(None, statement.attacker), director)
        director.begin_action()
    if coming_step(game) is not Step.BLOCKERS or not attackers(game):
        raise Contradiction("Say what is attacking, before any block.")
    blocks = []
    for block in told:
        blocked = objects_among(find(block.attacker, context)) if block.attacker else attackers(game)
        for blocker in objects_among(find(block.blockers, context)) if block.blockers else ():
            blocks.append((blocker, game.choose(blocker.controller, "block", [(it,) for it in blocked], blocker)[0]))
    next_step(game, blocks=blocks)
    director.end_action()
