"""The ways in which play stops short."""

from engine.model.abilities import Unread
from engine.model.citation import Citation


class NotSimulated(Exception):
    """The situation needs something that the engine does not carry out. The message says what, as a sentence."""


class CannotRead(NotSimulated):
    """Text that was not understood would have mattered here."""

    def __init__(self, unread: Unread, card: str) -> None:
        super().__init__(f"I can't read this part of {card}, and it could matter.")
        self.unread, self.card = unread, card


class Illegal(Exception):
    """A player tried something that the rules do not allow. The game is left as it was at that moment."""

    def __init__(self, reason: str, *rules: Citation) -> None:
        super().__init__(reason)
        self.reason, self.rules = reason, rules
