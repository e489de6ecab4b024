"""Verbs that change life totals, and winning and losing."""

from engine.grammar.matcher import phrase
from engine.grammar.printed import printed
from engine.grammar.references import both
from engine.grammar.verbs.antecedents import CARDS
from engine.grammar.verbs.selections import so_many
from engine.grammar.verbs.zones import OWN_HAND, narrowed
from engine.model.amounts import Stat, ThatMuch, X, times
from engine.model.conditions import Compare
from engine.model.effects.flow import As, If, Where, sequence
from engine.model.effects.life import ExchangeLife, ExchangeLifeWith, GainLife, Lose, LoseLife, PayLife, SetLife, Win
from engine.model.effects.zones import Discard, Draw
from engine.model.references import ACTOR, YOU
from engine.model.terms import Amount, Effect

_OWN_LIFE = Stat("life total", ACTOR)


def _life_and_cards(life: str, cards: str, amount: Amount) -> Effect:
    discard = Discard(narrowed(so_many(CARDS, X()), *OWN_HAND))
    steps = sequence(GainLife(X()) if life == "gain" else LoseLife(X()), Draw(X()) if cards == "draw" else discard)
    return Where(steps, amount)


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
phrase("action", "<gain|lose> life and <draw|discard> cards equal to {amount}", _life_and_cards)
phrase("each", "1 life (you|they) (lost|gained)", ThatMuch(), cost=-1)
phrase("each", "1 damage dealt to (you|them)", ThatMuch(), cost=-1)
printed(
    "sentence",
    "if your life total be {bound} , it become [equal to] {amount}",
    lambda bound, amount: If(Compare(Stat("life total", YOU), *bound), SetLife(YOU, amount)),
    cost=-1,
)
