"""A card as text."""

from collections.abc import Callable

from bot.cli.terminal import styled, wrapped
from engine.model.card import Card, Face


def card_block(card: Card, line_shown: Callable[[Face, str], str] = lambda face, line: wrapped(line, "  ")) -> str:
    lines = []
    for face in card.faces:
        lines += [
            styled(f"{face.name}  {face.mana_cost}".rstrip(), "bold"),
            f"  {face.type_line}  {_size(face)}".rstrip(),
        ]
        if face.text is None:
            lines.append("  (This face's text is missing from the data.)")
        lines += [line_shown(face, line) for line in (face.text or "").splitlines()]
    return "\n".join(lines)


def _size(face: Face) -> str:
    if face.power is not None:
        return f"{face.power}/{face.toughness}"
    if face.loyalty is not None:
        return f"Loyalty {face.loyalty}"
    return "" if face.defense is None else f"Defense {face.defense}"
