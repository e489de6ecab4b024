"""Effects on life totals and on who wins (104, 119)."""

from engine.game.context import Context, These
from engine.game.events import Event, tagged
from engine.game.meanings import count, feasible, perform, permanents, present, propose, value
from engine.game.objects import Player, players_among
from engine.game.pipeline import carry_out
from engine.game.rule_changes import prohibition
from engine.model.citation import Citation
from engine.model.continuous import FOREVER, Affects, SetSize
from engine.model.effects import life
from engine.model.effects.flow import Apply
from engine.model.events import Kind

SET_LIFE = Citation("119.5", "effect sets")
EXCHANGE_NUMBERS = Citation("701.12g", "spell ability numerical")
EXCHANGE_LIFE = Citation("701.12c", "when life exchanged")


def _changing(player: Player, total: int, context: Context, rule: Citation) -> list[Event]:
    kind = Kind.GAIN_LIFE if total > player.life else Kind.LOSE_LIFE
    event = Event(kind, None, player, context.source, amount=abs(total - player.life), rules=(rule,))
    return [event] if event.amount else []


@propose.register
def _(effect: life.SetLife, context: Context) -> list[Event]:
    players, total = players_among(present(effect.who, context)), value(effect.amount, context)
    return [event for player in players for event in _changing(player, total, context, SET_LIFE)]


@propose.register
def _(effect: life.ExchangeLife, context: Context) -> list[Event]:
    pair = players_among(present(effect.between, context))
    if len(pair) != 2:
        return []
    events = [it for one, other in (pair, pair[::-1]) for it in _changing(one, other.life, context, EXCHANGE_LIFE)]
    for event in events:
        if forbidding := prohibition(context.game, event):
            text = f"{event.agent.possessive} life total can't change that way, because of {forbidding}: no exchange."
            context.game.miss(event, text, EXCHANGE_LIFE, about=[context.source, *pair])
            return []
    return events


@propose.register(life.GainLife)
@propose.register(life.LoseLife)
@propose.register(life.PayLife)
def _(effect: life.GainLife | life.LoseLife | life.PayLife, context: Context) -> list[Event]:
    kind = Kind.GAIN_LIFE if isinstance(effect, life.GainLife) else Kind.LOSE_LIFE
    tags = tagged("paid") if isinstance(effect, life.PayLife) else tagged()
    amount = count(effect.amount, context)
    return [Event(kind, None, context.actor, context.source, amount=amount, tags=tags)] if amount else []


@feasible.register
def _(effect: life.GainLife, context: Context) -> bool:
    """119.7"""
    return not (context.paying and any(prohibition(context.game, it) for it in propose(effect, context)))


@feasible.register
def _(effect: life.PayLife, context: Context) -> bool:
    """119.4"""
    payments = [event.but(context=context) for event in propose(effect, context)]
    return all(it.amount <= context.actor.life and not prohibition(context.game, it) for it in payments)


@propose.register
def _(effect: life.Win, context: Context) -> list[Event]:
    return [Event(Kind.WIN, player=context.actor)]


@propose.register
def _(effect: life.Lose, context: Context) -> list[Event]:
    return [Event(Kind.LOSE, player=context.actor)]


@perform.register
def _(effect: life.ExchangeLifeWith, context: Context) -> None:
    """The new number is set in layer 7b, so counters and boosts still apply on top of it."""
    game = context.game
    creatures = [found for found in permanents(effect.what, context) if found.is_a("creature")]
    for player, creature in zip(players_among(present(effect.who, context)), creatures, strict=False):
        total, events = player.life, _changing(player, getattr(creature, effect.stat), context, EXCHANGE_NUMBERS)
        if not any(prohibition(game, event) for event in events):
            carry_out(events, context)
            size = SetSize(total, None) if effect.stat == "power" else SetSize(None, total)
            perform(Apply(Affects(These((creature,)), (size,)), FOREVER), context)
            return
    game.note("The whole exchange can't be made, so none of it is.", EXCHANGE_NUMBERS, about=[context.source])
