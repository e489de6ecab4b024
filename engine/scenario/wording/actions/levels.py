"""Counters that come and go, and totals that rise and fall: "its shield comes off", "I drop to 5"."""

from engine.grammar.references import IT, THEM, THEY
from engine.model.effects.counters import AddCounters, RemoveCounters
from engine.model.filters import CREATURE, permanent
from engine.model.node import substitute, walk
from engine.model.references import DOER, is_player
from engine.model.terms import Amount, Ref
from engine.scenario.descriptions import Bearing
from engine.scenario.developments import Reaches
from engine.scenario.language import expecting, phrase
from engine.scenario.statements import Do, Is, Use, Wish
from engine.scenario.told_effects import Affect
from engine.scenario.wording.actions import Told, again
from engine.scenario.wording.actions.altering import LOST_TO_DAMAGE
from engine.scenario.wording.actions.observations import GET, about

Level = tuple[int, str | None]
"""A number, with the kind of counter that it counts. It is "life" for that, and None where the words don't say."""
Lot = tuple[Amount | None, str | None]
"""How many counters, which may be `_LAST` or None for all, and of which kind."""

_LAST = _DOWN = -1
_GOES = f"({GET} (removed|taken off|knocked off|used up|used|consumed|popped|gone)|come off|fall off|go away|pop|break)"


def _removal(lot: Lot, on: Ref, who: Ref | None = None) -> Told | None:
    (count, kind), on = lot, expecting(on, permanent())
    if is_player(on):
        return None
    if count == _LAST and kind not in LOST_TO_DAMAGE:
        return (Is(on, (Bearing(kind, 1),)), Do(who, RemoveCounters(1, kind, again(on))))
    return (Do(who, RemoveCounters(None if count == _LAST else count, kind, on)),)


def _reaching(what: Ref, level: Level, way: int = 0) -> Told | None:
    number, kind = level
    if is_player(what) and kind in (None, "life", "poison"):
        return (Reaches(what, number, None if kind == "life" else kind, way),)
    return None if is_player(what) or kind == "life" else (Reaches(expecting(what, permanent()), number, kind, way),)


def _sizing(what: Ref, size: tuple[Amount, Amount]) -> Told | None:
    power, toughness = size
    if is_player(what) or not (isinstance(power, int) and isinstance(toughness, int)):
        return None
    return (
        Reaches(expecting(what, CREATURE), power, "power"),
        Reaches(again(expecting(what, CREATURE)), toughness, "toughness"),
    )


def _through(told: Told, means: Use) -> Told | None:
    """The card is used on the thing, and then the change is looked for."""
    match told:
        case (Reaches(what=what),) | (Do(effect=RemoveCounters(on=what)),):
            return (means.but(who=None, wishes=(Wish("effect", Affect(what)),)), *substitute(told, what, again(what)))
    return None


def _and_more_counters(deeds: Told, lots: tuple[tuple[Amount, str], ...]) -> Told | None:
    return (
        deeds + _placing(lots) if isinstance(last := deeds[-1], Do) and isinstance(last.effect, AddCounters) else None
    )


def _down_to(move: Told, level: Level) -> Told | None:
    """ "I bolt them down to 4"."""
    aims = [it.what for it in walk(move[-1]) if isinstance(it, Affect)] if isinstance(move[-1], Use) else []
    reached = _reaching(THEY if aims[0] == THEM else again(aims[0]), level, _DOWN) if len(aims) == 1 else None
    return reached and move + reached


def _placing(lots: tuple[tuple[Amount, str], ...]) -> Told:
    return tuple(Do(None, AddCounters(count, kind, DOER)) for count, kind in lots)


