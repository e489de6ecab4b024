"""What some events come to, and whether that is as much as was asked."""

from engine.game.context import Context
from engine.game.events import Event
from engine.game.meanings import find
from engine.game.objects import Thing
from engine.game.reading.conditions import COMPARISONS
from engine.model.events import Kind
from engine.model.rules import Rule
from engine.ruling.answers.causes import identities, lineage
from engine.ruling.director import Director
from engine.ruling.stops import NoGrounds
from engine.scenario.comparisons import PAID_FOR
from engine.scenario.qualifiers import Bounded, More, Quota, Severally

_STACK_KINDS = (Kind.COPY, Kind.TRIGGER, Kind.RESOLVE)


def total_of(events: list[Event], times: bool = False) -> int:
    if times:
        return len(events)
    return sum(1 if event.kind in _STACK_KINDS else event.amount for event in events)


def occasions_of(events: list[Event]) -> set[int]:
    return {id(it.context.memory) if it.context else it.batch for it in events}


def meets(quota: Quota | None, events: list[Event], director: Director) -> bool:
    total = total_of(events, bool(events) and events[0].kind in PAID_FOR)
    if isinstance(quota, Bounded):
        return COMPARISONS[quota.operator](total, quota.number)
    if quota is None or not events:
        return bool(events)
    if isinstance(quota, More):
        return _is_more(quota, total, events, director)
    parts = [total_of([it for it in events if occasions_of([it]) == {each}]) for each in occasions_of(events)]
    if parts.count(quota) == 1 and events[0].kind is Kind.DAMAGE:
        return True
    if total > quota and len(occasions := occasions_of(events)) > 1:
        raise NoGrounds(f"That comes to {total} in all, on {len(occasions)} occasions. Ask how many in total.")
    return total == quota


def _is_more(quota: More, total: int, events: list[Event], director: Director) -> bool:
    if quota.another and quota.by in (None, total):
        return True
    if quota.by is None and len({it.context.source.identity for it in events if it.context}) > 1:
        return True
    increase = increase_in(events, director)
    return increase == quota.by if quota.by else increase > 0


def increase_in(events: list[Event], director: Director) -> int:
    """What effects have added to the work of the one source, by changing its amount or having it trigger again."""
    game, total = director.game, total_of(events)
    sources = {it.context.source.identity for it in events if it.context}
    again = [it.event.object for it in game.trace if Rule.TRIGGERS_AGAIN in it.rules and it.event]
    again = [it for it in again if sources & identities([it])]
    changed = [link for event in events for link in [it for it in lineage(event) if it.applied and not it.enters][-1:]]
    proposed = [it.missed.amount for it in game.trace if it.missed and changed and it.missed.kind is changed[0].kind]
    plays = (it for it in game.log if it.kind in (Kind.CAST, Kind.ACTIVATE, Kind.ATTACK) and it.turn == events[-1].turn)
    played = identities([it.object for it in plays])
    if events[0].kind is Kind.DRAW and not (changed or again or sources & played) and _are_of_a_step(events):
        return total_of([it for it in events if "turn-based" not in it.tags])
    occasions = len(events) if events[0].kind is Kind.TRIGGER else len(occasions_of(events))
    if len(sources) == 1 and again and not changed:
        return total * min(len(again), occasions) // occasions
    is_simple = len(sources) <= occasions == 1 and all(it.kind is not Kind.DRAW for it in changed)
    if is_simple and proposed and total > proposed[0]:
        return total - proposed[0]
    if changed or len(sources) > 1 or not sources <= played:
        raise NoGrounds("Ask what it comes to.")
    return 0


def _are_of_a_step(draws: list[Event]) -> bool:
    """What is drawn as a step begins is on top of the draw for the turn."""
    causes = [cause for it in draws if it.context for cause in it.context.causes]
    return bool(causes) and all(it.kind is Kind.BEGIN for it in causes)


@find.register
def _(ref: Severally, context: Context) -> list[Thing]:
    return find(ref.what, context)
