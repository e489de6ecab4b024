"""The top of a library, where the story tells which of those cards a spell takes."""

from engine.game.hidden import unnamed_card
from engine.game.meanings import objects
from engine.game.stand_ins import stand_in
from engine.model.filters import CARD, HasType
from engine.model.terms import Ref
from engine.model.zones import Zone
from engine.ruling.director import Director
from engine.scenario.statements import Use

_OTHERS = 10
_LIKELY_TYPES = ("creature", "land", "sorcery")


def lay_the_top_cards(use: Use, director: Director) -> None:
    """The rest of the cards are guessed as one, for to try every mixture of them would take too long."""
    game, told = director.game, (it for it in use.said("top cards") if isinstance(it, Ref))
    cards = [card for what in told for card in objects(what, director.context) if card.zone is Zone.LIBRARY]
    for owner in dict.fromkeys(card.owner for card in cards):
        owner.library += [card for card in dict.fromkeys(cards) if card.owner is owner and card not in owner.library]
        kind = game.guess(owner, "type of the other cards on top of the library", _LIKELY_TYPES)
        alike = stand_in(CARD.that(HasType(kind)), game.tick())
        owner.library += filter(None, [unnamed_card(game, owner, Zone.LIBRARY, alike) for _ in range(_OTHERS)])
