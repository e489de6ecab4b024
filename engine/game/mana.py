"""Paying mana (106, 601.2g-h). A player has enough unless the question says what that player has."""

from functools import partial

from engine.game.context import Context
from engine.game.earmarks import Earmarked, can_be_spent, set_off_riders, sources_allowed
from engine.game.events import Event
from engine.game.mana_sources import plans, tap_for_mana
from engine.game.meanings import count, feasible, find, fits, holds, perform, value
from engine.game.objects import objects_among
from engine.game.pipeline import happen
from engine.game.rule_changes import bearing_on, dispensation, permission
from engine.game.stops import Illegal, NotSimulated
from engine.model.amounts import X
from engine.model.casting import SpentFrom
from engine.model.citation import Citation
from engine.model.costs import SpendAs
from engine.model.effects.life import PayLife
from engine.model.effects.mana import AnyAmount, PayMana, PayManaCost
from engine.model.events import Kind
from engine.model.mana import Mana, joined, mana_value, split_generic, without, write_mana
from engine.model.rules import Rule
from engine.model.zones import Zone

PHYREXIAN_MANA = Citation("107.4f", "phyrexian mana white")
LIFE_FOR_MANA = "life for mana"


def can_afford(price: Mana, context: Context) -> bool:
    if not context.actor.counts_mana or None in sources_allowed(context) or _has_mana_for(price, context):
        return True
    price = _as_phyrexian(price, context)
    phyrexian = dict.fromkeys(symbol for symbol in price if symbol.endswith("/P"))
    cheaper = (without(price, (symbol,)) for symbol in phyrexian)
    return feasible(PayLife(2), context) and any(can_afford(rest, context) for rest in cheaper)


def spend(price: Mana, context: Context) -> None:
    game, player = context.game, context.actor
    if mana_value(price) and None in sources_allowed(context):
        raise NotSimulated(f"No mana can be spent on {context.source}. Say which things pay for all of it.")
    price, life = with_life_for_mana(_as_phyrexian(price, context), context)
    if life:
        perform(PayLife(life), context)
    if player.counts_mana and _shortfall(price, context, []):
        tap_for_mana(partial(_shortfall, price, context), context)
    used, unpaid = _from_pool(price, player.pool, context)
    if unpaid and player.counts_mana:
        raise Illegal(f"{player.does('have')} too little mana to pay {write_mana(price)}.", Rule.CANT_PAY)
    if unpaid and sources_allowed(context) and not game.guess(player, "has mana from such a source", (True, False)):
        raise Illegal(f"{player.does('have')} no mana that may be spent on {context.source}.", Rule.CANT_PAY)
    before, player.pool = player.pool, _taken_from(player.pool, used)
    if context.purpose and context.purpose.kind is Kind.CAST and context.source.casting:
        context.source.casting.spent += (*used, *unpaid)
    set_off_riders(before, context)
    event = Event(Kind.PAY_MANA, None, player, context.source, amount=len(used) + mana_value(unpaid))
    game.tell(event, f"{player.does('pay')} {write_mana(price)}.", Rule.PAY_COST, routine=True)
    happen(game, [event], context)


def _as_phyrexian(price: Mana, context: Context) -> Mana:
    """For a player who may pay life for black mana, that is as good as Phyrexian."""
    if not dispensation(context.game, context.actor, "pays life for black"):
        return price
    return tuple(f"{it}/P" if "B" in it.split("/") and not it.endswith("/P") else it for it in price)


def with_life_for_mana(price: Mana, context: Context) -> tuple[Mana, int]:
    """107.4f: the mana and the life that the player decides to pay for a price with Phyrexian symbols."""
    game, player, source, life = context.game, context.actor, context.source, 0
    for symbol in price:
        if not (symbol.endswith("/P") and feasible(PayLife(life + 2), context)):
            continue
        options = (True, False) if player.counts_mana and not _has_mana_for(price, context) else (False, True)
        if game.choose(player, LIFE_FOR_MANA, options, source, usual=True):
            game.note(f"{player.does('pay')} life for {{{symbol}}}.", PHYREXIAN_MANA, about=[source])
            price, life = without(price, (symbol,)), life + 2
            if source.casting and source.zone is Zone.STACK:
                source.casting.paid.append(LIFE_FOR_MANA)
    return tuple(symbol.removesuffix("/P") for symbol in price), life


def _has_mana_for(price: Mana, context: Context) -> bool:
    return not _shortfall(price, context, []) or bool(plans(partial(_shortfall, price, context), context))


def _shortfall(price: Mana, context: Context, more: list[str]) -> int:
    return mana_value(_from_pool(price, context.actor.pool + more, context)[1])


