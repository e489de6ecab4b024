"""Effects that a player may take up, buy off or choose between."""

from engine.game.context import Context
from engine.game.effects.picking import selected_beforehand
from engine.game.meanings import feasible, perform, present
from engine.game.objects import Player, players_among
from engine.game.payment import can_pay, pay
from engine.game.prices import choose_x
from engine.game.reading.references import candidates
from engine.model.amounts import X
from engine.model.effects import flow
from engine.model.effects.counters import RemoveCounters
from engine.model.effects.keyword_actions import Act
from engine.model.effects.life import PayLife
from engine.model.effects.mana import PayMana, PayManaCost
from engine.model.effects.zones import Discard, Sacrifice
from engine.model.events import Kind
from engine.model.references import Some
from engine.model.rules import Rule
from engine.model.terms import Effect, Ref

_PAYMENTS = (PayMana, PayManaCost, PayLife, Sacrifice, Discard, RemoveCounters)


def is_possible(effect: Effect, context: Context) -> bool:
    """608.2d: what can't be done can't be chosen, and a payment is made in full or not at all."""
    steps = flow.steps_of(effect)
    if isinstance(effect, flow.Either):
        return any(is_possible(option, context) for option in effect.options)
    if all(isinstance(step, _PAYMENTS) for step in steps):
        return can_pay(effect, context)
    return can_pay(steps[0], context) if isinstance(steps[0], _PAYMENTS) else feasible(effect, context)


def takes_up(offer: Effect, context: Context) -> bool:
    """To take up an offer is usual, unless it is to go round again. An undefined X in its price is chosen now."""
    game, actor, source = context.game, context.actor, context.source
    if context.x is None:
        context.x = _x_for(flow.steps_of(offer)[0], context)
    if not is_possible(offer, context):
        game.note(f"{actor} can't do what {source} offers.", Rule.CANT_PAY, about=[source], routine=True)
        return False
    taken = game.choose(actor, "may", (False, True) if offer == flow.Again() else (True, False), source, usual=True)
    if not taken:
        game.note(f"{actor.does('choose')} not to do what {source} offers.", Rule.RESOLVE, about=[source])
    return taken


def _x_for(offer: Effect, context: Context) -> int | None:
    """107.3f: "you may tap X creatures" leaves the number to the player, if nothing else gives X a value."""
    what = getattr(offer, "what", None)
    spells = [cause.object for cause in context.causes if cause.kind is Kind.CAST]
    is_open = not any("X" in it.traits.mana_cost for it in (context.source, *spells))
    if is_open and isinstance(what, Some) and what.least == X() and (most := len(candidates(what.filter, context))):
        return context.game.choose(context.actor, "x", range(most, -1, -1), context.source)
    is_a_price = isinstance(offer, _PAYMENTS) or is_open and isinstance(offer, Act) and "x" not in context.source.memory
    return choose_x(offer, context) if is_a_price else None


def _in_turn_order(who: Ref, context: Context) -> list[Player]:
    players = players_among(present(who, context))
    return [player for player in context.game.in_turn_order if player in players]


@perform.register
def _(effect: flow.May, context: Context) -> None:
    taken = takes_up(effect.effect, context)
    if taken:
        perform(effect.effect, context)
    context.memory.did = taken


@perform.register
def _(effect: flow.AnyMay, context: Context) -> None:
    willing = []
    for player in _in_turn_order(effect.who, context):
        own = context.but(actor=player)
        if is_possible(effect.effect, own) and context.game.choose(player, "may", (True, False), context.source):
            perform(effect.effect, own)
            willing.append(player)
    context.memory.did, context.memory.values[flow.COMPLIED] = bool(willing), willing


@perform.register
def _(effect: flow.Unless, context: Context) -> None:
    game = context.game
    for player in _in_turn_order(effect.who, context):
        own = context.but(actor=player)
        if can_pay(effect.cost, own) and game.choose(player, "pay", (True, False), context.source):
            game.note(f"{player.does('pay')} what {context.source} asks.", Rule.UNLESS, about=[context.source, player])
            pay(effect.cost, own)
            context.memory.did = True
            return
    game.note(f"What {context.source} asks is not paid.", Rule.UNLESS, about=[context.source])
    perform(effect.effect, context)
    context.memory.did = False


@perform.register
def _(effect: flow.Either, context: Context) -> None:
    first = selected_beforehand(effect.options[0], effect.options[1:], context)
    options = [option for option in (first, *effect.options[1:]) if feasible(option, context)] or [first]
    perform(context.game.choose(context.actor, "option", options, context.source), context)


@feasible.register
def _(effect: flow.Either, context: Context) -> bool:
    return any(feasible(option, context) for option in effect.options)
