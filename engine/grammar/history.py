"""Looking back: "if a creature died this turn", "each card exiled this way", "the life you gained this turn".

A `participle` is what was done to something, and a `past` a happening in any of the forms that look back.
"""

from engine.grammar.conditions import EXAMINED, negated_if, of_player, such_that
from engine.grammar.features import Bound
from engine.grammar.happenings import begins, by_player, damage, event, provided
from engine.grammar.matcher import phrase
from engine.grammar.nouns import any_of
from engine.grammar.qualifiers import anywhere
from engine.model.amounts import Count, History, Stat
from engine.model.conditions import And, Compare, Matches, Or, exists
from engine.model.events import ENTERS, ROLES, Kind, Pattern
from engine.model.filters import ANYTHING, Among, ControlledBy, InZone, Lacks, OwnedBy, Quality
from engine.model.history import (
    AsAnnounced,
    BroughtBy,
    CastBefore,
    CauseAmount,
    ExiledWith,
    Involved,
    Period,
    Resolutions,
    Underwent,
    WasCast,
)
from engine.model.references import THIS, YOU, All, Done, Role, Some, Target, is_player
from engine.model.steps import Step
from engine.model.terms import Amount, Condition, Filter, Ref, Test
from engine.model.zones import Zone

_EXILED = Pattern(Kind.MOVE, destination=Zone.EXILE)
_LIFE = {"gain": Kind.GAIN_LIFE, "gained": Kind.GAIN_LIFE, "lose": Kind.LOSE_LIFE, "lost": Kind.LOSE_LIFE}
_COMMANDER = Some(ANYTHING.that(Quality("commander")))
_TOKEN = ANYTHING.that(Quality("token"))
_VERBS = {
    "exile": _EXILED,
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
    return (
        Compare(Count(Involved(plain, period, role)), ">=", party.least) if len(several) == 1 and party.least else None
    )


def _did(subject: Ref, negation: str | None, happenings: tuple[Pattern, ...], period: Period) -> Condition | None:
    facts = [(pattern := event(subject, it)) and _happened(pattern, period) for it in happenings]
    told = tuple(fact for fact in facts if fact)
    if len(told) < len(facts) or len(told) > 1 and isinstance(subject, Target):
        return None
    return negated_if(negation, told[0] if len(told) == 1 else Or(told))


def _total(subject: Ref, pattern: Pattern, period: Period) -> Amount | None:
    filled = event(subject, pattern)
    return filled and History(filled.but(together=False), period, total=True)


def _reached(subject: Ref, record: tuple[Pattern, Bound], period: Period) -> Condition | None:
    pattern, bound = record
    if is_player(subject):
        filled = pattern.about(EXAMINED)
        return of_player(subject, Compare(History(filled, period, total=True), *bound))
    total = None if isinstance(subject, Some) else _total(subject, pattern, period)
    return Compare(total, *bound) if total else None


def _that(noun: Filter, happenings: tuple[Pattern, ...], period: Period) -> Filter | None:
    """What was done "this way" is described as it was then; anything else is looked for where its noun implies."""
    filled = [event(Some(noun), it) for it in happenings]
    if not all(filled):
        return None
    # The noun stays outside the pattern, so what `event` moved into it, such as whose graveyard, is put back.
    patterns = [
        it.but(**{it.lead: None}, together=False, provided=said.provided)
        for it, said in zip(filled, happenings, strict=True)
        if it
    ]
    if period == "this way":
        return noun.that(Among(Involved(patterns[0], period, patterns[0].lead))) if len(patterns) == 1 else None
    tests = [Underwent(pattern, period) for pattern in patterns]
    return noun.that(tests[0] if len(tests) == 1 else any_of(*tests))


def _that_did_not(noun: Filter, happenings: tuple[Pattern, ...], period: Period) -> Filter | None:
    such = _that(noun, happenings, period)
    return such and noun.that(Lacks(such.tests[-1]))


def _counted_as_it_was(noun: Filter) -> Amount | None:
    """608.2i: "for each creature that died this turn" needs none of them to be there still."""
    last = noun.tests[-1] if noun.tests else None
    if not isinstance(last, Underwent):
        return None
    pattern, earlier = last.pattern, noun.but(tests=noun.tests[:-1])
    stays = pattern.kind is not Kind.MOVE or pattern.destination is Zone.BATTLEFIELD
    held = any(isinstance(test, InZone) or isinstance(test, ControlledBy) and stays for test in earlier.tests)
    return None if held else Count(Involved(pattern.about(Some(earlier)), last.period, pattern.lead))


def _under_control(pattern: Pattern, whose: Ref) -> Pattern | None:
    leaves = pattern.kind is Kind.MOVE and pattern.origin is Zone.BATTLEFIELD
    return provided(pattern, Matches(Role("subject"), ANYTHING.that(ControlledBy(whose)))) if leaves else None


def _moved_to(place: tuple[Test, ...]) -> Pattern:
    zone = next(test.zone for test in place if isinstance(test, InZone))
    owned = tuple(test for test in place if isinstance(test, OwnedBy))
    whose = Matches(Role("subject"), ANYTHING.that(*owned)) if owned else None
    return Pattern(Kind.MOVE, destination=zone, provided=whose)


def _arrived_from(place: tuple[Test, ...]) -> Pattern:
    there = _moved_to(place)
    return there.but(origin=there.destination, destination=Zone.BATTLEFIELD)


def _cast_before(noun: Filter, spell: Ref, period: Period) -> Amount:
    return Count(Involved(by_player(Kind.CAST, Some(noun.that(CastBefore(spell))), player=YOU), period))


def _nth_spell(spell: Ref, place: int, noun: Filter, period: Period) -> Condition:
    such = anywhere(noun).but(noun="anything").that(WasCast(YOU))
    return And((Matches(spell, such), Compare(_cast_before(noun, spell, period), "==", place - 1)))


def _revealed_or_controlled(card: Filter, permanent: Filter) -> Condition:
    revealed = Compare(History(Pattern(Kind.REVEAL, subject=Some(card)), "this way"), ">=", 1)
    return AsAnnounced(Or((revealed, exists(permanent.that(ControlledBy(YOU))))))


def _the(pattern: Pattern, noun: Filter) -> Ref | None:
    """ "The sacrificed creature". What is "exiled" may have been exiled by a linked ability."""
    if pattern == _EXILED:
        return All(noun.that(Among(Done("exiled"))))
    others = (Lacks(Among(THIS)),) if pattern.kind in (Kind.SACRIFICE, Kind.DISCARD, Kind.TAP) else ()
    return All(noun.that(Among(Involved(pattern, "this way")), *others))


def _the_one_that(noun: Filter) -> Ref | None:
    looks_back = any(isinstance(it, Among) and isinstance(it.what, Involved | ExiledWith | Done) for it in noun.tests)
    return All(noun) if looks_back else None


phrase("when", "<this turn|last turn|this game|this combat|this step|this way>")

for _verb, _pattern in _VERBS.items():
    phrase("transitive", _verb, _pattern)
    phrase("participle", _pattern.kind if _verb != "exile" else "exiled", _pattern)
phrase("participle", "(put|returned) (onto|to) the battlefield", ENTERS)
phrase("participle", "(put into|returned to) {place} [from anywhere]", _moved_to)
phrase("participle", "put into {place} from the battlefield", lambda to: _moved_to(to).but(origin=Zone.BATTLEFIELD))
phrase(
    "participle",
    "exiled from {place}",
    lambda at: (it := _moved_to(at)).but(origin=it.destination, destination=Zone.EXILE),
)
phrase("participle", "returned", Pattern(Kind.MOVE))
phrase("participle", "dealt [<combat|noncombat>] damage [by {subject}]", lambda combat, by: damage(combat, source=by))

phrase("past", "{happening}")
phrase("past", "be {participle}", cost=1)
phrase("past", "{transitive} {subject}", lambda verb, what: verb.but(subject=what, lead="player"), cost=1)
phrase("past", "(put|return) {subject} (onto|to) the battlefield", lambda what: ENTERS.but(subject=what, lead="player"))
phrase(
    "past", "(put|return) {subject} (into|to) {place}", lambda what, to: _moved_to(to).but(subject=what, lead="player")
)
phrase("past", "{happening} under {possessor} control", _under_control)
phrase("past", "be put there from the battlefield", Pattern(Kind.MOVE, origin=Zone.BATTLEFIELD))
phrase("past", "be put there from anywhere", Pattern(Kind.MOVE))
phrase("pasts", "[have] {past}", lambda pattern: (pattern,))
phrase("pasts", "[have] {happenings}", lambda patterns: patterns if len(patterns) > 1 else None)

phrase("fact", "{subject} [(do|have) <not>] {pasts} {when}", _did)
phrase(
    "fact", "{subject} be not {participle} {when}", lambda what, pattern, period: _did(what, "not", (pattern,), period)
)
phrase(
    "fact",
    "{player} have {object} {happening} {when}",
    lambda _, what, it, period: _did(what, None, (it,), period) if it.provided else None,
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
phrase("record", "<gain|lose> {counted} life", lambda verb, bound: (by_player(_LIFE[verb]), bound))
phrase("record", "be dealt {counted} [<combat|noncombat>] damage", lambda bound, combat: (damage(combat), bound))
phrase(
    "record", "deal {counted} [<combat|noncombat>] damage", lambda bound, combat: (damage(combat, lead="source"), bound)
)
phrase("record", "draw {counted} card", lambda bound: (by_player(Kind.DRAW), bound))

phrase("filter", "{narrowed} (that|who) {pasts} {when}", _that)
phrase("filter", "{narrowed} (that|who) (do|have) not {pasts} {when}", _that_did_not)
phrase("filter", "{narrowed} {participle} {when}", lambda noun, pattern, period: _that(noun, (pattern,), period))
phrase(
    "filter",
    "{narrowed} [that be] not {participle} {when}",
    lambda noun, it, period: _that_did_not(noun, (it,), period),
)
phrase(
    "filter",
    "{narrowed} [that] {player} [have] {transitive} {when}",
    lambda noun, who, verb, period: _that(noun, (verb.but(player=who),), period),
)
phrase(
    "filter",
    "{narrowed} who [have] {record} {when}",
    lambda noun, record, period: such_that(noun, Compare(History(record[0].about(EXAMINED), period, True), *record[1])),
    cost=-1,
)
phrase("qualifier", "exiled with {object}", lambda what: (Among(ExiledWith(what)),))
phrase("description", "exiled with {object}", lambda what: ANYTHING.that(Among(ExiledWith(what))))
phrase("object", "(the|those) {participle} {nominal}", _the, cost=1)
phrase("object", "the {filter}", _the_one_that, cost=1)

phrase("each", "{filter}", _counted_as_it_was, cost=-1)
phrase(
    "each",
    "({counter}|counter) removed this way",
    lambda kind: History(Pattern(Kind.REMOVE_COUNTERS, detail=kind), "this way", True),
)
phrase(
    "each",
    "time {object} {pasts} {when}",
    lambda what, it, period: (
        (p := event(what, it[0])) and History(p.but(together=False), period)
        if len(it) == 1 and it[0].kind in (Kind.ATTACK, Kind.CAST)
        else None
    ),
)
phrase(
    "each",
    "time {player} have cast (your|a) commander from the command zone this game",
    lambda who: History(by_player(Kind.CAST, _COMMANDER, player=who, origin=Zone.COMMAND), "this game"),
    cost=-2,
)
phrase("each", "1 {sum}")
phrase("quantity", "the [total] [amount of] {sum}")
phrase(
    "sum",
    "life {player} [have] <gain|lose> {when}",
    lambda who, verb, period: _total(who, by_player(_LIFE[verb]), period),
)
phrase("sum", "life <gained|lost> this way", lambda verb: History(by_player(_LIFE[verb]), "this way", True))
phrase("sum", "life paid this way", History(by_player(Kind.LOSE_LIFE, tags=("paid",)), "this way", True))
phrase("sum", "life lost by {objects} {when}", lambda who, period: _total(who, by_player(Kind.LOSE_LIFE), period))
phrase(
    "sum", "mana [{player}] paid this way", lambda who: History(by_player(Kind.PAY_MANA, player=who), "this way", True)
)
phrase(
    "sum",
    "[<combat|noncombat>] damage [already] dealt [to {objects}] {when}",
    lambda combat, to, period: History(damage(combat, subject=to), period, True),
)

phrase(
    "fact", "this be the {ordinal} time this ability have resolved this turn", lambda n: Compare(Resolutions(), "==", n)
)
phrase("fact", "it be the {ordinal} time", lambda n: Compare(Resolutions(), "==", n))
phrase("each", "time this ability have resolved this turn", Resolutions())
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
phrase("put_where", "into {place}", _moved_to)
phrase("put_where", "onto the battlefield", ENTERS)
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
phrase("quantity", "the [amount of] damage dealt", History(damage(None), "this way", True))
phrase("transitive", "create", provided(ENTERS, Matches(Role("subject"), _TOKEN)), cost=1)
phrase(
    "filter",
    "{narrowed} {player} put {put_where} this way",
    lambda noun, who, to: _that(noun, (to.but(player=who),), "this way"),
)
phrase("qualifier", "(created|put onto the battlefield) with {object}", lambda what: (Among(BroughtBy(what)),))
phrase(
    "happening",
    "be (put into|returned to) {own_zone} [from the <battlefield>]",
    lambda zone, origin: Pattern(Kind.MOVE, origin=origin and Zone.BATTLEFIELD, destination=zone),
    cost=-1,
)
phrase("participle", "(put into|returned to) {own_zone}", lambda zone: Pattern(Kind.MOVE, destination=zone), cost=-1)
phrase("own_zone", "(its owner's|their owner's|their owners') <hand|graveyard|library>", Zone)
phrase("past", "be put there from (your|their|a) <library|hand>", lambda zone: Pattern(Kind.MOVE, origin=Zone(zone)))
phrase(
    "filter",
    "{narrowed} dealt [<combat|noncombat>] damage {when} by {subject}",
    lambda noun, combat, period, by: _that(noun, (damage(combat, source=by),), period),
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
phrase("each", "{filter} you have cast before {object} this turn", lambda noun, it: _cast_before(noun, it, "this turn"))
phrase(
    "fact",
    "you revealed a {nominal} or controlled a {nominal} as you cast this spell",
    _revealed_or_controlled,
    cost=-1,
)
phrase("sum", "life {player} <gained|lost>", lambda _, verb: CauseAmount(_LIFE[verb]))
phrase(
    "sum", "damage ({object} dealt|dealt) [to {pronoun}|to that player]", lambda *_: CauseAmount(Kind.DAMAGE), cost=1
)
