"""The layer system (613): every object's characteristics, from its printed ones and all continuous effects."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

from engine.game.changes import Layer, altered, settled
from engine.game.context import Context, These
from engine.game.functioning import Functioning, functioning
from engine.game.layer_order import LayerEffect, Plan, is_blind, next_effect
from engine.game.meanings import find, fits, holds, includes
from engine.game.objects import GameObject, Player, objects_among
from engine.game.pieces import Alteration, pieces
from engine.game.stops import CannotRead
from engine.game.support import playable_faces
from engine.model.abilities import Keyword, Static, spelled_out
from engine.model.characteristics import Traits
from engine.model.citation import Citation
from engine.model.continuous import Boost, Change, Grant, LoseAbilities
from engine.model.memos import memo
from engine.model.node import walk
from engine.model.references import All, Both
from engine.model.rules import Rule
from engine.model.terms import Ability, Ref
from engine.model.zones import Zone
from engine.oracle.intrinsic import of_keyword_counter, of_types

if TYPE_CHECKING:
    from engine.game.state import Game

CANT_HAVE = Citation("113.11", "effects stop")
FACE_DOWN = Traits("", types=frozenset(["creature"]), power=2, toughness=2)
_SIZE_COUNTER = re.compile(r"([+-]\d+)/([+-]\d+)")
_GIVE_ABILITIES = (Layer.COPY, Layer.TEXT, Layer.ABILITY)
_CONTROL_TO_TYPE, _SIZE_LAYERS = tuple(Layer)[1:4], tuple(Layer)[6:]


class Row(NamedTuple):
    """One effect, as it applied to one object."""

    target: GameObject
    source: GameObject
    name: str
    layer: Layer
    why: Citation
    result: Traits


def starting_traits(found: GameObject) -> Traits:
    traits, seat = _hidden(found) if found.face_down else found.base, found.holder.seat
    return traits if traits.controller == seat else traits.but(controller=seat)


class View:
    """While the layers are being applied, `traits` holds the interim values, and filters read those.

    `cache` is for whatever else stays the same until the next change.
    """

    def __init__(self, game: Game, objects: list[GameObject]) -> None:
        self.game, self.done = game, False
        self.objects = [found for found in objects if not found.phased_out]
        self.traits = {found: starting_traits(found) for found in objects}
        self.rows: list[Row] = []
        self.cache: dict[object, Any] = {}
        self._copiable = self.traits
        self._in_layer: dict[Layer, list[LayerEffect]] = {}
        self._seen: set[tuple[GameObject, Static, int]] = set()

    def copiable(self, found: GameObject) -> Traits:
        """707.2: to be flipped is a status, which is not copied."""
        values: Traits = self._copiable.get(found) or found.memory.get("copiable") or starting_traits(found)
        if found.card and found.card.card.layout == "flip" and values.name == found.card.faces[1].name:
            return playable_faces(found.card)[0].but(controller=values.controller)
        return values

    @cached_property
    def functioning(self) -> list[tuple[GameObject, Functioning]]:
        """The objects that have abilities, each with those that function where it is (113.6)."""
        return [(found, self._abilities_of(found)) for found in self.objects if self.traits[found].abilities]

    @cached_property
    def abilities(self) -> list[tuple[GameObject, Ability, Keyword | None]]:
        return [(found, *pair) for found, own in self.functioning for pair in own.abilities]

    def given_to(self, player: Player) -> dict[Ability, GameObject]:
        """613.10: the abilities that effects give a player, each with its source."""
        given: dict[Ability, GameObject] = {}
        for effect in sorted(self._in_layer.get(Layer.ABILITY, ()), key=lambda effect: effect.timestamp):
            changes, context = effect.changes[Layer.ABILITY], effect.context
            if includes(effect.alteration.what, player, context) and self._is_on(effect):
                traits = Traits(abilities=tuple(given))
                for change in changes:
                    traits = altered(change, traits, context)
                given = {ability: given.get(ability, context.source) for ability in traits.abilities}
        return given

    def apply_layers(self) -> None:
        self._take_up(self._standing_effects())
        self._gather([found for found in self.objects if self.traits[found].abilities])
        self._apply(Layer.COPY)
        self._settle_copiable_values()
        self._apply(*_CONTROL_TO_TYPE)
        self._add_intrinsic_abilities()
        self._apply(Layer.COLOR, Layer.ABILITY)
        self._take_barred_abilities()
        self._apply(*_SIZE_LAYERS)
        self.done = True

    def plan(self, effect: LayerEffect, layer: Layer) -> Plan | None:
        """What the effect would do now to each thing that it applies to, or None if it does not exist."""
        context, changes = effect.context, effect.changes[layer]
        if effect.static:
            context.controller = context.actor = context.source.controller
        if effect.affected is None and not self._is_on(effect):
            return None
        if layer in effect.plans:
            return effect.plans[layer]
        plan: Plan = {}
        for found in self._reach(effect.alteration.what, context) if effect.affected is None else effect.affected:
            context.candidate = found
            plan[found] = [settled(change, context) for change in changes]
        context.candidate = None
        if is_blind(effect.alteration, layer):
            effect.plans[layer] = plan
        return plan

    def carry_out(self, plan: Plan | None, context: Context) -> None:
        for found, changes in (plan or {}).items():
            for change in changes:
                self.traits[found] = altered(change, self.traits[found], context)

    @contextmanager
    def trial(self) -> Iterator[None]:
        """Whatever is applied within the block is undone after it."""
        real = dict(self.traits)
        yield
        self.traits.update(real)

    def _abilities_of(self, found: GameObject) -> Functioning:
        own = functioning(self.traits[found].abilities, found.zone)
        if own.unread:
            raise CannotRead(own.unread, self.traits[found].name)
        return own

    def _settle_copiable_values(self) -> None:
        """613.2b: being face down overrides any copy effect."""
        if Layer.COPY in self._in_layer:
            self.traits.update({found: starting_traits(found) for found in self.objects if found.face_down})
        self._copiable = dict(self.traits)

    def _add_intrinsic_abilities(self) -> None:
        for found in self.objects:
            traits = self.traits[found]
            if intrinsic := of_types(traits.types):
                self.traits[found] = traits.but(abilities=traits.abilities + intrinsic)

    def _take_barred_abilities(self) -> None:
        """113.11: what something can't have is taken away again, however late it was given."""
        for effect in self._in_layer.get(Layer.ABILITY, ()):
            for change in effect.alteration.changes if effect.affected else ():
                if isinstance(change, LoseAbilities) and change.barred:
                    having = [it for it in effect.affected or () if any(map(it.has, change.keywords or ()))]
                    self.carry_out({found: [change] for found in having}, effect.context)
                    self._record(effect, having, Layer.ABILITY, CANT_HAVE)

    def _standing_effects(self) -> Iterator[LayerEffect]:
        for lasting in self.game.lasting:
            for alteration in pieces(lasting.effect)[0]:
                yield LayerEffect(alteration, lasting.context, lasting.timestamp, str(lasting.context.source))
        for found in self.objects:
            for kind, number in found.counters.items() if found.counters else ():
                if number > 0 and (change := _change_of_counters(kind, number)):
                    context = Context(self.game, found, found.holder, found.holder)
                    stamp = found.memory.get(f"{kind} timestamp", found.timestamp)
                    yield LayerEffect(Alteration((), These((found,)), (change,)), context, stamp, f"{kind} counters")

    def _take_up(self, effects: Iterable[LayerEffect]) -> None:
        for effect in effects:
            for layer in effect.changes:
                self._in_layer.setdefault(layer, []).append(effect)

    def _gather(self, objects: Iterable[GameObject], given_at: int | None = None) -> None:
        """Take up the effects of the static abilities that objects have by now.

        One that an effect gave has that effect's timestamp if it is later (613.7a), and defines nothing (604.3a).
        """
        for found in objects:
            for static, keyword, twin in self._abilities_of(found).altering:
                if (key := (found, static, twin)) not in self._seen:
                    alterations = pieces(static.effect)[0]
                    self._seen.add(key)
                    context = Context(self.game, found, found.holder, found.holder, static, keyword)
                    stamp = max(found.timestamp, given_at or found.timestamp)
                    own = self.traits[found] if given_at is None else self._copiable[found]
                    defining = static.defining and static in walk(own.abilities, Static)
                    self._take_up(LayerEffect(it, context, stamp, str(found), static, defining) for it in alterations)

    def _apply(self, *layers: Layer) -> None:
        for layer in layers:
            if layer in self._in_layer:
                self._apply_layer(layer)

    def _apply_layer(self, layer: Layer) -> None:
        applied: set[LayerEffect] = set()
        waited: set[LayerEffect] = set()
        while waiting := [it for it in self._in_layer[layer] if it not in applied]:
            effect, why = next_effect(self, waiting, layer, waited)
            applied.add(effect)
            if effect.affected is not None and not self._exists(effect):
                why = Rule.KEEPS_APPLYING
            plan = self.plan(effect, layer)
            if plan is not None:
                self.carry_out(plan, effect.context)
                effect.affected = list(plan)
                self._record(effect, plan, layer, why)
                if layer in _GIVE_ABILITIES:
                    self._gather(plan, None if layer is Layer.TEXT else effect.timestamp)

    def _record(self, effect: LayerEffect, affected: Iterable[GameObject], layer: Layer, why: Citation) -> None:
        source = effect.context.source
        self.rows += [Row(found, source, effect.name, layer, why, self.traits[found]) for found in affected]

    def _exists(self, effect: LayerEffect) -> bool:
        abilities = self.traits[effect.context.source].abilities if effect.static else ()
        if not effect.static or effect.static in abilities:
            return True
        return any(ability == effect.static for ability, _ in spelled_out(abilities))

    def _is_on(self, effect: LayerEffect) -> bool:
        return self._exists(effect) and all(holds(it, effect.context) for it in effect.alteration.conditions)

    def _reach(self, what: Ref, context: Context) -> list[GameObject]:
        """A description also covers a permanent that is only about to enter (614.12)."""
        if isinstance(what, All):
            return [found for found in self.objects if fits(what.filter, found, context)]
        if isinstance(what, Both):
            return [found for found in self.objects if includes(what, found, context)]
        named = objects_among(find(what, context))
        spells = [found for found in named if found.zone is Zone.STACK and isinstance(what, These)]
        named += [found for spell in spells for found in self.objects if _resolves_into(spell, found)]
        return [found for found in self.objects if found in named]


def _resolves_into(spell: GameObject, permanent: GameObject) -> bool:
    """400.7a: a change to a permanent spell goes on applying to the permanent that it becomes."""
    is_next = spell.successor is permanent or spell.exists and spell.identity == permanent.identity
    return is_next and permanent.zone is Zone.BATTLEFIELD


def _hidden(found: GameObject) -> Traits:
    """708.2, 406.3a"""
    hidden: Traits = found.memory.get("face down as", Traits() if found.zone is Zone.EXILE else FACE_DOWN)
    return hidden


@memo
def _change_of_counters(kind: str, number: int) -> Change | None:
    """122.1a, 122.1b"""
    if size := _SIZE_COUNTER.fullmatch(kind):
        return Boost(int(size[1]) * number, int(size[2]) * number)
    return Grant(abilities) if (abilities := of_keyword_counter(kind)) else None
