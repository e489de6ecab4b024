"""Verbs that put counters on things, remove them or move them."""

from functools import partial

from engine.grammar.joining import ThoseCounters
from engine.grammar.matcher import phrase
from engine.grammar.printed import printed
from engine.grammar.qualifiers import anywhere
from engine.grammar.references import IT
from engine.grammar.verbs.antecedents import regarding
from engine.model.amounts import Arithmetic, CountersOn, History, ThatMuch, times
from engine.model.conditions import Matches
from engine.model.effects.counters import (
    THAT_KIND,
    AddCounters,
    DistributeCounters,
    ForKinds,
    MatchCounters,
    MoveCounters,
    RemoveCounters,
    RemoveSomeCounters,
)
from engine.model.effects.flow import TOPIC, Choose, Either, If, Simultaneously, sequence
from engine.model.events import Kind, Pattern
from engine.model.references import ACTOR, THIS
from engine.model.terms import Amount, Effect, Filter, Ref

Lot = tuple[Amount, str]


def _put(lots: tuple[Lot, ...], on: Ref, each: Amount | None = None) -> Effect:
    parts = tuple(AddCounters(count if each is None else times(count, each), kind, TOPIC) for count, kind in lots)
    return regarding(on, parts[0] if len(parts) == 1 else Simultaneously(parts))


def _put_one_of(lots: tuple[Lot, ...], on: Ref) -> Effect:
    return regarding(on, sequence(Choose(TOPIC), Either(tuple(AddCounters(*lot, TOPIC) for lot in lots))))


def _put_and_one_of(lot: Lot, lots: tuple[Lot, ...], on: Ref) -> Effect:
    options = tuple(Simultaneously((AddCounters(*lot, TOPIC), AddCounters(*other, TOPIC))) for other in lots)
    return regarding(on, sequence(Choose(TOPIC), Either(options)))


def _one_more_or_less(lot: Lot, on: Ref) -> Effect:
    return regarding(on, sequence(Choose(TOPIC), Either((AddCounters(*lot, TOPIC), RemoveCounters(1, lot[1], TOPIC)))))


def _remove(count: tuple[Amount, Amount | None], kind: str | None, on: Ref) -> Effect:
    return RemoveCounters(count[0], kind, on) if count[0] == count[1] else RemoveSomeCounters(*count, kind, on)


def _move(count: tuple[Amount, Amount | None] | None, kind: str | None, origin: Ref, to: Ref) -> Effect:
    least, most = count or (None, None)
    return MoveCounters(least, most, kind, origin, to)


def _by_its_type(first: str, one: Filter, second: str, other: Filter) -> Effect:
    pairs = ((first, one), (second, other))
    return sequence(*(If(Matches(IT, anywhere(noun)), AddCounters(1, kind, IT)) for kind, noun in pairs))


phrase("lot", "{count} [additional|more] {counter}", lambda count, kind: (count, kind))
phrase("lot", "another {counter}", lambda kind: (1, kind))
phrase("lot_list", "{lot} ,", lambda lot: (lot,))
phrase("lot_list", "{lot_list} {lot} ,", lambda lots, lot: (*lots, lot))
phrase("lots", "{lot}", lambda lot: (lot,))
phrase("lots", "{lot} and {lot}", lambda *lots: lots)
phrase("lots", "{lot_list} and {lot}", lambda lots, lot: (*lots, lot))
phrase("lot_options", "{lot} or {lot}", lambda *lots: lots)
phrase("lot_options", "{lot_list} or {lot}", lambda lots, lot: (*lots, lot))

phrase("placing", "{lots} on {objects} [for each {each}]", _put)
phrase("placing", "a number of {counter} on {objects} equal to {amount}", lambda kind, on, n: _put(((n, kind),), on))
phrase("placing", "a number of {counter} equal to {amount} on {objects}", lambda kind, n, on: AddCounters(n, kind, on))
phrase("placing", "{counter} on {objects} equal to {amount}", lambda kind, on, count: _put(((count, kind),), on))
phrase("placing", "[your choice of] {lot_options} on {objects}", _put_one_of)
phrase("placing", "{owner} ({counter}|counters) on {objects}", lambda like, kind, on: MatchCounters(kind, like, on))
phrase("action", "put {placing}")
phrase("action", "put {placing} and {placing}", lambda *parts: Simultaneously(parts), cost=1)
phrase("action", "put {placing} , {placing} , and {placing}", lambda *parts: Simultaneously(parts), cost=1)
phrase(
    "action", "distribute {count} {counter} among {objects}", lambda n, kind, among: DistributeCounters(n, among, kind)
)
phrase(
    "action",
    "double the number of ({counter}|each kind of counter) on {objects}",
    lambda kind, on: MatchCounters(kind, None, on),
)

