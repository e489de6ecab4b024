"""Where an ability functions (113.6), worked out from what it says."""

from typing import TypeVar

from engine.model.abilities import Activated, Static, Triggered
from engine.model.casting import AlsoFrom
from engine.model.conditions import Matches, Not, Or
from engine.model.continuous import Affects, While
from engine.model.designations import Tied
from engine.model.effects.flow import steps_of
from engine.model.effects.zones import Discard, Move, Sacrifice
from engine.model.events import Kind, Pattern
from engine.model.filters import InZone, Quality
from engine.model.node import Node, walk
from engine.model.references import THIS, Host, Within
from engine.model.replacements import Replacement
from engine.model.rule_changes import AdditionalCost, AlternativeCost, Cant, Permit, RuleChange
from engine.model.terms import Ability, Condition
from engine.model.zones import EVERYWHERE, Zone

A = TypeVar("A", Activated, Triggered, Static)

_TRIGGER_ZONES = {
    Kind.CAST: (Zone.STACK,),
    Kind.COPY: (Zone.STACK,),
    Kind.COUNTER: (Zone.STACK,),
    Kind.DISCARD: (Zone.HAND,),
}
_ON_THE_BATTLEFIELD = (Zone.BATTLEFIELD,)


def placed(ability: A) -> A:
    """The ability with the zones where it functions. Binding may show that "it" is its own object: place it again."""
    if isinstance(ability, Static):
        zones = _static_zones(ability)
    elif isinstance(ability, Activated):
        zones = _stated(ability.limits) or _paid_from(ability)
    else:
        zones = _triggered_zones(ability)
    return ability.but(zones=zones) if zones else ability


def own_zones(pattern: Pattern) -> tuple[Zone, ...]:
    """113.6k: where an event can befall the object itself, if that is not just on the battlefield."""
    if isinstance(pattern.subject, Within) and pattern.subject.what == THIS:
        return (pattern.subject.zone,)
    if pattern.subject == Tied("haunt"):
        return (Zone.EXILE,)
    if pattern.subject != THIS:
        return ()
    if pattern.kind is Kind.MOVE and pattern.origin is not Zone.BATTLEFIELD:
        is_seen_leaving = pattern.origin is Zone.GRAVEYARD and pattern.destination is not Zone.BATTLEFIELD
        return (Zone.GRAVEYARD if is_seen_leaving else pattern.destination or Zone.GRAVEYARD,)
    if pattern.kind in (Kind.MILL, Kind.DRAW) or pattern.detail in ("cycle", "plot", "plotted", "foretell"):
        return EVERYWHERE
    return _TRIGGER_ZONES.get(pattern.kind, ())


def _triggered_zones(ability: Triggered) -> tuple[Zone, ...]:
    patterns = ability.patterns
    stated = _stated((ability.condition, *ability.limits, *(pattern.provided for pattern in patterns)))
    # 113.6m: the trigger condition may itself be what puts the card where the effect finds it.
    departs = (it.subject == THIS or isinstance(it.subject, Host) and it.origin is Zone.BATTLEFIELD for it in patterns)
    if any(departs) and any(
        pattern.kind in (Kind.MOVE, Kind.SACRIFICE, Kind.CAST, Kind.DISCARD) for pattern in patterns
    ):
        usual: tuple[Zone, ...] = _ON_THE_BATTLEFIELD
    else:
        usual = stated or _moved_from(ability.effect) or _ON_THE_BATTLEFIELD
    return tuple(dict.fromkeys(zone for pattern in patterns for zone in own_zones(pattern) or usual))


def _stated(conditions: tuple[Condition | None, ...]) -> tuple[Zone, ...]:
    """113.6b, c: "if this card is in your graveyard", "as long as it isn't on the battlefield"."""
    for node in walk(conditions, (Not, Or, Ability)):
        where = [
            test.zone if isinstance(test, InZone) else Zone.EXILE
            for part in walk(node)
            if isinstance(part, Matches) and part.what == THIS
            for test in walk(part.filter)
            if isinstance(test, InZone) or test == Quality("suspended")
        ]
        if where and isinstance(node, Matches | Or):
            return tuple(where)
        if where and isinstance(node, Not):
            return tuple(zone for zone in Zone if zone not in where)
    return ()


def _paid_from(ability: Activated) -> tuple[Zone, ...]:
    """113.6j"""
    return (Zone.HAND,) if Discard(THIS) in steps_of(ability.cost) else _moved_from((ability.cost, ability.effect))


def _moved_from(tree: Node | tuple[Node, ...]) -> tuple[Zone, ...]:
    """113.6m: the zone that it takes its own object from, unless an earlier part has put the object there."""
    for node in walk((tree,), Ability):
        if isinstance(node, Sacrifice | Move) and node.what == THIS:
            break
        if isinstance(node, Within) and node.what == THIS:
            return (node.zone,)
        # "Return this card and target land card from your graveyard to the battlefield" says the zone once for both.
        if isinstance(node, Move) and node.to.zone is Zone.BATTLEFIELD and THIS in getattr(node.what, "parts", ()):
            return tuple(test.zone for test in walk(node.what) if isinstance(test, InZone))
    return ()


def _static_zones(ability: Static) -> tuple[Zone, ...]:
    """What bears on casting the object itself, or on its arriving somewhere, functions wherever it is."""
    nodes = list(walk(ability, Ability))
    own = any(isinstance(node, Affects) and node.what == THIS for node in nodes)
    for node in nodes:
        if isinstance(node, AlternativeCost | AdditionalCost | AlsoFrom):
            return EVERYWHERE
        if isinstance(node, Permit) and any(isinstance(it, Within) and it.what == THIS for it in walk(node.cards)):
            return EVERYWHERE
        if isinstance(node, RuleChange) and (own or node.pattern.subject == THIS):
            if isinstance(node, Cant) and node.pattern.kind in (Kind.COUNTER, Kind.COPY):
                return (Zone.STACK,)
            if _bears_on_arriving(node):
                return EVERYWHERE
    conditions = tuple(node.condition for node in nodes if isinstance(node, While))
    return EVERYWHERE if ability.defining else _stated(conditions)


def _bears_on_arriving(change: RuleChange) -> bool:
    pattern = change.pattern
    if pattern.kind in (Kind.CAST, Kind.PLAY):
        return pattern.lead == "subject" or pattern.subject == THIS
    if not isinstance(change, Replacement):
        return False
    moves = pattern.kind is Kind.MOVE and not pattern.origin and pattern.destination is not Zone.BATTLEFIELD
    return moves or pattern.kind is Kind.DISCARD and pattern.subject == THIS
