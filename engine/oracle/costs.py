"""Costs, and the abilities that change what a spell costs (118, 601.2f)."""

from engine.grammar.matcher import phrase
from engine.model.amounts import X, times
from engine.model.conditions import Not, Paid
from engine.model.effects.counters import Loyalty
from engine.model.effects.flow import sequence
from engine.model.effects.mana import PayMana
from engine.model.effects.permanents import Tap, Untap
from engine.model.events import Kind, Pattern
from engine.model.mana import Mana
from engine.model.references import THIS
from engine.model.rule_changes import AdditionalCost, CostChange
from engine.model.terms import Amount, Continuous, Ref


def _cost_change(spells: Ref, who: Ref | None, mana: Mana, way: str, each: Amount | None) -> Continuous:
    pattern = Pattern(Kind.CAST, subject=spells, player=who)
    mana, each = (("1",), X()) if mana == ("X",) else (mana, each)
    return CostChange(pattern, mana, times(1 if way == "more" else -1, 1 if each is None else each))


phrase("cost", "{payment}")
phrase("cost", "{cost} , {payment}", sequence)
phrase("cost", "({signed}|0)", lambda change: Loyalty(change or 0))
phrase("payment", "{mana}", PayMana)
phrase("payment", "{T}", Tap(THIS, symbol=True))
phrase("payment", "{Q}", Untap(THIS, symbol=True))
phrase("payment", "{bidding}")

phrase("rule_change", "{objects} [{player} cast] cost {mana} <more|less> to cast [for each {each}]", _cost_change)
phrase(
    "static", "as a additional cost to cast this spell , {biddings}", lambda cost: AdditionalCost("additional", cost)
)
phrase("fact", "(~|this {nominal}|it) be [<not>] kicked", lambda _, no: Not(Paid("kicker")) if no else Paid("kicker"))
