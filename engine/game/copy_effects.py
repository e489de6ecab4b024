"""Copy effects and their exceptions (707.2, 707.9)."""

from engine.game.changes import LAYERS, Layer, altered, settled
from engine.game.context import Context, These
from engine.game.meanings import find
from engine.game.objects import GameObject, objects_among
from engine.model import continuous as changes
from engine.model.abilities import Static, spelled_out
from engine.model.characteristics import Traits
from engine.model.continuous import Change
from engine.model.node import substitute, walk
from engine.model.references import Done
from engine.model.terms import Ability, Ref
from engine.model.types import SUBTYPES
from engine.model.zones import Zone


class Become(Change):
    """A copy effect whose copiable values are settled (707.2b). With no `traits`, there was nothing to copy."""

    traits: Traits | None


LAYERS.update(dict.fromkeys((Become, changes.BecomeCopy, changes.Retain), Layer.COPY))


def copied(original: Traits, exceptions: tuple[Change, ...], context: Context, own: Traits | None = None) -> Traits:
    """707.9: exceptions become part of the copiable values. `own` is what the object was before it became a copy."""
    if not (original.mana_cost or original.unknown):
        original = original.but(mana_value=0)  # 202.3b: a copy of a back face has no front to take it from.
    original = _unlinked(original)
    for exception in exceptions:
        change = (
            _retained(exception, own or context.source.base, context)
            if isinstance(exception, changes.Retain)
            else exception
        )
        kept = tuple(ability for ability in original.abilities if not _is_displaced(ability, change))
        original = altered(settled(change, context), original.but(abilities=kept), context)
    return original


def _unlinked(original: Traits) -> Traits:
    """607.5: "the exiled card" of an ability that was given to the original is nothing to a copy of it."""
    for node in walk(original.abilities):
        if isinstance(node, These) and any(card.zone is Zone.EXILE for card in objects_among(list(node.things))):
            original = substitute(original, node, These(()))
    return original


def _retained(exception: changes.Retain, own: Traits, context: Context) -> Change:
    if exception.what == "name":
        return changes.SetName(own.name)
    if exception.what == "size":
        return changes.SetSize(own.power, own.toughness)
    if exception.what == "colors":
        return changes.SetColors(tuple(sorted(own.colors)))
    return changes.Grant(tuple(ability for ability in own.abilities if ability != context.ability))


def _is_displaced(ability: Ability, exception: Change) -> bool:
    """707.9d: an exception that gives a characteristic leaves out the ability that defines it."""
    if isinstance(exception, changes.SetTypes) and (exception.keep or SUBTYPES.isdisjoint(exception.types)):
        return False
    if not isinstance(exception, changes.SetSize | changes.SetColors | changes.SetTypes):
        return False
    defining = (it for it, _ in spelled_out([ability]) if isinstance(it, Static) and it.defining)
    return any(type(node) is type(exception) for static in defining for node in walk(static))


@settled.register
def _(change: changes.BecomeCopy, context: Context) -> Change:
    view, subject = context.game.view, context.candidate
    own = view.copiable(subject) if isinstance(subject, GameObject) else None
    values = _values_to_copy(change.of, context)
    return Become(copied(values, change.exceptions, context, own) if values else None)


def _values_to_copy(of: Ref, context: Context) -> Traits | None:
    """707.2c: a static ability goes on with the values that the chosen thing had at first, even once it has gone."""
    is_standing = isinstance(context.ability, Static) and Done("chosen") in walk(of)
    for original in objects_among(find(Done("chosen") if is_standing else of, context)):
        known: dict[GameObject, Traits] = context.source.memory.setdefault("copied", {}) if is_standing else {}
        return known.setdefault(original, context.game.view.copiable(original))
    return None


@altered.register
def _(change: Become, traits: Traits, context: Context) -> Traits:
    return change.traits.but(controller=traits.controller) if change.traits else traits
