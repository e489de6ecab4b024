"""Giving the permanents that were there all along their timestamps (613.7d), as far as their order is told."""

from collections.abc import Iterator
from itertools import islice

from engine.game.context import Context
from engine.game.meanings import objects, passes
from engine.game.objects import GameObject, Thing
from engine.game.stops import NotSimulated
from engine.model.abilities import Static
from engine.ruling.particulars import establish
from engine.ruling.stops import Contradiction
from engine.scenario.descriptions import Entered
from engine.scenario.facts import EnteredBefore
from engine.scenario.scenario import Entity, Scenario
from engine.scenario.statements import Fact

_MOST_ORDERS, _MOST_ORDERED = 24, 12

Pairs = set[tuple[GameObject, GameObject]]


def stamp(scenario: Scenario, told: list[Fact], context: Context) -> None:
    """Where the order is told only in part, the rest of it is an unknown."""
    game, facts = context.game, [*(it for it in told if isinstance(it, EnteredBefore)), *_in_descriptions(scenario)]
    if not facts:
        return
    sides = [[side and objects(side, context) for side in (fact.earlier, fact.later)] for fact in facts]
    spoken_of = {found for pair in sides for side in pair for found in side or ()}
    ordered = [found for found in game.battlefield if found in spoken_of or _has_a_static_ability(found)]
    pairs = {(a, b) for earlier, later in sides for a in earlier or ordered for b in later or ordered if a is not b}
    orders = list(islice(_orders(ordered[:_MOST_ORDERED], pairs), _MOST_ORDERS + 1))
    if len(orders) > _MOST_ORDERS or len(ordered) > _MOST_ORDERED:
        raise NotSimulated("Say in what order all of those entered the battlefield.")
    if not orders:
        raise Contradiction("They can't have entered in that order.")
    for found in game.guess("the permanents", "order of entry", orders):
        found.timestamp = game.tick()


def _in_descriptions(scenario: Scenario) -> Iterator[EnteredBefore]:
    for number, item in enumerate(scenario.items):
        for test in (it for it in item.description.tests if isinstance(it, Entered)):
            sides = Entity(number), test.than
            yield EnteredBefore(*(sides if test.is_earlier else sides[::-1]))


def _orders(left: list[GameObject], pairs: Pairs) -> Iterator[tuple[GameObject, ...]]:
    """If one that could come first leads to no order, the pairs go round in a circle, and none does."""
    if not left:
        yield ()
    for first in (it for it in left if not any((other, it) in pairs for other in left)):
        rests = _orders([it for it in left if it is not first], pairs)
        if (rest := next(rests, None)) is None:
            return
        yield first, *rest
        yield from ((first, *other) for other in rests)


def _has_a_static_ability(found: GameObject) -> bool:
    return any(isinstance(ability, Static) for ability in found.base.abilities)


@passes.register
def _(test: Entered, thing: Thing, context: Context) -> bool:
    if not isinstance(thing, GameObject):
        return False
    others = objects(test.than, context) if test.than else filter(_has_a_static_ability, context.game.battlefield)
    return all((thing.timestamp < it.timestamp) == test.is_earlier for it in others if it is not thing)


@establish.register
def _(test: Entered, found: GameObject, context: Context) -> None:
    """It is stamped together with the others."""
