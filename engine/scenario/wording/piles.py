"""What is in hands, libraries and graveyards: "two cards in hand", "an empty library", "Shock is on top"."""

from engine.grammar.references import both
from engine.model.events import Kind
from engine.model.filters import CARD, HasType, Lacks, Other, permanent
from engine.model.node import substitute
from engine.model.references import DOER, YOU, All, Both, Pronoun, Some
from engine.model.terms import Filter, Ref, Test
from engine.model.zones import Zone
from engine.scenario.descriptions import Alike, JustDied, OnTop, PutThere, card_in
from engine.scenario.discourse import together
from engine.scenario.facts import Holding, HoldingSome
from engine.scenario.language import phrase
from engine.scenario.likeness import is_permanent
from engine.scenario.statements import Has
from engine.scenario.wording.absences import having_none, having_only
from engine.scenario.wording.particulars import Tests, all_described, described
from engine.scenario.wording.states import HIDDEN, Place, Told, having


def _including(number: int, place: Place, what: Ref, least_others: int = 1) -> Told | None:
    parts = what.parts if isinstance(what, Both) else (what,)
    counts = [getattr(part, "most", 1) for part in parts]
    if not all(isinstance(count, int) for count in counts) or (rest := number - sum(counts)) < least_others:
        return None
    if not rest:
        return having_only(DOER, what, place)
    others = (
        Holding(DOER, place[0], rest, True) if place[0] in HIDDEN else Has(DOER, Some(CARD, 0, rest, rest), place[0])
    )
    return Has(DOER, what, place[0]), others


def _listed(number: int, place: Place, what: Ref) -> Told | None:
    """ "Two cards in hand: Shock and Forest" are those two."""
    parts = what.parts if isinstance(what, Both) else (what,)
    return _including(number, place, what, 0) if sum(getattr(it, "most", 1) or 0 for it in parts) == number else None


def _within(least: int, most: int, place: Place) -> Told | None:
    if place[0] in HIDDEN:
        return (HoldingSome(DOER, place[0], least, most),) if 0 <= least <= most else None
    return (Has(DOER, Some(CARD, 0, least, most), place[0]),) if place[0] is Zone.GRAVEYARD and least else None


def _both_empty(who: Ref, *zones: Zone) -> Told | None:
    told = [_empty((zone, None), who) for zone in zones]
    return tuple(fact for facts in told for fact in facts or ()) if all(told) else None


def _empty(place: Place, who: Ref | None = None) -> Told | None:
    return having_none(who or place[1] or (YOU if place[0] in HIDDEN else None), Filter("card"), place)


def _on_top(what: Ref, whose: Ref, zone: Zone = Zone.LIBRARY) -> Told | None:
    parts = [described(part, (OnTop(),)) for part in (what.parts if isinstance(what, Both) else (what,))]
    if zone is not Zone.LIBRARY and (zone is not Zone.GRAVEYARD or len(parts) > 1):
        return None
    return tuple(Has(whose, part, zone) for part in parts if part) if all(parts) else None


def _top_cards(top: tuple[int | None, Place], what: Ref) -> Told | None:
    """ "The top three cards are lands" are three lands."""
    number, place = top
    if isinstance(what, All):
        what = Some(what.filter, 0, number, number) if number else what
    return _atop(what, place)


def _one_out_one_on_top(first: Ref, second: Ref, place: Place | None) -> Told | None:
    """In "I have Delver of Secrets and Opt on top", the permanent may well be on the battlefield."""
    words, told = getattr(first, "filter", Filter()), _atop(second, place or (Zone.LIBRARY, None), DOER)
    return (Has(DOER, first, Zone.BATTLEFIELD), *told) if told and card_in(words) and is_permanent(words) else None


def _at_a_depth(place: int, whose: Ref, card: Ref) -> Told | None:
    return _on_top(Both((*[Some(CARD)] * (place - 1), card)), whose) if 1 < place < 8 else None


def _from_the_bottom(place: Place, what: Ref) -> Told | None:
    """In a graveyard, each lies on top of the one before."""
    cards = all_described(what, (OnTop(),)) if place[0] is Zone.GRAVEYARD else None
    return having(None, cards, place) if cards else None


def _put_there(verb: str) -> PutThere:
    return PutThere(Zone.HAND, Kind.DISCARD) if verb == "discarded" else PutThere(Zone.LIBRARY, Kind.MILL)


def _lately_buried(what: Ref, place: Place, way: Test) -> Told | None:
    cards = all_described(what, (way,)) if place[0] is Zone.GRAVEYARD else None
    return having(DOER, cards, place) if cards else None


