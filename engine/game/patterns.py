"""Whether an event fits a pattern."""

from engine.game.context import Context, These
from engine.game.events import Event
from engine.game.meanings import holds, includes, value
from engine.game.objects import Thing
from engine.model.events import AtOnce, ByKeyword, CausedBy, Kind, Occurrence, Pattern
from engine.model.references import Both, Selection, is_player
from engine.model.terms import Ref
from engine.model.zones import Zone


def matches(pattern: Pattern, event: Event, context: Context) -> bool:
    if not has_the_shape(pattern, event):
        return False
    for ref, party in ((pattern.source, event.source), (pattern.player, event.player), (pattern.other, event.other)):
        if ref is not None and (party is None or not includes(ref, party, context)):
            return False
    if pattern.subject and not _is_subject(pattern.subject, pattern, event, context):
        return False
    if pattern.unless and matches(pattern.unless, event, context):
        return False
    return pattern.provided is None or holds(pattern.provided, context.but(causes=(event,)))


def has_the_shape(pattern: Pattern, event: Event) -> bool:
    """Whether it is the right sort of event, whoever its parties are."""
    return (
        pattern.kind is event.kind
        and pattern.origin in (None, event.origin)
        and pattern.destination in (None, event.destination)
        and pattern.detail in (None, event.detail)
        and pattern.within in (None, event.parent and event.parent.kind)
        and event.tags.issuperset(pattern.tags)
        and event.tags.isdisjoint(pattern.without)
    )


def _is_subject(ref: Ref, pattern: Pattern, event: Event, context: Context) -> bool:
    if isinstance(ref, Both):
        return any(_is_subject(part, pattern, event, context) for part in ref.parts)
    if event.kind is Kind.PLAY and isinstance(ref, Selection):
        # "A land" is said of the card, which is not a permanent yet.
        ref = ref.but(filter=ref.filter.but(noun="anything"))
    if event.kind is Kind.ATTACK and event.player and (isinstance(ref, These) or is_player(ref)):
        # "You can't attack" is said of the player.
        return any(includes(ref, party, context) for party in (event.subject, event.player) if party)
    return any(includes(ref, subject, context) for subject in _subjects(ref, pattern, event))


def _subjects(ref: Ref, pattern: Pattern, event: Event) -> list[Thing]:
    """What moves is two objects. A description is of the one before, unless it enters or "from anywhere" (603.6c)."""
    if event.subject is None or event.kind is not Kind.MOVE or event.result is None:
        return [event.subject] if event.subject else []
    if not isinstance(ref, Selection):
        return [event.subject, event.result]
    arrived = event.batch and ref.filter.noun == "card" and pattern.origin in (None, Zone.HAND, Zone.LIBRARY)
    enters = event.destination is Zone.BATTLEFIELD and (pattern.destination or not pattern.origin)
    return [event.result if arrived or enters else event.subject]


@value.register
def _(amount: Occurrence, context: Context) -> int:
    """An event that has not happened yet comes after all that have. "One or more" count as one."""
    game, event, pattern = context.game, context.causes[0], amount.pattern
    earlier: set[object] = set()
    for other in game.log:
        if other is event or pattern.together and event.batch and other.batch == event.batch:
            break
        if amount.period == "this step" and other.kind is Kind.BEGIN:
            earlier.clear()
        elif other.turn == game.turn and matches(pattern, other, context):
            earlier.add(other.batch if pattern.together else other)
    return len(earlier) + 1


@holds.register
def _(condition: CausedBy, context: Context) -> bool:
    """To pay a cost is not to be made to do something, and no spell causes a state-based action."""
    cause = context.causes[0].context
    return cause is not None and not cause.paying and includes(condition.who, cause.controller, context)


@holds.register
def _(condition: ByKeyword, context: Context) -> bool:
    cause = context.causes[0].context
    if not (cause and cause.keyword and cause.keyword.name == condition.name):
        return False
    return condition.source is None or includes(condition.source, cause.source, context)


@value.register
def _(amount: AtOnce, context: Context) -> int:
    event = context.causes[0]
    alike = (it for it in context.game.log if (it.kind, it.batch, it.player) == (event.kind, event.batch, event.player))
    return sum(it.amount for it in alike)
