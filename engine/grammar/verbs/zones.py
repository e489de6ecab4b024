"""Verbs that move objects between zones."""

from engine.grammar.joining import amended
from engine.grammar.matcher import phrase
from engine.grammar.printed import printed
from engine.grammar.references import IT, THEY, both
from engine.grammar.verbs.antecedents import CARDS, among, regarding
from engine.grammar.verbs.destinations import BOTTOM, TOP
from engine.model.effects.flow import TOPIC, As, Choose, Either, ForEach, Simultaneously, sequence, steps_of
from engine.model.effects.libraries import ShuffleIn
from engine.model.effects.zones import (
    BATTLEFIELD,
    EXILE,
    GRAVEYARD,
    HAND,
    Destination,
    Destroy,
    Discard,
    ExileUntil,
    Move,
    Sacrifice,
    Shuffle,
)
from engine.model.filters import ANYTHING, CARD, CREATURE, PLAYER, Among, AnyOf, ControlledBy, InZone, Lacks, OwnedBy
from engine.model.references import ACTOR, THIS, All, Both, ControllerOf, OwnerOf, Pronoun, Selection, Some, Within
from engine.model.terms import Effect, Filter, Ref, Test
from engine.model.zones import Zone

OWN_HAND = (InZone(Zone.HAND), OwnedBy(ACTOR))


def narrowed(what: Ref, *tests: Test) -> Ref:
    """What a verb leaves unsaid: one sacrifices only what one controls, and discards from one's own hand."""
    if isinstance(what, Both):
        return Both(tuple(narrowed(part, *tests) for part in what.parts))
    return what.but(filter=what.filter.that(*tests)) if isinstance(what, Some | All) else what


def _without_regeneration(before: Effect) -> Effect | None:
    return amended(before, Destroy, lambda it: it.but(regenerable=False), anywhere=True)


def _to_either(what: Ref, *places: Destination) -> Effect:
    return regarding(what, sequence(Choose(TOPIC), Either(tuple(Move(TOPIC, place) for place in places))))


def while_in(what: Ref, place: tuple[Test, ...]) -> Ref | None:
    return All(ANYTHING.that(Among(what), *place).but(plural=what.filter.plural)) if isinstance(what, Pronoun) else None


def _own_card(noun: Filter, place: tuple[Test, ...]) -> Ref | None:
    zones = [test.zone for test in place if isinstance(test, InZone)]
    return Within(THIS, zones[0]) if len(noun.tests) == len(zones) == 1 else None


def _from(what: Ref, place: tuple[Test, ...], to: Destination) -> Effect | None:
    if isinstance(what, Selection):
        return Move(what.but(filter=what.filter.that(*place)), to)
    found = _own_card(CREATURE, place) if what == THIS else while_in(what, place)
    return Move(found, to) if found else None


def _exchanged(first: str, second: str) -> Effect:
    """701.12d"""
    swaps = ((first, second), (second, first))
    return Simultaneously(
        tuple(Move(All(CARDS.that(InZone(Zone(a)), OwnedBy(ACTOR))), Destination(Zone(b))) for a, b in swaps)
    )


def _zones_of(whose: Ref, *zones: str | None) -> Ref:
    return All(CARDS.that(AnyOf(tuple(CARD.that(InZone(Zone(zone))) for zone in zones if zone)), OwnedBy(whose)))


def _of_their_choice(noun: Filter, who: Ref, place: tuple[Test, ...], to: Destination) -> Effect:
    return sequence(As(who, Choose(Some(noun.that(*place)))), Move(Pronoun(CARD), to))


def _each_bringing_theirs(before: Effect, to: Destination) -> Effect | None:
    """The sentence is the end of the loop before it, in which each of those players has found a card."""
    *earlier, loop = steps_of(before)
    if not (isinstance(loop, ForEach) and isinstance(finding := loop.effect, As) and finding.who == ControllerOf(IT)):
        return None
    each = sequence(finding, As(THEY, Move(Pronoun(CARD), to)))
    return sequence(*earlier, loop.but(effect=each), As(ControllerOf(loop.what), Shuffle()))


phrase("object", "{object} [chosen] at random", lambda what: what.but(random=True) if isinstance(what, Some) else None)
phrase(
    "object",
    "{object} at random (from|in) {place}",
    lambda what, place: narrowed(what, *place).but(random=True) if isinstance(what, Some) else None,
)
phrase("contents", "[[all] the cards (in|from)] {place}", lambda place: All(CARDS.that(*place)))
phrase("contents", "{possessor} <hand|graveyard> and <graveyard|library|hand>", _zones_of)
phrase("contents", "{possessor} <hand|graveyard> , <graveyard|hand> , and <library>", _zones_of)
phrase("things", "{objects}")
phrase("things", "{pronoun} from {place}", while_in, cost=2)
phrase("things", "this {nominal} from {place}", _own_card, cost=2)
phrase("things", "{contents}", cost=1)
phrase("things", "{object} and {contents}", both, cost=3)

