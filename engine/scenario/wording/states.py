"""Who has what, where it is, and which came first."""

from itertools import pairwise

from engine.grammar.references import both
from engine.model.filters import AttachedTo, HasType, InZone, Lacks, Other, OwnedBy, Quality, permanent
from engine.model.references import DOER, YOU, All, Both, Pronoun, Some, is_player
from engine.model.terms import Filter, Ref
from engine.model.zones import Zone
from engine.scenario.descriptions import Alike, Copying, Damaged, Exiling, TokenOf, Wearing, Whose, card_in
from engine.scenario.discourse import together
from engine.scenario.facts import Emblem, Holding, Lacking, NoneSuch, Outnumbers
from engine.scenario.language import phrase
from engine.scenario.likeness import is_permanent, types_of
from engine.scenario.scenario import Statement
from engine.scenario.statements import Has, InResponse, Is, Life, NothingElse
from engine.scenario.wording.actions import again
from engine.scenario.wording.actions.adjuncts import ridden
from engine.scenario.wording.actions.casting import playing
from engine.scenario.wording.particulars import described, is_attachment
from engine.scenario.wording.people import EVERYONE, opponent

Told = tuple[Statement, ...]
Place = tuple[Zone, Ref | None]

_ZONES = {
    "yard": Zone.GRAVEYARD,
    "grave": Zone.GRAVEYARD,
    "gy": Zone.GRAVEYARD,
    "bin": Zone.GRAVEYARD,
    "deck": Zone.LIBRARY,
}
_FIELD = "(battlefield|field|board|table)"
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
    if isinstance(first, Has) and first.zone not in (None, Zone.BATTLEFIELD):
        if not isinstance(first.what, Both):
            return None
        *here, there = first.what.parts
        holdings = (Has(DOER, together(here)), first.but(what=there), *holdings[1:])
    return tuple(it.but(zone=Zone.BATTLEFIELD) if isinstance(it, Has) and not it.zone else it for it in holdings)


def _is_owned(statement: Statement) -> bool:
    """On the battlefield, to own something is not to have it."""
    return not isinstance(statement, Has) or statement.zone not in (None, Zone.BATTLEFIELD)


def _emblem(card: Filter) -> Told | None:
    return (Emblem(DOER, named),) if (named := card_in(card)) else None


def _named_permanents(what: Ref) -> Told | None:
    """A bare list of permanents sets the scene."""
    nouns = [getattr(part, "filter", Filter()) for part in what.parts] if isinstance(what, Both) else []
    return (
        having(None, what, (Zone.BATTLEFIELD, None))
        if nouns and all(card_in(it) and is_permanent(it) for it in nouns)
        else None
    )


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
    placed = [(test.zone, None) for test in noun.tests if isinstance(test, InZone)]
    told = having_only(who, what, place or next(iter(placed), (Zone.HAND, None) if noun.noun == "card" else None))
    return told and tuple(NoneSuch(who, noun.that(Other())) if it == NothingElse(who) else it for it in told)


def having_none(who: Ref | None, noun: Filter, place: Place | None) -> Told | None:
    """What is not described is not on the battlefield or in a graveyard, so only supposing it has to be ruled out."""
    zone, whose = place or (Zone.HAND if noun.noun == "card" else Zone.BATTLEFIELD, None)
    holder = who or whose or EVERYONE
    if noun.noun == "player" or any(isinstance(test, InZone) for test in noun.tests):
        return None
    if zone not in HIDDEN:
        return (NoneSuch(holder, noun, zone),)
    if set(noun.tests) <= {Other()}:
        return (Holding(holder, zone, 0, Other() in noun.tests),)
    return (Lacking(holder, noun.without(Other).but(noun="card", plural=False)),) if zone is Zone.LIBRARY else None


