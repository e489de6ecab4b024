"""Binding the start of a continuous effect."""

from typing import Any

from engine.grammar.binding import WAYS, Binder, OutOfReach, Unbound
from engine.grammar.references import IT
from engine.grammar.ways.references import handle, is_each
from engine.model.conditions import Matches
from engine.model.continuous import FOREVER, Affects, Duration
from engine.model.effects.flow import Apply
from engine.model.events import Pattern
from engine.model.filters import ANYTHING, AttachedTo, InZone
from engine.model.node import walk
from engine.model.references import DOER, SUBJECT, Role, Some, TopCards
from engine.model.replacements import Replacement
from engine.model.rule_changes import Permit
from engine.model.terms import Ability, Effect
from engine.model.zones import Zone


def _is_of_two(duration: Duration) -> bool:
    """In "for as long as ~ remains attached to it", that is what the effect is on."""
    return AttachedTo(IT) in walk(duration)


def _for_each_apart(effect: Apply, binder: Binder) -> Duration:
    """In "for as long as they remain exiled", it does not end for all of them when one is gone."""
    lasting, inner = effect.duration.lasting, effect.effect
    if not isinstance(lasting, Matches):
        return effect.duration
    if (
        isinstance(inner, Permit)
        and lasting.what in walk((inner.cards, handle(inner.cards)))
        and lasting.filter.tests == (InZone(Zone.EXILE),)
    ):
        return FOREVER  # 400.7: the permission is for those very objects.
    is_several = any(it.ref == lasting.what and it.filter.plural for it in binder.mentioned)
    if isinstance(inner, Affects) and handle(inner.what) == lasting.what and is_several:
        return Duration(lasting=lasting.but(what=SUBJECT))
    return effect.duration


def _of_each(effect: Apply, binder: Binder) -> Duration:
    """In "each of those lands is ... for as long as it has a counter on it", it is timed for each."""
    what, lasting = getattr(effect.effect, "what", None), effect.duration.lasting
    subject = binder.doer[0] if what == DOER and binder.doer else what
    is_several = any(it.ref == subject and it.filter.plural for it in binder.mentioned)
    if not (is_several and isinstance(lasting, Matches) and lasting.what == IT):
        return effect.duration
    return Duration(lasting=lasting.but(what=SUBJECT))


def _apply(binder: Binder, effect: Apply) -> Any:
    """The parties to an event that is yet to be replaced are not there for later words, nor is what it picks."""
    before = len(binder.mentioned)
    bound = WAYS[Effect](binder, effect.but(duration=_of_each(effect, binder)))
    if isinstance(bound.effect, Affects) and _is_of_two(effect.duration):
        with binder.foremost(handle(bound.effect.what), ANYTHING):
            bound = bound.but(duration=binder.bind(effect.duration))
    bound = bound.but(duration=_for_each_apart(bound, binder))
    if any(isinstance(node, Replacement) for node in walk(effect, Ability)):
        added = binder.mentioned[before:]
        binder.mentioned[before:] = [it for it in added if not any(isinstance(node, Role) for node in walk(it.ref))]
        outcomes = (node.outcome for node in walk(bound, Ability) if isinstance(node, Replacement))
        for pick in [it for outcome in outcomes for it in walk(outcome) if isinstance(it, Some | TopCards)]:
            binder.revise(handle(pick), ref=OutOfReach())
    return bound


def _permit(binder: Binder, permit: Permit) -> Any:
    """One permission can't give each of several players cards of their own."""
    before = len(binder.mentioned)
    bound: Permit = binder.parts(permit)
    # The spells that may be cast are not there yet, so "they" are still the cards.
    binder.mentioned[before:] = [
        it for it in binder.mentioned[before:] if not (it.ref == OutOfReach() and it.filter.plural)
    ]
    if is_each(bound.who) and any(
        isinstance(it, Pattern) and handle(bound.who) in walk(it) for it in walk(bound.cards)
    ):
        raise Unbound
    return bound


WAYS.update({Apply: _apply, Permit: _permit})
