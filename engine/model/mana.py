"""Mana costs as tuples of symbols without their braces: {2}{W/U} is ("2", "W/U")."""

import re

Mana = tuple[str, ...]

COLORS = {"W": "white", "U": "blue", "B": "black", "R": "red", "G": "green"}
SYMBOL_OF = {color: symbol for symbol, color in COLORS.items()} | {"colorless": "C"}


def read_mana(text: str) -> Mana:
    return tuple(re.findall(r"\{([^}]+)\}", text.upper()))


def write_mana(mana: Mana) -> str:
    return "".join(f"{{{symbol}}}" for symbol in mana) or "{0}"


def mana_value(mana: Mana, x: int = 0) -> int:
    """202.3: a hybrid symbol counts as its larger half, and X as 0 anywhere but on the stack."""
    halves = (symbol.split("/")[0] for symbol in mana)
    return sum(int(half) if half.isdecimal() else x if half == "X" else 1 for half in halves)


def colors_of(mana: Mana) -> frozenset[str]:
    return frozenset(COLORS[half] for symbol in mana for half in symbol.split("/") if half in COLORS)


def split_generic(mana: Mana, x: int = 0) -> tuple[int, Mana]:
    """The generic part of a cost, X included, and its other symbols."""
    generic = tuple(symbol for symbol in mana if symbol.isdecimal() or symbol == "X")
    return mana_value(generic, x), tuple(symbol for symbol in mana if symbol not in generic)


def joined(generic: int, symbols: Mana) -> Mana:
    return (str(generic), *symbols) if generic else symbols


def without(symbols: Mana, removed: Mana) -> Mana:
    left = list(symbols)
    for symbol in removed:
        if symbol in left:
            left.remove(symbol)
    return tuple(left)
