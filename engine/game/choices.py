"""The one call through which every choice is made, and every unknown is read."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from itertools import combinations, islice
from typing import Any, NamedTuple, Protocol, TypeVar

from engine.game.objects import GameObject, Player, Thing
from engine.game.stops import NotSimulated

T = TypeVar("T")

MOST_OPTIONS = 300


class Choice(NamedTuple):
    """`who` is None for chance, or for a fact that nobody stated; `topic` then says what is asked of `about`.

    A player's topics: "target", "pick" (each option is a tuple of things); "may", "pay" (True or False); "x", "mode",
    "face", "cost", "order", "replacement", "assign", "option". With `usual`, the first option is a fair default.
    """

    who: Player | None
    topic: str
    options: Sequence[Any]
    source: GameObject | None = None
    about: str = ""
    usual: bool = False


class Chooser(Protocol):
    def choose(self, choice: Choice) -> Any:
        """One of the options."""

    def stated(self, topic: str, source: GameObject | None) -> list[Any]:
        """What the players are said to choose for this source and have not chosen yet, legal or not."""

    def is_named(self, thing: Thing) -> bool:
        """Whether the question singles this out, so that it is not interchangeable with its like."""


def one_of_each(options: Iterable[T], sort: Callable[[T], Hashable]) -> list[T]:
    """The first of each sort, for there is no choosing between twins."""
    firsts: dict[Hashable, T] = {}
    for option in options:
        firsts.setdefault(sort(option), option)
    return list(firsts.values())


def selections(chooser: Chooser, things: Sequence[Thing], least: int, most: int | None) -> list[tuple[Thing, ...]]:
    """The different ways to pick from `least` to `most` things, or all if there are too few. The largest come first."""
    most = len(things) if most is None else min(most, len(things))
    numbers: dict[Hashable, int] = {}
    kind = {thing: numbers.setdefault(_likeness(chooser, thing), len(numbers)) for thing in things}
    ways: dict[Hashable, tuple[Thing, ...]] = {}
    for count in range(most, min(least, most) - 1, -1):
        kinds = list(kind.values())
        useful = [thing for at, thing in enumerate(kind) if kinds[:at].count(kinds[at]) < count]
        for tried, way in enumerate(islice(combinations(useful, count), 20 * MOST_OPTIONS + 1)):
            ways.setdefault(tuple(sorted(map(kind.__getitem__, way))), way)
            if len(ways) > MOST_OPTIONS or tried == 20 * MOST_OPTIONS:
                raise NotSimulated("There are too many ways to choose here. Say what is chosen.")
    return list(ways.values())


def _likeness(chooser: Chooser, thing: Thing) -> Hashable:
    if isinstance(thing, Player) or chooser.is_named(thing) or thing.ability:
        return thing
    state = (thing.tapped, thing.damage, thing.attacking, thing.attached_to, frozenset(thing.counters.items()))
    return thing.traits.but(stand_in=0), thing.zone, thing.owner, state
