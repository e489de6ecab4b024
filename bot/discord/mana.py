"""Mana symbols as application emojis that we draw. A symbol without its emoji stays text, such as {W}."""

import asyncio
import io
import re
from itertools import combinations

import discord
from PIL import Image, ImageDraw

from bot.picture import font

SIDE = 128

_FILLS = {"W": "#f8f3d4", "U": "#a8d4f0", "B": "#b3a9b8", "R": "#f4a58a", "G": "#9ad0a8"}
_GREY = "#d0ccc8"
_SYMBOL = re.compile(r"\{([0-9A-Z/]{1,5})\}")

SYMBOLS = (
    *"WUBRGCXTQSE",
    *map(str, range(17)),
    *("/".join(pair) for pair in combinations("WUBRG", 2)),
    *(shape.format(colour) for colour in "WUBRG" for shape in ("2/{}", "{}/P")),
)


class Symbols:
    def __init__(self) -> None:
        self._emojis: dict[str, str] = {}

    def show(self, text: str) -> str:
        """`text` with an emoji for each symbol that has one."""
        return _SYMBOL.sub(lambda symbol: self._emojis.get(_name(symbol[1]), symbol[0]), text)

    async def install(self, client: discord.Client) -> None:
        """Find the application's emojis, and upload those that it lacks."""
        self._emojis = {emoji.name: str(emoji) for emoji in await client.fetch_application_emojis()}
        for symbol in SYMBOLS:
            if (name := _name(symbol)) not in self._emojis:
                image = await asyncio.to_thread(draw, symbol)
                self._emojis[name] = str(await client.create_application_emoji(name=name, image=image))


def _name(symbol: str) -> str:
    """Sorted, as cards print {G/W} where the colour wheel has W before G."""
    return "mana_" + "_".join(sorted(symbol.lower().split("/")))


def draw(symbol: str) -> bytes:
    """A coloured disc with the symbol's letter. A hybrid has a half for each way to pay."""
    halves = symbol.split("/")
    scale = 2 * SIDE
    image = Image.new("RGBA", (scale, scale))
    pen = ImageDraw.Draw(image)
    for half, start in zip((halves[0], halves[-1]), (135, 315), strict=True):
        fill = _FILLS.get(halves[0] if half == "P" else half, _GREY)
        pen.pieslice((4, 4, scale - 4, scale - 4), start, start + 180, fill)
    size = 100 if len(halves) > 1 else 170 if len(symbol) == 1 else 145
    for half, place in zip(halves, (0.34, 0.66) if len(halves) > 1 else (0.5,), strict=True):
        centre = (scale * place, scale * place)
        pen.text(centre, half, "#16161a", font(size), "mm", stroke_width=size // 35, stroke_fill="#16161a")
    png = io.BytesIO()
    image.reduce(2).save(png, "PNG")
    return png.getvalue()
