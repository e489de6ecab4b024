"""Stopping play in time for a question on what does not last: a combat, the stack, mana in a pool."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar

from engine.game.objects import objects_among
from engine.model.amounts import Stat
from engine.model.events import ENTERS, Kind, Pattern
from engine.model.filters import InZone, Quality, Related
from engine.model.node import walk
from engine.model.steps import COMBAT, Step
from engine.model.zones import Zone
from engine.ruling.answer import Answer, answer
from engine.ruling.answers.causes import identities
from engine.ruling.answers.moments import events_that_fit, has_left, lead_in, things_in
from engine.ruling.director import Director
from engine.ruling.stops import NoGrounds
from engine.scenario.comparisons import AsItEnters
from engine.scenario.developments import Recalled
from engine.scenario.scenario import Question

Asked = TypeVar("Asked", bound=Question)
_MARKS = (Kind.ADD_COUNTERS, Kind.REMOVE_COUNTERS, Kind.UNTAP)


def in_time(respond: Callable[[Asked, Director], Answer]) -> Callable[[Asked, Director], Answer]:
    """The answer is given where play has been stopped for it, and play is then free to go on."""

    @wraps(respond)
    def stopped(question: Asked, director: Director) -> Answer:
        timing = director.pinned, director.holding
        if not director.holding:
            _stop_for(question, director)
        try:
            found = respond(question, director)
            if isinstance(recalled := lead_in(director), Recalled) and recalled.pattern.kind is Kind.MOVE:
                _insist_on_one_state(recalled.pattern, question, director)
            return found
        finally:
            director.pinned, director.holding = timing

    return stopped


def asks_of_the_combat(question: Question) -> bool:
    """Such a question is about the combat under way, and not about its aftermath."""
    tests = (it for it in walk(question) if isinstance(it, Quality | Related))
    words = (it.name if isinstance(it, Quality) else it.relation for it in tests)
    return any(word.startswith(("attack", "block", "unblocked")) for word in words)


def _stop_for(question: Question, director: Director) -> None:
    game, nodes = director.game, list(walk(question))
    if InZone(Zone.STACK) in nodes and game.stack:
        _after_the_last_play(question, director)
    elif game.step in COMBAT and not director.pinned:
        is_of_mana = any(isinstance(it, Stat) and it.name == "unspent mana" for it in nodes)
        director.pinned = is_of_mana or asks_of_the_combat(question) or _to_the_end_of_combat(question, director)


def _after_the_last_play(question: Question, director: Director) -> None:
    """Whether a thing is still on the stack is asked of what a response leaves there."""
    game, last = director.game, director.last_played
    if last and last.identity not in {it.identity for it in objects_among(list(things_in(question, director)))}:
        director.play_until(lambda: last not in game.stack)
    director.holding = True


def _to_the_end_of_combat(question: Question, director: Director) -> bool:
    """Much that a creature has lasts only while it is in combat. What happens at its end may or may not be meant."""
    game = director.game
    director.play_until(lambda: game.step in (Step.DAMAGE, Step.END_COMBAT) and not game.stack)
    awaited = (*(it.patterns for it in game.delayed), *(it.traits.abilities for it in game.battlefield))
    is_more_due = any(isinstance(it, Pattern) and it.detail == Step.END_COMBAT for it in walk(awaited))
    if not is_more_due or game.guess("the question", "is about the end of combat", (True, False)):
        director.play_until(lambda: game.step is Step.END_COMBAT and not game.stack)
    return game.step in COMBAT and not any(map(has_left, objects_among(list(things_in(question, director)))))


@answer.register
def _(question: AsItEnters, director: Director) -> Answer:
    found = answer(question.question, director)
    _insist_on_one_state(ENTERS.about(question.what), question.question, director)
    return found


def _insist_on_one_state(move: Pattern, question: Question, director: Director) -> None:
    """ "When it enters" or "when it dies" may mean that very moment, or once all that comes of it is done."""
    moves, asked = events_that_fit(move, director), identities(things_in(question, director))
    if not moves or moves[-1].object.identity not in asked or not (arrived := moves[-1].result):
        return
    since = director.game.log[director.game.log.index(moves[-1]) + 1 :]
    own = [it for it in since if it.subject is arrived and it.batch != moves[-1].batch and "entering" not in it.tags]
    then = moves[-1].view.traits.get(arrived) if moves[-1].view else None
    is_remade = moves[-1].enters and arrived.exists and then is not None and then != arrived.traits
    is_marked = any(it.kind in _MARKS if moves[-1].enters else it.enters for it in own)
    if is_remade or is_marked:
        raise NoGrounds(f"{arrived} changes just after that. Ask how it ends up, or what it enters with.")
