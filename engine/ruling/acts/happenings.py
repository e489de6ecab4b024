"""What the story says happens. It is caused only if nothing described brings it about."""

from engine.game.events import Event
from engine.game.meanings import find, includes
from engine.game.objects import Player, objects_among
from engine.game.patterns import matches
from engine.game.priority import resolve_next
from engine.model.amounts import Stat
from engine.model.effects.life import Damage
from engine.model.effects.zones import Destroy
from engine.model.events import DIES, ENTERS, Kind, Pattern
from engine.model.node import walk
from engine.model.references import Both
from engine.model.steps import Step
from engine.model.zones import Zone
from engine.ruling.acts.causing import (
    UNCAUSED,
    carry_out,
    cause_of,
    is_brought_to_blows,
    lethal_to,
    suppose_little_life,
    suppose_no_spell,
)
from engine.ruling.acts.combat import suppose_a_blocker
from engine.ruling.acts.observing import (
    await_it,
    insist_no_miss,
    is_prevented,
    observe,
    seen,
)
from engine.ruling.acts.provoking import provoke
from engine.ruling.acts.untimed import Moment, is_in_the_making, moment_of, precede_a_told_resolution
from engine.ruling.director import Director, asks_of_the_outcome, enact
from engine.ruling.stops import Contradiction
from engine.scenario.developments import Again, Arrives, InFight, Inflicted, Lethal, Recalled
from engine.scenario.learning import IN_COMBAT
from engine.scenario.scenario import Question
from engine.scenario.statements import (
    Action,
    Attack,
    Block,
    Expected,
    Happens,
    Meant,
    Resolving,
)


@enact.register
def _(statement: Meant, director: Director) -> None:
    """It steered the choices of the play before it."""
    if statement.pattern.kind is Kind.LOSE and not director.is_in_doubt:
        suppose_little_life(statement.pattern.player, director)


@enact.register
def _(statement: Expected, director: Director) -> None:
    """What "is about to" happen, with nothing under way, is asked about as if it did."""
    is_all_there_is = not any(isinstance(it, Action) for it in walk(director.scenario.statements))
    if is_all_there_is and statement.pattern.kind is Kind.MOVE and any(map(asks_of_the_outcome, director.rest[:1])):
        enact(Happens(statement.pattern), director)
        return
    director.expected.append((statement.pattern, director.seen))
    if statement.pattern.kind is Kind.LOSE:
        suppose_little_life(statement.pattern.player, director)


@enact.register
def _(statement: Happens, director: Director) -> None:
    """A move that has been told is not what a second telling of it is about."""
    pattern = statement.pattern
    director.claimed.update(director.witnessed.get(pattern, ()))
    _come_about(statement, director)
    if pattern.kind is Kind.MOVE:
        director.witnessed[pattern] = _matching(pattern, director)
    if isinstance(statement, Arrives):
        director.claimed.update(seen(Pattern(Kind.ADD_COUNTERS, subject=pattern.subject), director))


def _matching(pattern: Pattern, director: Director, start: int = 0) -> list[Event]:
    return [event for event in director.game.log[start:] if matches(pattern, event, director.context)]


@enact.register
def _(statement: Recalled, director: Director) -> None:
    if not _matching(statement.pattern, director, director.seen):
        enact(Happens(statement.pattern), director)


@enact.register
def _(statement: Again, director: Director) -> None:
    """If the first time was not told and can't be played out, how things stand accounts for it."""
    if not (is_told := bool(_matching(statement.pattern, director))):
        enact(Happens(statement.pattern), director)
    director.claimed.update(_matching(statement.pattern, director)[:1])
    _come_about(statement, director)
    if is_told and len(_matching(statement.pattern, director)) < 2:
        raise Contradiction("That happens only once in what you describe.")


@enact.register
def _(statement: InFight, director: Director) -> None:
    game, pattern = director.game, statement.pattern
    has_a_combat = any(isinstance(node, Attack | Block) for node in walk(director.scenario.statements))
    if pattern.origin and pattern.subject:
        suppose_a_blocker(pattern.subject, director)
    if pattern.kind is Kind.DAMAGE or not (has_a_combat or statement.first_strike):
        enact(Happens(pattern), director)
    elif not all(observe(it, director) for it in _one_by_one(pattern)):
        raise Contradiction("The combat that you describe does not bring that about.")
    if statement.first_strike and game.step is not Step.FIRST_STRIKE:
        raise Contradiction("That does not happen in a first-strike damage step.")


