"""Which objects play has changed, and which of those are worth telling of."""

from collections.abc import Sequence

from engine.game.events import Event
from engine.game.layers import starting_traits
from engine.game.objects import GameObject
from engine.game.state import Game
from engine.game.trace import Note
from engine.model.events import Kind
from engine.model.zones import Zone
from engine.ruling.answers.causes import identities
from engine.ruling.answers.fates import CARD_VERBS, arrival_of, is_news

CHANGES = (Kind.MOVE, Kind.ADD_COUNTERS, Kind.REMOVE_COUNTERS, Kind.DAMAGE, Kind.TRANSFORM, Kind.ATTACH, Kind.UNATTACH)


def changed(events: list[Event], game: Game) -> list[GameObject]:
    """What something befell, and what the story's own cards have changed. A spell that simply resolved is no news."""
    touched = [it.result or it.subject for it in events if it.kind in CHANGES and not _is_routine(it)]
    touched += [it.subject for it in events if it.kind in (Kind.TAP, Kind.UNTAP) and not _is_routine(it)]
    active = identities([party for event in events for party in event.parties])
    rows = [
        row for row in game.view.rows if not events or active & identities((row.source, row.target)) and is_news(row)
    ]
    touched += [row.target for row in rows if row.target.zone is Zone.BATTLEFIELD and _is_altered(row.target)]
    touched += [it.subject for it in events if it.kind in (Kind.ACT, Kind.CONTROL)]
    found = {it.identity: it.latest for it in touched if isinstance(it, GameObject) and not it.ability}
    return [
        it
        for it in found.values()
        if not ((arrival := arrival_of(it)) and "resolved" in arrival.tags and not arrival.applied)
    ]


def worth_telling(things: list[GameObject], notes: list[Note], events: list[Event], is_whole: bool) -> list[GameObject]:
    """Where there is other news, not what merely resolved, nor those of several that nothing befell."""
    befallen = changed(events, things[0].game) if things[1:] and not is_whole else things
    noted = identities([thing for note in notes for thing in note.things[:1]])
    shown = [it for it in things if it in befallen or it.identity in noted] or things
    shown = [it for it in shown if not (is_whole and _is_a_prop(it))]
    if not is_whole and any(it.missed for it in notes):
        shown += [
            it.result for it in events if it.enters and it.origin is None and it.result and it.result not in shown
        ]
    return [it for it in shown if not (is_whole and _has_just_resolved(it, notes))] or things * (not notes)


def _is_a_prop(found: GameObject) -> bool:
    """Nobody spoke of it: it was supposed, to be tapped or given up for a cost, and nothing else befell it."""
    events = [it for it in found.game.log if it.subject and identities([it.subject]) == {found.identity}]
    is_for_a_cost = all(it.kind is Kind.TAP or it.context and it.context.paying for it in events)
    return found.identity > 0 and not (found.card or found.token) and is_for_a_cost


def _has_just_resolved(found: GameObject, notes: Sequence[Note]) -> bool:
    """It was cast, and is on the battlefield as printed, and no rule stepped in on its way."""
    is_marked = found.tapped or found.damage or +found.counters or found.attached_to or _is_altered(found)
    is_noted = any(found.identity in identities(it.things) and str(found) in it.text for it in notes if not it.event)
    is_own = found.card is not None and found.base in found.card.faces and found.controller is found.owner
    return bool(found.casting) and found.zone is Zone.BATTLEFIELD and is_own and not (is_marked or is_noted)


def _is_altered(found: GameObject) -> bool:
    return found.traits != starting_traits(found)


def _is_routine(event: Event) -> bool:
    if event.kind in (Kind.TAP, Kind.UNTAP):
        return bool(event.tags) or not event.context or event.context.paying
    if event.kind is not Kind.MOVE:
        return is_a_dropping(event) or event.detail == "loyalty" and event.context is not None and event.context.paying
    is_unseen = event.parent is not None and event.parent.kind in CARD_VERBS.values()
    is_done = event.origin is Zone.STACK and event.destination is Zone.GRAVEYARD
    return event.destination is Zone.STACK or is_done or is_unseen and not event.object.card or event.object.copy


def is_a_dropping(event: Event) -> bool:
    """An Equipment falls off because its creature has gone."""
    is_bereft = event.kind is Kind.UNATTACH and isinstance(event.other, GameObject) and not event.other.exists
    return is_bereft and "equipment" in event.object.traits.types
