"""What the library hands out. Cards and rulings keep Scryfall's field names, and ignore those we have no use for."""

from dataclasses import dataclass
from enum import IntEnum
from functools import lru_cache
from typing import Literal

from pydantic import BaseModel, field_validator

from engine.model.card import Card, Face

Document = Literal["mtr", "ipg"]

_NOT_CARDS = {"token", "double_faced_token", "emblem", "art_series", "front_card"}
_OVERSIZED = {"planar", "scheme", "vanguard"}


class Standing(IntEnum):
    """Which of two cards with one name is meant: the one that stands lower."""

    REAL = 0
    NOVELTY = 1
    REBALANCED = 2
    NOT_A_CARD = 3


class Images(BaseModel):
    normal: str | None = None


class FaceDetails(BaseModel):
    """The fields that Scryfall puts on each face, or on the card itself when it has only one."""

    name: str
    oracle_id: str | None = None
    mana_cost: str | None = None
    type_line: str = ""
    oracle_text: str | None = None
    power: str | None = None
    toughness: str | None = None
    loyalty: str | None = None
    defense: str | None = None
    colors: list[str] | None = None
    color_indicator: list[str] | None = None
    image_uris: Images | None = None

    def face(self, *, alone: bool) -> Face:
        """The face as the engine sees it. Only a creature is ever printed blank beside another face."""
        missing = not self.oracle_text and not alone and "Creature" not in self.type_line
        indicator = self.color_indicator or (None if self.mana_cost else self.colors) or ()
        return Face(
            name=self.name,
            mana_cost=self.mana_cost or "",
            type_line=self.type_line,
            text=None if missing else self.oracle_text,
            power=self.power,
            toughness=self.toughness,
            loyalty=self.loyalty,
            defense=self.defense,
            color_indicator=tuple(indicator),
        )


class CardDetails(FaceDetails):
    """A card as Scryfall describes it. A format that `legalities` leaves out is one in which it is not legal."""

    id: str = ""
    layout: str = "normal"
    card_faces: list[FaceDetails] = []
    color_identity: list[str] = []
    keywords: list[str] = []
    legalities: dict[str, str] = {}
    prices: dict[str, str | None] = {}
    scryfall_uri: str | None = None
    set_type: str | None = None
    edhrec_rank: int | None = None

    @field_validator("legalities")
    @classmethod
    def _drop_not_legal(cls, legalities: dict[str, str]) -> dict[str, str]:
        return {name: status for name, status in legalities.items() if status != "not_legal"}

    @property
    def faces(self) -> list[FaceDetails]:
        """One face or more, whatever the layout. A reversible card is one card printed on both sides."""
        return list({face.name: face for face in self.card_faces}.values()) or [self]

    @property
    def identity(self) -> str:
        """The id that its rulings carry. A reversible card has it only on its faces."""
        return self.oracle_id or self.faces[0].oracle_id or self.name

    @property
    def images(self) -> list[str]:
        """The address of a picture of each side."""
        return [
            side.image_uris.normal for side in (self, *self.card_faces) if side.image_uris and side.image_uris.normal
        ]

    @property
    def price(self) -> str | None:
        """Such as "$1.50", when Scryfall gives one."""
        shapes = {"usd": "${}", "usd_foil": "${} (foil)", "eur": "€{}", "tix": "{} tix"}
        return next((shape.format(self.prices[kind]) for kind, shape in shapes.items() if self.prices.get(kind)), None)

    @property
    def standing(self) -> Standing:
        if self.layout in _NOT_CARDS:
            return Standing.NOT_A_CARD
        if self.name.startswith("A-"):
            return Standing.REBALANCED
        novelty = self.layout in _OVERSIZED or self.set_type in ("funny", "memorabilia", "token")
        return Standing.NOVELTY if novelty and not self.legalities else Standing.REAL

    @property
    def card(self) -> Card:
        """The card as the engine sees it."""
        faces = tuple(face.face(alone=len(self.faces) == 1) for face in self.faces)
        name = self.name if len(faces) > 1 else faces[0].name
        return Card(name, faces, self.layout, tuple(self.color_identity), _shared(tuple(self.legalities.items())))


@lru_cache(maxsize=1024)
def _shared(legalities: tuple[tuple[str, str], ...]) -> tuple[tuple[str, str], ...]:
    """They would be most of a card's size, and few cards differ in them."""
    return legalities


class CardRuling(BaseModel):
    """One ruling on one card. Its `source` is `wotc`, `scryfall`, or `summary` for the starter set's own words."""

    oracle_id: str = ""
    source: str = "wotc"
    published_at: str
    comment: str


@dataclass(frozen=True, slots=True)
class Rule:
    """A numbered rule, with its examples on lines of their own. `heading` is the keyword or section it is under."""

    number: str
    text: str
    heading: str = ""


@dataclass(frozen=True, slots=True)
class GlossaryEntry:
    term: str
    text: str


@dataclass(frozen=True, slots=True)
class RuleLookup:
    """What a query found: a rule with its subrules, a term with the rules it points to, or the best matches."""

    kind: Literal["number", "term", "search"]
    rules: list[Rule]
    entry: GlossaryEntry | None = None

    def __bool__(self) -> bool:
        return bool(self.rules or self.entry)


@dataclass(frozen=True, slots=True)
class PolicySection:
    """A section of the Tournament Rules or the Infraction Procedure Guide, such as "2.1" or "Appendix B"."""

    document: Document
    number: str
    title: str
    text: str


class Dates(BaseModel):
    """How old the data is, in ISO 8601. A part that the store lacks is None."""

    synced: str | None = None
    cards: str | None = None
    rules: str | None = None
    mtr: str | None = None
    ipg: str | None = None
