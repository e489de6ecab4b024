"""What sort of activated ability something is, and whether its source is ready to use {T}."""

from engine.game.events import Event
from engine.game.objects import GameObject
from engine.game.reading.slots import slots
from engine.game.rule_changes import permission
from engine.model.abilities import Activated
from engine.model.effects.counters import Loyalty
from engine.model.effects.mana import AddMana, AddOneOfEach
from engine.model.node import walk
from engine.model.terms import Ability


def is_mana_ability(ability: Activated) -> bool:
    """605.1a"""
    adds = any(isinstance(node, AddMana | AddOneOfEach) for node in walk(ability.effect, Ability))
    return adds and not slots(ability.effect) and not is_loyalty_ability(ability)


def is_loyalty_ability(ability: Activated) -> bool:
    return any(isinstance(node, Loyalty) for node in walk(ability.cost))


def is_summoning_sick(event: Event, creature: GameObject) -> bool:
    """302.6"""
    if not creature.summoning_sick or not creature.is_a("creature") or creature.has("haste"):
        return False
    return not permission(creature.game, event, "summoning sickness")
