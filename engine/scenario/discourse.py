"""Who and what a player's words refer to: what was mentioned before, or something new."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from engine.model.filters import AnyOf, ControlledBy, HasType, InZone, Other, OwnedBy, Quality
from engine.model.references import Both, Pronoun, Some
from engine.model.terms import Filter, Ref, Test
from engine.model.types import PERMANENT_TYPES, SUBTYPES_OF
from engine.model.zones import Zone
from engine.scenario.descriptions import Called, Does, Implied, IsCard, Sized, Whose, card_in
from engine.scenario.scenario import ASKER, OPPONENT, Entity, Item, Person

T = TypeVar("T")

MOST_ITEMS = 200


class Unresolved(Exception):
    """The words can't be tied to anything. The message says why, as a sentence."""


class Discourse:
    """`settle` picks among readings that are equally likely; every one of them is tried in the end."""

    def __init__(self, names: Sequence[str], settle: Callable[[Sequence[Any]], Any]) -> None:
        self.players = list(names)
        self.items: list[Item] = []
        self.settle = settle
        self.sentence = 0
        self.mentioned: list[tuple[Ref, int]] = []
        self.subjects: list[Person] = []
        self.played: set[Entity] = set()
        self.last_used: Ref | None = None
        self.has_begun = False

    def person(self, name: str) -> Person:
        if name not in self.players:
            self.players.append(name)
        return Person(self.players.index(name))

    def player(self, ref: Some | Pronoun) -> Person:
        if isinstance(ref, Pronoun):
            others = [person for person in self.subjects if self.players[person.seat] != ASKER]
            return others[-1] if others else self.opponent_of(self.person(ASKER))
        for test in ref.filter.tests:
            if isinstance(test, Called):
                return self.person(test.name)
        raise Unresolved("I can't tell which player that is.")

    def opponent_of(self, person: Person) -> Person:
        others = [Person(seat) for seat in range(len(self.players)) if seat != person.seat]
        if not others:
            return self.person(
                OPPONENT if self.players[person.seat] == ASKER else f"{self.players[person.seat]}'s opponent"
            )
        chosen: Person = self.settle(others)
        return chosen

    def mention(self, ref: Ref) -> Ref:
        self.mentioned.append((ref, self.sentence))
        return ref

    def introduce(self, description: Filter, holder: Person | None, zone: Zone | None, number: int = 1) -> Ref:
        if len(self.items) + number > MOST_ITEMS:
            raise Unresolved(f"I lay out at most {MOST_ITEMS} things.")
        tests = []
        for test in description.tests:
            if isinstance(test, Whose | ControlledBy) or isinstance(test, OwnedBy) and not holder:
                holder = test.who if isinstance(test.who, Person) else holder
            elif isinstance(test, InZone):
                zone = test.zone
            elif not isinstance(test, Other) and not (isinstance(test, OwnedBy) and test.who == holder):
                tests.append(test)
        described = description.but(tests=tuple(tests), plural=False)
        zone = zone or (Zone.BATTLEFIELD if is_permanent(described) else Zone.HAND)
        entities = tuple(Entity(len(self.items) + at) for at in range(number))
        self.items += [Item(described, holder, zone)] * number
        return self.mention(entities[0] if number == 1 else Both(entities))

    def describe(self, entity: Entity, tests: Sequence[Test] = (), holder: Person | None = None) -> None:
        item = self.items[entity.number]
        more = [test for test in tests if test not in item.description.tests]
        self.items[entity.number] = item.but(description=item.description.that(*more), holder=item.holder or holder)

    def recall(self, words: Filter, holder: Person | None = None, unlike: Sequence[Ref] = ()) -> Ref | None:
        """What was mentioned last that fits. Of several in one sentence, any might be meant."""
        if words.plural and not card_in(words):
            return self._recall_several(words)
        recent = [
            (entity, at)
            for ref, at in reversed(self.mentioned)
            for entity in entities_in(ref)
            if entity not in unlike and self._fits(words, entity) and (isinstance(ref, Entity) or not _is_bare(words))
        ]
        fitting = list(dict.fromkeys(entity for entity, at in recent if at == recent[0][1] or not _is_bare(words)))
        fitting = [entity for entity in fitting if holder and self.items[entity.number].holder == holder] or fitting
        last = [entity for entity, at in recent if at == recent[0][1]]
        if fitting and all(last.count(fitting[0]) > last.count(other) > 0 for other in fitting[1:]):
            fitting = fitting[:1]
        unlike_each_other = list({self.items[entity.number]: entity for entity in reversed(fitting)}.values())[::-1]
        return self.mention(self.settle(unlike_each_other)) if fitting else None

    def known(self, words: Filter, holder: Person | None = None) -> list[Entity]:
        """The items that the words could be about, without mentioning any."""
        entities = (Entity(at) for at, item in enumerate(self.items) if not holder or item.holder in (None, holder))
        return [entity for entity in entities if self._fits(words, entity)]

    def _recall_several(self, words: Filter) -> Ref | None:
        groups = (ref for ref, _ in reversed(self.mentioned) if isinstance(ref, Both))
        if _is_bare(words):
            return next((group for group in groups if all(self._fits(words, it) for it in entities_in(group))), None)
        everything = [entity for entity in map(Entity, range(len(self.items))) if self._fits(words, entity)]
        return self.mention(Both(tuple(everything))) if len(everything) > 1 else None

    def _fits(self, words: Filter, entity: Entity) -> bool:
        item = self.items[entity.number]
        if card_in(words) is None:
            if words.noun == "permanent" and not is_permanent(item.description):
                return False
            if words.noun == "spell" and entity not in self.played or words.noun == "ability":
                return False
        return all(_may_pass(test, item) for test in words.tests)


def entities_in(ref: Ref | None) -> list[Entity]:
    if isinstance(ref, Both):
        return [entity for part in ref.parts for entity in entities_in(part)]
    return [ref] if isinstance(ref, Entity) else []


def types_of(description: Filter) -> set[str]:
    """The types that something has, on any face, as far as its description tells."""
    if named := card_in(description):
        return set(named.traits.types)
    said = {test.word for test in description.tests if isinstance(test, HasType)}
    said |= {"creature"} if any(isinstance(test, Sized) for test in description.tests) else set()
    implied = {kind for kind in ("creature", "artifact", "land", "enchantment", "battle") if said & SUBTYPES_OF[kind]}
    return said | implied | ({"creature"} if not said and Quality("commander") in description.tests else set())


def is_permanent(description: Filter) -> bool:
    if card_in(description):
        return not PERMANENT_TYPES.isdisjoint(types_of(description))
    return description.noun == "permanent" and not any(isinstance(test, Does) for test in description.tests)


def _is_bare(words: Filter) -> bool:
    return not words.tests or Implied() in words.tests


def _may_pass(test: Test, item: Item) -> bool:
    """Whether the words could be about the item. What it is told of it, such as its counters, does not pick it out."""
    described = item.description
    match test:
        case IsCard():
            return (named := card_in(described)) is not None and named.card == test.card
        case HasType():
            return test.word in types_of(described)
        case Whose() | ControlledBy() | OwnedBy():
            return item.holder in (None, test.who)
        case AnyOf():
            return any(all(_may_pass(inner, item) for inner in option.tests) for option in test.filters)
        case Sized():
            named = card_in(described)
            return test in described.tests or bool(
                named and Sized(named.traits.power or 0, named.traits.toughness or 0) == test
            )
        case Does() | Quality(name="token" | "commander"):
            return test in described.tests
    return True
