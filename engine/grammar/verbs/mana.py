"""Verbs that add or spend mana."""

from engine.grammar.matcher import phrase
from engine.model.effects.mana import AddMana, PayMana
from engine.model.mana import COLORS

ANY_COLOR = tuple((symbol,) for symbol in COLORS)

phrase("action", "add {mana}", lambda mana: AddMana((mana,)))
phrase("action", "add {mana} or {mana}", lambda *options: AddMana(options))
phrase("action", "add {mana} , {mana} , or {mana}", lambda *options: AddMana(options))
phrase("action", "add {mana} for each {each}", lambda mana, each: AddMana((mana,), each))
phrase("action", "add one mana of any color", AddMana(ANY_COLOR))
phrase("action", "add {count} mana of any one color", lambda count: AddMana(ANY_COLOR, count))
phrase("action", "pay {mana}", PayMana)
phrase("action", "pay {mana} for each {each}", PayMana)
