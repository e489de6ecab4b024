"""Events in words. A `happening` is a verb with no subject yet ("dies"); an `event` has one ("a creature dies")."""

from engine.grammar.matcher import phrase
from engine.grammar.printed import printed
from engine.grammar.references import THEY, both
from engine.model.conditions import And, Matches
from engine.model.effects.mana import ManaIs
from engine.model.events import DIES, ENTERS, LEAVES, ROLES, CausedBy, Kind, OwnDoor, Pattern, is_several
from engine.model.filters import (
    ANYTHING,
    CREATURE,
    PLAYER,
    Among,
    ControlledBy,
    HasType,
    InZone,
    Lacks,
    OwnedBy,
    Quality,
)
from engine.model.node import walk
from engine.model.references import THIS, All, Host, Role, Selection, Some, is_player
from engine.model.steps import Step
from engine.model.terms import Condition, Ref, Test
from engine.model.zones import Zone

_BEFALL_PLAYERS = {(Kind.DAMAGE, "subject"), (Kind.TARGET, "subject"), (Kind.ATTACK, "other")}

_TAPPED_FOR_MANA = Pattern(Kind.ADD_MANA, tags=("tapped",), lead="source", together=True)
_IS_THEIR_OWN = Matches(Role("other"), PLAYER.that(Among(Role("player"))))
_CREATION = ENTERS.but(within=Kind.CREATE, lead="player")
_LOSES_LIFE = Pattern(Kind.LOSE_LIFE, lead="player", together=True)
"""Damage from several sources at once is one loss of life, though lifelink makes a gain for each (702.15e)."""

Place = tuple[Test, ...]


def by_player(kind: Kind, subject: Ref | None = None, **details: object) -> Pattern:
    """A happening whose sentence has a player for its subject."""
    return Pattern(kind, subject=subject, lead="player").but(**details)


def event(subject: Ref, happening: Pattern) -> Pattern | None:
    """The happening with its subject, if that is the sort of thing that it can be said of."""
    if happening.kind is Kind.ATTACK and happening.lead == "subject" and is_player(subject):
        happening = happening.but(lead="player", together=True)
    either_sort = (happening.kind, happening.lead) in _BEFALL_PLAYERS
    if not either_sort and is_player(subject) != (happening.lead == "player"):
        return None
    return _gathered(_with_origin(_with_owner(happening.about(subject))))


def _gathered(pattern: Pattern) -> Pattern:
    several = any(is_several(getattr(pattern, role)) for role in ROLES)
    return pattern.but(together=True) if several else pattern


def events(subject: Ref, happenings: tuple[Pattern, ...]) -> tuple[Pattern, ...] | None:
    filled = tuple(pattern for happening in happenings if (pattern := event(subject, happening)))
    if DIES in happenings:
        filled = tuple(map(_from_the_battlefield, filled))
    return filled if len(filled) == len(happenings) else None


def damage(combat: str | None, **roles: object) -> Pattern:
    tags = {"combat": {"tags": ("combat",)}, "noncombat": {"without": ("combat",)}, None: {}}[combat]
    return Pattern(Kind.DAMAGE).but(**tags, **roles)


def provided(pattern: Pattern, condition: Condition) -> Pattern:
    return pattern.but(provided=And((pattern.provided, condition)) if pattern.provided else condition)


def casting(spell: Ref, kind: Kind = Kind.CAST) -> Pattern:
    """ "A spell from your graveyard" is no longer there once it is cast: the zone is where it came from."""
    origin = _zone(spell.filter.tests) if isinstance(spell, Selection) else None
    return by_player(kind, _without(spell, InZone(origin)) if origin else spell, origin=origin)


def _without(ref: Ref, test: Test) -> Ref:
    if not isinstance(ref, Selection):
        return ref
    return ref.but(filter=ref.filter.but(tests=tuple(it for it in ref.filter.tests if it != test)))


