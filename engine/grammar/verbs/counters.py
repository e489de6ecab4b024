"""Verbs that put counters on things, or remove them."""

from engine.grammar.matcher import phrase
from engine.model.amounts import times
from engine.model.effects.counters import AddCounters, RemoveCounters
from engine.model.references import ACTOR

phrase("action", "put {count} {counter} on {objects}", AddCounters)
phrase(
    "action",
    "put {count} {counter} on {objects} for each {each}",
    lambda count, kind, on, each: AddCounters(times(count, each), kind, on),
)
phrase(
    "action",
    "put a number of {counter} on {objects} equal to {amount}",
    lambda kind, on, amount: AddCounters(amount, kind, on),
)
phrase("action", "get {count} {counter}", lambda count, kind: AddCounters(count, kind, ACTOR))
phrase("action", "remove ({count}|all) ({counter}|counter) from {objects}", RemoveCounters)
