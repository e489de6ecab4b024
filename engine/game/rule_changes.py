"""The one query for effects that change the rules: prohibitions, permissions, costs and replacements (613.11)."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Generic, NamedTuple, TypeVar

from engine.game.context import Context, These
from engine.game.events import Event
from engine.game.functioning import functioning
from engine.game.lasting import Lasting
from engine.game.meanings import count, holds, includes, passes
from engine.game.objects import GameObject, Player, Thing
from engine.game.patterns import matches
from engine.game.pieces import pieces
from engine.game.reading.chosen import as_chosen
from engine.game.state import Game
from engine.game.stops import Illegal
from engine.model.abilities import Keyword, Static, spelled_out
from engine.model.amounts import ThatMuch
from engine.model.citation import Citation
from engine.model.events import Kind
from engine.model.node import substitute, walk
from engine.model.references import THIS
from engine.model.replacements import Replacement
from engine.model.rule_changes import (
    Allow,
    Allowance,
    Cant,
    Dispensation,
    FromSource,
    Quota,
    RuleChange,
    StopsTriggers,
    ToPayFor,
)
from engine.model.rules import Rule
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
        if keyword and isinstance(self.key, tuple) and isinstance(self.key[0], Player):
            return f"the {keyword.name} that {source} gives"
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
    """The conditions on a static ability or a replacement effect may speak of the parties to the event."""
    pattern = effect.change.pattern
    if pattern.kind is not event.kind or not matches(pattern, event, effect.context):
        return False
    about_it = effect.conditions and (isinstance(effect.change, Replacement) or not effect.lasting)
    return (effect._replace(context=effect.context.but(causes=(event,))) if about_it else effect).is_on


def prohibition(game: Game, event: Event) -> InForce[Cant] | None:
    """What says that the event can't happen. A keyword's gives way to "as though" it were absent (609.4)."""
    for effect in _index(game)[Cant]:
        if applies(effect, event):
            keyword = effect.context.keyword
            if not (keyword and (permission(game, event, keyword.name) or _is_spared(game, event, effect))):
                return effect
    return None


def _is_spared(game: Game, event: Event, effect: InForce[Cant]) -> bool:
    """702.16n: an Aura may withstand the protection that it gives, but not another instance of it."""
    sparing = permission(game, event, "own protection") if event.kind is Kind.ATTACH else None
    if not sparing:
        return False
    given = as_chosen(tuple(it for it in walk(sparing.context.ability) if isinstance(it, Keyword)), sparing.context)
    return effect.context.keyword in given and effect.context.source.traits.abilities.count(effect.context.keyword) == 1


def permission(game: Game, event: Event, despite: str) -> InForce[Allow] | None:
    return next((effect for effect in bearing_on(game, Allow, event) if effect.change.despite == despite), None)


def stopped_by(game: Game, triggering: Event, causes: Sequence[Event]) -> InForce[StopsTriggers] | None:
    """What says that these events do not make the ability trigger."""
    for effect in bearing_on(game, StopsTriggers, triggering):
        if causes and all(any(matches(it, cause, effect.context) for it in effect.change.causes) for cause in causes):
            return effect
    return None


def broken_quota(game: Game, events: Sequence[Event]) -> tuple[InForce[Quota], Event] | None:
    """A limit on how many may happen at once that these events break, with one of them that it is about.

    802.4b: each defending player's blocks are judged apart.
    """
    for event in events:
        together = [it for it in events if it.kind is not Kind.BLOCK or it.player is event.player]
        for effect in bearing_on(game, Quota, event):
            quota = effect.change
            alike = [it for it in together if not quota.each or it.party(quota.each) is event.party(quota.each)]
            number = len({it.subject for it in alike if matches(quota.counted or quota.pattern, it, effect.context)})
            if number < quota.least or quota.most is not None and number > quota.most:
                return effect, event
    return None


def dispensation(game: Game, thing: Thing, name: str) -> InForce[Dispensation] | None:
    """What says that one of the game's own rules works differently for the thing."""
    for effect in _index(game)[Dispensation]:
        if effect.change.name == name and effect.is_on and includes(effect.change.what, thing, effect.context):
            return effect
    return None


