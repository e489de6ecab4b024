"""What a story takes for granted of a permanent: that it is alive to begin with, and a creature if it attacks."""

from engine.game.context import Context
from engine.game.objects import GameObject
from engine.model.amounts import Stat
from engine.model.filters import HasType, Lacks
from engine.model.node import walk
from engine.model.references import YOU, Target
from engine.ruling.animation import animate
from engine.ruling.references import laid_out
from engine.ruling.sizes import give_it_more_to_count, own_measure
from engine.scenario.discourse import entities_in
from engine.scenario.facts import Devotion
from engine.scenario.questions import Legal
from engine.scenario.scenario import ASKER, Entity, Question, Scenario
from engine.scenario.statements import Action, Attack, Block, Life, Play

_LIKELY_TOUGHNESS = (2, 6)


def presuppose(scenario: Scenario, context: Context) -> None:
    """Nothing is taken for granted where it is asked whether the story is legal, or where nothing is done.

    A puzzle about third persons tells all that there is, and a bad target may be its very point.
    """
    actions = [it for it in scenario.statements if isinstance(it, Action)]
    if not actions or any(isinstance(node, Legal) for node in walk(scenario.statements)):
        return
    game = context.game
    for found in game.battlefield:
        if found.card and found.is_a("creature") and found.toughness <= 0 and found.holder not in game.closed:
            _keep_alive(found, scenario)
    is_a_puzzle = ASKER not in scenario.players and isinstance(actions[0], Play)
    for entity in () if is_a_puzzle else _treated_as_creatures(actions[0], context):
        found = laid_out(entity, context)
        is_open = found.holder not in game.closed and not _is_told_otherwise(entity, scenario)
        if is_open and found in game.battlefield and found.card and not found.is_a("creature"):
            animate(found)
    game.changed()


def _is_told_otherwise(entity: Entity, scenario: Scenario) -> bool:
    told = walk(
        (scenario.items[entity.number], tuple(it for it in scenario.statements if not isinstance(it, Question)))
    )
    return any(isinstance(node, Lacks | Devotion) for node in told)


def _keep_alive(found: GameObject, scenario: Scenario) -> None:
    """Its own text gives it no toughness, only because nobody told of what that counts."""
    game, measure = found.game, own_measure(found)
    if not measure:
        return
    is_by_life = Stat("life total", YOU) in walk(measure)
    if is_by_life and any(isinstance(it, Life) for it in scenario.statements) or not is_by_life and found.toughness:
        return
    short = game.guess(f"{found} ({-found.identity})", "toughness", _LIKELY_TOUGHNESS) - found.toughness
    if is_by_life:
        found.holder.life -= short
    else:
        give_it_more_to_count(measure, short, found)
    game.changed()


def _treated_as_creatures(action: Action, context: Context) -> list[Entity]:
    match action:
        case Attack():
            return entities_in(action.attackers)
        case Block():
            return entities_in(action.blockers) + entities_in(action.attacker)
        case Play(what=Entity() as spell):
            slots = [it for it in walk(laid_out(spell, context).base.abilities) if isinstance(it, Target)]
            aims = [aim for aim in action.said("target") if isinstance(aim, Entity)]
            return aims if slots and all(HasType("creature") in it.filter.tests for it in slots) else []
    return []
