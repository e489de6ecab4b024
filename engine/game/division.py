"""Dividing damage or counters among several recipients (601.2d, 608.2d)."""

from itertools import combinations, islice, pairwise

from engine.game.choices import MOST_OPTIONS
from engine.game.context import Context
from engine.game.meanings import count, find
from engine.game.objects import GameObject, Thing
from engine.game.stops import Illegal, NotSimulated
from engine.model.citation import Citation
from engine.model.effects.flow import Divided, Reflexive
from engine.model.node import walk
from engine.model.references import Target
from engine.model.terms import Ability

DIVISION = Citation("601.2d", "spell requires divide")

Shares = dict[Thing, int]


def with_enough_to_share(slot: Target, item: GameObject) -> Target:
    """There can be no more targets than there is to divide among them."""
    assert item.context
    for effect in walk((item.effect,), (Ability, Reflexive)):
        if isinstance(effect, Divided) and effect.among == slot and not item.game.chooser.stated("target", item):
            total = count(effect.amount, item.context)
            return slot.but(most=total if slot.most is None else min(total, count(slot.most, item.context)))
    return slot


def announce_divisions(item: GameObject) -> None:
    """Among targets, the division is fixed as they are chosen."""
    context = item.context
    assert context
    for effect in walk((item.effect,), (Ability, Reflexive)):
        if isinstance(effect, Divided) and isinstance(effect.among, Target):
            context.memory.values[DIVISION, effect.among.label] = _divide(effect, context)


def shares(effect: Divided, context: Context) -> Shares:
    """608.2b: the share of a target that has become illegal is lost, and is not divided again."""
    announced = context.memory.values.get((DIVISION, getattr(effect.among, "label", None)))
    if announced is None:
        return _divide(effect, context)
    return {thing: announced[thing] for thing in context.live(find(effect.among, context))}


def _divide(effect: Divided, context: Context) -> Shares:
    things, total = context.live(find(effect.among, context)), count(effect.amount, context)
    if not things or not total:
        return dict.fromkeys(things, 0)
    if len(things) > total and isinstance(effect.among, Target):
        raise Illegal(f"{context.source} has only {total} to divide, and each target must get at least 1.", DIVISION)
    # Among all of something, the player also picks which of them get any.
    spare = 0 if isinstance(effect.among, Target) or len(things) == 1 else 1
    whole = total + spare * len(things)
    cuts = islice(combinations(range(1, whole), len(things) - 1), MOST_OPTIONS + 1)
    numbers = ([end - start - spare for start, end in pairwise((0, *cut, whole))] for cut in cuts)
    ways = [tuple(zip(things, way, strict=True)) for way in numbers]
    if len(ways) > MOST_OPTIONS:
        raise NotSimulated(f"There are too many ways to divide what {context.source} does.")
    chosen = dict(context.game.choose(context.actor, "assign", ways, context.source))
    if len(things) > 1:
        text = ", ".join(f"{share} to {thing}" for thing, share in chosen.items())
        context.game.note(f"{context.source} is divided: {text}.", DIVISION, about=[context.source, *things])
    return chosen
