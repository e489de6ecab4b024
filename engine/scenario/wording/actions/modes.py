"""Modes, by their place, their verb or their very words."""

from engine.model.references import DOER
from engine.model.terms import Ref
from engine.scenario.language import phrase
from engine.scenario.statements import EVERY_MODE, Do, Use, Wish
from engine.scenario.wording.actions import Told
from engine.scenario.wording.actions.adjuncts import ridden
from engine.scenario.wording.actions.choosing import QUOTED, wishing
from engine.scenario.wording.actions.means import by_means_of

_MOST_MODES = 7


def _modes(places: tuple[object, ...]) -> Told | None:
    if any(isinstance(place, int) and not 0 < abs(place) <= _MOST_MODES for place in places):
        return None
    return tuple(wish for place in places for wish in wishing("mode", place)) or None


def _as_a_mode(move: Told) -> Told | None:
    return (
        tuple(Wish("effect", it.effect) for it in move if isinstance(it, Do))
        if all(isinstance(it, Do) for it in move)
        else None
    )


def _by_a_mode(move: Told, modes: Told, card: Ref) -> Told | None:
    used = by_means_of(move, Use(DOER, card))
    return used and ridden(used, modes)


phrase("mode_place", "{ordinal}")
phrase("mode_place", "(last|final)", -1)
phrase("mode_places", "{mode_place}", lambda place: (place,))
phrase("mode_places", "{mode_places} (,|and|, and) [the] {mode_place}", lambda places, place: (*places, place))
phrase(
    "mode_word",
    "<nontoken|token|creature|artifact|enchantment|planeswalker|land|damage|draw|discard|destroy|counter|exile|life>",
)
phrase("quoted_modes", '" {effect_told} [.] "', lambda effect: wishing("mode", effect))
phrase("quoted_modes", "{quoted_modes} (,|and|, and) {quoted_modes}", lambda some, more: some + more)

phrase("modes_told", "(the|its) {mode_places} (mode|option)", _modes)
phrase(
    "modes_told", "mode {number} [and {number}]", lambda *places: _modes(tuple(it for it in places if it is not None))
)
phrase(
    "modes_told",
    "(the|its) <first|last> {number} modes",
    lambda end, count: _modes(tuple(at if end == "first" else -at for at in range(1, min(count, _MOST_MODES + 1) + 1))),
)
phrase("modes_told", "(both|all [the|three|four]) [of its] (modes|options)", _modes((EVERY_MODE,)))
phrase(
    "modes_told", f"(the|its) {QUOTED} {{effect_told}} {QUOTED} (mode|option)", lambda effect: wishing("mode", effect)
)
phrase("modes_told", "(the|its) {mode_word} (mode|option)", lambda word: wishing("mode", word))
phrase("modes_told", "([the modes|the mode] {quoted_modes}|the {quoted_modes} modes)", lambda one, other: one or other)

phrase("move", "(choose|pick|use|select|go with) {modes_told}", cost=-1)
phrase("manner", "(with|on|in|for) {modes_told}", cost=-1)
phrase("told", "[the|my|their] (other|second|first|one) mode be [to] {move}", _as_a_mode)
phrase("move", "(choose|pick|use) the mode (to|that|which) {move}", _as_a_mode)
phrase("move", "{move} with {modes_told} of {object}", _by_a_mode)
phrase("move", "(use|choose) {modes_told} of {means}", lambda modes, use: ridden((use,), modes))
