"""The respects in which things are alike or differ: their colors, types, names and so on."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable
from itertools import permutations

from engine.game.context import Context
from engine.game.meanings import find, passes, value
from engine.game.objects import GameObject, Thing, objects_among, players_among
from engine.game.reading.chosen import word_for
from engine.game.reading.filters import colors
from engine.game.reading.references import candidates
from engine.model.amounts import PartySize, Symbols, Variety
from engine.model.effects.mana import PayMana
from engine.model.filters import Shares
from engine.model.mana import colors_of
from engine.model.node import walk
from engine.model.references import Some
from engine.model.types import BASIC_LAND_TYPES, CARD_TYPES, CREATURE_TYPES, LAND_TYPES, PERMANENT_TYPES

_PARTY = ("cleric", "rogue", "warrior", "wizard")


def _types(among: Iterable[str]) -> Callable[[GameObject], Iterable[str]]:
    words = sorted(among)
    return lambda found: filter(found.is_a, words) if "types" in found.traits.unknown else found.traits.types & {*words}


def _subtypes(among: frozenset[str]) -> Callable[[GameObject], Iterable[str]]:
    def of(found: GameObject) -> Iterable[str]:
        if "subtypes" in found.traits.unknown:
            found.game.assume(f"{found} has no subtype that was not mentioned.")
        return found.traits.types & among

    return of


def _names(found: GameObject) -> Iterable[Hashable]:
    """201.2a: what has no name shares one with nothing. A stand-in is taken to have a name of its own."""
    traits = found.traits
    if "name" in traits.unknown:
        found.game.assume(f"{found} does not have the same name as anything else.")
        return [traits.stand_in]
    return traits.name.split(" // ") if traits.name else []


ASPECTS: dict[str, Callable[[GameObject], Iterable[Hashable]]] = {
    "color": colors,
    "card type": _types(CARD_TYPES),
    "permanent type": _types(PERMANENT_TYPES),
    "creature type": _subtypes(CREATURE_TYPES),
    "land type": _subtypes(LAND_TYPES),
    "basic land type": lambda it: [word for word in BASIC_LAND_TYPES if it.is_a("land") and it.is_a(word)],
    "name": _names,
    "mana cost": lambda it: [it.traits.mana_cost] if it.traits.mana_cost else [],
    "color identity": lambda it: it.card.card.color_identity if it.card else (),
    "mana value": lambda it: [it.mana_value],
    "power": lambda it: [it.power],
    "toughness": lambda it: [it.toughness],
    "counter": lambda it: +it.counters,
    "controller": lambda it: [it.controller],
    "owner": lambda it: [it.owner],
}


@value.register
def _(amount: Variety, context: Context) -> int:
    """After "common", only what all of them have counts. After "commonest", it is the most that have any one alike."""
    aspect = amount.aspect.removeprefix("commonest ").removeprefix("common ")
    each = [set(ASPECTS[aspect](found)) for found in objects_among(find(amount.among, context))]
    if amount.aspect.startswith("commonest"):
        return max(Counter(it for own in each for it in own).values(), default=0)
    if aspect != amount.aspect:
        return len(set.intersection(*each)) if each else 1
    return len(set[Hashable]().union(*each))


@passes.register
def _(test: Shares, thing: Thing, context: Context) -> bool:
    if not isinstance(thing, GameObject):
        return False
    others = candidates(test.what.filter, context) if isinstance(test.what, Some) else find(test.what, context)
    others = [other for other in others if not (test.another and other is thing)]
    own = set(ASPECTS[test.aspect](thing))
    return any(own.intersection(ASPECTS[test.aspect](other)) for other in objects_among(others))


@value.register
def _(amount: Symbols, context: Context) -> int:
    wanted = tuple(word_for(color, context) for color in amount.colors)
    return sum(_symbols(found, wanted) for found in objects_among(find(amount.of, context)))


def _symbols(found: GameObject, wanted: tuple[str, ...]) -> int:
    """700.5: a hybrid symbol counts once, whichever of its colors are asked for."""
    if "mana value" in found.traits.unknown and not found.token and any(map(found.has_color, wanted)):
        return found.game.guess(found.traits, f"number of {' or '.join(wanted)} mana symbols", (1, 2, 3))
    payments = (it for it in walk(getattr(found.ability, "cost", None)) if isinstance(it, PayMana))
    cost = (*found.traits.mana_cost, *(symbol for payment in payments for symbol in payment.mana))
    return sum(not colors_of((symbol,)).isdisjoint(wanted) for symbol in cost)


@value.register
def _(amount: PartySize, context: Context) -> int:
    """700.8b: each creature fills one role, in whichever way makes the party largest."""
    players = players_among(find(amount.of, context))
    creatures = [it for it in context.game.battlefield if it.controller in players and it.is_a("creature")]
    able = {role: [it for it in creatures if it.is_a(role)] for role in _PARTY}
    return max(_filled([able[role] for role in order]) for order in permutations(_PARTY))


def _filled(roles: list[list[GameObject]], taken: tuple[GameObject, ...] = ()) -> int:
    free = [it for it in roles[0] if it not in taken][: len(_PARTY)] if roles else []
    return max((1 + _filled(roles[1:], (*taken, it)) for it in free), default=0)
