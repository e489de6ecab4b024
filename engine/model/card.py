"""Cards as they are printed, and the one protocol through which they reach the engine."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol


@dataclass(frozen=True, slots=True)
class Face:
    """One face or half of a card. `text` is None where the data is missing, which is not the same as blank."""

    name: str
    mana_cost: str = ""
    type_line: str = ""
    text: str | None = ""
    power: str | None = None
    toughness: str | None = None
    loyalty: str | None = None
    defense: str | None = None
    color_indicator: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Card:
    """A card under its full name ("Fire // Ice"), with Scryfall's name for its layout."""

    name: str
    faces: tuple[Face, ...]
    layout: str = "normal"
    color_identity: tuple[str, ...] = ()
    legalities: tuple[tuple[str, str], ...] = ()
    """Scryfall's formats, each with its status. The card is not legal in one that is left out."""

    def __hash__(self) -> int:
        return hash(self.name)


@dataclass(frozen=True, slots=True)
class Mention:
    """Words in a player's text that may name a card: `text[start:end]`, without a possessive ending.

    Mentions may overlap. One that is not `certain` could also be ordinary words ("flash", "bolt", "the giant"), and
    the grammar decides. Several `candidates`, each a card with the index of the face named, make it ambiguous.
    """

    start: int
    end: int
    candidates: tuple[tuple[Card, int], ...]
    certain: bool = True
    misspelt: bool = False


class CardSource(Protocol):
    """Where the engine gets its cards."""

    def card(self, name: str) -> Card | None:
        """The card with exactly this name, or with a face of this name."""

    def mentions(self, text: str) -> Sequence[Mention]:
        """Every stretch of a player's text that may name a card, in order."""
