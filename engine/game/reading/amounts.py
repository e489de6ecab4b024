"""What amounts come to."""

import operator
from collections.abc import Callable
from functools import partial

from engine.game.context import Context
from engine.game.meanings import as_arrived, find, value
from engine.game.objects import GameObject, Player, Thing
from engine.game.reading.history import as_it_was, events_of, is_unplayed
from engine.game.reading.slots import targets_of
from engine.game.stops import NotSimulated
from engine.model import amounts
from engine.model.citation import Citation
from engine.model.events import Kind
from engine.model.history import Involved
from engine.model.mana import COLORS
from engine.model.rules import Rule
from engine.model.zones import Zone

NO_SIZE = Citation("208.3", "noncreature permanent no power")
_OPERATORS: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/ down": operator.floordiv,
    "apart": lambda left, right: abs(left - right),
    "modulo": operator.mod,
    "/ up": lambda left, right: -(-left // right),
}
_TAKEN_TOGETHER: dict[str, Callable[[list[int]], int]] = {"total": sum, "greatest": max, "least": min}


def _base_size(found: GameObject) -> tuple[int, int]:
    """208.4b: what defines or sets its size counts, and what modifies or switches it does not."""
    if "size" in found.traits.unknown:
        raise NotSimulated(f"I need to know the base power and toughness of {found}.")
    view = found.game.view
    rows = [row for row in view.rows if row.target is found and row.layer.value[0] < "7c"]
    traits = rows[-1].result if rows else view.copiable(found)
    return traits.power or 0, traits.toughness or 0


OBJECT_STATS: dict[str, Callable[[GameObject], int]] = {
    "power": lambda it: it.power,
    "toughness": lambda it: it.toughness,
    "mana value": lambda it: it.mana_value,
    "loyalty": lambda it: it.counters["loyalty"] if it.zone is Zone.BATTLEFIELD else it.traits.loyalty or 0,
    "defense": lambda it: it.counters["defense"] if it.zone is Zone.BATTLEFIELD else it.traits.defense or 0,
    "printed loyalty": lambda it: it.traits.loyalty or 0,
    "printed defense": lambda it: it.traits.defense or 0,
    "base power": lambda it: _base_size(it)[0],
    "base toughness": lambda it: _base_size(it)[1],
    "damage": lambda it: it.damage,
    "number of targets": lambda it: len(targets_of(it)),
}
PLAYER_STATS: dict[str, Callable[[Player], int]] = {
    "life total": lambda player: player.life,
    "unspent mana": lambda player: len(player.pool),
    "starting life total": lambda player: player.starting_life,
}


def _unspent(symbol: str, player: Player) -> int:
    if "*" in player.pool:
        raise NotSimulated(f"Say which colors of mana {player.does('have')} unspent.")
    return player.pool.count(symbol)


PLAYER_STATS |= {f"unspent {color} mana": partial(_unspent, symbol) for symbol, color in COLORS.items()}


def _has_no_size(found: GameObject, context: Context) -> bool:
    """208.3: whatever is printed on it, a spell or ability finds no power or toughness on a noncreature permanent."""
    is_asked_by_a_card = context.ability or context.source.zone is Zone.STACK
    if not is_asked_by_a_card or found.zone is not Zone.BATTLEFIELD or found.is_a("creature"):
        return False
    if context.game.view.done and not context.candidate:
        context.game.note(f"{found} is not a creature, so it has no power or toughness.", NO_SIZE, about=[found])
    return True


def _stat(name: str, thing: Thing, context: Context) -> int:
    if name not in OBJECT_STATS and name not in PLAYER_STATS:
        raise NotSimulated(f"I don't keep track of {name}.")
    if isinstance(thing, Player):
        return PLAYER_STATS[name](thing) if name in PLAYER_STATS else 0
    if name in ("power", "toughness") and _has_no_size(thing, context):
        return 0
    number = OBJECT_STATS[name](thing) if name in OBJECT_STATS else 0
    if not thing.exists and thing.zone is Zone.BATTLEFIELD and context.game.view.done and not context.candidate:
        text = f"{thing} has left the battlefield, so its {name} as it last was there is used: {number}."
        context.game.note(text, Rule.LAST_KNOWN, about=[thing, context.source])
    return number


@value.register
def _(amount: int, context: Context) -> int:
    return amount


@value.register
def _(amount: amounts.X, context: Context) -> int:
    """107.3m: an ability with no X of its own uses that of the spell that triggered it, or of its source."""
    if context.x is not None:
        return context.x
    spells = [cause.object for cause in context.causes if cause.kind is Kind.CAST]
    casting = next((it for it in spells if "X" in it.traits.mana_cost), context.source).casting
    return int(context.source.memory.get("x", casting.x if casting else 0))


@value.register
def _(amount: amounts.ThatMuch, context: Context) -> int:
    """A delayed ability has the causes of the one that made it behind its own."""
    causes = [cause for cause in context.causes if cause.kind is not Kind.BEGIN]
    if not causes:
        return context.memory.that_much or 0
    return sum(cause.amount for cause in causes if cause.kind is causes[0].kind and cause.batch == causes[0].batch)


@value.register
def _(amount: amounts.LastAmount, context: Context) -> int:
    known = context.memory.values
    if not (amount.again and amounts.LastAmount in known):
        known[amounts.LastAmount] = context.memory.that_much or 0
    return int(known[amounts.LastAmount])


@value.register
def _(amount: amounts.Count, context: Context) -> int:
    if isinstance(amount.what, Involved) and is_unplayed(amount.what.period, context):
        return value(amounts.History(amount.what.pattern, amount.what.period), context)
    return len(find(amount.what, context))


@value.register
def _(amount: amounts.Stat, context: Context) -> int:
    if isinstance(past := amount.of, Involved):
        parties = {event.party(past.role): event for event in events_of(past.pattern, past.period, context)}
        each = [
            as_it_was(when, partial(_stat, amount.name, it, context), context) for it, when in parties.items() if it
        ]
    else:
        things = find(amount.of, context) if amount.name == "mana value" else as_arrived(amount.of, context)
        each = [_stat(amount.name, thing, context) for thing in things]
    return _TAKEN_TOGETHER[amount.how](each or [0])


@value.register
def _(amount: amounts.CountersOn, context: Context) -> int:
    things = find(amount.on, context)
    return sum(thing.counters[amount.kind] if amount.kind else thing.counters.total() for thing in things)


@value.register
def _(amount: amounts.Extreme, context: Context) -> int:
    each = [value(amount.amount, context.but(examined=thing)) for thing in find(amount.among, context)]
    return _TAKEN_TOGETHER[amount.how](each or [0])


@value.register
def _(amount: amounts.Arithmetic, context: Context) -> int:
    return _OPERATORS[amount.operator](value(amount.left, context), value(amount.right, context))


@value.register
def _(amount: amounts.Fixed, context: Context) -> int:
    if not context.game.view.done:
        return value(amount.amount, context)
    known = context.memory.values
    if amount not in known:
        known[amount] = value(amount.amount, context)
    return int(known[amount])
