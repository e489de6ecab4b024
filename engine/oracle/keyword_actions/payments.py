"""The keyword actions that are mostly costs, and so can be chosen only if they can be carried out."""

from engine.grammar.matcher import phrase
from engine.model.amounts import Stat
from engine.model.casting import CanPay, Waterbend
from engine.model.conditions import Compare, Paid
from engine.model.effects.flow import Choose, Either
from engine.model.effects.keyword_actions import Procedure
from engine.model.effects.zones import EXILE, Move, Reveal
from engine.model.filters import ANYTHING, CARD, AnyOf, ControlledBy, InZone, Jointly, OwnedBy
from engine.model.references import YOU, All, Lot, Some
from engine.model.terms import Amount, Effect, Filter
from engine.model.zones import Zone
from engine.oracle.keyword_actions.registry import N, action, by_a_player, declare_action, worded

_IN_THE_GRAVEYARD = CARD.that(InZone(Zone.GRAVEYARD), OwnedBy(YOU)).but(plural=True)


def _payable(cost: Effect) -> Procedure:
    return Procedure(cost, CanPay(cost))


def _beholding(quality: Filter, number: Amount) -> Procedure:
    places = (
        Filter("permanent", (InZone(Zone.BATTLEFIELD), ControlledBy(YOU))),
        CARD.that(InZone(Zone.HAND), OwnedBy(YOU)),
    )
    if number == 1:
        there, held = (Some(place.that(*quality.tests)) for place in places)
        return _payable(Either((Choose(there), Reveal(held))))
    return _payable(Choose(Some(ANYTHING.that(AnyOf(places), *quality.tests), 0, number, number)))


def _collecting() -> Procedure:
    enough = Jointly(Compare(Stat("mana value", Lot()), ">=", N))
    cards = Some(_IN_THE_GRAVEYARD.that(enough), 0, 0, None)
    return Procedure(Move(cards, EXILE), Compare(Stat("mana value", All(_IN_THE_GRAVEYARD)), ">=", N))


_behold = action("behold", "701.4a", _beholding)
_collect = action("collect evidence", "701.59a", _collecting)
_forage = action(
    "forage", "701.61a", lambda: _payable(worded("Exile three cards from your graveyard or sacrifice a Food."))
)
_learn = action(
    "learn",
    "701.48a",
    "You may discard a card. If you do, draw a card. "
    "Otherwise, you may reveal a Lesson card you own from outside the game and put it into your hand.",
)
declare_action("waterbend", "701.67a")

phrase("action", "behold {count} {nominal}", lambda number, quality: _behold(None, None, quality, number))
phrase("action", "collect evidence {count}", lambda amount: _collect(None, amount))
phrase("action", "forage", _forage)
phrase("action", "learn", _learn)
phrase("action", "waterbend {mana}", Waterbend)
phrase("fact", "(evidence be collected|a {nominal} be beheld)", lambda _: Paid("additional"))
by_a_player("collect evidence")
by_a_player("forage")
