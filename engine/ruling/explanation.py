"""How things stand once play is over, in words."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile

from engine.game.changes import Layer
from engine.game.layers import Row
from engine.game.objects import GameObject, Thing
from engine.game.state import Game
from engine.game.trace import Note, capitalised, counted, listed
from engine.model.abilities import Keyword
from engine.model.characteristics import Traits
from engine.model.rules import Rule
from engine.model.terms import Ability
from engine.model.types import BASIC_LAND_TYPES
from engine.model.zones import Zone
from engine.oracle.intrinsic import of_types
from engine.ruling.boards import size_of, type_line

_OF_ORDER = (Rule.DEPENDENCY, Rule.DEPENDENCY_LOOP, Rule.KEEPS_APPLYING)
_LAYER_NAMED = re.compile(r"\(layer (\d[a-d]?)")


def _marks(things: Sequence[Thing]) -> set[object]:
    return {thing.identity if isinstance(thing, GameObject) else thing for thing in things}


def notes_about(things: Sequence[Thing], game: Game) -> list[Note]:
    marks = _marks(things)
    return [note for note in game.trace if not note.routine and marks & _marks(note.things)]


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
    marks = marks_on(found)
    size = f" as {counted(1, size)}" if (size := size_of(found)) else ""
    return capitalised(f"{found} is on the battlefield{size}{f', with {listed(marks)}' if marks else ''}.")


def marks_on(found: GameObject) -> list[str]:
    counters = [counted(number, f"{kind} counter") for kind, number in (+found.counters).items()]
    return counters + [f"{found.damage} damage"] * bool(found.damage)


def layer_rows(game: Game, about: Sequence[Thing]) -> list[Row]:
    return [row for row in game.view.rows if row.target in about]


def telling_rows(rows: list[Row], reasons: str) -> list[Row]:
    """Those that change something. Where the reasons name layers, only those, and any that a rule of order moved."""
    named = set(_LAYER_NAMED.findall(reasons))
    rows = [it for it in rows if it.result != _traits_before(it) or it.layer.value[0] in named and _is_alone(it, rows)]
    return [it for it in rows if not named or it.layer.value[0] in named or it.why in _OF_ORDER or _aside(it)]


def _is_alone(row: Row, rows: list[Row]) -> bool:
    return all(it is row or (it.target, it.layer) != (row.target, row.layer) for it in rows)


def result_of(row: Row) -> str:
    traits = row.result
    match row.layer.name:
        case "COPY":
            return traits.name
        case "TEXT":
            return "changed text"
        case "CONTROL":
            return f"controlled by {row.target.game.players[traits.controller]}"
        case "TYPE":
            return type_line(traits.types)
        case "COLOR":
            return listed(sorted(traits.colors)) if traits.colors else "colorless"
        case "ABILITY":
            return _sorts(traits.abilities) if traits.abilities else "no abilities"
    return _size_words(traits, row.target.game)


def _size_words(traits: Traits, game: Game) -> str:
    """The traits of a stand-in whose size was never told hold only what is added to that."""
    power, toughness = traits.power or 0, traits.toughness or 0
    if "size" not in traits.unknown:
        return f"{power}/{toughness}"
    if guessed := game.guesses.get((traits.stand_in, "size")):
        return f"{power + guessed[0]}/{toughness + guessed[1]}"
    return f"its own size {power:+}/{toughness:+}"


def work_of(row: Row, target: str) -> str:
    """What the effect makes of the object, which is called `target`."""
    is_own = row.source.identity == row.target.identity and row.name == str(row.source)
    doer = "its own ability" if is_own else row.name
    result, ending = result_of(row), "s" * (not doer.endswith(" counters"))
    if row.layer is Layer.ABILITY:
        return f"{doer} {_exchange(row, target, ending)}"
    if row.layer is Layer.TEXT:
        return f"{doer} changes {'its text' if target == 'it' else f'the text of {target}'}"
    if row.layer is Layer.CONTROL:
        return f"{doer} gives {row.target.game.players[row.result.controller]} control of {target}"
    result = {Layer.TYPE: counted(1, result), Layer.COPY: f"a copy of {result}"}.get(row.layer, result)
    return f"{doer} make{ending} {target} {result}{', without its printed abilities' * _has_lost_its_text(row)}"


def _traits_before(row: Row) -> Traits:
    return [row.target.base, *(it.result for it in _rows_before(row) if it.target is row.target)][-1]


def _rows_before(row: Row) -> Iterator[Row]:
    return takewhile(lambda it: it is not row, row.target.game.view.rows)


def _exchange(row: Row, target: str, ending: str) -> str:
    """Which abilities the effect gives, or else takes."""
    had = _traits_before(row)
    before, after = (*had.abilities, *of_types(had.types)), row.result.abilities
    gained, lost = [it for it in after if it not in before], [it for it in before if it not in after]
    if after and bool(gained) != bool(lost):
        return f"give{ending} {target} {_sorts(gained)}" if gained else f"take{ending} {_sorts(lost)} from {target}"
    return f"leave{ending} {target} with {result_of(row)}"


def _sorts(abilities: Sequence[Ability]) -> str:
    keywords = list(dict.fromkeys(it.name for it in abilities if isinstance(it, Keyword)))
    others = sum(not isinstance(it, Keyword) for it in abilities)
    if others == 1:
        return listed([*keywords, "another ability" if keywords else "an ability"])
    return listed(keywords + [f"{others} {'other ' * bool(keywords)}abilities"] * bool(others))


def layer_note(row: Row) -> Note:
    """The row as a step. A timestamp is cited only where another effect shares the layer."""
    rivals = [it for it in row.target.game.view.rows if it.target is row.target and it.layer is row.layer]
    is_ordered = row.why is not Rule.TIMESTAMP or len(rivals) > 1 and row.layer is not Layer.MODIFY_SIZE
    rules = [row.why] * is_ordered + [row.layer.value[1]]
    rules = [Rule.KEEPS_APPLYING] * outlasts_its_ability(row) + [Rule.BASIC_LAND_TYPE] * _has_lost_its_text(row) + rules
    text = f"In layer {row.layer.value[0]}, {work_of(row, str(row.target))}."
    return Note(text + _aside(row), tuple(dict.fromkeys(rules)), (row.target, row.source))


def _aside(row: Row) -> str:
    """Why the effect applies where it does, or at all."""
    earlier = (it for it in _rows_before(row) if it.layer is row.layer and it.name != row.name)
    if row.why is Rule.DEPENDENCY and all(it.why is not Rule.DEPENDENCY for it in earlier):
        return " It goes first whatever the timestamps, for another effect depends on it."
    if outlasts_its_ability(row):
        return (
            f" {capitalised(str(row.source))} loses that ability only in layer 6, when the effect has begun to apply."
        )
    return ""


def outlasts_its_ability(row: Row) -> bool:
    """613.6: the effect is that of a static ability which a later layer takes away."""
    source = row.source
    is_first = not any(it.source is source and it.target is row.target for it in _rows_before(row))
    is_static = not any(it.context.source is source for it in source.game.lasting)
    is_stripped = any(it.target is source and it.layer is Layer.ABILITY for it in source.game.view.rows)
    return row.layer.value[0] < "6" and is_first and is_static and is_stripped and not source.traits.abilities


def _has_lost_its_text(row: Row) -> bool:
    is_basic = row.layer is Layer.TYPE and not row.result.types.isdisjoint(BASIC_LAND_TYPES)
    return is_basic and bool(_traits_before(row).abilities) and not row.result.abilities
