"""The starter set: a few cards that come with the package, so that a first ruling needs no download."""

import re
import sqlite3
from collections.abc import Iterator

from bot.library.build import Builder
from bot.library.packaged import paragraphs, table
from bot.library.records import CardDetails, CardRuling, FaceDetails
from bot.library.store import Store

_BASIC_TYPES = {"Plains": "W", "Island": "U", "Swamp": "B", "Mountain": "R", "Forest": "G"}
_COLORED_SYMBOL = re.compile(r"(?<=[{/])[WUBRG](?=[/}])")


def starter_store() -> Store:
    connection = sqlite3.connect(":memory:", check_same_thread=False)
    builder, cards = Builder(connection), starter_cards()
    builder.add_cards(cards)
    builder.add_rulings(_summaries(cards))
    builder.finish()
    return Store(connection)


def starter_cards() -> list[CardDetails]:
    """All are staples, so all rank as the most played."""
    cards = []
    for paragraph in paragraphs("starter-cards.txt"):
        faces = [_face(*text.split("\n")) for text in re.split(r"\n(?=.*\|)", paragraph)]
        name = " // ".join(face.name for face in faces)
        sides = faces[0].model_dump() if len(faces) == 1 else {"name": name, "layout": "transform", "card_faces": faces}
        cards.append(CardDetails.model_validate(sides | {"color_identity": _identity(faces), "edhrec_rank": 1}))
    return cards


def _face(heading: str, *abilities: str) -> FaceDetails:
    name, cost, types, size, colors = [*map(str.strip, heading.split("|")), "", ""][:5]
    power, _, toughness = size.partition("/")
    return FaceDetails(
        name=name,
        mana_cost=cost,
        type_line=types,
        oracle_text="\n".join(abilities),
        power=power if toughness else None,
        toughness=toughness or None,
        loyalty=size if "Planeswalker" in types else None,
        defense=size if "Battle" in types else None,
        color_indicator=list(colors),
    )


def _identity(faces: list[FaceDetails]) -> list[str]:
    """903.4, with a basic land type counted as its mana, as Scryfall does."""
    colors = set()
    for face in faces:
        colors |= {*_COLORED_SYMBOL.findall(f"{face.mana_cost} {face.oracle_text}"), *(face.color_indicator or ())}
        colors |= {color for land, color in _BASIC_TYPES.items() if land in face.type_line}
    return sorted(colors)


def _summaries(cards: list[CardDetails]) -> Iterator[CardRuling]:
    for subject, date, summary in table("starter-rulings.tsv"):
        for card in cards:
            if any(subject in f"{face.type_line} {face.oracle_text}" for face in card.faces):
                yield CardRuling(oracle_id=card.identity, source="summary", published_at=date, comment=summary)
