"""What each kind of event consists of, and how it changes the game. The files in `results` fill these tables."""

from collections.abc import Callable
from typing import TypeVar

from engine.game.events import Event
from engine.game.state import Game
from engine.model.events import Kind

Unfold = Callable[[Game, list[Event]], list[Event]]
Commit = Callable[[Game, Event], None]
F = TypeVar("F")

UNFOLD: dict[Kind, Unfold] = {}
COMMIT: dict[Kind, Commit] = {}


def _entry(table: dict[Kind, F], kinds: tuple[Kind, ...]) -> Callable[[F], F]:
    def register(function: F) -> F:
        table.update(dict.fromkeys(kinds, function))
        return function

    return register


def unfolds(*kinds: Kind) -> Callable[[Unfold], Unfold]:
    """For simultaneous events of one kind, gives the events inside them, which may be replaced in turn (616.1g)."""
    return _entry(UNFOLD, kinds)


def commits(*kinds: Kind) -> Callable[[Commit], Commit]:
    """Makes the change and notes it. Characteristics are still those from before the batch."""
    return _entry(COMMIT, kinds)
