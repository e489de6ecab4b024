"""What "the exiled card" or "that token" stands for."""

from engine.game.context import Context
from engine.game.meanings import find
from engine.game.objects import Thing
from engine.game.reading.chosen import chosen_things
from engine.game.reading.history import is_exiled_instead
from engine.model import references as refs
from engine.model.effects.zones import Move
from engine.model.events import Kind
from engine.model.history import ExiledWith
from engine.model.node import walk
from engine.model.zones import Zone


@find.register
def _(ref: refs.Done, context: Context) -> list[Thing]:
    """What this ability did it to. If it has no such instruction, a linked one has exiled or chosen it (607.2a, d)."""
    own = context.memory.events
    if ref.participle == "exiled":
        own = [event for event in own if not is_exiled_instead(event, context)]
        exiled = [it.result for it in own if it.result and it.destination is Zone.EXILE]
        others: list[Thing] = [it for it in exiled if it.identity != context.source.identity]
        return others or ([] if _exiles(context) else find(ExiledWith(refs.THIS), context)) or list(exiled)
    if ref.participle == "chosen":
        return chosen_things(context)
    if ref.participle.startswith("created"):
        made = [event for event in own if event.enters and event.origin is None]
        return [it.result for it in made if it.result and (ref.participle == "created" or it.batch == made[-1].batch)]
    if ref.participle == Kind.DRAW:  # 614.11b: not those that a replacement effect has had drawn instead.
        own = [event for event in own if not event.context or event.context.source is context.source]
    return [event.subject for event in own if event.subject and event.kind.value == ref.participle]


def _exiles(context: Context) -> bool:
    """Whether the ability begins by exiling something other than its source, before it speaks of what is exiled."""
    moves = (node for node in walk((context.ability,)) if isinstance(node, Move | refs.Done))
    first = next(
        (it for it in moves if isinstance(it, refs.Done) or it.to.zone is Zone.EXILE and it.what != refs.THIS), None
    )
    return isinstance(first, Move)
