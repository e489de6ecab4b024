"""Verbs that add or spend mana."""

from engine.grammar.happenings import by_player
from engine.grammar.joining import amended
from engine.grammar.matcher import phrase
from engine.model.effects.flow import Either, sequence
from engine.model.effects.life import PayLife
from engine.model.effects.mana import AddMana, ColorsAmong, CommanderIdentity, CouldProduce, PayMana, Produced
from engine.model.events import Kind, Pattern
from engine.model.mana import COLORS
from engine.model.terms import Effect, Ref

ANY_COLOR = tuple((symbol,) for symbol in COLORS)
_TWO_COLORS = tuple((first, second) for at, first in enumerate(COLORS) for second in list(COLORS)[at + 1 :])


def _restricted(before: Effect, **restriction: tuple[Pattern, ...]) -> Effect | None:
    return amended(before, AddMana, lambda adding: adding.but(**restriction), anywhere=True)  # type: ignore[no-any-return]


def _abilities_of(sources: Ref | None) -> tuple[Pattern, ...]:
    return (by_player(Kind.ACTIVATE, source=sources),)


phrase("palette", "any color", ANY_COLOR)
phrase("palette", "any color in your commander's color identity", (CommanderIdentity(),))
phrase(
    "palette", "any <color|type> that {objects} could produce", lambda it, what: (CouldProduce(what, it == "color"),)
)
phrase("palette", "any type that (land|permanent) produced", (Produced(),))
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
phrase("yield", "two mana of different colors", AddMana(_TWO_COLORS))
phrase("action", "add [a additional] {yield}")
phrase("action", "add {yield} and {yield}", sequence)

phrase("spending", "cast {objects}", lambda spells: (by_player(Kind.CAST, spells),))
phrase("spending", "activate (a ability|abilities) [of {objects}]", _abilities_of)
phrase("spending", "{spending} (or|and) [to] {spending}", lambda first, second: first + second)
phrase("instructions", "{instructions} spend this mana only to {spending} .", lambda it, on: _restricted(it, only=on))
phrase(
    "instructions",
    "{instructions} this mana can not be spent to {spending} .",
    lambda before, on: _restricted(before, never=on),
)

phrase("action", "pay {mana} [for each {each}]", lambda mana, each: PayMana(mana, 1 if each is None else each))
phrase("action", "pay {mana} and {life}", lambda mana, life: sequence(PayMana(mana), PayLife(life)))
phrase("action", "pay {mana} or {life}", lambda mana, life: Either((PayMana(mana), PayLife(life))))
phrase("action", "pay {mana} or {mana}", lambda *options: Either(tuple(map(PayMana, options))))
