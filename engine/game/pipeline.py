"""The one way in which the game changes: propose, forbid, replace, unfold, commit, trigger."""

from collections.abc import Iterable

from engine.game.context import Context
from engine.game.durations import end_effects
from engine.game.events import Event
from engine.game.kinds import COMMIT, UNFOLD
from engine.game.meanings import perform, propose
from engine.game.outcomes import Sequels
from engine.game.replacement import replaced
from engine.game.rule_changes import prohibition
from engine.game.standing_orders import heed_standing_orders
from engine.game.state import Game
from engine.game.triggers import look_back, look_for_triggers
from engine.model.events import MEASURED
from engine.model.references import Some
from engine.model.terms import Effect


def happen(game: Game, events: Iterable[Event], context: Context | None = None) -> list[Event]:
    """Let a batch of simultaneous events happen, as far as they can. Gives those that did, the nested ones included."""
    proposed = list(events)
    for event in proposed if context else ():
        event.context = event.context or context
        event.applied |= event.context.applied if event.context else frozenset()
    sequels: Sequels = {}
    batch = _settled(game, proposed, sequels)
    if batch:
        earlier = look_back(game, batch)
        _commit(game, batch)
        for event in batch:
            event.view = game.view
        if context:
            context.memory.events += batch
        end_effects(game, batch)
        heed_standing_orders(game)
        look_for_triggers(game, batch, earlier)
    for effect, its_context in sequels.values():
        perform(effect, its_context)
        if context:
            context.memory.events += its_context.memory.events
    return batch


def carry_out(events: list[Event], context: Context) -> list[Event]:
    """As `happen`, for an instruction: what it came to is remembered for "that much" and "if you do"."""
    possible = not all(prohibition(context.game, event) for event in events)
    happened = happen(context.game, events, context)
    own = [event for event in happened if event.parent is None]
    on_itself = bool(own) and own[0].subject is context.source and own[0].kind not in MEASURED
    if not on_itself or context.memory.that_much is None:
        context.memory.that_much = sum(event.amount for event in own)
    context.memory.did = possible
    return happened


@perform.register
def _(effect: Effect, context: Context) -> None:
    carry_out(propose(effect, context), context)
    heed_the_number(effect, context)


def heed_the_number(effect: Effect, context: Context) -> None:
    """118.12: to do it to fewer things than were asked for is not to do it. Of a cost, "that many" is those picked."""
    if isinstance(what := getattr(effect, "what", None), Some):
        number = len(context.memory.labels.get(what.label, ()))
        context.memory.did &= not isinstance(what.least, int) or number >= what.least
        if context.paying and what.least != what.most:
            context.memory.that_much = number


def _settled(game: Game, events: list[Event], sequels: Sequels) -> list[Event]:
    final = replaced(game, events, sequels)
    inner: list[Event] = []
    for kind in dict.fromkeys(event.kind for event in final if event.kind in UNFOLD):
        inner += UNFOLD[kind](game, [event for event in final if event.kind is kind])
    for event in inner:
        if event.parent:
            event.context, event.applied = event.parent.context, event.parent.applied
    return final + _settled(game, inner, sequels) if inner else final


def _commit(game: Game, batch: list[Event]) -> None:
    number, before = game.tick(), game.view
    game.clock += len(game.players)  # Room for the timestamps of what enters.
    for event in batch:
        event.batch = number
        game.record(event)
        if event.kind in COMMIT:
            game.look_through(before)
            COMMIT[event.kind](game, event)
    game.changed()
