"""Setting up what another card has left behind: a token that it made, or a card that it exiled."""

from engine.game.context import Context, These
from engine.game.copy_effects import copied
from engine.game.events import Event
from engine.game.meanings import objects, perform, value
from engine.game.objects import GameObject
from engine.game.reading.history import EXILED_WITH
from engine.game.stops import NotSimulated
from engine.model.abilities import Static, Triggered
from engine.model.characteristics import Traits
from engine.model.continuous import Affects
from engine.model.effects.flow import Apply, Delay, Sequence
from engine.model.effects.permanents import Attach
from engine.model.effects.tokens import Create
from engine.model.effects.zones import Destination, ExileUntil
from engine.model.events import Kind
from engine.model.filters import InZone
from engine.model.node import walk
from engine.model.references import THIS, Done, Host, Same, Selection, Target, is_player
from engine.model.terms import Effect, Filter
from engine.model.types import PERMANENT_TYPES
from engine.model.zones import Zone
from engine.oracle.compiler import compile_card
from engine.ruling.particulars import confirm, establish, in_the_past
from engine.ruling.stops import Contradiction
from engine.scenario import descriptions as said
from engine.scenario.likeness import takes_only_one
from engine.scenario.suiting import exiles

_ANYWHERE = ("+1/+1", "-1/-1", "loyalty", "time", "lore")


@establish.register
def _(test: said.MadeBy, found: GameObject, context: Context) -> None:
    """A copy has its maker's exceptions, and any token has what its maker goes on to do to it."""
    game, text = context.game, test.maker.traits.abilities
    makings = list(dict.fromkeys(it for it in walk(text) if isinstance(it, Create) and _makes(it, found)))
    if len(makings) > 1 and "copy of" in found.memory:
        makings = [game.guess(f"{found} ({-found.identity})", "way of being made", makings)]
    maker = game.make(test.maker.traits, found.holder, Zone.COMMAND, last_known=test.maker.traits)
    own = Context(game, maker, found.holder, found.holder)
    own.memory.events.append(Event(Kind.MOVE, found, destination=Zone.BATTLEFIELD, result=found))
    if "copy of" in found.memory and makings:
        found.base = copied(found.base, makings[0].changes, own)
    _may_still_be_there(test.maker, found)
    for rider in _riders(makings, text):
        if any(isinstance(node, Target | Same) for node in walk(rider)):
            raise NotSimulated(f"Tell how {maker} made {found}, and I will play that out.")
        found.summoning_sick |= isinstance(rider, Delay)
        perform(rider, own)


def _may_still_be_there(maker: said.IsCard, token: GameObject) -> None:
    """A permanent that is named only as the maker may still be there, which matters if it affects others."""
    game, traits = token.game, maker.traits
    statics = tuple(it for it in traits.abilities if isinstance(it, Static))
    has_a_say = any(isinstance(it, Affects) and it.what not in (THIS, Host()) for it in walk(statics))
    watches = (pattern for it in traits.abilities if isinstance(it, Triggered) for pattern in it.patterns)
    has_a_say |= any(THIS not in walk(it) and it.kind is not Kind.BEGIN for it in watches)
    is_absent = all(it.base.name != traits.name for it in game.objects)
    could_be = is_absent and not PERMANENT_TYPES.isdisjoint(traits.types)
    if has_a_say and could_be and game.guess(traits.name, "is still on the battlefield", (True, False)):
        game.add(game.make(traits, token.holder, Zone.BATTLEFIELD, card=compile_card(maker.card), face=maker.face))


def _makes(creation: Create, token: GameObject) -> bool:
    if "copy of" in token.memory or not isinstance(creation.token, Traits):
        return "copy of" in token.memory and not isinstance(creation.token, Traits)
    return creation.token.types == token.base.types


def _riders(makings: list[Create], text: object) -> list[Effect]:
    """The instructions that follow the making, and speak of the token."""
    sequences = (it.steps for it in walk(text) if isinstance(it, Sequence))
    steps = next((steps[at + 1 :] for steps in sequences for at, it in enumerate(steps) if it in makings), ())
    return [
        it
        for it in steps
        if not isinstance(it, Attach)
        and any(isinstance(n, Done) and n.participle.startswith("created") for n in walk(it))
    ]


@establish.register
def _(test: said.ExiledBy, found: GameObject, context: Context) -> None:
    for source in objects(test.what, context):
        link(found, source)


