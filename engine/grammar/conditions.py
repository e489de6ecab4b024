"""Conditions: what follows "if", "unless" and "as long as"."""

from engine.grammar.matcher import phrase
from engine.model.amounts import Count, History, Stat
from engine.model.conditions import And, Compare, Comparison, Matches, Not, Or, Quantified, TurnOf
from engine.model.filters import ANYTHING, ControlledBy, InZone, Other, OwnedBy
from engine.model.node import substitute
from engine.model.references import YOU, All, Examined, Some
from engine.model.terms import Amount, Condition, Filter, Ref, Test
from engine.model.zones import Zone

Tally = tuple[tuple[Comparison, Amount], Filter]


def _number_of(tally: Tally, *tests: Test) -> Condition:
    bound, noun = tally
    return Compare(Count(All(noun.that(*tests).but(plural=True))), *bound)


def of_player(who: Ref, condition: Condition) -> Condition:
    """A condition on `Examined`, said of a player: "an opponent" needs any one to fit, "each opponent" all."""
    if isinstance(who, Some | All):
        return Quantified(who, condition)
    return substitute(condition, Examined(), who)


def negated_if(negation: str | None, condition: Condition) -> Condition:
    return Not(condition) if negation else condition


phrase("condition", "{fact}")
phrase("condition", "{fact} and [if] {fact}", lambda *parts: And(parts), cost=1)
phrase("condition", "{fact} or [if] {fact}", lambda *parts: Or(parts), cost=1)

phrase("tally", "{counted} {filter}", lambda bound, noun: (bound, noun))
phrase("tally", "another {filter}", lambda noun: ((">=", 1), noun.that(Other())))
phrase("fact", "there be {tally}", _number_of)
phrase("fact", "{player} {player_fact}", of_player)
phrase("player_fact", "control {tally}", lambda tally: _number_of(tally, ControlledBy(Examined())))
phrase("player_fact", "do not control {tally}", lambda tally: Not(_number_of(tally, ControlledBy(Examined()))))
phrase("player_fact", "have {tally} in hand", lambda tally: _number_of(tally, InZone(Zone.HAND), OwnedBy(Examined())))
phrase("player_fact", "have {counted} life", lambda bound: Compare(Stat("life total", Examined()), *bound))

phrase("description", "{adjective}", lambda test: ANYTHING.that(test))
phrase("description", "a {filter}")
phrase("description", "(in {place}|on the battlefield)", lambda at: ANYTHING.that(*at or [InZone(Zone.BATTLEFIELD)]))
phrase("fact", "{object} be [<not>] {description}", lambda what, no, noun: negated_if(no, Matches(what, noun)))
phrase(
    "fact",
    "{object} [do <not>] have {feature}",
    lambda what, no, test: negated_if(no, Matches(what, ANYTHING.that(test))),
)
phrase("fact", "{amount} be {bound}", lambda amount, bound: Compare(amount, *bound))
phrase("fact", "it be [<not>] your turn", lambda no: negated_if(no, TurnOf(YOU)))
phrase("fact", "{event} this turn", lambda pattern: None if pattern.together else Compare(History(pattern), ">=", 1))
