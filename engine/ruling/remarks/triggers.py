"""Remarks on what a triggered ability sees, and what it does not."""

from collections.abc import Iterator

from engine.game.events import Event
from engine.game.trace import Note
from engine.game.triggers import STATE_TRIGGER
from engine.model.abilities import Triggered, spelled_out
from engine.model.citation import Citation
from engine.model.events import DIES, Kind
from engine.model.node import walk
from engine.model.references import THIS, Done
from engine.model.rules import Rule
from engine.model.zones import Zone
from engine.ruling.answers.causes import identities
from engine.ruling.remarks import before, listeners, remark, remarked
from engine.ruling.remarks.entering import TRIGGERS_LOOK_AFTERWARDS

LINKED = Citation("607.2a", "object activated triggered exile")


@remarked
def _looked_back(event: Event) -> Iterator[Note]:
    if event.kind is not Kind.TRIGGER or not event.context or not (source := event.source):
        return
    departures = [it for it in event.context.causes if it.origin is Zone.BATTLEFIELD and it.subject]
    others = [it for it in departures if source.identity not in identities(it.parties[:1])]
    exits = [it.batch for it in before(event) if it.kind is Kind.MOVE and it.subject is source]
    if others and others[0].batch in exits:
        text = f"{source} leaves at the same time, but its ability looks back in time and still sees the others go."
        yield remark(text, [source], Rule.LOOK_BACK)


@remarked
def _left_alive(event: Event) -> Iterator[Note]:
    found = event.object
    if event.origin is not Zone.BATTLEFIELD or event.destination is Zone.GRAVEYARD or event.applied:
        return
    abilities = (it for it, _ in spelled_out(found.traits.abilities) if isinstance(it, Triggered))
    if any(DIES.about(THIS) in it.patterns for it in abilities):
        text = f"{found} does not go to a graveyard, so it does not die, and its dies ability does not trigger."
        yield remark(text, [found], Rule.DIES)


@remarked
def _cast_all_the_same(event: Event) -> Iterator[Note]:
    spell = event.object
    for trigger in before(event) if event.kind is Kind.COUNTER and not spell.ability else ():
        causes = trigger.context.causes if trigger.kind is Kind.TRIGGER and trigger.context else ()
        is_the_counterer = event.context is not None and event.context.source is trigger.source
        if (
            trigger.source
            and not is_the_counterer
            and any((it.kind, it.subject) == (Kind.CAST, spell) for it in causes)
        ):
            text = f"{trigger.subject} triggered when {spell} was cast, and countering the spell does not undo that."
            yield remark(text, [trigger.source], Rule.INDEPENDENT_OF_SOURCE, Rule.TRIGGER)


@remarked
def _regained_on_leaving(event: Event) -> Iterator[Note]:
    """603.6c: "from anywhere" is no leaves-the-battlefield ability, so it does not look back."""
    source, causes = event.source, event.context.causes if event.kind is Kind.TRIGGER and event.context else ()
    for cause in causes:
        is_its_own_exit = cause.origin is Zone.BATTLEFIELD and source and cause.result is source
        if is_its_own_exit and event.object.ability not in dict(spelled_out(cause.object.traits.abilities)):
            text = f"That ability does not look back in time, and {source} has it again once it has left."
            yield remark(text, event.parties, TRIGGERS_LOOK_AFTERWARDS)


@remarked
def _exiled_for_good(event: Event) -> Iterator[Note]:
    """607.2a: of two linked abilities, the one that gives back has resolved before the one that takes."""
    context = event.context
    if event.destination is not Zone.EXILE or not context or not context.ability or context.source.exists:
        return
    resolved = (it.object for it in before(event) if it.kind is Kind.RESOLVE and it.object.context)
    own = [it.ability for it in resolved if it.context and it.context.source.identity == context.source.identity]
    if any(it != context.ability and Done("exiled") in walk(it) for it in own):
        text = (
            f"The other ability of {context.source} has resolved already, so nothing will bring {event.subject} back."
        )
        yield remark(text, [event.object], LINKED)


@remarked
def _state_triggered_again(event: Event) -> Iterator[Note]:
    ability, source = event.object.ability, event.source
    if event.kind is not Kind.TRIGGER or not source or not isinstance(ability, Triggered):
        return
    was_countered = any(it.kind is Kind.COUNTER and it.object.ability == ability for it in before(event))
    if was_countered and any(it.kind is Kind.STATE for it in ability.patterns):
        text = f"What {source} waits for is still so once its ability has left the stack, so that triggers again."
        yield remark(text, [source], STATE_TRIGGER)


@remarked
def _copied_not_cast(event: Event) -> Iterator[Note]:
    copy = event.object
    if event.kind is Kind.COPY and copy.zone is Zone.STACK and not copy.ability:
        watchers = [it for it in listeners(copy.game, Kind.CAST) if it not in listeners(copy.game, Kind.COPY)]
        for watcher in (it for it in watchers if it is not event.source):
            yield remark(f"A copy of a spell is not cast, so {watcher} does not see it.", [watcher], Rule.COPY_SPELL)
