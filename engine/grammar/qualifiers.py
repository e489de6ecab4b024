"""What follows a noun and narrows it: "you control", "with flying", "from your graveyard"."""

from functools import lru_cache

from engine.grammar.matcher import phrase
from engine.grammar.nouns import alternatives, any_of
from engine.grammar.printed import printed
from engine.model.amounts import Count, Stat, Variety
from engine.model.conditions import Compare
from engine.model.filters import (
    ANYTHING,
    PLAYER,
    Among,
    AnyOf,
    AttachedTo,
    CanWear,
    ControlledBy,
    HasColor,
    HasKeyword,
    HasName,
    HasType,
    InZone,
    Jointly,
    Lacks,
    Other,
    OwnedBy,
    Quality,
    Related,
    Satisfies,
    permanent,
)
from engine.model.node import walk
from engine.model.references import CANDIDATE, YOU, All, Both, Lot, Pronoun, Selection, Some, Within
from engine.model.terms import Filter, Ref, Test
from engine.model.zones import Zone

_IN_PLAY: tuple[Test, ...] = (InZone(Zone.BATTLEFIELD),)
_ATTACKER = Filter("permanent", (Quality("attacking"),))
_HOLDS = {"control": ControlledBy, "own": OwnedBy}
_CONVERSE = {"blocking": "blocked by", "attacking": "attacked by"}
_COLORS, _OWNERS = Variety("color", CANDIDATE), Variety("owner", Lot())


def anywhere(noun: Filter) -> Filter:
    """The description without the zone that its noun implies."""
    tests = (AnyOf(tuple(map(anywhere, test.filters))) if isinstance(test, AnyOf) else test for test in noun.tests)
    is_typed = noun.noun in ("permanent", "spell") and any(isinstance(it, HasType | Quality) for it in walk(noun.tests))
    return Filter("anything" if is_typed else noun.noun, tuple(tests))


def as_tests(description: Filter) -> tuple[Test, ...]:
    return description.tests if description.noun == "anything" else (AnyOf((description,)),)


def _is_one(ref: Ref) -> bool:
    return not isinstance(ref, Some) or ref.least == 1


def _in_either(*places: tuple[Test, ...]) -> tuple[Test, ...]:
    return (AnyOf(tuple(ANYTHING.that(*place) for place in places)),)


def _from_a_source(noun: Filter, source: Filter) -> Filter | None:
    return noun.that(Related("from", Some(source))) if (noun.noun, source.noun) == ("ability", "source") else None


def _two_places(whose: Ref, *zones: str) -> tuple[Test, ...]:
    return (*_in_either(*(_place(None, zone) for zone in zones)), OwnedBy(whose))


@lru_cache(maxsize=1024)
def _ends_in_a_noun(noun: Filter) -> bool:
    """Whether its last words are another description, as in "attached to a creature"."""
    last = noun.tests[-1:]
    return any(isinstance(node, Selection) and node.filter.noun != "player" for node in walk(last))


def _repeats(noun: Filter, tests: tuple[Test, ...]) -> bool:
    return any({type(it) for it in tests} & {type(it) for it in noun.tests} & {sort} for sort in (InZone, ControlledBy))


def _qualified(noun: Filter, tests: tuple[Test, ...]) -> Filter | None:
    """A commander may be in any zone, and a land that is played from one is a card."""
    elsewhere = any(isinstance(test, InZone) and test.zone is not Zone.BATTLEFIELD for test in walk(tests, Ref))
    if elsewhere and Quality("commander") in noun.tests:
        noun = noun.but(noun="anything")
    if elsewhere and noun == permanent("land"):
        noun = noun.but(noun="card")
    if noun.noun == "player":
        return noun.that(*tests) if all(map(_suits_a_player, tests)) else None
    if (options := _options(noun)) and any(option.noun == "player" for option in options):
        return _with_options(noun, *(option if option.noun == "player" else option.that(*tests) for option in options))
    misplaced = noun.noun == "permanent" and elsewhere and isinstance(tests[0], InZone)
    picked = isinstance(tests[0], Among) and isinstance(tests[0].what, Pronoun) and ControlledBy(YOU) in noun.tests
    return None if misplaced or picked or _repeats(noun, tests) else noun.that(*tests)


def _suits_a_player(test: Test) -> bool:
    if isinstance(test, Lacks):
        return _suits_a_player(test.test)
    return isinstance(test, Among) or isinstance(test, Related) and test.relation == "attacked by"


def _options(noun: Filter) -> tuple[Filter, ...]:
    return noun.tests[-1].filters if noun.tests and isinstance(noun.tests[-1], AnyOf) else ()


def _with_options(noun: Filter, *options: Filter) -> Filter:
    return noun.but(tests=(*noun.tests[:-1], AnyOf(options)))


