"""The zones (400)."""

from enum import StrEnum


class Zone(StrEnum):
    LIBRARY = "library"
    HAND = "hand"
    BATTLEFIELD = "battlefield"
    GRAVEYARD = "graveyard"
    STACK = "stack"
    EXILE = "exile"
    COMMAND = "command zone"
    OUTSIDE = "cards outside the game"


EVERYWHERE = tuple(zone for zone in Zone if zone is not Zone.OUTSIDE)
"""400.11: outside the game is no zone, though cards are kept there as in one."""
