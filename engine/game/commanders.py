"""The Commander rules that act during play (903.9, 903.10). The tax is part of a spell's price."""

from collections.abc import Iterator

from engine.game.events import Event
from engine.game.moves import move
from engine.game.objects import GameObject, Player
from engine.game.state import Game
from engine.model.events import Kind
from engine.model.rules import Rule
from engine.model.zones import Zone


def commander_damage(game: Game, player: Player) -> int:
    """The most combat damage that any one commander has dealt to the player."""
    totals: dict[int, int] = {}
    for event in game.log:
        if event.subject is player and "combat" in event.tags and event.kind is Kind.DAMAGE:
            source = event.source
            if source and source.commander:
                totals[source.identity] = totals.get(source.identity, 0) + event.amount
    return max(totals.values(), default=0)


def returning_commanders(game: Game) -> Iterator[Event]:
    """903.9a: it does reach the graveyard or exile, and is offered the command zone only once."""
    for found in list(game.objects):
        if found.commander and found.zone in (Zone.GRAVEYARD, Zone.EXILE) and not found.memory.get("offered"):
            found.memory["offered"] = True
            if game.choose(found.owner, "command zone", (True, False), found, usual=True):
                yield move(found, Zone.COMMAND).but(why=f"{found} is a commander", rules=(Rule.COMMANDER_RETURNS,))


def to_the_command_zone_instead(event: Event) -> Event:
    """903.9b. To keep it in hand is usual, and so is not to lose it in the library."""
    card = event.subject
    hidden = event.kind is Kind.MOVE and event.destination in (Zone.HAND, Zone.LIBRARY)
    if not (hidden and isinstance(card, GameObject) and card.commander):
        return event
    options = (False, True) if event.destination is Zone.HAND else (True, False)
    if not card.game.choose(card.owner, "command zone", options, card, usual=True):
        return event
    card.game.miss(event, f"{card} is a commander, and goes to the command zone instead.", Rule.COMMANDER_TO_HAND)
    return move(card, Zone.COMMAND, event.player, event.parent).but(context=event.context, applied=event.applied)
