"""What a card would have done, had another cost, mode or ability been chosen, or had it paid for its own."""

from collections.abc import Iterator

from engine.game.events import Event
from engine.game.objects import GameObject, Player
from engine.model.abilities import Activated, Keyword, Triggered, spelled_out
from engine.model.citation import Citation
from engine.model.effects.life import Damage, GainLife, LoseLife, PayLife
from engine.model.effects.mana import AddMana
from engine.model.effects.zones import Discard, Draw, Search
from engine.model.events import Kind
from engine.model.node import Node, walk
from engine.model.references import THIS, YOU
from engine.model.rules import Rule
from engine.ruling.acts.bills import Bill
from engine.scenario.statements import Activate, Use

ONE_PAYMENT = Citation("118.10", "each payment of a cost applies to only one")

_KINDS = {
    PayLife: Kind.LOSE_LIFE,
    LoseLife: Kind.LOSE_LIFE,
    GainLife: Kind.GAIN_LIFE,
    Discard: Kind.DISCARD,
    Draw: Kind.DRAW,
    Damage: Kind.DAMAGE,
    AddMana: Kind.ADD_MANA,
    Search: Kind.SEARCH,
}
_CHOICES = {"cost", "pay", "mana", "mode", "spent"}
_PAYMENTS = (Kind.TAP, Kind.SACRIFICE, Kind.DISCARD)


def note_what_is_forgone(use: Use, bill: Bill) -> None:
    """A choice that the story tells of is grounds for a no."""
    item, game = bill.item, bill.item.game
    card, events = item.context.source if item.ability and item.context else item, game.log[bill.start :]
    happened = {event.kind for event in events}
    is_picked_out = isinstance(use, Activate) and bool(use.which or use.wishes)
    is_told = is_picked_out or not _CHOICES.isdisjoint(it.topic for it in use.wishes)
    if is_told and not any(isinstance(node, Triggered) for node in walk(card.traits.abilities)):
        others = tuple(it for it in card.traits.abilities if not isinstance(it, Keyword))
        chosen = happened | {_KINDS.get(type(node)) for node in walk((item.effect,))}
        for event in _events(others, card, bill.player):
            if event.kind not in chosen:
                game.miss(event, f"That is no part of what was chosen for {card}.", Rule.RESOLVE, routine=True)
    paid = (it.subject for it in events if it.kind in _PAYMENTS and isinstance(it.subject, GameObject))
    for thing in dict.fromkeys(it for it in paid if it.identity != card.identity):
        text = f"{thing} pays for {item}. That does not also pay for an ability of its own."
        for event in _events(_what_it_could_pay_for(thing), thing, bill.player):
            if event.kind not in happened:
                game.miss(event, text, ONE_PAYMENT, routine=True)


def _what_it_could_pay_for(thing: GameObject) -> tuple[Node, ...]:
    abilities = (it for it, _ in spelled_out(thing.traits.abilities) if isinstance(it, Activated))
    return tuple(it.effect for it in abilities if THIS in walk(it.cost))


def _events(text: tuple[Node, ...], source: GameObject, player: Player) -> Iterator[Event]:
    for node in (it for it in walk(text) if type(it) in _KINDS):
        if isinstance(node, Damage):
            yield Event(Kind.DAMAGE, player if node.to == YOU else None, source=source)
        else:
            yield Event(_KINDS[type(node)], player=player, source=source)