def begins(step: Step, whose: Ref | None = None) -> Pattern:
    return by_player(Kind.BEGIN, player=whose or All(PLAYER), detail=step)


def _moved(origin: Place | None, destination: Place | None) -> Pattern:
    """A card is only ever in its owner's hand, library or graveyard (400.3), so whose zone it is says who owns it."""
    owners = dict.fromkeys(test for test in (*(origin or ()), *(destination or ())) if isinstance(test, OwnedBy))
    whose = Matches(Role("subject"), ANYTHING.that(*owners)) if owners else None
    return Pattern(Kind.MOVE, origin=_zone(origin), destination=_zone(destination), provided=whose)


def _zone(place: Place | None) -> Zone | None:
    return next((test.zone for test in place or () if isinstance(test, InZone)), None)


def _with_owner(pattern: Pattern) -> Pattern:
    """Whose card it is becomes part of its description, where a later "that player" can find it."""
    owned, card = pattern.provided, pattern.subject
    if isinstance(owned, Matches) and owned.what == Role("subject") and isinstance(card, Some):
        return pattern.but(subject=card.but(filter=card.filter.that(*owned.filter.tests)), provided=None)
    return pattern


def _with_origin(pattern: Pattern) -> Pattern:
    """603.6c: a permanent that goes anywhere leaves the battlefield."""
    subject = pattern.subject
    is_permanent = isinstance(subject, Host) or isinstance(subject, Selection) and subject.filter.noun == "permanent"
    return _from_the_battlefield(pattern) if is_permanent else pattern


def _from_the_battlefield(pattern: Pattern) -> Pattern:
    is_open = pattern.kind is Kind.MOVE and not pattern.origin and pattern.destination not in (None, Zone.BATTLEFIELD)
    return pattern.but(origin=Zone.BATTLEFIELD) if is_open and not pattern.unless else pattern


def _entering(test: Test) -> Pattern:
    return provided(ENTERS, Matches(Role("subject"), ANYTHING.that(test)))


def _playing_a_card(card: Ref) -> tuple[Pattern, ...] | None:
    """701.18b: to play a card is to play it as a land or to cast it."""
    is_any_card = (
        isinstance(card, Some)
        and card.filter.noun == "card"
        and not any(isinstance(it, Among | HasType) for it in walk(card))
    )
    return (casting(card, Kind.PLAY), casting(card)) if is_any_card else None


def _tapping(verb: str, what: Ref) -> Pattern:
    """In "you tap an untapped creature", it is no longer so once it has been tapped."""
    return by_player(Kind(f"{verb}ped"), _without(what, Lacks(Quality("tapped"))) if verb == "tap" else what)


def _taps_for_mana(what: Ref, symbol: str) -> Pattern:
    return _TAPPED_FOR_MANA.but(source=what, detail=symbol or None, lead="player")


def _in_a_block(other: Ref) -> tuple[Pattern, ...]:
    """ "Blocks or becomes blocked by a creature": both verbs are about that creature."""
    return Pattern(Kind.BLOCK, other=other), Pattern(Kind.BLOCK, subject=other, lead="other")


phrase("event", "{subject} {happening}", event)
phrase("events", "{subject} {happenings}", events)
phrase("event", "{bare_event}", _gathered)
phrase("events", "{bare_event}", lambda pattern: (_gathered(pattern),))
phrase("subject", "{object}")
phrase("subject", "{object} and/or {object}", lambda *parts: it if is_several(it := both(*parts)) else None, cost=3)
phrase("subject", "they", THEY)
phrase("subject", "{object} or {object}", both, cost=3)
phrase("happenings", "{happening}", lambda happening: (happening,))
phrase("happenings", "{happening} or {happening}", lambda *happenings: happenings)
phrase("happenings", "{happening} , {happening} , or {happening}", lambda *happenings: happenings)

