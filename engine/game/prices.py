"""The value of X, and the total cost of a spell or ability (601.2b, 601.2f)."""

from engine.game.context import Context
from engine.game.events import Event
from engine.game.meanings import count, value
from engine.game.rule_changes import bearing_on
from engine.model.amounts import X
from engine.model.effects.flow import sequence, steps_of
from engine.model.effects.mana import PayMana
from engine.model.events import Kind
from engine.model.mana import Mana, mana_value, split_generic, write_mana
from engine.model.node import walk
from engine.model.rule_changes import CostChange, CostFloor
from engine.model.rules import Rule
from engine.model.terms import Effect
from engine.model.zones import Zone

_LIKELY_X = (3, 1, 0, 2, 10)


def choose_x(cost: Effect, context: Context) -> int | None:
    """107.3a, 107.3b: with no X in what is paid, X can only be 0."""
    if not any(isinstance(node, X) or isinstance(node, PayMana) and "X" in node.mana for node in walk(cost)):
        return None
    stated = context.game.chooser.stated("x", context.source)
    return int(context.game.choose(context.controller, "x", stated[:1] or _LIKELY_X, context.source))


def total_cost(costs: list[Effect], event: Event, context: Context) -> tuple[Mana, Effect]:
    """The mana to be paid, after increases and then reductions, and the whole cost with that mana first."""
    game, steps = context.game, steps_of(sequence(*costs))
    mana = tuple(it for step in steps if isinstance(step, PayMana) for it in step.mana * count(step.times, context))
    generic, symbols = split_generic(mana, context.x or 0)
    generic += _commander_tax(event)
    changes = [(value(it.change.times, it.context), it) for it in bearing_on(game, CostChange, event)]
    for times, effect in sorted(changes, key=lambda change: change[0] < 0):
        more_generic, more_symbols = split_generic(effect.change.mana)
        generic = max(0, generic + more_generic * times)
        symbols = symbols + more_symbols * times if times > 0 else _without(symbols, more_symbols * -times)
        if times:
            text = f"{effect} makes it cost {'more' if times > 0 else 'less'}: now {write_mana(_joined(generic, symbols))}."
            game.note(text, *effect.rules, Rule.TOTAL_COST, about=[effect.context.source, context.source])
    for floor in bearing_on(game, CostFloor, event):
        if (short := floor.change.least - mana_value(_joined(generic, symbols))) > 0:
            generic += short
            text = f"{floor} applies last, and raises the cost to {write_mana(_joined(generic, symbols))}."
            game.note(text, Rule.TOTAL_COST, about=[floor.context.source, context.source])
    total = _joined(generic, symbols)
    others = [step for step in steps if not isinstance(step, PayMana)]
    return total, sequence(*([PayMana(total)] if total else []), *others)


def _commander_tax(event: Event) -> int:
    if event.kind is not Kind.CAST or event.origin is not Zone.COMMAND:
        return 0
    spell = event.object
    earlier = [it for it in spell.game.log if it.kind is Kind.CAST and it.origin is Zone.COMMAND]
    tax = 2 * sum(it.object.identity == spell.identity for it in earlier)
    if tax:
        spell.game.note(f"The commander tax adds {{{tax}}}.", Rule.COMMANDER_TAX, about=[spell])
    return tax


def _joined(generic: int, symbols: Mana) -> Mana:
    return (str(generic), *symbols) if generic else symbols


def _without(symbols: Mana, removed: Mana) -> Mana:
    left = list(symbols)
    for symbol in removed:
        if symbol in left:
            left.remove(symbol)
    return tuple(left)
