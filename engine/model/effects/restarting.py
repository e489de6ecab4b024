"""Restarting the game (727)."""

from engine.model.terms import Effect, Ref

RESTART = "restart"
"""The name of the event with which the new game begins."""


class Restart(Effect):
    """The `exempt` cards stay where they are (727.5)."""

    exempt: Ref | None = None
