"""Whether an event fits a pattern."""

from engine.game.context import Context
from engine.game.events import Event
from engine.game.meanings import holds, includes
from engine.game.objects import Thing
from engine.model.events import Kind, Pattern
from engine.model.references import Selection
from engine.model.terms import Ref
from engine.model.zones import Zone


def matches(pattern: Pattern, event: Event, context: Context) -> bool:
    if not has_the_shape(pattern, event):
        return False
    for ref, party in ((pattern.source, event.source), (pattern.player, event.player), (pattern.other, event.other)):
        if ref is not None and (party is None or not includes(ref, party, context)):
            return False
    if (ref := pattern.subject) and not any(includes(ref, it, context) for it in _subjects(ref, pattern, event)):
        return False
    return pattern.provided is None or holds(pattern.provided, context.but(causes=(event,)))


def has_the_shape(pattern: Pattern, event: Event) -> bool:
    """Whether it is the right sort of event, whoever its parties are."""
    return (
        pattern.kind is event.kind
        and pattern.origin in (None, event.origin)
        and pattern.destination in (None, event.destination)
        and pattern.detail in (None, event.detail)
        and event.tags.issuperset(pattern.tags)
        and event.tags.isdisjoint(pattern.without)
    )


def _subjects(ref: Ref, pattern: Pattern, event: Event) -> list[Thing]:
    """What moves is two objects. A description is of the one before, unless it enters or "from anywhere" (603.6c)."""
    if event.subject is None or event.kind is not Kind.MOVE or event.result is None:
        return [event.subject] if event.subject else []
    if not isinstance(ref, Selection) or hasattr(ref, "parts"):
        return [event.subject, event.result]
    arrived = event.batch and not pattern.origin and ref.filter.noun == "card"
    return [event.result if arrived or event.destination is Zone.BATTLEFIELD else event.subject]
