"""Remarks on what befalls a player, and on whose things are whose."""

from collections.abc import Iterator

from engine.game.events import Event
from engine.game.objects import Player
from engine.game.rule_changes import prohibition
from engine.game.trace import Note
from engine.model.citation import Citation
from engine.model.events import Kind
from engine.model.zones import Zone
from engine.ruling.remarks import always_remarked, before, incidental, listeners, remark, remarked
from engine.ruling.remarks.harm import NOT_A_TARGET

HEXPROOF = Citation("702.11b", "hexproof permanent")
ONE_GAIN_A_SOURCE = Citation("702.15e", "multiple sources lifelink")
TO_ITS_OWNER = Citation("400.3", "object would go library")
_HARMS = (Kind.DAMAGE, Kind.LOSE_LIFE, Kind.DISCARD, Kind.SACRIFICE, Kind.MILL)
_OWNED_ZONES = (Zone.GRAVEYARD, Zone.HAND, Zone.LIBRARY)


@always_remarked
def _untargeted_player(event: Event) -> Iterator[Note]:
    context, victim = event.context, event.subject if event.kind is Kind.DAMAGE else event.player
    if event.kind not in _HARMS or event.parent or not context or context.paying or not isinstance(victim, Player):
        return
    if victim is context.controller or any(it.kind is Kind.TARGET and it.subject is victim for it in before(event)):
        return
    guard = prohibition(context.game, Event(Kind.TARGET, victim, context.controller, context.source))
    if guard and (keyword := guard.context.keyword) and keyword.name != "protection":
        text = f"{context.source} does not target {victim}, so {keyword.name} is no help."
        yield remark(text, [context.source, *event.parties], NOT_A_TARGET)


@remarked
@incidental
def _targeted_by_its_own_side(event: Event) -> Iterator[Note]:
    found = event.object
    if event.kind is Kind.TARGET and event.player is found.controller and found.has("hexproof"):
        yield remark("Hexproof stops only what an opponent controls.", event.parties, HEXPROOF)


@remarked
@incidental
def _back_to_its_owner(event: Event) -> Iterator[Note]:
    found = event.object
    if event.origin is Zone.BATTLEFIELD and event.destination in _OWNED_ZONES and found.controller is not found.owner:
        text = f"A card goes to its owner's {event.destination}, whoever controlled it."
        yield remark(text, [found] * found.is_card, TO_ITS_OWNER)


@always_remarked
def _gained_at_once(event: Event) -> Iterator[Note]:
    source = event.source
    if event.kind is not Kind.GAIN_LIFE or not source or not source.has("lifelink"):
        return
    blows = [it for it in source.game.log if it.kind is Kind.DAMAGE and it.source is source and it.batch == event.batch]
    if blows[1:] and (watchers := listeners(source.game, Kind.GAIN_LIFE)):
        text = f"All the damage that {source} deals at one time makes a single gain of life."
        yield remark(text, watchers, ONE_GAIN_A_SOURCE)
