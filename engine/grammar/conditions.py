"""Conditions: what follows "if", "unless" and "as long as"."""

from typing import Any

from engine.grammar.amounts import cards_in
from engine.grammar.features import LOT, Bound
from engine.grammar.matcher import phrase
from engine.grammar.nouns import alternatives
from engine.grammar.printed import printed
from engine.model.amounts import Arithmetic, Count, CountersOn, Extreme, Stat, Variety
from engine.model.conditions import And, Compare, During, Matches, Not, Or, Quantified, TargetsStand, TurnOf
from engine.model.filters import (
    ANYTHING,
    PLAYER,
    Among,
    InZone,
    Jointly,
    Other,
    OwnedBy,
    Related,
    Satisfies,
)
from engine.model.history import AsAnnounced
from engine.model.node import map_children, substitute, walk
from engine.model.references import CANDIDATE, YOU, All, DefendingPlayer, Examined, Some
from engine.model.steps import COMBAT, MAIN_PHASES
from engine.model.terms import Condition, Filter, Ref, Test
from engine.model.zones import Zone

Tally = tuple[Bound, Filter]

EXAMINED = Examined()


def tallied(tally: Tally, *tests: Test, group: Ref | None = None) -> Condition | None:
    """ "Three lands with different names" are counted by their names: all such, unless a `group` is given."""
    bound, noun = tally
    joint = [test.condition for test in noun.tests if isinstance(test, Jointly)]
    group = group or All(noun.without(Jointly).that(*tests).but(plural=True))
    match joint:
        case []:
            return Compare(Count(group), *bound)
        case [Compare(Variety(aspect), ">=", Count())] if bound[0] == ">=":
            return Compare(Variety(aspect, group), *bound)
        case [Compare(Variety(aspect), ">=", 1)] if bound[0] == ">=":
            return Compare(Variety(aspect.replace("common", "commonest"), group), *bound)
        case [Compare(Stat() as total, ">=", least)] if bound == (">=", 1):
            return Compare(total.but(of=group), ">=", least)
    return None


def said_of(who: Ref, tree: Any) -> Any:
    """An inner quantifier has an `Examined` of its own."""
    if isinstance(tree, Extreme):
        return tree.but(among=said_of(who, tree.among))
    if isinstance(tree, Quantified):
        return tree.but(what=said_of(who, tree.what))
    return who if tree == EXAMINED else map_children(tree, lambda part: said_of(who, part))


def of_player(who: Ref, condition: Condition) -> Condition:
    """A condition on `Examined`, said of a player: "an opponent" needs any one to fit, "each opponent" all."""
    said: Condition = said_of(who, condition) if who == YOU else Quantified(who, condition)
    return said


def negated_if(negation: str | None, condition: Condition) -> Condition:
    return Not(condition) if negation else condition


def such_that(noun: Filter, condition: Condition) -> Filter | None:
    return noun.that(Satisfies(Quantified(CANDIDATE, condition))) if noun.noun == "player" else None


def _has(what: Ref, negation: str | None, test: Test) -> Condition | None:
    if isinstance(test, Jointly):
        joint: Condition = substitute(test.condition, LOT, what)
        return (
            negated_if(negation, joint)
            if isinstance(test.condition, Compare) and isinstance(test.condition.left, Stat)
            else None
        )
    return negated_if(negation, Matches(what, ANYTHING.that(test)))


def _remains(what: Ref, description: Filter) -> Condition:
    """A permanent that has left the battlefield does not remain tapped."""
    placed = any(isinstance(node, InZone) for node in walk(description.tests, Ref))
    return Matches(what, description if placed else description.that(InZone(Zone.BATTLEFIELD)))


def _is(what: Ref, negation: str | None, description: Filter) -> Condition | None:
    """ "Creatures are attacking" does not say whether some or all of them."""
    return (
        None
        if isinstance(what, All) and what.filter.plural and negation
        else negated_if(negation, Matches(what, description))
    )


