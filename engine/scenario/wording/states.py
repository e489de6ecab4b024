"""Who has what, where it is, and which came first."""

from itertools import pairwise

from engine.grammar.references import both
from engine.model.filters import AttachedTo, ControlledBy, HasType, InZone, Lacks, OwnedBy, Quality, permanent
from engine.model.node import walk
from engine.model.references import DOER, Both, Pronoun, Some, is_player
from engine.model.terms import Filter, Ref
from engine.model.types import BASIC_LAND_TYPES, CARD_TYPES
from engine.model.zones import Zone
from engine.scenario.descriptions import Alike, Damaged, Wearing, Whose, card_in
from engine.scenario.discourse import together
from engine.scenario.facts import Holding, OutAlready, Outnumbers
from engine.scenario.language import phrase
from engine.scenario.likeness import is_permanent, types_of, works_by_being_there
from engine.scenario.resolvers.aims import text_in
from engine.scenario.scenario import Statement
from engine.scenario.statements import Has, InResponse, Is, Life, NothingElse
from engine.scenario.wording.actions import again
from engine.scenario.wording.actions.adjuncts import ridden
from engine.scenario.wording.actions.casting import playing
from engine.scenario.wording.particulars import Tests, aptly_described, described, is_attachment

Told = tuple[Statement, ...]
Place = tuple[Zone, Ref | None]

_HAVE = "[already|still] (have [got]|got)"
_TAPPED = Quality("tapped")
_OWN_PLACES = ((Zone.HAND, None), (Zone.LIBRARY, None))
HIDDEN = (Zone.HAND, Zone.LIBRARY)


def having(who: Ref | None, what: Ref, place: Place | None) -> Told | None:
    """A plain number of cards in a hidden zone is only counted."""
    zone, whose = place or (None, None)
    if is_player(what) or _ends_in_a_zone(what) or _leaves_one_off(what):
        return None
    if isinstance(what, Some | Pronoun) and InZone(Zone.EXILE) in what.filter.tests and zone is None:
        zone = Zone.EXILE
    if isinstance(what, Both) and zone not in (None, Zone.BATTLEFIELD) and not _share_a_zone(what.parts):
        return None
    if isinstance(what, Some) and what.filter.but(plural=False) == Filter("card") and zone in (None, *HIDDEN):
        holder = who or whose
        return (
            (Holding(holder, zone or Zone.HAND, what.least),)
            if holder and what.least == what.most and isinstance(what.least, int)
            else None
        )
    return (Has(who or whose, what, zone),)


def _in_two_places(one: Ref, here: Place, other: Ref, there: Place) -> Told | None:
    first, second = having(None, one, here), having(None, other, there)
    return first and second and first + second


def _ends_in_a_zone(what: Ref) -> bool:
    """That zone is read apart from the noun, since it may be said of a whole list."""
    if isinstance(what, Both):
        return any(map(_ends_in_a_zone, what.parts))
    noun = getattr(what, "filter", Filter())
    last = [test for test in noun.tests if not isinstance(test, Whose | OwnedBy)][-1:]
    return any(isinstance(test, InZone) for test in last)


def _leaves_one_off(what: Ref) -> bool:
    """In "Bears with Rancor and Bonesplitter", the creature wears both."""
    return isinstance(what, Both) and any(
        any(isinstance(test, Wearing) for test in getattr(one, "filter", Filter()).tests[-1:]) and _is_loose(other)
        for one, other in pairwise(what.parts)
    )


def _is_loose(what: Ref) -> bool:
    """ "A Bonesplitter" may well lie by itself, but an Aura is on something."""
    words = getattr(what, "filter", Filter())
    is_bare = isinstance(what, Pronoun) and len(words.tests) == 1
    return is_attachment(what) and (is_bare or "aura" in types_of(words) and words == words.without(AttachedTo))


def _share_a_zone(parts: tuple[Ref, ...]) -> bool:
    """ "A land and an instant in my graveyard" are both there, but not "Hill Giant and three cards in my graveyard"."""
    nouns = [getattr(part, "filter", Filter()) for part in parts]
    return not (card_in(nouns[0]) and is_permanent(nouns[0]) and not card_in(nouns[-1]))


def _more(holdings: Told, more: Told) -> Told | None:
    """Things of a kind with no place between them are one list, and are read as that."""
    if holdings and more and isinstance(last := holdings[-1], Has) and isinstance(more[0], Has) and not last.zone:
        return (
            None
            if having(DOER, both(last.what, more[0].what), (more[0].zone, None) if more[0].zone else None)
            else holdings + more
        )
    return holdings + more