def _having(noun: Filter, test: Test) -> Filter | None:
    """In "artifact or creature with flying", only the creature needs to fly. So too in "Elf card or card with ..."."""
    of_creatures = any(isinstance(n, HasKeyword) or isinstance(n, Stat) and n.name != "mana value" for n in walk(test))
    if options := _options(noun):
        *others, last = options
        covers_the_rest = not last.tests and all(other.noun == last.noun for other in others)
        only_creature = HasType("creature") in last.tests and not any(HasType("creature") in it.tests for it in others)
        if covers_the_rest or of_creatures and only_creature:
            return _with_options(noun, *others, last.that(test))
    return _qualified(noun, (test,))


def _place(whose: Ref | None, zone: str) -> tuple[Test, ...]:
    return (InZone(Zone(zone)), OwnedBy(whose)) if whose else (InZone(Zone(zone)),)


def _other_than(what: Ref) -> tuple[Test, ...] | None:
    """In "a card other than a land card from it", it is the first card that comes from there."""
    is_placed = isinstance(what, Some) and any(isinstance(test, Among | InZone) for test in what.filter.tests)
    return None if is_placed or isinstance(what, Within) else (Lacks(Among(what)),)


# A qualifier belongs to the nearest noun that it makes sense of. Where something comes "from" may belong to either.
phrase("narrowed", "{filter}", lambda noun: None if _ends_in_a_noun(noun) else noun)
phrase("narrowed", "{filter}", lambda noun: noun if _ends_in_a_noun(noun) else None, cost=1)
phrase("filter", "{filter} from {place}", _qualified)
phrase("filter", "{narrowed} {qualifier}", _qualified)
phrase("filter", "{narrowed} with {feature}", _having)
phrase("filter", "{narrowed} (, each with|that each have) {feature}", _having)
phrase("filter", "{narrowed} without {feature}", lambda noun, test: _having(noun, Lacks(test)))
phrase(
    "filter",
    "{filter} from the battlefield",
    lambda noun: noun.that(*_IN_PLAY) if noun.noun == "permanent" and noun.plural else None,
    cost=2,
)
phrase("filter", "{filter} from a {filter}", _from_a_source)
phrase("filter", "{filter} from another {filter}", lambda noun, source: _from_a_source(noun, source.that(Other())))

phrase("qualifier", "{player} control", lambda who: (ControlledBy(who),))
phrase("qualifier", "{player} do not control", lambda who: (Lacks(ControlledBy(who)),))
phrase("qualifier", "{player} own", lambda who: (OwnedBy(who),))
phrase("qualifier", "{player} do not own", lambda who: (Lacks(OwnedBy(who)),))
phrase("qualifier", "(in|from) {place}")
phrase("qualifier", "on the battlefield", (InZone(Zone.BATTLEFIELD),))
phrase("qualifier", "other than {objects}", _other_than)
phrase("qualifier", "that be {description}", as_tests)
phrase("qualifier", "that be not {description}", lambda noun: (Lacks(AnyOf((noun,))),))
phrase("qualifier", "that have {feature}", lambda test: (test,))
phrase("qualifier", "that do not have {feature}", lambda test: (Lacks(test),))
phrase("qualifier", "(controlled by {player}|under {possessor} control)", lambda a, b: (ControlledBy(a or b),))
phrase("qualifier", "{player} [both] own and control", lambda who: (OwnedBy(who), ControlledBy(who)))
phrase("qualifier", "{player} control but do not own", lambda who: (ControlledBy(who), Lacks(OwnedBy(who))))
phrase("qualifier", "{player} own but do not control", lambda who: (OwnedBy(who), Lacks(ControlledBy(who))))
phrase("qualifier", "that {player} <control|own>", lambda who, verb: (_HOLDS[verb](who),), cost=1)
phrase("qualifier", "{player} protect", lambda who: (Related("protected by", who),))
phrase("qualifier", "{relation}", lambda test: (test,))
phrase("qualifier", "that target {subject}", lambda what: (Related("targeting", what),))
phrase("qualifier", "that target only {subject}", lambda what: (Related("targeting only", what),))
phrase("qualifier", "that target only a single {filter}", lambda noun: (Related("targeting only", Some(noun)),))
phrase("qualifier", "except [for] {objects}", lambda what: (Lacks(Among(what)),))
phrase("qualifier", "on the stack", (InZone(Zone.STACK),))
phrase("qualifier", "(in|from) {place} (or|and|and/or) [in|from] {place}", _in_either, cost=1)
phrase("qualifier", "on the battlefield (or|and) in {place}", lambda place: _in_either(_IN_PLAY, place))
phrase("qualifier", "from anywhere other than {place}", lambda place: (Lacks(AnyOf((ANYTHING.that(*place),))),))
phrase("qualifier", "(in|from) {possessor} <graveyard|hand|library> (or|and/or) <graveyard|hand|library>", _two_places)
phrase("qualifier", "in graveyards and libraries", _in_either(_place(None, "graveyard"), _place(None, "library")))
phrase("qualifier", "being attacked", (Related("attacked by", Some(ANYTHING)),))
phrase("qualifier", "you be attacking", (Related("attacked by", Some(ANYTHING.that(ControlledBy(YOU)))),))
phrase("qualifier", "{pronoun} target", lambda spell: (Related("targeted by", spell),))
phrase("qualifier", "you already control", (ControlledBy(YOU),))

