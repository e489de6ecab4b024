"""A picture of the table before and after a ruling, sized for a phone, and the same in words."""

import io
import unicodedata
from collections.abc import Callable, Iterator
from functools import cache, partial
from itertools import zip_longest

from PIL import Image, ImageDraw, ImageFont

from engine.ruling.ruling import Board, Piece, Ruling, Seat

WIDTH, MARGIN, GAP, PADDING, LINE = 720, 20, 12, 12, 29
COLUMNS, MOST_TILES, MOST_SEATS, MOST_DETAILS, MOST_ON_STACK = 2, 8, 6, 4, 4
TILE = (WIDTH - 2 * MARGIN - (COLUMNS - 1) * GAP) // COLUMNS
ALT_TEXT_LIMIT = 1024

TABLE, BAND, CARD = "#1e1f22", "#383a40", "#2b2d31"
INK, FAINT, DAMAGE, COUNTER, CHANGED = "#f2f3f5", "#b5bac1", "#ff8a80", "#8fd3ff", "#f0b232"
COLOURS = {"W": "#f3ecc8", "U": "#4a90d9", "B": "#8b7a9e", "R": "#e0604a", "G": "#4caf6e"}
GOLD, COLOURLESS = "#d4b04c", "#9aa0a6"

# The font that comes with Pillow has little beyond ASCII.
_PLAIN = str.maketrans({"—": "-", "–": "-", "−": "-", "’": "'", "“": '"', "”": '"', "Æ": "Ae", "æ": "ae"})

Stroke = Callable[[ImageDraw.ImageDraw], object]


def draw(ruling: Ruling) -> bytes:
    """The boards as a PNG. In the second, what is new or has changed is outlined."""
    sheet = _Sheet()
    for title, board, earlier in _moments(ruling):
        sheet.board(title, board, earlier)
    image = Image.new("RGB", (WIDTH, sheet.y), TABLE)
    pen = ImageDraw.Draw(image)
    for stroke in sheet.strokes:
        stroke(pen)
    png = io.BytesIO()
    image.save(png, "PNG", compress_level=1)
    return png.getvalue()


def describe(ruling: Ruling) -> str:
    """The picture's alt text. Each board has an equal share of the room."""
    boards = [f"{title}: {_in_words(board)}" for title, board, _ in _moments(ruling)]
    room = ALT_TEXT_LIMIT // len(boards) - 1
    return " ".join(words if len(words) <= room else words[: room - 1] + "…" for words in boards)


def _moments(ruling: Ruling) -> list[tuple[str, Board, Board | None]]:
    before, after = ruling.before, ruling.after
    if before and after and before != after:
        return [("Before", before, None), ("After", after, before)]
    if only := before or after:
        return [("Before and after" if before == after else "The table", only, None)]
    raise ValueError("This ruling has no board to draw.")


def _in_words(board: Board) -> str:
    seats = []
    for seat in board.seats:
        pieces = [
            ", ".join(filter(None, [name, piece.size, *(words for words, _ in _details(piece))]))
            for name, piece in _piles(seat)
        ]
        seats.append(f"{seat.name}, {_totals(seat)}: {'; '.join([*(pieces or ['no permanents']), *_zones(seat)])}.")
    return " ".join(seats + [f"Stack, from the top: {'; '.join(board.stack)}."] * bool(board.stack))


def _piles(seat: Seat) -> list[tuple[str, Piece]]:
    """A player's permanents with their titles, those that are alike in one pile."""
    piles: dict[str, list[Piece]] = {}
    for piece in seat.permanents:
        piles.setdefault(repr(piece), []).append(piece)
    return [(f"{len(pile)} x " * (len(pile) > 1) + pile[0].name, pile[0]) for pile in piles.values()]


def _details(piece: Piece) -> Iterator[tuple[str, str]]:
    if piece.damage:
        yield f"{piece.damage} damage", DAMAGE
    for kind, count in piece.counters.items():
        yield f"{count} {kind} counter{'s' * (count != 1)}", COUNTER
    if piece.attached_to:
        yield f"attached to {piece.attached_to}", FAINT
    if state := ", ".join(filter(None, ["tapped" * piece.tapped, "token" * piece.token, piece.note])):
        yield state, FAINT


def _totals(seat: Seat) -> str:
    return ", ".join([f"{seat.life} life", *(f"{count} {kind}" for kind, count in seat.counters.items())])


def _zones(seat: Seat) -> list[str]:
    zones = {"Graveyard": seat.graveyard, "Exile": seat.exile}
    return [f"{zone}: {', '.join(cards)}" for zone, cards in zones.items() if cards]