def _from_pool(price: Mana, pool: list[str], context: Context) -> tuple[list[str], Mana]:
    """The mana that would go to the price, and the part of the price that it would not cover."""
    generic, symbols = split_generic(price)
    if pool and _any_color_will_do(context) and not is_held_to_colorless(context):
        generic, symbols = generic + sum(it != "C" for it in symbols), tuple(it for it in symbols if it == "C")
    usable = [mana for mana in pool if can_be_spent(mana, context)]
    return _matched(generic, tuple(sorted(symbols, key=len)), usable, _pretences(context) if usable else [])


def _matched(generic: int, symbols: Mana, pool: list[str], pretences: list[SpendAs]) -> tuple[list[str], Mana]:
    """The match that leaves least unpaid. Mana of any color, "*", is the last to be used for a colored symbol."""
    if not symbols or not pool:
        return pool[:generic], joined(max(0, generic - len(pool)), symbols)
    symbol, rest = symbols[0], symbols[1:]
    suitable = sorted({str(mana): mana for mana in pool if _pays_for(mana, symbol, pretences)}.values(), reverse=True)
    tries: list[tuple[list[str], Mana]] = []
    for mana in suitable if len(symbol) > 1 or pretences else suitable[:1]:
        used, unpaid = _matched(generic, rest, _taken_from(pool, [mana]), pretences)
        if not unpaid:
            return [mana, *used], ()
        tries.append(([mana, *used], unpaid))
    if not tries and symbol.startswith("2/") and not (doubled := _matched(generic + 2, rest, pool, pretences))[1]:
        return doubled
    if not tries:
        used, unpaid = _matched(generic, rest, pool, pretences)
        return used, (*unpaid, symbol)
    return min(tries, key=lambda match: mana_value(match[1]))


def _pays_for(mana: str, symbol: str, pretences: list[SpendAs]) -> bool:
    """107.4h: {S} takes any mana from a snow source."""
    if symbol == "S":
        return not isinstance(mana, Earmarked) or mana.context.source.is_a("snow")
    bearing = [it for it in pretences if mana in it.had]
    strict = [it.serving for it in bearing if it.only]
    types = strict[0] if strict else (mana, *(served for it in bearing for served in it.serving))
    return mana == "*" or any(half in types for half in symbol.split("/"))


def _taken_from(pool: list[str], used: list[str]) -> list[str]:
    """Two mana of one type may have different strings attached, so each is found by its identity."""
    left = list(pool)
    for mana in used:
        left.pop(next(at for at, it in enumerate(left) if it is mana))
    return left


def _purposes(context: Context) -> list[Event]:
    return [Event(Kind.PAY_MANA, player=context.actor), *filter(None, [context.purpose])]


def _any_color_will_do(context: Context) -> bool:
    """609.4b"""
    return any(permission(context.game, purpose, "color") for purpose in _purposes(context))


def _pretences(context: Context) -> list[SpendAs]:
    return [it.change for purpose in _purposes(context) for it in bearing_on(context.game, SpendAs, purpose)]


def is_held_to_colorless(context: Context) -> bool:
    """Where mana may be spent only as colorless, leave to spend it as any color is no help."""
    return any(it.only for it in _pretences(context))


def mana_cost_of(effect: PayManaCost, context: Context) -> PayMana:
    """107.3h: its X is 0."""
    cards = objects_among(find(effect.of, context))
    generic, colored = split_generic(tuple(symbol for card in cards for symbol in card.traits.mana_cost))
    return PayMana((str(max(0, generic - effect.less)), *colored))


@perform.register
def _(effect: PayManaCost, context: Context) -> None:
    perform(mana_cost_of(effect, context), context)


@feasible.register
def _(effect: PayManaCost, context: Context) -> bool:
    """118.6: a cost that does not exist can't be paid."""
    cards = objects_among(find(effect.of, context))
    exists = all(card.traits.mana_cost or "mana value" in card.traits.unknown for card in cards)
    return exists and feasible(mana_cost_of(effect, context), context)


def _price(effect: PayMana, context: Context) -> Mana:
    once = tuple(str(count(X(), context)) if symbol == "X" else symbol for symbol in effect.mana)
    return once * context.game.make_room(count(effect.times, context))


@perform.register
def _(effect: PayMana, context: Context) -> None:
    spend(_price(effect, context), context)
    if isinstance(effect.times, AnyAmount):
        context.memory.that_much = value(effect.times, context)


@feasible.register
def _(effect: PayMana, context: Context) -> bool:
    return can_afford(_price(effect, context), context)


@holds.register
def _(condition: SpentFrom, context: Context) -> bool:
    """Mana that was not seen being made may have come from any such source that its player has."""
    game, such = context.game, condition.source.but(noun="anything")
    for spell in objects_among(find(condition.on, context)):
        spent = spell.casting.spent if spell.casting and spell.casting.cast else ()
        if any(isinstance(mana, Earmarked) and fits(such, mana.context.source, context) for mana in spent):
            return True
        if not all(isinstance(mana, Earmarked) for mana in spent):
            return game.guess(str(spell), "is paid for with mana from such a source", (False, True))
    return False
