"""Effects that move objects between zones, or handle the hidden ones."""

from engine.game.context import Context, These
from engine.game.events import Event, tagged
from engine.game.hidden import top_cards
from engine.game.lasting import Delayed
from engine.game.meanings import count, feasible, find, objects, perform, permanents, propose
from engine.game.moves import send
from engine.game.objects import GameObject, objects_among, players_among
from engine.game.patterns import matches
from engine.game.payment import has_enough
from engine.game.pipeline import carry_out, happen
from engine.game.rule_changes import prohibition
from engine.model.effects import zones
from engine.model.events import Kind
from engine.model.references import CANDIDATE, OwnerOf, Selection
from engine.model.rules import Rule
from engine.model.terms import Ref
from engine.model.zones import Zone


@propose.register
def _(effect: zones.Move, context: Context) -> list[Event]:
    _note_the_lost(effect.what, context)
    return send(objects(effect.what, context), effect.to, context)


def _note_the_lost(what: Ref, context: Context) -> None:
    if not isinstance(what, Selection):
        for lost in objects_among(find(what, context)):
            if not context.live([lost]):
                text = f"{lost} is no longer where {context.source}'s ability expects it, so that can't find it."
                context.game.note(text, Rule.NEW_OBJECT, about=[lost, context.source])


@feasible.register(zones.Move)
@feasible.register(zones.Discard)
@feasible.register(zones.Reveal)
def _(effect: zones.Move | zones.Discard | zones.Reveal, context: Context) -> bool:
    return has_enough(effect.what, context)


@perform.register
def _(effect: zones.ExileUntil, context: Context) -> None:
    """610.3: if the event has come already, nothing moves. The return is a one-shot effect, not a trigger."""
    game = context.game
    since = max((cause.batch for cause in context.causes), default=0)
    if any(event.batch > since and matches(effect.until, event, context) for event in game.log):
        game.note(
            f"What {context.source} waits for has happened already, so nothing is exiled.",
            Rule.EXILE_UNTIL,
            about=[context.source],
        )
        return
    moves = carry_out(send(objects(effect.what, context), zones.EXILE, context), context)
    for origin in dict.fromkeys(event.origin for event in moves if event.kind is Kind.MOVE):
        exiled = tuple(it.result for it in moves if it.result and it.origin is origin and it.destination is Zone.EXILE)
        back = zones.Move(These(exiled), zones.Destination(origin or Zone.BATTLEFIELD, controller=OwnerOf(CANDIDATE)))
        game.delayed.append(Delayed((effect.until,), back, context, None, game.turn, immediate=True))


@propose.register
def _(effect: zones.Destroy, context: Context) -> list[Event]:
    tags = tagged("effect") if effect.regenerable else tagged("effect", "no regeneration")
    return [Event(Kind.DESTROY, it, source=context.source, tags=tags) for it in permanents(effect.what, context)]


@propose.register
def _(effect: zones.Sacrifice, context: Context) -> list[Event]:
    """701.21a: a player can sacrifice only what that player controls."""
    _note_the_lost(effect.what, context)
    events = [Event(Kind.SACRIFICE, it, context.actor, context.source) for it in permanents(effect.what, context)]
    for event in events:
        if event.object.controller is not context.actor:
            context.game.miss(
                event,
                f"{context.actor} can't sacrifice {event.subject}, which another player controls.",
                Rule.SACRIFICE,
            )
    return [event for event in events if event.object.controller is context.actor]


@feasible.register
def _(effect: zones.Sacrifice, context: Context) -> bool:
    def can_go(found: GameObject) -> bool:
        event = Event(Kind.SACRIFICE, found, context.actor, context.source)
        return (
            found.zone is Zone.BATTLEFIELD
            and found.controller is context.actor
            and not prohibition(context.game, event)
        )

    return has_enough(effect.what, context, can_go)


@propose.register
def _(effect: zones.Discard, context: Context) -> list[Event]:
    cards = [card for card in objects(effect.what, context) if card.zone is Zone.HAND]
    return [Event(Kind.DISCARD, card, card.owner, context.source) for card in cards]


@perform.register
def _(effect: zones.Draw, context: Context) -> None:
    """121.2: one at a time."""
    number = context.game.make_room(count(effect.count, context))
    for _ in range(number):
        happen(context.game, [Event(Kind.DRAW, None, context.actor, context.source)], context)
    context.memory.that_much = number


@propose.register
def _(effect: zones.Mill, context: Context) -> list[Event]:
    cards = top_cards(context.game, context.actor, count(effect.count, context))
    return [Event(Kind.MILL, card, context.actor, context.source) for card in cards]


@perform.register
def _(effect: zones.Search, context: Context) -> None:
    searched = carry_out([Event(Kind.SEARCH, None, context.actor, context.source)], context)
    if any(event.kind is Kind.SEARCH for event in searched):
        find(effect.what, context)


@propose.register
def _(effect: zones.Reveal, context: Context) -> list[Event]:
    return [Event(Kind.REVEAL, card, context.actor) for card in objects(effect.what, context)]


@propose.register
def _(effect: zones.Shuffle, context: Context) -> list[Event]:
    return [Event(Kind.SHUFFLE, None, player) for player in players_among(find(effect.whose, context))]


@perform.register
def _(effect: zones.Scry, context: Context) -> None:
    """701.22: only cards that are known to be on top can matter."""
    number, actor = count(effect.count, context), context.actor
    if number:
        known = actor.library[:number]
        kept = context.game.pick(context, known, 0, None) if known else []
        actor.library[: len(known)] = [card for card in known if card in kept]
        scry = Event(Kind.ACT, None, actor, detail="scry", amount=number, rules=(Rule.SCRY,))
        carry_out([scry.but(why=f"{actor.does('look')} at the top {number} to scry")], context)
