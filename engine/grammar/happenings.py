"""Events in words. A `happening` is a verb with no subject yet ("dies"); an `event` has one ("a creature dies")."""

from engine.grammar.matcher import phrase
from engine.grammar.references import THEY, both
from engine.model.conditions import Matches
from engine.model.events import DIES, ENTERS, LEAVES, Kind, Pattern
from engine.model.filters import ANYTHING, PLAYER, HasType, InZone, OwnedBy
from engine.model.node import walk
from engine.model.references import All, Role, Some, is_player
from engine.model.steps import Step
from engine.model.terms import Ref, Test
from engine.model.zones import Zone

_BEFALL_PLAYERS = (Kind.DAMAGE, Kind.TARGET, Kind.ADD_COUNTERS)
_STEPS = {
    "upkeep": Step.UPKEEP,
    "draw step": Step.DRAW,
    "(first|precombat) main phase": Step.FIRST_MAIN,
    "combat": Step.BEGIN_COMBAT,
    "(second|postcombat) main phase": Step.SECOND_MAIN,
    "end step": Step.END,
    "cleanup step": Step.CLEANUP,
}


def by_player(kind: Kind, subject: Ref | None = None, **details: object) -> Pattern:
    """A happening whose sentence has a player for its subject."""
    return Pattern(kind, subject=subject, lead="player").but(**details)


def event(subject: Ref, happening: Pattern) -> Pattern | None:
    """The happening with its subject, if that is the sort of thing that it can be said of."""
    if happening.kind is Kind.ATTACK and happening.lead == "subject" and is_player(subject):
        happening = happening.but(lead="player", together=True)
    either_sort = happening.lead == "subject" and happening.kind in _BEFALL_PLAYERS
    if not either_sort and is_player(subject) != (happening.lead == "player"):
        return None
    filled = happening.about(subject)
    parties = (filled.subject, filled.source, filled.other)
    several = any(isinstance(party, Some) and party.most is None for party in parties)
    return filled.but(together=True) if several else filled


def events(subject: Ref, happenings: tuple[Pattern, ...]) -> tuple[Pattern, ...] | None:
    filled = tuple(pattern for happening in happenings if (pattern := event(subject, happening)))
    return filled if len(filled) == len(happenings) else None


def damage(combat: str | None, **roles: object) -> Pattern:
    tags = {"combat": {"tags": ("combat",)}, "noncombat": {"without": ("combat",)}, None: {}}[combat]
    return Pattern(Kind.DAMAGE).but(**tags, **roles)


def _put_into(place: tuple[Test, ...], origin: str | None) -> Pattern | None:
    zone = next(test.zone for test in place if isinstance(test, InZone))
    owned = tuple(test for test in place if isinstance(test, OwnedBy))
    whose = Matches(Role("subject"), ANYTHING.that(*owned)) if owned else None
    return Pattern(Kind.MOVE, origin=Zone(origin) if origin else None, destination=zone, provided=whose)


def _begins(step: Step, whose: Ref | None = None) -> Pattern:
    return by_player(Kind.BEGIN, player=whose or All(PLAYER), detail=step)


phrase("event", "{subject} {happening}", event)
phrase("events", "{subject} {happenings}", events)
phrase("subject", "{object}")
phrase("subject", "they", THEY)
phrase("subject", "{object} or {object}", both, cost=3)
phrase("happenings", "{happening}", lambda happening: (happening,))
phrase("happenings", "{happening} or {happening}", lambda *happenings: happenings)
phrase("happenings", "{happening} , {happening} , or {happening}", lambda *happenings: happenings)

phrase("happening", "enter [the battlefield]", ENTERS)
phrase("happening", "die", DIES)
phrase("happening", "leave the battlefield", LEAVES)
phrase("happening", "be put into {place} [from the <battlefield>|from anywhere]", _put_into)
phrase("happening", "be exiled", Pattern(Kind.MOVE, destination=Zone.EXILE))
phrase(
    "happening",
    "be <destroyed|sacrificed|countered|regenerated|cast|discarded>",
    lambda participle: Pattern(Kind(participle)),
)
phrase("happening", "become <tapped|untapped>", lambda participle: Pattern(Kind(participle)))
phrase("happening", "transform", Pattern(Kind.TRANSFORM))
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

phrase("happening", "cast {subject}", lambda what: by_player(Kind.CAST, what))
phrase(
    "happening", "play {subject}", lambda what: by_player(Kind.PLAY, what) if HasType("land") in walk(what) else None
)
phrase("happening", "sacrifice {subject}", lambda what: by_player(Kind.SACRIFICE, what))
phrase("happening", "discard {subject}", lambda what: by_player(Kind.DISCARD, what))
phrase("happening", "draw (a card|cards)", by_player(Kind.DRAW))
phrase("happening", "gain life", by_player(Kind.GAIN_LIFE))
phrase("happening", "lose life", by_player(Kind.LOSE_LIFE))
phrase("happening", "attack with {subject}", lambda what: by_player(Kind.ATTACK, what))
phrase("happening", "win the game", by_player(Kind.WIN))
phrase("happening", "lose the game", by_player(Kind.LOSE))

for _words, _step in _STEPS.items():
    phrase("step", _words, _step)
phrase("moment", "the beginning of {possessor} {step}", lambda whose, step: _begins(step, whose))
phrase("moment", "the beginning of [each|the] {step}", _begins)
phrase("moment", "the beginning of combat on {possessor} turn", lambda whose: _begins(Step.BEGIN_COMBAT, whose))
phrase("moment", "end of combat", _begins(Step.END_COMBAT))
phrase("next_moment", "the beginning of (the|{possessor}) next {step}", lambda whose, step: _begins(step, whose))
phrase("next_moment", "the beginning of the next turn's upkeep", _begins(Step.UPKEEP))
phrase("next_moment", "end of combat", _begins(Step.END_COMBAT))