@establish.register
def _(test: said.Exiling, found: GameObject, context: Context) -> None:
    for card in objects(test.what, context):
        link(card, found)


def link(card: GameObject, source: GameObject) -> None:
    """607.2a. 610.3: what is exiled only for a while has a way back, to the zone that the source takes cards from."""
    game, abilities = card.game, source.base.abilities
    loans = [it for it in walk(abilities) if isinstance(it, ExileUntil)]
    if takes_only_one(source.base) and source.memory.setdefault("has exiled", card.identity) != card.identity:
        raise Contradiction(
            f"{source} exiles only one card. Tell how it came to exile more, or say that there are two."
        )
    lending = tuple(it for it in abilities if any(loan in walk(it) for loan in loans))
    zones = {it.zone for it in walk(lending) if isinstance(it, InZone)} or {Zone.BATTLEFIELD}
    if len(loans) == 1 and zones in ({Zone.BATTLEFIELD}, {Zone.HAND}) and source.zone is Zone.BATTLEFIELD:
        card.zone = zones.pop()
        game.changed()
        with in_the_past(game):
            perform(loans[0].but(what=These((card,))), Context.of(source))
        card.latest.memory |= card.memory
        _give_leave(card.latest, source)
    elif loans:
        raise NotSimulated(f"Tell how {source} came to exile {card}, and I will play that out.")
    else:
        card.memory[EXILED_WITH] = source
        _mark(card, source)
        _give_leave(card, source)


def _mark(card: GameObject, source: GameObject) -> None:
    """It has the counters that the source exiles cards with, unless it is said to have others."""
    marks = {it.counters for it in walk(source.base.abilities) if isinstance(it, Destination) and it.zone is Zone.EXILE}
    if card.memory.get("stated") or not any(marks):
        return
    if len(marks) > 1 or not all(isinstance(amount, int) for each in marks for amount, _ in each):
        raise NotSimulated(f"Tell how {source} came to exile {card}, and I will play that out.")
    for amount, kind in marks.pop():
        card.counters[kind] = value(amount, Context.of(source))


def _give_leave(card: GameObject, source: GameObject) -> None:
    """What the source goes on to say of the card, such as that it may be played for a while, is still in force."""
    exile = Event(Kind.MOVE, card, source.holder, destination=Zone.EXILE, result=card)
    abilities = source.base.abilities
    ways = [
        (ability, step, it.steps[at + 1 :])
        for ability in abilities
        for it in walk(ability)
        if isinstance(it, Sequence)
        for at, step in enumerate(it.steps)
        if any(map(exiles, walk(step)))
    ]
    sequels = [it for *_, rest in ways for it in rest if any(isinstance(node, Apply | Delay) for node in walk(it))]
    if sequels and (len(ways) > 1 or not all(isinstance(it, Apply) for it in sequels)):
        raise NotSimulated(f"Tell how {source} came to exile {card}, and I will play that out.")
    for sequel in sequels:
        own = Context.of(source, ways[0][0])
        own.memory.events.append(exile)
        own.memory.labels |= {
            it.label: [card] for it in walk(ways[0][1], Filter) if isinstance(it, Selection) and not is_player(it)
        }
        perform(sequel, own)
        card.game.assume(f"what {source} says of {card} has not yet run out.")


@establish.register
def _(test: said.PutThere, found: GameObject, context: Context) -> None:
    game = context.game
    was = game.make(found.base, found.owner, test.origin, card=found.card, last_known=found.base, successor=found)
    was.identity = found.identity
    move = Event(Kind.MOVE, was, found.owner, origin=test.origin, destination=found.zone, result=found, turn=game.turn)
    cause = None if test.kind is Kind.MOVE else move.but(kind=test.kind)
    game.log += [cause, move.but(parent=cause)] if cause else [move]


@confirm.register
def _(test: said.Bearing, found: GameObject, context: Context) -> None:
    """A kind of counter that cards are exiled with would be lost on the way, if it were there before."""
    texts = tuple(it.base.abilities for it in context.game.objects)
    places = (it for it in walk(texts) if isinstance(it, Destination) and it.zone is Zone.EXILE)
    is_for_exile = found.zone is not Zone.EXILE and test.kind not in _ANYWHERE
    if is_for_exile and test.number and any(kind == test.kind for it in places for _, kind in it.counters):
        raise Contradiction(f"Say how {found} comes to be exiled, or that it is in exile.")
