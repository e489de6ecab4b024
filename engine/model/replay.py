"""Trying every way through a computation that makes choices, by running it again from the start."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeVar

T = TypeVar("T")


class Path:
    """The options taken so far, and how many there were. Past its end, it takes the first."""

    def __init__(self) -> None:
        self.taken: list[tuple[int, int]] = []
        self.depth = 0

    def __call__(self, options: Sequence[T]) -> T:
        if len(options) == 1:
            return options[0]
        if self.depth == len(self.taken):
            self.taken.append((0, len(options)))
        self.depth += 1
        return options[self.taken[self.depth - 1][0]]

    def close(self, depth: int) -> None:
        """Try no further option of this choice."""
        at, _ = self.taken[depth]
        self.taken[depth] = at, at + 1

    @property
    def progress(self) -> float:
        """The share of all ways that has been tried, if the options of each choice lead to equally many."""
        share = 1.0
        for at, count in reversed(self.taken):
            share = (at + share) / count
        return share

    def turn(self) -> bool:
        """Go on to the next way, if there is one."""
        self.depth = 0
        while self.taken:
            at, count = self.taken.pop()
            if at + 1 < count:
                self.taken.append((at + 1, count))
                return True
        return False


def every_way(run: Callable[[Callable[[Sequence[Any]], Any]], T], path: Path | None = None) -> Iterator[T]:
    """`run` is given a function that picks one of some options, and must depend on nothing else that varies."""
    path = path or Path()
    yield run(path)
    while path.turn():
        yield run(path)
