"""Binding the start of a continuous effect."""

from typing import Any

from engine.grammar.binding import WAYS, Binder
from engine.model.continuous import OfYourChoice
from engine.model.effects.flow import Apply, sequence
from engine.model.node import map_children, walk
from engine.model.references import Role
from engine.model.replacements import Replacement
from engine.model.terms import Ability, Effect, Ref


def _unmarked(tree: Any) -> Any:
    if isinstance(tree, tuple):
        tree = tuple(part for part in tree if not isinstance(part, OfYourChoice))
    return map_children(tree, _unmarked)


def _is_of_the_event(ref: Ref) -> bool:
    return any(isinstance(node, Role) for node in walk(ref))


def _apply(binder: Binder, effect: Apply) -> Any:
    """The choices go first. The parties to an event that is yet to be replaced are not there for later words."""
    namings = dict.fromkeys(node.naming for node in walk(effect) if isinstance(node, OfYourChoice))
    before = len(binder.mentioned)
    bound = WAYS[Effect](binder, effect)
    if any(isinstance(node, Replacement) for node in walk(effect, Ability)):
        binder.mentioned[before:] = [it for it in binder.mentioned[before:] if not _is_of_the_event(it.ref)]
    return sequence(*namings, _unmarked(bound)) if namings else bound


WAYS[Apply] = _apply
