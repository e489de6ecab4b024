"""The value of X, and the total cost of a spell or ability (601.2b, 601.2f)."""

from functools import reduce

from engine.game.context import Context, These
from engine.game.events import Event
from engine.game.in_kind import paid_in_kind
from engine.game.mana import is_held_to_colorless, mana_cost_of, with_life_for_mana
from engine.game.meanings import count, feasible, find, objects, perform, value
from engine.game.payment import can_pay, pay
from engine.game.pieces import pieces
from engine.game.rule_changes import InForce, bearing_on
from engine.game.stops import Illegal
from engine.model.abilities import Activated
from engine.model.amounts import Arithmetic, X
from engine.model.casting import Discount, NonzeroX
from engine.model.costs import ColoredX, LimitedReduction, Surcharge
from engine.model.effects.counters import Loyalty
from engine.model.effects.flow import Choose, Divided, Either, Modal, Repeat, sequence, steps_of
from engine.model.effects.life import PayLife
from engine.model.effects.mana import PayMana, PayManaCost
from engine.model.effects.zones import Sacrifice
from engine.model.events import Kind, Pattern
from engine.model.mana import Mana, joined, mana_value, split_generic, without, write_mana
from engine.model.node import Node, walk
from engine.model.references import Some
from engine.model.rule_changes import CostChange, CostFloor
from engine.model.rules import Rule
from engine.model.terms import Effect
from engine.model.zones import Zone

_LIKELY_X = (3, 1, 0, 2)
_LARGE_X = 17


def choose_x(cost: Effect, context: Context) -> int | None:
    """107.3a, 107.3b: with no X in what is paid, X can only be 0."""
    if not any(isinstance(node, X) or isinstance(node, PayMana) and "X" in node.mana for node in walk(cost)):
        return None
    stated = context.game.chooser.stated("x", context.source)
    likely = (*_LIKELY_X, min(map(_large_x, walk(context.source.traits.abilities)), default=_LARGE_X))
    options = [x for x in stated[:1] or likely if x or NonzeroX() not in walk(cost)]
    if not options:
        raise Illegal(f"X can't be 0 for {context.source}.", Rule.CHOOSE_MODES)
    return int(context.game.choose(context.controller, "x", options, context.source))


def _large_x(node: Node) -> int:
    """Enough for any creature, unless it could then be shared among modes or targets in too many ways."""
    if isinstance(node, Repeat) or getattr(node, "repeats", False):
        return 4
    return 10 if isinstance(node, Modal | Divided) else _LARGE_X


@perform.register(NonzeroX)
@perform.register(ColoredX)
def _(effect: NonzeroX | ColoredX, context: Context) -> None:
    """It was heeded as X was chosen, or as the cost was totalled."""


