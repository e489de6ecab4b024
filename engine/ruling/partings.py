"""Where lines of play with different outcomes part."""

from itertools import pairwise

from engine.game.trace import listed
from engine.ruling.choice_words import chooser_words, option_words
from engine.ruling.explorer import Line
from engine.ruling.wishes import Turning

_MOST_LISTED = 4


def parting(lines: list[Line]) -> tuple[Turning, dict[tuple[str, str], Line]]:
    """The choice that tells, between the two most alike lines, and a line for each option and its outcome."""
    one, other = next((one, other) for one, other in pairwise(lines) if one.outcome != other.outcome)
    depth = _first_difference(one, other)
    alike = [line for line in lines if _path(line)[:depth] == _path(one)[:depth]]
    ways: dict[tuple[str, str], Line] = {}
    for line in alike:
        ways.setdefault((option_words(line.turnings[depth]), line.answers[0].short or line.answers[0].reason), line)
    return one.turnings[depth], {
        (_qualified(choice, line, [it for (same, _), it in ways.items() if same == choice]), outcome): line
        for (choice, outcome), line in ways.items()
    }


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