phrase("happening", "enter [the battlefield]", ENTERS)
phrase("happening", "die", DIES)
phrase("happening", "leave the battlefield without dying", LEAVES.but(unless=DIES))
phrase("happening", "leave the battlefield", LEAVES)
phrase("zone", "{place}")
phrase("zone", "a <library|hand>", lambda zone: (InZone(Zone(zone)),))
phrase("zone", "the battlefield", (InZone(Zone.BATTLEFIELD),))
phrase("happening", "enter [the battlefield] from {place}", lambda origin: _moved(origin, (InZone(Zone.BATTLEFIELD),)))
phrase("happening", "enter [the battlefield] under {possessor} control", lambda who: _entering(ControlledBy(who)))
phrase(
    "happening",
    "enter [the battlefield] from anywhere other than {place}",
    lambda origin: ENTERS.but(unless=_moved(origin, None)),
)
phrase(
    "happenings",
    "be put into {zone} from {zone} (or|and/or) {zone}",
    lambda to, *origins: tuple(_moved(origin, to) for origin in origins),
    cost=1,
)
phrase("happening", "leave {place}", lambda origin: _moved(origin, None))
phrase(
    "happening", "be (put into|returned to) {zone} [from {zone}|from anywhere]", lambda to, origin: _moved(origin, to)
)
phrase(
    "happening",
    "be put into {place} from anywhere other than {zone}",
    lambda to, origin: _moved(None, to).but(unless=_moved(origin, None)),
)
phrase("happening", "be exiled [from {zone}]", lambda origin: _moved(origin, (InZone(Zone.EXILE),)))
phrase(
    "happening",
    "be <destroyed|sacrificed|countered|regenerated|cast|discarded|milled>",
    lambda participle: Pattern(Kind(participle)),
)
phrase("happening", "become <tapped|untapped>", lambda participle: Pattern(Kind(participle)))
phrase("happening", "transform [into ~]", Pattern(Kind.TRANSFORM))
phrase("happening", "be tapped for {produce}", lambda symbol: _TAPPED_FOR_MANA.but(detail=symbol or None))
phrase("happening", "tap {subject} for {produce}", _taps_for_mana)
phrase("produce", "mana", "")
phrase("produce", "{symbol}")
phrase("happening", "become attached to {subject}", lambda host: Pattern(Kind.ATTACH, other=host))
phrase("happening", "become unattached from {subject}", lambda host: Pattern(Kind.UNATTACH, other=host))
phrase("happening", "be attacked", Pattern(Kind.ATTACK, lead="other", together=True))
phrase("happening", "attack and be not blocked", Pattern(Kind.UNBLOCKED))
phrase("happening", "attack [{subject}]", lambda what: Pattern(Kind.ATTACK, other=what))
phrase("happening", "block [{subject}]", lambda what: Pattern(Kind.BLOCK, other=what, together=what is None))
phrase(
    "happening",
    "(be|become) blocked [by {subject}]",
    lambda by: Pattern(Kind.BLOCK, subject=by, lead="other", together=by is None),
)
phrase("happening", "(be|become) the target of {subject}", lambda source: Pattern(Kind.TARGET, source=source))
phrase(
    "happening",
    "deal [<combat|noncombat>] damage [to {subject}]",
    lambda combat, to: damage(combat, subject=to, lead="source", together=to is None),
)
phrase(
    "happening",
    "be dealt [<combat|noncombat>] damage [by {subject}]",
    lambda combat, by: damage(combat, source=by, together=by is None),
)

