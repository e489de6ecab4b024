"""Which moment, or which stretch of the story, a question is about, and getting there."""

from collections.abc import Callable

from engine.game.events import Event
from engine.game.meanings import find, fits, passes
from engine.game.objects import GameObject, Thing, objects_among
from engine.game.patterns import matches
from engine.game.state import Game
from engine.model.events import Kind, Pattern
from engine.model.filters import Quality
from engine.model.node import walk
from engine.model.references import All
from engine.model.steps import TURN, Step
from engine.model.terms import Filter, Ref, Test
from engine.model.zones import Zone
from engine.ruling.answers.causes import identities
from engine.ruling.director import Director
from engine.ruling.stops import Contradiction, NoGrounds
from engine.scenario.developments import InEndStep
from engine.scenario.facts import StatedTurn
from engine.scenario.questions import Span
from engine.scenario.scenario import Entity, Latest, Person, Question, Statement
from engine.scenario.statements import At, TurnLater

_DECLARED_BY: dict[Test, Kind] = {Quality("attacking"): Kind.ATTACK, Quality("blocking"): Kind.BLOCK}
_ONCE_IN_A_STORY = (Kind.MOVE, Kind.DESTROY, Kind.CAST, Kind.COUNTER, Kind.RESOLVE, Kind.LOSE, Kind.WIN)


def things_in(tree: object, director: Director) -> tuple[Thing, ...]:
    refs = (node for node in walk((tree,), Latest) if isinstance(node, Entity | Latest | Person))
    return tuple(dict.fromkeys(thing for ref in refs for thing in find(ref, director.context)))


def asked_about(question: Question, director: Director) -> list[GameObject]:
    """Play on to the moment asked about, and give the objects in question."""
    begin_the_turn(director)
    director.finish()
    _see_the_turn_out(director)
    if any(isinstance(node, Latest) and not find(node, director.context) for node in walk(question)):
        raise NoGrounds("There is no such thing at that point.")
    if isinstance(each := getattr(question, "what", None), All):
        return _each_of(each.filter, director)
    return objects_among(list(things_in(question, director)))


def _each_of(sort: Filter, director: Director) -> list[GameObject]:
    """ "Each creature" is each that the story has had, wherever it is by now."""
    found = (find(Entity(number), director.context) for number in range(len(director.scenario.items)))
    cards = objects_among([it for some in found for it in some]) if sort.noun == "card" and not sort.tests else []
    return cards or [it.latest for it in members(sort, director)] * (sort.noun == "permanent")


def _see_the_turn_out(director: Director) -> None:
    """ "At end of turn" may mean in the end step, or once "until end of turn" effects have ended (514.2)."""
    game = director.game
    if _may_mean_cleanup(director) and game.guess("the question", "is about the very end of the turn", (False, True)):
        director.advance_until(lambda: game.step is Step.CLEANUP)


def _may_mean_cleanup(director: Director) -> bool:
    game, moment = director.game, stated_moment(director)
    is_at_the_end = moment and moment.step is Step.END is game.step and not isinstance(moment, InEndStep)
    return bool(is_at_the_end and game.lasting and not director.holding)


def see_combat_out(director: Director) -> None:
    """What happens "in combat" may happen at any time up to its end."""
    game, moment = director.game, stated_moment(director)
    if moment and Step.END_COMBAT in moment.also and not director.holding:
        director.play_until(lambda: game.step is Step.END_COMBAT and not game.stack)


def the_one(what: Ref, director: Director) -> GameObject:
    found = objects_among(find(what, director.context))
    if len(found) != 1:
        raise Contradiction("Ask that of one thing at a time.")
    return found[0]


def members(group: Filter, director: Director) -> list[GameObject]:
    """Whatever has fitted at some time in the story. What has left the battlefield is known as it last was there."""
    game = director.game
    gone = [event.object for event in game.log if event.kind is Kind.MOVE and event.origin is Zone.BATTLEFIELD]
    known = (*gone, *game.battlefield)
    for test in (it for it in group.tests if it in _DECLARED_BY):
        declared = identities([it.object for it in game.log if it.kind is _DECLARED_BY[test]])
        known = tuple(it for it in known if it.identity in declared or passes(test, it, director.context))
    rest = group.but(noun="anything", tests=tuple(it for it in group.tests if it not in _DECLARED_BY))
    fitting = (it for it in known if fits(rest, it, director.context))
    return list({it.identity: it for it in fitting}.values())


