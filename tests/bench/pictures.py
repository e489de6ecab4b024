"""The board picture."""

from bot import picture
from engine.ruling.ruling import Board, Piece, Ruling, Seat
from tests.bench.figures import Figure, milliseconds, percentile


def measure(_):
    for permanents in (6, 60):
        ruling = Ruling(status="ruled", verdict="", before=_board(permanents, 0), after=_board(permanents, 1))
        times = [milliseconds(picture.draw, ruling) for _ in range(15)]
        yield Figure(f"Board picture, {permanents} permanents, median", percentile(times, 50), "ms", 100)


def _board(permanents, damage):
    pieces = [
        Piece(name=f"Bear {number}", type_line="Creature — Bear", size="2/2", damage=damage, counters={"shield": 1})
        for number in range(permanents // 2)
    ]
    return Board(seats=[Seat(name=name, life=20, permanents=pieces) for name in ("You", "Your opponent")])
