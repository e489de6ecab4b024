"""What would show that a card has done what it is used for."""

from engine.model.abilities import Keyword
from engine.model.conditions import Matches
from engine.model.continuous import Affects, Change, Grant, SetColors, SetController, SetTypes
from engine.model.effects.flow import Apply
from engine.model.effects.permanents import TurnOver
from engine.model.effects.stack import Counter
from engine.model.effects.turns import ExtraTurn
from engine.model.events import LEAVES, Kind, Pattern
from engine.model.filters import ANYTHING, AnyOf, ControlledBy, HasColor, HasKeyword, HasType, InZone, Lacks, Quality
from engine.model.node import Node, substitute, walk
from engine.model.references import ACTOR, Target
from engine.model.terms import Effect, Ref, Test
from engine.model.zones import Zone
from engine.scenario.descriptions import Able
from engine.scenario.discourse import Discourse
from engine.scenario.resolvers.aims import text_of
from engine.scenario.scenario import Entity, Person
from engine.scenario.told_effects import Affect, GetRidOf, WorkOn, parts_of, sign_of


def proof_of(effect: Effect, source: Ref, who: Person | None, discourse: Discourse) -> Pattern | None:
    """The event that its last part comes to, or else a resolution after which things are as it says."""
    *_, (doer, part) = parts_of(effect, who)
    if sign := next(filter(None, reversed([sign_of(it, by) for by, it in parts_of(effect, who)])), None):
        return sign[0]
    if isinstance(part, ExtraTurn):
        return Pattern(Kind.BEGIN, player=doer, tags=("extra",), lead="player")
    if isinstance(part, GetRidOf | WorkOn):
        return _what_is_printed(part, text_of(source, discourse))
    what, tests = _state_after(part, doer)
    if not isinstance(what, Entity) or not tests:
        return None
    so_or_gone = AnyOf((ANYTHING.that(*tests), ANYTHING.that(Lacks(InZone(Zone.BATTLEFIELD)))))
    return Pattern(Kind.RESOLVE, source=source, provided=Matches(what, ANYTHING.that(so_or_gone)))


def _what_is_printed(told: Affect, text: tuple[Node, ...]) -> Pattern | None:
    if isinstance(told, GetRidOf):
        counters = any(isinstance(it, Counter) for it in walk(text))
        return Pattern(Kind.COUNTER, subject=told.what) if counters else LEAVES.about(told.what)
    effects = (it for it in walk(text) if isinstance(it, Effect))
    aimed = [(it, slot) for it in effects if isinstance(slot := getattr(it, "what", getattr(it, "on", None)), Target)]
    signs = [sign_of(substitute(it, slot, told.what), None) for it, slot in aimed]
    return signs[0][0] if len(signs) == 1 and signs[0] else None


def _state_after(effect: Effect, doer: Ref | None) -> tuple[Ref | None, list[Test]]:
    match effect:
        case Apply(effect=Affects(what=what, parts=changes)) | Affect(what=what, changes=changes):
            return what, [test for change in changes for test in _tests_for(change, doer)]
        case TurnOver():
            return effect.what, [Quality("face-down") if effect.face_down else Lacks(Quality("face-down"))]
    return None, []


def _tests_for(change: Change | Node, doer: Ref | None) -> list[Test]:
    match change:
        case Grant():
            keywords = (it for it in change.abilities if isinstance(it, Keyword))
            return [Able((it,)) if it.name == "protection" else HasKeyword(it.name) for it in keywords]
        case SetController() if doer or change.who != ACTOR:
            return [ControlledBy(substitute(change.who, ACTOR, doer))]
        case SetTypes():
            return [HasType(word) for word in change.types]
        case SetColors():
            return [HasColor(color) for color in change.colors]
    return []
