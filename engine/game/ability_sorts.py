"""What sort of activated ability something is, and whether its source is ready to use {T}."""

from engine.game.events import Event
from engine.game.objects import GameObject
from engine.game.reading.slots import slots
from engine.game.rule_changes import permission
from engine.model.abilities import Activated
from engine.model.effects.counters import Loyalty
from engine.model.effects.flow import Delay, Reflexive
from engine.model.effects.libraries import ShuffleIn
from engine.model.effects.mana import AddMana, AddOneOfEach, DoubleMana
from engine.model.effects.zones import Draw, Mill, Move, Search
from engine.model.filters import InZone
from engine.model.memos import memo
from engine.model.node import walk
from engine.model.references import TopCards
from engine.model.terms import Ability
from engine.model.zones import Zone


@memo
def is_mana_ability(ability: Activated) -> bool:
    """605.1a"""
    adds = any(isinstance(node, AddMana | AddOneOfEach | DoubleMana) for node in walk(ability.effect, Ability))
    return adds and not (slots(ability.effect) or is_loyalty_ability(ability) or _touches_a_library(ability))


def _touches_a_library(ability: Activated) -> bool:
    """Whether its cost or its effect moves a card to or from one."""
    nodes = list(walk((ability.cost, ability.effect), (Ability, Delay, Reflexive)))
    moves = [node for node in nodes if isinstance(node, Move)]
    sources = (part for move in moves for part in walk(move.what))
    return (
        any(isinstance(node, Draw | Mill | ShuffleIn | Search) for node in nodes)
        or any(move.to.zone is Zone.LIBRARY for move in moves)
        or any(isinstance(part, TopCards) or part == InZone(Zone.LIBRARY) for part in sources)
    )


def is_loyalty_ability(ability: Activated) -> bool:
    return any(isinstance(node, Loyalty) for node in walk(ability.cost))


def is_summoning_sick(event: Event, creature: GameObject) -> bool:
    """302.6"""
    if not creature.summoning_sick or not creature.is_a("creature") or creature.has("haste"):
        return False
    return not permission(creature.game, event, "summoning sickness")
