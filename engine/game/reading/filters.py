"""The tests that filters are made of."""

from collections.abc import Callable

from engine.game.context import Context
from engine.game.meanings import find, fits, holds, includes, passes
from engine.game.objects import GameObject, Player, Thing, players_among
from engine.game.stops import NotSimulated
from engine.model import filters as tests
from engine.model.abilities import Activated, Triggered
from engine.model.mana import COLORS


def colors(found: GameObject) -> list[str]:
    return [color for color in COLORS.values() if found.has_color(color)]


def _wears(found: GameObject, subtype: str) -> list[GameObject]:
    return [other for other in found.game.battlefield if other.attached_to is found and other.is_a(subtype)]


def _is_modified(found: GameObject) -> bool:
    """700.9"""
    own_auras = [aura for aura in _wears(found, "aura") if aura.controller is found.controller]
    return bool(+found.counters or _wears(found, "equipment") or own_auras)


QUALITIES: dict[str, Callable[[GameObject], bool]] = {
    "token": lambda it: it.token,
    "commander": lambda it: it.commander,
    "tapped": lambda it: it.tapped,
    "face-down": lambda it: it.face_down,
    "attacking": lambda it: it.attacking,
    "blocking": lambda it: it.blocking is not None,
    "blocked": lambda it: it.attacking and it.blocked,
    "unblocked": lambda it: it.attacking and not it.blocked and bool(it.memory.get("unblocked")),
    "colorless": lambda it: not it.traits.colors and not colors(it),
    "monocolored": lambda it: len(colors(it)) == 1,
    "multicolored": lambda it: len(colors(it)) > 1,
    "historic": lambda it: any(map(it.is_a, ("artifact", "legendary", "saga"))),
    "modified": _is_modified,
    "enchanted": lambda it: bool(_wears(it, "aura")),
    "equipped": lambda it: bool(_wears(it, "equipment")),
    "activated": lambda it: isinstance(it.ability, Activated),
    "triggered": lambda it: isinstance(it.ability, Triggered),
    "double-faced": lambda it: bool(it.card and it.card.card.layout in ("transform", "modal_dfc", "meld")),
}


@passes.register
def _(test: tests.HasType, thing: Thing, context: Context) -> bool:
    return isinstance(thing, GameObject) and thing.is_a(test.word)


@passes.register
def _(test: tests.HasColor, thing: Thing, context: Context) -> bool:
    return isinstance(thing, GameObject) and thing.has_color(test.color)


@passes.register
def _(test: tests.HasKeyword, thing: Thing, context: Context) -> bool:
    return isinstance(thing, GameObject) and thing.has(test.name)


@passes.register
def _(test: tests.HasName, thing: Thing, context: Context) -> bool:
    return isinstance(thing, GameObject) and test.name.lower() in thing.traits.name.lower().split(" // ")


@passes.register
def _(test: tests.Quality, thing: Thing, context: Context) -> bool:
    if test.name not in QUALITIES:
        raise NotSimulated(f"I don't keep track of what is {test.name}.")
    return isinstance(thing, GameObject) and QUALITIES[test.name](thing)


@passes.register
def _(test: tests.InZone, thing: Thing, context: Context) -> bool:
    return isinstance(thing, GameObject) and thing.zone is test.zone


@passes.register
def _(test: tests.ControlledBy, thing: Thing, context: Context) -> bool:
    return isinstance(thing, GameObject) and includes(test.who, thing.controller, context)


@passes.register
def _(test: tests.OwnedBy, thing: Thing, context: Context) -> bool:
    return isinstance(thing, GameObject) and includes(test.who, thing.owner, context)


@passes.register
def _(test: tests.OpponentOf, thing: Thing, context: Context) -> bool:
    others = players_among(find(test.who, context))
    return isinstance(thing, Player) and any(thing in context.game.opponents(other) for other in others)


@passes.register
def _(test: tests.AttachedTo, thing: Thing, context: Context) -> bool:
    host = thing.attached_to if isinstance(thing, GameObject) else None
    return host is not None and includes(test.what, host, context)


@passes.register
def _(test: tests.Among, thing: Thing, context: Context) -> bool:
    if includes(test.what, thing, context):
        return True
    moved = isinstance(thing, GameObject) and not hasattr(test.what, "filter")
    return moved and thing in context.live(find(test.what, context))


@passes.register
def _(test: tests.Lacks, thing: Thing, context: Context) -> bool:
    return not passes(test.test, thing, context)


@passes.register
def _(test: tests.AnyOf, thing: Thing, context: Context) -> bool:
    return any(fits(option, thing, context) for option in test.filters)


@passes.register
def _(test: tests.Satisfies, thing: Thing, context: Context) -> bool:
    return holds(test.condition, context)