phrase("condition", "{fact}")
phrase(
    "condition",
    "{fact} [,] and [if] {condition}",
    lambda *parts: None if isinstance(parts[1], Or) else And(parts),
    cost=1,
)
phrase(
    "condition",
    "{fact} [,] or [if] {condition}",
    lambda *parts: None if isinstance(parts[1], And) else Or(parts),
    cost=1,
)

phrase("tally", "{counted} {filter}", lambda bound, noun: (bound, noun))
phrase("tally", "{filter}", lambda noun: ((">=", 1), noun) if noun.plural else None, cost=2)
phrase("tally", "another {filter}", lambda noun: ((">=", 1), noun.that(Other())))
phrase("tally", "a {filter} or a {filter}", lambda *nouns: ((">=", 1), alternatives(*nouns)))
phrase("fact", "there be {tally}", tallied)
phrase("fact", "there be {counted} {each}", lambda bound, amount: Compare(amount, *bound), cost=1)
phrase("fact", "{counted} ({counter}|counter) be on {object}", lambda n, kind, on: Compare(CountersOn(kind, on), *n))
phrase("fact", "no {filter} be {description}", lambda noun, such: Not(Matches(Some(noun), such)))
phrase(
    "fact",
    "{possessor} <graveyard|hand|library> have {tally} in it",
    lambda who, zone, tally: (it := tallied(tally, InZone(Zone(zone)), OwnedBy(EXAMINED))) and of_player(who, it),
)
phrase(
    "fact",
    "a <graveyard|library> have {counted} cards in it",
    lambda zone, n: Quantified(Some(PLAYER), Compare(cards_in(zone, EXAMINED), *n)),
)

phrase("fact", "{object} be [<not>] {description}", _is)
phrase("fact", "{object} remain {description}", _remains)
phrase("fact", "{object} [do <not>] have {feature}", _has)
phrase("fact", "{object} {sharing}", lambda what, test: _has(what, None, test))
phrase("fact", "{object} target {subject}", lambda what, aim: _has(what, None, Related("targeting", aim)))
phrase("fact", "{object} target only {subject}", lambda what, aim: _has(what, None, Related("targeting only", aim)))
phrase("fact", "{amount} (be|remain) {bound}", lambda amount, bound: Compare(amount, *bound))
phrase(
    "fact", "{amount} be <even|odd>", lambda n, parity: Compare(Arithmetic(n, "modulo", 2), "==", int(parity == "odd"))
)
phrase("fact", "it be [<not>] {possessor} turn", lambda no, whose: negated_if(no, TurnOf(whose)))
phrase("fact", "it be your main phase", And((TurnOf(YOU), During(MAIN_PHASES))))
phrase("fact", "it be not your main phase", Not(And((TurnOf(YOU), During(MAIN_PHASES)))))
phrase("fact", "it be your combat phase", And((TurnOf(YOU), During(COMBAT))))
phrase("fact", "you be the defending player", Matches(DefendingPlayer(), PLAYER.that(Among(YOU))))
phrase(
    "fact",
    "a {filter} and a {filter} be {description}",
    lambda a, b, such: And(tuple(Matches(Some(it), ANYTHING.that(*such.tests)) for it in (a, b))),
)
phrase(
    "fact",
    "{owner} {stat} be <greater|less> than {object} 's",
    lambda it, name, way, rival: Compare(Stat(name, it), ">" if way == "greater" else "<", Stat(name, rival)),
)
phrase("fact", "{fact} {announcing}", AsAnnounced, cost=1)
phrase("announcing", "as you cast this spell", True)
phrase("announcing", "as you activate this ability", False)
phrase("amount", "{amount} {announcing}", AsAnnounced)
printed("fact", "both targets be still legal as this ability resolve", TargetsStand())
printed(
    "fact",
    "{counted} of {pronoun} be {description}",
    lambda bound, group, such: Compare(Count(All(such.that(Among(group)).but(plural=True))), *bound),
    cost=-1,
)
