"""What has come up so far in a player's text, and which of it some words could be about."""

from collections.abc import Callable, Sequence
from typing import Any

from engine.model.casting import PaidFor
from engine.model.effects.zones import Destination, ExileUntil, Move
from engine.model.filters import (
    AttachedTo,
    ControlledBy,
    HasColor,
    HasType,
    InZone,
    Other,
    OwnedBy,
    Quality,
    Related,
)
from engine.model.node import walk
from engine.model.references import Both, Pronoun
from engine.model.terms import Filter, Ref, Test
from engine.model.zones import Zone
from engine.scenario import descriptions as said
from engine.scenario.clues import animates, is_a_clone, is_known_to_pass, may_animate
from engine.scenario.company import Company, Unresolved
from engine.scenario.descriptions import card_in
from engine.scenario.likeness import (
    COMMANDER,
    can_come_alive,
    is_permanent,
    may_be_named,
    may_pass,
    own_counter,
)
from engine.scenario.scenario import Entity, Item, Person, Statement
from engine.scenario.statements import Attack, Block, Use

MOST_ITEMS = 200

Mentions = list[tuple[Ref, int]]
"""What has come up, each time with the number of its sentence."""


class Nameless(Test):
    """Marks the "it" of "it is Atraxa", which has had no name so far."""


MARKERS = (Nameless, said.Implied, said.Nth, said.Familiar, said.Personified, said.Fellow, said.Original, Other)
"""They help to find what is meant, and say nothing of it."""

_OF_PERMANENTS = (said.Wearing, said.Copying, said.Chose, said.CastFor, said.Damaged, said.Fresh, AttachedTo)
_ATTACKING, _UNBLOCKED = Quality("attacking"), Quality("unblocked")
_BROAD = (HasType, HasColor, said.Sized, said.IsCard)


