"""Costs, and the abilities that change what a spell or an ability costs (118, 601.2f)."""

from typing import Any

from engine.grammar.conditions import negated_if
from engine.grammar.durations import timed
from engine.grammar.happenings import casting, provided
from engine.grammar.matcher import phrase
from engine.grammar.occasions import nth
from engine.grammar.printed import printed
from engine.model.abilities import Static
from engine.model.amounts import Arithmetic, Count, Stat, Symbols, X, times
from engine.model.casting import CastSo, Discount, NonzeroX, PaidForIt
from engine.model.conditions import Compare, Not, Paid, TurnOf
from engine.model.continuous import Affects, Duration, Grant, Together, While
from engine.model.costs import ColoredX, LimitedReduction, OfferedCost, Surcharge
from engine.model.effects.counters import Loyalty
from engine.model.effects.flow import NOTHING, Apply, Either, Reflexive, Where, sequence
from engine.model.effects.life import PayLife
from engine.model.effects.mana import PayMana
from engine.model.effects.permanents import Tap, Untap
from engine.model.effects.zones import Discard, Move, Sacrifice
from engine.model.events import Kind, Pattern
from engine.model.filters import Among, Lacks, OwnedBy
from engine.model.mana import SYMBOL_OF, Mana
from engine.model.node import substitute, walk
from engine.model.references import THIS, YOU, All, Both, Done, Pronoun, Role, Selection, Some, TargetsOf
from engine.model.rule_changes import OWN_FLASH, AdditionalCost, Allow, AlternativeCost, CostChange
from engine.model.terms import Amount, Continuous, Effect, Filter, Ref, Test
from engine.model.zones import Zone

Difference = tuple[Mana, int]
"""Some mana, and 1 if it is added or -1 if it is taken off."""

_TARGETS = Stat("number of targets", THIS)
_ITS_COST = "(this spell's|~'s|its) mana cost"


def cost_change(pattern: Pattern, difference: Difference, each: Amount | None = None) -> CostChange | None:
    """The total cost is settled before anything is paid, so it can't be counted from what the payment did."""
    mana, sign = difference
    if any(isinstance(node, Done) or getattr(node, "period", None) == "this way" for node in walk((each,))):
        return None
    if "X" in mana:
        return CostChange(pattern, ("1",), times(sign, X())) if mana == ("X",) and each is None else None
    return CostChange(pattern, mana, times(sign, 1 if each is None else each))


def _spells(spells: Ref, who: Ref | None = None, tests: tuple[Test, ...] | None = None) -> Pattern | None:
    parts = spells.parts if isinstance(spells, Both) else (spells,)
    if spells == THIS and not (who or tests):
        return Pattern(Kind.CAST, subject=THIS)
    if not all(isinstance(part, Selection) and part.filter.noun == "spell" for part in parts):
        return None
    narrowed = tuple(part.but(filter=part.filter.that(*tests or ())) for part in parts)  # type: ignore[attr-defined]
    return casting(Both(narrowed) if len(parts) > 1 else narrowed[0]).but(player=who, lead="subject")


def _first(place: int, noun: Filter, who: Ref, tests: tuple[Test, ...] | None) -> Pattern | None:
    spells = _spells(All(noun), who, tests)
    return spells and nth(spells.but(lead="player"), place).but(lead="subject")


def _for_each_further_target(difference: Difference) -> Continuous | None:
    change = cost_change(Pattern(Kind.CAST, subject=THIS), difference, Arithmetic(_TARGETS, "-", 1))
    return change and While(Compare(_TARGETS, ">", 1), change)


def _of_abilities(pattern: Pattern, difference: Difference, each: Amount | None, mana: str | None) -> Continuous | None:
    return cost_change(pattern.but(without=("mana",)) if mana else pattern, difference, each)


def _for_the_next(noun: Filter, who: Ref, difference: Difference, each: Amount | None) -> Effect | None:
    spells = _spells(All(noun), who)
    change = cost_change(spells, difference, each) if spells else None
    return Apply(change, Duration("this", until=spells)) if change else None


def _limited(change: Continuous, **limit: Any) -> Continuous | None:
    if isinstance(change, Where):
        inner = _limited(change.body, **limit) if isinstance(change.body, Continuous) else None
        return inner and change.but(body=inner)
    return LimitedReduction(change.pattern, change.mana, change.times, **limit) if type(change) is CostChange else None


def _offered(cost: Effect, spells: Pattern) -> Continuous | None:
    return None if X() in walk(cost) or "X" in getattr(cost, "mana", ()) else OfferedCost(spells, cost)


def _flash_for(mana: Mana) -> Continuous:
    """601.3c"""
    cast = Pattern(Kind.CAST, subject=THIS)
    return Together((Allow(cast, "timing"), While(Paid(OWN_FLASH), CostChange(cast, mana))))


