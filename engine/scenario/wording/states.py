"""How things stand: who has what, life totals, and who is playing."""

from engine.model.references import DOER
from engine.model.terms import Filter, Ref
from engine.model.zones import Zone
from engine.scenario.language import phrase
from engine.scenario.statements import Has, Is, Life, NothingElse, Playing


def _has(what: Ref, zone: Zone | None) -> tuple[Has, ...]:
    return (Has(DOER, what, zone),)


def _only(who: Ref, noun: Filter, what: Ref) -> tuple[Has | NothingElse, ...]:
    return Has(who, what, Zone.BATTLEFIELD), NothingElse(who)


phrase("whereabouts", "(on the battlefield|in play|out|on the field|on board)", Zone.BATTLEFIELD)
phrase("whereabouts", "in [my|your|their|his|her|the] <hand|graveyard|exile|library|command zone>", Zone)

phrase("move", "control {objects}", lambda what: _has(what, Zone.BATTLEFIELD))
phrase("move", "have [got] {objects} [{whereabouts}]", _has, cost=-1)
phrase("move", "(have|be at) {number} life", lambda total: (Life(DOER, total),))
phrase("move", "be playing against {player}", lambda who: (Playing(DOER), Playing(who)))
phrase("told", "{possessor} only {nominal} be {objects}", _only)
phrase("told", "{objects} be {whereabouts}", lambda what, zone: (Has(None, what, zone),))
phrase("told", "{object} have {marks}", lambda what, marks: (Is(what, marks),))
phrase("told", "{object} be {trait}", lambda what, trait: (Is(what, (trait,)),))
phrase("told", "{objects} be in a {number} - player game", lambda who, count: (Playing(who, count),))
phrase("timing", "in a {number} - player game", lambda count: (Playing(None, count),))
