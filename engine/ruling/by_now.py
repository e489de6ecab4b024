"""How things are said to stand in the course of the story. Play must have brought that about."""

from engine.game.meanings import find, fits, passes
from engine.game.objects import objects_among
from engine.ruling.director import Director, enact
from engine.ruling.facts import lay_down, players_in
from engine.ruling.stops import Contradiction
from engine.scenario import facts


@enact.register
def _(statement: facts.IsByNow, director: Director) -> None:
    context = director.context

    def is_so() -> bool:
        found = objects_among(find(statement.what, context))
        return bool(found) and all(
            passes(test, it, context.but(candidate=it)) for it in found for test in statement.tests
        )

    if not director.play_until(is_so):
        raise Contradiction("Nothing that you describe makes it as you say it is. Say how things stand at the start.")


@enact.register
def _(statement: facts.HoldsByNow, director: Director) -> None:
    """If nobody said how many there were before, it was as many as leave that."""
    director.finish()
    for player in players_in(statement.who, director.context):
        rest = statement.number - sum(card.owner is player for card in director.game.zone(statement.zone))
        if rest < 0 or player.unnamed.setdefault(statement.zone, rest) != rest:
            raise Contradiction(f"What you describe does not leave that many cards in the {statement.zone}.")


@enact.register
def _(statement: facts.TappedOutByNow, director: Director) -> None:
    lay_down(facts.ManaAtHand(statement.who, ()), director.context)


@enact.register
def _(statement: facts.CountByNow, director: Director) -> None:
    director.finish()
    context, owners = director.context, players_in(statement.who, director.context)
    there = (it for it in director.game.objects if not it.phased_out and it.controller in owners)
    if sum(fits(statement.sort, it, context) for it in there) != statement.number:
        raise Contradiction("What you describe does not leave that many of them.")


@enact.register
def _(statement: facts.TurnsUp, director: Director) -> None:
    director.finish()
    for found in objects_among(find(statement.what, director.context)):
        found.phased_out, found.timestamp = False, director.game.tick()
    director.game.changed()
