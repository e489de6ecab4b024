"""Which options of a choice grant a wish."""

from functools import lru_cache
from typing import Any

from engine.game.choices import Choice
from engine.game.context import Context
from engine.game.meanings import includes
from engine.game.objects import GameObject
from engine.model.conditions import Did, Not
from engine.model.effects.flow import NOTHING, AnyMay, If, May, Modal, Reflexive, Unless
from engine.model.effects.stack import Counter
from engine.model.effects.zones import Destroy, Discard, Sacrifice
from engine.model.filters import AnyOf, InZone
from engine.model.node import Node, walk
from engine.model.references import THIS, All, Same, Some
from engine.model.terms import Effect, Filter, Ref
from engine.model.zones import Zone
from engine.scenario.modes import places_of, speaks_of
from engine.scenario.statements import ANY_COST, EVERY_MODE, THE_REST, Wish
from engine.scenario.told_effects import Affect, counterparts

_NAMINGS = ("color", "type", "card type", "permanent type", "creature type", "land type", "basic land type", "number")
_ANSWERED = {
    "pick": ("pick", "target"),
    "untargeted": ("pick",),
    "host": ("pick",),
    "keep": ("pick",),
    "new target": ("target",),
    "same target": ("target",),
    "very effect": ("mode",),
    "mode": ("mode", "option"),
    "modes": ("mode",),
    "not cost": ("cost",),
    "may": ("may", "pay", "command zone", "search library", "option"),
    "pay": ("pay", "may", "option"),
    "word": (*_NAMINGS, "word", "option"),
    "targets": ("target",),
    "every target": ("target",),
    "order last": ("order",),
    "effect": ("mode", "option", "may", "pay", *_NAMINGS),
}


_places = lru_cache(maxsize=64)(places_of)


def answers(wish: Wish, topic: str) -> bool:
    return topic in _ANSWERED.get(wish.topic, (wish.topic,))


def is_from(ref: Ref, source: GameObject | None, context: Context) -> bool:
    """Whether the words cover a spell or an ability, or the source of the ability."""
    if source is None:
        return False
    origin = source.context.source if source.ability and source.context else source
    return includes(ref, source, context) or includes(ref, origin, context)


def grants(wish: Wish, option: Any, choice: Choice, granted: list[Wish], context: Context) -> bool:
    value = wish.value
    match wish.topic:
        case "effect" if isinstance(value, Effect):
            return _serves(value, option, choice)
        case "very effect":
            return _says_the_same(value, option)
        case "mode":
            return _has_mode(wish, option, choice, granted)
        case "same target":
            return bool(option == choice.options[0])
        case "may" | "pay" if choice.topic == "option":
            return (option != NOTHING) == value and not isinstance(wish.about, Effect)
        case "modes" | "targets":
            return len(option) == value
        case "may" if isinstance(wish.about, Effect):
            return option == value and _could_do(wish.about, choice.source)
        case "cost" if value == ANY_COST:
            return bool(option)
        case "cost" if value == "morph":
            return option in ("morph", "disguise")
        case "not cost":
            return bool(option != value)
        case "life for mana":
            return option == value and wish not in granted
        case "mana" if isinstance(value, tuple):
            return set(option) == set(value)
        case "assign" if isinstance(wish.about, Ref) and value == THE_REST:
            told = [it.about for it in (wish, *granted) if isinstance(it.about, Ref)]
            return all(any(includes(it, thing, context) for it in told) for thing, amount in option if amount)
        case "assign" if isinstance(wish.about, Ref) and value is None:
            return all(includes(wish.about, thing, context) for thing, _ in option)
        case "assign" if isinstance(wish.about, Ref):
            return any(includes(wish.about, thing, context) and amount == value for thing, amount in option)
        case "assign":
            return all(amount == value for _, amount in option)
    if not isinstance(value, Ref):
        return bool(option == value)
    match wish.topic:
        case "cost":
            return any(
                option.startswith(str(found)) and includes(value, found, context) for found in context.game.objects
            )
        case "order" | "order last":
            return is_from(value, option, context) == (wish.topic == "order")
        case "replacement":
            return includes(value, option.context.source, context)
        case "keep" if takes_what_is_picked(choice):
            return not any(includes(value, thing, context) for thing in option)
        case "next card":
            return includes(value, option, context)
    wanted = value.least if isinstance(value, Some) and isinstance(value.least, int) else 1
    needed = wanted + sum(
        other.value == value and other.topic == wish.topic and isinstance(value, Some) for other in granted
    )
    is_spent = not isinstance(value, Some) and wish in granted
    return not is_spent and sum(includes(value, thing, context) for thing in option) >= needed


