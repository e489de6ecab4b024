"""What a benchmark is given, and what it reports."""

import math
import time
from dataclasses import dataclass
from pathlib import Path

from bot.settings import Settings


@dataclass(frozen=True)
class Inputs:
    settings: Settings
    questions: list[str]
    files: Path | None
    seconds: int
    workers: int
    rate: int


@dataclass(frozen=True)
class Figure:
    """A measurement, and the most that it may be. One that could not be taken is infinite."""

    what: str
    value: float
    unit: str = ""
    target: float | None = None

    @property
    def missed(self):
        return self.target is not None and self.value > self.target

    def row(self):
        digits = 0 if isinstance(self.value, int) or self.value >= 100 else 1
        measured = f"{self.value:,.{digits}f} {self.unit}".strip() if math.isfinite(self.value) else "failed"
        target = "" if self.target is None else f"{self.target:,} {self.unit}".strip()
        return f"| {self.what} | {measured} | {target}{', **missed**' * self.missed} |"


def milliseconds(function, *arguments):
    start = time.perf_counter()
    function(*arguments)
    return 1000 * (time.perf_counter() - start)


def percentile(values, share):
    """By nearest rank, so it is always one of the values."""
    return sorted(values)[math.ceil(len(values) * share / 100) - 1] if values else math.inf


def spread(what, times, *, median=None, worst=None):
    """The median and the 99th percentile of some times, with a target for either."""
    yield Figure(f"{what}, median", percentile(times, 50), "ms", median)
    yield Figure(f"{what}, 99th percentile", percentile(times, 99), "ms", worst)
