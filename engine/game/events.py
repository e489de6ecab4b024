"""An event: first a proposal that effects may stop or change, then an entry in the game's history."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field, fields
from operator import attrgetter
from typing import TYPE_CHECKING, Any

from engine.game.objects import GameObject, Player, Thing
from engine.model.characteristics import Traits
from engine.model.citation import Citation
from engine.model.events import Kind
from engine.model.zones import Zone

if TYPE_CHECKING:
    from engine.game.context import Context
    from engine.game.layers import View


@dataclass(eq=False, slots=True)
class Event:
    """Its roles are those listed beside each `Kind`.

    A move's `result` is the object that its subject will be, made beforehand so that effects can look at it and
    change how it arrives (614.12), with `counters` still to be put on it. `applied` holds the replacement effects that
    have had their one chance (614.5). `why` and `rules` explain an event that no effect asked for. For damage to a
    permanent, `before` is the damage, the counters and the characteristics that it had until then.
    """

    kind: Kind
    subject: Thing | None = None
    player: Player | None = None
    source: GameObject | None = None
    other: Thing | None = None
    origin: Zone | None = None
    destination: Zone | None = None
    detail: str | None = None
    amount: int = 1
    tags: frozenset[str] = frozenset()
    result: GameObject | None = None
    counters: list[tuple[int, str]] = field(default_factory=list)
    depth: int = 0
    before: tuple[int, Counter[str], Traits] | None = None
    applied: frozenset[object] = frozenset()
    context: Context | None = None
    parent: Event | None = None
    why: str = ""
    rules: tuple[Citation, ...] = ()
    turn: int = 0
    batch: int = 0
    view: View | None = None

    def but(self, **changes: Any) -> Event:
        variant = Event(*_FIELDS(self))
        for name, changed in changes.items():
            setattr(variant, name, changed)
        return variant

    @property
    def object(self) -> GameObject:
        """The subject, for the kinds of event that can only happen to an object."""
        assert isinstance(self.subject, GameObject)
        return self.subject

    @property
    def agent(self) -> Player:
        """The player, for the kinds of event that always have one."""
        assert self.player
        return self.player

    @property
    def enters(self) -> bool:
        return self.kind is Kind.MOVE and self.destination is Zone.BATTLEFIELD

    def party(self, role: str) -> Thing | None:
        """Who has a role. What enters the battlefield is known as the permanent; anything else as what it was."""
        found: Thing | None = self.result if role == "subject" and self.enters else getattr(self, role)
        return found

    @property
    def parties(self) -> list[Thing]:
        return [party for party in (self.subject, self.result, self.source, self.other, self.player) if party]


_FIELDS = attrgetter(*(it.name for it in fields(Event)))
"""Copying by these is several times faster than `dataclasses.replace`."""


def tagged(*tags: str) -> frozenset[str]:
    return frozenset(tags)


def shortened(text: str, event: Event) -> str:
    """Words that follow the event's `why`, with "it" for a subject that the `why` has just opened with."""
    name = f"{event.subject} "
    return f"it {text.removeprefix(name)}" if event.why.startswith(name) and text.startswith(name) else text
