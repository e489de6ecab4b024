"""What is said to attack somebody, and is yet to be put onto the battlefield attacking (508.4)."""

from engine.game.combatants import attackers
from engine.game.meanings import find, objects
from engine.game.stops import Illegal
from engine.model.effects.zones import Move
from engine.model.rules import Rule
from engine.model.steps import Step
from engine.model.zones import Zone
from engine.ruling.director import Director
from engine.scenario.scenario import Latest
from engine.scenario.statements import Attack, Do, Wish


def is_yet_to_come(attack: Attack, director: Director) -> bool:
    return isinstance(attack.attackers, Latest) and not find(attack.attackers, director.context)


def is_brought_in(attack: Attack, director: Director) -> bool:
    """In "I bring out an attacking Wurm with it", the Wurm is not declared as an attacker."""
    moves = (it.effect for it in director.rest if isinstance(it, Do) and it.source)
    is_moved = any(
        isinstance(it, Move) and it.what == attack.attackers and it.to.zone is Zone.BATTLEFIELD for it in moves
    )
    return is_moved and not attack.target


def enters_attacking(attack: Attack, director: Director) -> bool:
    """Let the stack resolve until they are there. False if that brings no attackers."""
    game, context = director.game, director.context
    if not (game.stack and attackers(game) and game.step is Step.ATTACKERS and is_yet_to_come(attack, director)):
        return False
    leanings = [Wish("pick", attack.target)] if attack.target else []
    director.wishes.leanings += leanings
    director.play_until(lambda: find(attack.attackers, context), through_combat=False)
    for leaning in leanings:
        director.wishes.leanings.remove(leaning)
    made = objects(attack.attackers, context)
    if not made or not all(it.attacking for it in made):
        return False
    if attack.target and (stray := [it for it in made if it.attack_target not in find(attack.target, context)]):
        raise Illegal(f"{stray[0]} enters attacking {stray[0].attack_target}.", Rule.ENTERS_ATTACKING)
    return True
