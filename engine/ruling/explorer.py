"""Trying every open choice and unknown by replay, and finding what the lines of play agree on."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import groupby
from typing import Any

from engine.game.priority import give_priority
from engine.game.state import MOST_WORK
from engine.game.stops import Illegal, NotSimulated
from engine.game.support import load_the_game
from engine.model.discovery import import_all
from engine.model.replay import Path, every_way
from engine.ruling.answer import Answer, answer
from engine.ruling.answers.possibilities import answer_refusal, is_taken_for_granted
from engine.ruling.boards import board_of
from engine.ruling.director import Director, enact
from engine.ruling.opening import open_the_turn
from engine.ruling.ruling import Board
from engine.ruling.setup import described_wishes, lay_out
from engine.ruling.stops import Contradiction, NoGrounds
from engine.ruling.wishes import Turning
from engine.scenario.scenario import Question, Scenario, Statement

MOST_LINES = 200
"""For one question. All of them together have the budget of work that one game has."""

_FAIR_TRIAL = 0.15
"""The share of the budget that is spent before the size of a search is guessed at."""


@dataclass(slots=True)
class Line:
    """One way that the story could go. With a `failure`, it is not the way that was told.

    `way` has the index of the option that it took at each of its turnings.
    """

    director: Director
    way: tuple[int, ...] = ()
    before: Board | None = None
    answers: list[Answer] = field(default_factory=list)
    failure: Illegal | Contradiction | None = None

    @property
    def turnings(self) -> list[Turning]:
        return self.director.wishes.turnings

    @property
    def outcome(self) -> tuple[object, ...]:
        return tuple(found.outcome for found in self.answers)


@cache
def _load() -> None:
    load_the_game()
    import_all("engine.ruling")


def explore(scenarios: list[Scenario]) -> list[Line]:
    """The lines that bear on the answer: those that fit the story best, less those that a player would not take."""
    _load()
    budget = [MOST_LINES, MOST_WORK]
    lines = [line for scenario in scenarios for line in _lines(scenario, budget)]
    answered = [line.director.scenario.questions for line in lines if not line.failure]
    fitting = [
        line for line in lines if not line.failure or _is_open(line) and line.director.scenario.questions in answered
    ]
    least = min((line.director.strain for line in fitting), default=0)
    best = [line for line in fitting if line.director.strain == least]
    return [line for line in best if line.failure] or best or lines


def _is_open(line: Line) -> bool:
    return isinstance(line.failure, NoGrounds)


def _lines(scenario: Scenario, budget: list[int]) -> list[Line]:
    """If the story can't be told with the usual defaults, they are given up."""
    lines: list[Line] = []
    for thorough in (False, True):
        tried = _tried(scenario, thorough, budget)
        if any(not line.failure for line in tried):
            return _searched(_fitting(tried), 0)
        lines = lines or tried
        if not any(it.choice.who for line in tried for it in line.director.wishes.defaults):
            break
    return lines


def _tried(scenario: Scenario, thorough: bool, budget: list[int]) -> list[Line]:
    """It gives up early where, at the rate so far, the budget would be spent twice over."""
    tried, path, work = [], Path(), 0
    for line in every_way(lambda settle: _play(scenario, settle, thorough), path):
        line.way = tuple(at for at, _ in path.taken)
        tried.append(line)
        _stop_seeking(tried, path)
        work += line.director.game.work
        spent = max(len(tried) / MOST_LINES, work / MOST_WORK)
        if len(tried) > budget[0] or work > budget[1] or spent > max(_FAIR_TRIAL, 2 * path.progress):
            raise NotSimulated("There are too many ways for that to go. Say more of what the players choose.")
    budget[0] -= len(tried)
    budget[1] -= work
    return tried


def _stop_seeking(tried: list[Line], path: Path) -> None:
    """Once an option has done all that a player seeks, however the rest goes, that player needs no other."""
    last = tried[-1]
    for depth, (at, count) in reversed(list(enumerate(path.taken))):
        if at + 1 < count:
            if not _is_sought(last, depth):
                return
            own = _fitting([line for line in tried if line.way[: depth + 1] == last.way[: depth + 1]])
            if not (own and all(map(_is_unbeatable, _searched(own, depth + 1)))):
                return
            path.close(depth)


def _fitting(lines: list[Line]) -> list[Line]:
    return [line for line in lines if not line.failure or _is_open(line)]


def _is_sought(line: Line, depth: int) -> bool:
    choice = line.turnings[depth].choice
    return choice.who in line.director.wishes.searching or is_taken_for_granted(choice, line.director)


def _is_unbeatable(line: Line) -> bool:
    """A merit that is a number might be bettered."""
    return bool(merits := _merit(line)) and all(it is True for it in merits)


def _searched(lines: list[Line], depth: int) -> list[Line]:
    """Where it is asked what a player can do, that player takes an option that works, if one does."""
    if len(lines) == 1 or depth == len(lines[0].turnings):
        return lines
    groups = [list(group) for _, group in groupby(lines, lambda line: line.way[depth])]
    options = [_searched(group, depth + 1) for group in groups]
    if _is_sought(lines[0], depth):
        best = max(options, key=lambda option: min(map(_merit, option)))
        is_better = min(map(_merit, best)) > min(_merit(line) for option in options for line in option)
        # An option that fails for sure is no better than one that works unless an opponent stops it.
        is_better &= any(map(_is_unbeatable, best)) or not any(map(_is_unbeatable, lines))
        if _all_work(best) or is_better and not any(map(_is_open, lines)):
            return best
    return [line for option in options for line in option]


def _merit(line: Line) -> tuple[int, ...]:
    return () if line.failure else tuple(line.director.merits)


def _all_work(lines: list[Line]) -> bool:
    return all(min(_merit(line), default=0) > 0 for line in lines)


def _play(scenario: Scenario, settle: Callable[[Sequence[Any]], Any], thorough: bool) -> Line:
    line = Line(director := Director(scenario, settle, thorough))
    director.answers = line.answers
    try:
        story = director.opening_wishes()
        lay_out(scenario, director.context)
        for wish in described_wishes(scenario):
            director.wishes.add(wish)
        open_the_turn(director)
        line.before = board_of(director.game)
        give_priority(director.game)
        _tell(story, director)
    except Illegal as refusal:
        line.failure = None if answer_refusal(refusal, director) else refusal
    except Contradiction as failure:
        line.failure = failure
    return line


def _tell(story: Sequence[Statement], director: Director) -> None:
    """A line that leaves the question open counts against the others only if it fits the story."""
    try:
        director.run(story)
    except NoGrounds:
        director.insist_on_the_story()
        raise
    except Contradiction as failure:
        if any(it is True for it in director.merits):
            # Were this line dropped for a later question's sake, only those that say no would be left.
            raise NoGrounds(str(failure)) from failure
        raise
    director.insist_on_the_story()


@enact.register
def _(question: Question, director: Director) -> None:
    director.answers.append(answer(question, director))
