"""Effects on life totals and on who wins, and damage."""

from engine.model.terms import Amount, Effect, Ref


class Damage(Effect):
    source: Ref
    amount: Amount
    to: Ref


class Fight(Effect):
    first: Ref
    second: Ref


class GainLife(Effect):
    amount: Amount


class LoseLife(Effect):
    amount: Amount


class PayLife(Effect):
    amount: Amount


class Win(Effect):
    pass


class Lose(Effect):
    pass
