"""What has come up so far in a player's text, and which of it some words refer to."""

from collections.abc import Callable, Sequence
from typing import Any

from engine.model.casting import PaidFor
from engine.model.filters import AttachedTo, ControlledBy, HasColor, HasType, InZone, Other, OwnedBy, Quality, Related
from engine.model.references import Both, Pronoun
from engine.model.terms import Filter, Ref, Test
from engine.model.zones import Zone
from engine.scenario import descriptions as said
from engine.scenario.descriptions import card_in
from engine.scenario.likeness import COMMANDER, is_permanent, may_pass, own_counter
from engine.scenario.scenario import ASKER, OPPONENT, Entity, Item, Person, Statement
from engine.scenario.statements import Attack, Block

MOST_ITEMS = 200
MOST_PLAYERS = 8

MARKERS = (said.Implied, said.Nth, said.Familiar, said.Personified, said.Fellow, said.Original, Other)
"""They help to find what is meant, and say nothing of it."""

_OF_PERMANENTS = (said.Wearing, said.Copying, said.Chose, said.CastFor, said.Damaged, said.Fresh, AttachedTo)
_ATTACKING, _UNBLOCKED = Quality("attacking"), Quality("unblocked")
_BROAD = (HasType, HasColor, said.Sized, said.IsCard)


class Unresolved(Exception):
    """The words can't be tied to anything. The message says why, as a sentence."""


