"""A card that is said to be what it is not, with no word of why: "an animated Forest", "a Hill Giant with flying".

Some effect that the question leaves out has made it so, unless a card that it does name could have.
"""

from collections.abc import Sequence

from engine.game.context import Context, These
from engine.game.lasting import Lasting
from engine.game.meanings import passes
from engine.game.objects import GameObject
from engine.model.continuous import FOREVER, Affects, Change, Grant, SetColors, SetSize, SetTypes
from engine.model.filters import HasColor, HasKeyword, HasType
from engine.model.node import walk
from engine.model.terms import Filter, Test
from engine.model.types import CREATURE_TYPES
from engine.model.zones import Zone
from engine.ruling.animation import animate, can_animate_itself
from engine.ruling.particulars import confirm, keyword_named
from engine.ruling.stops import Contradiction
from engine.scenario.descriptions import Able, Animated, Sized

_ADDED_TYPES = ("artifact", "enchantment", "legendary", "snow")
_LIKELY_SIZES = (Sized(3, 3), Sized(1, 1), Sized(6, 6))


@confirm.register(HasKeyword)
@confirm.register(Able)
def _(test: HasKeyword | Able, found: GameObject, context: Context) -> None:
    if found.card and not passes(test, found, context):
        abilities = test.abilities if isinstance(test, Able) else keyword_named(test.name, context.game)
        others = tuple(it.base.abilities for it in context.game.objects)
        if any(isinstance(it, Grant) and set(abilities) <= set(it.abilities) for it in walk(others)):
            raise Contradiction(f"Say what gives {found} that ability.")
        _make_it_so(found, (Grant(abilities),), "has that ability from")


def change_as_told(description: Filter, found: GameObject, context: Context) -> None:
    """Its types and colors. What is left as it was is for each test to insist on."""
    if found.zone is not Zone.BATTLEFIELD or not (found.card or "land" in found.base.types):
        return
    told = (it for it in description.tests if isinstance(it, HasType | HasColor | Animated | Sized))
    unmet = [it for it in told if not passes(it, found, context) and it != _printed_size(found)]
    words = [it.word for it in unmet if isinstance(it, HasType)]
    is_animated = "creature" in words or any(isinstance(it, Animated | Sized) for it in unmet)
    if is_animated and not found.is_a("creature") and can_animate_itself(found):
        animate(found)
    elif changes := _changes(unmet, is_animated and not found.is_a("creature"), found):
        sorts, texts = {*map(type, changes)} - {SetSize}, tuple(it.base.abilities for it in found.game.objects)
        if sorts.isdisjoint(map(type, walk(texts))):
            _make_it_so(found, changes, "is as you describe it by")


def _printed_size(found: GameObject) -> Sized | None:
    """A Vehicle is called by its size even while it is no creature."""
    power, toughness = found.base.power, found.base.toughness
    return None if power is None or toughness is None else Sized(power, toughness)


def _changes(unmet: Sequence[Test], comes_alive: bool, found: GameObject) -> tuple[Change, ...]:
    words = [it.word for it in unmet if isinstance(it, HasType)]
    types = [word for word in words if word in _ADDED_TYPES]
    changes: list[Change] = []
    if comes_alive:
        size = next((it for it in unmet if isinstance(it, Sized)), None)
        size = size or found.game.guess(found.base.name, "size", _LIKELY_SIZES)
        types += ["creature", *(word for word in words if word in CREATURE_TYPES)]
        changes.append(SetSize(size.power, size.toughness))
    changes += [SetTypes(tuple(types), keep=True)] * bool(types)
    if colors := tuple(it.color for it in unmet if isinstance(it, HasColor)):
        changes.append(SetColors(colors, found.game.guess(found.base.name, "keeps its other colors", (False, True))))
    return tuple(changes)


def _make_it_so(found: GameObject, changes: tuple[Change, ...], how: str) -> None:
    game = found.game
    game.lasting.append(Lasting(Affects(These((found,)), changes), Context.of(found), FOREVER, 0, game.turn))
    game.assume(f"{found} {how} an effect that lasts while it stays on the battlefield.")
    game.changed()
