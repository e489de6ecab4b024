"""What "Do this only once each turn" comes to (603.2h)."""

from engine.model.terms import Condition, Effect


class UseUp(Effect):
    """The action of this ability has now been taken this turn."""


class StillUnused(Condition):
    pass
