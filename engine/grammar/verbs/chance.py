"""Flipping coins and rolling dice, and what comes of it."""

from engine.grammar.happenings import by_player
from engine.grammar.joining import amended
from engine.grammar.matcher import phrase
from engine.model.conditions import And, Compare
from engine.model.effects.chance import FlipCoins, Flips, Result, RollDice, Table
from engine.model.effects.flow import sequence
from engine.model.events import Kind
from engine.model.terms import Condition


def _between(least: int, most: int) -> Condition:
    return And((Compare(Result(), ">=", least), Compare(Result(), "<=", most)))


phrase("action", "flip {count} coin", FlipCoins)
phrase("action", "flip a coin until you lose a flip", FlipCoins(None))
phrase("fact", "(you|they) <win|lose> the flip", lambda verb: Compare(Flips(verb == "win"), ">=", 1))
phrase("fact", "(it|the coin) come up <heads|tails>", lambda side: Compare(Flips(side == "heads"), ">=", 1))
phrase("each", "flip you <win|lose>", lambda verb: Flips(verb == "win"))
phrase("each", "coin that come up <heads|tails>", lambda side: Flips(side == "heads"))
phrase("happening", "<win|lose> a coin flip", lambda verb: by_player(Kind.ACT, detail="flip", tags=(verb,)))

phrase("die", "d {number}")
phrase("die", "{number} - sided (die|dice)")
phrase("action", "roll {count} {die}", lambda count, sides: RollDice(sides, count))
phrase("action", "roll a {die} and add {amount}", lambda sides, amount: RollDice(sides, 1, amount))
phrase(
    "action",
    "roll {count} {die} and ignore (the lower|all but the highest) roll",
    lambda n, sides: RollDice(sides, n, keep="highest"),
)
phrase("action", "roll two {die} and choose one result", lambda sides: RollDice(sides, 2, keep="pick"))
phrase("quantity", "the other result", Result(other=True))
phrase("quantity", "(the result|that result|the total of those results)", Result())
phrase("happening", "roll one or more dice", by_player(Kind.ACT, detail="roll", together=True))
phrase("happening", "roll a die", by_player(Kind.ACT, detail="roll"))

phrase("results", "{number}", lambda result: Compare(Result(), "==", result))
phrase("results", "{number} (—|-) {number}", _between)
phrase("results", "{number} +", lambda least: Compare(Result(), ">=", least))
phrase("results", "{number} or less", lambda most: Compare(Result(), "<=", most))
phrase("rows", "{results} {bar} {instructions}", lambda results, _, effect: ((results, effect),))
phrase("rows", "{rows} {results} {bar} {instructions}", lambda rows, results, _, effect: (*rows, (results, effect)))
phrase(
    "body",
    "{instructions} {rows}",
    lambda before, rows: amended(before, RollDice, lambda roll: sequence(roll, Table(rows))),
)
phrase("action", "flip a coin for each {each}", FlipCoins)
