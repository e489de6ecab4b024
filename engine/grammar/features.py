"""What something is "with", or "has": a keyword, a number within bounds, counters, a trait in common with another."""

from engine.grammar.matcher import phrase
from engine.grammar.nouns import any_of
from engine.grammar.printed import printed
from engine.grammar.references import IT
from engine.model.amounts import Arithmetic, Count, CountersOn, Stat, Variety
from engine.model.conditions import Compare, Comparison
from engine.model.filters import (
    ANYTHING,
    PLAYER,
    Among,
    AnyOf,
    ControlledBy,
    HasCost,
    HasKeyword,
    Jointly,
    Lacks,
    OpponentOf,
    Quality,
    Related,
    Satisfies,
    Shares,
)
from engine.model.node import walk
from engine.model.references import CANDIDATE, THIS, YOU, All, Lot, Pronoun, Some
from engine.model.terms import Ability, Amount, Effect, Filter, Ref, Test

Bound = tuple[Comparison, Amount]

LOT = Lot()
_OWN_PAIRS = ({"power", "toughness"}, {"power", "base power"}, {"toughness", "base toughness"})
_RELATIVE: dict[str, Comparison] = {
    "lesser": "<",
    "less": "<",
    "greater": ">",
    "equal": "==",
    "equal or lesser": "<=",
    "equal or greater": ">=",
}


def measuring(amount: Amount, bound: Bound) -> Test:
    return Satisfies(Compare(amount, *bound))


def _stat(name: str, bound: Bound) -> Test:
    return measuring(Stat(name, CANDIDATE), bound)


def _own_stats(name: str, bound: Bound) -> Test | None:
    """In "toughness greater than its power", both numbers are the same creature's."""
    other = bound[1]
    is_own = isinstance(other, Stat) and isinstance(other.of, Pronoun) and other.of.filter == ANYTHING
    if not (isinstance(other, Stat) and is_own and {name, other.name} in _OWN_PAIRS):
        return None
    return _stat(name, (bound[0], other.but(of=CANDIDATE)))


def _relative(how: str, name: str, than: Ref | None) -> Test:
    """ "With lesser mana value" is lesser than that of the thing last spoken of."""
    return _stat(name, (_RELATIVE[how], Stat(name, than or IT)))


def _extreme(how: str, name: str, among: Ref) -> Test:
    return _stat(name, ("==", Stat(name, among, "least" if how in ("least", "lowest") else "greatest")))


def _the_most(noun: Filter, how: str, name: str, among: Ref | None) -> Ref:
    """Where several are tied, the acting player picks one."""
    rivals = among or All(noun.but(plural=True))
    best = noun.that(_extreme(how, name, rivals))
    return All(best) if noun.plural else Some(best)


def _sized(base: str, power: int, toughness: int) -> Test:
    return AnyOf((ANYTHING.that(_stat(f"{base}power", ("==", power)), _stat(f"{base}toughness", ("==", toughness))),))


def with_remainder(name: str, remainder: Amount) -> Test:
    return measuring(Arithmetic(Stat(name, CANDIDATE), "modulo", 2), ("==", remainder))


def _tie_broken(before: Effect, name: str) -> Effect | None:
    """It only spells out how "the creature with the least power" is read anyway."""
    picks = (node for node in walk(before, Ability) if isinstance(node, Some))
    extremes = (node for pick in picks for node in walk(pick) if isinstance(node, Stat) and node.how != "total")
    return before if any(extreme.name == name for extreme in extremes) else None


def all_different(aspect: str) -> Test:
    return Jointly(Compare(Variety(aspect, LOT), ">=", Count(LOT)))


def _all_alike(aspect: str) -> Test:
    return Jointly(Compare(Variety(f"common {aspect}", LOT), ">=", 1))


def _wearing(bound: Bound, noun: Filter) -> Test | None:
    return Related("wearing", Some(noun)) if bound == (">=", 1) else None


