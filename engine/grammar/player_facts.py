"""What is said of a player: "controls more lands than you", "has no cards in hand".

A `player_fact` has no subject yet: it is a condition on `Examined`. A `measure` is an amount that `Examined` has.
"""

from engine.grammar.amounts import cards_in, number_of
from engine.grammar.conditions import EXAMINED, negated_if, of_player, said_of, such_that, tallied
from engine.grammar.matcher import phrase
from engine.grammar.printed import printed
from engine.model.amounts import Arithmetic, CountersOn, Extreme, PartySize, Stat
from engine.model.conditions import And, Compare, Matches, Not, Or, Quantified, exists
from engine.model.filters import (
    ANYTHING,
    PLAYER,
    Among,
    ControlledBy,
    HasName,
    InZone,
    Lacks,
    OpponentOf,
    OwnedBy,
    Related,
    Satisfies,
)
from engine.model.node import walk
from engine.model.references import CANDIDATE, YOU, All, Both, ControllerOf, Selection, Some
from engine.model.terms import Amount, Condition, Filter, Ref, Test
from engine.model.zones import Zone

_LIFE = Stat("life total", EXAMINED)
_ALL_THE_OTHERS = All(PLAYER.that(Lacks(Among(EXAMINED))).but(plural=True))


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


phrase("fact", "{player} {player_facts}", of_player)
phrase(
    "fact",
    "your opponents {player_facts}",
    lambda it: said_of(All(PLAYER.that(OpponentOf(YOU)).but(plural=True)), it),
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
phrase("filter", "{narrowed} whose life total be {bound}", lambda noun, bound: such_that(noun, Compare(_LIFE, *bound)))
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
phrase("filter", "your opponents", PLAYER.that(OpponentOf(YOU)).but(plural=True), cost=2)
phrase("player_facts", "{player_fact}")
phrase("player_facts", "{player_fact} and {player_fact}", lambda *parts: And(parts), cost=1)
phrase("player_facts", "{player_fact} or {player_fact}", lambda *parts: Or(parts), cost=1)

phrase("holding", "{tally}", lambda tally: tallied(tally, ControlledBy(EXAMINED)))
phrase("holding", "{object}", lambda what: _controls(what, InZone(Zone.BATTLEFIELD)), cost=3)
phrase("holdings", "{holding}")
phrase("holdings", "[both] {holding} and {holding}", lambda *parts: And(parts), cost=1)
phrase("holdings", "{holding} , {holding} , and {holding}", lambda *parts: And(parts), cost=1)
phrase("holdings", "{holding} or {holding}", lambda *parts: Or(parts), cost=2)
phrase(
    "holdings",
    "{nominal} named {name} and {name}",
    lambda noun, *names: And(tuple(exists(noun.that(HasName(it), ControlledBy(EXAMINED))) for it in names)),
)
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
    lambda tally, zone: tallied(tally, InZone(Zone(zone)), OwnedBy(EXAMINED)),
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
phrase("player_fact", "control the <most|fewest> {possessions}", _has_the_most)
phrase("possessions", "{filter}", lambda noun: number_of(noun.that(ControlledBy(EXAMINED))))
phrase("measure", "life [total]", _LIFE)
phrase("measure", "card in [your|their] <hand|graveyard|library>", lambda zone: cards_in(zone, EXAMINED))
phrase("measure", "{counter}", lambda kind: CountersOn(kind, EXAMINED))
phrase("measure", "opponents", number_of(PLAYER.that(OpponentOf(EXAMINED))))
phrase("rival", "{player} [do]")
phrase("rival", "(each|any) other player", _ALL_THE_OTHERS, cost=-1)
phrase("object", "the {filter}", _the_player, cost=1)
printed(
    "player_fact",
    "both own and control {object} and {object}",
    lambda *parts: And(tuple(Matches(it, ANYTHING.that(OwnedBy(EXAMINED), ControlledBy(EXAMINED))) for it in parts)),
)
printed("player_fact", "be (your|a) opponent", Matches(EXAMINED, PLAYER.that(OpponentOf(YOU))))
printed("player_fact", "do not have any {counter}", lambda kind: Compare(CountersOn(kind, EXAMINED), "==", 0))
printed("player_fact", "have {counted} unspent mana", lambda bound: Compare(Stat("unspent mana", EXAMINED), *bound))
