"""What a card would have done for its player, had another cost, mode or ability been chosen."""

from engine.game.events import Event
from engine.model.abilities import Keyword, Triggered
from engine.model.effects.life import Damage, GainLife, LoseLife, PayLife
from engine.model.effects.zones import Discard, Draw
from engine.model.events import Kind
from engine.model.node import Node, walk
from engine.model.references import YOU
from engine.model.rules import Rule
from engine.ruling.acts.bills import Bill
from engine.scenario.statements import Activate, Use

_KINDS = {
    PayLife: Kind.LOSE_LIFE,
    LoseLife: Kind.LOSE_LIFE,
    GainLife: Kind.GAIN_LIFE,
    Discard: Kind.DISCARD,
    Draw: Kind.DRAW,
}
_CHOICES = {"cost", "pay", "mana", "mode", "spent"}


def note_what_is_forgone(use: Use, bill: Bill) -> None:
    """A choice that the story tells of is grounds for a no."""
    item, player, game = bill.item, bill.player, bill.item.game
    card = item.context.source if item.ability and item.context else item
    is_told = _CHOICES.intersection(it.topic for it in use.wishes) or isinstance(use, Activate) and use.which
    others = [it for it in card.traits.abilities if not isinstance(it, Triggered | Keyword)]
    chosen = {_kind(node) for node in walk((item.effect,))} | {event.kind for event in game.log[bill.start :]}
    if not is_told or any(isinstance(node, Triggered) for node in walk(card.traits.abilities)):
        return
    for kind in dict.fromkeys(it for node in walk(tuple(others)) if (it := _kind(node)) and it not in chosen):
        event = Event(kind, player, source=card) if kind is Kind.DAMAGE else Event(kind, player=player, source=card)
        game.miss(event, f"That is no part of what was chosen for {card}.", Rule.RESOLVE, routine=True)


def _kind(node: Node) -> Kind | None:
    return Kind.DAMAGE if isinstance(node, Damage) and node.to == YOU else _KINDS.get(type(node))
