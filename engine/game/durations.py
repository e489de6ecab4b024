"""When continuous effects and delayed triggers end (611.2)."""

from engine.game.events import Event
from engine.game.lasting import Delayed, Lasting
from engine.game.meanings import holds
from engine.game.patterns import matches
from engine.game.state import Game
from engine.model.events import Kind
from engine.model.rules import Rule


def end_effects(game: Game, batch: list[Event]) -> None:
    """End what lasted until one of these events, or for as long as something that is no longer so (611.2b)."""
    for effect in list(game.lasting):
        if _is_over(effect, batch):
            game.lasting.remove(effect)
            game.changed()
            source = effect.context.source
            game.note(f"The effect of {source} ends.", Rule.LASTING_EFFECT, about=[source])
    game.delayed = [delayed for delayed in game.delayed if not _is_over(delayed, batch)]


def end_with_the_turn(game: Game) -> None:
    """514.2"""
    game.lasting = [effect for effect in game.lasting if not _ends_this_turn(effect, game)]
    game.delayed = [delayed for delayed in game.delayed if not _ends_this_turn(delayed, game)]
    game.changed()


def _is_over(effect: Lasting | Delayed, batch: list[Event]) -> bool:
    duration = effect.duration
    if duration and duration.until and any(matches(duration.until, event, effect.context) for event in batch):
        return True
    if duration and duration.through and any(event.kind is Kind.BEGIN for event in batch):
        begun = [event for event in effect.context.game.log if event.kind is Kind.BEGIN and event not in batch]
        ending = [it for it in begun if it.batch == begun[-1].batch > getattr(effect, "timestamp", 0)]
        if any(matches(duration.through, event, effect.context) for event in ending):
            return True
    return bool(duration and duration.lasting and not holds(duration.lasting, effect.context))


def _ends_this_turn(effect: Lasting | Delayed, game: Game) -> bool:
    turn = effect.duration and effect.duration.turn
    return (
        turn == "this"
        or turn == "your next"
        and effect.context.controller in game.active.team
        and game.turn > effect.turn
    )