phrase("aspect", "<color|card type|creature type|land type|basic land type|permanent type|name|mana value|power>")
phrase("aspect", "(kind of counter|kinds of counters)", "counter")
phrase("aspect", "<toughness|controller|mana cost>")

phrase("feature", "{keyword_name}", HasKeyword)
phrase("feature", "a {keyword_name} ability", HasKeyword)
phrase("feature", "{keyword_name} or {keyword_name}", lambda *names: any_of(*map(HasKeyword, names)))
phrase(
    "feature",
    "{keyword_name} and {keyword_name}",
    lambda *names: Lacks(any_of(*map(Lacks, map(HasKeyword, names)))),
    cost=2,
)
phrase(
    "feature", "{keyword_run} (or|and/or) {keyword_name}", lambda names, last: any_of(*map(HasKeyword, (*names, last)))
)
phrase("feature", "no abilities", Quality("without abilities"))
phrase("feature", "{X} in (its|their) mana cost", Quality("costing X"))
phrase("feature", "a adventure", Quality("adventurer"))
phrase("feature", "a single target", _stat("number of targets", ("==", 1)))
phrase("feature", "one or more targets", _stat("number of targets", (">=", 1)))
phrase("feature", "a basic land type", measuring(Variety("basic land type", CANDIDATE), (">=", 1)))
phrase("keyword_run", "{keyword_name} ,", lambda name: (name,))
phrase("keyword_run", "{keyword_run} {keyword_name} ,", lambda names, name: (*names, name))

phrase("feature", "[a] {stat} [of] {bound}", _stat)
phrase("feature", "{stat} {bound}", _own_stats, cost=-1)
phrase(
    "feature", "{stat} {number} or {number}", lambda name, *options: any_of(*(_stat(name, ("==", n)) for n in options))
)
phrase("feature", "power or toughness {bound}", lambda bound: any_of(_stat("power", bound), _stat("toughness", bound)))
phrase(
    "feature",
    "total power and toughness {bound}",
    lambda bound: measuring(Arithmetic(Stat("power", CANDIDATE), "+", Stat("toughness", CANDIDATE)), bound),
)
phrase("feature", "<lesser|less|greater|equal|equal or lesser|equal or greater> {stat} [than {object}]", _relative)
phrase("feature", "[a] <even|odd> {stat}", lambda parity, name: with_remainder(name, int(parity == "odd")))
phrase("feature", "the <greatest|highest|least|lowest> {stat} among {objects}", _extreme)
phrase(
    "object",
    "the {filter} with the <greatest|highest|least|lowest> {stat} [among {objects}] [{tied}]",
    lambda *words: _the_most(*words[:4]),
)
phrase("tied", "or tied for [the] (greatest|highest|least|lowest) [{stat}]", True)

phrase(
    "feature",
    "[{counted}] ({counter}|counter) on (it|them|him|her)",
    lambda bound, kind: measuring(CountersOn(kind, CANDIDATE), bound or (">=", 1)),
)
phrase("feature", "{counted} {nominal} attached to (it|them)", _wearing)

phrase("feature", "the same {aspect} as {subject}", Shares)
phrase("feature", "the same {aspect}", lambda aspect: Shares(aspect, IT), cost=2)
phrase("feature", "a different {aspect} (than|from) {subject}", lambda aspect, what: Lacks(Shares(aspect, what)))
phrase("sharing", "share (a|at least one) {aspect} with {subject}", Shares)
phrase("sharing", "do not share (a|any) {aspect} with {subject}", lambda aspect, what: Lacks(Shares(aspect, what)))
phrase("qualifier", "that {sharing}", lambda test: (test,))
phrase("qualifier", "that share a {aspect}", lambda aspect: (_all_alike(aspect),))
phrase("qualifier", "controlled by the same player", (_all_alike("controller"),))
phrase("qualifier", "controlled by different players", (all_different("controller"),))
phrase(
    "qualifier",
    "controlled by the same opponent",
    (ControlledBy(Some(PLAYER.that(OpponentOf(YOU)))), _all_alike("controller")),
)

