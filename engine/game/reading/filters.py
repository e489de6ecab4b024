"""The tests that filters are made of."""

from collections.abc import Callable, Sequence

from engine.game.ability_sorts import is_mana_ability
from engine.game.context import Context
from engine.game.meanings import find, fits, holds, includes, passes
from engine.game.objects import GameObject, Player, Thing, objects_among, players_among
from engine.game.reading.chosen import as_chosen, word_for
from engine.game.reading.history import events_of, versions
from engine.game.reading.slots import targets_of
from engine.game.sagas import final_chapter
from engine.game.stops import NotSimulated
from engine.game.unknowns import is_guessed_a_permanent_card
from engine.model import filters as tests
from engine.model.abilities import Activated, Triggered, spelled_out
from engine.model.choices import CHOSEN_TYPE
from engine.model.effects.mana import PayMana
from engine.model.effects.permanents import Tap
from engine.model.history import Involved, WornBy
from engine.model.mana import COLORS, write_mana
from engine.model.node import walk
from engine.model.references import THIS, Done
from engine.model.terms import Ref
from engine.model.types import PERMANENT_TYPES
from engine.model.zones import Zone

_PERMANENT_CARD = {(tests.HasType(word),) for word in PERMANENT_TYPES}


def _number_of_colors(found: GameObject) -> int:
    """Of a card whose colors nobody said, one guess is made rather than five."""
    traits = found.traits
    if "colors" in traits.unknown and not traits.colors:
        return found.game.guess(traits, "number of colors", (1, 0, 2))
    return len(colors(found))


def colors(found: GameObject) -> list[str]:
    return [color for color in COLORS.values() if found.has_color(color)]


def _wears(found: GameObject, subtype: str) -> list[GameObject]:
    return [other for other in found.wearing if other.is_a(subtype)]


def _is_modified(found: GameObject) -> bool:
    """700.9"""
    own_auras = [aura for aura in _wears(found, "aura") if aura.controller is found.controller]
    return bool(+found.counters or _wears(found, "equipment") or own_auras)


RELATIONS: dict[str, Callable[[GameObject], Sequence[Thing | None]]] = {
    "attacking": lambda it: [it.attack_target] if it.attacking else [],
    "attacked by": lambda it: [other for other in it.game.battlefield if other.attacking and other.attack_target is it],
    "blocking": lambda it: it.blocking or [],
    "blocked by": lambda it: [other for other in it.game.battlefield if it in (other.blocking or ())],
    "wearing": lambda it: list(it.wearing),
    "protected by": lambda it: [it.protector],
    "targeted by": lambda it: [item for item in it.game.stack if it in targets_of(item)],
    "from": lambda it: [it.context.source] if it.ability and it.context else [],
    "targeting": targets_of,
    "targeting only": targets_of,
}

QUALITIES: dict[str, Callable[[GameObject], bool]] = {
    "token": lambda it: it.token,
    "commander": lambda it: it.commander,
    "tapped": lambda it: it.tapped,
    "phased out": lambda it: it.phased_out,
    "summoning sick": lambda it: it.summoning_sick and it.is_a("creature") and not it.has("haste"),
    "face-down": lambda it: it.face_down,
    "attacking": lambda it: it.attacking,
    "blocking": lambda it: it.blocking is not None,
    "blocked": lambda it: it.attacking and it.blocked,
    "unblocked": lambda it: it.attacking and not it.blocked and bool(it.memory.get("unblocked")),
    "colorless": lambda it: not it.traits.colors and not colors(it),
    "monocolored": lambda it: _number_of_colors(it) == 1,
    "multicolored": lambda it: _number_of_colors(it) > 1,
    "historic": lambda it: any(map(it.is_a, ("artifact", "legendary", "saga"))),
    "modified": _is_modified,
    "enchanted": lambda it: bool(_wears(it, "aura")),
    "equipped": lambda it: bool(_wears(it, "equipment")),
    "activated": lambda it: isinstance(it.ability, Activated),
    "triggered": lambda it: isinstance(it.ability, Triggered),
    "final chapter": lambda it: bool(
        it.context and 0 < getattr(it.ability, "chapter", 0) == final_chapter(it.context.source)
    ),
    "without abilities": lambda it: not it.traits.abilities,
    "with an activated ability": lambda it: bool(_activated(it)),
    "with a mana ability": lambda it: any(map(is_mana_ability, _activated(it))),
    "with a nonmana ability": lambda it: not all(map(is_mana_ability, _activated(it))),
    "with a tap ability": lambda it: any(Tap(THIS, symbol=True) in walk(own.cost) for own in _activated(it)),
    "costing X": lambda it: (
        "X" in it.traits.mana_cost
        or any(isinstance(node, PayMana) and "X" in node.mana for node in walk(getattr(it.ability, "cost", None)))
    ),
    "adventurer": lambda it: bool(it.card and any("adventure" in face.types for face in it.card.faces)),
    "double-faced": lambda it: bool(it.card and it.card.card.layout in ("transform", "modal_dfc", "meld")),
    "transformed": lambda it: bool(it.face and it.card and it.card.card.layout in ("transform", "modal_dfc")),
}


