"""Conditions that look back: "if a creature died this turn", "if you gained 3 or more life this turn"."""

from engine.grammar.conditions import EXAMINED, negated_if, of_player, tallied
from engine.grammar.features import Bound
from engine.grammar.happenings import begins, by_player, damage, event
from engine.grammar.matcher import phrase
from engine.grammar.nouns import any_of
from engine.grammar.participles import LIFE, moved_to
from engine.grammar.printed import printed
from engine.grammar.qualifiers import anywhere
from engine.grammar.references import IT, THEY
from engine.model.amounts import Count, History, Stat
from engine.model.conditions import And, Compare, Matches, Or, TurnOf, exists
from engine.model.continuous import While
from engine.model.events import ROLES, Kind, Pattern
from engine.model.filters import ANYTHING, Among, ControlledBy, InZone, Jointly
from engine.model.history import (
    AsAnnounced,
    CastBefore,
    Involved,
    Period,
    Resolutions,
    TurnsTaken,
    Underwent,
    WasCast,
)
from engine.model.node import substitute
from engine.model.references import THIS, YOU, All, Some, Target, is_player
from engine.model.rule_changes import Cant
from engine.model.steps import Step
from engine.model.terms import Amount, Condition, Filter, Ref, Test
from engine.model.zones import Zone

_EARLY = And((TurnOf(YOU), Compare(TurnsTaken(), "<=", 3)))


def _happened(pattern: Pattern, period: Period) -> Condition | None:
    """ "Two or more creatures died" counts creatures, and "a player cast two spells" counts for each player apart."""
    lead = getattr(pattern, pattern.lead)
    if isinstance(lead, Some | All) and is_player(lead):
        own = _happened(pattern.about(EXAMINED), period)
        return own and of_player(lead, own)
    plain = pattern.but(together=False)
    several = [(role, it) for role in ROLES if isinstance(it := getattr(pattern, role), Some) and it.least != 1]
    if not several:
        return None if isinstance(lead, All) and lead.filter.plural else Compare(History(plain, period), ">=", 1)
    role, party = several[0]
    if any(isinstance(test, Jointly) for test in party.filter.tests) and len(several) == 1:
        each = plain.but(**{role: party.but(filter=party.filter.without(Jointly))})
        joint = (test for test in party.filter.tests if isinstance(test, Jointly))
        return tallied(((">=", party.least), ANYTHING.that(*joint)), group=Involved(each, period, role))
    return (
        Compare(Count(Involved(plain, period, role)), ">=", party.least) if len(several) == 1 and party.least else None
    )


def _did(subject: Ref, negation: str | None, happenings: tuple[Pattern, ...], period: Period) -> Condition | None:
    facts = [(pattern := event(subject, it)) and _happened(pattern, period) for it in happenings]
    told = tuple(fact for fact in facts if fact)
    if len(told) < len(facts) or len(told) > 1 and isinstance(subject, Target):
        return None
    return negated_if(negation, told[0] if len(told) == 1 else Or(told))


def _had(what: Ref, happening: Pattern, period: Period) -> Condition | None:
    """ "Had a land enter the battlefield under their control"."""
    fact = _did(what, None, (happening,), period) if happening.provided else None
    return fact and substitute(fact, THEY, EXAMINED)


def total_of(subject: Ref, pattern: Pattern, period: Period) -> Amount | None:
    filled = event(subject, pattern)
    return History(filled.but(together=False), period, total=True) if filled else None


def _reached(subject: Ref, record: tuple[Pattern, Bound], period: Period) -> Condition | None:
    pattern, bound = record
    if is_player(subject):
        filled = pattern.about(EXAMINED)
        return of_player(subject, Compare(History(filled, period, total=True), *bound))
    total = None if isinstance(subject, Some) else total_of(subject, pattern, period)
    return Compare(total, *bound) if total else None


def _arrived_from(place: tuple[Test, ...]) -> Pattern:
    there = moved_to(place)
    return there.but(origin=there.destination, destination=Zone.BATTLEFIELD)


def cast_before(noun: Filter, spell: Ref, period: Period) -> Amount:
    return Count(Involved(by_player(Kind.CAST, Some(noun.that(CastBefore(spell))), player=YOU), period))


def _nth_spell(spell: Ref, place: int, noun: Filter, period: Period) -> Condition:
    such = anywhere(noun).but(noun="anything").that(WasCast(YOU))
    return And((Matches(spell, such), Compare(cast_before(noun, spell, period), "==", place - 1)))


def _revealed_or_controlled(card: Filter, permanent: Filter) -> Condition:
    revealed = Compare(History(Pattern(Kind.REVEAL, subject=Some(card)), "this way"), ">=", 1)
    return AsAnnounced(Or((revealed, exists(permanent.that(ControlledBy(YOU))))))


def _came_from(bound: Bound, group: Ref, place: tuple[Test, ...], again: tuple[Test, ...]) -> Condition | None:
    arrival = _arrived_from(place)
    ways = any_of(Underwent(arrival, "this turn"), WasCast(origin=arrival.origin))
    is_anyones = place == again and not arrival.provided
    return Compare(Count(All(ANYTHING.that(Among(group), ways).but(plural=True))), *bound) if is_anyones else None