phrase("feature", "different {aspect}", all_different)
phrase("feature", "total {stat} {bound}", lambda name, bound: Jointly(Compare(Stat(name, LOT), *bound)))
phrase("feature", "the same {aspect} as one another", _all_alike)
phrase("feature", "mana cost {mana} [or {mana}]", lambda *costs: any_of(*(HasCost(cost) for cost in costs if cost)))
phrase("feature", "a activated ability", Quality("with an activated ability"))
phrase(
    "feature",
    "{stat} {number} , {number} , or {number}",
    lambda name, *options: any_of(*(_stat(name, ("==", n)) for n in options)),
)
phrase(
    "feature",
    "{stat} , {stat} , or {stat} {bound}",
    lambda *words: any_of(*(_stat(name, words[3]) for name in words[:3])),
)
phrase("feature", "base power and toughness {number} / {number}", lambda *size: _sized("base ", *size), cost=2)
phrase(
    "feature",
    "base power or toughness {bound}",
    lambda bound: any_of(_stat("base power", bound), _stat("base toughness", bound)),
)
phrase(
    "filter",
    "{narrowed} with the same {aspect}",
    lambda noun, aspect: noun.that(_all_alike(aspect)) if noun.plural and aspect == "controller" else None,
)
printed(
    "nominal",
    "{number} / {number} {nominal}",
    lambda power, toughness, noun: noun.that(_sized("", power, toughness)),
    cost=6,
)
printed("feature", "another {nominal} attached to it", lambda noun: _wearing((">=", 1), noun.that(Lacks(Among(THIS)))))
printed("feature", "a mana ability", Quality("with a mana ability"))
printed("feature", "{counted} {aspect}", lambda bound, aspect: measuring(Variety(aspect, CANDIDATE), bound), cost=3)
printed(
    "feature",
    "a <even|odd> number of ({counter}|counters) on it",
    lambda parity, kind: measuring(Arithmetic(CountersOn(kind, CANDIDATE), "modulo", 2), ("==", int(parity == "odd"))),
)
printed(
    "filter",
    "{narrowed} with equal {aspect}",
    lambda noun, it: noun.that(_all_alike(it)) if noun.plural else None,
    cost=-1,
)
printed(
    "qualifier",
    "that each have a different {stat} {bound}",
    lambda name, bound: (all_different(name), _stat(name, bound)),
)
printed("qualifier", "that {sharing} and have {feature}", lambda *tests: tests)
printed("qualifier", "which have {feature}", lambda test: (test,))
printed(
    "tally",
    "{counted} {nominal} with the same name [as one another]",
    lambda bound, noun: (bound, noun.that(_all_alike("name"))),
    cost=-1,
)
printed(
    "feature",
    "{stat} less than or equal to {pronoun}",
    lambda name, other: _stat(name, ("<=", Stat(name, other))),
    cost=2,
)
printed("filter", "{narrowed} with {feature} and with {feature}", lambda noun, *tests: noun.that(*tests))
printed("feature", "a mana cost that contain {X}", Quality("costing X"))
printed("feature", "a activated ability that be not a mana ability", Quality("with a nonmana ability"))
printed("feature", "a activated ability with {T} in its cost", Quality("with a tap ability"))
printed(
    "feature",
    "{stat} <less|greater> than ~'s",
    lambda name, how: _stat(name, (_RELATIVE[how], Stat(name, THIS))),
    cost=2,
)
printed(
    "feature",
    "greater power or toughness than {object}",
    lambda than: any_of(*(_relative("greater", name, than) for name in ("power", "toughness"))),
)
printed(
    "feature",
    "{counted} {aspect} among them",
    lambda bound, aspect: Jointly(Compare(Variety(aspect, LOT), *bound)),
    cost=-1,
)
printed(
    "instructions",
    "{instructions} if two or more (creatures|cards) be tied for (least|greatest) {stat} , you choose one of them .",
    _tie_broken,
)