class Discourse(Company):
    """The state of one reading.

    Of the story: `story` is what has been told so far, `touched` what it has acted on, and `implied` what a description
    takes to have been done already. `unplaced` are commanders that wait in the command zone until it shows where they
    are. `blocks` are pairs that only a block has put together, and `groups` the several aims of one play.

    A story that `is_in_the_present` looks back when it uses the past tense.

    Of the text: `named` are the cards so far, each with its last sentence, and `topics` those that only small talk has
    named. `afterthoughts` are named only after the last question, and `anticipated` where taken for what it spoke of.

    Of this sentence: `ahead` is what its question names, which is resolved last even where it `asks_first`. One that
    `is_passive` is about what is blocked, and not the blockers. One that `is_of_arriving` speaks of entering,
    resolving or the like. `guessed` is what a bare "it" was taken for in the statement in hand, which `is_asking` or
    not. `said_later` are the cards, and the places in `mentioned`, that come after that pronoun in the text though they
    are resolved before it.

    The reading `is_awkward` if some "it" ill suits what is said of it, and only then is one tried that `looks_far`.
    """

    def __init__(self, names: Sequence[str], settle: Callable[[Sequence[Any]], Any], looks_far: bool = False) -> None:
        super().__init__(names, settle, looks_far)
        self.is_awkward = self.is_in_the_present = False
        self.items: list[Item] = []
        self.mentioned: Mentions = []
        self.said_later: set[said.IsCard | int] = set()
        self.played: set[Entity] = set()
        self.last_used: Ref | None = None
        self.touched: set[Entity] = set()
        self.personified: set[Entity] = set()
        self.ahead: list[Pronoun] = []
        self.afterthoughts: list[Pronoun] = []
        self.anticipated: set[Entity] = set()
        self.named: dict[said.IsCard, int] = {}
        self.asks_first = False
        self.topics: list[Pronoun] = []
        self.unplaced: set[Entity] = set()
        self.attackers: Ref | None = None
        self.last_it: Entity | None = None
        self.story: list[Statement] = []
        self.guessed: list[Entity] = []
        self.groups: list[Ref] = []
        self.blocks: set[Ref] = set()
        self.implied: list[Statement] = []
        self.has_begun = self.has_attack = self.is_asking = self.is_passive = self.is_of_arriving = False

    def mention(self, ref: Ref) -> Ref:
        self.mentioned.append((ref, self.sentence))
        return ref

    def put_aside(self, ref: Ref) -> None:
        """Make it less likely to be a later "it"."""
        self.mentioned = [(it, at - (it in entities_in(ref))) for it, at in self.mentioned]

    def bring_up(self, card: Filter) -> None:
        """What an aside names is as likely to be "it" as what was spoken of last."""
        self.mentioned += [(entity, self.mentioned[-1][1]) for entity in self.fitting(card) if self.mentioned]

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
        found = [it for it in self.known(words) if it not in unlike]
        for test in (it for it in words.tests if not isinstance(it, _BROAD)):
            found = [
                it for it in found if is_known_to_pass(test, self.items[it.number]) or self._was_sent(it, test)
            ] or found
        return found

    def _was_sent(self, entity: Entity, test: Test) -> bool:
        """Whether the test is for exile, and the story has said that it is there or goes there."""
        if test != InZone(Zone.EXILE):
            return False
        moves = (it for it in walk(tuple(self.story)) if isinstance(it, Move) and it.to.zone is Zone.EXILE)
        return self.items[entity.number].zone is Zone.EXILE or any(entity in entities_in(it.what) for it in moves)

    def itself(self) -> Ref | None:
        """What this sentence has used, or else has spoken of last."""
        here = [ref for ref, at in self.mentioned if at == self.sentence and isinstance(ref, Entity)]
        return self.last_used if self.last_used in here and not self.is_asking else next(reversed(here), None)

    def distinct(self, entities: Sequence[Entity]) -> list[Entity]:
        """The first of each lot that nothing tells apart."""
        return list({self.items[entity.number]: entity for entity in reversed(entities)}.values())[::-1]

    def known(self, words: Filter, holder: Person | None = None) -> list[Entity]:
        """The items that the words could be about, without mentioning any."""
        name = None if Nameless() in words.tests else card_in(words)
        named = ((at, item) for at, item in enumerate(self.items) if not name or may_be_named(name, item.description))
        entities = (Entity(at) for at, item in named if not holder or item.holder in (None, holder))
        return [entity for entity in entities if self._fits(words, entity)]

    def may_be_alive(self, entity: Entity) -> bool:
        """Whether its own text, another's or the story may have made it a creature, whatever is printed on it."""
        item, is_touched = self.items[entity.number], entity in self.touched
        if is_touched and (can_come_alive(item.description) or is_a_clone(item)):
            return True
        if item.zone is not Zone.BATTLEFIELD and entity not in self.played:
            return False
        others = (it for at, it in enumerate(self.items) if at != entity.number and it.zone is not Zone.LIBRARY)
        told = tuple(it for it in self.story if entity in walk(it)) if is_touched else ()
        is_acted_on = any(entity in walk(it.wishes) if isinstance(it, Use) else True for it in told)
        return animates(told) or any(may_animate(it, item, is_acted_on) for it in others)

    def _may_be_exiled(self, entity: Entity) -> bool:
        """ "The exiled card" is neither what exiles it nor a spell that was merely cast."""
        if entity in self.played and not is_permanent(self.items[entity.number].description):
            return any(entity in walk(it.wishes) for it in self.story if isinstance(it, Use))
        others = (card_in(it.description) for at, it in enumerate(self.items) if at != entity.number)
        nodes = walk((*self.story, *(it.traits.abilities for it in others if it)))
        return any(isinstance(it, ExileUntil) or isinstance(it, Destination) and it.zone is Zone.EXILE for it in nodes)

    def _fits(self, words: Filter, entity: Entity) -> bool:
        item = self.items[entity.number]
        if Nameless() in words.tests:
            return card_in(item.description) is None
        if card_in(words) is None:
            if words.noun == "permanent" and not is_permanent(item.description):
                return False
            if words.noun == "spell" and entity not in self.played and item.zone is not Zone.STACK:
                return False
            if words.noun == "ability":
                return False
        elsewhere = any(isinstance(test, InZone) and test.zone is not item.zone for test in words.tests)
        is_alive = said.Implied() in words.tests and HasType("creature") in words.tests and self.may_be_alive(entity)
        waived = [said.Personified()] * (entity in self.personified) + [HasType("creature")] * is_alive
        tests = (test for test in words.tests if test not in waived)
        is_exiled = InZone(Zone.EXILE) in words.tests and not card_in(words)
        may_have_moved = self.has_begun and (not (elsewhere and is_exiled) or self._may_be_exiled(entity))
        return (not elsewhere or may_have_moved) and all(may_pass(test, item) for test in tests)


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