phrase("action", "get {lots} [for each {each}]", lambda lots, each: _put(lots, ACTOR, each))
phrase("action", "get a number of {counter} equal to {amount}", lambda kind, count: AddCounters(count, kind, ACTOR))
phrase("action", "give {objects} {lots} [for each {each}]", lambda who, lots, each: _put(lots, who, each))

phrase("action", "remove {range} ({counter}|counter) from {objects}", _remove)
phrase("action", "remove all ({counter}|counter) from {objects}", lambda kind, on: RemoveCounters(None, kind, on))
phrase(
    "action",
    "remove {range} ({counter}|counter) from among {objects}",
    lambda count, kind, among: RemoveSomeCounters(count[0], count[1], kind, among),
)
phrase(
    "action",
    "move ({range}|all) ({counter}|counter) from {objects} (onto|to) {object}",
    _move,
)
phrase("action", "remove (those counters|all of them|them all|them) [from it]", ThoseCounters())
phrase("action", "put those counters on {objects}", ThoseCounters)
phrase("action", "lose all ({counter}|counter)", lambda kind: RemoveCounters(None, kind, ACTOR))
phrase("action", "remove {owner} ({counter}|counters)", lambda on, kind: RemoveCounters(None, kind, on))
phrase("lot_options", "a counter from among {kind_options}", lambda kinds: tuple((1, kind) for kind in kinds))
phrase("kind", "{keyword_name}")
phrase("kind", "+ 1 / + 1", "+1/+1")
phrase("kind_options", "{kind} [,] or {kind}", lambda *kinds: kinds)
phrase("kind_options", "{kind} , {kind_options}", lambda kind, kinds: (kind, *kinds))
phrase("placing", "{lot} and {lot_options} on {objects}", _put_and_one_of)
phrase("sum", "{E} paid this way", History(Pattern(Kind.REMOVE_COUNTERS, detail="energy"), "this way", True))

# 107.14: the energy symbol is one energy counter.
phrase("energy_symbols", "{E}", 1)
phrase("energy_symbols", "{energy_symbols} {E}", lambda count: count + 1)
phrase(
    "energy", "{energy_symbols} [for each {each}]", lambda count, each: count if each is None else times(count, each)
)
phrase("energy", "{count} {E}")
phrase("energy", "a amount of {E} equal to {amount}")
phrase("action", "get {energy}", lambda count: AddCounters(count, "energy", ACTOR))
phrase("action", "pay {energy}", lambda count: RemoveCounters(count, "energy", ACTOR))
phrase("action", "pay any amount of {E}", RemoveSomeCounters(0, None, "energy", ACTOR))
phrase("action", "pay one or more {E}", RemoveSomeCounters(1, None, "energy", ACTOR))

phrase("lot", "(a [additional]|another) counter of that kind", (1, THAT_KIND))
phrase("action", "choose a [kind of] counter on {objects}", ForKinds)
phrase("sentence", "for each kind of counter (on|among) {objects} , {sentence}", ForKinds)
phrase("action", "put {lot} on {object} or remove one from it", _one_more_or_less, cost=-1)
phrase("placing", "the same number of each kind of counter on {objects}", ThoseCounters)
phrase("action", "double the number of each kind of counter you have", MatchCounters(None, None, ACTOR))
phrase("lot_options", "a {kind_options} counter", lambda kinds: tuple((1, kind) for kind in kinds))
phrase(
    "action",
    "distribute a number of {counter} equal to {amount} among {objects}",
    lambda kind, amount, among: DistributeCounters(amount, among, kind),
)
printed(
    "action",
    "remove that counter from {pronoun} or put another of those counters on it",
    lambda on: _one_more_or_less((1, THAT_KIND), on),
)
printed(
    "action",
    "remove a number of {counter} equal to {amount} from {objects}",
    lambda kind, n, on: RemoveCounters(n, kind, on),
)
printed("count", "that number of", ThatMuch())
printed("quantity", "the amount of {E} {player} have", partial(CountersOn, "energy"))
printed("sentence", "put a {counter} on it if it be a {filter} and a {counter} on it if it be a {filter}", _by_its_type)
printed("lot", "one fewer {counter}", lambda kind: (Arithmetic(CountersOn(kind, THIS), "-", 1), kind))
