"""Conditions: what follows "if", "unless" and "as long as".

A `player_fact` has no subject yet: it is a condition on `Examined`. A `measure` is an amount that `Examined` has.
"""

from typing import Any

from engine.grammar.amounts import cards_in, number_of
from engine.grammar.features import LOT, Bound
from engine.grammar.matcher import phrase
from engine.grammar.nouns import alternatives
from engine.model.amounts import Arithmetic, Count, CountersOn, Extreme, PartySize, Stat, Variety
from engine.model.conditions import And, Compare, During, Matches, Not, Or, Quantified, TurnOf, exists
from engine.model.filters import (
    ANYTHING,
    PLAYER,
    Among,
    ControlledBy,
    HasName,
    InZone,
    Jointly,
    Lacks,
    OpponentOf,
    Other,
    OwnedBy,
    Related,
    Satisfies,
)
from engine.model.history import AsAnnounced
from engine.model.node import map_children, substitute, walk
from engine.model.references import CANDIDATE, YOU, All, Both, ControllerOf, DefendingPlayer, Examined, Selection, Some
from engine.model.steps import COMBAT, MAIN_PHASES
from engine.model.terms import Amount, Condition, Filter, Ref, Test
from engine.model.zones import Zone

Tally = tuple[Bound, Filter]

EXAMINED = Examined()
_LIFE = Stat("life total", EXAMINED)
_ALL_THE_OTHERS = All(PLAYER.that(Lacks(Among(EXAMINED))).but(plural=True))


def _number_of(tally: Tally, *tests: Test) -> Condition | None:
    """ "Three lands with different names" are counted by their names."""
    bound, noun = tally
    joint = [test.condition for test in noun.tests if isinstance(test, Jointly)]
    group = All(Filter(noun.noun, (*(it for it in noun.tests if not isinstance(it, Jointly)), *tests), plural=True))
    match joint:
        case []:
            return Compare(Count(group), *bound)
        case [Compare(Variety(aspect), ">=", Count())] if bound[0] == ">=":
            return Compare(Variety(aspect, group), *bound)
        case [Compare(Stat() as total, ">=", least)] if bound == (">=", 1):
            return Compare(total.but(of=group), ">=", least)
    return None


def _said_of(who: Ref, tree: Any) -> Any:
    """An inner quantifier has an `Examined` of its own."""
    if isinstance(tree, Extreme):
        return tree.but(among=_said_of(who, tree.among))
    if isinstance(tree, Quantified):
        return tree.but(what=_said_of(who, tree.what))
    return who if tree == EXAMINED else map_children(tree, lambda part: _said_of(who, part))


def of_player(who: Ref, condition: Condition) -> Condition:
    """A condition on `Examined`, said of a player: "an opponent" needs any one to fit, "each opponent" all."""
    said: Condition = _said_of(who, condition) if who == YOU else Quantified(who, condition)
    return said


def negated_if(negation: str | None, condition: Condition) -> Condition:
    return Not(condition) if negation else condition


def _outdoes(margin: int | None, way: str, measure: Amount, rival: Ref) -> Condition:
    """To have more than each opponent is to beat the best of them, and more than an opponent, the worst."""
    more, any_one = way == "more", isinstance(rival, Some)
    rivals = All(rival.filter.but(plural=True)) if isinstance(rival, Some) else rival
    theirs = Extreme("greatest" if more != any_one else "least", rivals, measure)
    if margin:
        return Compare(measure, ">=" if more else "<=", Arithmetic(theirs, "+" if more else "-", margin))
    return Compare(measure, ">" if more else "<", theirs)


def _has_the_most(way: str, measure: Amount) -> Condition:
    everyone = All(PLAYER.but(plural=True))
    return Compare(measure, "==", Extreme("greatest" if way == "most" else "least", everyone, measure))


def such_that(noun: Filter, condition: Condition) -> Filter | None:
    return noun.that(Satisfies(Quantified(CANDIDATE, condition))) if noun.noun == "player" else None


def _the_player(noun: Filter) -> Ref | None:
    """ "The player with the most life". Where several are tied, it is any of them."""
    ranked = any(isinstance(node, Extreme) for node in walk(noun))
    return Some(noun) if noun.noun == "player" and ranked and not noun.plural else None


def _controls(what: Ref, *tests: Test) -> Condition | None:
    """Of one thing that is singled out. "A creature" and "two lands" are counted instead."""
    if isinstance(what, Both) or isinstance(what, Selection) and what.filter.plural:
        return None
    picks = what.but(least=1) if isinstance(what, Some) else Some(what.filter) if isinstance(what, All) else what
    return Matches(picks, ANYTHING.that(*tests, ControlledBy(EXAMINED)))


def _has(what: Ref, negation: str | None, test: Test) -> Condition | None:
    if isinstance(test, Jointly):
        joint: Condition = substitute(test.condition, LOT, what)
        return (
            negated_if(negation, joint)
            if isinstance(test.condition, Compare) and isinstance(test.condition.left, Stat)
            else None
        )
    return negated_if(negation, Matches(what, ANYTHING.that(test)))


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
phrase("fact", "there be {tally}", _number_of)
phrase("fact", "there be {counted} {each}", lambda bound, amount: Compare(amount, *bound), cost=1)
phrase("fact", "{counted} ({counter}|counter) be on {object}", lambda n, kind, on: Compare(CountersOn(kind, on), *n))
phrase("fact", "no {filter} be {description}", lambda noun, such: Not(Matches(Some(noun), such)))
phrase(
    "fact",
    "{possessor} <graveyard|hand|library> have {tally} in it",
    lambda who, zone, tally: (it := _number_of(tally, InZone(Zone(zone)), OwnedBy(EXAMINED))) and of_player(who, it),
)
phrase(
    "fact",
    "a <graveyard|library> have {counted} cards in it",
    lambda zone, n: Quantified(Some(PLAYER), Compare(cards_in(zone, EXAMINED), *n)),
)

