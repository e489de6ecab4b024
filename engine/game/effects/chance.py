"""Flipping coins (705) and rolling dice (706). Chance is a choice that no player makes."""

from engine.game.context import Context
from engine.game.events import Event, tagged
from engine.game.meanings import count, holds, perform, value
from engine.game.pipeline import carry_out
from engine.model.citation import Citation
from engine.model.effects.chance import FlipCoins, Flips, Result, RollDice, Table
from engine.model.events import Kind

COIN_FLIP = Citation("705.2", "some effects")
DIE_ROLL = Citation("706.2", "after roll top")

_LIKELY_STREAKS = range(6)


@perform.register
def _(effect: FlipCoins, context: Context) -> None:
    game, player = context.game, context.actor
    coins = None if effect.count is None else game.make_room(count(effect.count, context))
    outcomes = _LIKELY_STREAKS if coins is None else range(coins, -1, -1)
    won = game.choose(None, "number of flips won", outcomes, context.source, "chance")
    lost = 1 if coins is None else coins - won
    context.memory.values |= {Flips(True): won, Flips(False): lost}
    flip = Event(Kind.ACT, None, player, context.source, detail="flip", rules=(COIN_FLIP,))
    results = ["win"] * won + ["lose"] * lost
    carry_out([flip.but(tags=tagged(verb), why=f"{player.does(verb)} a coin flip") for verb in results], context)


@perform.register
def _(effect: RollDice, context: Context) -> None:
    game, player, faces = context.game, context.actor, range(1, effect.sides + 1)
    dice, modifier = game.make_room(count(effect.count, context)), value(effect.modifier, context)
    results = [game.choose(None, "die roll", faces, context.source, "chance") + modifier for _ in range(dice)]
    results = [max(results)] if effect.keep == "highest" else results
    kept = (
        game.choose(player, "number", sorted(set(results)), context.source) if effect.keep == "pick" else sum(results)
    )
    context.memory.values |= {Result(): kept, Result(other=True): sum(results) - kept}
    roll = Event(Kind.ACT, None, player, context.source, detail="roll", rules=(DIE_ROLL,))
    carry_out([roll.but(amount=result, why=f"{player.does('roll')} {result}") for result in results], context)


@value.register(Flips)
@value.register(Result)
def _(amount: Flips | Result, context: Context) -> int:
    """In an ability that a roll triggers, the result is that roll's."""
    rolls = sum(cause.amount for cause in context.causes if cause.detail == "roll")
    return int(context.memory.values.get(amount, rolls))


@perform.register
def _(effect: Table, context: Context) -> None:
    for results, row in effect.rows:
        if holds(results, context):
            perform(row, context)
            return
