"""Players' verbs for moving cards: "sac", "bounce", "blink", "fetch"."""

from engine.grammar.verbs.zones import OWN_HAND
from engine.model.effects import flow
from engine.model.effects.libraries import ShuffleIn
from engine.model.effects.zones import (
    BATTLEFIELD,
    EXILE,
    GRAVEYARD,
    HAND,
    Destination,
    Destroy,
    Discard,
    Draw,
    Mill,
    Move,
    Sacrifice,
    Search,
)
from engine.model.filters import CARD, InZone, permanent
from engine.model.references import ACTOR, CANDIDATE, DOER, YOU, OwnerOf, Pronoun, Some
from engine.model.terms import Effect, Ref
from engine.model.zones import Zone
from engine.scenario.descriptions import card_in
from engine.scenario.language import expecting, phrase
from engine.scenario.statements import Do
from engine.scenario.wording.actions import again
from engine.scenario.wording.reordering import is_a_pronoun

_BACK = BATTLEFIELD.but(controller=OwnerOf(CANDIDATE))


def _returned(what: Ref, to: Destination, origin: Zone = Zone.GRAVEYARD) -> Effect:
    """What comes back and has not come up before was in a graveyard."""
    if isinstance(what, Some) and not any(isinstance(test, InZone) for test in what.filter.tests):
        what = what.but(filter=what.filter.that(InZone(origin)))
    return Move(what, to)


def _from(what: Ref, to: Destination, origin: Zone) -> Effect | None:
    is_named = isinstance(what, Pronoun) and card_in(what.filter) and origin is Zone.LIBRARY
    return Move(Some(what.filter.that(InZone(origin))), to) if isinstance(what, Pronoun) and is_named else None


def blink(what: Ref) -> Effect:
    return flow.sequence(Move(expecting(what, permanent()), EXILE), Move(expecting(again(what), permanent()), _BACK))


phrase(
    "place_to",
    "(into|in|to|onto|on) (play|the field|the battlefield|the board) [<tapped>]",
    lambda tapped: BATTLEFIELD.but(tapped=bool(tapped)),
)
phrase(
    "place_to",
    "(to|into|in) [{possessor}|the|its owner's] <hand|graveyard|exile>",
    lambda _, zone: Destination(Zone(zone)),
)
phrase("place_to", "(to|into|in) ({possessor}|the) (yard|bin|grave|gy)", lambda _: GRAVEYARD)
phrase("place_to", "[back] on top of {possessor} (library|deck)", lambda _: Destination(Zone.LIBRARY))
phrase("place_to", "on the bottom of {possessor} (library|deck)", lambda _: Destination(Zone.LIBRARY, depth=-1))

phrase("slang", "(sac|sack|sacced|saccing|devour|exploit) {objects}", Sacrifice)
phrase("slang", "(blow up|nuke|smash) {objects}", Destroy)
phrase("slang", "(bin|toss|ditch|dump) {objects}", Discard)
phrase("slang", "discard", Discard(Some(CARD.that(*OWN_HAND))), cost=2)
phrase("slang", "discard {number}", lambda number: Discard(Some(CARD.that(*OWN_HAND), 0, number, number)), cost=2)

phrase(
    "slang",
    "bounce {objects} [[back] to [my|their|his|her|its owner's] hand]",
    lambda what: Move(expecting(what, permanent()), HAND),
)
phrase("slang", "(blink|flicker) {objects}", blink)
phrase("slang", "put back {objects}", lambda what: Move(what, Destination(Zone.LIBRARY)))
phrase("slang", "tuck {objects}", lambda what: Move(what, Destination(Zone.LIBRARY, depth=-1)))
phrase("slang", "(reanimate|bring back|revive|resurrect) {objects}", lambda what: _returned(what, BATTLEFIELD))
phrase("slang", "bring {objects} back", lambda what: _returned(what, BATTLEFIELD))
phrase("slang", "(bring back|get back|return) {objects} {place_to}", _returned, cost=1)
phrase("slang", "(bring|get|return|put|place|move|send) {objects} [back] {place_to}", Move, cost=1)
phrase("slang", "(return|put|move) {objects} {place_to} from {place_from}", _from, cost=-3)
phrase("slang", "(put in|cheat in|cheat out|sneak in|bring in) {objects}", lambda what: Move(what, BATTLEFIELD))
phrase("slang", "(cheat|sneak) {objects} (in|out|into play|onto the battlefield)", lambda what: Move(what, BATTLEFIELD))
phrase("slang", "shuffle {objects} (away|back|back in|in)", ShuffleIn)
phrase(
    "slang",
    "put {object} onto the battlefield , attached to {object}",
    lambda it, host: Move(it, BATTLEFIELD.but(attached_to=host)),
)
phrase(
    "slang", "put {objects} [back] on {possessor} (library|deck)", lambda what, _: Move(what, Destination(Zone.LIBRARY))
)

phrase(
    "slang",
    "(fetch|fetch up|tutor [for|up]|find|search [up|for|out]|go get|grab) {objects}",
    lambda what: Search(ACTOR, what),
)
phrase("slang", "search (my|their|his|her) (library|deck) for {objects}", lambda what: Search(ACTOR, what), cost=-1)
phrase("slang", "(fetch|tutor|search)", Search(ACTOR, Some(CARD)), cost=2)

phrase("slang", "draw [{number}]", lambda number: Draw(number or 1), cost=1)
phrase("slang", "mill {number}", Mill, cost=1)
phrase("slang", "mill {player} for {number}", lambda who, number: flow.As(who, Mill(number)))
phrase("slang", "(get|be) milled for {number}", Mill)
phrase(
    "move",
    "put {object} [back] (into|in) my hand",
    lambda it: (Do(DOER, Move(it, Destination(Zone.HAND, controller=YOU))),) if is_a_pronoun(it) else None,
)
