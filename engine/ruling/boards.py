"""The table at one moment, for the picture."""

from engine.game.objects import GameObject, Player
from engine.game.state import Game
from engine.model.types import CARD_TYPES, SUPERTYPES
from engine.model.zones import Zone
from engine.ruling.ruling import Board, Piece, Seat

_PRINTED_FIRST = ("kindred", "enchantment", "artifact", "land")
_MOST_SUBTYPES = 50


def type_line(types: frozenset[str]) -> str:
    main = " ".join([*sorted(types & SUPERTYPES), *sorted(types & CARD_TYPES, key=_place)]).title()
    rest = types - SUPERTYPES - CARD_TYPES
    subtypes = "every creature type" if len(rest) > _MOST_SUBTYPES else " ".join(map(_printed, sorted(rest)))
    return f"{main} — {subtypes}" if subtypes else main


def _printed(subtype: str) -> str:
    return subtype.title().replace("'S", "'s")


def _place(card_type: str) -> tuple[int, str]:
    return _PRINTED_FIRST.index(card_type) if card_type in _PRINTED_FIRST else len(_PRINTED_FIRST), card_type


def size_of(found: GameObject) -> str | None:
    traits = found.traits
    return (
        f"{traits.power or 0}/{traits.toughness or 0}"
        if "creature" in traits.types and "size" not in traits.unknown
        else None
    )


def board_of(game: Game) -> Board:
    return Board(seats=[_seat(game, player) for player in game.players], stack=[str(it) for it in game.stack[::-1]])


def _seat(game: Game, player: Player) -> Seat:
    def cards(zone: Zone) -> list[str]:
        return [str(card) for card in game.zone(zone) if card.owner is player]

    permanents = [_piece(found) for found in game.battlefield if found.controller is player]
    return Seat(
        name=player.name,
        life=player.life,
        counters=+player.counters,
        permanents=permanents,
        graveyard=cards(Zone.GRAVEYARD),
        exile=cards(Zone.EXILE),
    )


def _piece(found: GameObject) -> Piece:
    return Piece(
        name=found.traits.name or "face down",
        type_line=type_line(found.traits.types),
        colors=sorted(found.traits.colors),
        size=size_of(found),
        tapped=found.tapped,
        token=found.token,
        damage=found.damage,
        counters=+found.counters,
        attached_to=str(found.attached_to) if found.attached_to else None,
        note=f"protected by {found.protector}" if found.protector and "battle" in found.traits.types else None,
    )