def named(found: GameObject, director: Director) -> Entity:
    """What play has made is referred to as the scenario's own items are."""
    entity = Entity(-1 - found.identity)
    director.context.memory.values.setdefault(entity, found)
    return entity


def has_left(found: GameObject) -> bool:
    return not found.exists or any(it.origin is Zone.BATTLEFIELD and it.result is found for it in found.game.log)


def insist_on_a_story(director: Director) -> None:
    if not director.game.log and not any(note.missed for note in director.game.trace):
        raise Contradiction("Nothing happens in what you describe. Say what is done.")


def lead_in(director: Director) -> Statement | None:
    """The statement just before the question that is being answered."""
    statements, asked = director.scenario.statements, len(director.answers)
    places = [at for at, statement in enumerate(statements) if isinstance(statement, Question)]
    place = places[min(asked, len(places) - 1)]
    return statements[place - 1] if place else None


def stated_moment(director: Director) -> At | None:
    """The step or turn that the question being answered names."""
    before = lead_in(director)
    return before if isinstance(before, At) else None


def begin_the_turn(director: Director, matters: bool = False) -> bool:
    """Play begins in a main phase. Where nothing is done, "on my turn" takes in the steps before it, if they matter."""
    game, moment = director.game, stated_moment(director)
    is_already_so = any(isinstance(it, StatedTurn) for it in director.scenario.statements)
    if not moment or moment.step or is_already_so or director.player(moment.whose) is not game.active:
        return False
    awaited = (
        it.detail for found in game.battlefield for it in walk(found.traits.abilities) if isinstance(it, Pattern)
    )
    is_unbegun = not game.log and game.step is Step.FIRST_MAIN and len(game.active.team) == 1
    if not is_unbegun or not (matters or any(step in (Step.UPKEEP, Step.DRAW) for step in awaited)):
        return False
    game.active, game.upcoming = game.players[game.active.seat - 1], list(TURN)
    director.advance_until(lambda: game.over or game.log and game.step is Step.FIRST_MAIN)
    return True


def start_of_moment(director: Director) -> int | None:
    """Where in the log the step, or the turn, that the question names begins."""
    game, moment = director.game, stated_moment(director)
    if moment is None and not isinstance(lead_in(director), TurnLater):
        return None
    step = moment and moment.step or Step.UNTAP
    return max((at for at, it in enumerate(game.log) if it.kind is Kind.BEGIN and it.detail == step), default=0)


def play_on_until(is_so: Callable[[], object], director: Director, is_due: Callable[[], object]) -> None:
    """Go on while something is still due, for a round of turns at most. A question that says when is not put off."""
    game = director.game
    last = game.turn + len(game.players)

    def is_too_late() -> bool:
        return game.step is Step.CLEANUP if director.this_turn and stated_moment(director) else game.turn > last

    if not (director.pinned or director.holding):
        director.advance_until(lambda: is_so() or game.over or not (is_due() or game.stack) or is_too_late())
        director.finish()


def events_that_fit(pattern: Pattern, director: Director, start: int = 0) -> list[Event]:
    """The draw for a turn is no answer to "do I draw?", unless that step or turn is named or adds to it."""
    moment = stated_moment(director)
    counts_the_turn = moment is not None and moment.step is None
    counts_the_turn |= any(isinstance(it, At) and it.step is Step.DRAW for it in director.scenario.statements)
    events = [event for event in director.game.log[start:] if matches(pattern, event, director.context)]
    counts_the_turn |= any(map(_is_for_the_draw_step, events))
    return [event for event in events if counts_the_turn or "turn-based" not in event.tags]


def _is_for_the_draw_step(event: Event) -> bool:
    causes = event.context.causes if event.kind is Kind.DRAW and event.context else ()
    return any(it.kind is Kind.BEGIN and it.detail == Step.DRAW for it in causes)


