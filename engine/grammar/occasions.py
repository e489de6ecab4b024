"""What an ability triggers on: events with their circumstances, states of the game, and the beginnings of steps.

A circumstance is judged as the event happens, so these phrases serve triggers and never a look into the past.
"""

from engine.grammar.counter_events import passing
from engine.grammar.happenings import begins, by_player, casting, damage, events, provided
from engine.grammar.matcher import phrase
from engine.grammar.printed import printed
from engine.grammar.timing import turn_of
from engine.model.amounts import Count, History, Stat, ThatMuch
from engine.model.conditions import And, Compare, Comparison, Did, During, Matches, Not, Paid, TurnOf
from engine.model.events import ENTERS, LEAVES, ROLES, AtOnce, Kind, Occurrence, Pattern, SetOffBy
from engine.model.filters import ANYTHING, CREATURE, Among, ControlledBy, Lacks, Quality, Related
from engine.model.node import walk
from engine.model.references import THIS, YOU, All, Role, Some, is_player
from engine.model.steps import MAIN_PHASES, Step
from engine.model.terms import Amount, Condition, Filter, Ref

Patterns = tuple[Pattern, ...]

_THAT_PLAYER = Role("player")


def _of_any(patterns: Patterns) -> Patterns | None:
    """A pattern takes events one by one, so it can't say that all of some things attack."""
    parties = (getattr(pattern, role) for pattern in patterns for role in ROLES)
    return None if any(isinstance(it, All) and it.filter.plural and not is_player(it) for it in parties) else patterns


def _under(patterns: Patterns, condition: Condition) -> Patterns:
    return tuple(provided(pattern, condition) for pattern in patterns)


def nth(pattern: Pattern, place: int, comparison: Comparison = "==") -> Pattern:
    """Counted for each player apart: "whenever an opponent casts their second spell each turn"."""
    alike = pattern.but(player=_THAT_PLAYER) if pattern.lead == "player" else pattern
    return provided(pattern, Compare(Occurrence(alike), comparison, place))


def _first_time(patterns: Patterns) -> Patterns | None:
    if len(patterns) > 1:
        return None
    pattern = patterns[0]
    party = getattr(pattern, pattern.lead)
    each_apart = isinstance(party, Some) and party.most == 1
    alike = pattern.about(Role(pattern.lead)) if each_apart else pattern
    return (provided(pattern, Compare(Occurrence(alike), "==", 1)),)


def but_the_draw_for_turn() -> Pattern:
    first = Compare(Occurrence(by_player(Kind.DRAW, player=_THAT_PLAYER), "this step"), "==", 1)
    return provided(by_player(Kind.DRAW), Not(And((TurnOf(_THAT_PLAYER), During((Step.DRAW,)), first))))


def _with_subject(pattern: Pattern, description: Filter) -> Pattern:
    return provided(pattern, Matches(Role("subject"), description))


def _entering(state: str) -> Pattern:
    return _with_subject(ENTERS, ANYTHING.that(Lacks(Quality("tapped")) if state == "untapped" else Quality(state)))


def _dealing(bound: tuple[Comparison, Amount], combat: str | None, to: Ref) -> Pattern:
    return damage(combat, subject=to, lead="source", provided=Compare(ThatMuch(), *bound))


def _expending(mana: int) -> Pattern:
    """700.14"""
    spent = History(by_player(Kind.CAST, player=_THAT_PLAYER), total=True)
    return provided(by_player(Kind.CAST), passing(spent, mana))


def _alone(kind: Kind, state: str) -> Pattern:
    """506.5"""
    return provided(Pattern(kind), Compare(Count(All(CREATURE.that(Quality(state)).but(plural=True))), "==", 1))


def _losing_control(who: Ref, what: Ref) -> Patterns:
    """One also loses control of what leaves the battlefield."""
    leaves = _with_subject(LEAVES.about(what), ANYTHING.that(ControlledBy(who)))
    return Pattern(Kind.CONTROL, subject=what, other=who), leaves


