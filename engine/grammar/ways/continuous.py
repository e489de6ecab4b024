"""Binding the start of a continuous effect."""

from typing import Any

from engine.grammar.binding import WAYS, Binder
from engine.model.effects.flow import Apply
from engine.model.node import walk
from engine.model.references import Role
from engine.model.replacements import Replacement
from engine.model.terms import Ability, Effect


def _apply(binder: Binder, effect: Apply) -> Any:
    """The parties to an event that is yet to be replaced are not there for later words."""
    before = len(binder.mentioned)
    bound = WAYS[Effect](binder, effect)
    if any(isinstance(node, Replacement) for node in walk(effect, Ability)):
        added = binder.mentioned[before:]
        binder.mentioned[before:] = [it for it in added if not any(isinstance(node, Role) for node in walk(it.ref))]
    return bound


WAYS[Apply] = _apply
