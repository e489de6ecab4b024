"""Named actions that take several steps, and that effects can forbid or replace as a whole."""

from collections.abc import Iterator

from engine.game.context import Context
from engine.game.events import Event
from engine.game.meanings import perform
from engine.game.outcomes import Sequels
from engine.game.pipeline import happen
from engine.game.replacement import replaced
from engine.game.rule_changes import bearing_on
from engine.model.events import Kind
from engine.model.replacements import Replacement


def acting(proposal: Event, context: Context) -> Iterator[Event]:
    """The action as effects leave it, if at all. Once the caller has taken its steps, it has occurred."""
    game, sequels = context.game, Sequels()
    proposal.context, proposal.applied = context, context.applied
    for event in replaced(game, [proposal], sequels):
        yield event
        happen(game, [event], context)
    for effect, its_context in sequels.values():
        perform(effect, its_context)


def as_often_as_effects_say(deed: str, number: int, context: Context) -> int:
    """121.2a: an effect that goes by how many times something is to be done applies before any of them is."""
    proposal = Event(Kind.ACT, None, context.actor, context.source, detail=deed, amount=number, context=context)
    if not number or not bearing_on(context.game, Replacement, proposal):
        return number
    return sum(event.amount for event in acting(proposal, context))