phrase("counters_lost", "{count} [more] ({counter}|counter)", lambda count, kind: (count, kind))
phrase("counters_lost", "(the|its|that|their|his|her|another) ({counter}|counter)", lambda kind: (1, kind))
phrase("counters_lost", "{number} of (the|its|their) ({counter}|counter)", lambda count, kind: (count, kind))
phrase("counters_lost", "(the|its|their) (last|final) [remaining] ({counter}|counter)", lambda kind: (_LAST, kind))
phrase(
    "counters_lost",
    "((the|its|their) remaining|(all|both) [of] [the|its|their]) ({counter}|counter)",
    lambda kind: (None, kind),
)
phrase("counters_lost", "{number} <loyalty|defense>", lambda count, kind: (count, kind), cost=1)
phrase("told", f"{{counters_lost}} {_GOES} [[from|of] {{object}}]", lambda lot, on: _removal(lot, on or IT), cost=1)
phrase("told", f"{{counters_lost}} on {{object}} {_GOES}", _removal)
phrase("told", f"{{object}} 's {{counter}} {_GOES}", lambda on, kind: _removal((1, kind), on))
phrase(
    "told",
    f"{{object}} 's (last|final) ({{counter}}|counter) {_GOES}",
    lambda on, kind: _removal((_LAST, kind), on),
)
phrase("deed_told", "(lose|use up) {counters_lost}", lambda lot: _removal(lot, DOER))
phrase(
    "deed_told",
    "lose {counters_lost} to {means}",
    lambda lot, means: (told := _removal(lot, DOER)) and _through(told, means),
)
phrase("deed_told", "have {counters_lost} (removed|taken off) [from it]", lambda lot: _removal(lot, DOER))
phrase("deed_told", "run out of ({counter}|counter)", lambda kind: _removal((None, kind), DOER))
phrase(
    "move",
    "(remove|take|take off|knock|knock off|strip|pop|break) {counters_lost} [(from|off|off of|on) {object}]",
    lambda lot, on: _removal(lot, on or IT, DOER),
    cost=4,
)
phrase("deed_told", "(get|have) {lots} (put|placed) on it", _placing)
phrase("deed_told", "(get|receive|gain|be given|pick up) {lots} [on it]", _placing, cost=1)
phrase(
    "deed_told",
    "have its toughness (reduced|lowered|brought) to {number}",
    lambda it: _reaching(DOER, (it, "toughness")),
)
phrase(
    "move",
    "(reduce|lower|bring|drop) {owner} <toughness|loyalty|defense> [down] to {number}",
    lambda it, kind, n: _reaching(it, (n, kind)),
)
phrase(
    "level", "{number} <life|loyalty|defense|poison|toughness> [counter] [left]", lambda number, kind: (number, kind)
)
phrase("level", "{number} {counter}", lambda number, kind: (number, kind), cost=1)
phrase("level", "{number} [counter]", lambda number: (number, None), cost=2)
phrase("coming_to", "((drop|fall) [back] [down]|(go|get|come) [back] down) to", _DOWN)
phrase("coming_to", f"{GET} ((reduced|knocked) [down]|(brought|taken|put) down) to", _DOWN)
phrase("coming_to", "(go|get|come) [back] up to", 1)
phrase("coming_to", f"((go|get|come) [back] to|{GET} (brought|taken|put) to|hit|reach)", 0)
phrase("told", "{object} {coming_to} {level}", lambda what, way, level: _reaching(what, level, way), cost=2)
phrase("deed_told", "{coming_to} {level}", lambda way, level: _reaching(DOER, level, way), cost=3)
phrase("move", "{coming_to} {number} [life]", lambda way, number: (Reaches(DOER, number, None, way),), cost=4)
phrase("brought", "{object}")
phrase("brought", "them", THEY, cost=-1)
phrase("move", "(bring|take|get|put|leave) {brought} (to|at) {level}", _reaching, cost=1)
phrase(
    "move",
    "((reduce|knock|drop) {brought} [down]|(bring|take|get|put) {brought} down) (to|at) {level}",
    lambda one, other, level: _reaching(one or other, level, _DOWN),
    cost=1,
)
phrase(
    "told",
    f"{{possessor}} life [total] ({{coming_to}}|become|{GET} set to) {{number}}",
    lambda whose, way, number: (Reaches(whose, number, None, way or 0),),
)
phrase(
    "told",
    "{owner} <loyalty|defense|power|toughness> ({coming_to}|become) {number}",
    lambda what, kind, way, number: _reaching(what, (number, kind), way or 0),
)
phrase("move", "(pump|buff|grow|shrink|boost) {object} [up|down] (to|into) [a] {size}", _sizing)
phrase(
    "deed_told",
    f"(grow|shrink|{GET} (pumped|buffed|shrunk|boosted)) [up|down] (to|into) [a] {{size}}",
    lambda size: _sizing(DOER, size),
)
phrase("told", f"{{lots}} {GET} (put|placed|added) (on|onto|to) {{object}}", lambda lots, on: about(on, _placing(lots)))
phrase("told", "{told} (by|from|because of|due to) {means}", _through, cost=5)
phrase("told", f"{{counters_lost}} {GET} already (used up|used|removed|gone) (on|from) {{object}}", _removal)
phrase("move", "{move} down to {level}", _down_to)
phrase("deeds_told", "{deeds_told} [,] [and] then {lots}", _and_more_counters, cost=2)
