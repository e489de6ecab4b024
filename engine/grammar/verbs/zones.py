"""Verbs that move objects between zones, or handle the hidden ones."""

from engine.grammar.matcher import phrase
from engine.model.amounts import times
from engine.model.effects.flow import sequence, steps_of
from engine.model.effects.zones import (
    BATTLEFIELD,
    EXILE,
    Destination,
    Destroy,
    Discard,
    Draw,
    ExileUntil,
    Mill,
    Move,
    Reveal,
    Sacrifice,
    Scry,
    Search,
    Shuffle,
)
from engine.model.filters import CARD, ControlledBy, InZone, OwnedBy
from engine.model.references import ACTOR, CANDIDATE, YOU, All, OwnerOf, Some
from engine.model.terms import Effect, Ref, Test
from engine.model.zones import Zone

OWN_HAND = (InZone(Zone.HAND), OwnedBy(ACTOR))


def narrowed(what: Ref, *tests: Test) -> Ref:
    """What a verb leaves unsaid: one sacrifices only what one controls, and discards from one's own hand."""
    return what.but(filter=what.filter.that(*tests)) if isinstance(what, Some | All) else what


def _without_regeneration(before: Effect) -> Effect | None:
    *earlier, last = steps_of(before)
    return sequence(*earlier, last.but(regenerable=False)) if isinstance(last, Destroy) else None


def _discard_at_random(what: Ref) -> Effect | None:
    return Discard(narrowed(what, *OWN_HAND).but(random=True)) if isinstance(what, Some) else None


phrase("owners", "(its owner's|their owner's|their owners'|your|their|his owner's|her owner's)", True)
phrase("destination", "(to|into) {owners} <hand|graveyard>", lambda _, zone: Destination(Zone(zone)))
phrase("destination", "on top of {owners} library", Destination(Zone.LIBRARY))
phrase("destination", "on the bottom of {owners} library", Destination(Zone.LIBRARY, depth=-1))
phrase("destination", "into {owners} library {ordinal} from the top", lambda _, n: Destination(Zone.LIBRARY, n - 1))
phrase("destination", "{arrival}")
phrase("arrival", "(to|onto) the battlefield", BATTLEFIELD)
phrase("arrival", "{arrival} [and] <tapped|attacking|transformed>", lambda to, how: to.but(**{how: True}))
phrase("arrival", "{arrival} under your control", lambda to: to.but(controller=YOU))
phrase(
    "arrival", "{arrival} under (its|their|his|her) owner's control", lambda to: to.but(controller=OwnerOf(CANDIDATE))
)
phrase("arrival", "{arrival} attached to {object}", lambda to, host: to.but(attached_to=host))
phrase(
    "arrival",
    "{arrival} with {count} [additional] {counter} on (it|them)",
    lambda to, count, kind: to.but(counters=(*to.counters, (count, kind))),
)

phrase("action", "(return|put) {objects} {destination}", Move)
phrase("action", "exile {objects}", lambda what: Move(what, EXILE))
phrase("action", "exile {place}", lambda place: Move(All(CARD.that(*place)), EXILE))
phrase("action", "exile {objects} until {event}", ExileUntil)
phrase("action", "destroy {objects}", Destroy)
phrase("instructions", "{instructions} (it|they) can not be regenerated .", _without_regeneration, cost=-1)
phrase("action", "sacrifice {objects} [of their choice]", lambda what: Sacrifice(narrowed(what, ControlledBy(ACTOR))))
phrase("action", "discard {objects}", lambda what: Discard(narrowed(what, *OWN_HAND)))
phrase("action", "discard {object} at random", _discard_at_random)
phrase("action", "discard (your|their) hand", Discard(All(CARD.that(*OWN_HAND).but(plural=True))))

phrase("cards", "{count} [additional] card")
phrase("cards", "cards equal to {amount}")
phrase("cards", "{count} card for each {each}", times)
phrase("action", "draw {cards}", Draw)
phrase("action", "mill {cards}", Mill)
phrase("action", "scry {count}", Scry)
phrase("action", "reveal {objects}", Reveal)
phrase("action", "shuffle [your library|their library]", Shuffle())
phrase(
    "action",
    "search {possessor} library for {object}",
    lambda whose, what: (
        Search(narrowed(what, InZone(Zone.LIBRARY), OwnedBy(whose))) if isinstance(what, Some) else None
    ),
)
