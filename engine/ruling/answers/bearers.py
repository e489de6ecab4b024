"""Players speak of the counters on their permanents as their own: "do I keep the shield counter?"."""

from engine.model.amounts import CountersOn
from engine.model.events import Kind, Pattern
from engine.model.filters import ANYTHING, ControlledBy, permanent
from engine.model.references import Some
from engine.model.terms import Ref
from engine.ruling.answers.moments import members, named
from engine.ruling.director import Director
from engine.ruling.stops import NoGrounds
from engine.scenario.scenario import Person

_OF_PLAYERS = ("poison", "energy", "experience", "rad", "ticket")


def _is_borrowed(kind: str | None, holder: Ref | None, director: Director) -> bool:
    """The counters are said to be a player's, but are none that a player has."""
    if not isinstance(holder, Person) or kind in _OF_PLAYERS:
        return False
    player, log = director.game.players[holder.seat], director.game.log
    is_own = +player.counters or any(it.kind is Kind.ADD_COUNTERS and it.subject is player for it in log)
    return kind is not None or not is_own


def on_a_permanent(pattern: Pattern, director: Director) -> Pattern:
    holder = pattern.subject
    if pattern.kind not in (Kind.ADD_COUNTERS, Kind.REMOVE_COUNTERS) or not holder:
        return pattern
    is_borrowed = _is_borrowed(pattern.detail, holder, director)
    return pattern.but(subject=Some(permanent().that(ControlledBy(holder)))) if is_borrowed else pattern


def on_their_bearer(counters: CountersOn, director: Director) -> CountersOn:
    director.finish()
    if not _is_borrowed(counters.kind, counters.on, director):
        return counters
    theirs = members(ANYTHING.that(ControlledBy(counters.on)), director)
    bearers = [it for it in theirs if (it.counters[counters.kind] if counters.kind else +it.counters)]
    if len(bearers := bearers or theirs) != 1:
        raise NoGrounds("Name the permanent whose counters you ask about.")
    return counters.but(on=named(bearers[0], director))
