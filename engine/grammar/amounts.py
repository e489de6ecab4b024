"""Amounts: "three", "the number of lands you control", "its power", "2 or less"."""

from typing import Literal

from engine.grammar.matcher import phrase
from engine.grammar.printed import printed
from engine.grammar.references import IT, THEM
from engine.model.amounts import (
    Arithmetic,
    Count,
    CountersOn,
    Difference,
    Extreme,
    PartySize,
    Stat,
    Symbols,
    ThatMuch,
    Variety,
    X,
    times,
)
from engine.model.filters import ANYTHING, CARD, PLAYER, ControlledBy, InZone, OpponentOf, OwnedBy, Quality
from engine.model.history import ManaSpent
from engine.model.node import substitute, walk
from engine.model.references import YOU, All, Examined, Some
from engine.model.terms import Amount, Filter, Ref
from engine.model.zones import Zone

_TAKEN: dict[str, Literal["greatest", "least"]] = {"highest": "greatest", "lowest": "least"}


def number_of(noun: Filter) -> Amount:
    return Count(All(noun.but(plural=True)))


def cards_in(zone: str, whose: Ref) -> Amount:
    return number_of(CARD.that(InZone(Zone(zone)), OwnedBy(whose)))


def _plus(left: Amount, right: Amount) -> Amount:
    return Arithmetic(left, "+", right)


def _stat_of_one(name: str, what: Ref) -> Amount | None:
    """ "The mana value of a commander you own" hides a choice of which."""
    return None if isinstance(what, Some) else Stat(name, what)


def _beyond_each(way: str, noun: Filter, name: str) -> tuple[str, Amount]:
    """To be greater than each is to be greater than the greatest, and not than the sum."""
    rivals = All(noun.but(plural=True))
    return (">", Stat(name, rivals, "greatest")) if way == "greater" else ("<", Stat(name, rivals, "least"))


def _stat_of(what: Ref, name: str) -> Amount:
    return Stat(name, IT.but(personal=True) if what == THEM else what)


def _within_half(words: str, whole: Amount) -> tuple[str, Amount]:
    """Nothing is rounded: 10 is less than half of 21."""
    return ("<", Arithmetic(whole, "/ up", 2)) if words == "less than" else ("<=", Arithmetic(whole, "/ down", 2))


def devotion(whose: Ref, colors: tuple[str, ...]) -> Amount:
    return Symbols(colors, All(Filter("permanent", (ControlledBy(whose),), plural=True)))


def _most_of_anyone(amount: Amount) -> Amount | None:
    """ "The greatest number of artifacts an opponent controls"."""
    players = [node for node in walk(amount) if isinstance(node, Some) and node.filter.noun == "player"]
    if len(players) != 1:
        return None
    return Extreme("greatest", All(players[0].filter.but(plural=True)), substitute(amount, players[0], Examined()))


phrase("count", "{numeral}")
phrase("count", "a", 1)
phrase("count", "(that many|that much)", ThatMuch())
phrase("count", "(twice|double) {count}", lambda count: times(2, count))
phrase("count", "(three times|triple) {count}", lambda count: times(3, count))
phrase("count", "{count} <plus|minus> {numeral}", lambda a, word, b: Arithmetic(a, "+" if word == "plus" else "-", b))
phrase("count", "{number} times x", lambda number: times(number, X()), cost=1)

phrase("stat", "<power|toughness|mana value|loyalty|defense|base power|base toughness>")

phrase("quantity", "{numeral}")
phrase("quantity", "the [total] number of {each}")
phrase("quantity", "the greatest number of {each}", _most_of_anyone)
phrase("quantity", "{owner} {stat}", _stat_of)
phrase("quantity", "the {stat} of {object}", _stat_of_one)
phrase("quantity", "the {taken} {stat} (of|among) {objects}", lambda how, name, what: Stat(name, what, how))
phrase(
    "quantity", "the {taken} {stat} (of|among) the {filter}", lambda how, name, noun: Stat(name, All(noun), how), cost=2
)
phrase(
    "quantity", "the <highest|lowest> life total among {objects}", lambda how, who: Stat("life total", who, _TAKEN[how])
)
phrase("quantity", "their total {stat}", lambda name: Stat(name, THEM))
phrase("quantity", "{possessor} devotion to {colors}", devotion)
phrase("quantity", "{possessor} starting life total", lambda whose: Stat("starting life total", whose))
phrase("quantity", "the amount of mana spent to cast {object}", ManaSpent)
phrase("quantity", "the difference between {quantity} and {quantity}", lambda a, b: Arithmetic(a, "apart", b))
phrase("quantity", "{number} times {quantity}", times)
phrase("quantity", "the difference", Difference())
phrase("quantity", "{possessor} life total", lambda whose: Stat("life total", whose))
phrase("quantity", "twice {quantity}", lambda amount: times(2, amount))
phrase("taken", "<total|greatest|highest|least|lowest>", lambda word: _TAKEN.get(word, word))
phrase("amount", "{quantity}")
phrase("amount", "{amount} plus {quantity}", _plus)
phrase("amount", "{amount} minus {quantity}", lambda left, right: Arithmetic(left, "-", right))
phrase(
    "amount",
    "half {quantity} , rounded <up|down>",
    lambda amount, way: Arithmetic(amount, "/ up" if way == "up" else "/ down", 2),
)