def _unblocked(attackers: Ref, whom: Ref) -> Patterns | None:
    return events(attackers, (Pattern(Kind.UNBLOCKED, other=whom),))


def _in_company(what: Ref, least: int, noun: Filter) -> Patterns | None:
    others = All(noun.that(Quality("attacking"), Lacks(Among(what))).but(plural=True))
    pattern = provided(Pattern(Kind.ATTACK, subject=what), Compare(Count(others), ">=", least))
    return None if isinstance(what, Some) else (pattern,)


def _attacking_in_force(name: str, bound: tuple[Comparison, Amount]) -> Pattern:
    attackers = All(CREATURE.that(Quality("attacking"), ControlledBy(_THAT_PLAYER)).but(plural=True))
    return by_player(Kind.ATTACK, together=True, provided=Compare(Stat(name, attackers), *bound))


def _state(condition: Condition) -> Patterns | None:
    """603.8. What has happened is no state, and "when it is blocked" or "is tapped" speaks of an event."""
    names_an_event = isinstance(condition, Matches) and any(isinstance(it, Quality) for it in walk(condition.filter))
    if names_an_event or any(isinstance(node, History | Did | Paid) for node in walk(condition)):
        return None
    return (Pattern(Kind.STATE, provided=condition),)


def _hitting_its_target(spell: Filter, noun: Filter, again: Filter) -> Patterns | None:
    is_its_target = Matches(Role("source"), ANYTHING.that(Related("targeting only", Role("subject"))))
    aimed = spell.that(Related("targeting only", Some(noun)))
    return (
        (damage(None, source=Some(aimed), subject=Some(noun), lead="source", provided=is_its_target),)
        if noun == again
        else None
    )


phrase("trigger", "(when|whenever) {occasions}")
phrase("trigger", "(when|whenever) {fact}", _state, cost=6)
phrase("trigger", "at {moments}")
phrase("trigger", "{trigger} [,] (and|or) {trigger}", lambda first, second: first + second)

phrase("occasions", "{occasion}")
phrase("occasions", "{occasion} [,] or {occasions}", lambda first, rest: first + rest, cost=4)
phrase("occasion", "{events}", _of_any)
phrase("occasion", "{subject} {trigger_deeds}", events, cost=1)
phrase(
    "occasion",
    "{occasion} , if it be not a mana ability",
    lambda its: tuple(it.but(without=("mana",)) for it in its),
    cost=-2,
)
phrase("occasion", "{player} lose control of {subject}", _losing_control)
phrase(
    "occasion",
    "{player} gain control of {subject} from {player}",
    lambda who, what, whom: (by_player(Kind.CONTROL, what, player=who, other=whom),),
)
phrase("occasion", "{subject} attack {subject} and be not blocked", _unblocked)
phrase("occasion", "{occasion} while {condition}", _under)
phrase("occasion", "{occasion} during {period}", _under)
phrase("occasion", "{occasion} for the first time each turn", _first_time)
phrase(
    "occasion",
    "{occasion} for the first time during each of {possessor} turns",
    lambda patterns, whose: (first := _first_time(patterns)) and _under(first, turn_of(whose)),
)
phrase("occasion", "{object} and at least {number} {filter} attack", _in_company)

