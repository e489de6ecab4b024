"""What a permanent is said to be by the effect that puts it onto the battlefield, it is as it enters (611.2e)."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from engine.game.changes import settled
from engine.game.context import Context, These
from engine.game.lasting import Lasting
from engine.game.meanings import find
from engine.game.objects import GameObject
from engine.model.continuous import FOREVER, Affects, Change, RemoveTypes, SetColors, SetSize, SetTypes
from engine.model.effects.flow import Apply
from engine.model.references import Role, Same, This
from engine.model.terms import Effect

_CHARACTERISTICS = (SetTypes, RemoveTypes, SetColors, SetSize)
_LAST = sys.maxsize


def description_in(effect: Effect | None) -> Affects | None:
    """What an instruction says for good of something that was spoken of before: "It's an enchantment"."""
    if not (isinstance(effect, Apply) and effect.duration == FOREVER and isinstance(said := effect.effect, Affects)):
        return None
    is_about_it = isinstance(said.what, Same | This | Role)
    return said if is_about_it and any(isinstance(part, _CHARACTERISTICS) for part in said.parts) else None


@contextmanager
def arriving_as(description: Affects, context: Context) -> Iterator[None]:
    """Within the block it applies ahead of time. The instruction itself comes next, and takes over."""
    game, early = context.game, list[Lasting]()
    context.memory.values[Affects] = description, early
    yield
    context.memory.values.pop(Affects, None)
    game.lasting = [lasting for lasting in game.lasting if lasting not in early]
    game.changed()


def describe_beforehand(old: GameObject, new: GameObject, context: Context) -> None:
    description, early = context.memory.values.get(Affects, (None, []))
    if description and old in context.live(find(description.what, context)):
        game, own = context.game, context.but(candidate=new)
        changes = tuple(settled(part, own) for part in description.parts if isinstance(part, Change))
        # 613.7n: it is later than the permanent's own static abilities.
        early.append(Lasting(Affects(These((new,)), changes), context, FOREVER, _LAST, game.turn))
        game.lasting.append(early[-1])
        game.changed()
