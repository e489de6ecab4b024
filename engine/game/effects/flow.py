"""Effects that order, choose among or put off other effects."""

from contextlib import nullcontext
from itertools import zip_longest

from engine.game.arrivals import arriving_as, description_in
from engine.game.context import Context
from engine.game.effects.in_step import as_each, gather, in_step, settle_shared_amounts
from engine.game.effects.picking import selected_beforehand
from engine.game.events import Event
from engine.game.lasting import Delayed
from engine.game.meanings import count, feasible, find, holds, perform, propose, value
from engine.game.objects import Thing, players_among
from engine.game.occurrences import occurrences
from engine.game.payment import has_enough
from engine.game.pipeline import happen
from engine.game.stops import CannotRead, NotSimulated
from engine.game.support import HONOURED
from engine.game.trace import listed
from engine.game.triggers import trigger
from engine.model.abilities import Triggered, Unread
from engine.model.conditions import Did, Not
from engine.model.effects import flow
from engine.model.effects.zones import Mill
from engine.model.events import Kind
from engine.model.filters import Among
from engine.model.node import walk
from engine.model.references import All, Same, Some, TopCards
from engine.model.rules import Rule
from engine.model.terms import Ability, Filter, Ref

_MOST_ROUNDS = 60

HONOURED[flow.Simultaneously] = lambda node: all(
    type(part.effect if isinstance(part, flow.ForEach) else part) in propose.registry for part in node.parts
)


@perform.register
def _(effect: Unread, context: Context) -> None:
    raise CannotRead(effect, str(context.source))


@feasible.register
def _(effect: Unread, context: Context) -> bool:
    raise CannotRead(effect, str(context.source))


@perform.register
def _(effect: flow.Sequence, context: Context) -> None:
    for step, following in zip_longest(effect.steps, effect.steps[1:]):
        if context.game.over:
            return
        description = description_in(following)
        with arriving_as(description, context) if description else nullcontext():
            perform(step, context)


@feasible.register
def _(effect: flow.Sequence, context: Context) -> bool:
    """Outside a cost, only the first step can be judged beforehand."""
    return all(feasible(step, context) for step in (effect.steps if context.paying else effect.steps[:1]))


@perform.register
def _(effect: flow.As, context: Context) -> None:
    each = as_each(effect, context)
    if not each and isinstance(effect.effect, flow.May) and players_among(find(effect.who, context)):
        raise NotSimulated("I don't play out a choice that falls to a player who has left the game.")  # 800.4g
    if len(each) == 1:
        perform(effect.effect, each[0])
        context.memory.values[flow.COMPLIED] = [each[0].actor] if context.memory.did else []
        return
    settle_shared_amounts(effect.effect, context)
    each = [own.apart() for own in each]
    for own in each:
        own.memory.fellows = tuple(other.memory for other in each if other is not own)
    if effect.one_by_one:
        for own in sorted(each, key=lambda it: (it.actor.seat - context.controller.seat) % len(context.game.players)):
            perform(effect.effect, own)
    else:
        in_step(effect.effect, each)
    gather(each, context.memory)
    context.memory.values[flow.COMPLIED] = [own.actor for own in each if own.memory.did]


@feasible.register
def _(effect: flow.As, context: Context) -> bool:
    return isinstance(effect.who, Some) or all(feasible(effect.effect, own) for own in as_each(effect, context))


@propose.register
def _(effect: flow.Simultaneously, context: Context) -> list[Event]:
    return [event for part in effect.parts for event in propose(part, context)]


@perform.register
def _(effect: flow.Choose, context: Context) -> None:
    chosen = find(effect.what, context)
    context.memory.did = bool(chosen)
    if effect.remembered:
        choice = Event(Kind.ACT, None, context.actor, context.source, detail="choose")
        happen(context.game, [choice.but(subject=thing) for thing in chosen], context)
    if chosen and isinstance(effect.what, Some):
        text = f"{context.actor.does('choose')} {listed(chosen)}."
        context.game.note(text, Rule.RESOLVE, about=[context.source, *chosen])


@feasible.register
def _(effect: flow.Choose, context: Context) -> bool:
    return not (context.paying and isinstance(effect.what, Some)) or has_enough(effect.what, context)


