"""What each change does to an object's characteristics, and the layer in which it does it (613.1)."""

from enum import Enum

from engine.game.context import Context, These
from engine.game.meanings import count, find, value
from engine.game.objects import objects_among, players_among
from engine.game.reading.chosen import as_chosen
from engine.game.stops import NotSimulated
from engine.model import continuous as changes
from engine.model.abilities import Activated, Keyword, Unread
from engine.model.amounts import Arithmetic
from engine.model.casting import SpecialAction
from engine.model.characteristics import Traits
from engine.model.citation import Citation
from engine.model.continuous import Change
from engine.model.dispatch import by_kind
from engine.model.effects.counters import Loyalty
from engine.model.effects.libraries import Dig
from engine.model.effects.mana import AddMana
from engine.model.effects.zones import Destination, ExileUntil
from engine.model.memos import memo
from engine.model.node import map_children, substitute, walk
from engine.model.references import Done, Target
from engine.model.rules import Rule
from engine.model.terms import Ability, Amount, Quantity
from engine.model.types import BASIC_LAND_TYPES, CARD_TYPES, CREATURE_TYPES, SUBTYPES, SUBTYPES_OF
from engine.model.zones import Zone

_EXILED = Done("exiled")
TEXT_LAYER = Citation("613.1c", "layer text changing")


class Layer(Enum):
    COPY = "1", Rule.COPY_LAYER
    CONTROL = "2", Rule.CONTROL_LAYER
    TEXT = "3", TEXT_LAYER
    TYPE = "4", Rule.TYPE_LAYER
    COLOR = "5", Rule.COLOR_LAYER
    ABILITY = "6", Rule.ABILITY_LAYER
    DEFINE_SIZE = "7a", Rule.DEFINE_SIZE
    SET_SIZE = "7b", Rule.SET_SIZE
    MODIFY_SIZE = "7c", Rule.MODIFY_SIZE
    SWITCH_SIZE = "7d", Rule.SWITCH_SIZE

    __hash__ = object.__hash__  # An Enum's own is written in Python, and layers are looked up at every change.


LAYERS: dict[type, Layer] = {
    changes.LoseManaCost: Layer.COPY,
    changes.SetName: Layer.TEXT,
    changes.SetController: Layer.CONTROL,
    changes.SetTypes: Layer.TYPE,
    changes.RemoveTypes: Layer.TYPE,
    changes.TakeCreatureTypes: Layer.TYPE,
    changes.SetColors: Layer.COLOR,
    changes.Grant: Layer.ABILITY,
    changes.GrantActivated: Layer.ABILITY,
    changes.LoseAbilities: Layer.ABILITY,
    changes.LoseExactly: Layer.ABILITY,
    changes.SetSize: Layer.SET_SIZE,
    changes.Boost: Layer.MODIFY_SIZE,
    changes.SwitchSize: Layer.SWITCH_SIZE,
}


@by_kind
def settled(change: Change, context: Context) -> Change:
    """The change as it comes to now for `context.candidate`, with nothing left in it to work out."""
    context.affected, change = context.candidate, as_chosen(change, context)
    return map_children(change, lambda part: value(part, context) if isinstance(part, Quantity) else part)


@by_kind
def altered(change: Change, traits: Traits, context: Context) -> Traits:
    """What a settled change makes of some characteristics."""
    raise NotSimulated(f"I don't carry out this kind of change yet ({type(change).__name__}).")


@settled.register
def _(change: changes.Boost, context: Context) -> Change:
    context.affected = context.candidate
    work_out = value if change.doubling else _modifier
    return changes.Boost(work_out(change.power, context), work_out(change.toughness, context))


def _modifier(amount: Amount, context: Context) -> int:
    """The sign of "-X" is the text's own, and X itself is never negative."""
    if isinstance(amount, Arithmetic) and amount.operator == "*":
        return _modifier(amount.left, context) * _modifier(amount.right, context)
    return amount if isinstance(amount, int) else count(amount, context)


@settled.register
def _(change: changes.SetController, context: Context) -> Change:
    return change.but(who=These(tuple(find(change.who, context))))


@settled.register
def _(change: changes.TakeCreatureTypes, context: Context) -> Change:
    models = objects_among(find(change.of, context))
    return changes.SetTypes((*change.more, *sorted(it for own in models for it in own.traits.types & CREATURE_TYPES)))


