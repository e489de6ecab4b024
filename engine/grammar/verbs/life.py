"""Verbs that change life totals, and winning and losing."""

from engine.grammar.matcher import phrase
from engine.grammar.references import both
from engine.model.amounts import Stat, X, times
from engine.model.effects.flow import As
from engine.model.effects.life import ExchangeLife, ExchangeLifeWith, GainLife, Lose, LoseLife, PayLife, SetLife, Win
from engine.model.references import ACTOR

_OWN_LIFE = Stat("life total", ACTOR)

phrase("life", "{count} life")
phrase("life", "(life|a amount of life) equal to {amount}")
phrase("life", "{count} life for each {each}", times)
phrase("action", "gain {life}", GainLife)
phrase("action", "lose {life}", LoseLife)
phrase("action", "pay {life}", PayLife)

phrase("clause", "{possessor} life total become [equal to] {amount}", SetLife)
phrase("action", "have {possessor} life total become {amount}", SetLife)
phrase("action", "double {possessor} life total", lambda who: As(who, SetLife(ACTOR, times(2, _OWN_LIFE))))
phrase("action", "exchange life totals with {player}", lambda other: ExchangeLife(both(ACTOR, other)))
phrase("clause", "{players} exchange life totals", ExchangeLife)

phrase("action", "win the game", Win())
phrase("action", "lose the game", Lose())
phrase(
    "action",
    "exchange {possessor} life total with {owner} <power|toughness>",
    ExchangeLifeWith,
)
phrase("count", "{number} times x", lambda factor: times(factor, X()), cost=1)
