"""Amounts: "three", "the number of lands you control", "its power", "2 or less"."""

from engine.grammar.matcher import phrase
from engine.grammar.references import IT, THEM
from engine.model.amounts import Arithmetic, Count, CountersOn, Stat, ThatMuch, times
from engine.model.references import All

phrase("count", "{numeral}")
phrase("count", "a", 1)
phrase("count", "(that many|that much)", ThatMuch())
phrase("count", "(twice|double) {count}", lambda count: times(2, count))
phrase("count", "(three times|triple) {count}", lambda count: times(3, count))
phrase("count", "{count} <plus|minus> {numeral}", lambda a, word, b: Arithmetic(a, "+" if word == "plus" else "-", b))

phrase("stat", "<power|toughness|mana value|loyalty|defense>")

phrase("quantity", "{numeral}")
phrase("quantity", "the number of {each}")
phrase("quantity", "{owner} {stat}", lambda what, stat: Stat(stat, IT.but(personal=True) if what == THEM else what))
phrase("quantity", "the {stat} of {object}", Stat)
phrase("quantity", "the <total|greatest|least> {stat} (of|among) {objects}", lambda how, *of: Stat(of[0], of[1], how))
phrase("quantity", "{possessor} life total", lambda whose: Stat("life total", whose))
phrase("quantity", "twice {quantity}", lambda amount: times(2, amount))
phrase("amount", "{quantity}")
phrase("amount", "{amount} plus {quantity}", lambda left, right: Arithmetic(left, "+", right))
phrase("amount", "{amount} minus {quantity}", lambda left, right: Arithmetic(left, "-", right))
phrase("amount", "half {quantity} , rounded <up|down>", lambda amount, way: Arithmetic(amount, f"/ {way}", 2))

# What follows "for each" and "the number of".
phrase("each", "{filter}", lambda noun: Count(All(noun.but(plural=True))))
phrase("each", "({counter}|counter) on {objects}", CountersOn)

# A comparison with its right-hand side: `bound` follows a noun, and `counted` goes before one.
phrase("bound", "{numeral}", lambda amount: ("==", amount))
phrase("bound", "{numeral} or (more|greater)", lambda amount: (">=", amount))
phrase("bound", "{numeral} or (less|fewer)", lambda amount: ("<=", amount))
phrase("bound", "equal to {amount}", lambda amount: ("==", amount))
phrase("bound", "(less|fewer) than [<or equal to>] {amount}", lambda equal, amount: ("<=" if equal else "<", amount))
phrase("bound", "(greater|more) than [<or equal to>] {amount}", lambda equal, amount: (">=" if equal else ">", amount))
phrase("counted", "({numeral} or more|at least {numeral})", lambda a, b: (">=", b if a is None else a))
phrase("counted", "{numeral} or (less|fewer)", lambda amount: ("<=", amount))
phrase("counted", "[exactly] {number}", lambda amount: ("==", amount))
phrase("counted", "a", (">=", 1))
phrase("counted", "no", ("==", 0))