def _alternative(cost: Effect) -> Continuous:
    return AlternativeCost("alternative", cost)


def _once_a_turn(offer: Continuous) -> Continuous | None:
    return offer.but(once_a_turn=True) if isinstance(offer, OfferedCost) else None


def _for_free(spells: Ref) -> Continuous | None:
    """With no word of a zone, it allows no casting that is not allowed anyway."""
    casts = _spells(spells, YOU) if isinstance(spells, All) else None
    return OfferedCost(casts, NOTHING) if casts and not casts.origin and Among not in map(type, walk(spells)) else None


def _cheaper_for_each(payment: Effect, mana: Mana, _: Pattern) -> Continuous | None:
    """How many are to be given up is announced before the cost is totalled (601.2b)."""
    if not (isinstance(payment, Sacrifice | Tap | Move | Discard) and mana[0].isdecimal() and len(mana) == 1):
        return None
    return AdditionalCost("additional", Discount(payment, int(mana[0])), optional=True)


def _with_a_reward(extra: Continuous, effect: Effect) -> Continuous | None:
    """603.12: the ability triggers as the cost is paid."""
    return extra.but(cost=sequence(extra.cost, Reflexive(effect))) if isinstance(extra, AdditionalCost) else None


def _life_for_mana(spells: Ref, life: Amount, difference: Difference) -> Continuous | None:
    casts, name = _spells(spells, YOU), "life"
    cheaper = LimitedReduction(Pattern(Kind.CAST, subject=THIS), *difference, colored_only=True)
    effects = (AdditionalCost(name, PayLife(life), optional=True), While(Paid(name), cheaper))
    given = Grant(tuple(Static(effect, (Zone.STACK,)) for effect in effects))
    return Affects(All(Filter("spell", (CastSo(casts),), plural=True)), (given,)) if casts else None


def _changed_and_more(casts: Pattern, difference: Difference, parts: tuple[Continuous, ...]) -> Continuous | None:
    change = cost_change(casts, difference)
    return change and Together((change, Affects(All(Filter("spell", (CastSo(casts),), plural=True)), parts)))


def _by_symbols(spells: Pattern | None, abilities: Pattern | None, cost: Effect, color: str) -> Continuous | None:
    is_one = isinstance(cost, Sacrifice) and isinstance(cost.what, Some) and cost.what.most == 1
    pattern = spells or abilities
    return Surcharge(pattern, cost, Symbols((color,), Role("subject"))) if pattern and is_one else None


def _free_and_quick(spells: Ref) -> Continuous | None:
    casts = _spells(spells) if isinstance(spells, All) else None
    return OfferedCost(casts, NOTHING, flash=True) if casts else None


phrase("cost", "{payment}")
phrase("cost", "{cost} , {payment}", sequence)
phrase("cost", "({signed}|0)", lambda change: Loyalty(change or 0))
phrase("payment", "{mana}", PayMana)
phrase("payment", "{T}", Tap(THIS, symbol=True))
phrase("payment", "{Q}", Untap(THIS, symbol=True))
phrase("payment", "{bidding}")
phrase("payment", "{bidding} and {bidding}", sequence, cost=2)
phrase("payment", "({mana}|{bidding}) or {mana}", lambda a, act, b: Either((act or PayMana(a), PayMana(b))), cost=2)

# `casts` are the castings that an effect on costs is about.
phrase("casts", "{objects}", _spells)
phrase("casts", "{objects} {player} cast [{further}]", _spells)
phrase("casts", "the {ordinal} {filter} {player} cast [{further}] each turn", _first)
phrase(
    "casts",
    "the {ordinal} {filter} {player} cast [{further}] during each of your turns",
    lambda *words: (first := _first(*words)) and provided(first, TurnOf(YOU)),
)
phrase("casts", "{casts} during {period}", provided)
phrase("further", "{qualifier}")
phrase("further", "with {feature}", lambda test: (test,))

phrase("difference", "{mana} <more|less>", lambda mana, way: (mana, 1 if way == "more" else -1))
timed("rule_change", "{casts} @ cost {difference} to cast [for each {each}]", cost_change)
phrase("clause", "the next {filter} {player} cast this turn cost {difference} to cast [for each {each}]", _for_the_next)
phrase("rule_change", "this spell cost {difference} to cast for each target beyond the first", _for_each_further_target)
phrase(
    "rule_change",
    "{casts} cost {difference} to cast except during its controller's turn",
    lambda casts, difference: cost_change(provided(casts, Not(TurnOf(Role("player")))), difference),
)
phrase(
    "rule_change",
    "{activation} cost {difference} to activate [for each {each}] [<unless> they be mana abilities]",
    _of_abilities,
)
phrase(
    "statics",
    "{static} . this effect can not reduce the mana in that cost to less than one mana .",
    lambda change: _limited(change, least=1),
)
phrase(
    "statics",
    "{static} . this effect reduce only the amount of colored mana you pay .",
    lambda change: _limited(change, colored_only=True),
)

