"""Guessing the types and colors of a stand-in, without trying every mixture of them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from engine.model.characteristics import Traits
from engine.model.mana import COLORS
from engine.model.types import CARD_TYPES, PERMANENT_TYPES

if TYPE_CHECKING:
    from engine.game.state import Game

_OFTEN_TOGETHER = ({"artifact", "creature"}, {"enchantment", "creature"})
_NO_OR_YES = (False, True)


def is_guessed_a(word: str, traits: Traits, game: Game) -> bool:
    """It is taken to have a second card type only where cards often do."""
    fact = f"is of type {word}"
    if "types" not in traits.unknown:
        is_open = word not in CARD_TYPES and "subtypes" in traits.unknown
        return is_open and game.guess(traits, fact, _NO_OR_YES, usual=True)
    if word in CARD_TYPES and (traits.stand_in, fact) not in game.guesses:
        others = (it for it in CARD_TYPES if game.guesses.get((traits.stand_in, f"is of type {it}")))
        if any({word, other} not in _OFTEN_TOGETHER for other in others):
            return False
    return game.guess(traits, fact, _NO_OR_YES)


def is_guessed_a_permanent_card(traits: Traits, game: Game) -> bool:
    """Which of the six types it has is left open until that is asked."""
    had = {it for it in CARD_TYPES if it in traits.types or game.guesses.get((traits.stand_in, f"is of type {it}"))}
    if had:
        return not had.isdisjoint(PERMANENT_TYPES)
    is_so = game.guess(traits, "is a permanent card", _NO_OR_YES)
    for word in ("instant", "sorcery") if is_so else PERMANENT_TYPES:
        take_for(word, False, traits, game)
    return is_so


def take_for(word: str, is_so: bool, traits: Traits, game: Game) -> None:
    """Settle a type that the story implies, so that it is not guessed."""
    game.guesses[traits.stand_in, f"is of type {word}"] = is_so


def is_guessed_of_color(color: str, traits: Traits, game: Game) -> bool:
    """Once it has one color, all that are yet to be asked after are guessed as one."""
    fact = f"is {color}"
    is_colored = any(game.guesses.get((traits.stand_in, f"is {it}")) for it in COLORS.values())
    if is_colored and (traits.stand_in, fact) not in game.guesses:
        fact = "is of further colors too"
    return game.guess(traits, fact, _NO_OR_YES)
