"""Named actions that take several steps, and that effects can forbid or replace as a whole."""

from collections.abc import Iterator

from engine.game.context import Context
from engine.game.events import Event
from engine.game.meanings import perform
from engine.game.outcomes import Sequels
from engine.game.pipeline import happen
from engine.game.replacement import replaced


def acting(proposal: Event, context: Context) -> Iterator[Event]:
    """The action as effects leave it, if at all. Once the caller has taken its steps, it has occurred."""
    game, sequels = context.game, Sequels()
    proposal.context, proposal.applied = context, context.applied
    for event in replaced(game, [proposal], sequels):
        yield event
        happen(game, [event], context)
    for effect, its_context in sequels.values():
        perform(effect, its_context)
