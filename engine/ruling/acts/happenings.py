"""What the story says happens, and what it says is done with no card named."""

from engine.game.events import Event
from engine.game.meanings import perform
from engine.game.patterns import matches
from engine.game.pipeline import happen
from engine.model.effects.flow import Simultaneously
from engine.model.effects.zones import Destination, Destroy, Discard, Move, Sacrifice
from engine.model.events import Kind, Pattern
from engine.model.node import walk
from engine.model.references import CANDIDATE, OwnerOf
from engine.model.rules import Rule
from engine.model.terms import Effect, Ref
from engine.model.zones import Zone
from engine.ruling.director import Director, enact
from engine.ruling.stops import Contradiction
from engine.scenario.descriptions import card_in
from engine.scenario.discourse import entities_in
from engine.scenario.scenario import Entity, Person
from engine.scenario.statements import Concede, Do, Happens, Wish

_CAUSES = {Kind.DESTROY: Destroy, Kind.SACRIFICE: Sacrifice, Kind.DISCARD: Discard}


@enact.register
def _(statement: Concede, director: Director) -> None:
    director.begin_action()
    player = director.player(statement.who)
    happen(director.game, [Event(Kind.LOSE, player=player, why=f"{player} concedes", rules=(Rule.CONCEDE,))])
    director.end_action()


@enact.register
def _(statement: Do, director: Director) -> None:
    director.begin_action()
    player = director.player(statement.who) or director.game.active
    perform(
        statement.effect, director.context.but(controller=player, actor=player, memory=director.context.memory.copied())
    )
    director.end_action()


@enact.register
def _(statement: Happens, director: Director) -> None:
    pattern = statement.pattern
    if observe(pattern, director):
        return
    for note in director.game.trace:
        if note.missed and matches(pattern, note.missed, director.context):
            raise Contradiction(f"That does not happen as you tell it. {note.text}")
    if not (cause := _cause(pattern, director)):
        raise Contradiction("Nothing that you describe brings that about. Say what causes it.")
    director.strain += 1
    enact(Do(pattern.player, cause), director)


def observe(pattern: Pattern, director: Director) -> Event | None:
    """Play on until the event has happened, with any choice that could bring it about made that way."""
    game, hints = director.game, director.wishes.hints
    hints += [Wish("pick", node) for node in walk(pattern) if isinstance(node, Entity | Person)]

    def seen() -> Event | None:
        return next((it for it in game.log[director.seen :] if matches(pattern, it, director.context)), None)

    if not director.holding:
        director.play_until(seen)
    hints.clear()
    return seen()


def _cause(pattern: Pattern, director: Director) -> Effect | None:
    if pattern.subject and pattern.kind is Kind.MOVE and pattern.destination:
        to = Destination(pattern.destination, controller=pattern.player or OwnerOf(CANDIDATE))
        things = entities_in(pattern.subject) or [pattern.subject]
        return Simultaneously(tuple(Move(it, to.but(transformed=_is_a_back_face(it, to, director))) for it in things))
    return _CAUSES[pattern.kind](pattern.subject) if pattern.subject and pattern.kind in _CAUSES else None


def _is_a_back_face(what: Ref, to: Destination, director: Director) -> bool:
    item = director.scenario.items[what.number] if isinstance(what, Entity) else None
    named = item and item.zone is Zone.HAND and to.zone is Zone.BATTLEFIELD and card_in(item.description)
    return bool(named and named.face)
