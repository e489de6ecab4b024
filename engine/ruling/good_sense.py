"""What a player would choose if the story does not say: harm for the other side, and help for one's own."""

from collections.abc import Container, Sequence
from typing import Any

from engine.game.choices import Choice
from engine.game.objects import GameObject, Thing, controller_of
from engine.game.reading.slots import slots
from engine.model.abilities import Activated, Keyword, Triggered
from engine.model.continuous import Affects, Boost, LoseAbilities
from engine.model.effects.counters import AddCounters
from engine.model.effects.flow import As
from engine.model.effects.life import Damage, DivideDamage, GainLife, LoseLife
from engine.model.effects.stack import Counter
from engine.model.effects.zones import Destroy, Discard, Draw, Sacrifice
from engine.model.events import Kind
from engine.model.node import Node, walk
from engine.model.references import THIS, Target, is_player
from engine.model.replacements import Replacement
from engine.model.terms import Effect, Quantity

_HARMS = (Damage, DivideDamage, LoseLife, Destroy, Discard, Sacrifice, Counter, LoseAbilities)
_HELPS = (GainLife, Draw)


def sensible(choice: Choice, options: Sequence[Any], asked: Container[int]) -> list[Any]:
    """The options on the right side of the table. Empty if the effect is neither plainly good nor plainly bad.

    What is `asked` about is never passed over, if only by being targeted could it have a part in the story.
    """
    item, who = choice.source, choice.who
    if choice.topic == "color":
        return _colors_of_the_threat(choice, options)
    if choice.topic != "target" or not item or not who or len(targets := slots(item.effect)) != 1:
        return []
    verdicts = {_is_harmful(node) for node in _what_befalls(targets[0], item.effect)} - {None}
    if len(verdicts) != 1:
        return []
    is_harmful = verdicts.pop()
    apt = [way for way in options if way and all((controller_of(it) in who.team) != is_harmful for it in way)]
    idle = [way for way in options if way not in apt and any(_is_idle(it, asked, item) for it in way)]
    return apt and apt + idle


def _colors_of_the_threat(choice: Choice, options: Sequence[Any]) -> list[Any]:
    """Protection that is given in answer to one spell or ability is from a color of that."""
    if not choice.source or not choice.who:
        return []
    stack = choice.source.game.stack
    threats = [it for it in stack[:-1] if it.controller not in choice.who.team]
    effects = tuple(it.effect for it in stack[-1:])
    protects = any(isinstance(it, Keyword) and it.name == "protection" for it in walk(effects))
    if len(threats) != 1 or not protects:
        return []
    source = threats[0].context.source if threats[0].ability and threats[0].context else threats[0]
    return [color for color in options if color in source.traits.colors][:1]


def _is_idle(thing: Thing, asked: Container[int], item: GameObject) -> bool:
    if (
        not isinstance(thing, GameObject)
        or thing.identity not in asked
        or item.context
        and thing is item.context.source
    ):
        return False
    nodes = list(walk(thing.traits.abilities))
    patterns = [it for node in nodes if isinstance(node, Triggered) for it in node.patterns]
    patterns += [node.pattern for node in nodes if isinstance(node, Replacement)]
    watches = any(THIS not in (it.subject, it.source) for it in patterns)
    has_acted = any(thing in event.parties for event in thing.game.log if event.kind in (Kind.CAST, Kind.ATTACK))
    counts = any(isinstance(it, Quantity) for it in walk(thing.traits.abilities, (Replacement, Triggered, Activated)))
    return not (watches or has_acted or counts)


def _what_befalls(slot: Target, effect: Effect | None) -> list[Node]:
    def is_about(node: Node) -> bool:
        parts = (getattr(node, field) for field in node.__struct_fields__ if field != "source")
        groups = walk(node.what) if isinstance(node, Affects) and is_player(slot) else ()
        return any(getattr(part, "label", None) == slot.label for part in parts) or slot in groups

    frames = [node for node in walk((effect,)) if is_about(node)]
    return [
        node
        for frame in frames
        for node in (walk(frame) if isinstance(frame, As) or hasattr(frame, "parts") else [frame])
    ]


def _is_harmful(node: Node) -> bool | None:
    if isinstance(node, Boost) and isinstance(node.power, int) and isinstance(node.toughness, int):
        return None if node.power * node.toughness < 0 else node.power + node.toughness < 0
    if isinstance(node, AddCounters):
        return {"+1/+1": False, "-1/-1": True}.get(node.kind)
    return True if isinstance(node, _HARMS) else False if isinstance(node, _HELPS) else None