# What follows "for each" and "the number of".
phrase("each", "{filter}", number_of)
phrase("each", "{each} and (each|for each) {each}", _plus, cost=1)
phrase("each", "of {pronoun}", Count)
phrase("each", "of {owner} {aspect}", lambda what, aspect: Variety(aspect, what))
phrase("each", "({counter}|counter) (on|among) {objects}", CountersOn)
phrase("each", "({counter}|counter) {player} have", CountersOn)
phrase("each", "[different] {aspect} among {objects}", Variety)
phrase("each", "(kind of counter|kinds of counters) on {objects}", lambda what: Variety("counter", what))
phrase("each", "differently named {filter}", lambda noun: Variety("name", All(noun)))
phrase("each", "opponent {player} have", lambda who: number_of(PLAYER.that(OpponentOf(who))))
phrase("each", "creature in {possessor} party", PartySize)
phrase("each", "color of mana spent to cast {object}", lambda spell: ManaSpent(spell, "colors"))
phrase("each", "{color} mana symbol in {owner} mana cost", lambda color, what: Symbols((color,), what))
phrase("each", "{color} mana symbol in the mana costs of {objects}", lambda color, what: Symbols((color,), what))
phrase("each", "colors {pronoun} be", lambda what: Variety("color", what))
phrase(
    "each",
    "colors in your commander's color identity",
    Variety("color identity", All(ANYTHING.that(Quality("commander"), OwnedBy(YOU)))),
)

# A comparison with its right-hand side: `bound` follows a noun, and `counted` goes before one.
phrase("bound", "{numeral}", lambda amount: ("==", amount))
phrase("bound", "{numeral} or (more|greater)", lambda amount: (">=", amount))
phrase("bound", "{numeral} or (less|fewer)", lambda amount: ("<=", amount))
phrase("bound", "exactly {numeral}", lambda amount: ("==", amount))
phrase("bound", "at least {amount}", lambda amount: (">=", amount))
phrase(
    "bound", "equal to or <less|greater> than {amount}", lambda way, amount: ("<=" if way == "less" else ">=", amount)
)
phrase("bound", "at least {number} (greater|more) than {amount}", lambda margin, amount: (">=", _plus(amount, margin)))
phrase("bound", "<less than|less than or equal to> half {quantity}", _within_half)
phrase("bound", "equal to {amount}", lambda amount: ("==", amount))
phrase("bound", "(less|fewer) than [<or equal to>] {amount}", lambda equal, amount: ("<=" if equal else "<", amount))
phrase("bound", "(greater|more) than [<or equal to>] {amount}", lambda equal, amount: (">=" if equal else ">", amount))
phrase("bound", "<greater|less> than each {filter} 's {stat}", _beyond_each, cost=-2)
phrase("counted", "({numeral} or more|at least {numeral})", lambda a, b: (">=", b if a is None else a))
phrase("counted", "{numeral} or (less|fewer)", lambda amount: ("<=", amount))
phrase("counted", "exactly {number}", lambda amount: ("==", amount))
phrase("counted", "{number}", lambda amount: (">=", amount))
phrase("counted", "(fewer|less) than {numeral}", lambda amount: ("<", amount))
phrase("counted", "more than {numeral}", lambda amount: (">", amount))
phrase("counted", "(a|any)", (">=", 1))
phrase("counted", "no [more]", ("==", 0))
printed(
    "quantity",
    "the greatest number of {filter} that have a {aspect} in common",
    lambda noun, aspect: Variety(f"commonest {aspect}", All(noun)),
)
printed("each", "unspent {color} mana {player} have", lambda color, who: Stat(f"unspent {color} mana", who))
printed(
    "quantity",
    "the difference between {owner} power and toughness",
    lambda it: Arithmetic(Stat("power", it), "apart", Stat("toughness", it)),
)
