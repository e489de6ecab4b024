"""How a spell was cast: by whom, from where, with what mana, and what was so at the time."""

from typing import Any

from engine.game.context import Context
from engine.game.events import Event
from engine.game.meanings import find, holds, includes, passes, value
from engine.game.objects import Casting, GameObject, Thing, objects_among
from engine.model.events import Kind
from engine.model.history import (
    AsAnnounced,
    CastBefore,
    ManaSpent,
    WasCast,
)
from engine.model.mana import COLORS, split_generic
from engine.model.memos import memo
from engine.model.node import walk
from engine.model.terms import Condition
from engine.model.zones import Zone


def _casting_events(casting: Casting, kind: Kind, context: Context) -> list[Event]:
    """A permanent shares its `Casting` with the spell that it was."""
    spells = ((event, event.source if kind is Kind.PAY_MANA else event.subject) for event in context.game.log)
    return [
        event
        for event, spell in spells
        if event.kind is kind
        and isinstance(spell, GameObject)
        and spell.casting is casting
        and spell.zone is Zone.STACK
    ]


@passes.register
def _(test: WasCast, thing: Thing, context: Context) -> bool:
    """A card that this ability has just had cast is asked after as the spell that it became."""
    if isinstance(thing, GameObject) and not thing.casting and context.follow(thing).zone is Zone.STACK:
        thing = context.follow(thing)
    casting = thing.casting if isinstance(thing, GameObject) else None
    if not (isinstance(thing, GameObject) and casting and casting.cast and test.origin in (None, casting.origin)):
        return False
    caster = next((event.agent for event in _casting_events(casting, Kind.CAST, context)), thing.holder)
    return test.by is None or includes(test.by, caster, context)


@value.register
def _(amount: ManaSpent, context: Context) -> int:
    return sum(_spent(found, amount.symbol, context) for found in objects_among(find(amount.on, context)))


def _spent(found: GameObject, symbol: str | None, context: Context) -> int:
    """Which mana paid the generic part of a cost is not known, so it is asked. None was spent on a copy."""
    casting = found.casting
    if not casting or not casting.cast:
        return 0
    if "mana value" in found.traits.unknown:
        total, fixed = found.mana_value, []
    else:
        total = sum(event.amount for event in _casting_events(casting, Kind.PAY_MANA, context)[:1])
        fixed = [it for it in split_generic(casting.spent)[1] if it in (*COLORS, "C")][:total]
    if symbol is None:
        return total
    free = total - len(fixed)
    if symbol == "colors":
        least = len(set(fixed) - {"C"})
        options, fact = [*range(least, min(len(COLORS), least + free) + 1)], "number of colors of mana spent"
    else:
        options, fact = sorted({fixed.count(symbol), fixed.count(symbol) + free}), f"amount of {{{symbol}}} spent"
    return int(context.game.guess(str(found), fact, options) if len(options) > 1 else options[0])


@passes.register
def _(test: CastBefore, thing: Thing, context: Context) -> bool:
    order = [event.object.casting for event in context.game.log if event.kind is Kind.CAST]

    def place(found: Thing) -> int | None:
        return next((at for at, it in enumerate(order) if isinstance(found, GameObject) and it is found.casting), None)

    own, others = place(thing), [at for other in find(test.what, context) if (at := place(other)) is not None]
    return own is not None and any(own < other for other in others)


def note_the_announcement(item: GameObject) -> None:
    """Settle what a spell, the permanent that it will be, or an ability asks about "as you cast" or "activate" it."""
    for node in _asked_as_announced(item.effect, item.traits.abilities):
        if item.context:
            _announced(node, item.context)


@memo
def _asked_as_announced(*trees: object) -> list[AsAnnounced]:
    return [node for node in walk(trees) if isinstance(node, AsAnnounced)]


@holds.register(AsAnnounced)
@value.register(AsAnnounced)
def _announced(node: AsAnnounced, context: Context) -> Any:
    """A permanent that was not cast was never announced."""
    source = context.source
    noted = source.memory.setdefault("announced", {}) if node.of_a_spell else context.memory.values
    if node not in noted and node.of_a_spell and source.zone is not Zone.STACK:
        return 0
    if node not in noted:
        noted[node] = holds(node.what, context) if isinstance(node.what, Condition) else value(node.what, context)
    return noted[node]
