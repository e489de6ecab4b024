"""The kinds of ability (113.3)."""

from collections.abc import Iterable, Iterator

from engine.model.citation import Citation
from engine.model.events import Pattern
from engine.model.terms import Ability, Condition, Continuous, Effect, Ref
from engine.model.zones import EVERYWHERE, Zone


class Spell(Ability):
    """The instructions of an instant or sorcery."""

    effect: Effect


class Activated(Ability):
    """`activators` may activate it in its controller's place, and `adjustment` changes its own cost (602.1b)."""

    cost: Effect
    effect: Effect
    limits: tuple[Condition, ...] = ()
    zones: tuple[Zone, ...] = (Zone.BATTLEFIELD,)
    activators: Ref | None = None
    adjustment: Continuous | None = None


class Triggered(Ability):
    """`condition` is an intervening "if" (603.4); `limits` are checked only as it triggers."""

    patterns: tuple[Pattern, ...]
    condition: Condition | None
    effect: Effect
    limits: tuple[Condition, ...] = ()
    zones: tuple[Zone, ...] = (Zone.BATTLEFIELD,)
    chapter: int = 0


class NeverUsed(Condition):
    """This ability of this object has not yet been activated, or has not yet triggered."""


class Static(Ability):
    """`defining` marks a characteristic-defining ability (604.3)."""

    effect: Continuous
    zones: tuple[Zone, ...] = (Zone.BATTLEFIELD,)
    defining: bool = False


class Keyword(Ability):
    """A name for some abilities, with the rule that defines them. `detail` is what follows the name, if anything."""

    name: str
    rule: Citation
    abilities: tuple[Ability, ...] = ()
    detail: object = None


class Unread(Effect, Ability):
    """Text that was not understood from `line[start:]` on. To run it, or to need it as an ability, stops the ruling."""

    line: str
    start: int = 0
    zones: tuple[Zone, ...] = EVERYWHERE


def spelled_out(
    abilities: Iterable[Ability], keyword: Keyword | None = None
) -> Iterator[tuple[Ability, Keyword | None]]:
    """Each ability with the keyword that it is part of, and each keyword itself."""
    for ability in abilities:
        yield ability, keyword
        if isinstance(ability, Keyword):
            yield from spelled_out(ability.abilities, ability)
