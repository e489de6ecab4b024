"""The layer system (613): every object's characteristics, from its printed ones and all continuous effects."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

from engine.game.changes import LAYERS, Layer, altered
from engine.game.context import Context, These
from engine.game.meanings import find, holds, includes
from engine.game.objects import GameObject, objects_among
from engine.game.pieces import Alteration, pieces
from engine.game.stops import CannotRead
from engine.model.abilities import Keyword, Static, Unread, spelled_out
from engine.model.characteristics import Traits
from engine.model.citation import Citation
from engine.model.continuous import Boost, Change, Grant
from engine.model.references import All
from engine.model.rules import Rule
from engine.model.terms import Ability
from engine.model.zones import EVERYWHERE, Zone
from engine.oracle.intrinsic import of_keyword_counter, of_types

if TYPE_CHECKING:
    from engine.game.state import Game

FACE_DOWN = Traits("", types=frozenset(["creature"]), power=2, toughness=2)
_SIZE_COUNTER = re.compile(r"([+-]\d+)/([+-]\d+)")


class Row(NamedTuple):
    """One effect, as it applied to one object."""

    target: GameObject
    source: GameObject
    name: str
    layer: Layer
    why: Citation
    result: Traits


@dataclass(eq=False, slots=True)
class _Effect:
    """`static` is the ability that generates it, if one does. `affected` is set once it has begun to apply (613.6)."""

    alteration: Alteration
    context: Context
    timestamp: int
    name: str
    static: Static | None = None
    affected: list[GameObject] | None = None

    def changes_in(self, layer: Layer) -> list[Change]:
        if self.static and self.static.defining:
            layer = {Layer.DEFINE_SIZE: Layer.SET_SIZE, Layer.SET_SIZE: Layer.DEFINE_SIZE}.get(layer, layer)
        return [change for change in self.alteration.changes if LAYERS[type(change)] is layer]


def starting_traits(found: GameObject) -> Traits:
    return found.base.but(controller=found.holder.seat)


def functions(ability: Ability, zone: Zone) -> bool:
    return zone in getattr(ability, "zones", EVERYWHERE)


class View:
    """While the layers are being applied, `traits` holds the interim values, and filters read those."""

    def __init__(self, game: Game, objects: list[GameObject]) -> None:
        self.game, self.done = game, False
        self.objects = [found for found in objects if not found.phased_out]
        self.traits = {found: starting_traits(found) for found in objects}
        self.rows: list[Row] = []
        self.cache: dict[object, Any] = {}
        self._copiable: dict[GameObject, Traits] = {}
        self._effects = list(self._standing_effects())
        self._seen: set[tuple[GameObject, Static, int]] = set()

    def copiable(self, found: GameObject) -> Traits:
        """707.2"""
        if found not in self._copiable:
            return found.memory.get("copiable") or (FACE_DOWN if found.face_down else found.base)
        return self._copiable[found]

    @cached_property
    def abilities(self) -> list[tuple[GameObject, Ability, Keyword | None]]:
        """Every ability that functions where its object is (113.6)."""
        return [(found, *pair) for found in self.objects for pair in self._abilities_of(found)]

    def apply_layers(self) -> None:
        self._gather()
        for layer in Layer:
            if layer is Layer.COLOR:
                self._add_intrinsic_abilities()
            if self._effects:
                self._apply_layer(layer)
            if layer is Layer.COPY:
                self._settle_copiable_values()
        self.done = True

    def _abilities_of(self, found: GameObject) -> Iterator[tuple[Ability, Keyword | None]]:
        for ability, keyword in spelled_out(self.traits[found].abilities):
            if functions(ability, found.zone):
                if isinstance(ability, Unread):
                    raise CannotRead(ability, self.traits[found].name)
                yield ability, keyword

    def _settle_copiable_values(self) -> None:
        for found in self.objects:
            if found.face_down:
                hidden = found.memory.get("face down as", FACE_DOWN if found.zone is not Zone.EXILE else Traits())
                self.traits[found] = hidden.but(controller=found.holder.seat)
        self._copiable = dict(self.traits)

    def _add_intrinsic_abilities(self) -> None:
        for found in self.objects:
            traits = self.traits[found]
            if intrinsic := of_types(traits.types):
                self.traits[found] = traits.but(abilities=traits.abilities + intrinsic)

    def _standing_effects(self) -> Iterator[_Effect]:
        for lasting in self.game.lasting:
            for alteration in pieces(lasting.effect)[0]:
                yield _Effect(alteration, lasting.context, lasting.timestamp, str(lasting.context.source))
        for found in self.objects:
            for kind, number in found.counters.items():
                if number > 0 and (change := _change_of_counters(kind, number)):
                    context = Context(self.game, found, found.holder, found.holder)
                    stamp = found.memory.get(f"{kind} timestamp", found.timestamp)
                    yield _Effect(Alteration((), These((found,)), (change,)), context, stamp, f"{kind} counters")

    def _gather(self) -> None:
        """Take up the effects of the static abilities that objects have by now."""
        for found in self.objects:
            statics = [(it, keyword) for it, keyword in self._abilities_of(found) if isinstance(it, Static)]
            for at, (static, keyword) in enumerate(statics):
                if alterations := pieces(static.effect)[0]:
                    key = (found, static, statics[:at].count((static, keyword)))
                    if key not in self._seen:
                        self._seen.add(key)
                        context = Context(self.game, found, found.holder, found.holder, static, keyword)
                        self._effects += [
                            _Effect(it, context, found.timestamp, str(found), static) for it in alterations
                        ]

    def _apply_layer(self, layer: Layer) -> None:
        applied: set[_Effect] = set()
        while waiting := [it for it in self._effects if it not in applied and it.changes_in(layer)]:
            effect, why = self._next(waiting, layer) if len(waiting) > 1 else (waiting[0], layer.value[1])
            applied.add(effect)
            if effect.affected is not None and not self._exists(effect):
                why = Rule.KEEPS_APPLYING
            affected = self._apply(effect, layer)
            if affected is not None:
                effect.affected = affected
                source = effect.context.source
                self.rows += [Row(found, source, effect.name, layer, why, self.traits[found]) for found in affected]
                if layer in (Layer.COPY, Layer.ABILITY):
                    self._gather()

    def _next(self, waiting: list[_Effect], layer: Layer) -> tuple[_Effect, Citation]:
        """613.3, 613.7, 613.8: defining abilities first, then by timestamp, but each after what it depends on."""
        if defining := [effect for effect in waiting if effect.static and effect.static.defining]:
            return defining[0], Rule.DEFINING_ABILITY
        waiting.sort(key=lambda effect: effect.timestamp)
        if layer in (Layer.MODIFY_SIZE, Layer.SWITCH_SIZE):
            return waiting[0], layer.value[1]
        needs = self._dependencies(waiting, layer)
        free = [it for it in waiting if all(it in _reachable(other, needs) for other in _reachable(it, needs))]
        first = free[0]
        for other in free[1:]:
            if other.timestamp == first.timestamp and self._is_earlier(other, first, layer):
                first = other
        if needs[first]:
            return first, Rule.DEPENDENCY_LOOP
        return first, Rule.DEPENDENCY if any(first in needed for needed in needs.values()) else Rule.TIMESTAMP

    def _dependencies(self, waiting: list[_Effect], layer: Layer) -> dict[_Effect, list[_Effect]]:
        """613.8a, by trial: apply one effect, and see whether another then exists and applies as it did."""
        needs: dict[_Effect, list[_Effect]] = {effect: [] for effect in waiting}
        before = {effect: self._reach(effect) for effect in waiting if effect.static}
        for other in waiting if before else ():
            real, self.traits = self.traits, dict(self.traits)
            if self._apply(other, layer):
                for effect, reach in before.items():
                    if effect is not other and self._reach(effect) != reach:
                        needs[effect].append(other)
            self.traits = real
        return needs

    def _is_earlier(self, one: _Effect, other: _Effect, layer: Layer) -> bool:
        """Nobody said which of two things came first. That is asked only if it makes a difference."""
        sources = sorted((one.context.source, other.context.source), key=lambda source: source.identity)
        if sources[0] is sources[1] or self._trial(layer, one, other) == self._trial(layer, other, one):
            return False
        earlier = self.game.guess(f"{sources[0]} and {sources[1]}", "earlier", [str(it) for it in sources])
        return earlier == str(one.context.source) != str(other.context.source)

    def _trial(self, layer: Layer, *effects: _Effect) -> list[tuple[Traits, frozenset[Ability]]]:
        real, self.traits = self.traits, dict(self.traits)
        for effect in effects:
            self._apply(effect, layer)
        tried, self.traits = self.traits, real
        return [(traits.but(abilities=()), frozenset(traits.abilities)) for traits in tried.values()]

    def _exists(self, effect: _Effect) -> bool:
        abilities = self.traits[effect.context.source].abilities if effect.static else ()
        return not effect.static or any(ability == effect.static for ability, _ in spelled_out(abilities))

    def _reach(self, effect: _Effect) -> list[GameObject] | None:
        """What the effect would apply to now, or None if it does not exist."""
        context, what = effect.context, effect.alteration.what
        if effect.static:
            context.controller = context.actor = context.source.controller
        if effect.affected is not None:
            return effect.affected
        if not self._exists(effect) or not all(holds(it, context) for it in effect.alteration.conditions):
            return None
        if isinstance(what, All):
            return [found for found in self.objects if includes(what, found, context)]
        return [found for found in objects_among(find(what, context)) if found in self.objects]

    def _apply(self, effect: _Effect, layer: Layer) -> list[GameObject] | None:
        affected, context = self._reach(effect), effect.context
        for found in affected or ():
            context.candidate = context.affected = found
            for change in effect.changes_in(layer):
                self.traits[found] = altered(change, self.traits[found], context)
        context.candidate = context.affected = None
        return affected


def _reachable(effect: _Effect, needs: dict[_Effect, list[_Effect]]) -> set[_Effect]:
    reached: set[_Effect] = set()
    pending = list(needs[effect])
    while pending:
        if (other := pending.pop()) not in reached:
            reached.add(other)
            pending += needs[other]
    return reached


def _change_of_counters(kind: str, number: int) -> Change | None:
    """122.1a, 122.1b"""
    if size := _SIZE_COUNTER.fullmatch(kind):
        return Boost(int(size[1]) * number, int(size[2]) * number)
    return Grant(abilities) if (abilities := of_keyword_counter(kind)) else None