@cache
def font(size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.load_default(size)


@cache
def _advance(letter: str, size: int) -> float:
    return font(size).getlength(letter)


@cache
def _glyph(letter: str, size: int) -> Image.Image:
    """A letter's mask. Stamping these is several times quicker than having Pillow set each line anew."""
    mask = Image.new("L", (size * 3 // 2, size * 3 // 2))
    ImageDraw.Draw(mask).text((2, 0), letter, fill=255, font=font(size))
    return mask


def _fitted(words: str, size: int, room: float) -> tuple[str, float]:
    """The words as the font can show them, cut to fit, and their width."""
    letters = unicodedata.normalize("NFKD", " ".join(words[:200].split()).translate(_PLAIN))
    plain = "".join(c if c.isascii() else "?" for c in letters if not unicodedata.combining(c))
    width = sum(_advance(letter, size) for letter in plain)
    if width <= room:
        return plain, width
    width += 3 * _advance(".", size)
    while plain and width > room:
        plain, width = plain[:-1], width - _advance(plain[-1], size)
    return plain + "...", width


def _stamp(pen: ImageDraw.ImageDraw, x: float, y: int, words: str, size: int, colour: str) -> None:
    for letter in words:
        pen.bitmap((round(x) - 2, y), _glyph(letter, size), colour)
        x += _advance(letter, size)


class _Sheet:
    """Lays boards out from the top. Strokes are kept for later, as the image's height is known only at the end."""

    def __init__(self) -> None:
        self.y = 0
        self.strokes: list[Stroke] = []

    def board(self, title: str, board: Board, earlier: Board | None) -> None:
        self._box(0, self.y, WIDTH, 48, BAND, radius=0)
        self._write(MARGIN, self.y + 7, title, 28, INK, WIDTH)
        self.y += 48 + GAP
        for seat, was in zip_longest(board.seats[:MOST_SEATS], earlier.seats[:MOST_SEATS] if earlier else ()):
            if seat:
                self._seat(seat, was)
        self._more(len(board.seats) - MOST_SEATS, "players")
        for depth, spell in enumerate(board.stack[:MOST_ON_STACK]):
            self._line(f"{'Beneath it' if depth else 'Top of the stack'}: {spell}", CHANGED)
        self._more(len(board.stack) - MOST_ON_STACK, "on the stack")
        self.y += GAP

    def _seat(self, seat: Seat, was: Seat | None) -> None:
        colour = CHANGED if was and _totals(was) != _totals(seat) else FAINT
        taken = self._write_leftwards(WIDTH - MARGIN, self.y, _totals(seat), 26, colour, WIDTH / 2)
        self._write(MARGIN, self.y, seat.name[:1].upper() + seat.name[1:], 26, INK, WIDTH - 2 * MARGIN - taken - GAP)
        self.y += 38
        piles = [(name, piece, was is not None and piece not in was.permanents) for name, piece in _piles(seat)]
        if len(piles) > MOST_TILES:
            piles.sort(key=lambda pile: not pile[2])
        for start in range(0, min(len(piles), MOST_TILES), COLUMNS):
            row = piles[start : start + COLUMNS]
            details = max(min(len(list(_details(piece))), MOST_DETAILS) for _, piece, _ in row)
            height = 2 * PADDING + LINE * (2 + details)
            for column, pile in enumerate(row):
                self._tile(MARGIN + column * (TILE + GAP), height, *pile)
            self.y += height + GAP
        self._more(len(piles) - MOST_TILES, "kinds of permanent")
        for line in ["No permanents"] * (not piles) + _zones(seat):
            self._line(line, FAINT)
        self.y += GAP

    def _tile(self, x: int, height: int, name: str, piece: Piece, changed: bool) -> None:
        edge = GOLD if len(piece.colors) > 1 else COLOURS.get("".join(piece.colors), COLOURLESS)
        self._box(x, self.y, TILE, height, CARD, outline=CHANGED if changed else None)
        self._box(x + 7, self.y + 10, 6, height - 20, edge, radius=3)
        left, y, room = x + 2 * PADDING, self.y + PADDING, TILE - 3 * PADDING
        self._write(left, y, name, 24, INK, room)
        taken = self._write_leftwards(left + room, y + LINE, piece.size or "", 26, INK, room)
        self._write(left, y + LINE + 3, piece.type_line, 20, FAINT, room - taken - GAP)
        details = list(_details(piece))
        if len(details) > MOST_DETAILS:
            details[MOST_DETAILS - 1 :] = [(f"and {len(details) - MOST_DETAILS + 1} more", FAINT)]
        for line, (words, colour) in enumerate(details, 2):
            self._write(left, y + line * LINE + 2, words, 22, colour, room)

    def _more(self, count: int, what: str) -> None:
        if count > 0:
            self._line(f"and {count} more {what}", FAINT)

    def _line(self, words: str, colour: str) -> None:
        self._write(MARGIN, self.y, words, 22, colour, WIDTH - 2 * MARGIN)
        self.y += LINE

    def _write(self, x: float, y: int, words: str, size: int, colour: str, room: float) -> None:
        self.strokes.append(partial(_stamp, x=x, y=y, words=_fitted(words, size, room)[0], size=size, colour=colour))

    def _write_leftwards(self, right: int, y: int, words: str, size: int, colour: str, room: float) -> float:
        words, width = _fitted(words, size, room)
        self._write(right - width, y, words, size, colour, WIDTH)
        return width

    def _box(self, x: int, y: int, w: int, h: int, fill: str, outline: str | None = None, radius: int = 10) -> None:
        self.strokes.append(lambda pen: pen.rounded_rectangle((x, y, x + w, y + h), radius, fill, outline, 3))