phrase("fact", "{subject} [(do|have) <not>] {pasts} {when}", _did)
phrase(
    "fact", "{subject} be not {participle} {when}", lambda what, pattern, period: _did(what, "not", (pattern,), period)
)
phrase(
    "fact", "no {filter} {pasts} {when}", lambda noun, happenings, period: _did(Some(noun), "not", happenings, period)
)
phrase("fact", "{bare_event} {when}", _happened)
phrase("fact", "{subject} [have] {record} {when}", _reached, cost=-1)
phrase(
    "fact",
    "{counted} damage be dealt to {object} {when}",
    lambda bound, to, period: _reached(to, (damage(None), bound), period),
)
phrase("player_fact", "have {object} {happening} {when}", _had)
phrase("record", "<gain|lose> {counted} life", lambda verb, bound: (by_player(LIFE[verb]), bound))
phrase("record", "be dealt {counted} [<combat|noncombat>] damage", lambda bound, combat: (damage(combat), bound))
phrase(
    "record", "deal {counted} [<combat|noncombat>] damage", lambda bound, combat: (damage(combat, lead="source"), bound)
)
phrase("record", "draw {counted} card", lambda bound: (by_player(Kind.DRAW), bound))

phrase(
    "fact", "this be the {ordinal} time this ability have resolved this turn", lambda n: Compare(Resolutions(), "==", n)
)
phrase("fact", "it be the {ordinal} time", lambda n: Compare(Resolutions(), "==", n))
phrase("fact", "it be the first combat phase of the turn", Compare(History(begins(Step.BEGIN_COMBAT)), "<=", 1))
phrase(
    "fact",
    "this ability have been activated {counted} times this turn",
    lambda bound: Compare(Resolutions(Kind.ACTIVATE), *bound),
)
phrase(
    "fact",
    "{player} do not put {pronoun} {put_where}",
    lambda who, what, to: _did(who, "not", (to.but(subject=what, lead="player"),), "this way"),
)
phrase(
    "fact",
    "{object} have not dealt damage yet",
    lambda what: _did(what, "not", (damage(None, lead="source"),), "this game"),
)
phrase(
    "fact",
    "{pronoun} entered from {place}",
    lambda what, place: _did(what, None, (_arrived_from(place),), "this game"),
    cost=-1,
)
phrase(
    "fact",
    "{player} have cast both {object} and {object} this turn",
    lambda who, *spells: (
        And(tuple(Compare(History(by_player(Kind.CAST, it, player=who)), ">=", 1) for it in spells))
        if who == YOU
        else None
    ),
)
phrase(
    "fact",
    "(fewer|less) than {number} {filter} be {participle} {when}",
    lambda n, noun, it, period: Compare(Count(Involved(it.about(Some(noun)), period)), "<", n),
)
phrase(
    "fact",
    "you attacked with {nominal} with total power {bound} this combat",
    lambda noun, bound: Compare(
        Stat("power", Involved(by_player(Kind.ATTACK, Some(noun), player=YOU), "this combat")), *bound
    ),
    cost=-2,
)
phrase(
    "fact",
    "this be the {ordinal} or {ordinal} time this ability have resolved this turn",
    lambda *places: Or(tuple(Compare(Resolutions(), "==", n) for n in places)),
)
phrase("fact", "{object} be the {ordinal} {nominal} you [have] cast <this turn|this game>", _nth_spell)
phrase(
    "fact",
    "you revealed a {nominal} or controlled a {nominal} as you cast this spell",
    _revealed_or_controlled,
    cost=-1,
)
printed(
    "fact",
    "{player} gained and lost life {when}",
    lambda who, period: of_player(
        who,
        And(
            tuple(
                Compare(History(by_player(kind, player=EXAMINED), period), ">=", 1)
                for kind in (Kind.GAIN_LIFE, Kind.LOSE_LIFE)
            )
        ),
    ),
)
printed(
    "fact",
    "you have not added mana with this ability this turn",
    Compare(History(Pattern(Kind.ADD_MANA, THIS, YOU)), "==", 0),
)
printed(
    "fact",
    "it be the first combat phase of your turn",
    And((TurnOf(YOU), Compare(History(begins(Step.BEGIN_COMBAT, YOU)), "<=", 1))),
)
printed("fact", "{counted} of {pronoun} entered from {place} or be cast from {place}", _came_from)
printed(
    "fact",
    "it be not the first land you played this turn",
    Compare(History(by_player(Kind.PLAY, player=YOU)), ">=", 2),
)
printed("fact", "it be the first end step of the turn", Compare(History(begins(Step.END)), "<=", 1))
printed(
    "fact",
    "it entered under your control",
    Matches(IT, ANYTHING.that(InZone(Zone.BATTLEFIELD), ControlledBy(YOU))),
    cost=-1,
)
printed("fact", "it be your first , second , or third turn of the game", _EARLY)
printed(
    "static",
    "you can not cast ~ during your first , second , or third turns of the game",
    While(_EARLY, Cant(Pattern(Kind.CAST, subject=THIS))),
)
