"""What the words of an ability mean while it is being carried out or looked at."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field, fields
from operator import attrgetter
from typing import TYPE_CHECKING, Any

from engine.game.events import Event
from engine.game.objects import OTHER_CARDS, GameObject, Player, Thing
from engine.model.abilities import Keyword
from engine.model.terms import Ability, Ref
from engine.model.zones import Zone

if TYPE_CHECKING:
    from engine.game.state import Game


class These(Ref):
    """Things that are settled already."""

    things: tuple[Thing, ...]


@dataclass(slots=True)
class Memory:
    """What one spell or ability has chosen and done so far. `labels` has what each selection stood for.

    While several players carry out one instruction, each has a memory, and `fellows` are those of the others.
    """

    labels: dict[int, list[Thing]] = field(default_factory=dict)
    events: list[Event] = field(default_factory=list)
    values: dict[object, Any] = field(default_factory=dict)
    that_much: int | None = None
    did: bool = True
    fellows: tuple[Memory, ...] = ()

    def copied(self) -> Memory:
        return Memory(dict(self.labels), list(self.events), dict(self.values), self.that_much, self.did)


@dataclass(slots=True)
class Context:
    """`causes` are the events that triggered the ability, or the one that it is replacing."""

    game: Game
    source: GameObject
    controller: Player
    actor: Player
    ability: Ability | None = None
    keyword: Keyword | None = None
    x: int | None = None
    causes: tuple[Event, ...] = ()
    applied: frozenset[object] = frozenset()
    paying: bool = False
    purpose: Event | None = None
    candidate: Thing | None = None
    affected: Thing | None = None
    examined: Thing | None = None
    memory: Memory = field(default_factory=Memory)

    @classmethod
    def of(cls, source: GameObject, ability: Ability | None = None, keyword: Keyword | None = None) -> Context:
        controller = source.controller
        return cls(source.game, source, controller, controller, ability, keyword)

    def but(self, **changes: Any) -> Context:
        """A variant that shares this one's memory, unless it is given another."""
        variant = Context(*_FIELDS(self))
        for name, changed in changes.items():
            setattr(variant, name, changed)
        return variant

    def apart(self, **changes: Any) -> Context:
        """A variant that remembers for itself from here on."""
        return self.but(memory=self.memory.copied(), **changes)

    def follow(self, found: GameObject) -> GameObject:
        """400.7: an ability can find an object again only after a move that it made, or that triggered it."""
        while found.successor and self._saw_arrive(found.successor):
            found = found.successor
        return found

    def _follow_all(self, found: GameObject) -> list[GameObject]:
        """730.3c: what can find one card of a merged permanent finds them all."""
        if not (found.successor and self._saw_arrive(found.successor)):
            return [found]
        return [it for card in (found.successor, *found.memory.get(OTHER_CARDS, ())) for it in self._follow_all(card)]

    def live(self, things: Iterable[Thing]) -> list[Thing]:
        """Those of the things that can still be acted on."""
        live: list[Thing] = []
        for thing in things:
            if isinstance(thing, Player):
                live += [thing] * thing.in_game
            else:
                live += [it for it in self._follow_all(thing) if it.exists and not it.phased_out]
        return live

    def _saw_arrive(self, arrival: GameObject) -> bool:
        if any(event.result is arrival for event in self.memory.events):
            return True
        batches = {cause.batch for cause in self.causes}
        coming = next((event for event in self.game.log if event.result is arrival), None) if batches else None
        return coming is not None and (coming.batch in batches or self._fell_off(coming))

    def _fell_off(self, move: Event) -> bool:
        """400.7f: an Aura is found in the graveyard that it went to when what it enchanted left the battlefield."""
        hosts = [cause.subject for cause in self.causes if cause.origin is Zone.BATTLEFIELD]
        return "state-based" in move.tags and move.object.is_a("aura") and move.object.attached_to in hosts


_FIELDS = attrgetter(*(it.name for it in fields(Context)))
"""Copying by these is several times faster than `dataclasses.replace`."""
