"""Counters being put on things or taken off them, in words."""

from engine.grammar.matcher import phrase
from engine.grammar.printed import printed
from engine.model.amounts import Arithmetic, CountersOn, ThatMuch
from engine.model.conditions import And, Compare
from engine.model.events import Kind, Pattern
from engine.model.references import Role, Some
from engine.model.terms import Amount, Condition, Ref


def reaching(count: int, kind: str, on: Ref) -> Pattern:
    """Counters are put on something that had fewer than `count` of them, and now has at least that many."""
    passed = passing(CountersOn(kind, Role("subject")), count)
    return Pattern(Kind.ADD_COUNTERS, subject=on, detail=kind, provided=passed)


def passing(total: Amount, mark: int) -> Condition:
    """The event's own amount is what took the total from below the mark to the mark or beyond."""
    return And((Compare(total, ">=", mark), Compare(Arithmetic(total, "-", ThatMuch()), "<", mark)))


def _counters(kind: Kind, some: tuple[str, str | None], on: Ref, lead: str = "subject") -> Pattern:
    """ "A counter" triggers once for each counter, and "one or more" once for each thing that gets them."""
    return Pattern(kind, subject=on, detail=some[1], singly=some[0] == "a", lead=lead)


phrase(
    "happening",
    "remove {counters_put} from {subject}",
    lambda some, on: _counters(Kind.REMOVE_COUNTERS, some, on, lead="player"),
)
phrase("counters_put", "<a|one or more> ({counter}|counter)", lambda *words: words)
phrase("bare_event", "{counters_put} be put on {subject}", lambda some, on: _counters(Kind.ADD_COUNTERS, some, on))
phrase(
    "bare_event",
    "{counters_put} be removed from {subject}",
    lambda some, on: _counters(Kind.REMOVE_COUNTERS, some, on),
)
phrase("bare_event", "the {ordinal} {counter} be put on {subject}", reaching)
phrase(
    "bare_event",
    "the last {counter} be removed from {subject}",
    lambda kind, on: Pattern(Kind.REMOVE_COUNTERS, subject=on, detail=kind, tags=("last",)),
)
phrase(
    "happening",
    "put {counters_put} on {subject}",
    lambda some, on: _counters(Kind.ADD_COUNTERS, some, on, lead="player"),
)
printed(
    "bare_event",
    "one or more {counter} be put on {filter}",
    lambda kind, noun: Pattern(Kind.ADD_COUNTERS, subject=Some(noun, most=None), detail=kind) if noun.plural else None,
    cost=-1,
)