class Discourse:
    """`settle` picks among readings that are equally likely; every one of them is tried in the end.

    `touched` is what the story has acted on, and `implied` what a description takes to have been done already.
    `last_they` is the sentence in which "they" was last a player, as it is then likely to be again.
    `doer` is the subject of the statement in hand, and `addressed` a player who was acted on since the last subject.
    `ahead` is what this sentence's question names, which is resolved last even where the sentence `asks_first`.
    `topics` are cards that only small talk has named.
    `unplaced` are commanders that wait in the command zone until the story shows where they are.
    `strain` counts the unlikely things that this reading supposes; only the least strained readings are kept.
    """

    def __init__(self, names: Sequence[str], settle: Callable[[Sequence[Any]], Any]) -> None:
        self.players = list(names)
        self.items: list[Item] = []
        self.settle = settle
        self.sentence = 0
        self.mentioned: list[tuple[Ref, int]] = []
        self.subjects: list[Person] = []
        self.doer: Person | None = None
        self.addressed: Person | None = None
        self.rivals: dict[Person, Person] = {}
        self.played: set[Entity] = set()
        self.last_used: Ref | None = None
        self.touched: set[Entity] = set()
        self.personified: set[Entity] = set()
        self.ahead: list[Pronoun] = []
        self.asks_first = False
        self.topics: list[Pronoun] = []
        self.unplaced: set[Entity] = set()
        self.seats = 2
        self.last_they = -1
        self.attackers: Ref | None = None
        self.strain = 0
        self.implied: list[Statement] = []
        self.has_begun = self.has_attack = False

    def person(self, name: str) -> Person:
        if name not in self.players:
            self.players.append(name)
        return Person(self.players.index(name))

    def newcomer(self) -> Person:
        return self.person(
            next(name for at in range(len(self.players), 99) if (name := _lettered(at)) not in self.players)
        )

    def fill_the_table(self) -> list[Person]:
        if not self.players:
            self.person(ASKER)
        if len(self.players) == 1:
            self.opponent_of(Person(0))
        if max(self.seats, len(self.players)) > MOST_PLAYERS:
            raise Unresolved(f"I seat at most {MOST_PLAYERS} players.")
        while len(self.players) < self.seats:
            self.newcomer()
        return [*map(Person, range(len(self.players)))]

    def they(self, unlike: Person | None = None) -> Person:
        """The last subject other than the asker, or a player who has been acted on since."""
        barred = {unlike, Person(self.players.index(ASKER)) if ASKER in self.players else None, None}
        subjects = [person for person in self.subjects if person not in barred]
        likely = [person for person in dict.fromkeys((*subjects[-1:], self.addressed)) if person not in barred]
        if not likely and unlike and self.players[unlike.seat] != ASKER and ASKER in self.players:
            raise Unresolved('I can\'t tell who "him" or "her" is here.')
        named = [Person(0)] if self.players and ASKER not in self.players and not unlike else []
        person: Person = self.settle(likely or named or [self.opponent_of(unlike or self.person(ASKER))])
        self.addressed = person if self.addressed else None
        self.last_they = self.sentence
        return person

    def opponent_of(self, person: Person) -> Person:
        """Once settled it is the same player, until another opponent is spoken of."""
        if person not in self.rivals:
            name = self.players[person.seat]
            others = self._others(person) or [self.person(OPPONENT if name == ASKER else f"{name}'s opponent")]
            self.rivals[person] = self.settle(others)
        return self.rivals[person]

    def another_opponent_of(self, person: Person) -> Person:
        first = self.opponent_of(person)
        self.rivals[person] = self.settle([it for it in self._others(person) if it != first] or [self.newcomer()])
        return self.rivals[person]

    def _others(self, person: Person) -> list[Person]:
        seats = (seat for seat, name in enumerate(self.players) if not name.endswith("teammate"))
        return [Person(seat) for seat in seats if seat != person.seat]

    def mention(self, ref: Ref) -> Ref:
        self.mentioned.append((ref, self.sentence))
        return ref

    def introduce(self, description: Filter, holder: Person | None, zone: Zone | None, number: int = 1) -> Ref:
        if len(self.items) + number > MOST_ITEMS:
            raise Unresolved(f"I lay out at most {MOST_ITEMS} things.")
        placed = [test.zone for test in description.tests if isinstance(test, InZone)]
        if zone is Zone.HAND and COMMANDER in description.tests:
            zone = Zone.COMMAND
        zone = next(iter(placed), zone) or (Zone.BATTLEFIELD if is_permanent(description) else Zone.HAND)
        holder = holder_in(description, zone) or holder
        entities = [Entity(len(self.items) + at) for at in range(number)]
        self.items += [Item(description.but(tests=(), plural=False), holder, zone)] * number
        tests = [it for it in description.tests if not isinstance(it, said.Whose | ControlledBy | InZone)]
        attacks = [
            it
            for it in tests
            if it in (_ATTACKING, _UNBLOCKED) or isinstance(it, Related) and it.relation == "attacking"
        ]
        for entity in entities:
            self.describe(entity, [test for test in tests if test not in attacks])
        self.implied += [Attack(holder, together(entities), getattr(it, "to", None)) for it in attacks[-1:]]
        self.implied += [Block(None, None)] if _UNBLOCKED in attacks else []
        return self.mention(together(entities))

    def describe(self, entity: Entity, tests: Sequence[Test] = (), holder: Person | None = None) -> None:
        if entity in self.unplaced and any(isinstance(test, (*_OF_PERMANENTS, said.Bearing)) for test in tests):
            self.place(entity, Zone.BATTLEFIELD)
        item = self.items[entity.number]
        holder = item.holder or holder
        self.personified |= {entity} if said.Fellow() in tests else set()
        if item.zone is not Zone.BATTLEFIELD and any(isinstance(test, _OF_PERMANENTS) for test in tests):
            raise Unresolved("I can't tell whether that describes it before or after it enters the battlefield.")
        whole = item.description.that(*tests)
        kept = (it for it in whole.tests if not isinstance(it, MARKERS) and not (holder and it == OwnedBy(holder)))
        described = whole.but(tests=tuple(dict.fromkeys(with_its_kind(test, whole) for test in kept)))
        self.items[entity.number] = Item(described, holder, item.zone)

    def place(self, entity: Entity, zone: Zone) -> None:
        self.unplaced.discard(entity)
        self.items[entity.number] = self.items[entity.number].but(zone=zone)

    def fitting(self, words: Filter, unlike: Sequence[Ref] = ()) -> list[Entity]:
        """All that the words could be about. Where some are known to be just as the words say, only those."""
        found = [it for it in map(Entity, range(len(self.items))) if it not in unlike and self._fits(words, it)]
        for test in words.tests:
            found = [
                it for it in found if test in self.items[it.number].description.tests or isinstance(test, _BROAD)
            ] or found
        return found

    def recall(self, words: Filter, holder: Person | None = None, unlike: Sequence[Ref] = ()) -> Ref | None:
        """What was mentioned last that fits. Of several in one sentence, any might be meant."""
        if words.plural:
            return self._recall_several(words)
        fitting = self.fitting(words, unlike)
        if said.Original() in words.tests:
            fitting = [entity for entity in fitting if entity in self.touched and entity != self.last_used]
        for test in words.tests:
            if isinstance(test, said.Nth):
                return self.mention(fitting[test.place - 1]) if test.place <= len(fitting) else None
        recent = [
            (entity, at)
            for ref, at in reversed(self.mentioned)
            for entity in entities_in(ref)
            if entity in fitting and (isinstance(ref, Entity) or not is_bare(words))
        ]
        if Other() in words.tests:
            recent = [pair for pair in recent if pair[0] != recent[0][0]]
        likely = list(dict.fromkeys(entity for entity, at in recent if at == recent[0][1] or not is_bare(words)))
        likely = [entity for entity in likely if holder and self.items[entity.number].holder == holder] or likely
        last = [entity for entity, at in recent if at == recent[0][1]]
        if likely and all(last.count(likely[0]) > last.count(other) > 0 for other in likely[1:]):
            likely = likely[:1]
        return self.mention(self.settle(self.distinct(likely))) if likely else None

    def distinct(self, entities: Sequence[Entity]) -> list[Entity]:
        """The first of each lot that nothing tells apart."""
        return list({self.items[entity.number]: entity for entity in reversed(entities)}.values())[::-1]

    def known(self, words: Filter, holder: Person | None = None) -> list[Entity]:
        """The items that the words could be about, without mentioning any."""
        entities = (Entity(at) for at, item in enumerate(self.items) if not holder or item.holder in (None, holder))
        return [entity for entity in entities if self._fits(words, entity)]

    def _recall_several(self, words: Filter) -> Ref | None:
        fitting = self.fitting(words)
        if is_bare(words):
            groups = (ref for ref, _ in reversed(self.mentioned) if isinstance(ref, Both))
            group = next((group for group in groups if set(entities_in(group)) <= set(fitting)), None)
            self.strain += (
                bool(group) and self.last_they >= self.sentence - 1 and self.touched.isdisjoint(entities_in(group))
            )
            return group
        if Other() in words.tests:
            last = next((ref for ref, _ in reversed(self.mentioned) if ref in fitting), None)
            fitting = [entity for entity in fitting if entity != last]
        return self.mention(together(fitting)) if len(fitting) > 1 else None

    def _fits(self, words: Filter, entity: Entity) -> bool:
        item = self.items[entity.number]
        if card_in(words) is None:
            if words.noun == "permanent" and not is_permanent(item.description):
                return False
            if words.noun == "spell" and entity not in self.played and item.zone is not Zone.STACK:
                return False
            if words.noun == "ability":
                return False
        elsewhere = any(isinstance(test, InZone) and test.zone is not item.zone for test in words.tests)
        tests = (test for test in words.tests if test != said.Personified() or entity not in self.personified)
        return not (elsewhere and not self.has_begun) and all(may_pass(test, item) for test in tests)


