"""Cards and unnamed things, and what is said of them: "Alice's tapped Hill Giant", "a 3/3 with two shield counters"."""

from engine.grammar.references import both
from engine.model.filters import ANYTHING, CREATURE, Quality
from engine.model.references import Pronoun, Some
from engine.model.terms import Amount, Filter, Ref, Test
from engine.scenario.descriptions import Bearing, Damaged, From, IsCopy, ProtectedBy, Sized, Wearing, Whose, card_in
from engine.scenario.language import phrase
from engine.scenario.scenario import Latest

TRIGGER = Filter("ability", (Quality("triggered"),))


def _sized(size: tuple[Amount, Amount]) -> Test | None:
    return Sized(size[0], size[1]) if isinstance(size[0], int) and isinstance(size[1], int) else None


def _bearing(number: Amount, kind: str) -> tuple[Test, ...] | None:
    return (Bearing(kind, number),) if isinstance(number, int) else None


def _described(what: Ref, tests: tuple[Test, ...]) -> Ref | None:
    if isinstance(what, Some | Pronoun) and what.filter.noun not in ("player", "anything"):
        return what.but(filter=what.filter.that(*tests))
    return None


def _whose(who: Ref, noun: Filter) -> Ref | None:
    return None if noun.noun == "player" else Pronoun(noun.that(Whose(who)))


phrase("nominal", "{card}")
phrase("nominal", "{size}", lambda size: (test := _sized(size)) and CREATURE.that(test), cost=1)
phrase("adjective", "{size}", _sized)
phrase("object", "{nominal}", lambda noun: Pronoun(noun) if card_in(noun) else None)
phrase("object", "{possessor} [own] {nominal}", _whose)
phrase("object", "(this|these) {nominal}", Pronoun)
phrase("object", "the copy", Latest(ANYTHING.that(IsCopy())))
phrase("object", "(the|that) trigger", Latest(TRIGGER))
phrase("object", "{owner} (trigger|triggered ability)", lambda source: Latest(TRIGGER.that(From(source))))
phrase("object", "{owner} ability", lambda source: Latest(Filter("ability", (From(source),))))
phrase("object", "{object} [,] {particulars}", _described, cost=-1)

phrase("series", "{object} , {object}", both)
phrase("series", "{series} , {object}", both)
phrase("objects", "{series} [,] and {object}", both, cost=2)

phrase("particulars", "(with|that have|which have) {marks}")
phrase("particulars", "protected by {player}", lambda who: (ProtectedBy(who),))
phrase("particulars", "(enchanted|equipped) (with|by) {objects}", lambda what: (Wearing(what),))
phrase("marks", "{mark} [on it|on them]")
phrase("marks", "{marks} and {mark} [on it|on them]", lambda marks, more: marks + more)
phrase("mark", "{count} {counter}", _bearing)
phrase("mark", "no {counter}", lambda kind: (Bearing(kind, 0),))
phrase("mark", "{number} damage [marked]", lambda amount: (Damaged(amount),))
