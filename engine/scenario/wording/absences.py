"""What is not there: "no creatures", "only a Forest", "an empty board"."""

from engine.model.filters import Among, HasType, InZone, Lacks, Other, Quality, permanent
from engine.model.references import DOER, YOU, All, Both, Pronoun, Some
from engine.model.terms import Filter, Ref
from engine.model.zones import Zone
from engine.scenario.facts import Holding, Lacking, NoneSuch
from engine.scenario.language import phrase
from engine.scenario.statements import Attack, Has, Is, NothingElse
from engine.scenario.wording.people import EVERYONE
from engine.scenario.wording.states import HIDDEN, Place, Told, having

_BUT = "(other than|except [for]|besides|apart from|aside from|but)"
_ATTACKING = Quality("attacking")


def having_only(who: Ref, what: Ref, place: Place | None = None) -> Told | None:
    zone = place[0] if place else Zone.BATTLEFIELD
    told = having(who, what, (zone, None))
    if zone is Zone.LIBRARY and isinstance(what, All):
        return None
    if told is None or isinstance(told[0], Holding):
        return told
    return (*told, Holding(who, zone, 0, True) if zone in HIDDEN else NothingElse(who))


def _all_there_is(noun: Filter, place: Place | None, what: Ref) -> Told | None:
    if not place and (
        noun.noun != "permanent" or not all(isinstance(it, HasType | Lacks | Other) for it in noun.tests)
    ):
        return None
    place = place or (Zone.BATTLEFIELD, None)
    told = None if place[0] in HIDDEN or noun.noun == "player" else having(None, what, place)
    return told and (*told, NoneSuch(EVERYONE, noun.that(Other())))


def _only_one(who: Ref, noun: Filter, place: Place | None, what: Ref) -> Told | None:
    if _ATTACKING in noun.tests:
        return None if place else (Attack(who, what),)
    placed = [(test.zone, None) for test in noun.tests if isinstance(test, InZone)]
    told = having_only(who, what, place or next(iter(placed), (Zone.HAND, None) if noun.noun == "card" else None))
    return told and tuple(NoneSuch(who, noun.that(Other())) if it == NothingElse(who) else it for it in told)


def having_none(who: Ref | None, noun: Filter, place: Place | None) -> Told | None:
    """What is not described is not on the battlefield or in a graveyard, so only supposing it has to be ruled out."""
    zone, whose = place or (Zone.HAND if noun.noun == "card" else Zone.BATTLEFIELD, None)
    holder = who or whose or EVERYONE
    if noun.noun == "player" or any(isinstance(test, InZone) for test in noun.tests):
        return None
    match noun.tests:
        case (*tests, Lacks(Among(Some() | Pronoun() | Both() as what))):
            return _none_but(who, noun.but(tests=tuple(tests)), place, what)
    if zone not in HIDDEN:
        return (NoneSuch(holder, noun, zone),)
    if set(noun.tests) <= {Other()}:
        return (Holding(holder, zone, 0, Other() in noun.tests),)
    return (Lacking(holder, noun.without(Other).but(noun="card", plural=False)),) if zone is Zone.LIBRARY else None


def _none_but(who: Ref | None, noun: Filter, place: Place | None, what: Ref) -> Told | None:
    """ "No creatures other than Hill Giant"."""
    zone, whose = place or (Zone.HAND if noun.noun == "card" else Zone.BATTLEFIELD, None)
    there, rest = having(who, what, (zone, whose)), having_none(who, noun.that(Other()), (zone, whose))
    return there and rest and there + rest


def _neither(*nouns: Filter) -> Told | None:
    told = [having_none(DOER, noun, None) for noun in nouns]
    return tuple(fact for facts in told for fact in facts or ()) if all(told) else None