phrase("happening", "cast {subject}", casting)
phrase("happening", "play {subject}", lambda it: casting(it, Kind.PLAY) if HasType("land") in walk(it) else None)
phrase("happenings", "play {subject}", _playing_a_card)
phrase("happening", "sacrifice {subject}", lambda what: by_player(Kind.SACRIFICE, what))
phrase("happening", "discard {subject}", lambda what: by_player(Kind.DISCARD, what))
phrase("happening", "draw (a card|cards)", by_player(Kind.DRAW))
phrase("happening", "gain life", by_player(Kind.GAIN_LIFE))
phrase("happening", "lose life", _LOSES_LIFE)
phrase("happening", "attack [{subject}] with {subject}", lambda whom, what: by_player(Kind.ATTACK, what, other=whom))
phrase("happening", "copy {subject}", lambda what: by_player(Kind.COPY, what))
phrase("happening", "mill {subject}", lambda what: by_player(Kind.MILL, what))
phrase("happening", "<tap|untap> {subject}", _tapping)
phrase("happening", "search (your|their) library", by_player(Kind.SEARCH, provided=_IS_THEIR_OWN))
phrase("happening", "shuffle (your|their) library", by_player(Kind.SHUFFLE))
phrase("happening", "create {subject}", lambda what: _CREATION.but(subject=what))
phrase("happening", "commit a crime", by_player(Kind.ACT, detail="commit a crime"))
phrase("happening", "unlock this door", by_player(Kind.UNLOCK, THIS, provided=OwnDoor()))
phrase("happening", "fully unlock {subject}", lambda room: by_player(Kind.UNLOCK, room, tags=("fully",)))
phrase("happening", "put {subject} onto the battlefield", lambda what: ENTERS.but(subject=what, lead="player"))
phrase("happening", "pay life", by_player(Kind.LOSE_LIFE, tags=("paid",)))
phrase("happening", "win the game", by_player(Kind.WIN))
phrase("happening", "lose the game", by_player(Kind.LOSE))

# Two verbs may share one object: "you cast or copy a spell", "you gain or lose life".
phrase(
    "happenings",
    "{shared_verb} or {shared_verb} {subject}",
    lambda a, b, what: (a.but(subject=what), b.but(subject=what)),
)
phrase("happenings", "gain or lose life", (by_player(Kind.GAIN_LIFE), _LOSES_LIFE))
phrase("happenings", "block or (be|become) blocked by {subject}", _in_a_block, cost=-1)
for _verb, _kind in {
    "cast": Kind.CAST,
    "copy": Kind.COPY,
    "discard": Kind.DISCARD,
    "sacrifice": Kind.SACRIFICE,
}.items():
    phrase("shared_verb", _verb, by_player(_kind))

phrase("shared_verb", "create", _CREATION)

phrase("bare_event", "a spell or ability {player} control {effect_on}", lambda who, it: provided(it, CausedBy(who)))
phrase("effect_on", "cause {player} to {happening}", event)
phrase("effect_on", "<destroy|counter> {subject}", lambda verb, what: Pattern(Kind(f"{verb}ed"), subject=what))

phrase(
    "bare_event",
    "[<combat|noncombat>] damage be dealt to {subject}",
    lambda combat, to: damage(combat, subject=to, together=True),
)
printed(
    "bare_event",
    "{object} cause {player} to gain life",
    lambda source, who: Pattern(Kind.GAIN_LIFE, source, who, lead="source"),
)
printed(
    "bare_event",
    "[<combat|noncombat>] damage that would be dealt to {subject} be prevented",
    lambda combat, to: damage(combat, subject=to, together=True).but(kind=Kind.PREVENT),
)
printed(
    "happening",
    "be put into {place} from their library",
    lambda to: _moved((InZone(Zone.LIBRARY),), to),
    cost=-1,
)
printed(
    "happening",
    "enter under {possessor} control without being played",
    lambda who: _entering(ControlledBy(who)).but(without=("played",)),
)
printed("happening", "be tapped for mana of {chosen_color}", lambda color: _TAPPED_FOR_MANA.but(provided=ManaIs(color)))
printed(
    "bare_event",
    "a {filter} 's ability cause {player} to add one or more mana of {chosen_color}",
    lambda noun, who, color: Pattern(Kind.ADD_MANA, Some(noun), who, provided=ManaIs(color), together=True),
)
printed(
    "happening", "attack with creatures", by_player(Kind.ATTACK, Some(CREATURE.but(plural=True), most=None)), cost=-1
)