def _controlled(holdings: Told) -> Told | None:
    """What is controlled is on the battlefield, though the list may go on to other things."""
    if not holdings or not isinstance(holdings[0], Has | NothingElse | Outnumbers):
        return None
    first = holdings[0]
    if isinstance(first, Has) and _is_anothers(first.what):
        return None
    if isinstance(first, Has) and first.zone not in (None, Zone.BATTLEFIELD):
        if not isinstance(first.what, Both):
            return None
        *here, there = first.what.parts
        holdings = (Has(DOER, together(here)), first.but(what=there), *holdings[1:])
    return tuple(it.but(zone=Zone.BATTLEFIELD) if isinstance(it, Has) and not it.zone else it for it in holdings)


def _is_anothers(what: Ref) -> bool:
    """In "I control Hill Giant with a Rancor that he controls", it is the Rancor that he does."""
    parts = what.parts if isinstance(what, Both) else (what,)
    return any(isinstance(test, ControlledBy) for it in parts for test in getattr(it, "filter", Filter()).tests[-1:])


def _is_owned(statement: Statement) -> bool:
    """On the battlefield, to own something is not to have it."""
    return not isinstance(statement, Has) or statement.zone not in (None, Zone.BATTLEFIELD)


def _named_permanents(what: Ref) -> Told | None:
    """A bare list of permanents sets the scene."""
    nouns = [getattr(part, "filter", Filter()) for part in what.parts] if isinstance(what, Both) else []
    return (
        having(None, what, (Zone.BATTLEFIELD, None))
        if nouns and all(card_in(it) and is_permanent(it) for it in nouns)
        else None
    )


def _in_effect(what: Ref) -> Told | None:
    words = getattr(what, "filter", Filter())
    return having(None, what, (Zone.BATTLEFIELD, None)) if card_in(words) and is_permanent(words) else None


def _besides(several: Ref, one: Ref) -> Told | None:
    """ "Three creatures besides Blood Artist" are four in all."""
    is_so = isinstance(several, Some) and several.filter.noun == "permanent" and isinstance(one, Pronoun)
    return having(DOER, both(one, several), (Zone.BATTLEFIELD, None)) if is_so else None


def _one_in_play(first: Ref, second: Ref, place: Place) -> Told | None:
    """In "Glorious Anthem and a Hill Giant in hand", the Anthem may be in hand or not."""
    if not (isinstance(first, Some | Pronoun) and isinstance(second, Some | Pronoun) and card_in(second.filter)):
        return None
    words = first.filter
    is_wanted = any(HasType(word) in walk(text_in(second)) for word in types_of(words) & set(BASIC_LAND_TYPES))
    is_lopsided = is_wanted or isinstance(first, Pronoun) and (isinstance(second, Some) or works_by_being_there(words))
    if not (is_lopsided and place[0] in (Zone.HAND, Zone.GRAVEYARD) and is_permanent(words)):
        return None
    told = having(DOER, second, place)
    return (Has(DOER, first), OutAlready(again(first)), *told) if told and card_in(words) else None


def _set_apart(first: Ref, second: Ref, place: Place) -> Told | None:
    """In "a Mountain, and Anger in my graveyard", the comma keeps the first out of there."""
    words = getattr(first, "filter", Filter())
    told = having(DOER, second, place) if card_in(words) and is_permanent(words) else None
    return told and (Has(DOER, first), *told)


def _as_such(card: Filter, sort: Filter) -> Told | None:
    """ "Purphoros as a creature"."""
    kinds = [it.test if isinstance(it, Lacks) else it for it in sort.tests]
    is_so = is_permanent(card) and kinds and all(isinstance(it, HasType) and it.word in CARD_TYPES for it in kinds)
    return (Has(DOER, Pronoun(card.that(*sort.tests)), Zone.BATTLEFIELD),) if is_so else None


def _all_buried(some: Ref, place: Place, more: Ref) -> Told | None:
    return having(DOER, both(some, more), place) if place[0] is Zone.GRAVEYARD else None


def _the_last_so(what: Ref, place: Place | None, tests: Tests) -> Told | None:
    """In "Hill Giant and Clone copying it", it is not the player who copies."""
    *others, last = what.parts if isinstance(what, Both) else (what,)
    told = aptly_described(last, tests)
    return having(DOER, together([*others, told]), place) if told else None


def _pending(who: Ref | None, spell: Ref, manner: Told | None) -> Told | None:
    cast = playing(spell, who=who)
    told = cast and ridden(cast, manner or ())
    return told and (*told, InResponse())