# A `trigger_deed` is a happening that only a trigger can speak of.
phrase("trigger_deeds", "{trigger_deed}", lambda happening: (happening,))
phrase("trigger_deeds", "{happening} or {trigger_deed}", lambda *happenings: happenings)
phrase(
    "trigger_deeds", "{trigger_deed} or ({happening}|{trigger_deed})", lambda first, plain, turn: (first, plain or turn)
)
phrase("trigger_deeds", "{happening} , {trigger_deed} , or {trigger_deed}", lambda *happenings: happenings)
phrase("trigger_deed", "enter [the battlefield] <tapped|untapped|attacking|transformed>", _entering)
phrase("trigger_deed", "transform into a {filter}", lambda noun: _with_subject(Pattern(Kind.TRANSFORM), noun))
phrase("trigger_deed", "deal {counted} [<combat|noncombat>] damage to {subject}", _dealing, cost=1)
phrase("trigger_deed", "expend {number}", _expending)
phrase("trigger_deed", "attack alone", _alone(Kind.ATTACK, "attacking"))
phrase("trigger_deed", "block alone", _alone(Kind.BLOCK, "blocking"))
phrase(
    "trigger_deed", "draw a card except the first one they draw in each of their draw steps", but_the_draw_for_turn()
)
phrase("trigger_deed", "{counted_deed} (each turn|in a turn)")
phrase(
    "trigger_deed",
    "{counted_deed} during (each of {possessor} turns|{possessor} turn)",
    lambda pattern, each, whose: provided(pattern, turn_of(each or whose)),
)
phrase("counted_deed", "draw (your|their) {ordinal} card", lambda place: nth(by_player(Kind.DRAW), place))
phrase("counted_deed", "cast (your|their) {ordinal} {filter}", lambda n, noun: nth(casting(Some(noun)), n))
phrase(
    "counted_deed",
    "cast a spell other than (your|their) first spell",
    nth(by_player(Kind.CAST, Some(Filter("spell"))), 1, ">"),
)

phrase("moments", "{moment}", lambda moment: (moment,))
phrase(
    "moments",
    "the beginning of each of {possessor} main phases",
    lambda whose: tuple(begins(step, whose) for step in MAIN_PHASES),
)
printed("trigger_deed", "enter attached to {subject}", lambda host: Pattern(Kind.ATTACH, other=host, within=Kind.MOVE))
printed(
    "occasion",
    "{occasion} , if it be not being declared as a attacker",
    lambda its: tuple(it.but(without=("attack",)) for it in its) if all(it.kind is Kind.TAP for it in its) else None,
)
printed(
    "moment", "the beginning of {possessor} first {step} each turn", lambda whose, step: nth(begins(step, whose), 1)
)
printed(
    "trigger_deed",
    "cast a spell during your turn other than your first spell that turn",
    provided(nth(by_player(Kind.CAST, Some(Filter("spell"))), 1, ">"), TurnOf(YOU)),
)
printed(
    "trigger_deed",
    "each lose {counted} life",
    lambda bound: by_player(Kind.LOSE_LIFE, together=True, provided=Compare(AtOnce(), *bound)),
)
printed(
    "trigger_deed",
    "roll a {number}",
    lambda result: by_player(Kind.ACT, detail="roll", provided=Compare(ThatMuch(), "==", result)),
)
printed(
    "trigger_deed",
    "roll a {number} or higher",
    lambda least: by_player(Kind.ACT, detail="roll", provided=Compare(ThatMuch(), ">=", least)),
)
printed(
    "occasion",
    "a {filter} that target only a single {filter} deal damage to that {filter}",
    _hitting_its_target,
    cost=-3,
)
printed(
    "occasion",
    "the {ordinal} spell of a turn be cast",
    lambda place: (nth(Pattern(Kind.CAST, subject=Some(Filter("spell"))), place),),
)
printed(
    "occasion",
    "the final chapter ability of {subject} resolve",
    lambda saga: (
        Pattern(Kind.RESOLVE, saga, subject=Some(Filter("ability", (Quality("final chapter"),))), lead="source"),
    ),
)
printed("counted_deed", "draw (your|their) first or second card", nth(by_player(Kind.DRAW), 2, "<="))
printed(
    "occasion",
    "~ become the target of a {nominal} that target only it",
    lambda noun: (Pattern(Kind.TARGET, Some(noun.that(Related("targeting only", THIS))), subject=THIS),),
    cost=-3,
)
printed("trigger_deed", "attack with creatures with total {stat} {bound}", _attacking_in_force, cost=-2)
printed(
    "occasion",
    "{subject} entering cause a triggered ability to trigger",
    lambda what: (Pattern(Kind.TRIGGER, subject=Some(Filter("ability")), provided=SetOffBy(ENTERS.about(what))),),
)