phrase("fact", "{player} {player_facts}", of_player)
phrase(
    "fact",
    "your opponents {player_facts}",
    lambda it: _said_of(All(PLAYER.that(OpponentOf(YOU)).but(plural=True)), it),
    cost=-1,
)
phrase(
    "fact",
    "no {nominal} {player_fact}",
    lambda noun, it: Not(Quantified(Some(noun), it)) if noun.noun == "player" else None,
)
phrase("filter", "{filter} who {player_fact}", such_that)
phrase(
    "filter",
    "{filter} with the <most|fewest|least|lowest> {measure} [or tied for (most|fewest|least|lowest) {measure}]",
    lambda noun, way, it, _: such_that(noun, _has_the_most(way, it)),
)
phrase("player_facts", "{player_fact}")
phrase("player_facts", "{player_fact} and {player_fact}", lambda *parts: And(parts), cost=1)
phrase("player_facts", "{player_fact} or {player_fact}", lambda *parts: Or(parts), cost=1)

phrase("holding", "{tally}", lambda tally: _number_of(tally, ControlledBy(EXAMINED)))
phrase("holding", "{object}", lambda what: _controls(what, InZone(Zone.BATTLEFIELD)), cost=3)
phrase("holdings", "{holding}")
phrase("holdings", "[both] {holding} and {holding}", lambda *parts: And(parts), cost=1)
phrase("holdings", "{holding} , {holding} , and {holding}", lambda *parts: And(parts), cost=1)
phrase("holdings", "{holding} or {holding}", lambda *parts: Or(parts), cost=2)
phrase("player_fact", "[do <not>] control {holdings}", negated_if)
phrase("player_fact", "controlled {pronoun}", _controls)
phrase(
    "player_fact",
    "[do <not>] own {pronoun}",
    lambda no, what: negated_if(no, Matches(what, ANYTHING.that(OwnedBy(EXAMINED)))),
)
phrase("player_fact", "protect {pronoun}", lambda what: Matches(what, ANYTHING.that(Related("protected by", EXAMINED))))
phrase(
    "player_fact",
    "have {tally} in [your|their] <hand|graveyard|library>",
    lambda tally, zone: _number_of(tally, InZone(Zone(zone)), OwnedBy(EXAMINED)),
)
phrase("player_fact", "have {counted} {measure}", lambda bound, measure: Compare(measure, *bound))
phrase("player_fact", "have [at least {number}] <more|fewer|less> {measure} than {rival}", _outdoes)
phrase("player_fact", "control [at least {number}] <more|fewer> {possessions} than {rival}", _outdoes)
phrase(
    "player_fact",
    "have the <most|fewest|least> {measure} [or be tied for (most|fewest|least) {measure}]",
    lambda way, it, tie: (
        _has_the_most(way, it) if tie else _outdoes(None, "more" if way == "most" else way, it, _ALL_THE_OTHERS)
    ),
)
phrase(
    "player_fact",
    "have at least {number} life more than (your|their) starting life total",
    lambda margin: Compare(_LIFE, ">=", Arithmetic(Stat("starting life total", EXAMINED), "+", margin)),
)
phrase("player_fact", "have a full party", Compare(PartySize(EXAMINED), "==", 4))
phrase("player_fact", "be poisoned", Compare(CountersOn("poison", EXAMINED), ">=", 1))
phrase("possessions", "{filter}", lambda noun: number_of(noun.that(ControlledBy(EXAMINED))))
phrase("measure", "life [total]", _LIFE)
phrase("measure", "card in [your|their] <hand|graveyard|library>", lambda zone: cards_in(zone, EXAMINED))
phrase("measure", "{counter}", lambda kind: CountersOn(kind, EXAMINED))
phrase("measure", "opponents", number_of(PLAYER.that(OpponentOf(EXAMINED))))
phrase("rival", "{player} [do]")
phrase("rival", "(each|any) other player", _ALL_THE_OTHERS, cost=-1)

phrase("fact", "{object} (be [<not>]|remain) {description}", _is)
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
phrase("filter", "{narrowed} whose life total be {bound}", lambda noun, bound: such_that(noun, Compare(_LIFE, *bound)))
phrase(
    "holdings",
    "{nominal} named {name} and {name}",
    lambda noun, *names: And(tuple(exists(noun.that(HasName(it), ControlledBy(EXAMINED))) for it in names)),
)
phrase("player_fact", "control the <most|fewest> {possessions}", _has_the_most)
phrase(
    "filter",
    "{narrowed} with {counted} {measure}",
    lambda noun, bound, measure: such_that(noun, Compare(measure, *bound)),
)
phrase(
    "filter",
    "{narrowed} whose controller {player_fact}",
    lambda noun, fact: (
        None if noun.noun == "player" else noun.that(Satisfies(Quantified(ControllerOf(CANDIDATE), fact)))
    ),
)
phrase("object", "the {filter}", _the_player, cost=1)
phrase("filter", "your opponents", PLAYER.that(OpponentOf(YOU)).but(plural=True), cost=2)
phrase(
    "fact",
    "{owner} {stat} be <greater|less> than {object} 's",
    lambda it, name, way, rival: Compare(Stat(name, it), ">" if way == "greater" else "<", Stat(name, rival)),
)
phrase("fact", "{fact} {announcing}", AsAnnounced, cost=1)
phrase("announcing", "as you cast this spell", True)
phrase("announcing", "as you activate this ability", False)
phrase("amount", "{amount} {announcing}", AsAnnounced)