def _one_by_one(pattern: Pattern) -> list[Pattern]:
    return [pattern.but(subject=it) for it in pattern.subject.parts] if isinstance(pattern.subject, Both) else [pattern]


def _insist_on_no_failed_blow(statement: Happens, director: Director) -> None:
    """What is said to die of damage that does not kill it is not killed by something else."""
    pattern = statement.pattern
    if pattern.but(subject=None) != DIES or isinstance(statement, Inflicted):
        return
    blows = seen(Pattern(Kind.DAMAGE, subject=pattern.subject, without=("combat",)), director)
    if any(it.object.exists for it in blows):
        raise Contradiction("The damage that you describe does not kill it. Say what does.")


def _come_about(statement: Happens, director: Director) -> None:
    leaver = statement.pattern.subject if statement.pattern.origin is Zone.BATTLEFIELD else None
    if leaver and not (seen(statement.pattern, director) or is_in_the_making(Destroy(leaver), director)):
        precede_a_told_resolution(director)
    director.holding |= isinstance(statement, Inflicted) and director.is_the_last_chance
    pattern = _as_meant(statement.pattern, director)
    each, moment = _one_by_one(pattern), _moment(pattern, director)
    is_early = moment not in (None, Moment.IN_DUE_COURSE)
    director.holding |= moment is Moment.IN_RESPONSE and not all(seen(it, director) for it in each)
    missing = [it for it in each if not (observe(it, director, not is_early) or await_it(it, director))]
    if all(is_prevented(it, director) for it in missing):
        return
    is_sooner_as_a_rule = isinstance(statement, Inflicted) or pattern.origin is not Zone.BATTLEFIELD
    is_too_late = director.game.step is Step.SECOND_MAIN and is_sooner_as_a_rule or _asks_of_the_combat(director)
    director.strain += moment is Moment.IN_DUE_COURSE and is_too_late
    insist_no_miss(pattern, director)
    _insist_on_no_failed_blow(statement, director)
    if len(missing) < len(each):
        raise Contradiction("That happens to only some of them.")
    if pattern.kind is Kind.TRIGGER and provoke(pattern.source, director):
        return
    if isinstance(director.timing, Resolving) and director.timing.strict:
        raise Contradiction("What resolves then does not bring that about.")
    director.strain += 1
    is_fought = is_brought_to_blows(pattern, director) if pattern.kind is Kind.DAMAGE else None
    if is_fought is False and pattern.source and pattern.subject:
        carry_out(Damage(pattern.source, Stat("power", pattern.source), pattern.subject), None, director)
        return
    if is_fought and (observe(pattern, director) or is_prevented(pattern, director)):
        return
    if effect := cause_of(statement, director):
        if isinstance(statement, Inflicted):
            suppose_no_spell(director)
        carry_out(effect, pattern.player, director)
        if pattern.provided and not _matching(pattern, director, director.seen):
            raise Contradiction(UNCAUSED)
    elif not _matching(pattern, director, director.seen):
        raise Contradiction(UNCAUSED)


def _asks_of_the_combat(director: Director) -> bool:
    asked = walk(tuple(it for it in director.rest[:1] if isinstance(it, Question)))
    return any(it in IN_COMBAT or isinstance(it, Pattern) and it.kind is Kind.DAMAGE for it in asked)


def _moment(pattern: Pattern, director: Director) -> Moment | None:
    leaver = pattern.subject if pattern.origin is Zone.BATTLEFIELD else None
    game = director.game
    if leaver and not director.holding and game.stack and includes(leaver, game.stack[-1], director.context):
        resolve_next(game)
    return moment_of(
        pattern.player if pattern.kind is Kind.LOSE else leaver,
        director,
        pattern.kind is not Kind.TRIGGER and not pattern.source and not pattern.tags,
    )


def _as_meant(pattern: Pattern, director: Director) -> Pattern:
    """What has phased out "comes back" without entering (702.26d)."""
    if not pattern.subject or pattern != ENTERS.about(pattern.subject) or observe(pattern, director, False):
        return pattern
    is_phased_out = any(it.phased_out for it in objects_among(find(pattern.subject, director.context)))
    return Pattern(Kind.ACT, subject=pattern.subject, detail="phase in") if is_phased_out else pattern


@enact.register
def _(statement: Lethal, director: Director) -> None:
    _come_about(statement, director)
    for hit in _matching(statement.pattern, director, director.seen)[-1:]:
        victim = hit.subject if isinstance(hit.subject, Player) or hit.object.exists else None
        if victim and lethal_to(victim) > 0 and not (hit.source and hit.source.has("deathtouch")):
            raise Contradiction("The damage that is dealt is not lethal.")