def _some_of_them(cards: Ref, place: Place, number: int, tests: Tests) -> Told | None:
    """The rest are not of that type."""
    if not (isinstance(cards, Some) and isinstance(cards.most, int) and 0 <= number <= cards.most == cards.least):
        return None
    if len(tests) != 1 or not isinstance(tests[0], HasType) or card_in(cards.filter):
        return None
    lots = (number, tests[0]), (cards.most - number, Lacks(tests[0]))
    return having(DOER, together([Some(cards.filter.that(test), 0, n, n) for n, test in lots if n]), place)


def _all_or_none(cards: Ref, place: Place, word: str, tests: Tests) -> Told | None:
    return _some_of_them(cards, place, (word in ("all", "both")) * (getattr(cards, "most", 0) or 0), tests)


def _the_only_cards(number: int, place: Place, what: Ref) -> Told | None:
    if isinstance(what, All | Pronoun) and (what.filter.plural or card_in(what.filter)):
        what = Some(what.filter, 0, number, number)
    told = _listed(number, place, what)
    return told and substitute(told, DOER, place[1] or YOU)


def _atop(what: Ref, place: Place, who: Ref = YOU) -> Told | None:
    return _on_top(what, place[1] or who, place[0])


phrase("belonging", "(a empty|no) {zone_word}", lambda zone: _empty((zone, None), DOER))
phrase(
    "belonging", "[some|a few|several] cards in [my|their|his|her] hand", (HoldingSome(DOER, Zone.HAND, 2, 7),), cost=-3
)
phrase("top_of", "(on [the] top|[as] the top card|at the top) (of|in) {whose_zone}")
phrase("belonging", "{objects} {top_of}", lambda what, place: _atop(what, place, DOER), cost=-2)
phrase("belonging", "{objects} on top", lambda what: _on_top(what, DOER), cost=-1)
phrase("told", "{objects} be [sitting] {top_of}", _atop)
phrase(
    "told",
    "{top_cards} [[,] (from top to bottom|in order) [,]] be [all|both] [, in order ,] {objects}"
    " [[,] (in (that|this) order|from top to bottom)]",
    _top_cards,
    cost=-1,
)
phrase("told", "{top_of} be {objects}", lambda place, what: _atop(what, place))
phrase("circumstance", "with {objects} {top_of}", _atop)
phrase(
    "told",
    "{possessor} {zone_word} (be|consist [only|entirely] of|(have|contain|hold) (only|just|nothing but)) {objects}",
    lambda who, zone, what: having_only(who, what, (zone, None)),
)
phrase("move", "be (hellbent|empty [-] handed)", (Holding(DOER, Zone.HAND, 0),))
phrase("told", "[all|both] {whose_zone} be empty", _empty)
phrase("circumstance", "with a empty {zone_word}", lambda zone: _empty((zone, None), DOER))
phrase(
    "told",
    "{whose_zone} (have [only]|be (down to|at)) {number} card [left|in it]",
    lambda at, n: at[1] and having(None, Some(Filter("card"), 0, n, n), at),
    cost=-1,
)
phrase("told", "{whose_zone} have no card [left|in it]", _empty)
phrase("told", "{possessor} top card be {object}", lambda who, what: _on_top(what, who))
phrase("told", "{objects} be (the top card|on top)", lambda what: _on_top(what, YOU), cost=3)
phrase("belonging", "a full graveyard", (Has(DOER, Some(Filter("card"), 0, 10, None), Zone.GRAVEYARD),))
phrase(
    "belonging",
    "{number} [other] card {location} [,] (including|one of which be|one of them|among them|among which be) {objects}",
    _including,
)
phrase(
    "belonging",
    "[only|just] {number} card [left] {location} ((:|,|-|—) {objects}|‹ {objects} ›)",
    lambda n, at, a, b: _listed(n, at, a or b),
    cost=-6,
)
phrase("belonging", "a hand of [only|just] {objects}", lambda what: having_only(DOER, what, (Zone.HAND, None)))
phrase(
    "belonging",
    "{objects} as (the|my|their|his|her) (only|last) card {location}",
    lambda it, at: having_only(DOER, it, at),
)
phrase("belonging", "none [left] {location}", lambda place: _empty(place, DOER), cost=4)
phrase(
    "belonging",
    "no card in [{possessor}] {zone_word} (or|nor) [in] [{possessor}] {zone_word}",
    lambda _, one, __, other: _both_empty(DOER, one, other),
)
phrase("told", "{possessor} {zone_word} and {zone_word} be [both] empty", _both_empty)
phrase("belonging", "(more than|over) {number} card {location}", lambda n, at: _within(n + 1, n + 4, at), cost=-2)
phrase(
    "belonging",
    "(at least {number}|{number} or more) card {location}",
    lambda a, b, at: _within(n := a or b or 0, n + 3, at),
    cost=-3,
)
phrase(
    "belonging", "(fewer|less) than {number} card [left] {location}", lambda n, at: _within(min(1, n - 1), n - 1, at)
)
phrase("belonging", "{number} or (fewer|less) card [left] {location}", lambda n, at: _within(min(1, n), n, at))
phrase(
    "told",
    "{player} have {number} card {location} [,] (and|while|but) {player} have [only] {number}",
    lambda one, n, at, other, m: (Holding(one, at[0], n), Holding(other, at[0], m)) if at[0] in HIDDEN else None,
    cost=-2,
)
phrase("top_cards", "[[all [of]] the] top [{number}] [card] (of|in) {whose_zone}", lambda *top: top)
phrase("top_cards", "(the|all [the]|both) [{number}] card on top of {whose_zone}", lambda *top: top)
phrase("top_cards", "{possessor} top {number} card", lambda who, number: (number, (Zone.LIBRARY, who)))
phrase(
    "belonging",
    "a <graveyard|library> (consisting [only] of|containing (only|just)|of (only|just)) {objects}",
    lambda zone, what: having_only(DOER, what, (Zone(zone), None)),
)
phrase(
    "belonging",
    "empty <hands|graveyards|libraries>",
    lambda zones: _empty(({"hands": Zone.HAND, "libraries": Zone.LIBRARY}.get(zones, Zone.GRAVEYARD), None), DOER),
)
phrase(
    "belonging",
    "{object} {ordinal} from the top [of (my|their|his|her) (library|deck)]",
    lambda it, place: _at_a_depth(place, DOER, it),
)
phrase(
    "told",
    "{object} be {ordinal} from the top of {possessor} (library|deck)",
    lambda it, place, who: _at_a_depth(place, who, it),
)
phrase("told", "the {ordinal} card (from the top of|in) {possessor} (library|deck) be {object}", _at_a_depth)
phrase(
    "belonging",
    "(another [one]|one) {location}",
    lambda place: (Has(DOER, Some(permanent().that(Other(), Alike())), place[0]),),
    cost=-2,
)
phrase("belongings", "{object} and {object} ({top_of}|on top)", _one_out_one_on_top, cost=1)
phrase("belonging", "a {number} [-] card <hand|library>", lambda number, zone: (Holding(DOER, Zone(zone), number),))
phrase("way_there", "(died|be put there from the battlefield|(was|were) (destroyed|sacrificed|killed))", JustDied())
phrase("way_there", "((was|were)|i|they|he|she) [have] <milled|discarded>", _put_there)
phrase(
    "way_there",
    "be put there from (my|their|his|her|the|a) <hand|library>",
    lambda zone: PutThere(Zone(zone), Kind.MOVE),
)
phrase("belonging", "{objects} {location} [,] (that|which) {way_there} [earlier] this turn", _lately_buried, cost=-4)
phrase("belonging", "{object} {location} [,] {number} of (which|them) be {standing}", _some_of_them, cost=-2)
phrase(
    "belonging", "{object} {location} [,] <all|both|none|neither> of (which|them) be {standing}", _all_or_none, cost=-2
)
phrase("told", "the only {number} card [left] {location} be [both|all] {objects}", _the_only_cards)
phrase(
    "told",
    "{whose_zone} have {object} on top [,] (followed by|[and] then|with) {objects} [(under|beneath|below) it]",
    lambda place, first, rest: _atop(both(first, rest), place),
)
phrase("move", "[have] run out of cards {location}", lambda place: _empty(place, DOER), cost=-2)
phrase("told", "{whose_zone} be down to its last card", lambda at: having(None, Some(CARD), at))
phrase(
    "belonging",
    "{objects} as {top_cards} [[,] in (that|this) order]",
    lambda what, top: _atop(what, top[1], DOER),
)
phrase("told", "{whose_zone} (contain|be|have) [,] from bottom to top [,|:] {objects}", _from_the_bottom)
phrase(
    "belonging",
    "{number} [other] card {location} (in addition to|besides|other than|apart from) {objects}",
    lambda n, at, what: (Has(DOER, what, at[0]), Holding(DOER, at[0], n, True)) if at[0] in HIDDEN else None,
    cost=-4,
)
