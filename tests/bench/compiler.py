"""Times the card compiler over the Vintage pool, beside phase's, in one run.

    python -m tests.bench.compiler

It needs the `bench` extra. Each card is compiled once, so only a line that an earlier card also has comes from a
cache. Our time includes loading the grammar. The exit status is 1 if it is more than half of phase's.
"""

import sys
import time

import phase

from bot.cli.coverage import vintage_pool
from bot.library.library import Library
from bot.settings import Settings
from engine.model.mana import COLORS, colors_of, mana_value, read_mana
from engine.model.types import SUPERTYPES
from engine.oracle.compiler import compile_card
from tests.bench.figures import Figure

BATCH = 500
"""The two take turns, a batch at a time, so that a busy moment slows both."""


def main():
    pool = vintage_pool(Library.open(Settings(offline=True)))
    ours = theirs = 0.0
    for start in range(0, len(pool), BATCH):
        cards = pool[start : start + BATCH]
        faces = [_as_mtgjson(card, face) for card in cards for face in card.faces]
        ours += _seconds(compile_card, cards)
        theirs += _seconds(lambda face: phase.build_oracle_face(face, None), faces)
    figures = [
        Figure("judgecall, mean a card", 1e6 * ours / len(pool), "µs"),
        Figure("phase, mean a card", 1e6 * theirs / len(pool), "µs"),
        Figure("judgecall's time as a share of phase's", 100 * ours / theirs, "%", 50),
    ]
    print("| What | Measured | Target |\n|---|---|---|", *(figure.row() for figure in figures), sep="\n")
    return int(figures[-1].missed)


def _seconds(function, items):
    start = time.process_time()
    for item in items:
        function(item)
    return time.process_time() - start


def _as_mtgjson(card, face):
    types, _, subtypes = (part.split() for part in face.type_line.partition("—"))
    cost = read_mana(face.mana_cost)
    return {
        "name": face.name,
        "manaCost": face.mana_cost,
        "manaValue": mana_value(cost),
        "type": face.type_line,
        "supertypes": [word for word in types if word.lower() in SUPERTYPES],
        "types": [word for word in types if word.lower() not in SUPERTYPES],
        "subtypes": subtypes,
        "text": face.text,
        "power": face.power,
        "toughness": face.toughness,
        "loyalty": face.loyalty,
        "defense": face.defense,
        "layout": card.layout,
        "colors": [symbol for symbol, color in COLORS.items() if color in colors_of(cost)],
        "colorIdentity": list(card.color_identity),
        "identifiers": {},
        "legalities": {},
    }


if __name__ == "__main__":
    sys.exit(main())
