"""Which effect applies next within a layer: defining abilities, dependency and timestamps (613.3, 613.7, 613.8)."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from engine.game.changes import LAYERS, Layer
from engine.game.context import Context, These
from engine.game.objects import GameObject
from engine.game.pieces import Alteration
from engine.model.abilities import Static
from engine.model.amounts import Stat
from engine.model.characteristics import Traits
from engine.model.citation import Citation
from engine.model.continuous import Change, Grant, GrantActivated
from engine.model.filters import (
    Among,
    AnyOf,
    ControlledBy,
    HasColor,
    HasKeyword,
    HasType,
    InZone,
    Lacks,
    OpponentOf,
    OwnedBy,
    Quality,
)
from engine.model.memos import memo
from engine.model.node import Node, walk
from engine.model.references import All, Both, Host, Some, This, You
from engine.model.rules import Rule
from engine.model.terms import Ability, Filter

if TYPE_CHECKING:
    from engine.game.layers import View

Plan = dict[GameObject, list[Change]]
Needs = dict["LayerEffect", list["LayerEffect"]]

_COMMUTING = (Layer.DEFINE_SIZE, Layer.MODIFY_SIZE, Layer.SWITCH_SIZE)
_READS = {HasType: Layer.TYPE, HasColor: Layer.COLOR, HasKeyword: Layer.ABILITY, GrantActivated: Layer.ABILITY}
_READS_NOTHING_LATE = (Change, Ability, Filter, All, Some, Both, This, These, Host, You)
"""Nodes whose meaning no layer after the third can change."""
_STEADY_TESTS = (Lacks, AnyOf, Among, ControlledBy, OwnedBy, OpponentOf, InZone)
_STEADY_QUALITIES = frozenset(map(Quality, ("token", "tapped", "attacking", "blocking", "commander")))


@dataclass(eq=False, slots=True)
class LayerEffect:
    """`static` is the ability that generates it, if one does. `affected` is set once it has begun to apply (613.6).

    `plans` keeps what it does in the layers in which no other effect can change that.
    """

    alteration: Alteration
    context: Context
    timestamp: int
    name: str
    static: Static | None = None
    defining: bool = False
    affected: list[GameObject] | None = None
    plans: dict[Layer, Plan] = field(default_factory=dict)
    changes: dict[Layer, list[Change]] = field(init=False)

    def __post_init__(self) -> None:
        self.changes = _by_layer(self.alteration.changes, self.defining)


@memo
def _by_layer(changes: tuple[Change, ...], defining: bool) -> dict[Layer, list[Change]]:
    by_layer: dict[Layer, list[Change]] = {}
    for change in changes:
        layer = LAYERS[type(change)]
        by_layer.setdefault(Layer.DEFINE_SIZE if defining and layer is Layer.SET_SIZE else layer, []).append(change)
    return by_layer


def next_effect(
    view: View, waiting: list[LayerEffect], layer: Layer, waited: set[LayerEffect]
) -> tuple[LayerEffect, Citation]:
    """The effect to apply now, and why. `waited` gathers those that have been held back by a dependency."""
    defining = [effect for effect in waiting if effect.defining]
    waiting = sorted(defining or waiting, key=lambda effect: effect.timestamp)
    if len(waiting) == 1 or layer in _COMMUTING and not any(_reads_size(it.alteration) for it in waiting):
        first = waiting[0]
        return first, Rule.DEFINING_ABILITY if defining else Rule.DEPENDENCY if first in waited else layer.value[1]
    needs = _dependencies(view, waiting, layer)
    free = [it for it in waiting if all(it in _reachable(other, needs) for other in _reachable(it, needs))]
    first = free[0]
    for other in free[1:]:
        if other.timestamp == first.timestamp and _is_earlier(view, other, first, layer):
            first = other
    dependents = {effect for effect, needed in needs.items() if first in needed}
    if needs[first]:
        return first, Rule.DEPENDENCY_LOOP
    why = Rule.DEPENDENCY if dependents or first in waited else Rule.TIMESTAMP
    waited |= dependents
    return first, Rule.DEFINING_ABILITY if defining else why


@memo
def _reads_size(alteration: Alteration) -> bool:
    return any(isinstance(node, Stat) and node.name in ("power", "toughness") for node in walk(alteration, Ability))


@memo
def is_blind(alteration: Alteration, layer: Layer) -> bool:
    """Whether nothing that happens in the layer can change what an effect applies to or does."""
    if layer in (Layer.COPY, Layer.CONTROL, Layer.TEXT):
        return False
    return not any(_may_read(node, layer) for node in walk(alteration, Ability))


def _may_read(node: Node, layer: Layer) -> bool:
    if type(node) in _READS:
        return _READS[type(node)] is layer
    return not (isinstance(node, _READS_NOTHING_LATE + _STEADY_TESTS) or node in _STEADY_QUALITIES)


def _only_adds(effect: LayerEffect, layer: Layer) -> bool:
    return all(isinstance(change, Grant) or getattr(change, "keep", False) for change in effect.changes[layer])


def _dependencies(view: View, waiting: list[LayerEffect], layer: Layer) -> Needs:
    """613.8a, by trial: apply one effect, and see whether another then exists, applies and does as it did."""
    needs: Needs = {effect: [] for effect in waiting}
    statics = [effect for effect in waiting if effect.static]
    sighted = [effect for effect in statics if not is_blind(effect.alteration, layer)]
    plans = {effect: view.plan(effect, layer) for effect in waiting} if statics else {}
    for other, plan in plans.items():
        if plan and (changeable := sighted if _only_adds(other, layer) else statics):
            with view.trial():
                view.carry_out(plan, other.context)
                for effect in changeable:
                    if effect is not other and view.plan(effect, layer) != plans[effect]:
                        needs[effect].append(other)
    return needs


def _reachable(effect: LayerEffect, needs: Needs) -> set[LayerEffect]:
    reached: set[LayerEffect] = set()
    pending = list(needs[effect])
    while pending:
        if (other := pending.pop()) not in reached:
            reached.add(other)
            pending += needs[other]
    return reached


def _is_earlier(view: View, one: LayerEffect, other: LayerEffect, layer: Layer) -> bool:
    """Nobody said which of two things came first. That is asked only if it makes a difference."""
    both_add = _only_adds(one, layer) and _only_adds(other, layer)
    if both_add or _result(view, layer, one, other) == _result(view, layer, other, one):
        return False
    first, second = sorted((one, other), key=lambda effect: (effect.context.source.identity, effect.name))
    if first.context.source is second.context.source and first.name == second.name:
        return False
    names = [first.name, second.name if second.name != first.name else f"the other {second.name}"]
    earlier = view.game.guess(" and ".join(names), "earlier", names)
    return (first, second)[names.index(earlier)] is one


def _result(view: View, layer: Layer, *effects: LayerEffect) -> list[tuple[Traits, frozenset[Ability]]]:
    with view.trial():
        for effect in effects:
            view.carry_out(view.plan(effect, layer), effect.context)
        return [(traits.but(abilities=()), frozenset(traits.abilities)) for traits in view.traits.values()]
