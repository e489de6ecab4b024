"""A card as text."""

from collections.abc import Sequence

from bot.cli.terminal import marked, styled, wrapped
from engine.model.card import Card, Face
from engine.oracle.compiler import Line


def card_block(card: Card) -> str:
    lines = []
    for face in card.faces:
        lines += [
            styled(f"{face.name}  {face.mana_cost}".rstrip(), "bold"),
            f"  {face.type_line}  {_size(face)}".rstrip(),
        ]
        if face.text is None:
            lines.append("  (This face's text is missing from the data.)")
        lines += [wrapped(line, "  ") for line in (face.text or "").splitlines()]
    return "\n".join(lines)


def reading_block(lines: Sequence[Line]) -> str:
    """Whether the engine reads each line, with the words from where it stopped marked."""
    unread = sum(line.stopped is not None for line in lines)
    head = f"The engine can't play {unread} of these lines:" if unread else "The engine plays all of this card."
    return "\n".join([head, *map(_reading, lines if unread else ())])


def _reading(line: Line) -> str:
    if line.stopped is None:
        return wrapped(line.text, "  read    ")
    return wrapped(marked(line.text, line.stopped, len(line.text)), "  unread  ")


def _size(face: Face) -> str:
    if face.power is not None:
        return f"{face.power}/{face.toughness}"
    if face.loyalty is not None:
        return f"Loyalty {face.loyalty}"
    return "" if face.defense is None else f"Defense {face.defense}"
