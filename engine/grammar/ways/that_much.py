"""Binding "that many" and "that much": to an open amount of an instruction, an event's, or a condition's."""

from engine.grammar.binding import WAYS, Binder, Unbound
from engine.model.amounts import CountersOn, Fixed, History, LastAmount, ThatMuch
from engine.model.choices import CHOSEN_NUMBER, ChosenNumber, Name
from engine.model.conditions import Compare, Matches
from engine.model.effects.flow import Apply, Choose
from engine.model.effects.mana import PayMana
from engine.model.events import MEASURED
from engine.model.filters import Satisfies
from engine.model.node import children, substitute, walk
from engine.model.references import CANDIDATE, THIS, All, Examined, Some, TopCards
from engine.model.rule_changes import Allowance
from engine.model.terms import Ability, Amount, Condition, Effect, Quantity


class Overwritten(Quantity):
    """An instruction's amount, once another instruction has come between."""


def _is_a_frame(effect: Effect) -> bool:
    parts = (part[0] if isinstance(part, tuple) and part else part for part in children(effect))
    return any(isinstance(part, Effect) for part in parts)


def _is_open(effect: Effect) -> bool:
    """Whether the words leave it to the game how much is done: "any number of cards", "all counters", "equal to"."""
    if any(getattr(effect, name, 0) is None for name in ("amount", "count", "times")):
        return True
    return any(
        isinstance(part, Quantity | All)
        or isinstance(part, Some)
        and (part.least != part.most or isinstance(part.least, Quantity))
        or isinstance(part, TopCards)
        and isinstance(part.count, Quantity)
        for part in children(effect)
    )


def note_instruction(binder: Binder, effect: Effect) -> None:
    """Paying, choosing and acting on the source itself come between without changing what is meant."""
    if isinstance(effect, Apply | Choose) or _is_a_frame(effect):
        return
    if binder.much and any(isinstance(node, ThatMuch) or node == binder.much for node in walk(effect, Ability)):
        return
    if isinstance(effect, Name):
        binder.much = ChosenNumber() if effect.fills == CHOSEN_NUMBER else binder.much
    elif _is_open(effect):
        binder.much = LastAmount()
    elif binder.much == LastAmount() and not isinstance(effect, PayMana) and getattr(effect, "what", None) != THIS:
        binder.much = Overwritten()


def note_condition(binder: Binder, condition: Condition) -> None:
    """ "If you control five or more Deserts, create that many tokens." An event's or an instruction's goes first."""
    match condition:
        case Matches(what, description) if not isinstance(what, Some | All) and len(description.tests) == 1:
            test = description.tests[0]
            if isinstance(test, Satisfies) and isinstance(getattr(test.condition, "left", None), CountersOn):
                note_condition(binder, substitute(test.condition, CANDIDATE, what))
        case Compare(Quantity() as amount, _, int()) if not binder.depth and Examined() not in walk(amount):
            if binder.much is None or isinstance(binder.much, Fixed):
                summed = isinstance(amount, History) and amount.pattern.kind in MEASURED
                binder.much = Fixed(amount.but(total=True) if summed else amount)


def _that_much(binder: Binder, amount: ThatMuch) -> Amount:
    much = binder.much
    if much is None and not binder.is_static:
        much = LastAmount() if binder.effects else Overwritten()
    if isinstance(much, Overwritten):
        raise Unbound
    if isinstance(much, LastAmount):
        binder.much = LastAmount(again=True)
    return much or amount


def _allowance(binder: Binder, allowance: Allowance) -> Allowance:
    with binder.where(much=ThatMuch()):
        bound: Allowance = binder.parts(allowance)
    return bound


WAYS.update({ThatMuch: _that_much, Allowance: _allowance})
