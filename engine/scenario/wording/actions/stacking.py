"""The order of triggers on the stack: "I put the Ram's trigger on top", "it resolves after the Arena's"."""

from engine.model.filters import Quality
from engine.model.terms import Filter, Ref
from engine.scenario.descriptions import From
from engine.scenario.language import phrase
from engine.scenario.responses import AsStacked, PassesPriority, ToBoth
from engine.scenario.scenario import Latest
from engine.scenario.statements import Use
from engine.scenario.wording.actions import Told
from engine.scenario.wording.actions.triggers import IS_STACKED, is_an_ability, ordered


def _against(ability: Ref, is_sooner: bool, other: Ref) -> Told | None:
    """Of the two, the one that resolves sooner is put ahead of all others."""
    return ordered(ability if is_sooner else other, True) if is_an_ability(ability) and is_an_ability(other) else None


def _passing(move: Told) -> Told | None:
    return (*move, PassesPriority()) if isinstance(move[-1], Use) else None


phrase("other_trigger", "{object}")
phrase(
    "other_trigger", "{owner}", lambda source: Latest(Filter("ability", (Quality("triggered"), From(source)))), cost=1
)
for _template, _is_sooner in (
    ("{object} resolve (before|ahead of) {other_trigger}", True),
    ("{object} resolve after {other_trigger}", False),
    (f"{{object}} {IS_STACKED} (on top of|above|after) {{other_trigger}}", True),
    (f"{{object}} {IS_STACKED} (under|below|beneath|before) {{other_trigger}}", False),
):
    phrase("told", _template, lambda one, other, is_sooner=_is_sooner: _against(one, is_sooner, other), cost=-2)
for _template, _is_sooner in (
    ("(put|place|stack) {object} [on the stack] (on top of|above|after) {other_trigger}", True),
    ("(put|place|stack) {object} [on the stack] (under|below|beneath|before) {other_trigger}", False),
    ("(put|place) {object} on the stack [first] [,] [and] then {other_trigger}", False),
    ("resolve {object} [first] [,] (before|[and] then) {other_trigger}", True),
):
    phrase("move", _template, lambda one, other, is_sooner=_is_sooner: _against(one, is_sooner, other), cost=-3)
phrase("move", "(put|place|stack) {object} on top [of the stack]", lambda it: ordered(it, True), cost=-3)
phrase("move", "(put|place|stack) {object} (on|at) the bottom [of the stack]", lambda it: ordered(it, False), cost=-3)
phrase("move", "(have|let) {object} resolve last", lambda it: ordered(it, False))
phrase("moves", "{move} [,] (and|then|and then) pass priority", _passing, cost=-2)
phrase(
    "timing", "(when|as) {object} " + IS_STACKED, lambda it: (AsStacked(it),) if is_an_ability(it) else None, cost=-2
)
phrase("timing", "(in response|responding) to (both [of them|spells]|the two spells)", (ToBoth(),), cost=-3)