@settled.register(changes.Grant)
@settled.register(changes.LoseExactly)
def _(change: changes.Grant | changes.LoseExactly, context: Context) -> Change:
    change = as_chosen(change, context)
    if not _speaks_of_its_origin(change):
        return change
    named = substitute(change, changes.Granter(known=True), These((context.source,)))
    named = named.but(abilities=tuple(_with_the_exiled(it, context) for it in named.abilities))
    return named.but(abilities=tuple(context.ability if it == changes.ThisAbility() else it for it in named.abilities))


def _with_the_exiled(ability: Ability, context: Context) -> Ability:
    """In an ability that exiles nothing itself, "the exiled card" is the one that its giver exiled."""
    exiles = any(
        isinstance(it, Destination | ExileUntil | Dig) and getattr(it, "zone", Zone.EXILE) is Zone.EXILE
        for it in walk(ability)
    )
    if exiles or _EXILED not in walk(ability):
        return ability
    return substitute(ability, _EXILED, These(tuple(find(_EXILED, context))))


@memo
def _speaks_of_its_origin(change: Change) -> bool:
    return any(isinstance(node, changes.ThisAbility | changes.Granter) or node == _EXILED for node in walk(change))


@settled.register
def _(change: changes.GrantActivated, context: Context) -> Change:
    """An unread line might be an activated ability, so it is passed on too."""
    owners = objects_among(find(change.of, context))
    had = ((ability, _sorts(ability)) for owner in owners for ability in owner.traits.abilities)
    given = (it for it, sorts in had if change.sort in sorts and change.save not in sorts or isinstance(it, Unread))
    return changes.Grant(tuple(given))


def _is_activated(ability: Ability) -> bool:
    if isinstance(ability, Keyword):
        return bool(ability.abilities) and all(map(_is_activated, ability.abilities))
    return isinstance(ability, Activated) and not isinstance(ability, SpecialAction)


def _sorts(ability: Ability) -> set[str]:
    """Which of "activated", "mana" and "loyalty" an ability is (605.1a, 606.2)."""
    if not _is_activated(ability):
        return set()
    nodes = {type(node) for node in walk(ability)}
    if Loyalty in nodes:
        return {"activated", "loyalty"}
    return {"activated", "mana"} if AddMana in nodes and Target not in nodes else {"activated"}


def _without_stray_subtypes(types: frozenset[str]) -> frozenset[str]:
    """205.1a: a subtype goes when the last card type that it belongs to does."""
    belonging = frozenset[str]().union(*(SUBTYPES_OF.get(kind, ()) for kind in types & CARD_TYPES))
    return types - (SUBTYPES - belonging)


@altered.register
def _(change: changes.SetName, traits: Traits, context: Context) -> Traits:
    return traits.but(name=change.name, unknown=traits.unknown - {"name"})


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
    if "land" in types | new and not new.isdisjoint(BASIC_LAND_TYPES):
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
        return traits.but(abilities=tuple(it for it in traits.abilities if change.spare_mana and "mana" in _sorts(it)))
    kept = (it for it in traits.abilities if not (isinstance(it, Keyword) and it.name in change.keywords))
    return traits.but(abilities=tuple(kept))


@altered.register
def _(change: changes.LoseExactly, traits: Traits, context: Context) -> Traits:
    return traits.but(abilities=tuple(it for it in traits.abilities if it not in change.abilities))


@altered.register
def _(change: changes.SetSize, traits: Traits, context: Context) -> Traits:
    power = traits.power if change.power is None else value(change.power, context)
    toughness = traits.toughness if change.toughness is None else value(change.toughness, context)
    if "size" in traits.unknown and None in (change.power, change.toughness):
        raise NotSimulated(f"Say what the power and toughness of {traits.name} are.")
    return traits.but(power=power, toughness=toughness, unknown=traits.unknown - {"size"})


@altered.register
def _(change: changes.Boost, traits: Traits, context: Context) -> Traits:
    power, toughness = value(change.power, context), value(change.toughness, context)
    return traits.but(power=(traits.power or 0) + power, toughness=(traits.toughness or 0) + toughness)


@altered.register
def _(change: changes.SwitchSize, traits: Traits, context: Context) -> Traits:
    return traits.but(power=traits.toughness, toughness=traits.power)


@altered.register
def _(change: changes.LoseManaCost, traits: Traits, context: Context) -> Traits:
    return traits.but(mana_cost=(), mana_value=0, unknown=traits.unknown - {"mana value"})
