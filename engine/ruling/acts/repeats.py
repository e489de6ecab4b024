"""One telling that comes to several activations: "three times", "I sacrifice two Goblins to it", "for {R}{R}{R}"."""

from engine.game.objects import GameObject
from engine.game.reading.slots import slots
from engine.model.abilities import Activated
from engine.model.effects.counters import RemoveCounters
from engine.model.effects.flow import steps_of
from engine.model.effects.life import PayLife
from engine.model.effects.mana import PayMana
from engine.model.effects.zones import Sacrifice
from engine.model.mana import mana_value
from engine.model.node import substitute
from engine.model.references import THIS, Both, Some
from engine.model.terms import Effect
from engine.ruling.stops import Contradiction
from engine.scenario.statements import MOST_REPEATS, Activate


def rounds(use: Activate, ability: Activated, source: GameObject) -> list[Activate]:
    """Each activation, with its share of what is paid and of the targets."""
    numbers = {it for it in (*use.said("times"), *_times_paid(use, ability, source)) if isinstance(it, int)} - {1}
    if len(numbers) > 1 or not numbers <= set(range(2, MOST_REPEATS + 1)):
        raise Contradiction("I can't tell how many times that ability is activated.")
    times = numbers.pop() if numbers else 1
    each = [use.but(wishes=tuple(it for it in use.wishes if it.topic != "times"))] * times
    has_one_target = [slot.most for slot in slots(ability.effect)] == [1]
    for lot in (*use.said("untargeted"), *(use.said("target") if has_one_target else ())):
        if times > 1 and isinstance(lot, Both) and len(lot.parts) == times:
            each = [substitute(one, lot, part) for one, part in zip(each, lot.parts, strict=True)]
    return each


def _times_paid(use: Activate, ability: Activated, source: GameObject) -> list[int]:
    """How many times over each told payment covers the cost. Mana that does not go into it evenly tells nothing."""
    found: list[int] = []
    for cost in () if Sacrifice(THIS) in steps_of(ability.cost) else steps_of(ability.cost):
        if isinstance(cost, PayMana) and "X" not in cost.mana and (price := mana_value(cost.mana)):
            totals = (it for it in (*use.said("spent"), *use.said("spending")) if isinstance(it, int))
            found += [total // price for total in totals if total > price and not total % price]
        elif isinstance(cost, PayLife | RemoveCounters) and isinstance(cost.amount, int) and cost.amount:
            told = (it for it in use.said("effect") if isinstance(it, PayLife | RemoveCounters))
            amounts = [_amount(it, cost, source) for it in told if type(it) is type(cost)]
            found += [0 if amount % cost.amount else amount // cost.amount for amount in amounts]
        elif _takes_one_thing(cost):
            told_of = (it for it in use.said("effect") if type(it) is type(cost))
            found += [_how_many(getattr(it, "what", None)) for it in told_of]
    return found


def _amount(told: PayLife | RemoveCounters, cost: PayLife | RemoveCounters, source: GameObject) -> int:
    if isinstance(told.amount, int):
        return told.amount
    return source.counters[cost.kind] if isinstance(cost, RemoveCounters) and cost.kind else 0


def _takes_one_thing(cost: Effect) -> bool:
    return isinstance(what := getattr(cost, "what", None), Some) and what.most == 1


def _how_many(things: object) -> int:
    if isinstance(things, Some):
        return things.least if isinstance(things.least, int) and things.least == things.most else 0
    return len(things.parts) if isinstance(things, Both) else 1
