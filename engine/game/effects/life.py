"""Effects on life totals and on who wins, and damage."""

from engine.game.context import Context
from engine.game.events import Event, tagged
from engine.game.meanings import count, feasible, find, permanents, present, propose
from engine.game.objects import Player, Thing, objects_among
from engine.game.rule_changes import prohibition
from engine.model.effects import life
from engine.model.events import Kind
from engine.model.rules import Rule
from engine.model.zones import Zone


def can_be_damaged(thing: Thing) -> bool:
    """120.1a"""
    if isinstance(thing, Player):
        return True
    return thing.zone is Zone.BATTLEFIELD and any(map(thing.is_a, ("creature", "planeswalker", "battle")))


@propose.register
def _(effect: life.Damage, context: Context) -> list[Event]:
    sources = objects_among(find(effect.source, context))
    recipients = [thing for thing in present(effect.to, context) if can_be_damaged(thing)]
    events = [
        Event(Kind.DAMAGE, recipient, source=source, amount=count(effect.amount, context))
        for source in sources
        for recipient in recipients
    ]
    return [event for event in events if event.amount]


@propose.register
def _(effect: life.Fight, context: Context) -> list[Event]:
    """701.14b: if either is gone or is no creature, neither deals damage."""
    pair = [it for ref in (effect.first, effect.second) for it in permanents(ref, context)[:1] if it.is_a("creature")]
    if len(pair) < 2:
        context.game.note(
            "One of the two can't fight, so no damage is dealt.", Rule.FIGHT, about=[context.source, *pair]
        )
        return []
    blows = (
        Event(Kind.DAMAGE, other, source=one, amount=one.power, rules=(Rule.FIGHT,))
        for one, other in (pair, pair[::-1])
    )
    return [blow for blow in blows if blow.amount > 0]


@propose.register(life.GainLife)
@propose.register(life.LoseLife)
@propose.register(life.PayLife)
def _(effect: life.GainLife | life.LoseLife | life.PayLife, context: Context) -> list[Event]:
    kind = Kind.GAIN_LIFE if isinstance(effect, life.GainLife) else Kind.LOSE_LIFE
    tags = tagged("paid") if isinstance(effect, life.PayLife) else tagged()
    amount = count(effect.amount, context)
    return [Event(kind, None, context.actor, context.source, amount=amount, tags=tags)] if amount else []


@feasible.register
def _(effect: life.PayLife, context: Context) -> bool:
    """119.4"""
    payments = propose(effect, context)
    return all(it.amount <= context.actor.life and not prohibition(context.game, it) for it in payments)


@propose.register
def _(effect: life.Win, context: Context) -> list[Event]:
    return [Event(Kind.WIN, player=context.actor)]


@propose.register
def _(effect: life.Lose, context: Context) -> list[Event]:
    return [Event(Kind.LOSE, player=context.actor)]
