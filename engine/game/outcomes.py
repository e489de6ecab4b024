"""What each sort of replacement or prevention effect does to an event (614, 615)."""

from functools import singledispatch

from engine.game.changes import copied
from engine.game.context import Context
from engine.game.events import Event
from engine.game.meanings import count, find, perform, present
from engine.game.moves import send
from engine.game.objects import objects_among
from engine.game.rule_changes import InForce, prohibition
from engine.game.stops import NotSimulated
from engine.game.trace import counted
from engine.model import replacements as outcomes
from engine.model.events import Kind
from engine.model.replacements import Outcome, Replacement
from engine.model.rules import Rule
from engine.model.terms import Effect

Sequels = dict[object, tuple[Effect, Context]]
"""The effects that take the place of events in a batch, or ride on them. Each key's happens once."""

Applied = InForce[Replacement]


class Regeneration(Outcome):
    """701.19a"""


@singledispatch
def replace(outcome: Outcome, event: Event, by: Applied, sequels: Sequels) -> list[Event]:
    """The events that are left. `by.context` has the event as its cause."""
    raise NotSimulated(f"I don't carry out this kind of replacement yet ({type(outcome).__name__}).")


def would(event: Event) -> str:
    if event.kind is Kind.DAMAGE:
        return f"{event.source} would deal {event.amount} damage to {event.subject}"
    if event.kind is Kind.MOVE:
        return f"{event.subject} would be put into the {event.destination}"
    return f"{event.subject} would be {event.kind}" if event.subject else f"{event.player} would have {event.kind}"


def _say(event: Event, by: Applied, text: str) -> None:
    rules = by.rules or (Rule.ENTERS_REPLACEMENT if event.enters else Rule.REPLACEMENT,)
    by.context.game.miss(event.but(), text, *rules, about=[by.context.source])


@replace.register
def _(outcome: outcomes.Instead, event: Event, by: Applied, sequels: Sequels) -> list[Event]:
    _say(event, by, f"{would(event)}, but {by} replaces that.")
    sequels[by.key, event] = outcome.effect, by.context
    return []


@replace.register
def _(outcome: Regeneration, event: Event, by: Applied, sequels: Sequels) -> list[Event]:
    game = by.context.game
    if "no regeneration" in event.tags or prohibition(game, event.but(kind=Kind.REGENERATE)):
        game.note(
            f"{event.subject} can't be regenerated, so its shield is no help.",
            Rule.CANT_REGENERATE,
            about=event.parties,
        )
        return [event]
    game.miss(event, f"{would(event)}, but it regenerates instead.", Rule.REGENERATE, about=[by.context.source])
    return [Event(Kind.REGENERATE, event.subject), *([] if event.object.tapped else [Event(Kind.TAP, event.subject)])]


@replace.register
def _(outcome: outcomes.Rescale, event: Event, by: Applied, sequels: Sequels) -> list[Event]:
    by.context.memory.that_much = None
    amount = count(outcome.amount, by.context)
    _say(event, by, f"{by} changes the amount from {event.amount} to {amount}.")
    event.amount = amount
    return [event] if amount else []


@replace.register
def _(outcome: outcomes.Divert, event: Event, by: Applied, sequels: Sequels) -> list[Event]:
    _say(
        event, by, f"{would(event)}, but {by} sends it to the {outcome.to.zone} instead.".replace("the exile", "exile")
    )
    moves = send([event.object], outcome.to, by.context)
    return [
        it.but(applied=event.applied, parent=event.parent, context=event.context, player=event.player) for it in moves
    ]


@replace.register
def _(outcome: outcomes.Redirect, event: Event, by: Applied, sequels: Sequels) -> list[Event]:
    """614.9: if the new recipient is gone, the damage is dealt as it would have been."""
    for recipient in present(outcome.to, by.context)[:1]:
        _say(event, by, f"{would(event)}, but {by} redirects it to {recipient}.")
        event.subject = recipient
    return [event]


@replace.register
def _(outcome: outcomes.Prevent, event: Event, by: Applied, sequels: Sequels) -> list[Event]:
    game, source = by.context.game, by.context.source
    most = event.amount if outcome.amount is None else count(outcome.amount, by.context)
    prevented = min(event.amount, most - (by.lasting.absorbed if by.lasting and outcome.shield else 0))
    prevention = event.but(kind=Kind.PREVENT, amount=prevented)
    if forbidding := prohibition(game, prevention):
        prevented = 0
        text = f"{by} applies, but prevents nothing: {forbidding} says that the damage can't be prevented."
        game.miss(prevention, text, Rule.UNPREVENTABLE_DAMAGE, *by.rules, about=[source, forbidding.context.source])
    elif prevented:
        text = f"{would(event)}, but {by} prevents {'it' if prevented == event.amount else f'{prevented} of it'}."
        game.miss(event.but(), text, *by.rules, Rule.PREVENTION, about=[source])
        if by.lasting:
            by.lasting.absorbed += prevented
    if outcome.rider:
        key = by.key, event.subject
        earlier = sequels[key][1].causes if key in sequels else ()
        sequels[key] = outcome.rider, by.context.but(causes=(*earlier, event.but(amount=prevented)))
    event.amount -= prevented
    return [it for it in (prevention if prevented else None, event if event.amount else None) if it]


@replace.register
def _(outcome: outcomes.EnterTapped, event: Event, by: Applied, sequels: Sequels) -> list[Event]:
    assert event.result
    event.result.tapped = True
    by.context.game.note(
        f"{event.result} will enter tapped, because of {by}.", Rule.ENTERS_REPLACEMENT, about=event.parties
    )
    return [event]


@replace.register
def _(outcome: outcomes.EnterWith, event: Event, by: Applied, sequels: Sequels) -> list[Event]:
    if amount := count(outcome.amount, by.context):
        event.counters = [*event.counters, (amount, outcome.kind)]
        text = f"{event.result} will enter with {counted(amount, f'{outcome.kind} counter')}."
        by.context.game.note(text, *by.rules or [Rule.ENTERS_REPLACEMENT], about=[*event.parties, by.context.source])
    return [event]


@replace.register
def _(outcome: outcomes.EnterAsCopy, event: Event, by: Applied, sequels: Sequels) -> list[Event]:
    game, newcomer = by.context.game, event.result
    assert newcomer
    for original in objects_among(find(outcome.of, by.context))[:1]:
        game.note(f"{newcomer} will enter as a copy of {original}.", Rule.ENTERS_AS_COPY, about=[newcomer, original])
        newcomer.base = copied(game.view.copiable(original), outcome.exceptions, by.context)
        game.changed()
    return [event]


@replace.register
def _(outcome: outcomes.AsEnters, event: Event, by: Applied, sequels: Sequels) -> list[Event]:
    perform(outcome.effect, by.context)
    by.context.game.changed()
    return [event]
