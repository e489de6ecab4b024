"""What one triggering of an ability is about: which of a batch of events, taken singly or together (603.2c)."""

from collections.abc import Sequence

from engine.game.context import Context
from engine.game.events import Event
from engine.game.lasting import Delayed
from engine.game.meanings import count
from engine.game.patterns import matches
from engine.model.events import ROLES, Kind, Pattern, is_several
from engine.model.references import Selection, Some
from engine.model.zones import Zone


def occurrences(patterns: Sequence[Pattern], batch: list[Event], context: Context) -> list[tuple[Event, ...]]:
    """603.2c: once for each event. With `together`, once for each of the single parties that the words speak of."""
    groups: dict[object, tuple[Pattern, list[Event]]] = {}
    for event in batch:
        if event.origin is event.destination is Zone.LIBRARY:  # To be moved within a library is no change of zone.
            continue
        if pattern := next((it for it in patterns if matches(it, event, context)), None):
            key = tuple(event.party(role) for role in _single_roles(pattern)) if pattern.together else event
            groups.setdefault(key, (pattern, []))[1].append(event)
    found: list[tuple[Event, ...]] = []
    for pattern, events in groups.values():
        if pattern.singly:
            found += [(it.but(amount=1),) for it in events for _ in range(context.game.make_room(it.amount))]
        elif _are_enough(pattern, events, context):
            found.append(tuple(events))
    return found


def _single_roles(pattern: Pattern) -> list[str]:
    return [role for role in ROLES if (ref := getattr(pattern, role)) and not is_several(ref)]


def _are_enough(pattern: Pattern, events: list[Event], context: Context) -> bool:
    """ "Two or more creatures attack"."""
    counted = {role: ref for role in ROLES if isinstance(ref := getattr(pattern, role), Some) and ref.least != 1}
    return all(len({it.party(role) for it in events}) >= count(ref.least, context) for role, ref in counted.items())


def with_attachments(batch: list[Event]) -> list[Event]:
    """701.3d: what enters attached has become attached, and what leaves the battlefield attached becomes unattached."""
    moves = [event for event in batch if event.kind is Kind.MOVE and event.result]
    if not any(it.object.attached_to or it.result and it.result.attached_to for it in moves):
        return batch
    changes = [(Kind.ATTACH, it.result, it) for it in moves if it.enters]
    changes += [(Kind.UNATTACH, it.object, it) for it in moves if it.origin is Zone.BATTLEFIELD]
    attached = ((kind, found, move) for kind, found, move in changes if found and found.attached_to)
    return batch + [
        Event(kind, found, other=found.attached_to, batch=move.batch, parent=move) for kind, found, move in attached
    ]


def merged_causes(causes: tuple[Event, ...], delayed: Delayed) -> tuple[Event, ...]:
    """A delayed trigger may speak of its own event, and of the one that set it up. Each role is left to one of them."""
    earlier, pattern = delayed.context.causes, delayed.patterns[0]
    if not earlier:
        return causes
    own = [role for role in ROLES if isinstance(getattr(pattern, role), Selection)]
    others = [role for role in ROLES if role not in own and any(event.party(role) for event in earlier)]
    is_step = pattern.kind is Kind.BEGIN
    now = (_without(event, others).but(amount=0 if is_step else event.amount) for event in causes)
    return *now, *(_without(event, own).but(amount=event.amount if is_step else 0) for event in earlier)


def _without(event: Event, roles: list[str]) -> Event:
    return event.but(**dict.fromkeys([*roles, *["result"] * ("subject" in roles)]))
