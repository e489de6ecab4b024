"""Laying down what happened before the story. It is put on record, and triggers nothing."""

from itertools import takewhile

from engine.game.context import Context
from engine.game.events import Event, tagged
from engine.game.meanings import find, objects
from engine.game.objects import Casting, GameObject, objects_among
from engine.game.stand_ins import stand_in
from engine.model.events import Kind
from engine.model.filters import CREATURE
from engine.model.node import walk
from engine.model.terms import Filter
from engine.model.zones import Zone
from engine.ruling.director import Director, enact
from engine.ruling.facts import lay_down, players_in
from engine.ruling.particulars import establish
from engine.ruling.references import identity
from engine.ruling.stops import Contradiction
from engine.scenario import facts
from engine.scenario.descriptions import JustDied, card_in
from engine.scenario.scenario import Entity
from engine.scenario.statements import Afterwards, Life, Play


@lay_down.register
def _(fact: facts.CommanderDamage, context: Context) -> None:
    if fact.is_vague:
        raise Contradiction("Say whether that was combat damage, which alone is commander damage.")
    sources = objects(fact.source, context)
    if len(sources) != 1 or not sources[0].commander:
        raise Contradiction("Say which one commander dealt that damage.")
    for player in players_in(fact.who, context):
        damage = Event(Kind.DAMAGE, player, None, sources[0], amount=fact.amount, tags=tagged("combat"), turn=-1)
        context.game.log.append(damage)


@lay_down.register
def _(fact: facts.LifeChanged, context: Context) -> None:
    """A life total that is told is as it stands now."""
    game, kind = context.game, Kind.GAIN_LIFE if fact.is_gain else Kind.LOSE_LIFE
    for player in players_in(fact.who, context):
        amount = fact.amount or game.guess("the life", f"amount {'gained' if fact.is_gain else 'lost'}", (1, 8))
        game.log.append(Event(kind, None, player, amount=amount, turn=game.turn))
        if player.life == player.starting_life:
            player.life += amount if fact.is_gain else -amount


@lay_down.register
def _(fact: facts.Departed, context: Context) -> None:
    game = context.game
    for player in players_in(fact.who, context):
        traits = stand_in(CREATURE if fact.died else Filter(), game.tick()).but(controller=player.seat)
        gone = game.make(traits, player, Zone.BATTLEFIELD, token=True, last_known=traits)
        to = Zone.GRAVEYARD if fact.died else Zone.EXILE
        game.log.append(Event(Kind.MOVE, gone, origin=Zone.BATTLEFIELD, destination=to, turn=game.turn))


@lay_down.register
def _(fact: facts.SpellsCast, context: Context) -> None:
    game = context.game
    for player in (
        players_in(fact.who, context) if fact.who else [game.guess("the earlier spells", "caster", game.players)]
    ):
        for _ in range(game.make_room(fact.number)):
            traits = stand_in(Filter("spell"), game.tick()).but(controller=player.seat)
            spell = game.make(traits, player, Zone.STACK, last_known=traits, casting=Casting(Zone.HAND))
            game.log.append(Event(Kind.CAST, spell, player, origin=Zone.HAND, turn=game.turn))


@enact.register
def _(statement: facts.LongThere, director: Director) -> None:
    director.finish()
    if told_from := director.context.memory.values.pop(facts.Bygone(), None):
        start, parties = told_from
        _put_in_the_past(statement, start, parties, director)
    for found in objects_among(find(statement.what, director.context)):
        if found.zone is not Zone.BATTLEFIELD:
            raise Contradiction(f"What you tell of {found} does not leave it on the battlefield.")
        is_lately = facts.Lately(statement.what) in walk(director.scenario.statements)
        if found.summoning_sick and not is_lately and found.controller is not found.owner:
            is_lately = director.game.guess(found.base.name, "is newly under that player's control", (False, True))
        found.summoning_sick &= is_lately


@enact.register
def _(statement: facts.Lately, director: Director) -> None:
    """It bears only on the `LongThere` that follows."""


@lay_down.register
def _(fact: facts.Accomplished, context: Context) -> None:
    for player in players_in(fact.who, context):
        context.game.log.append(Event(Kind.ACT, None, player, detail=fact.deed, turn=context.game.turn))


@enact.register
def _(statement: facts.Excused, director: Director) -> None:
    director.strain = 0


@enact.register
def _(statement: facts.Earlier, director: Director) -> None:
    """One that is told within another is at the start of the story already."""
    director.rest[:0] = statement.statements


@establish.register
def _(test: JustDied, found: GameObject, context: Context) -> None:
    game, traits = context.game, found.base.but(controller=found.owner.seat)
    was = game.make(found.base, found.owner, Zone.BATTLEFIELD, card=found.card, last_known=traits, successor=found)
    was.identity = found.identity
    death = Event(Kind.MOVE, was, origin=Zone.BATTLEFIELD, destination=Zone.GRAVEYARD, result=found, turn=game.turn)
    game.log.append(death)


@lay_down.register
def _(fact: facts.HasDrawn, context: Context) -> None:
    game = context.game
    for player in players_in(fact.who, context):
        for at in range(game.make_room(fact.number)):
            tags = tagged("turn-based") if fact.for_the_turn and not at else tagged()
            game.log.append(Event(Kind.DRAW, None, player, tags=tags, turn=game.turn))


@enact.register
def _(statement: facts.Bygone, director: Director) -> None:
    story = takewhile(lambda it: not isinstance(it, facts.LongThere), director.rest)
    parties = {identity(node) for node in walk(tuple(story)) if isinstance(node, Entity)}
    director.context.memory.values[statement] = len(director.game.log), parties


def _put_in_the_past(close: facts.LongThere, start: int, parties: set[int], director: Director) -> None:
    """It counts as this turn's only if it is said to be, or something of it lasts no longer than that.

    The rest of the board may not have been there then, so nothing on it may have had a part.
    """
    game, events = director.game, director.game.log[start:]
    for event in events:
        if (
            event.kind is Kind.TRIGGER
            and event.source
            and event.source.identity < 0
            and event.source.identity not in parties
        ):
            raise Contradiction(f"I can't tell whether {event.source} was there for that. Tell it all in order.")
    is_recent = any(not it.immediate for it in game.delayed) or any(it.duration.turn for it in game.lasting)
    if not is_recent and facts.Lately(close.what) not in walk(director.scenario.statements):
        for event in events:
            event.turn = -1


@enact.register
def _(statement: facts.ToThePresent, director: Director) -> None:
    """Where that changed a total that is told, the total may as well be from before it as from after."""
    enact(Afterwards(), director)
    for fact in (it for it in director.scenario.statements if isinstance(it, Life)):
        is_changed = any(it.life != fact.total for it in players_in(fact.who, director.context))
        if is_changed and director.game.guess("the life total", "is told as it is now", (True, False)):
            lay_down(fact, director.context)


@enact.register
def _(statement: facts.OutAlready, director: Director) -> None:
    items = director.scenario.items
    plays = (it.what for it in walk(director.scenario.statements) if isinstance(it, Play))
    cast = {card_in(items[it.number].description) for it in plays if isinstance(it, Entity)}
    if isinstance(statement.what, Entity) and card_in(items[statement.what.number].description) in cast:
        raise Contradiction("Say where each of those cards is.")
