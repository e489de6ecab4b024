"""Where lines of play with different outcomes part."""

from itertools import pairwise
from typing import NamedTuple

from engine.game.trace import listed
from engine.ruling.answers.causes import identities
from engine.ruling.choice_words import chooser_words, option_words
from engine.ruling.explorer import Line
from engine.ruling.wishes import Turning

_MOST_LISTED = 4


class Parting(NamedTuple):
    """`ways` has a line for each option and its outcome. They share the `earlier` turnings, which also tell."""

    turning: Turning
    ways: dict[tuple[str, str], Line]
    earlier: list[Turning]


def parting(lines: list[Line]) -> Parting:
    """The choice that tells, between the two most alike lines."""
    one, other = next((one, other) for one, other in pairwise(lines) if one.outcome != other.outcome)
    depth, alike, earlier = _first_difference(one, other), lines, []
    for turning, taken in zip(one.turnings[:depth], range(1, depth + 1), strict=True):
        before, alike = alike, [line for line in alike if _path(line)[:taken] == _path(one)[:taken]]
        earlier += [turning] * (outcomes_of(before) != outcomes_of(alike))
    ways: dict[tuple[str, str], Line] = {}
    for line in alike:
        ways.setdefault((option_words(line.turnings[depth]), line.answers[0].short or line.answers[0].reason), line)
    qualified = {
        (_qualified(choice, line, [it for (same, _), it in ways.items() if same == choice]), outcome): line
        for (choice, outcome), line in ways.items()
    }
    return Parting(one.turnings[depth], qualified, earlier)


def outcomes_of(lines: list[Line]) -> set[str]:
    return {repr(line.outcome) for line in lines}


def least_meddling_first(lines: list[Line]) -> list[Line]:
    """A target that the story leaves open should not be what the reasons that are shown rest on."""
    return sorted(lines, key=_meddling)


def _meddling(line: Line) -> int:
    aims = (it.taken for it in line.turnings if it.choice.topic == "target")
    return sum(len(identities(aim) & line.director.wishes.asked) for aim in aims)


def _path(line: Line) -> list[int]:
    return [[it is taken for it in choice.options].index(True) for choice, taken in line.turnings]


def _first_difference(one: Line, other: Line) -> int:
    pairs = list(zip(_path(one), _path(other), strict=False))
    return next((at for at, (mine, theirs) in enumerate(pairs) if mine != theirs), len(pairs) - 1)


def _qualified(choice: str, line: Line, fellows: list[Line]) -> str:
    """An option with several outcomes is told with the later choices that part them."""
    places = sorted({_first_difference(line, it) for it in fellows if it is not line})
    later = [option_words(turning) for at in places if chooser_words(turning := line.turnings[at])]
    return ", then ".join(dict.fromkeys([choice, *later]))


def possible_answers(lines: list[Line]) -> str:
    """The short answers, where they are few and say more than yes and no."""
    shorts = list(dict.fromkeys(line.answers[0].short or "yes" for line in lines))
    is_telling = 1 < len(shorts) <= _MOST_LISTED and "yes" not in shorts
    return f": {listed(sorted(shorts, key=lambda it: (len(it), it)), 'or')}" if is_telling else ""
