"""Binding the start of a continuous effect."""

from typing import Any

from engine.grammar.binding import WAYS, Binder, Unbound
from engine.grammar.references import IT
from engine.grammar.ways.references import handle, is_each
from engine.model.continuous import Affects, Duration
from engine.model.effects.flow import Apply
from engine.model.events import Pattern
from engine.model.filters import ANYTHING, AttachedTo
from engine.model.node import walk
from engine.model.references import Role
from engine.model.replacements import Replacement
from engine.model.rule_changes import Permit
from engine.model.terms import Ability, Effect


def _is_of_two(duration: Duration) -> bool:
    """In "for as long as ~ remains attached to it", that is what the effect is on."""
    return AttachedTo(IT) in walk(duration)


def _apply(binder: Binder, effect: Apply) -> Any:
    """The parties to an event that is yet to be replaced are not there for later words."""
    before = len(binder.mentioned)
    bound = WAYS[Effect](binder, effect)
    if isinstance(bound.effect, Affects) and _is_of_two(effect.duration):
        with binder.foremost(handle(bound.effect.what), ANYTHING):
            bound = bound.but(duration=binder.bind(effect.duration))
    if any(isinstance(node, Replacement) for node in walk(effect, Ability)):
        added = binder.mentioned[before:]
        binder.mentioned[before:] = [it for it in added if not any(isinstance(node, Role) for node in walk(it.ref))]
    return bound


def _permit(binder: Binder, permit: Permit) -> Any:
    """One permission can't give each of several players cards of their own."""
    bound: Permit = binder.parts(permit)
    if is_each(bound.who) and any(
        isinstance(it, Pattern) and handle(bound.who) in walk(it) for it in walk(bound.cards)
    ):
        raise Unbound
    return bound


WAYS.update({Apply: _apply, Permit: _permit})