phrase("belonging", "no {filter} [left] [{location}] [left]", lambda noun, place: having_none(DOER, noun, place))
phrase(
    "belonging",
    "nothing [else] [relevant|important|of note|that matter] [{location}]",
    lambda place: having_none(DOER, Filter().that(Other()), place),
)
phrase("belonging", "(a empty|no) board", (NothingElse(DOER),))
phrase("told", "{possessor} board (be|consist of) {objects}", having_only)
phrase(
    "move",
    "(only (have|control)|(have|control) (only|just|nothing but)) {objects} [{presence}]",
    lambda *it: having_only(DOER, *it),
)
phrase("told", "{possessor} only {nominal} [{location}] be {objects}", _only_one)
phrase(
    "told",
    "{objects} be {possessor} only {nominal} [{location}]",
    lambda it, who, noun, at: _only_one(who, noun, at, it),
)
phrase(
    "told",
    "the only {nominal} {player} (have|control) be {objects}",
    lambda noun, who, it: _only_one(who, noun, None, it),
)
phrase(
    "told",
    "the only {filter} [left] [{location}] be {objects}",
    lambda noun, at, it: having_only(at[1], it, at) if at and at[1] else _all_there_is(noun, at, it),
)
phrase(
    "told",
    "{objects} be the (only|last) card in {whose_zone}",
    lambda it, place: having_only(place[1] or YOU, it, place),
)
phrase("told", "nothing [else] but {objects} {location}", lambda what, place: having_only(place[1] or YOU, what, place))
phrase("move", "do not (have|control) (any|a) {filter} [{location}] [left]", lambda *it: having_none(DOER, *it))
phrase(
    "move",
    "do not (have|control) anything [else] [{location}]",
    lambda at: having_none(DOER, Filter().that(Other()), at),
)
phrase("told", "[there be] no {filter} [be] {location}", lambda noun, place: having_none(None, noun, place), cost=1)
phrase("told", "there be no {filter}", lambda noun: having_none(None, noun, None), cost=1)
phrase(
    "told",
    "[there be] nothing else [relevant|important|of note] [be] {location}",
    lambda place: having_none(None, Filter().that(Other()), place),
)
phrase("circumstance", "with no {filter} [left] {location}", lambda noun, at: having_none(at[1] or DOER, noun, at))
phrase(
    "told",
    "neither player have (any|a) {filter} [{location}]",
    lambda noun, at: having_none(EVERYONE, noun, at and (at[0], None)),
)
phrase(
    "told",
    "(nobody|no one|no player) (have|control) [any|a] {filter} [{location}]",
    lambda noun, at: having_none(EVERYONE, noun, at and (at[0], None)),
)
phrase("told", "{possessor} (creatures|permanents) be {objects}", having_only, cost=2)
phrase(
    "move",
    "(have|control) {objects} [,] as {possessor} only {nominal}",
    lambda it, _, noun: _only_one(DOER, noun, None, it),
)
phrase(
    "circumstance",
    "with no {nominal}",
    lambda noun: having_none(DOER, noun, None) if noun.noun == "permanent" and noun.plural else None,
    cost=3,
)
phrase(
    "circumstance",
    "with nothing else [{location}]",
    lambda at: having_none(at and at[1] or DOER, Filter().that(Other()), at),
)
phrase("circumstance", "(on|with) a (empty|otherwise empty) (board|battlefield)", (NothingElse(EVERYONE),))
phrase("told", "the (board|battlefield) be [otherwise] empty", (NothingElse(EVERYONE),))
phrase(
    "told",
    "(all [of] {possessor} creatures|{possessor} (whole|entire) board) be [all|just] {nominal}",
    lambda one, other, noun: having_only(one or other, Some(noun, 0, 2, None)) if noun.plural else None,
    cost=-3,
)
phrase(
    "the_only_one",
    "be the only {nominal} [on the battlefield|in play|out|on [the] board]",
    lambda noun: NoneSuch(EVERYONE, noun.that(Other())) if noun.noun == "permanent" else None,
)
phrase("told", "{objects} {the_only_one}", lambda what, fact: (Is(what, ()), fact), cost=-2)
phrase(
    "told",
    "{objects} {the_only_one} (apart from|other than|besides|except [for]) {objects}",
    lambda what, fact, more: (Is(what, ()), Has(None, more, Zone.BATTLEFIELD), fact),
    cost=-2,
)
phrase("move", "be stuck (on|at) {number} lands", lambda n: having_only(DOER, Some(permanent("land"), 0, n, n)))
phrase(
    "told",
    "{possessor} (board|battlefield|side [of the (board|field)]) be [otherwise] empty",
    lambda who: (NothingElse(who),),
)
phrase("told", "{possessor} only (mana|mana source|source of mana) (be|come) [from] {objects}", having_only)
phrase(
    "told",
    "there be nothing {location}",
    lambda place: having_none(None, Filter("card" if place[0] is not Zone.BATTLEFIELD else "permanent"), place),
)
phrase(
    "told",
    "there be (only|just|exactly) {objects} [{presence}]",
    lambda what, at: _all_there_is(getattr(what, "filter", Filter()), at, what),
    cost=-4,
)
phrase(
    "belonging", f"no [other] {{nominal}} [{{location}}] {_BUT} {{objects}}", lambda *it: _none_but(DOER, *it), cost=-2
)
phrase("belonging", f"nothing {{location}} {_BUT} {{objects}}", lambda at, it: having_only(DOER, it, at))
phrase(
    "told",
    f"{_BUT} {{objects}} [,] {{player}} (have|control) no [other] {{nominal}} [{{location}}]",
    lambda it, who, noun, at: _none_but(who, noun, at, it),
)
phrase("belonging", "neither [a] {nominal} nor [a] {nominal}", _neither)
phrase(
    "told",
    "neither {player_word} nor {player_word} (have|control) (any|a) {filter} [{location}]",
    lambda one, other, noun, at: having_none(Both((one, other)), noun, at and (at[0], None)),
)
phrase(
    "told",
    "{objects} be the only {nominal} [that] {player} (have|control)",
    lambda it, noun, who: _only_one(who, noun, None, it),
)
phrase(
    "told",
    "{whose_zone} (have|contain) no {filter} [left] [in it]",
    lambda at, noun: having_none(None, noun, at),
    cost=1,
)
phrase(
    "told",
    "(none|neither) of {player} (have|control) (any|a) {filter} [{location}]",
    lambda who, noun, at: having_none(who, noun, at and (at[0], None)),
)
phrase(
    "belonging",
    "no {filter} in [{possessor}] <graveyard|exile> (or|nor) [in] [{possessor}] <graveyard|exile>",
    lambda noun, _, one, __, other: tuple(NoneSuch(DOER, noun, Zone(zone)) for zone in (one, other)),
)
