"""The little stories in which each ability of a card comes into play, for questions that tell none."""

from engine.model.abilities import Activated, Static, Triggered, spelled_out
from engine.model.continuous import Affects
from engine.model.effects.counters import AddCounters
from engine.model.effects.life import Damage, GainLife, LoseLife
from engine.model.effects.zones import Destroy, Discard, Draw, Mill, Sacrifice
from engine.model.events import Kind, Pattern
from engine.model.filters import CARD, AnyOf, HasColor, HasType, OpponentOf
from engine.model.node import walk
from engine.model.references import THIS, All, Both, Some
from engine.model.replacements import Replacement
from engine.model.steps import Step
from engine.model.terms import Ability, Effect, Filter, Ref, Test
from engine.model.types import CARD_TYPES, CREATURE_TYPES
from engine.model.zones import Zone
from engine.oracle.definitions import instructions
from engine.scenario.descriptions import Able, Sized, card_in
from engine.scenario.discourse import Discourse
from engine.scenario.facts import LongThere
from engine.scenario.likeness import TOKEN, is_permanent
from engine.scenario.scenario import Entity, Person, Statement
from engine.scenario.statements import Activate, At, Attack, Do, Play, Wish
from engine.scenario.told_effects import Something

Told = tuple[Statement, ...]

_SAMPLE = 2
"""The amount of whatever is supposed to happen, and the value of X."""

_BY_A_PLAYER: dict[Kind, Effect] = {
    Kind.GAIN_LIFE: GainLife(_SAMPLE),
    Kind.LOSE_LIFE: LoseLife(_SAMPLE),
    Kind.DRAW: Draw(),
    Kind.MILL: Mill(_SAMPLE),
    Kind.DISCARD: Discard(Some(CARD)),
}


class Stage:
    """Tells of a `card` that starts in the hand of `who`, and brings in whatever else its abilities wait for."""

    def __init__(self, card: Entity, who: Person, discourse: Discourse) -> None:
        self.card, self.who, self.discourse = card, who, discourse
        self.extras: dict[tuple[Filter, Person, Zone], Ref] = {}

    def occasions(self) -> list[Told | None]:
        """Its casting, and after that one for each ability that the casting does not show. None if there is no way."""
        description = self.discourse.items[self.card.number].description
        named = card_in(description)
        x = (Wish("x", _SAMPLE),) * bool(named and "X" in named.traits.mana_cost)
        arrival: Told = (Play(self.who, self.card, x),)
        if not is_permanent(description):
            return [arrival]
        abilities = [it for it, _ in spelled_out(abilities_in(description))]
        deeds = dict.fromkeys(deed for it in abilities for deed in self._deeds(it) if deed != ())
        return [arrival, *(deed and (*arrival, LongThere(self.card), *deed) for deed in deeds)]

    def _deeds(self, ability: Ability) -> list[Told | None]:
        if isinstance(ability, Activated):
            return [(Activate(self.who, self.card),) if Zone.BATTLEFIELD in ability.zones else None]
        if isinstance(ability, Triggered):
            is_there = Zone.BATTLEFIELD in ability.zones
            return [self._bringing_about(it) if is_there or it.subject == THIS else None for it in ability.patterns]
        if not isinstance(ability, Static):
            return []
        for node in walk(ability, Ability):
            if isinstance(node, Affects) and isinstance(node.what, All) and node.what.filter.noun == "permanent":
                self._extra(node.what, Zone.BATTLEFIELD)
        return [self._bringing_about(it.pattern) for it in walk(ability, Ability) if isinstance(it, Replacement)]

    def _bringing_about(self, pattern: Pattern) -> Told | None:
        who = self._side(pattern.player)
        if pattern.subject == THIS and (pattern.kind is Kind.CAST or pattern.destination is Zone.BATTLEFIELD):
            return ()
        if pattern.kind in _BY_A_PLAYER:
            return (Do(who, _BY_A_PLAYER[pattern.kind]),)
        match pattern:
            case Pattern(kind=Kind.BEGIN, detail=step) if step in tuple(Step):
                return (At(Step(step), who, later=step in (Step.UPKEEP, Step.DRAW)),)
            case Pattern(kind=Kind.CREATE):
                return (Do(who, instructions("Create a 1/1 white Soldier creature token.")),)
            case Pattern(kind=Kind.CAST | Kind.PLAY):
                return (Play(who, self._extra(pattern.subject, Zone.HAND, who)),)
            case Pattern(kind=Kind.MOVE, destination=Zone.BATTLEFIELD):
                return (Play(None, self._extra(pattern.subject, Zone.HAND)),)
            case Pattern(kind=Kind.MOVE, origin=Zone.BATTLEFIELD) | Pattern(kind=Kind.MOVE, destination=Zone.GRAVEYARD):
                return (Do(who, Destroy(self._extra(pattern.subject))),)
            case Pattern(kind=Kind.SACRIFICE):
                return (Do(who, Sacrifice(self._extra(pattern.subject, who=who))),)
            case Pattern(kind=Kind.ADD_COUNTERS):
                return (Do(who, AddCounters(1, pattern.detail or "+1/+1", self._extra(pattern.subject))),)
            case Pattern(kind=Kind.ATTACK):
                return (Attack(None, self._extra(pattern.subject)),)
            case Pattern(kind=Kind.DAMAGE, subject=subject) if subject == THIS:
                return (Do(who, Damage(Something(), 1, self.card)),)
            case Pattern(kind=Kind.DAMAGE):
                return (Attack(None, self._extra(pattern.source)),)
        return None

    def _side(self, words: Ref | None) -> Person:
        is_theirs = any(isinstance(node, OpponentOf) for node in walk((words,)))
        return self.discourse.opponent_of(self.who) if is_theirs else self.who

    def _extra(self, words: Ref | None, zone: Zone = Zone.BATTLEFIELD, who: Person | None = None) -> Ref:
        """The card itself, or a plain thing of the sort that the words ask for."""
        words = words.parts[-1] if isinstance(words, Both) else words
        if words == THIS:
            return self.card
        key = (_plain(getattr(words, "filter", Filter())), who or self._side(words), zone)
        if key not in self.extras:
            self.extras[key] = self.discourse.introduce(*key)
        return self.extras[key]


def abilities_in(description: Filter) -> tuple[Ability, ...]:
    """Those of the card that it names, or those that it is said to have."""
    if named := card_in(description):
        return named.traits.abilities
    return tuple(ability for test in description.tests if isinstance(test, Able) for ability in test.abilities)


def _plain(words: Filter) -> Filter:
    options = [test.filters[0] for test in words.tests if isinstance(test, AnyOf)]
    said = [test for it in (words, *options) for test in it.tests]
    tests: list[Test] = [it for it in said if isinstance(it, HasType | HasColor) or it == TOKEN]
    types = {test.word for test in tests if isinstance(test, HasType)}
    if words.noun == "spell" and types.isdisjoint(CARD_TYPES | CREATURE_TYPES):
        return Filter("spell", (*tests, HasType("instant")))
    if "creature" in types or types & CREATURE_TYPES or not types - {"legendary"}:
        tests += [HasType("creature"), Sized(_SAMPLE, _SAMPLE)]
    return Filter("spell" if types & {"instant", "sorcery"} else "permanent", tuple(dict.fromkeys(tests)))