@passes.register
def _(test: tests.HasType, thing: Thing, context: Context) -> bool:
    if test.word == CHOSEN_TYPE:
        return passes(as_chosen(test, context), thing, context)
    return isinstance(thing, GameObject) and thing.is_a(word_for(test.word, context))


@passes.register
def _(test: tests.HasColor, thing: Thing, context: Context) -> bool:
    return isinstance(thing, GameObject) and thing.has_color(word_for(test.color, context))


@passes.register
def _(test: tests.HasKeyword, thing: Thing, context: Context) -> bool:
    return isinstance(thing, GameObject) and thing.has(test.name)


@passes.register
def _(test: tests.HasName, thing: Thing, context: Context) -> bool:
    if not isinstance(thing, GameObject):
        return False
    name, traits = word_for(test.name, context), thing.traits
    if "name" in traits.unknown and not thing.token and name.lower() != traits.name.lower():
        return context.game.guess(traits, f"is named {name}", (False, True), usual=True)
    return name.lower() in traits.name.lower().split(" // ")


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
    if isinstance(past := test.what, Involved):
        return any(thing in versions(event, past.role) for event in events_of(past.pattern, past.period, context))
    if isinstance(test.what, WornBy):
        return any(thing in (found, found.successor) for found in objects_among(find(test.what, context)))
    if includes(test.what, thing, context):
        return True
    if isinstance(thing, GameObject) and thing.successor and _speaks_of_the_past(test.what, thing):
        return includes(test.what, thing.successor, context)
    moved = isinstance(thing, GameObject) and not hasattr(test.what, "filter")
    return moved and thing in context.live(find(test.what, context))


def _speaks_of_the_past(what: Ref, old: GameObject) -> bool:
    """ "The exiled creature" was a permanent, and "another spell" leaves out the one that this permanent was."""
    return isinstance(what, Done) or what == THIS and old.zone is Zone.STACK


@passes.register
def _(test: tests.Related, thing: Thing, context: Context) -> bool:
    """115.9b: a target that has gone is ignored, except by "only"."""
    if isinstance(thing, Player):
        attackers = (found for found in context.game.battlefield if found.attacking and found.attack_target is thing)
        return test.relation == "attacked by" and any(includes(test.to, it, context) for it in attackers)
    others = [other for other in RELATIONS[test.relation](thing) if other]
    fitting = [it for it in others if includes(test.to, it, context)]
    if test.relation == "targeting only":
        return len(set(others)) == 1 and bool(fitting)
    return any(isinstance(it, Player) or it.exists or test.relation != "targeting" for it in fitting)


@passes.register
def _(test: tests.Jointly, thing: Thing, context: Context) -> bool:
    """It is asked of a whole choice: see `ways_to_pick`."""
    return True


@passes.register(tests.PickedBy)
@passes.register(tests.AsManyAsCanBe)
def _(test: tests.PickedBy | tests.AsManyAsCanBe, thing: Thing, context: Context) -> bool:
    return True


@passes.register
def _(test: tests.Lacks, thing: Thing, context: Context) -> bool:
    return not passes(test.test, thing, context)


@passes.register
def _(test: tests.AnyOf, thing: Thing, context: Context) -> bool:
    unknown = thing.traits if isinstance(thing, GameObject) and thing.base.unknown else None
    if unknown and "types" in unknown.unknown and {option.tests for option in test.filters} == _PERMANENT_CARD:
        return is_guessed_a_permanent_card(unknown, context.game)
    return any(fits(option, thing, context) for option in test.filters)


@passes.register
def _(test: tests.Satisfies, thing: Thing, context: Context) -> bool:
    return holds(test.condition, context)


@passes.register
def _(test: tests.HasCost, thing: Thing, context: Context) -> bool:
    if isinstance(thing, GameObject) and "mana value" in thing.traits.unknown:
        return context.game.guess(thing.traits, f"is of mana cost {write_mana(test.mana)}", (False, True))
    return isinstance(thing, GameObject) and thing.traits.mana_cost == test.mana


def _activated(found: GameObject) -> list[Activated]:
    return [ability for ability, _ in spelled_out(found.traits.abilities) if type(ability) is Activated]
