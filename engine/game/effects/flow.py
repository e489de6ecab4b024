"""Effects that order, choose among or put off other effects."""

from engine.game.context import Context
from engine.game.events import Event
from engine.game.lasting import Delayed
from engine.game.meanings import count, feasible, find, holds, perform, present, propose
from engine.game.objects import players_among
from engine.game.payment import can_pay, pay
from engine.game.pipeline import carry_out
from engine.game.stops import CannotRead
from engine.game.triggers import trigger
from engine.model.abilities import Triggered, Unread
from engine.model.effects import flow
from engine.model.effects.life import PayLife
from engine.model.effects.mana import PayMana
from engine.model.effects.zones import Discard, Sacrifice
from engine.model.references import Selection
from engine.model.rules import Rule
from engine.model.terms import Effect

_PAYMENTS = (PayMana, PayLife, Sacrifice, Discard)


def is_one_batch(effect: Effect) -> bool:
    return perform.dispatch(type(effect)) is perform.dispatch(Effect)


@perform.register
def _(effect: Unread, context: Context) -> None:
    raise CannotRead(effect, str(context.source))


@feasible.register
def _(effect: Unread, context: Context) -> bool:
    raise CannotRead(effect, str(context.source))


@perform.register
def _(effect: flow.Sequence, context: Context) -> None:
    for step in effect.steps:
        if not context.game.over:
            perform(step, context)


@feasible.register
def _(effect: flow.Sequence, context: Context) -> bool:
    """Outside a cost, only the first step can be judged beforehand."""
    return all(feasible(step, context) for step in (effect.steps if context.paying else effect.steps[:1]))


@perform.register
def _(effect: flow.As, context: Context) -> None:
    """101.4: the players choose in turn order, and then it all happens at once."""
    who = players_among(present(effect.who, context))
    each = [context.but(actor=player) for player in context.game.in_turn_order if player in who]
    if is_one_batch(effect.effect):
        events = [event.but(context=own) for own in each for event in propose(effect.effect, own)]
        carry_out(events, context)
    else:
        for own in each:
            perform(effect.effect, own)


@propose.register
def _(effect: flow.Simultaneously, context: Context) -> list[Event]:
    return [event for part in effect.parts for event in propose(part, context)]


@perform.register
def _(effect: flow.May, context: Context) -> None:
    """608.2d: what can't be done can't be chosen. To take up an offer is usual."""
    game, actor = context.game, context.actor
    is_cost = isinstance(flow.steps_of(effect.effect)[0], _PAYMENTS)
    possible = can_pay(flow.steps_of(effect.effect)[0], context) if is_cost else feasible(effect.effect, context)
    taken = possible and game.choose(actor, "may", (True, False), context.source, usual=True)
    if taken:
        perform(effect.effect, context)
    elif possible:
        game.note(
            f"{actor.does('choose')} not to do what {context.source} offers.", Rule.RESOLVE, about=[context.source]
        )
    context.memory.did = taken


@perform.register
def _(effect: flow.If, context: Context) -> None:
    if holds(effect.condition, context):
        perform(effect.then, context)
    elif effect.otherwise:
        perform(effect.otherwise, context)
    else:
        text = f"A condition in the text of {context.source} is not met, so that part does nothing."
        context.game.note(text, Rule.RESOLVE, about=[context.source])


@perform.register
def _(effect: flow.Upgrade, context: Context) -> None:
    upgraded = holds(effect.condition, context)
    if upgraded:
        text = f'The condition for the "instead" part of {context.source} is met.'
        context.game.note(text, Rule.SELF_REPLACEMENT, about=[context.source])
    perform(effect.instead if upgraded else effect.usual, context)


@perform.register
def _(effect: flow.Unless, context: Context) -> None:
    game = context.game
    for player in players_among(present(effect.who, context)):
        own = context.but(actor=player)
        if can_pay(effect.cost, own) and game.choose(player, "pay", (True, False), context.source):
            game.note(f"{player.does('pay')} what {context.source} asks.", Rule.UNLESS, about=[context.source, player])
            pay(effect.cost, own)
            return
    game.note(f"What {context.source} asks is not paid.", Rule.UNLESS, about=[context.source])
    perform(effect.effect, context)


@perform.register
def _(effect: flow.Either, context: Context) -> None:
    options = [option for option in effect.options if feasible(option, context)] or effect.options[:1]
    perform(context.game.choose(context.actor, "option", options, context.source), context)


@feasible.register
def _(effect: flow.Either, context: Context) -> bool:
    return any(feasible(option, context) for option in effect.options)


@perform.register
def _(effect: flow.Modal, context: Context) -> None:
    raise AssertionError("modes are chosen as the spell or ability is put on the stack")


@perform.register
def _(effect: flow.ForEach, context: Context) -> None:
    things, events = find(effect.what, context), []
    label = effect.what.label if isinstance(effect.what, Selection) else 0
    for thing in things:
        context.memory.labels[label] = [thing]
        if is_one_batch(effect.effect):
            events += propose(effect.effect, context)
        else:
            perform(effect.effect, context)
    context.memory.labels[label] = things
    if events:
        carry_out(events, context)


@perform.register
def _(effect: flow.Repeat, context: Context) -> None:
    for _ in range(context.game.make_room(count(effect.times, context))):
        perform(effect.effect, context)


@perform.register
def _(effect: flow.Delay, context: Context) -> None:
    game = context.game
    game.delayed.append(Delayed(effect.patterns, effect.effect, context, effect.duration, game.turn))
    game.note(f"{context.source} sets up a delayed triggered ability.", Rule.DELAYED_TRIGGER, about=[context.source])


@perform.register
def _(effect: flow.Reflexive, context: Context) -> None:
    if context.memory.did:
        own = context.but(memory=context.memory.copied())
        trigger(Triggered((), None, effect.effect), own, Rule.REFLEXIVE_TRIGGER)
