"""Asking whether an instruction in card language is carried out: "does Alex amass?", "does it transform them?"."""

from functools import singledispatch

from engine.grammar.happenings import provided
from engine.model.conditions import Matches
from engine.model.effects.chance import FlipCoins
from engine.model.effects.counters import AddCounters, RemoveCounters
from engine.model.effects.keyword_actions import Act
from engine.model.effects.libraries import ShuffleIn
from engine.model.effects.mana import AddMana
from engine.model.effects.permanents import Attach, PhaseOut, Regenerate, Transform, TurnOver, Unattach
from engine.model.effects.zones import Destination, Move, Reveal, Sacrifice
from engine.model.events import Kind, Pattern
from engine.model.filters import ANYTHING, PLAYER, ControlledBy, InZone, OwnedBy, Quality
from engine.model.node import substitute
from engine.model.references import ACTOR, DOER, All, Pronoun, Role, Selection, Some, TopCards, is_player
from engine.model.terms import Effect, Ref, Test
from engine.model.zones import Zone
from engine.scenario.comparisons import LandsAt
from engine.scenario.language import phrase
from engine.scenario.questions import Because, Through, Whether
from engine.scenario.wording.questions.events import moved
from engine.scenario.wording.questions.inquiries import Inquiry, whether

_KINDS: dict[type, Pattern] = {
    Transform: Pattern(Kind.TRANSFORM),
    Regenerate: Pattern(Kind.REGENERATE),
    Unattach: Pattern(Kind.UNATTACH),
    Reveal: Pattern(Kind.REVEAL),
    Sacrifice: Pattern(Kind.SACRIFICE),
    PhaseOut: Pattern(Kind.ACT, detail="phase out"),
}


@singledispatch
def _shown_by(effect: Effect) -> Whether | None:
    """The event that it would leave in the log, with nobody named as its doer."""
    what = getattr(effect, "what", None)
    is_plain = type(effect) in _KINDS and not (isinstance(effect, PhaseOut) and (effect.until or effect.upon_return))
    return Whether(_KINDS[type(effect)].but(subject=what)) if is_plain else None


@_shown_by.register
def _(effect: Move) -> Whether | None:
    return _on_its_way(effect.what, going) if (going := arriving(effect.to)) else None


@_shown_by.register
def _(effect: ShuffleIn) -> Whether | None:
    return _on_its_way(effect.what, moved(Zone.LIBRARY))


@_shown_by.register
def _(effect: Act) -> Whether | None:
    if not isinstance(effect.amount, int | None):
        return None
    return Whether(Pattern(Kind.ACT, subject=effect.what, detail=effect.name), effect.amount)


@_shown_by.register
def _(effect: Attach) -> Whether | None:
    return Whether(Pattern(Kind.ATTACH, subject=effect.what, other=effect.to))


@_shown_by.register
def _(effect: TurnOver) -> Whether | None:
    way = "face down" if effect.face_down else "face up"
    return None if effect.guise else Whether(Pattern(Kind.ACT, subject=effect.what, detail=way))


@_shown_by.register(AddCounters)
@_shown_by.register(RemoveCounters)
def _(effect: AddCounters | RemoveCounters) -> Whether | None:
    kind = Kind.ADD_COUNTERS if isinstance(effect, AddCounters) else Kind.REMOVE_COUNTERS
    if not isinstance(effect.amount, int):
        return None
    return Whether(Pattern(kind, subject=effect.on, detail=effect.kind), effect.amount if effect.amount > 1 else None)


@_shown_by.register
def _(effect: FlipCoins) -> Whether | None:
    number = effect.count
    return (
        Whether(Pattern(Kind.ACT, detail="flip"), number if number > 1 else None) if isinstance(number, int) else None
    )


@_shown_by.register
def _(effect: AddMana) -> Whether | None:
    mana = effect.options[0]
    if effect != AddMana((mana,)) or not isinstance(mana, tuple) or len(set(mana)) > 1:
        return None
    return Whether(Pattern(Kind.ADD_MANA, detail=mana[0]), len(mana) if mana[1:] else None)


def _on_its_way(what: Ref, going: Pattern) -> Whether | None:
    """The zone in "a card from their graveyard" is where it comes from."""
    if isinstance(what, TopCards):
        return Whether(going.but(origin=Zone.LIBRARY), what.count) if isinstance(what.count, int) else None
    if isinstance(what, All) and what.filter.noun == "card" and {*map(type, what.filter.tests)} == {InZone, OwnedBy}:
        what = Some(what.filter.but(plural=False))
    if isinstance(what, Selection) and (zones := [it for it in what.filter.tests if isinstance(it, InZone)]):
        rest = tuple(it for it in what.filter.tests if it not in zones)
        what, going = what.but(filter=what.filter.but(tests=rest)), going.but(origin=zones[0].zone)
    return Whether(going.but(subject=what))


def arriving(to: Destination) -> Pattern | None:
    """A move to that place, with all that is said of how it arrives."""
    states: dict[Test, object] = {
        Quality("tapped"): to.tapped,
        Quality("attacking"): to.attacking,
        Quality("transformed"): to.transformed,
        Quality("face-down"): to.face_down,
    }
    if to.attached_to or to.counters or to.against or to.blocking or to.guise:
        return None
    going = moved(to.zone)
    if to.zone is Zone.LIBRARY:
        going = provided(going, LandsAt(to.depth))
    tests = [test for test, is_said in states.items() if is_said]
    tests += [ControlledBy(to.controller)] if to.controller else []
    if tests and to.zone is not Zone.BATTLEFIELD:
        return None
    return provided(going, Matches(Role("subject"), ANYTHING.that(*tests))) if tests else going


def _at_one_end(end: str, going: Pattern) -> Pattern | None:
    return provided(going, LandsAt(0 if end == "top" else -1)) if going.destination is Zone.LIBRARY else None


def _asked(effect: Effect) -> Whether | None:
    """ "Three cards" is how often it must happen. Of "all creatures", one event would be no proof."""
    shown = _shown_by(effect)
    if shown is None or isinstance(shown.pattern.subject, All) or is_player(shown.pattern.subject or DOER):
        return None
    if shown.number:
        return shown
    counted = whether(shown.pattern.but(lead="player")).question
    assert isinstance(counted, Whether)
    return counted.but(pattern=counted.pattern.but(player=None, lead="subject"))


def _by_a_player(effect: Effect) -> Inquiry | None:
    """Who does it to a thing that is named is left open, as the log may put it down to that thing's controller."""
    if not (asked := _asked(substitute(effect, ACTOR, DOER))):
        return None
    is_named = isinstance(asked.pattern.subject, Pronoun)
    return Inquiry(asked if is_named else asked.but(pattern=asked.pattern.but(player=DOER, lead="player")), PLAYER)


def _by_a_card(effect: Effect) -> Inquiry | None:
    if not (asked := _asked(effect)):
        return None
    aim: Ref | None = None if isinstance(asked.pattern.subject, Some) else asked.pattern.subject
    return Inquiry(Through(DOER, aim, asked.but(pattern=provided(asked.pattern, Because(DOER))), ""))


phrase("inquiry", "{effect_told}", _by_a_player, cost=12)
phrase("inquiry", "{effect_told}", _by_a_card, cost=12)
phrase("befallen", "(put|placed|returned) {destination}", lambda to: (going := arriving(to)) and whether(going), cost=4)
phrase("inquiry", "(go|return) {destination}", lambda to: (going := arriving(to)) and whether(going), cost=6)
phrase("bound_for", "the <top|bottom> of {bound_for}", _at_one_end)
