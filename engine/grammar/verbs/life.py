"""Verbs of damage, life and winning."""

from engine.grammar.matcher import phrase
from engine.model.amounts import times
from engine.model.effects.flow import Simultaneously
from engine.model.effects.life import Damage, Fight, GainLife, Lose, LoseLife, PayLife, Win
from engine.model.references import DOER

phrase("blow", "{count} damage to {objects}", lambda amount, to: Damage(DOER, amount, to))
phrase("blow", "damage equal to {amount} to {objects}", lambda amount, to: Damage(DOER, amount, to))
phrase("blow", "damage to {objects} equal to {amount}", lambda to, amount: Damage(DOER, amount, to))
phrase("blow", "{count} damage to {objects} for each {each}", lambda n, to, each: Damage(DOER, times(n, each), to))
phrase("deed", "deal {blow}")
phrase("deed", "deal {blow} and {blow}", lambda *blows: Simultaneously(blows))
phrase("deed", "fight {object}", lambda other: Fight(DOER, other))

phrase("life", "{count} life")
phrase("life", "life equal to {amount}")
phrase("life", "{count} life for each {each}", times)
phrase("action", "gain {life}", GainLife)
phrase("action", "lose {life}", LoseLife)
phrase("action", "pay {life}", PayLife)
phrase("action", "win the game", Win())
phrase("action", "lose the game", Lose())
