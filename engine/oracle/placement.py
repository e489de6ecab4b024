"""Where an ability functions (113.6), worked out from what it says."""

from typing import TypeVar

from engine.model.abilities import Activated, Static, Triggered
from engine.model.continuous import Affects
from engine.model.effects.zones import Discard
from engine.model.events import Kind, Pattern
from engine.model.node import walk
from engine.model.references import THIS, Within
from engine.model.replacements import Replacement
from engine.model.rule_changes import AdditionalCost, AlternativeCost, Cant, RuleChange
from engine.model.terms import Ability
from engine.model.zones import EVERYWHERE, Zone

A = TypeVar("A", Activated, Triggered, Static)


def placed(ability: A) -> A:
    zones = _static_zones(ability) if isinstance(ability, Static) else _zones(ability)
    return ability.but(zones=zones) if zones else ability


def _zones(ability: Activated | Triggered) -> tuple[Zone, ...] | None:
    own = [pattern for pattern in getattr(ability, "patterns", ()) if pattern.subject == THIS]
    if own:
        return tuple(dict.fromkeys(map(_trigger_zone, own)))
    if isinstance(ability, Activated) and Discard(THIS) in walk(ability.cost):
        return (Zone.HAND,)
    moved = (node.zone for node in walk(ability, Ability) if isinstance(node, Within) and node.what == THIS)
    return tuple(moved)[:1]


def _trigger_zone(pattern: Pattern) -> Zone:
    """113.6k: a trigger that could never go off from the battlefield functions where it can."""
    if pattern.kind is Kind.MOVE and pattern.origin is not Zone.BATTLEFIELD:
        return pattern.destination or pattern.origin or Zone.BATTLEFIELD
    return {Kind.CAST: Zone.STACK, Kind.DISCARD: Zone.HAND}.get(pattern.kind, Zone.BATTLEFIELD)


def _static_zones(ability: Static) -> tuple[Zone, ...] | None:
    """What bears on casting the object itself, or on its arriving somewhere, functions wherever it is."""
    nodes = list(walk(ability, Ability))
    own = any(isinstance(node, Affects) and node.what == THIS for node in nodes)
    for node in nodes:
        if isinstance(node, AlternativeCost | AdditionalCost):
            return EVERYWHERE
        if isinstance(node, RuleChange) and (own or node.pattern.subject == THIS):
            pattern = node.pattern
            if isinstance(node, Cant) and pattern.kind is Kind.COUNTER:
                return (Zone.STACK,)
            arrives = isinstance(node, Replacement) and pattern.kind is Kind.MOVE and not pattern.origin
            if (
                pattern.kind is Kind.CAST
                and pattern.lead == "subject"
                or arrives
                and pattern.destination is not Zone.BATTLEFIELD
            ):
                return EVERYWHERE
    return EVERYWHERE if ability.defining else None
