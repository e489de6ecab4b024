"""What each change does to an object's characteristics, and the layer in which it does it (613.1)."""

from enum import Enum
from functools import singledispatch

from engine.game.context import Context
from engine.game.meanings import find, value
from engine.game.objects import objects_among, players_among
from engine.game.stops import NotSimulated
from engine.model import continuous as changes
from engine.model.abilities import Keyword
from engine.model.characteristics import Traits
from engine.model.continuous import Change
from engine.model.rules import Rule
from engine.model.types import BASIC_LAND_TYPES, CARD_TYPES, SUBTYPES, SUBTYPES_OF


class Layer(Enum):
    COPY = "1", Rule.COPY_LAYER
    CONTROL = "2", Rule.CONTROL_LAYER
    TYPE = "4", Rule.TYPE_LAYER
    COLOR = "5", Rule.COLOR_LAYER
    ABILITY = "6", Rule.ABILITY_LAYER
    DEFINE_SIZE = "7a", Rule.DEFINE_SIZE
    SET_SIZE = "7b", Rule.SET_SIZE
    MODIFY_SIZE = "7c", Rule.MODIFY_SIZE
    SWITCH_SIZE = "7d", Rule.SWITCH_SIZE


class Become(Change):
    """A copy effect whose copiable values are settled (707.2b)."""

    traits: Traits


LAYERS: dict[type, Layer] = {
    Become: Layer.COPY,
    changes.BecomeCopy: Layer.COPY,
    changes.SetController: Layer.CONTROL,
    changes.SetTypes: Layer.TYPE,
    changes.RemoveTypes: Layer.TYPE,
    changes.SetColors: Layer.COLOR,
    changes.Grant: Layer.ABILITY,
    changes.LoseAbilities: Layer.ABILITY,
    changes.SetSize: Layer.SET_SIZE,
    changes.Boost: Layer.MODIFY_SIZE,
    changes.SwitchSize: Layer.SWITCH_SIZE,
}


@singledispatch
def altered(change: Change, traits: Traits, context: Context) -> Traits:
    raise NotSimulated(f"I don't carry out this kind of change yet ({type(change).__name__}).")


def copied(original: Traits, exceptions: tuple[Change, ...], context: Context) -> Traits:
    """707.9: exceptions become part of the copiable values, and a stated size displaces an ability that defines it."""
    for exception in exceptions:
        if isinstance(exception, changes.SetSize):
            original = original.but(abilities=tuple(it for it in original.abilities if not getattr(it, "defining", 0)))
        original = altered(exception, original, context)
    return original


def _without_stray_subtypes(types: frozenset[str]) -> frozenset[str]:
    """205.1a: a subtype goes when the last card type that it belongs to does."""
    belonging = frozenset[str]().union(*(SUBTYPES_OF.get(kind, ()) for kind in types & CARD_TYPES))
    return types - (SUBTYPES - belonging)


@altered.register
def _(change: Become, traits: Traits, context: Context) -> Traits:
    return change.traits.but(controller=traits.controller)


@altered.register
def _(change: changes.BecomeCopy, traits: Traits, context: Context) -> Traits:
    for original in objects_among(find(change.of, context)):
        return copied(context.game.view.copiable(original), change.exceptions, context).but(
            controller=traits.controller
        )
    return traits


@altered.register
def _(change: changes.SetController, traits: Traits, context: Context) -> Traits:
    players = [player for player in players_among(find(change.who, context)) if player.in_game]
    return traits.but(controller=players[0].seat) if players else traits


@altered.register
def _(change: changes.SetTypes, traits: Traits, context: Context) -> Traits:
    """205.1b: what becomes an "artifact creature" keeps its card types. 305.7: a basic land type erases land text."""
    new, types = frozenset(change.types), traits.types
    if change.keep:
        return traits.but(types=_without_stray_subtypes(types | new))
    if new & CARD_TYPES and not new >= {"artifact", "creature"}:
        types -= CARD_TYPES - {"instant", "sorcery"}
        traits = traits.but(unknown=traits.unknown - {"types"})
    for subtypes in SUBTYPES_OF.values():
        if new & subtypes:
            types -= subtypes
            traits = traits.but(unknown=traits.unknown - {"subtypes"})
    if not new.isdisjoint(BASIC_LAND_TYPES):
        traits = traits.but(abilities=())
    return traits.but(types=_without_stray_subtypes(types | new))


@altered.register
def _(change: changes.RemoveTypes, traits: Traits, context: Context) -> Traits:
    return traits.but(types=_without_stray_subtypes(traits.types.difference(change.types)))


@altered.register
def _(change: changes.SetColors, traits: Traits, context: Context) -> Traits:
    if change.keep:
        return traits.but(colors=traits.colors.union(change.colors))
    return traits.but(colors=frozenset(change.colors), unknown=traits.unknown - {"colors"})


@altered.register
def _(change: changes.Grant, traits: Traits, context: Context) -> Traits:
    return traits.but(abilities=traits.abilities + change.abilities)


@altered.register
def _(change: changes.LoseAbilities, traits: Traits, context: Context) -> Traits:
    if change.keywords is None:
        return traits.but(abilities=())
    kept = (it for it in traits.abilities if not (isinstance(it, Keyword) and it.name in change.keywords))
    return traits.but(abilities=tuple(kept))


@altered.register
def _(change: changes.SetSize, traits: Traits, context: Context) -> Traits:
    power = traits.power if change.power is None else value(change.power, context)
    toughness = traits.toughness if change.toughness is None else value(change.toughness, context)
    return traits.but(power=power, toughness=toughness, unknown=traits.unknown - {"size"})


@altered.register
def _(change: changes.Boost, traits: Traits, context: Context) -> Traits:
    power, toughness = value(change.power, context), value(change.toughness, context)
    return traits.but(power=(traits.power or 0) + power, toughness=(traits.toughness or 0) + toughness)


@altered.register
def _(change: changes.SwitchSize, traits: Traits, context: Context) -> Traits:
    return traits.but(power=traits.toughness, toughness=traits.power)
