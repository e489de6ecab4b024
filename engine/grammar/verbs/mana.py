"""Verbs that add or spend mana."""

from engine.grammar.happenings import by_player
from engine.grammar.joining import amended
from engine.grammar.matcher import phrase
from engine.grammar.printed import printed
from engine.grammar.upgrades import Renumbered
from engine.model.amounts import Arithmetic, X, times
from engine.model.effects.flow import Delay, Either, sequence
from engine.model.effects.life import PayLife
from engine.model.effects.mana import (
    AddMana,
    AddOneOfEach,
    AnyAmount,
    ColorsAmong,
    CommanderIdentity,
    CouldProduce,
    DoubleMana,
    PayMana,
    PayManaCost,
    Produced,
)
from engine.model.events import Kind, Pattern
from engine.model.mana import COLORS, Mana, mana_value
from engine.model.terms import Amount, Effect, Ref

ANY_COLOR = tuple((symbol,) for symbol in COLORS)
_TWO_COLORS = tuple((first, second) for at, first in enumerate(COLORS) for second in list(COLORS)[at + 1 :])


def _restricted(before: Effect, **restriction: object) -> Effect | None:
    return amended(before, AddMana, lambda adding: adding.but(**restriction), anywhere=True)


def _pay(mana: Mana, each: Amount | None) -> Effect:
    """{X} is taken out as an amount, so that the text can define it."""
    fixed = tuple(symbol for symbol in mana if symbol != "X")
    if fixed == mana or each is not None:
        return PayMana(mana, 1 if each is None else each)
    return sequence(PayMana(("1",) * mana.count("X"), X()), *([PayMana(fixed)] if fixed else []))


def _pay_more(mana: Mana, more: Mana, each: Amount) -> Effect | None:
    if not all(symbol.isdecimal() for symbol in (*mana, *more)):
        return None
    return PayMana(("1",), Arithmetic(mana_value(mana), "+", times(mana_value(more), each)))


def _abilities_of(sources: Ref | None) -> tuple[Pattern, ...]:
    return (by_player(Kind.ACTIVATE, source=sources),)


phrase("palette", "any color", ANY_COLOR)
phrase("palette", "any color in your commander's color identity", (CommanderIdentity(),))
phrase(
    "palette", "any <color|type> that {objects} could produce", lambda it, what: (CouldProduce(what, it == "color"),)
)
phrase("palette", "any type that (land|permanent|artifact token) produced", (Produced(),))
phrase("palette", "any color they choose", ANY_COLOR)
phrase("palette", "any color among {objects}", lambda what: (ColorsAmong(what),))
phrase("palette", "any of {owner} colors", lambda what: (ColorsAmong(what),))

phrase("mana_options", "{mana}", lambda mana: (mana,))
phrase("mana_options", "one mana of {palette}")
phrase("mana_options", "{mana} or {mana_options}", lambda mana, others: (mana, *others))
phrase("mana_options", "{mana} , [or] {mana_options}", lambda mana, others: (mana, *others))
phrase("mana_mix", "colors", ANY_COLOR)
phrase("mana_mix", "{mana} and/or {mana}", lambda *options: options)
phrase("mana_mix", "{mana} , {mana} , and/or {mana}", lambda *options: options)

phrase("yield", "{mana_options}", AddMana)
phrase("yield", "{mana_options} for each {each}", lambda options, each: AddMana(options, each, len(options) > 1))
phrase("yield", "{count} {mana}", lambda count, mana: AddMana((mana,), count))
phrase("yield", "a amount of {mana} equal to {amount}", lambda mana, amount: AddMana((mana,), amount))
phrase("yield", "{count} mana of any one color", lambda count: AddMana(ANY_COLOR, count))
phrase("yield", "a amount of mana of any one color equal to {amount}", lambda count: AddMana(ANY_COLOR, count))
phrase("yield", "{count} mana in any combination of {mana_mix}", lambda count, options: AddMana(options, count, True))
phrase("yield", "{count} mana of any one color for each {each}", lambda n, each: AddMana(ANY_COLOR, times(n, each)))
phrase("yield", "two mana of different colors", AddMana(_TWO_COLORS))
phrase("action", "add [a additional] {yield}")
phrase("action", "add {yield} and {yield}", sequence)
phrase(
    "sentence",
    "for each color among {objects} , add one mana of that color",
    lambda what: AddOneOfEach(ColorsAmong(what)),
    cost=-1,
)

