"""Paying mana (106, 601.2g-h). A player has enough unless the question says what that player has."""

from engine.game.context import Context
from engine.game.earmarks import can_be_spent, set_off_riders
from engine.game.events import Event
from engine.game.meanings import perform
from engine.game.pipeline import happen
from engine.game.rule_changes import permission
from engine.model.effects.life import PayLife
from engine.model.events import Kind
from engine.model.mana import Mana, mana_value, split_generic, write_mana
from engine.model.rules import Rule


def can_afford(price: Mana, context: Context) -> bool:
    player = context.actor
    return not player.counts_mana or _from_pool(price, context)[1] == 0


def spend(price: Mana, context: Context) -> None:
    game, player = context.game, context.actor
    for symbol in price:
        if symbol.endswith("/P") and game.choose(player, "life for mana", (False, True), context.source, usual=True):
            price = price[: price.index(symbol)] + price[price.index(symbol) + 1 :]
            perform(PayLife(2), context)
    before, player.pool = player.pool, _from_pool(price, context)[0]
    set_off_riders(before, context)
    event = Event(Kind.PAY_MANA, None, player, context.source, amount=mana_value(price))
    event.tags |= {"cost"} if context.purpose else set()
    game.tell(event, f"{player.does('pay')} {write_mana(price)}.", Rule.PAY_COST, routine=True)
    happen(game, [event], context)


def _from_pool(price: Mana, context: Context) -> tuple[list[str], int]:
    """What would be left in the pool, and how much of the price it would not cover. "*" is mana of any colour."""
    kept = [mana for mana in context.actor.pool if not can_be_spent(mana, context)]
    pool = [mana for mana in context.actor.pool if can_be_spent(mana, context)]
    (generic, symbols), short = split_generic(price), 0
    if _any_color_will_do(context):
        generic, symbols = generic + sum(it != "C" for it in symbols), tuple(it for it in symbols if it == "C")
    for symbol in sorted(symbols, key=len):
        if paid := next((mana for mana in (*symbol.split("/"), "*") if mana in pool), None):
            pool.remove(paid)
        else:
            short += 1
    return pool[generic:] + kept, short + max(0, generic - len(pool))


def _any_color_will_do(context: Context) -> bool:
    """609.4b"""
    purposes = (Event(Kind.PAY_MANA, player=context.actor), context.purpose)
    return any(purpose and permission(context.game, purpose, "color") for purpose in purposes)
