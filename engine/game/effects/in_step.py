"""One instruction for several players or things: all choose, all of a step happens at once, and so on (608.2e)."""

from typing import Any

from engine.game.context import Context, Memory
from engine.game.effects.offers import takes_up
from engine.game.meanings import holds, perform, present, propose, value
from engine.game.objects import Thing, players_among
from engine.game.pipeline import happen, heed_the_number
from engine.game.rule_changes import prohibition
from engine.model.amounts import Fixed, History, ThatMuch
from engine.model.effects.flow import As, If, May, Noted, Sequence
from engine.model.node import walk
from engine.model.references import Actor, Done, Same
from engine.model.terms import Ability, Effect


def is_one_batch(effect: Effect) -> bool:
    return perform.dispatch(type(effect)) is perform.dispatch(Effect)


def settle_shared_amounts(effect: Effect, context: Context) -> None:
    """608.2h: an X that is the same for everyone is worked out once, before any of them acts."""
    for node in walk(effect, Ability):
        own = (Actor, Same, Done, Noted, History, ThatMuch)
        if isinstance(node, Fixed) and not any(isinstance(part, own) for part in walk(node)):
            value(node, context)


def in_step(effect: Effect, each: list[Context]) -> None:
    if not each or each[0].game.over:
        return
    if isinstance(effect, Sequence):
        for step in effect.steps:
            in_step(step, each)
    elif isinstance(effect, May):
        willing = [own for own in each if takes_up(effect.effect, own)]
        in_step(effect.effect, willing)
        for own in each:
            own.memory.did = any(own is it for it in willing)
    elif isinstance(effect, If):
        met = [holds(effect.condition, own) for own in each]
        in_step(effect.then, [own for own, so in zip(each, met, strict=True) if so])
        in_step(effect.otherwise or Sequence(()), [own for own, so in zip(each, met, strict=True) if not so])
    elif isinstance(effect, As) and is_one_batch(effect.effect):
        _at_once(effect.effect, [it for own in each for it in as_each(effect, own)])
    elif is_one_batch(effect):
        _at_once(effect, each)
    else:
        for own in each:
            perform(effect, own)


def as_each(effect: As, context: Context) -> list[Context]:
    """101.4"""
    who = players_among(present(effect.who, context))
    return [context.but(actor=player) for player in context.game.in_turn_order if player in who]


def _at_once(effect: Effect, each: list[Context]) -> None:
    proposed = [[event.but(context=own) for event in propose(effect, own)] for own in each]
    if not each:
        return
    whole = each[0].but(memory=Memory())
    possible = [not all(prohibition(whole.game, event) for event in events) for events in proposed]
    happen(whole.game, [event for events in proposed for event in events], whole)
    for own, did in zip(each, possible, strict=True):
        others = [it for it in each if it is not own]
        done = [event for event in whole.memory.events if not any(event.context is it for it in others)]
        done = [event for event in done if event.context is own or event.player in (own.actor, None)]
        own.memory.events += done
        own.memory.that_much = sum(event.amount for event in done if event.parent is None)
        own.memory.did = did
        heed_the_number(effect, own)


def gather(each: list[Context], memory: Memory) -> None:
    """What any of them chose or did has been chosen or done."""
    known = len(memory.events)
    memory.events += [event for own in each for event in own.memory.events[known:]]
    memory.labels |= _pooled(memory.labels, [own.memory.labels for own in each])
    memory.values |= _pooled(memory.values, [own.memory.values for own in each])
    memory.that_much = sum(own.memory.that_much or 0 for own in each)
    memory.did = any(own.memory.did for own in each)


def _pooled(old: dict[Any, Any], each: list[dict[Any, Any]]) -> dict[Any, list[Thing]]:
    """The lists of things that are new in any of them, joined key by key."""
    pooled: dict[Any, list[Thing]] = {}
    for entries in each:
        for key, things in entries.items():
            if isinstance(things, list) and things is not old.get(key):
                pooled[key] = list(dict.fromkeys([*pooled.get(key, ()), *things]))
    return pooled