def _besides(several: Ref, one: Ref) -> Told | None:
    """ "Three creatures besides Blood Artist" are four in all."""
    is_so = isinstance(several, Some) and several.filter.noun == "permanent" and isinstance(one, Pronoun)
    return having(DOER, both(one, several), (Zone.BATTLEFIELD, None)) if is_so else None


def _with_its_token(maker: Ref, token: Filter) -> Told | None:
    is_so = is_attachment(maker) and "creature" in types_of(token) and not card_in(token)
    return (Has(DOER, maker, Zone.BATTLEFIELD), Has(DOER, TokenOf(again(maker), token))) if is_so else None


def _one_in_play(first: Ref, second: Ref, place: Place) -> Told | None:
    """In "Glorious Anthem and a Hill Giant in hand", the Anthem may be in hand or not."""
    is_lopsided = isinstance(first, Pronoun) and isinstance(second, Some) and card_in(second.filter)
    if not (
        is_lopsided
        and place[0] in (Zone.HAND, Zone.GRAVEYARD)
        and is_permanent(words := getattr(first, "filter", Filter()))
    ):
        return None
    told = having(DOER, second, place)
    return (Has(DOER, first), *told) if told and card_in(words) else None


def _pending(who: Ref | None, spell: Ref, manner: Told | None) -> Told | None:
    cast = playing(spell, who=who)
    told = cast and ridden(cast, manner or ())
    return told and (*told, InResponse())


def _attached(what: Ref, host: Ref, who: Ref | None = None) -> Told | None:
    if not is_attachment(what):
        return None
    parts = what.parts if isinstance(what, Both) else (what,)
    placed = [described(part, (AttachedTo(host),)) for part in parts]
    return tuple(Has(who, part, Zone.BATTLEFIELD) for part in placed if part) if all(placed) else None


phrase("zone_word", "<hand|graveyard|exile|library|command zone>", Zone)
phrase("zone_word", f"<{'|'.join(_ZONES)}>", _ZONES.get)
phrase("whose_zone", "[the|a|{possessor} [own]] {zone_word}", lambda whose, zone: (zone, whose))
phrase("location", "in {whose_zone}")
phrase(
    "location",
    "(in|across|among|between) (any|either|each|all [the]|both|all players '|both players ') [player 's] graveyard",
    (Zone.GRAVEYARD, None),
    cost=-2,
)
phrase(
    "location",
    f"(on [the] {_FIELD}|in the battlefield|in play|out [on the {_FIELD}]|[lying|laying] around)",
    (Zone.BATTLEFIELD, None),
)
phrase("location", f"on {{possessor}} ({_FIELD}|side [of the {_FIELD}])", lambda whose: (Zone.BATTLEFIELD, whose))
phrase("location", "[on the battlefield|in play] under {possessor} control", lambda whose: (Zone.BATTLEFIELD, whose))
phrase("presence", "[both|all] [already|still|left|remaining|sitting|somewhere] {location}")

phrase("belonging", "{objects} [{presence}] [left]", lambda what, place: having(DOER, what, place))
phrase("belonging", "{total}")
phrase("belonging", "no {filter} [left] [{location}] [left]", lambda noun, place: having_none(DOER, noun, place))
phrase(
    "belonging",
    "nothing [else] [relevant|important|of note|that matter] [{location}]",
    lambda place: having_none(DOER, Filter().that(Other()), place),
)
phrase("belonging", "(a empty|no) board", (NothingElse(DOER),))
phrase("belonging", "(a|the) ({card} emblem|emblem (from|of) {card})", lambda one, other: _emblem(one or other))
phrase("belonging", "{card} ['s] emblem", _emblem)
phrase("belongings", "{belonging}")
phrase("belongings", "{belongings} ([,] (and|with|but|plus|as well as|along with)|,) {belonging}", _more, cost=4)
phrase("move", f"{_HAVE} {{belongings}}", cost=-1)
phrase(
    "move",
    "[already|still] (control|have controlled|have had) {belongings} [{for_long}]",
    lambda told, _: _controlled(told),
)
phrase("move", "own {belongings}", lambda told: told if all(map(_is_owned, told)) else None)
phrase("move", "(be holding|hold) {objects}", lambda what: having(DOER, what, (Zone.HAND, None)))
phrase("move", "(start|begin) the game with {objects} [{presence}]", lambda what, place: having(DOER, what, place))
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
phrase("told", "{possessor} board (be|consist of) {objects}", having_only)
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

