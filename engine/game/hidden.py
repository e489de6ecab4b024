"""Hands and libraries, whose unnamed cards become objects only when something looks at them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from engine.game.choices import one_of_each
from engine.game.objects import GameObject, Player
from engine.model.characteristics import Traits
from engine.model.zones import Zone

if TYPE_CHECKING:
    from engine.game.state import Game

UNSAID = frozenset(["name", "types", "subtypes", "colors", "mana value", "size"])
_LIKELY_COUNTS = {Zone.HAND: (3, 0, 7), Zone.LIBRARY: (30, 12)}


def unnamed_count(game: Game, player: Player, zone: Zone) -> int:
    if zone not in player.unnamed:
        fact = f"number of other cards in {zone}"
        player.unnamed[zone] = game.guess(player, fact, _LIKELY_COUNTS[zone], crowd="players")
    return player.unnamed[zone]


def unnamed_card(game: Game, player: Player, zone: Zone, traits: Traits | None = None) -> GameObject | None:
    """One more card that the question did not name, if there is one."""
    if player.unnamed.get(zone) == 0:
        return None
    if zone in player.unnamed:
        player.unnamed[zone] -= 1
    return game.add(game.make(traits or Traits("a card", unknown=UNSAID, stand_in=game.tick()), player, zone))


def _beneath(game: Game, player: Player) -> list[GameObject]:
    return [it for it in game.zone(Zone.LIBRARY) if it.owner is player and it not in player.library]


def cards_to_come(game: Game, player: Player) -> list[GameObject]:
    """The cards that are said to turn up next in the player's library, in order."""
    return [it for it in game.chooser.stated("next card", None) if it in _beneath(game, player)]


def top_cards(game: Game, player: Player, number: int, alike: bool = False) -> list[GameObject]:
    """If they may be `alike`, all but the first of the new ones are guessed as one, to spare trying each mixture."""
    first, like = len(player.library), Traits("a card", unknown=UNSAID, stand_in=game.tick()) if alike else None
    while len(player.library) < number:
        beneath, told = _beneath(game, player), cards_to_come(game, player)
        card = None if told else unnamed_card(game, player, Zone.LIBRARY, like if len(player.library) > first else None)
        if card is None:
            if not beneath:
                break
            options = told[:1] or one_of_each(beneath, lambda it: it.base.but(stand_in=0))
            card = game.choose(None, "next card", options, about=f"{player.possessive} library")
        player.library.append(card)
    return player.library[:number]