def total_cost(costs: list[Effect], event: Event, context: Context) -> tuple[Mana, Effect]:
    """The mana to be paid, after increases and then reductions, and the rest of the cost."""
    game, whole = context.game, sequence(*costs, *_surcharges(event, context))
    steps = _with_one_loyalty_cost(steps_of(sequence(*(_settled(it, context) for it in steps_of(whole)))))
    mana = tuple(it for step in steps if isinstance(step, PayMana) for it in step.mana * count(step.times, context))
    # 601.2b: what is paid with life is settled first, so that it is no part of the mana that effects go by.
    mana, life = with_life_for_mana(mana, context.but(paying=True, purpose=event))
    steps += (PayLife(life),) if life else ()
    generic, symbols = split_generic(mana, context.x or 0)
    if event.kind is Kind.CAST and event.object.casting:
        event.object.casting.before_changes = mana_value(joined(generic, symbols))
    generic += _commander_tax(event)
    changes = sorted(_changes(event, context), key=lambda change: change[0] < 0)
    for times, effect in changes:
        before, (generic, symbols) = (generic, symbols), _changed(generic, symbols, effect.change, times)
        if times and before == (generic, symbols):
            text = f"{effect} finds nothing in the cost that it can reduce."
            game.note(text, Rule.TOTAL_COST, about=[effect.context.source, context.source])
        elif times:
            text = f"{effect} makes {event.subject} cost {'more' if times > 0 else 'less'}"
            text += f": now {write_mana(joined(generic, symbols))}."
            game.note(text, *effect.rules, Rule.TOTAL_COST, about=[effect.context.source, context.source])
    for discount in (step for step in steps if isinstance(step, Discount)):
        generic, symbols = _discounted(generic, symbols, discount, event, context)
    for floor in bearing_on(game, CostFloor, event):
        if (short := floor.change.least - mana_value(joined(generic, symbols))) > 0:
            generic += short
            text = f"{floor} applies last, and raises the cost to {write_mana(joined(generic, symbols))}."
            game.note(text, Rule.TOTAL_COST, about=[floor.context.source, context.source])
    for colored in (step for step in steps if isinstance(step, ColoredX)):
        # A reduction may be taken off X, so that X is the last of the generic mana to be left.
        rest = split_generic(mana)[0] + sum(n * split_generic(it.change.mana)[0] for n, it in changes if n > 0)
        number = max(0, min(context.x or 0, generic - rest))
        generic, symbols = generic - number, symbols + (colored.symbol,) * number
    total = joined(generic, symbols)
    others = (step for step in steps if not isinstance(step, PayMana))
    return total, sequence(*(step.payment if isinstance(step, Discount) else step for step in others))


def _surcharges(event: Event, context: Context) -> list[Effect]:
    effects = bearing_on(context.game, Surcharge, event)
    for effect in effects:
        context.game.note(f"{effect} adds to the cost.", Rule.TOTAL_COST, about=[effect.context.source, context.source])
    numbers = (count(effect.change.times, effect.context.but(causes=(event,))) for effect in effects)
    return [_so_many_times(it.change.cost, number) for it, number in zip(effects, numbers, strict=True) if number]


def _so_many_times(cost: Effect, number: int) -> Effect:
    if isinstance(cost, Sacrifice) and isinstance(cost.what, Some):
        return cost.but(what=cost.what.but(least=number, most=number))
    return sequence(*[cost] * number)


def _with_one_loyalty_cost(steps: tuple[Effect, ...]) -> tuple[Effect, ...]:
    """606.5"""
    changes = [step.change for step in steps if isinstance(step, Loyalty)]
    if len(changes) < 2:
        return steps
    combined = Loyalty(reduce(lambda left, right: Arithmetic(left, "+", right), changes))
    return combined, *(step for step in steps if not isinstance(step, Loyalty))


def _settled(cost: Effect, context: Context) -> Effect:
    """601.2b: of "sacrifice a creature or pay {2}", one is chosen before the cost is totalled."""
    if isinstance(cost, PayManaCost) and feasible(cost, context):
        return mana_cost_of(cost, context)
    if isinstance(cost, Discount):
        if not can_pay(cost.payment, context):
            raise Illegal(f"{context.actor} can't pay the whole cost for {context.source}.", Rule.CANT_PAY)
        chosen = These(tuple(find(cost.payment.what, context.but(paying=True))))
        return cost.but(payment=cost.payment.but(what=chosen) if chosen.things else Choose(chosen))
    if not isinstance(cost, Either):
        return cost
    options = [option for option in cost.options if can_pay(option, context)] or cost.options[:1]
    return context.game.choose(context.actor, "option", options, context.source)


def _discounted(generic: int, symbols: Mana, discount: Discount, event: Event, context: Context) -> tuple[int, Mana]:
    for found in objects(discount.payment.what, context):
        if isinstance(discount.by, int):
            mana: Mana = (str(discount.by),)
        elif discount.by == "mana cost" and "mana value" not in found.traits.unknown:
            mana = found.traits.mana_cost
        else:
            mana = (str(max(0, found.power) if discount.by == "power" else found.mana_value),)
        generic, symbols = _changed(generic, symbols, CostChange(Pattern(event.kind), mana), -1)
        cause = found if isinstance(discount.by, int) else f"The {discount.by} of {found}"
        text = f"{cause} makes it cost less: now {write_mana(joined(generic, symbols))}."
        context.game.note(text, Rule.TOTAL_COST, about=[found, context.source])
    return generic, symbols


