"""A permanent that has come this turn: it is summoning sick, and how it came is on record."""

from engine.game.context import Context
from engine.game.events import Event
from engine.game.objects import GameObject
from engine.game.stops import NotSimulated
from engine.model.abilities import Triggered
from engine.model.effects.flow import Apply, Delay
from engine.model.events import ENTERS, Kind
from engine.model.history import Underwent
from engine.model.node import walk
from engine.model.references import THIS
from engine.model.terms import Test
from engine.model.zones import Zone
from engine.ruling.particulars import confirm, establish, insist
from engine.scenario import descriptions as said


@establish.register
def _(test: said.Fresh, found: GameObject, context: Context) -> None:
    game = context.game
    found.summoning_sick = True
    was = game.make(found.base, found.owner, Zone.STACK, last_known=found.base, successor=found)
    was.identity = found.identity
    arrival = Event(Kind.MOVE, was, found.holder, origin=Zone.STACK, destination=Zone.BATTLEFIELD, result=found)
    if isinstance(test, said.JustCast):
        kind, used = (Kind.PLAY, found) if "land" in found.base.types else (Kind.CAST, was)
        game.log.append(Event(kind, used, found.holder, origin=Zone.HAND, turn=game.turn))
    game.log.append(arrival.but(turn=game.turn))


@establish.register
def _(test: said.JustTaken, found: GameObject, context: Context) -> None:
    """302.6"""
    found.summoning_sick = True


@confirm.register(said.Fresh)
@confirm.register(Underwent)
def _(test: Test, found: GameObject, context: Context) -> None:
    """What it set going as it entered this turn is still in force."""
    if isinstance(test, Underwent):
        insist(test, found, context)
    for ability in found.base.abilities if found.summoning_sick else ():
        is_on_arrival = isinstance(ability, Triggered) and ENTERS.about(THIS) in ability.patterns
        if is_on_arrival and any(isinstance(node, Apply | Delay) for node in walk(ability)):
            raise NotSimulated(f"Tell of {found} being cast, and I will play that out.")


@establish.register
def _(test: Underwent, found: GameObject, context: Context) -> None:
    """Of all that a permanent may have gone through this turn, only its arrival leaves nothing else to be told."""
    kind = test.pattern.kind
    has_arrived = kind in (Kind.CAST, Kind.PLAY) or test.pattern.destination is Zone.BATTLEFIELD
    if has_arrived and test.period == "this turn" and found.zone is Zone.BATTLEFIELD:
        establish(said.Fresh() if kind is Kind.MOVE else said.JustCast(), found, context)