phrase(
    "static",
    "as a additional cost to cast (this spell|~) , [<you may>] {biddings}",
    lambda may, cost: AdditionalCost("additional", cost, optional=bool(may)),
)
phrase(
    "fact",
    "this spell's additional cost be [<not>] paid",
    lambda no: Not(Paid("additional")) if no else Paid("additional"),
)
phrase("fact", "(~|this {nominal}) be [<not>] kicked", lambda _, no: negated_if(no, Paid("kicker")))
phrase("fact", "it be [<not>] kicked", lambda no: negated_if(no, PaidForIt("kicker")))
phrase("static", "x can not be 0", AdditionalCost("x", NonzeroX()))

phrase("static", "you may cast this spell as though it have flash if you pay {mana} more to cast it", _flash_for)
phrase("continuous", f"you may {{biddings}} rather than pay {_ITS_COST}", _alternative)
phrase("continuous", f"rather than pay {_ITS_COST} , you may {{biddings}}", _alternative)
phrase("continuous", "you may cast (this spell|~) without paying its mana cost", _alternative(NOTHING))
phrase("continuous", "you may {biddings} rather than pay the mana cost for {casts}", _offered)
phrase("term", "by {biddings_in_ing} rather than paying (its|their) mana cost", lambda cost: (("cost", cost),))
phrase("biddings_in_ing", "{biddings_in_ing} and {biddings_in_ing}", sequence)
printed(
    "cost",
    "{cost} or {mana} , {T}",
    lambda first, mana: Either((first, sequence(PayMana(mana), Tap(THIS, symbol=True)))),
    cost=-3,
)
printed("continuous", "once each turn , {continuous}", _once_a_turn)
printed("continuous", "you may cast {objects} without paying their mana costs", _for_free, cost=3)
printed(
    "continuous",
    "rather than pay the mana cost for {casts} , its controller may {biddings}",
    lambda casts, cost: _offered(substitute(cost, Pronoun(Filter("spell")), THIS), casts),
)
printed("surcharge", "a additional {count} life", PayLife)
printed("surcharge", "a additional {signed}", Loyalty)
printed(
    "rule_change",
    "({casts} cost {surcharge} to cast|{activation} cost {surcharge} to activate)",
    lambda a, b, c, d: Surcharge(a or c, b or d),
)
printed("rule_change", "{casts} cost {difference} to cast and {predicates}", _changed_and_more)
printed("static", "spend only {color} mana on x", lambda color: AdditionalCost("x", ColoredX(SYMBOL_OF[color])))
printed(
    "statics",
    "as a additional cost to cast this spell , you may {bidding} . "
    "this spell cost {mana} less to cast for each (card|creature|permanent|artifact) {participle} this way .",
    _cheaper_for_each,
)
printed("statics", "{static} . when you do , {instructions}", _with_a_reward)
printed(
    "statics",
    "as a additional cost to cast {objects} , you may pay {count} life . those spells cost {difference} to cast if you "
    "paid life this way . this effect reduce only the amount of (white|blue|black|red|green) mana you pay .",
    _life_for_mana,
)
printed("further", "{further} with {feature}", lambda tests, test: (*tests, test), cost=1)
printed("first_activation", "the first {activation} each turn", lambda it: nth(it.but(lead="player"), 1))
printed(
    "first_activation",
    "the first {activation} during each of your turns",
    lambda it: provided(nth(it.but(lead="player"), 1), TurnOf(YOU)),
)
printed("rule_change", "{first_activation} cost {difference} to activate", cost_change)
printed("continuous", "you may {biddings} rather than pay the (equip|cycling) cost of {first_activation}", _offered)
printed(
    "continuous",
    "you may {biddings} rather than pay ~'s <crew> cost",
    lambda cost, name: _offered(cost, Pattern(Kind.ACTIVATE, source=THIS, detail=name)),
)
printed(
    "continuous",
    "any player may cast {objects} without paying their mana costs and as though they have flash",
    _free_and_quick,
)
printed(
    "rule_change",
    '({casts}|{activation}) cost a additional " {bidding} . " to (cast|activate) '
    "for each {color} mana symbol in their (mana|activation) costs",
    _by_symbols,
)
printed("casts", "{objects} you cast but do not own", lambda it: _spells(it, YOU, (Lacks(OwnedBy(YOU)),)))
printed(
    "rule_change",
    "{casts} cost {difference} to cast for each target",
    lambda casts, difference: cost_change(casts, difference, Count(TargetsOf(Role("subject")))),
)
printed(
    "statics",
    "you may cast {objects} by {biddings_in_ing} rather than paying their mana costs . "
    "if you cast a spell this way , you may cast it as though it have flash .",
    lambda spells, cost: (offer := _for_free(spells)) and offer.but(cost=cost, flash=True),
)
