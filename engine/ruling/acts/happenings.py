"""What the story says happens. It is caused only if nothing described brings it about."""

from engine.game.combatants import attackers
from engine.game.meanings import find
from engine.game.objects import Player, objects_among
from engine.game.patterns import matches
from engine.model.events import ENTERS, Kind, Pattern
from engine.model.references import Both
from engine.model.steps import Step
from engine.model.zones import Zone
from engine.ruling.acts.causing import UNCAUSED, carry_out, cause_of, is_brought_to_blows, lethal_to
from engine.ruling.acts.observing import (
    await_it,
    insist_no_miss,
    is_prevented,
    may_go_through_combat,
    observe,
)
from engine.ruling.acts.provoking import provoke
from engine.ruling.director import Director, enact
from engine.ruling.stops import Contradiction
from engine.scenario.developments import Inflicted, Lethal
from engine.scenario.statements import (
    Expected,
    Happens,
    Meant,
)


@enact.register
def _(statement: Meant, director: Director) -> None:
    """It steered the choices of the play before it."""


@enact.register
def _(statement: Expected, director: Director) -> None:
    director.expected.append((statement.pattern, director.seen))


@enact.register
def _(statement: Happens, director: Director) -> None:
    pattern = _as_meant(statement.pattern, director)
    parts = pattern.subject.parts if isinstance(pattern.subject, Both) else (pattern.subject,)
    each = [pattern.but(subject=part) for part in parts]
    is_early = _is_before_damage(statement, director)
    missing = [it for it in each if not (observe(it, director, not is_early) or await_it(it, director))]
    if all(is_prevented(it, director) for it in missing):
        return
    director.strain += is_early is False and isinstance(statement, Inflicted)
    insist_no_miss(pattern, director)
    if len(missing) < len(parts):
        raise Contradiction("That happens to only some of them.")
    if pattern.kind is Kind.TRIGGER and provoke(pattern.source, director):
        return
    director.strain += 1
    is_fought = pattern.kind is Kind.DAMAGE and is_brought_to_blows(pattern, director)
    if is_fought and (observe(pattern, director) or is_prevented(pattern, director)):
        return
    if effect := cause_of(statement, director):
        carry_out(effect, pattern.player, director)
    elif not any(matches(pattern, event, director.context) for event in director.game.log[director.seen :]):
        raise Contradiction(UNCAUSED)


def _is_before_damage(statement: Happens, director: Director) -> bool | None:
    """What leaves the battlefield in a combat, but not through it, may do so before the damage or after.

    None where that is not open.
    """
    game = director.game
    is_leaving = statement.pattern.origin is Zone.BATTLEFIELD and Step.DAMAGE in game.upcoming
    if not (is_leaving and attackers(game) and may_go_through_combat(director)) or director.holding:
        return None
    return game.guess(f"what happens in the {game.step}", "comes before combat damage", (False, True))


def _as_meant(pattern: Pattern, director: Director) -> Pattern:
    """What has phased out "comes back" without entering (702.26d)."""
    if not pattern.subject or pattern != ENTERS.about(pattern.subject) or observe(pattern, director, False):
        return pattern
    is_phased_out = any(it.phased_out for it in objects_among(find(pattern.subject, director.context)))
    return Pattern(Kind.ACT, subject=pattern.subject, detail="phase in") if is_phased_out else pattern


@enact.register
def _(statement: Lethal, director: Director) -> None:
    enact.dispatch(Happens)(statement, director)
    for hit in [it for it in director.game.log[director.seen :] if matches(statement.pattern, it, director.context)][
        -1:
    ]:
        is_there = isinstance(hit.subject, Player) or hit.object.exists
        if (
            is_there
            and hit.subject
            and lethal_to(hit.subject) > 0
            and not (hit.source and hit.source.has("deathtouch"))
        ):
            raise Contradiction("The damage that is dealt is not lethal.")
