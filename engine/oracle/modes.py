"""Modal spells and abilities (700.2), and the two words that a permanent may choose between as it enters (614.12c)."""

from typing import Any

from engine.grammar.joining import followed
from engine.grammar.matcher import phrase
from engine.model.abilities import Static
from engine.model.citation import Citation
from engine.model.effects.attainments import Attain, Attained
from engine.model.effects.flow import Either, If, Reflexive, Where
from engine.model.effects.modes import Menu
from engine.model.events import ENTERS
from engine.model.references import THIS
from engine.model.replacements import AsEnters, Replacement
from engine.model.terms import Ability, Amount, Effect
from engine.oracle.bands import Band

Terms = tuple[tuple[str, Any], ...]
"""Fields of a `Menu`, with their values."""

_ANCHOR_WORD = Citation("614.12c", "anchor word")
_ALL = 99
"""More modes than any card has."""


def _bounds(least: Amount, most: Amount) -> Terms:
    return ("least", least), ("most", most)


def _modal(terms: Terms, modes: tuple[Effect, ...]) -> Menu:
    return Menu(modes).but(**dict(terms))


def _priced(most: int, rows: tuple[tuple[Effect, Effect], ...]) -> Menu:
    costs, modes = zip(*rows, strict=True)
    return Menu(modes, most=most, costs=costs)


def _weighed(most: int, rows: tuple[tuple[int, Effect], ...]) -> Menu:
    weights, modes = zip(*rows, strict=True)
    return Menu(modes, 0, most, repeats=True, weights=weights)


def _instead(terms: Terms, condition: Any, may: str | None, bounds: Terms) -> Terms:
    usual, other = dict(terms), dict(bounds)
    return (*terms, ("instead", (condition, (usual if may else other)["least"], other["most"])))


def _anchored(first: str, second: str, *rows: tuple[str, tuple[Ability, ...]]) -> tuple[Ability, ...] | None:
    if [word for word, _ in rows] != [first, second]:
        return None
    choice = Either(tuple(Attain(word.title(), _ANCHOR_WORD) for word in (first, second)))
    had = (Band(Attained(word.title())).granting(abilities) for word, abilities in rows)
    return Static(Replacement(ENTERS.about(THIS), AsEnters(choice))), *had


def _rows(category: str, row: str) -> None:
    phrase(category, row, lambda *parts: (parts,))
    phrase(category, f"{{{category}}} {row}", lambda rows, *parts: (*rows, parts))


phrase("mode_count", "{count}", lambda count: _bounds(count, count))
phrase("mode_count", "both", _bounds(2, 2))
phrase("mode_count", "one or (both|more)", _bounds(1, _ALL))
phrase("mode_count", "any number", _bounds(0, _ALL))
phrase("mode_count", "up to {count}", lambda count: _bounds(0, count))

phrase("mode_choice", "choose {mode_count}", opens=lambda token: not token.inflected)
phrase("mode_choice", "{player} chooses {mode_count}", lambda who, terms: (*terms, ("chooser", who)))
phrase("mode_choice", "{mode_choice} at random", lambda terms: (*terms, ("random", True)))
phrase(
    "mode_choice",
    "{mode_choice} that have not been chosen [<this turn>]",
    lambda terms, period: (*terms, ("fresh", period or "this game")),
)
phrase("mode_head", "{mode_choice} —")
phrase("mode_head", "{mode_choice} . each mode must target a different player .", lambda its: (*its, ("apart", True)))
phrase(
    "mode_head", "{mode_choice} . you may choose the same mode more than once .", lambda its: (*its, ("repeats", True))
)
phrase(
    "mode_head",
    "{mode_choice} . if {condition} [as you cast this spell] , [<you may>] choose {mode_count} instead .",
    _instead,
)

phrase("modes", "• {instructions}", lambda mode: (mode,))
phrase("modes", "{modes} • {instructions}", lambda modes, mode: (*modes, mode))
phrase("body", "{mode_head} {modes}", _modal)
phrase("body", "if {condition} , {mode_head} {modes}", lambda condition, *modal: If(condition, _modal(*modal)))
phrase(
    "body",
    "{instructions} when you do , {mode_head} {modes}",
    lambda before, *modal: followed(before, Reflexive(_modal(*modal))),
)
phrase("body", "{mode_choice} , where x be {amount} — {modes}", lambda terms, x, modes: Where(_modal(terms, modes), x))

_rows("priced_modes", "(+|•) {cost} — {instructions}")
phrase("body", "spree {priced_modes}", lambda rows: _priced(_ALL, rows))
phrase("body", "tiered {priced_modes}", lambda rows: _priced(1, rows))

phrase("pawprints", "{P}", 1)
phrase("pawprints", "{pawprints} {P}", lambda count: count + 1)
_rows("weighed_modes", "{pawprints} — {instructions}")
phrase(
    "body",
    "choose up to {number} {P} worth of modes . you may choose the same mode more than once . {weighed_modes}",
    _weighed,
)

phrase("anchored", "• {counter_name} — {ability}", lambda *row: row)
phrase(
    "line", "as (~|this enchantment) enter , choose {counter_name} or {counter_name} . {anchored} {anchored}", _anchored
)
