"""Which characteristics a card with several faces or halves has (709, 712, 715)."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from engine.game.layers import FACE_DOWN
from engine.game.objects import GameObject
from engine.game.support import playable_faces
from engine.model.casting import FaceDown, Prototyped
from engine.model.characteristics import Traits
from engine.model.mana import colors_of, mana_value
from engine.oracle.compiler import CompiledCard

AS_COPIED = "as copied"
"""In the memory of a double-faced token, what its copy effect makes of either face (707.8a)."""
_EITHER_MAY_BE_CAST = ("split", "adventure", "modal_dfc")


def face_up(card: CompiledCard, face: int | None = None) -> Traits:
    """One face's, or with None those that the card has in a hand or a graveyard: a split card has both halves'."""
    faces = playable_faces(card)
    if face is not None or card.card.layout != "split":
        return faces[face or 0]
    return _combined(faces)


def is_room(card: CompiledCard) -> bool:
    return "room" in card.faces[0].types


def with_doors(card: CompiledCard, unlocked: Sequence[int]) -> Traits:
    """709.5: a Room on the battlefield has its type line, and all else only from its unlocked halves."""
    faces = playable_faces(card)
    return _combined([faces[at] for at in unlocked]).but(types=faces[0].types)


def _combined(faces: Sequence[Traits]) -> Traits:
    return Traits(
        " // ".join(half.name for half in faces),
        tuple(symbol for half in faces for symbol in half.mana_cost),
        sum(half.mana_value for half in faces),
        frozenset[str]().union(*(half.colors for half in faces)),
        frozenset[str]().union(*(half.types for half in faces)),
        tuple(ability for half in faces for ability in half.abilities),
    )


def castable_faces(card: CompiledCard) -> list[int]:
    return list(range(len(card.faces))) if card.card.layout in _EITHER_MAY_BE_CAST else [0]


def has_back_face(found: GameObject) -> bool:
    return bool(found.card and found.card.card.layout in ("transform", "modal_dfc"))


@contextmanager
def showing(card: GameObject, face: Traits) -> Iterator[None]:
    """Within the block, effects see the card as just this face (601.3e, 712.12)."""
    usual, card.base = card.base, face
    if face != usual:
        card.game.changed()
    yield
    card.base = usual
    if face != usual:
        card.game.changed()


def turn_face_down(found: GameObject, guise: FaceDown) -> None:
    found.face_down, found.memory["face down as"] = True, FACE_DOWN.but(abilities=guise.abilities)


def prototyped(traits: Traits, guise: Prototyped) -> Traits:
    """718.3b"""
    cost = {"mana_cost": guise.mana, "mana_value": mana_value(guise.mana), "colors": colors_of(guise.mana)}
    return traits.but(power=guise.power, toughness=guise.toughness, **cost)