def allowance(game: Game, thing: Thing, name: str, usual: int) -> tuple[int | None, list[InForce[Allowance]]]:
    """A number that the rules set, as effects leave it in timestamp order (613.11), and those effects."""
    named = (effect for effect in _index(game)[Allowance] if effect.change.name == name and effect.is_on)
    effects = [effect for effect in named if includes(effect.change.whose, thing, effect.context)]
    number: int | None = usual
    for effect in sorted(effects, key=lambda effect: (effect.lasting or effect.context.source).timestamp):
        amount = effect.change.amount
        is_relative = ThatMuch() in walk(amount)
        if amount is None or number is None and is_relative:
            number = None
        else:
            number = count(substitute(amount, ThatMuch(), number), effect.context)
    return number, effects


def insist_allowed(game: Game, event: Event, what: str, *rules: Citation) -> None:
    """Refuse a player's action that some effect forbids. `what` says what can't be done."""
    if event.player and not event.player.in_game:
        raise Illegal(f"{event.player.does('have')} left the game.", Rule.LEAVES_GAME)
    effect = prohibition(game, event)
    # A spell's split second does not function yet while that spell is being cast.
    if effect and not (effect.context.source is event.subject and effect.change.pattern.subject is None):
        raise Illegal(f"{what}, because of {effect}.", *effect.rules, *rules)


def of_object(found: GameObject, zone: Zone | None = None) -> Iterator[InForce[Continuous]]:
    """The effects of one object's static abilities and counters, where it is or as if it were in `zone`."""
    zone = zone or found.zone
    abilities = found.traits.abilities
    if zone is Zone.BATTLEFIELD and found.counters:
        abilities += tuple(effects for kind in +found.counters if (effects := of_counter(kind)))
    for ability, keyword, twin in functioning(abilities, zone).providing:
        context = Context.of(found, ability, keyword)
        for at, (conditions, change) in enumerate(pieces(ability.effect)[1]):
            yield InForce(change, context, conditions, (found, ability, twin, at))


def own_effects(found: GameObject, sort: type[C]) -> Iterator[InForce[C]]:
    """Those of one sort, whether their conditions hold or not."""
    return (it for it in of_object(found) if isinstance(it.change, sort))  # type: ignore[misc]


@passes.register
def _(test: FromSource, thing: Thing, context: Context) -> bool:
    own = thing.context if isinstance(thing, GameObject) and thing.ability else None
    return own is not None and includes(test.what, own.source, context)


@holds.register
def _(condition: ToPayFor, context: Context) -> bool:
    payment = context.causes[0].context
    purpose = payment.purpose if payment and payment.paying else None
    return purpose is not None and any(matches(pattern, purpose, context) for pattern in condition.purposes)


def _of_player(player: Player, game: Game) -> Iterator[InForce[Continuous]]:
    """613.10: a player's hexproof or protection is the same effect as a permanent's."""
    for given, source in game.view.given_to(player).items():
        for ability, keyword in spelled_out([given]):
            if isinstance(ability, Static):
                context = Context(game, source, player, player, ability, keyword)
                own = substitute(ability.effect, THIS, These((player,)))
                for at, (conditions, change) in enumerate(pieces(own)[1]):
                    yield InForce(change, context, conditions, (player, ability, at))


def _index(game: Game) -> dict[type, list[InForce]]:  # type: ignore[type-arg]
    view = game.view
    if "rule changes" not in view.cache:
        index = view.cache["rule changes"] = defaultdict(list)
        providers = {found for found, own in view.functioning if own.providing}
        for found in [it for it in view.objects if it in providers or it.counters]:
            for effect in of_object(found):
                index[type(effect.change)].append(effect)
        for player in game.players:
            for effect in _of_player(player, game):
                index[type(effect.change)].append(effect)
        for lasting in game.lasting:
            for at, (conditions, change) in enumerate(pieces(lasting.effect)[1]):
                index[type(change)].append(InForce(change, lasting.context, conditions, (lasting, at), lasting))
    return view.cache["rule changes"]  # type: ignore[no-any-return]