def entities_in(ref: Ref | None) -> list[Entity]:
    if isinstance(ref, Both):
        return [entity for part in ref.parts for entity in entities_in(part)]
    return [ref] if isinstance(ref, Entity) else []


def together(refs: Sequence[Ref]) -> Ref:
    return refs[0] if len(refs) == 1 else Both(tuple(refs))


def holder_in(words: Filter, zone: Zone | None = None) -> Person | None:
    """Whose the words say that it is. Only on the battlefield may that be another than its owner."""
    sorts = (said.Whose, ControlledBy) if zone is Zone.BATTLEFIELD else (said.Whose, ControlledBy, OwnedBy)
    whose = (test.who for test in words.tests if isinstance(test, sorts))
    return next((who for who in whose if isinstance(who, Person)), None)


def is_bare(words: Filter) -> bool:
    return not words.tests or said.Implied() in words.tests or said.Personified() in words.tests


def with_its_kind(test: Test, description: Filter) -> Test:
    """The test in the one form that setting up knows."""
    if isinstance(test, PaidFor):
        return said.CastWith(test.name)
    if not isinstance(test, said.Bearing) or test.kind:
        return test
    if not (kind := own_counter(description)):
        raise Unresolved("Say what kind of counters those are.")
    return test.but(kind=kind)


def _lettered(seat: int) -> str:
    return f"Player {chr(ord('A') + seat)}"