phrase("spending", "cast {objects}", lambda spells: (by_player(Kind.CAST, spells),))
phrase("spending", "activate (a ability|abilities) [of {objects}]", _abilities_of)
phrase("spending", "{spending} (or|and) [to] {spending}", lambda first, second: first + second)
phrase("instructions", "{instructions} spend this mana only to {spending} .", lambda it, on: _restricted(it, only=on))
phrase(
    "instructions",
    "{instructions} this mana can not be spent to {spending} .",
    lambda before, on: _restricted(before, never=on),
)

phrase(
    "instructions",
    "{instructions} spend this mana only to {spending} , and {clause} .",
    lambda before, on, effect: _restricted(before, only=on, rider=Delay(on, effect, trailing=True)),
)
phrase(
    "instructions",
    "{instructions} <if|when> (that|this) mana be spent {spent_on} , {sentence} .",
    lambda before, word, on, effect: _restricted(before, rider=Delay(on, effect, trailing=word == "if")),
)
phrase(
    "instructions",
    "{instructions} when you spend this mana to {spending} , {sentence} .",
    lambda before, on, effect: _restricted(before, rider=Delay(on, effect)),
)
phrase("spent_on", "to {spending}")
phrase("spent_on", "on {objects}", lambda spells: (by_player(Kind.CAST, spells),))

phrase("action", "pay {mana} [for each {each}]", _pay)
phrase("action", "pay {mana} plus a additional {mana} for each {each}", _pay_more)
phrase("action", "pay mana equal to {amount}", lambda amount: PayMana(("1",), amount))
phrase("action", "pay a amount of {mana} equal to {amount}", PayMana)
phrase("action", "pay any amount of (mana|{mana})", lambda mana: PayMana(mana or ("1",), AnyAmount()))
phrase("action", "pay {mana} any number of times", lambda mana: PayMana(mana, AnyAmount(1)))
phrase("action", "pay {mana} up to {number} times", lambda mana, most: PayMana(mana, AnyAmount(1, most)))
phrase("action", "pay {mana} , {mana} , or {mana}", lambda *options: Either(tuple(map(PayMana, options))))
phrase("action", "pay any amount of life", PayLife(AnyAmount()))
phrase("action", "pay {owner} mana cost", PayManaCost)
phrase("action", "pay {mana} and {life}", lambda mana, life: sequence(PayMana(mana), PayLife(life)))
phrase("action", "pay {mana} or {life}", lambda mana, life: Either((PayMana(mana), PayLife(life))))
phrase("action", "pay {mana} or {mana}", lambda *options: Either(tuple(map(PayMana, options))))
phrase("action", "pay {owner} mana cost reduced by {mana}", lambda of, less: PayManaCost(of, mana_value(less)))
phrase(
    "instructions",
    "{instructions} if you spend this mana to {spending} , {sentence} .",
    lambda before, on, effect: _restricted(before, rider=Delay(on, effect, trailing=True)),
)
printed("palette", "any <color|type> {objects} could produce", lambda it, what: (CouldProduce(what, it == "color"),))
printed("action", "pay twice {X}", PayMana(("2",), X()))
printed("spending", "activate a {activation}", lambda it: (it.but(lead="player"),), cost=2)
printed(
    "spending", "cast {object} or {object}", lambda *spells: tuple(by_player(Kind.CAST, it) for it in spells), cost=4
)
printed("renumbered", "add {count} mana of that type", lambda count: Renumbered(AddMana, "times", count))
printed("action", "double the amount of each type of unspent mana you have", DoubleMana())
printed("action", "pay {number} {C}", lambda number: PayMana(("C",) * number))