phrase("told", "{objects} be on {object}", _attached)


phrase("circumstance", "{objects} (,|:)", _named_permanents, cost=10)
phrase("utterance", "{objects}", _named_permanents, cost=12)
phrase("standing", "{location}", lambda place: (InZone(place[0]), *([Whose(place[1])] if place[1] else ())), cost=3)


phrase(
    "belonging",
    "{objects} {location} {particulars}",
    lambda what, at, tests: (it := described(what, tests)) and having(DOER, it, at),
    cost=1,
)
phrase("move", "be (enchanted|cursed) (with|by) {objects}", lambda what: _attached(what, DOER))
phrase("told", "{objects} be (enchanting|cursing|on) {player}", _attached, cost=-2)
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

phrase("belonging", "{objects} on {object}", lambda what, host: _attached(what, host, DOER), cost=1)
phrase(
    "move", "be (at|on) {life_total} [life] with {belongings}", lambda total, told: (Life(DOER, total), *told), cost=-1
)
phrase(
    "told",
    "{player} (have|control) {objects} [{presence}] [,] (and so do|as do) {player}",
    lambda one, what, at, other: having(Both((one, other)), what, at),
)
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
phrase("circumstance", "{objects} on {object} (,|:)", _attached, cost=6)
phrase("utterance", "{objects} on {object}", _attached, cost=8)
phrase("ongoing", "(copying|as a copy of) {object}", lambda it: None if is_player(it) else (Copying(it),))
phrase("ongoing", "exiling {objects}", lambda what: (Exiling(what),))
phrase(
    "belonging",
    "{object} [{location}] [,] {ongoing}",
    lambda what, at, tests: (it := described(what, tests)) and having(DOER, it, at),
    cost=-1,
)
phrase(
    "belonging",
    "{objects} <tapped|untapped>",
    lambda what, how: (
        having(DOER, it, None) if (it := described(what, (_TAPPED if how == "tapped" else Lacks(_TAPPED),))) else None
    ),
    cost=1,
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
phrase("move", "(have|control) {object} (besides|other than|apart from|in addition to) {object}", _besides, cost=-1)
phrase("move", "be stuck (on|at) {number} lands", lambda n: having_only(DOER, Some(permanent("land"), 0, n, n)))
phrase(
    "told",
    "{possessor} (board|battlefield|side [of the (board|field)]) be [otherwise] empty",
    lambda who: (NothingElse(who),),
)
phrase(
    "belonging", "one (too|as well|of (my|their|his|her) own)", (Has(DOER, Some(permanent().that(Alike()))),), cost=-2
)
phrase("belonging", "{object} (on|attached to|with) its {nominal}", _with_its_token, cost=-4)
phrase("move", "have {number} damage marked on {object}", lambda amount, it: (Is(it, (Damaged(amount),)),))
phrase("told", "{possessor} only (mana|mana source|source of mana) (be|come) [from] {objects}", having_only)
phrase("belongings", "{object} and {object} {presence}", _one_in_play, cost=3)
phrase(
    "belonging",
    "{number} {card} ['s] emblems",
    lambda number, card: (told := _emblem(card)) and told * number if number < 9 else None,
)
phrase("belonging", "(a|the) emblem (created|made|given) by {card}", _emblem)
phrase("move", "(have gotten|control) (a|the) emblem (from|of|(created|made) by) {card}", _emblem)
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
    "location",
    f"(on the (other|opposing|opposite) side [of the {_FIELD}]|across the table)",
    (Zone.BATTLEFIELD, opponent()),
    cost=-6,
)