def pay_the_total(
    total: Mana, rest: Effect, costs: list[Effect], event: Event, context: Context, in_any_mana: bool = False
) -> None:
    """601.2h. `costs` are what the total was made of. Leave to pay it `in_any_mana` is no help to convoke (609.4b)."""
    game = context.game
    while uses := game.chooser.stated("mana ability", context.source):  # 601.2g
        perform(game.choose(context.actor, "mana ability", uses[:1], context.source), context)
    if mana := paid_in_kind(total, costs, context.but(paying=True, purpose=event)):
        is_loose = in_any_mana and not is_held_to_colorless(context)
        pay(PayMana(joined(mana_value(mana), ()) if is_loose else mana), context, event)
    pay(rest, context, event)


def _changes(event: Event, context: Context) -> list[tuple[int, InForce[CostChange]]]:
    """Each change to the cost, with how many times over it applies. An ability may have one of its own (602.1b)."""
    game, ability = context.game, context.ability
    effects = [*bearing_on(game, CostChange, event), *bearing_on(game, LimitedReduction, event)]
    if isinstance(ability, Activated) and ability.adjustment:
        own = (InForce(it.change, context, it.conditions, ability) for it in pieces(ability.adjustment)[1])
        effects += [effect for effect in own if effect.is_on]  # type: ignore[misc]
    return [(_times(effect, event), effect) for effect in effects]


def _times(effect: InForce[CostChange], event: Event) -> int:
    """A pronoun may stand for the spell. 107.1b: a reduction by a negative amount is none, and so is an increase."""
    change, context = effect.change, effect.context.apart(causes=(event,))
    times = value(change.times, context)
    reduces = getattr(change.times, "left", None) == -1 or isinstance(change.times, int) and change.times < 0
    return min(0, times) if reduces else max(0, times)


def _changed(generic: int, symbols: Mana, change: CostChange, times: int) -> tuple[int, Mana]:
    """118.7b, c: a reduction in a colour that the cost has no more of comes off its generic mana."""
    by_generic, by_symbols = split_generic(change.mana)
    if times >= 0:
        return generic + by_generic * times, symbols + by_symbols * times
    left = _less_hybrids(without(symbols, by_symbols * -times), without(by_symbols * -times, symbols))
    limit = change if isinstance(change, LimitedReduction) else LimitedReduction(change.pattern, ())
    excess = 0 if limit.colored_only else len(by_symbols) * -times - (len(symbols) - len(left))
    for symbol in [it for it in left if it.startswith("2/")]:
        if generic < excess - by_generic * times:
            generic, left = generic + 2, without(left, (symbol,))
    return max(min(generic, limit.least - len(left)), generic + by_generic * times - excess, 0), left


def _less_hybrids(symbols: Mana, reduction: Mana) -> Mana:
    """601.2b: the half of each hybrid symbol is chosen first, and so as to make the most of the reduction."""
    if not reduction:
        return symbols
    fitting = dict.fromkeys(symbol for symbol in symbols if reduction[0] in symbol.split("/"))
    ways = [without(symbols, (symbol,)) for symbol in fitting] or [symbols]
    return min((_less_hybrids(way, reduction[1:]) for way in ways), key=len)


def _commander_tax(event: Event) -> int:
    if event.kind is not Kind.CAST or event.origin is not Zone.COMMAND:
        return 0
    spell = event.object
    earlier = [it for it in spell.game.log if it.kind is Kind.CAST and it.origin is Zone.COMMAND]
    tax = 2 * sum(it.object.identity == spell.identity for it in earlier)
    if tax:
        spell.game.note(f"The commander tax adds {{{tax}}}.", Rule.COMMANDER_TAX, about=[spell])
    return tax