def takes_what_is_picked(choice: Choice) -> bool:
    """Then to keep a thing is to pick another. So it is unless the rest are lost, or it is taken from a library."""
    resolving = choice.source.game.stack[-1:] if choice.source else []
    items = [it for it in resolving if choice.source in (it, it.context and it.context.source)]
    losses = (it for it in walk(tuple(it.effect for it in items)) if isinstance(it, Sacrifice | Discard | Destroy))
    zones = {getattr(thing, "zone", None) for way in choice.options for thing in way}
    return bool(items) and Zone.LIBRARY not in zones and all(isinstance(it.what, Some | Same) for it in losses)


def _could_do(effect: Effect, source: GameObject | None) -> bool:
    return source is not None and bool(counterparts(effect, (source.effect, source.traits.abilities)))


def _serves(effect: Effect, option: Any, choice: Choice) -> bool:
    if isinstance(option, bool):
        return _could_do(effect, choice.source) and option == _answer_for(effect, choice)
    if isinstance(option, str):
        return any(option in (getattr(node, "color", None), getattr(node, "word", None)) for node in walk(effect))
    return bool(counterparts(effect, option))


def _answer_for(effect: Effect, choice: Choice) -> bool | None:
    """What a card does unless someone pays, or takes up its offer, is done by their not doing so."""
    nodes = list(walk((choice.source.effect, choice.source.traits.abilities))) if choice.source else []
    is_own = choice.source is not None and choice.who is choice.source.controller
    if tolls := [it for it in nodes if isinstance(it, Unless) and choice.topic == "pay"]:
        pays = any(counterparts(effect, it.cost) for it in tolls)
        is_plain = not is_own and pays != any(counterparts(effect, it.effect) for it in tolls)
        return pays if is_plain or is_own and pays else None
    offers = tuple(it for it in nodes if isinstance(it, AnyMay))
    if not offers:
        return True if _is_on_offer(effect, nodes) or is_own and isinstance(effect, Affect) else None
    if counterparts(effect, offers):
        return True
    otherwise = tuple(it.then for it in nodes if isinstance(it, If) and it.condition == Not(Did()))
    return not (Counter(THIS) in nodes or counterparts(effect, otherwise))


def _is_on_offer(effect: Effect, nodes: list[Node]) -> bool:
    """What a card does in any case says nothing of what it only offers."""
    offers = [it for it in nodes if isinstance(it, May)]
    sequels = [it for it in nodes if isinstance(it, Reflexive) or isinstance(it, If) and Did() in walk(it.condition)]
    return not offers or not isinstance(effect, Affect) and bool(counterparts(effect, (*offers, *sequels)))


def _says_the_same(effect: Any, modes: tuple[Effect, ...]) -> bool:
    """Whether each group that the effect speaks of is one that a mode of that sort speaks of."""
    groups = [it for node in walk(effect) if isinstance(node, All | Some) for it in _each_sort(node.filter)]
    printed = [set(walk(node)) for node in counterparts(effect, modes)]
    return all(
        any({it for it in group.tests if not isinstance(it, InZone)} <= nodes for nodes in printed) for group in groups
    )


def _each_sort(group: Filter) -> tuple[Filter, ...]:
    """ "Creatures and enchantments" may take a mode each."""
    return next((test.filters for test in group.tests if isinstance(test, AnyOf)), (group,))


def modes_meant(wish: Wish, item: GameObject) -> list[Effect]:
    """The printed modes of which one must be chosen, if the wish is to be granted."""
    printed = _printed_modes(item)
    if wish.topic == "effect" and isinstance(wish.value, Effect):
        return [mode for mode in printed if counterparts(wish.value, mode)]
    return [printed[at] for at in _places(wish.value, printed)] if wish.topic == "mode" and printed else []


def _printed_modes(item: GameObject | None) -> tuple[Effect, ...]:
    return next((node.modes for node in walk((item and item.effect,)) if isinstance(node, Modal)), ())


def _has_mode(wish: Wish, option: Any, choice: Choice, granted: list[Wish]) -> bool:
    """A mode that is told twice is taken twice. A word may also name an option that is no mode, as with riot."""
    if choice.topic != "mode":
        return isinstance(wish.value, str) and isinstance(option, Node) and speaks_of(wish.value, option)
    printed = _printed_modes(choice.source)
    meant = [printed[at] for at in _places(wish.value, printed)]
    if wish.value == EVERY_MODE:
        return set(option) == set(printed)
    return sum(mode in meant for mode in option) > granted.count(wish)
