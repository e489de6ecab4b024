"""Coins (705) and dice (706)."""

from typing import Literal

from engine.model.terms import Amount, Condition, Effect, Quantity


class FlipCoins(Effect):
    """`count` is None to flip until one is lost."""

    count: Amount | None = 1


class Flips(Quantity):
    """How many of the coins just flipped were won, or came up heads; or, if not `won`, were lost or came up tails."""

    won: bool = True


class RollDice(Effect):
    """The result is the total of the dice, the highest of them, or the one that the player picks."""

    sides: int
    count: Amount = 1
    modifier: Amount = 0
    keep: Literal["total", "highest", "pick"] = "total"


class Result(Quantity):
    """What the dice just rolled came to, or with `other` the die that was not picked."""

    other: bool = False


class Table(Effect):
    """A results table: the row whose condition the result meets is carried out (706.3a)."""

    rows: tuple[tuple[Condition, Effect], ...]