phrase("relation", "<attacking|blocking|blocked by> {subject}", Related, cost=1)
phrase(
    "relation", "blocking or blocked by {object}", lambda it: any_of(Related("blocking", it), Related("blocked by", it))
)
phrase("relation", "{object} be <blocking|attacking>", lambda it, verb: Related(_CONVERSE[verb], it), cost=1)
phrase("relation", "enchanted by {object}", lambda aura: Related("wearing", aura) if _is_one(aura) else None)
phrase("relation", "attached to {objects}", AttachedTo)
phrase("relation", "named {name}", HasName)
phrase("relation", "named {name} or {name}", lambda *names: any_of(*map(HasName, names)))
phrase("relation", "not named {name}", lambda name: Lacks(HasName(name)))

# What something is said to be. A type alone says nothing of where it is: "it's a creature" may be said of a card.
phrase("description", "{adjective}", lambda test: ANYTHING.that(test))
phrase("description", "{relation}", lambda test: ANYTHING.that(test))
phrase("description", "a {filter}", anywhere)
phrase("description", "{filter}", lambda noun: anywhere(noun) if noun.plural else None, cost=2)
phrase("description", "a {filter} or a {filter}", lambda *nouns: ANYTHING.that(AnyOf(tuple(map(anywhere, nouns)))))
phrase("description", "{color} and {color}", lambda *colors: ANYTHING.that(*map(HasColor, colors)))
phrase("description", "{bounded} colors", lambda bound: ANYTHING.that(Satisfies(Compare(_COLORS, *bound))))
phrase("description", "all colors", ANYTHING.that(Satisfies(Compare(_COLORS, "==", 5))))
phrase("description", "[still] {whereabouts}", lambda place: ANYTHING.that(*place))
phrase("description", "{whereabouts} or {whereabouts}", lambda *places: ANYTHING.that(*_in_either(*places)))
phrase("description", "your commander", ANYTHING.that(Quality("commander"), OwnedBy(YOU)))
phrase("description", "both {color} and {color}", lambda *colors: ANYTHING.that(*map(HasColor, colors)))
phrase("description", "you", PLAYER.that(Among(YOU)))
phrase(
    "description",
    "attacking alone",
    _ATTACKER.that(Satisfies(Compare(Count(All(_ATTACKER.but(plural=True))), "==", 1))),
)
phrase("description", "exiled with {feature}", lambda test: ANYTHING.that(InZone(Zone.EXILE), test))
phrase("bounded", "{number} or more", lambda least: (">=", least))
phrase("bounded", "exactly {number}", lambda number: ("==", number))
phrase("whereabouts", "in {place}")
phrase("whereabouts", "on the battlefield", _IN_PLAY)
phrase("whereabouts", "on the stack", (InZone(Zone.STACK),))
phrase("whereabouts", "exiled", (InZone(Zone.EXILE),))

phrase("place", "{possessor} <graveyard|hand|library>", _place)
phrase("place", "[a|all|any] <graveyard>", lambda zone: _place(None, zone))
phrase("place", "each <graveyard>", lambda zone: _place(All(PLAYER), zone))
phrase("place", "the <command zone>", lambda zone: _place(None, zone))
phrase("place", "a single <graveyard>", lambda zone: (*_place(None, zone), Jointly(Compare(_OWNERS, "<=", 1))))
phrase("place", "<exile>", lambda zone: _place(None, zone))
phrase("nominal", "exiled {nominal}", lambda noun: noun.that(InZone(Zone.EXILE)) if noun.noun == "card" else None)
printed("filter", "{narrowed} each with {feature}", _having)
printed("qualifier", "[that] {object} (can|could) enchant", lambda aura: (CanWear(aura),))
printed("qualifier", "total in {place}")
printed("qualifier", "(in|from) {place} , [from] {place} , or [from] {place}", _in_either)
printed("relation", "attacking {object} and/or {object}", lambda *whom: Related("attacking", Both(whom)), cost=2)
printed(
    "description",
    "face <up|down>",
    lambda way: ANYTHING.that(Quality("face-down") if way == "down" else Lacks(Quality("face-down"))),
)
printed("qualifier", "owned by {player}", lambda who: (OwnedBy(who),))
printed(
    "filter",
    "{filter} from the battlefield",
    lambda noun: noun.that(*_IN_PLAY) if Quality("commander") in noun.tests else None,
    cost=3,
)
printed(
    "filter",
    "{nominal} from the battlefield and/or {nominal} from {place}",
    lambda here, cards, place: alternatives(here, cards.that(*place)) if cards.noun == "card" else None,
    cost=-1,
)
