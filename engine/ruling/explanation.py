"""Choosing, from the trace, what explains an answer."""

from collections.abc import Sequence

from engine.game.layers import Row
from engine.game.objects import GameObject, Thing, objects_among
from engine.game.state import Game
from engine.game.trace import Note, capitalised, counted, listed
from engine.model.abilities import Keyword
from engine.model.zones import Zone
from engine.ruling.boards import size_of, type_line

MOST_STEPS = 10


def _marks(things: Sequence[Thing]) -> set[object]:
    return {thing.identity if isinstance(thing, GameObject) else thing for thing in things}


def notes_about(things: Sequence[Thing], game: Game) -> list[Note]:
    marks = _marks(things)
    return [note for note in game.trace if not note.routine and marks & _marks(note.things)]


def steps_that_matter(game: Game, grounds: Sequence[Note], about: Sequence[Thing]) -> list[Note]:
    """The grounds, then what touched the things asked about, then the rest as far as there is room."""
    marks = _marks(objects_among([*about, *(thing for note in grounds for thing in note.things)]))
    notes = list({note.text: note for note in game.trace if not note.routine or note in grounds}.values())
    ranked = sorted(
        notes[::-1], key=lambda note: (note not in grounds, not marks & _marks(note.things), not note.missed)
    )
    return [note for note in notes if note in ranked[:MOST_STEPS]]


def ending_of(found: GameObject) -> str:
    """Where something is and how it stands, as a sentence."""
    found = found.latest
    if not found.exists:
        return capitalised(f"{found} is gone.")
    if found.zone is not Zone.BATTLEFIELD:
        whose = (
            ""
            if found.zone is Zone.EXILE
            else "the "
            if found.zone in (Zone.STACK, Zone.COMMAND)
            else f"{found.owner.possessive} "
        )
        return capitalised(f"{found} is {'on' if found.zone is Zone.STACK else 'in'} {whose}{found.zone}.")
    marks = [counted(number, f"{kind} counter") for kind, number in (+found.counters).items()]
    marks += [f"{found.damage} damage"] if found.damage else []
    size = f" as a {size}" if (size := size_of(found)) else ""
    return capitalised(f"{found} is on the battlefield{size}{f', with {listed(marks)}' if marks else ''}.")


def layer_rows(game: Game, about: Sequence[Thing]) -> list[Row]:
    return [row for row in game.view.rows if row.target in about]


def result_of(row: Row) -> str:
    traits = row.result
    match row.layer.name:
        case "COPY":
            return traits.name
        case "CONTROL":
            return f"controlled by {row.target.game.players[traits.controller]}"
        case "TYPE":
            return type_line(traits.types)
        case "COLOR":
            return listed(sorted(traits.colors)) if traits.colors else "colorless"
        case "ABILITY":
            keywords = list(dict.fromkeys(it.name for it in traits.abilities if isinstance(it, Keyword)))
            others = sum(not isinstance(it, Keyword) for it in traits.abilities)
            return listed(keywords + [f"{others} other"] * bool(others)) if traits.abilities else "no abilities"
    return f"{traits.power or 0}/{traits.toughness or 0}"
