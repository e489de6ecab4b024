"""The one query for effects that change the rules: prohibitions, permissions, costs and replacements (613.11)."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Generic, NamedTuple, TypeVar

from engine.game.context import Context
from engine.game.events import Event
from engine.game.lasting import Lasting
from engine.game.meanings import holds
from engine.game.objects import GameObject
from engine.game.patterns import matches
from engine.game.pieces import pieces
from engine.game.state import Game
from engine.game.stops import Illegal
from engine.model.abilities import Keyword, Static, spelled_out
from engine.model.citation import Citation
from engine.model.rule_changes import Allow, Cant, RuleChange
from engine.model.terms import Condition, Continuous
from engine.model.zones import Zone
from engine.oracle.intrinsic import of_counter

C = TypeVar("C", bound=Continuous, covariant=True)
R = TypeVar("R", bound=RuleChange)


class InForce(NamedTuple, Generic[C]):
    """`key` tells this effect from all others, its twins included."""

    change: C
    context: Context
    conditions: tuple[Condition, ...]
    key: object
    lasting: Lasting | None = None

    def __str__(self) -> str:
        source, keyword = self.context.source, self.context.keyword
        return f"{source}'s {keyword.name}" if keyword else f"{source}'s effect"

    @property
    def rules(self) -> tuple[Citation, ...]:
        return (self.context.keyword.rule,) if self.context.keyword else ()

    @property
    def is_on(self) -> bool:
        return all(holds(condition, self.context) for condition in self.conditions)


def in_force(game: Game, sort: type[C]) -> list[InForce[C]]:
    """The effects of one sort that exist now, and whose conditions hold."""
    return [effect for effect in _index(game)[sort] if effect.is_on]


def bearing_on(game: Game, sort: type[R], event: Event) -> list[InForce[R]]:
    """The effects of one sort whose pattern the event fits."""
    return [effect for effect in _index(game)[sort] if applies(effect, event)]


def applies(effect: InForce[RuleChange], event: Event) -> bool:
    pattern = effect.change.pattern
    return pattern.kind is event.kind and effect.is_on and matches(pattern, event, effect.context)


def prohibition(game: Game, event: Event) -> InForce[Cant] | None:
    """What says that the event can't happen. A keyword's prohibition gives way to "as though" it were absent (609.4)."""
    for effect in bearing_on(game, Cant, event):
        keyword = effect.context.keyword
        if not (keyword and permission(game, event, keyword.name)):
            return effect
    return None


def permission(game: Game, event: Event, despite: str) -> InForce[Allow] | None:
    return next((effect for effect in bearing_on(game, Allow, event) if effect.change.despite == despite), None)


def insist_allowed(game: Game, event: Event, what: str, *rules: Citation) -> None:
    """Refuse a player's action that some effect forbids. `what` says what can't be done."""
    effect = prohibition(game, event)
    # A spell's split second does not function yet while that spell is being cast.
    if effect and not (effect.context.source is event.subject and effect.change.pattern.subject is None):
        raise Illegal(f"{what}, because of {effect}.", *effect.rules, *rules)


def of_object(found: GameObject, zone: Zone | None = None) -> Iterator[InForce[Continuous]]:
    """The effects of one object's static abilities and counters, where it is or as if it were in `zone`."""
    zone = zone or found.zone
    abilities = list(found.traits.abilities)
    if zone is Zone.BATTLEFIELD:
        abilities += [effects for kind in +found.counters if (effects := of_counter(kind))]
    seen: list[tuple[Static, Keyword | None]] = []
    for ability, keyword in spelled_out(abilities):
        if isinstance(ability, Static) and zone in ability.zones and (provisions := pieces(ability.effect)[1]):
            context = Context.of(found, ability, keyword)
            twin = seen.count((ability, keyword))
            seen.append((ability, keyword))
            for at, (conditions, change) in enumerate(provisions):
                yield InForce(change, context, conditions, (found, ability, twin, at))


def _index(game: Game) -> dict[type, list[InForce]]:  # type: ignore[type-arg]
    view = game.view
    if "rule changes" not in view.cache:
        index = view.cache["rule changes"] = defaultdict(list)
        for found in view.objects:
            for effect in of_object(found):
                index[type(effect.change)].append(effect)
        for lasting in game.lasting:
            for at, (conditions, change) in enumerate(pieces(lasting.effect)[1]):
                index[type(change)].append(InForce(change, lasting.context, conditions, (lasting, at), lasting))
    return view.cache["rule changes"]  # type: ignore[no-any-return]