phrase("belonging", "{objects} [{presence}] [left]", lambda what, place: having(DOER, what, place))
phrase("belonging", "{total}")
phrase("belongings", "{belonging}")
phrase("belongings", "{belongings} ([,] (and|with|but|plus|as well as|along with)|,) {belonging}", _more, cost=4)
phrase("move", f"{_HAVE} {{belongings}}", cost=-1)
phrase(
    "move",
    "[already|still] (control|(have|be in) control of|be the controller of|have controlled|have had) {belongings}"
    " [[continuously] {for_long}]",
    lambda told, _: _controlled(told),
)
phrase("move", "(have [got]|control) {belongings} (already|as well|too)", cost=2)
phrase("move", "own {belongings}", lambda told: told if all(map(_is_owned, told)) else None)
phrase("move", "(be holding|hold) {objects}", lambda what: having(DOER, what, (Zone.HAND, None)))
phrase(
    "move",
    "(start|begin|began) (the game|(the|my|their|his|her) turn) with {objects} [{presence}]",
    lambda what, place: having(DOER, what, place),
)
phrase("told", "{objects} be [sitting] {presence}", lambda what, place: having(None, what, place))
phrase(
    "told",
    "{object} be [sitting] {location} {particulars}",
    lambda what, at, tests: (it := described(what, tests)) and having(None, it, at),
    cost=1,
)
phrase("told", "there be [also|already] {objects} [{presence}]", lambda what, place: having(None, what, place))
phrase("told", "there be {objects} {presence} [,] and {objects} {presence}", _in_two_places, cost=2)
phrase("told", "{objects} {presence}", lambda what, place: having(None, what, place), cost=4)
phrase("told", "{whose_zone} (have|contain|hold) {objects} [in it]", lambda place, what: having(None, what, place))
phrase("told", "{location} [there] be {objects}", lambda place, what: having(None, what, place), cost=2)
phrase("move", "have {object} on the stack [{adjunct}|{manner}]", lambda it, a, b: _pending(DOER, it, a or b), cost=-2)
phrase("told", "{object} be on the stack ({adjunct}|{manner})", lambda it, a, b: _pending(None, it, a or b), cost=-2)
phrase(
    "circumstance",
    "with {objects} {presence}",
    lambda what, place: having(DOER if place in _OWN_PLACES else None, what, place),
    cost=1,
)
phrase("circumstance", "under {objects}", lambda what: having(None, what, (Zone.BATTLEFIELD, None)), cost=4)
phrase("timing", "{circumstance}")


phrase("circumstance", "{objects} (,|:)", _named_permanents, cost=10)
phrase("utterance", "{objects}", _named_permanents, cost=12)
phrase("standing", "{location}", lambda place: (InZone(place[0]), *([Whose(place[1])] if place[1] else ())), cost=3)


phrase(
    "belonging",
    "{objects} {location} {particulars}",
    lambda what, at, tests: (it := described(what, tests)) and having(DOER, it, at),
    cost=1,
)

phrase(
    "move", "be (at|on) {life_total} [life] with {belongings}", lambda total, told: (Life(DOER, total), *told), cost=-1
)
phrase(
    "told",
    "{player} (have|control) {objects} [{presence}] [,] (and so do|as do) {player}",
    lambda one, what, at, other: having(Both((one, other)), what, at),
)
phrase("belonging", "{objects} [{location}] [,] {ongoing}", _the_last_so, cost=-1)
phrase("object", "{object} [,] {ongoing}", aptly_described, cost=2)
phrase(
    "belonging",
    "{objects} <tapped|untapped>",
    lambda what, how: (
        having(DOER, it, None) if (it := described(what, (_TAPPED if how == "tapped" else Lacks(_TAPPED),))) else None
    ),
    cost=1,
)
phrase("move", "(have|control) {object} (besides|other than|apart from|in addition to) {object}", _besides, cost=-1)
phrase(
    "belonging", "one (too|as well|of (my|their|his|her) own)", (Has(DOER, Some(permanent().that(Alike()))),), cost=-2
)
phrase("move", "have {number} damage marked on {object}", lambda amount, it: (Is(it, (Damaged(amount),)),))
phrase("belongings", "{object} and {object} {presence}", _one_in_play, cost=3)
phrase(
    "told",
    "each of {player} (have|control) {objects} [{presence}]",
    lambda who, *it: having(who, *it) if isinstance(who, Both) else None,
)
phrase("move", "[already|also] control one", (Has(DOER, Some(permanent().that(Alike())), Zone.BATTLEFIELD),), cost=-2)
phrase("told", "{objects} be in effect", _in_effect)
phrase(
    "told",
    "there be {object} {location} [,] {particulars}",
    lambda what, at, tests: (it := described(what, tests)) and having(None, it, at),
    cost=1,
)
phrase("belonging", "{objects} {presence} [,] (along with|together with|alongside) {objects}", _all_buried)
phrase("belonging", "{objects} {presence} [,] as well as {objects}", _all_buried, cost=4)
phrase("belongings", "{object} , and {object} {presence}", _set_apart, cost=-1)
phrase(
    "move",
    "control {object} {location}",
    lambda what, at: having(DOER, what, at) if at[0] in (Zone.HAND, Zone.GRAVEYARD) else None,
    cost=8,
)
phrase("belongings", "a {card} and {object} {presence}", lambda card, *rest: _one_in_play(Some(card), *rest), cost=0)
phrase("belonging", "{card} as a {filter}", _as_such, cost=4)
