"""How a Saga advances, and ends (714)."""

from collections.abc import Iterator

from engine.game.events import Event
from engine.game.kinds import unfolds
from engine.game.objects import GameObject
from engine.game.state import Game
from engine.game.state_based_actions import check
from engine.model.abilities import Triggered
from engine.model.citation import Citation
from engine.model.events import Kind
from engine.model.steps import Step

LORE_COUNTER = Citation("714.3c", "player precombat")
FINAL_CHAPTER = Citation("714.4", "number lore permanent")


def final_chapter(saga: GameObject) -> int:
    """714.2d: 0 for one that has lost its chapter abilities, which then neither advances nor is sacrificed."""
    chapters = [ability.chapter for ability in saga.traits.abilities if isinstance(ability, Triggered)]
    return max(chapters, default=0) if "saga" in saga.traits.types else 0


@unfolds(Kind.BEGIN)
def _(game: Game, events: list[Event]) -> list[Event]:
    return [
        Event(Kind.ADD_COUNTERS, saga, event.player, detail="lore", rules=(LORE_COUNTER,))
        for event in events
        if event.detail == Step.FIRST_MAIN
        for saga in game.battlefield
        if saga.controller is event.player and final_chapter(saga)
    ]


@check
def _finished(game: Game) -> Iterator[Event]:
    for saga in game.battlefield:
        if 0 < final_chapter(saga) <= saga.counters["lore"] and not _has_chapter_pending(saga):
            why = f"{saga} has reached its final chapter, and no chapter ability of it is still to resolve"
            yield Event(Kind.SACRIFICE, saga, saga.controller, why=why, rules=(FINAL_CHAPTER,))


def _has_chapter_pending(saga: GameObject) -> bool:
    pending = (item for item in (*saga.game.triggered, *saga.game.stack) if item.context)
    return any(isinstance(it.ability, Triggered) and it.ability.chapter and it.context.source is saga for it in pending)  # type: ignore[union-attr]
