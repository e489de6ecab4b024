"""Counters as they are told of a thing: "with two +1/+1 counters", "at 3 loyalty", "on chapter 2"."""

from engine.model.amounts import CountersOn
from engine.model.conditions import Compare
from engine.model.filters import InZone, Satisfies
from engine.model.node import walk
from engine.model.references import CANDIDATE
from engine.model.terms import Amount, Filter
from engine.model.zones import Zone
from engine.scenario import descriptions as said
from engine.scenario.descriptions import card_in
from engine.scenario.language import phrase
from engine.scenario.wording.particulars import BARE, Tests


def _bearing(number: Amount, kind: str | None = None) -> Tests | None:
    return (said.Bearing(kind, number),) if isinstance(number, int) else None


def _bounded(number: int, way: str, kind: str) -> Tests:
    bound = Compare(CountersOn(kind, CANDIDATE), ">", number - 1)
    return (Satisfies(bound if way == "more" else bound.but(operator="<=", right=number)),)


def _active(card: Filter) -> Filter | None:
    """ "An active Luminarch Ascension" has the counters that its text asks for."""
    named = card_in(card)
    bounds = {it for it in walk(named.traits.abilities if named else ()) if isinstance(it, Compare)}
    match [it for it in bounds if isinstance(it.left, CountersOn)]:
        case [Compare(CountersOn(kind=str(kind)), ">=", int(least))]:
            return card.that(*_bounded(least, "more", kind))
    return None


phrase("nominal", "(active|online) {card}", _active)
phrase("mark", "{count} {counter} [left|remaining]", _bearing)
phrase("mark", "{count} counter [left|remaining]", _bearing, cost=1)
phrase("mark", "{number} <loyalty|defense> [left|remaining]", _bearing)
phrase("mark", "no {counter} [left|remaining]", lambda kind: _bearing(0, kind))
phrase("posture", "[sitting] (on|at) [exactly] {number}", lambda number: _bearing(number, BARE), cost=4)
phrase(
    "posture",
    "[sitting] (on|at) [exactly] {count} ({counter}|<loyalty|defense>|counter)",
    lambda n, a, b: _bearing(n, a or b),
)
phrase("posture", "on chapter {number}", lambda number: _bearing(number, "lore"))
phrase("posture", "(set (to|on|at)|(ticked|charged) up to) {number}", _bearing, cost=2)
phrase("counter", "<+|-> {number} / {number} counter", lambda sign, one, other: f"{sign}{one}/{sign}{other}", cost=1)
phrase("counter", "1 / 1 counter", "+1/+1", cost=2)
phrase(
    "posture",
    "suspended with {count} [time|suspend] counter [on it] [left|remaining] [on it]",
    lambda n: (it := _bearing(n, "time")) and (InZone(Zone.EXILE), *it),
    cost=-4,
)
phrase(
    "mark",
    "(its|his|her|the|just the) [{number}] {counter} [still|intact]",
    lambda n, kind: _bearing(n or 1, kind),
    cost=1,
)
phrase("mark", "(its|his|her) (last|final) ({counter}|counter)", lambda kind: _bearing(1, kind))
phrase("counter", "shield", "shield", cost=4)
phrase("particulars", "without [a|any|its] {counter} [on it]", lambda kind: _bearing(0, kind), cost=-1)
phrase("posture", "down to {number} [<loyalty|defense>]", _bearing)
phrase("counter", "suspend counter", "time", cost=-2)
phrase("posture", "(on|at) (its|the) {ordinal} chapter", lambda number: _bearing(number, "lore"))
phrase("posture", "(down to|on) (its|the|his|her) (last|final) [point of] loyalty", _bearing(1, "loyalty"))
phrase("posture", "(down to|on) (its|the|his|her) (last|final) ({counter}|counter)", lambda kind: _bearing(1, kind))
phrase("mark", "[a] <loyalty|defense> [of] {number}", lambda kind, number: _bearing(number, kind), cost=-2)
phrase("particulars", "whose <loyalty|defense> be [at] {number}", lambda kind, number: _bearing(number, kind))
phrase("particulars", "without (a|any|the) counter [on it]", _bearing(0))
phrase("mark", "the counter", _bearing(1), cost=2)
phrase("mark", "{number} or <more|fewer|less> {counter}", _bounded)
phrase("posture", "(at|on|with) its starting loyalty", ())
phrase(
    "mark", "{count} {counter} [that|which] {player} [have] (put|placed)", lambda n, kind, _: _bearing(n, kind), cost=2
)
phrase("mark", "[all] {number} of its ({counter}|counter) [left|remaining]", _bearing)
phrase("particulars", "(from which all [its] counters|whose counters) have [all] been removed", _bearing(0))
