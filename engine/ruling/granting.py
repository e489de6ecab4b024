"""Which options of a choice grant a wish."""

from typing import Any

from engine.game.choices import Choice
from engine.game.context import Context
from engine.game.meanings import includes
from engine.game.objects import GameObject
from engine.model.continuous import Change
from engine.model.effects.flow import Modal
from engine.model.effects.keyword_actions import Act
from engine.model.effects.tokens import Create
from engine.model.effects.zones import Move
from engine.model.filters import HasType, InZone, Lacks, Quality
from engine.model.node import Node, walk
from engine.model.references import All, Some
from engine.model.terms import Effect, Ref
from engine.scenario.statements import ANY_COST, EVERY_MODE, Wish
from engine.scenario.told_effects import counterparts

_NAMINGS = ("color", "type", "card type", "permanent type", "creature type", "land type", "basic land type", "number")
_ANSWERED = {
    "pick": ("pick", "target"),
    "untargeted": ("pick",),
    "new target": ("target",),
    "very effect": ("mode",),
    "may": ("may", "pay", "command zone", "search library"),
    "pay": ("pay", "may"),
    "word": (*_NAMINGS, "word"),
    "every target": ("target",),
    "order last": ("order",),
    "effect": ("mode", "option", "may", "pay", *_NAMINGS),
}
_VERBS = {"pump": "boost", "regeneration": "regenerate", "bounce": "hand"}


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
            return _has_mode(value, option, choice)
        case "may" if isinstance(wish.about, Effect):
            return option == value and _could_do(wish.about, choice.source)
        case "cost" if value == ANY_COST:
            return bool(option)
        case "cost" if value == "morph":
            return option in ("morph", "disguise")
        case "life for mana":
            return option == value and wish not in granted
        case "mana" if isinstance(value, tuple):
            return set(option) == set(value)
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
            return any(str(found) == option and includes(value, found, context) for found in context.game.objects)
        case "order" | "order last":
            return is_from(value, option, context) == (wish.topic == "order")
        case "replacement":
            return includes(value, option.context.source, context)
        case "next card":
            return includes(value, option, context)
    wanted = value.least if isinstance(value, Some) and isinstance(value.least, int) else 1
    needed = wanted + sum(
        other.value == value and other.topic == wish.topic and isinstance(value, Some) for other in granted
    )
    is_spent = not isinstance(value, Some) and wish in granted
    return not is_spent and sum(includes(value, thing, context) for thing in option) >= needed


def _could_do(effect: Effect, source: GameObject | None) -> bool:
    return source is not None and bool(counterparts(effect, (source.effect, source.traits.abilities)))


def _serves(effect: Effect, option: Any, choice: Choice) -> bool:
    if isinstance(option, bool):
        return option and _could_do(effect, choice.source)
    if isinstance(option, str):
        return any(option in (getattr(node, "color", None), getattr(node, "word", None)) for node in walk(effect))
    return bool(counterparts(effect, option))


def _says_the_same(effect: Any, modes: tuple[Effect, ...]) -> bool:
    """Whether each group that the effect speaks of is one that a mode of that sort speaks of."""
    groups = [node.filter for node in walk(effect) if isinstance(node, All | Some)]
    printed = [set(walk(node)) for node in counterparts(effect, modes)]
    return all(
        any({it for it in group.tests if not isinstance(it, InZone)} <= nodes for nodes in printed) for group in groups
    )


def _has_mode(wanted: object, modes: tuple[Effect, ...], choice: Choice) -> bool:
    text = choice.source.effect if choice.source else None
    printed = next((node.modes for node in walk((text,)) if isinstance(node, Modal)), ())
    if isinstance(wanted, int):
        return 0 < abs(wanted) <= len(printed) and printed[wanted - (wanted > 0)] in modes
    if isinstance(wanted, Effect):
        return bool(counterparts(wanted, modes))
    return set(modes) == set(printed) if wanted == EVERY_MODE else any(speaks_of(str(wanted), it) for it in modes)


def speaks_of(word: str, mode: Effect) -> bool:
    """ "The token mode", "the damage mode": by a type that it names, or by its verb."""
    nodes = list(walk(mode, Lacks))
    nouns = (HasType(word), Quality(word), Lacks(Quality(word.removeprefix("non"))) if word.startswith("non") else None)
    return any(node in nouns or _VERBS.get(word, word) in _verb_of(node) for node in nodes)


def _verb_of(node: Node) -> str:
    if isinstance(node, Act):
        return node.name
    if isinstance(node, Move):
        return node.to.zone
    return (
        "token"
        if isinstance(node, Create)
        else type(node).__name__.lower()
        if isinstance(node, Effect | Change)
        else ""
    )
