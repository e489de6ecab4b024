"""The forms in which a verb looks back.

A `participle` is what was done to something, a `transitive` a player's verb with no object yet, and a `past` a
happening in any such form.
"""

from engine.grammar.happenings import damage, provided
from engine.grammar.matcher import phrase
from engine.grammar.printed import printed
from engine.model.conditions import Matches
from engine.model.events import ENTERS, Kind, Pattern
from engine.model.filters import ANYTHING, ControlledBy, InZone, OwnedBy, Quality
from engine.model.references import Role
from engine.model.terms import Ref, Test
from engine.model.zones import Zone

EXILED = Pattern(Kind.MOVE, destination=Zone.EXILE)
LIFE = {"gain": Kind.GAIN_LIFE, "gained": Kind.GAIN_LIFE, "lose": Kind.LOSE_LIFE, "lost": Kind.LOSE_LIFE}
_TOKEN = ANYTHING.that(Quality("token"))
_VERBS = {
    "exile": EXILED,
    "destroy": Pattern(Kind.DESTROY),
    "sacrifice": Pattern(Kind.SACRIFICE),
    "discard": Pattern(Kind.DISCARD),
    "reveal": Pattern(Kind.REVEAL),
    "mill": Pattern(Kind.MILL),
    "draw": Pattern(Kind.DRAW),
    "tap": Pattern(Kind.TAP),
    "untap": Pattern(Kind.UNTAP),
    "counter": Pattern(Kind.COUNTER),
    "cast": Pattern(Kind.CAST),
}


def _under_control(pattern: Pattern, whose: Ref) -> Pattern | None:
    leaves = pattern.kind is Kind.MOVE and pattern.origin is Zone.BATTLEFIELD
    return provided(pattern, Matches(Role("subject"), ANYTHING.that(ControlledBy(whose)))) if leaves else None


def moved_to(place: tuple[Test, ...]) -> Pattern:
    zone = next(test.zone for test in place if isinstance(test, InZone))
    owned = tuple(test for test in place if isinstance(test, OwnedBy))
    whose = Matches(Role("subject"), ANYTHING.that(*owned)) if owned else None
    return Pattern(Kind.MOVE, destination=zone, provided=whose)


phrase("when", "<this turn|last turn|this game|this combat|this step|this way>")

for _verb, _pattern in _VERBS.items():
    phrase("transitive", _verb, _pattern)
    phrase("participle", _pattern.kind if _verb != "exile" else "exiled", _pattern)
phrase("participle", "(put|returned) (onto|to) the battlefield", ENTERS)
phrase("participle", "(put into|returned to) {place} [from anywhere]", moved_to)
phrase("participle", "put into {place} from the battlefield", lambda to: moved_to(to).but(origin=Zone.BATTLEFIELD))
phrase(
    "participle",
    "exiled from {place}",
    lambda at: (it := moved_to(at)).but(origin=it.destination, destination=Zone.EXILE),
)
phrase("participle", "returned", Pattern(Kind.MOVE))
phrase("participle", "dealt [<combat|noncombat>] damage [by {subject}]", lambda combat, by: damage(combat, source=by))
phrase("participle", "(put into|returned to) {own_zone}", lambda zone: Pattern(Kind.MOVE, destination=zone), cost=-1)

phrase("past", "{happening}")
phrase("past", "be {participle}", cost=1)
phrase("past", "{transitive} {subject}", lambda verb, what: verb.but(subject=what, lead="player"), cost=1)
phrase("past", "(put|return) {subject} (onto|to) the battlefield", lambda what: ENTERS.but(subject=what, lead="player"))
phrase(
    "past", "(put|return) {subject} (into|to) {place}", lambda what, to: moved_to(to).but(subject=what, lead="player")
)
phrase("past", "{happening} under {possessor} control", _under_control)
phrase("past", "be put there from the battlefield", Pattern(Kind.MOVE, origin=Zone.BATTLEFIELD))
phrase("past", "be put there from anywhere", Pattern(Kind.MOVE))
phrase("past", "be put there from (your|their|a) <library|hand>", lambda zone: Pattern(Kind.MOVE, origin=Zone(zone)))
phrase("pasts", "[have] {past}", lambda pattern: (pattern,))
phrase("pasts", "[have] {happenings}", lambda patterns: patterns if len(patterns) > 1 else None)
phrase("put_where", "into {place}", moved_to)
phrase("put_where", "onto the battlefield", ENTERS)
phrase("transitive", "create", provided(ENTERS, Matches(Role("subject"), _TOKEN)), cost=1)
phrase(
    "happening",
    "be (put into|returned to) {own_zone} [from the <battlefield>]",
    lambda zone, origin: Pattern(Kind.MOVE, origin=origin and Zone.BATTLEFIELD, destination=zone),
    cost=-1,
)
phrase("own_zone", "(its owner's|their owner's|their owners') <hand|graveyard|library>", Zone)
printed("when", "<since your last turn>")