@find.register
def _(ref: flow.Noted, context: Context) -> list[Thing]:
    return list(context.memory.values.get(ref, ()))


@perform.register
def _(effect: flow.If, context: Context) -> None:
    if holds(effect.condition, context):
        perform(effect.then, context)
    elif effect.otherwise:
        perform(effect.otherwise, context)
    else:
        text = f"A condition in the text of {context.source} is not met, so that part does nothing."
        context.game.note(text, Rule.RESOLVE, about=[context.source])
        context.memory.did = effect.condition == Not(Did())


@value.register
def _(amount: flow.Whether, context: Context) -> int:
    return int(holds(amount.condition, context))


@perform.register
def _(effect: flow.Upgrade, context: Context) -> None:

    effect = effect.but(usual=selected_beforehand(effect.usual, (effect.condition, effect.instead), context))
    upgraded = holds(effect.condition, context)
    if upgraded:
        text = f'The condition for the "instead" part of {context.source} is met.'
        context.game.note(text, Rule.SELF_REPLACEMENT, about=[context.source])
    perform(effect.instead if upgraded else effect.usual, context)


@perform.register
def _(effect: flow.Modal, context: Context) -> None:
    raise AssertionError("modes are chosen as the spell or ability is put on the stack")


def _members(what: Ref, context: Context) -> list[Thing]:
    """608.2h: "each of those creatures" is each as it was, though the effect has moved it since."""
    match what:
        case All(Filter("anything", (Among(Same() as group),))):
            return find(group, context)
    return find(what, context)


def _for_each(effect: flow.ForEach, context: Context) -> list[Context]:
    each = []
    for thing in _members(effect.what, context):
        each.append(context.apart())
        each[-1].memory.labels[getattr(effect.what, "label", 0)] = [thing]
    return each


@perform.register
def _(effect: flow.ForEach, context: Context) -> None:
    """608.2f: all at once, unless the same thing could then be picked twice."""
    each, member = _for_each(effect, context), Same(getattr(effect.what, "label", 0))
    picks = [node for node in walk(effect.effect, Ability) if isinstance(node, Some)]
    tops = [node for node in walk(effect.effect, Ability) if isinstance(node, TopCards | Mill)]
    if all(member in walk(pick) for pick in picks) and all(getattr(top, "of", None) == member for top in tops):
        in_step(effect.effect, each)
    else:
        for own in each:
            perform(effect.effect, own)
    gather(each, context.memory)


@propose.register
def _(effect: flow.ForEach, context: Context) -> list[Event]:
    return [event for own in _for_each(effect, context) for event in propose(effect.effect, own)]


@perform.register
def _(effect: flow.Repeat, context: Context) -> None:
    game, each = context.game, list[Context]()
    most = _MOST_ROUNDS if effect.times is None else game.make_room(count(effect.times, context))
    while len(each) < most and not game.over:
        each.append(context.apart())
        perform(effect.effect, each[-1])
        if effect.on_demand and not each[-1].memory.values.get(flow.Again):
            break
        if effect.times is None and len(each) == most:
            raise NotSimulated(f"{context.source} repeats more than {most} times, which is more than I play out.")
    gather(each, context.memory)


@perform.register
def _(effect: flow.Again, context: Context) -> None:
    context.memory.values[flow.Again] = True


@perform.register
def _(effect: flow.Delay, context: Context) -> None:
    game, own = context.game, context.apart()
    if effect.reflexive:
        for causes in occurrences(effect.patterns, context.memory.events, context):
            trigger(Triggered(effect.patterns, None, effect.effect), own.apart(causes=causes), Rule.REFLEXIVE_TRIGGER)
        return
    own.memory.values["since"] = game.tick()
    game.delayed.append(Delayed(effect.patterns, effect.effect, own, effect.duration, game.turn, once=effect.once))
    game.note(f"{context.source} sets up a delayed triggered ability.", Rule.DELAYED_TRIGGER, about=[context.source])


@perform.register
def _(effect: flow.Reflexive, context: Context) -> None:
    if context.memory.did:
        trigger(Triggered((), None, effect.effect), context.apart(paying=False), Rule.REFLEXIVE_TRIGGER)
