"""When something is, if the story does not say and play may not bring it about: each moment is tried."""

from enum import Enum

from engine.game.combatants import attackers
from engine.game.meanings import includes
from engine.game.objects import GameObject, Thing
from engine.game.reading.slots import targets_of
from engine.model.steps import Step
from engine.model.terms import Ref
from engine.ruling.acts.observing import may_go_through_combat
from engine.ruling.director import Director


class Moment(Enum):
    IN_DUE_COURSE = "in due course"
    BEFORE_DAMAGE = "before combat damage"
    IN_RESPONSE = "in response"


def _needed_by(item: GameObject) -> list[Thing]:
    source = [item.context.source] if item.ability and item.context else []
    return [*targets_of(item), *source, item.controller]


def moment_of(subject: Ref | None, director: Director, may_be_early: bool) -> Moment | None:
    """None if there is just one. `subject` leaves, and so may be gone for something on the stack."""
    game, moments = director.game, [Moment.IN_DUE_COURSE]
    if director.holding:
        return None
    if may_be_early and attackers(game) and Step.DAMAGE in game.upcoming and may_go_through_combat(director):
        moments.append(Moment.BEFORE_DAMAGE)
    aims = (thing for item in game.stack for thing in _needed_by(item))
    if subject and not director.timing and any(includes(subject, thing, director.context) for thing in aims):
        moments.append(Moment.IN_RESPONSE)
    if len(moments) == 1:
        return None
    return game.guess(f"what you tell of ({len(game.log)})", "moment", moments)
