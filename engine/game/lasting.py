"""What a resolved spell or ability leaves behind: continuous effects (611.2) and delayed triggers (603.7)."""

from dataclasses import dataclass

from engine.game.context import Context
from engine.model.continuous import Duration
from engine.model.events import Pattern
from engine.model.terms import Continuous, Effect


@dataclass(eq=False, slots=True)
class Lasting:
    """`absorbed` is how much damage a shield has dealt with so far, or how often a permission has been used."""

    effect: Continuous
    context: Context
    duration: Duration
    timestamp: int
    turn: int
    absorbed: int = 0


@dataclass(eq=False, slots=True)
class Delayed:
    """With no `duration` it triggers once. An `immediate` one is no ability, and does not use the stack (610.3)."""

    patterns: tuple[Pattern, ...]
    effect: Effect
    context: Context
    duration: Duration | None
    turn: int
    immediate: bool = False
    once: bool = False