def events_asked_about(pattern: Pattern, span: Span, director: Director) -> list[Event]:
    """In a story of several chapters, the question may be about the last or about all."""
    game = director.game
    begin_the_turn(director)
    see_combat_out(director)
    director.finish()
    start = None if span == "all" else start_of_moment(director)
    play_on_until(
        lambda: events_that_fit(pattern, director, director.chapter), director, lambda: _is_due(pattern, game)
    )
    if start and not events_that_fit(pattern, director, start):
        if _may_mean_cleanup(director) and pattern.kind is not Kind.DISCARD:
            director.advance_until(lambda: game.step is Step.CLEANUP and not game.stack)
        _insist_on_the_step(pattern, start, director)
    if start is not None or span == "all":
        return events_that_fit(pattern, director, start or 0)
    whole, last = events_that_fit(pattern, director), events_that_fit(pattern, director, director.chapter)
    if pattern.kind not in _ONCE_IN_A_STORY and director.claimed.issuperset(set(whole) - set(last)):
        whole = last
    if span == "last":
        if len(whole) == 1 and _is_before_the_last_play(whole[0], director):
            return []
        earlier = {*director.claimed, *(it for it in game.log[: director.seen] if "combat" in it.tags)}
        return [event for event in last if event not in earlier or "combat" not in event.tags]
    if not last and whole and _has_started_over(whole[-1], director):
        return last
    if whole and not last and director.claimed.issuperset(whole):
        raise NoGrounds("You tell of that yourself, and it does not happen after that. Ask what happens.")
    if len(whole) == len(last) or pattern.kind in _ONCE_IN_A_STORY and not pattern.within and not last:
        return whole
    return last if game.guess("the question", "is about the last action alone", (True, False)) else whole


def _insist_on_the_step(pattern: Pattern, start: int, director: Director) -> None:
    """ "After that phase" may be said of what came about in it, of its own accord."""
    log = director.game.log
    if pattern.kind not in (*_ONCE_IN_A_STORY, Kind.SACRIFICE) or events_that_fit(pattern, director, start):
        return
    before = max((at for at, it in enumerate(log[:start]) if it.kind is Kind.BEGIN), default=start)
    is_untold = not any(it.kind in (Kind.CAST, Kind.ACTIVATE, Kind.PLAY) for it in log[before:start])
    if is_untold and {*events_that_fit(pattern, director, before)} - director.claimed:
        raise NoGrounds("That happens just before the moment that you ask about. Ask when it happens.")


def _is_before_the_last_play(event: Event, director: Director) -> bool:
    """Then it is the first time, of which "again" asks for a second."""
    log, play = director.game.log, director.last_played
    causes = event.context.causes if event.context else ()
    first = min((log.index(it) for it in (event, *causes) if it in log), default=len(log))
    return any(
        it.kind in (Kind.CAST, Kind.ACTIVATE) and it.subject is play for it in log[first + 1 :] if it not in causes
    )


def is_foiled_last(pattern: Pattern, director: Director) -> bool:
    """The last action came near to it, so that is what is asked about, whatever happened before."""
    director.finish()
    game = director.game
    recent = {*game.log[director.chapter :]}
    start = next((at for at, note in enumerate(game.trace) if note.event in recent), len(game.trace))
    is_plain = not any(isinstance(node, Latest) for node in walk(pattern))
    return is_plain and any(it.missed and matches(pattern, it.missed, director.context) for it in game.trace[start:])


def _has_started_over(earlier: Event, director: Director) -> bool:
    """What it befell has come back or been cast anew since, and the last action has to do with it."""
    game, thing = director.game, earlier.subject
    if not isinstance(thing, GameObject) or earlier.enters:
        return False
    since = game.log[game.log.index(earlier) + 1 :]
    is_back = any((it.enters or it.kind is Kind.CAST) and it.object.identity == thing.identity for it in since)
    return is_back and any(thing.identity in identities(it.parties) for it in game.log[director.chapter :])


def _is_due(pattern: Pattern, game: Game) -> bool:
    return bool(game.delayed or game.extra_turns and "extra" in pattern.tags)
