"""What follows a noun and narrows it: "you control", "with flying", "from your graveyard"."""

from engine.grammar.matcher import phrase
from engine.model.amounts import CountersOn, Stat
from engine.model.conditions import Compare
from engine.model.filters import (
    Among,
    AnyOf,
    AttachedTo,
    ControlledBy,
    HasKeyword,
    HasType,
    InZone,
    Lacks,
    OwnedBy,
    Satisfies,
)
from engine.model.node import walk
from engine.model.references import CANDIDATE
from engine.model.terms import Filter, Ref, Test
from engine.model.zones import Zone


def _qualified(noun: Filter, tests: tuple[Test, ...]) -> Filter | None:
    return None if noun.noun == "player" else noun.that(*tests)


def _having(noun: Filter, test: Test) -> Filter | None:
    """In "artifact or creature with flying", only the creature needs to fly."""
    options = noun.tests[-1] if noun.tests else None
    of_creatures = any(isinstance(n, HasKeyword) or isinstance(n, Stat) and n.name != "mana value" for n in walk(test))
    if of_creatures and isinstance(options, AnyOf) and HasType("creature") in options.filters[-1].tests:
        narrowed = AnyOf((*options.filters[:-1], options.filters[-1].that(test)))
        return noun.but(tests=(*noun.tests[:-1], narrowed))
    return _qualified(noun, (test,))


def _place(whose: Ref | None, zone: str) -> tuple[Test, ...]:
    return (InZone(Zone(zone)), OwnedBy(whose)) if whose else (InZone(Zone(zone)),)


phrase("filter", "{filter} {qualifier}", _qualified)
phrase("filter", "{filter} with {feature}", _having)
phrase("filter", "{filter} without {feature}", lambda noun, test: _having(noun, Lacks(test)))

phrase("qualifier", "{player} control", lambda who: (ControlledBy(who),))
phrase("qualifier", "{player} do not control", lambda who: (Lacks(ControlledBy(who)),))
phrase("qualifier", "{player} own", lambda who: (OwnedBy(who),))
phrase("qualifier", "{player} do not own", lambda who: (Lacks(OwnedBy(who)),))
phrase("qualifier", "(in|from) {place}")
phrase("qualifier", "on the battlefield", (InZone(Zone.BATTLEFIELD),))
phrase("qualifier", "other than {objects}", lambda what: (Lacks(Among(what)),))
phrase("qualifier", "attached to {objects}", lambda what: (AttachedTo(what),))
phrase("qualifier", "that be {adjective}", lambda test: (test,))
phrase("qualifier", "that be not {adjective}", lambda test: (Lacks(test),))

phrase("place", "{possessor} <graveyard|hand|library>", _place)
phrase("place", "[a|all|each|any] <graveyard>", lambda zone: _place(None, zone))
phrase("place", "<exile>", lambda zone: _place(None, zone))

phrase("feature", "{keyword_name}", HasKeyword)
phrase(
    "feature",
    "{keyword_name} or {keyword_name}",
    lambda *names: AnyOf(tuple(Filter("anything", (HasKeyword(name),)) for name in names)),
)
phrase("feature", "{stat} {bound}", lambda stat, bound: Satisfies(Compare(Stat(stat, CANDIDATE), *bound)))
phrase(
    "feature",
    "{counted} ({counter}|counter) on (it|them)",
    lambda bound, kind: Satisfies(Compare(CountersOn(kind, CANDIDATE), *bound)),
)