phrase("moving", "{things} {destination}", Move)
phrase("moving", "{number} {destination}", lambda count, to: Move(among(count), to))
phrase("action", "(return|put) {moving}")
phrase("action", "(return|put) {moving} [,] and {moving}", sequence)
phrase("action", "(return|put) {moving} , {moving} , and {moving}", sequence)
phrase("action", "return {destination} {objects}", lambda to, what: Move(what, to), cost=1)
phrase("action", "(return|put) {object} {destination} from {place}", lambda it, to, at: _from(it, at, to), cost=2)
phrase("clause", "the owner of {object} {tellings}", lambda what, effect: As(OwnerOf(what), effect), cost=1)
phrase("action", "put {objects} back [in any order]", lambda what: Move(what, TOP))
phrase("action", "put {object} into {owners} hand or graveyard", lambda what, _: _to_either(what, HAND, GRAVEYARD))
phrase(
    "action",
    "put {object} on [(your|their) choice of] the top or bottom of {that_library}",
    lambda what, _: _to_either(what, TOP, BOTTOM),
)
phrase("action", "shuffle {things} into (its owner's|their owner's|their owners') library", ShuffleIn)
phrase("action", "shuffle {things} into (your|their) library", lambda what: ShuffleIn(what, ACTOR))

phrase("action", "exile {things} [{exiled_how}]", lambda what, how: Move(what, how or EXILE))
phrase("action", "exile {things} until {event}", ExileUntil)
phrase("action", "destroy {objects}", Destroy)
phrase(
    "instructions",
    "{instructions} (it|they|(that|the|those) creature|[a] (creature|artifact) destroyed this way) "
    "can not be regenerated .",
    _without_regeneration,
    cost=-2,
)
phrase("action", "sacrifice {objects}", lambda what: Sacrifice(narrowed(what, ControlledBy(ACTOR))))
phrase("action", "discard {objects}", lambda what: Discard(narrowed(what, *OWN_HAND)))
phrase("action", "discard {contents}", Discard, cost=1)
phrase("place", "outside the game", (InZone(Zone.OUTSIDE),))
phrase("place", "the command zone", (InZone(Zone.COMMAND),))
phrase("action", "return from {place} {destination} {object}", lambda place, to, what: _from(what, place, to))
phrase("action", "exchange your <hand> and <graveyard>", _exchanged)
phrase("moving", "{object} {destination} or {destination}", _to_either, cost=1)
phrase(
    "action",
    "destroy {object} or {object}",
    lambda *what: Either(tuple(map(Destroy, what))) if all(isinstance(it, All) for it in what) else None,
)
phrase("clause", "{owner} owners shuffle {pronoun} into their libraries", lambda _, what: ShuffleIn(what), cost=-1)
phrase(
    "action",
    "shuffle (~|this card) into your library from your graveyard",
    ShuffleIn(Within(THIS, Zone.GRAVEYARD), ACTOR),
)
printed(
    "moving",
    "{things} {destination} except for {objects}",
    lambda what, to, spared: Move(narrowed(what, Lacks(Among(spared))), to) if isinstance(what, All) else None,
)
printed(
    "things",
    "{possessor} <hand> , [your] <graveyard> , and {object}",
    lambda whose, first, second, more: both(_zones_of(whose, first, second), more),
    cost=3,
)
printed("action", "put {arrival} {objects}", lambda to, what: Move(what, to), cost=2)
printed(
    "action",
    "return {pronoun} under {possessor} control [with {lots} on it]",
    lambda what, who, lots: Move(what, BATTLEFIELD.but(controller=who, counters=lots or ())),
    cost=2,
)
# A ruling sees every card, so to shuffle a pile that is then taken whole hides nothing from it.
printed(
    "action",
    "exile {things} in a face-down pile , shuffle that pile",
    lambda what: Move(what, EXILE.but(face_down=True)),
)
printed(
    "things",
    "{range} of {pronoun} from {place}",
    lambda count, group, place: Some(CARD.that(Among(group), *place), 0, *count),
    cost=2,
)
printed("contents", "all cards from all hands and graveyards", _zones_of(All(PLAYER), "hand", "graveyard"))
printed("action", "return a {nominal} of {possessor} choice from {place} {destination}", _of_their_choice)
printed(
    "instructions",
    "{instructions} those players put (those|the exiled) cards {arrival} , then shuffle .",
    _each_bringing_theirs,
    cost=-5,
)
