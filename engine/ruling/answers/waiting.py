"""Playing on past the end of the story, to the step in which what is asked about would happen."""

from engine.game.events import Event
from engine.game.meanings import objects
from engine.game.patterns import matches
from engine.game.state import Game
from engine.game.turn_limits import DISCARD_DOWN
from engine.model.abilities import Activated, Triggered, spelled_out
from engine.model.effects.zones import Destination
from engine.model.events import Kind, Pattern
from engine.model.node import walk
from engine.model.steps import Step
from engine.model.terms import Ability
from engine.model.zones import Zone
from engine.ruling.answers.makers import makers, stopped
from engine.ruling.answers.moments import (
    begin_the_turn,
    events_that_fit,
    lead_in,
    play_on_until,
    start_of_moment,
    stated_moment,
)
from engine.ruling.answers.obstacles import near_misses
from engine.ruling.director import Director
from engine.ruling.stops import NoGrounds
from engine.scenario.developments import Recalled
from engine.scenario.statements import At, Resolving


def see_a_whole_turn(pattern: Pattern, director: Director) -> None:
    """ "On my turn" takes in its first steps: those of this turn if nothing is done, or else those of the next."""
    game, moment = director.game, stated_moment(director)
    if (
        not moment
        or moment.step
        or game.turn > 1
        or director.player(moment.whose) is not game.active
        or director.holding
    ):
        return
    awaited = [it.patterns[0] for _, it, _ in makers(pattern, director) if isinstance(it, Triggered)]
    is_early = pattern.kind is Kind.UNTAP or any(it.detail in (Step.UPKEEP, Step.DRAW) for it in awaited)
    is_of_the_draw = Kind.DRAW in (pattern.kind, *(it.kind for it in awaited))
    if begin_the_turn(director, is_early or is_of_the_draw):
        if not (is_early or events_that_fit(pattern, director) or near_misses(pattern, director)):
            raise NoGrounds("Say what is done in that turn.")
    elif is_early and not events_that_fit(pattern, director):
        player = game.active
        director.advance_until(lambda: game.turn > 1 and game.active is player and game.step is Step.FIRST_MAIN)


def still_to_come(pattern: Pattern, director: Director) -> list[Event]:
    """Where only an ability that waits for some step could do it, play goes on to that step."""
    abilities = [ability for _, ability, _ in makers(pattern, director) if _may_send_it_there(ability, pattern)]
    if pattern.kind is Kind.UNTAP and not abilities or pattern.detail == "phase in":
        return _in_the_untap_step(pattern, director)
    if pattern.detail in ("day", "night") and not abilities:
        start, turn = len(director.game.log), director.game.turn
        play_on_until(lambda: director.game.turn > turn, director, lambda: True)
        return events_that_fit(pattern, director, start)
    if pattern.kind is Kind.DISCARD and all(_is_unused(it, director.game) for it in abilities):
        _note_whose_cleanup(pattern, director)
    if pattern.kind is Kind.DISCARD and not abilities:
        return _in_the_cleanup_step(pattern, director)
    waiting = [it for it in abilities if isinstance(it, Triggered) and it.patterns[0].kind is Kind.BEGIN]
    if any(_was_stopped(it, director.game) for it in waiting):
        return []
    if any(_came_too_late(it, director) for it in waiting):
        return []
    is_of_now = isinstance(lead_in(director), Recalled | Resolving)
    if waiting and (
        len(waiting) == len(abilities)
        and not is_of_now
        or director.game.guess("the question", "is about a later step", (False, True))
    ):
        start = len(director.game.log)
        play_on_until(lambda: events_that_fit(pattern, director, start), director, lambda: True)
        return events_that_fit(pattern, director, start)
    return []


def _may_send_it_there(ability: Ability, pattern: Pattern) -> bool:
    """What only destroys or deals damage returns nothing."""
    if pattern.within or pattern.destination not in (Zone.HAND, Zone.BATTLEFIELD, Zone.LIBRARY):
        return True
    return any(isinstance(it, Destination) and it.zone is pattern.destination for it in walk(ability))


def _came_too_late(ability: Triggered, director: Director) -> bool:
    """The story takes care to bring it in once its step has begun, so this turn is the one asked about."""
    game, step = director.game, ability.patterns[0].detail
    arrivals = (it.result for it in game.log if it.enters and it.turn == game.turn)
    is_new = any(it and ability in dict(spelled_out(it.traits.abilities)) for it in arrivals)
    is_timed = any(isinstance(it, At) and it.step for it in director.scenario.statements)
    return is_new and is_timed and step not in game.upcoming and not stated_moment(director)


def _was_stopped(ability: Triggered, game: Game) -> bool:
    """It has had its turn in the story, and that is the one asked about."""
    items = [it.object for it in game.log if it.kind is Kind.TRIGGER and it.object.ability == ability]
    return bool(items and stopped(items[-1], game))


def _is_unused(ability: Ability, game: Game) -> bool:
    return isinstance(ability, Activated) and not any(
        it.kind is Kind.ACTIVATE and it.object.ability == ability for it in game.log
    )


def _note_whose_cleanup(pattern: Pattern, director: Director) -> None:
    game, who = director.game, director.player(pattern.player)
    is_timed = any(isinstance(it, At) for it in director.scenario.statements)
    if who and who not in game.active.team and is_timed and game.step in (Step.END, Step.CLEANUP):
        game.miss(Event(Kind.DISCARD, player=who), "Only the active player discards to hand size.", DISCARD_DOWN)


def _in_the_cleanup_step(pattern: Pattern, director: Director) -> list[Event]:
    """514.1: with no card to call for it, a discard is the one to hand size."""
    game, start = director.game, len(director.game.log)
    if not director.holding and game.step is not Step.CLEANUP:
        is_timed = game.step is Step.END and any(isinstance(it, At) for it in director.scenario.statements)
        who = game.active if is_timed else director.player(pattern.player) or game.active
        director.advance_until(lambda: game.step is Step.CLEANUP and who in game.active.team)
    return [event for event in game.log[start:] if matches(pattern, event, director.context)]


def _in_the_untap_step(pattern: Pattern, director: Director) -> list[Event]:
    game, things = director.game, objects(pattern.subject, director.context) if pattern.subject else []
    player = director.player(pattern.player) or (things[0].controller if things else None)
    start, turn = start_of_moment(director) or len(game.log), game.turn
    if not (stated_moment(director) and any(it.detail == Step.UNTAP for it in game.log)):
        play_on_until(lambda: game.turn > turn and game.active is player, director, lambda: True)
    return events_that_fit(pattern, director, start)
