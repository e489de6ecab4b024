"""Which compiled abilities the game can really carry out. Any other is as good as unread."""

from collections.abc import Callable
from functools import cache, lru_cache
from typing import Any

from engine.game.changes import LAYERS
from engine.game.meanings import find, holds, passes, perform, propose, value
from engine.model.abilities import Activated, Spell, Triggered, Unread, spelled_out
from engine.model.card import Card
from engine.model.casting import AlsoFrom, Assistance, Discount, InKind, KeywordCost, MusterBonus, RepeatedCost, Splice
from engine.model.characteristics import Traits
from engine.model.continuous import Affects, Change, Granter, Together, While
from engine.model.costs import LimitedReduction, OfferedCost, SpendAs, SpendOnly, Surcharge
from engine.model.designations import AnyTime, AsItAttacks, AsTransformed, AsTurnedUp
from engine.model.discovery import import_all
from engine.model.effects.keyword_actions import Figure, Performer
from engine.model.effects.libraries import Intercept
from engine.model.effects.modes import Menu
from engine.model.events import Kind
from engine.model.mana import COLORS
from engine.model.node import Node, walk
from engine.model.references import Subject
from engine.model.replacements import Replacement
from engine.model.rule_changes import (
    CONTROLLED_WHILE_SEARCHING,
    AdditionalCost,
    Allow,
    Allowance,
    AlternativeCost,
    Cant,
    CostChange,
    CostFloor,
    DealtAsIf,
    Dispensation,
    Must,
    Permit,
    Quota,
    StopsTriggers,
    Toll,
    TriggersAgain,
    Visible,
)
from engine.model.terms import Ability, Condition, Continuous, Effect, Quantity, Ref, Test
from engine.model.zones import Zone
from engine.oracle.compiler import CompiledCard, Line, compile_card

HONOURED: dict[type, Callable[[Any], bool]] = dict.fromkeys(
    (Affects, Together, While, Subject, Cant, CostChange, TriggersAgain, Replacement, AdditionalCost, AlternativeCost),
    lambda node: True,
)
"""Nodes that no dispatch reaches, or that need a second look: the code that heeds one says so here."""

LIFTABLE = {"timing", "zone", "summoning sickness", "control", "color", "own protection"}
"""The obstacles that an `Allow` can lift."""
LIFTABLE |= {"defender", "flying", "hexproof", "horsemanship", "shadow", "shroud"}

DISPENSED = {"legend rule", "survives at no life", "may stay tapped", "untaps in every turn"}
"""The rules that ask after a `Dispensation`."""
DISPENSED |= {
    "assigns nothing",
    "assigns by toughness",
    "may assign as unblocked",
    "keeps its damage",
    "keeps its counters",
    "lethal by power",
    "pays life for black",
}
DISPENSED |= {CONTROLLED_WHILE_SEARCHING}
DISPENSED |= {f"keeps {color} mana" for color in ("all", "this", *COLORS.values())}
DISPENSED |= {f"keeps mana as {color}" for color in ("colorless", *COLORS.values())}

HONOURED[Dispensation] = lambda node: node.name in DISPENSED
HONOURED.update(dict.fromkeys((Allowance, CostFloor, Permit, Quota, StopsTriggers, Visible), lambda node: True))
HONOURED.update(dict.fromkeys((LimitedReduction, Menu, OfferedCost, SpendAs, SpendOnly, Surcharge), lambda node: True))
HONOURED.update(dict.fromkeys((AsTransformed, DealtAsIf, Intercept), lambda node: True))
HONOURED.update(dict.fromkeys((KeywordCost, RepeatedCost, Splice, InKind, Assistance, Discount), lambda node: True))
HONOURED.update(
    dict.fromkeys((AlsoFrom, AnyTime, AsTurnedUp, AsItAttacks, MusterBonus, Performer, Figure), lambda node: True)
)
HONOURED[Granter] = lambda node: node.known
HONOURED[Allow] = lambda node: node.despite in LIFTABLE or node.despite.endswith("walk")
HONOURED[Must] = HONOURED[Toll] = lambda node: node.pattern.kind in (Kind.ATTACK, Kind.BLOCK)


@cache
def load_the_game() -> None:
    import_all("engine.game")


@cache
def _has_handler(sort: type) -> bool:
    if issubclass(sort, Change):
        return sort in LAYERS
    if issubclass(sort, Effect) and not issubclass(sort, Ability):
        return sort in perform.registry or sort in propose.registry
    for base, dispatch in ((Ref, find), (Test, passes), (Quantity, value), (Condition, holds)):
        if issubclass(sort, base):
            return dispatch.dispatch(sort) is not dispatch.dispatch(object)
    return not issubclass(sort, Continuous)


def lacking(tree: Node | tuple[Node, ...]) -> str:
    """The name of the first node that the game can't carry out, if there is one."""
    load_the_game()
    for node in walk(tree):
        sort: type = type(node)
        if not (HONOURED[sort](node) if sort in HONOURED else _has_handler(sort)):
            return sort.__name__
    return ""


def is_supported(tree: Node | tuple[Node, ...]) -> bool:
    return not lacking(tree)


def is_playable(card: Card) -> bool:
    return all(line.stopped is None for face in reading_of(card) for line in face)


def reading_of(card: Card) -> list[list[Line]]:
    """Each face's lines. One that is `stopped` is unread, or is beyond the game."""
    compiled = compile_card(card)
    return [[_checked(it, face) for it in lines] for face, lines in zip(compiled.faces, compiled.lines, strict=True)]


def _checked(line: Line, face: Traits) -> Line:
    """A spell's lines are bound only as one ability, so they are judged as one."""
    whole = tuple(ability for ability in face.abilities if isinstance(ability, Spell))
    abilities = whole if any(isinstance(ability, Spell) for ability in line.abilities) else line.abilities
    lacks = line.stopped is None and lacking(abilities)
    return line.but(stopped=0, lacks=lacks) if lacks else line


@lru_cache(maxsize=256)
def playable_faces(card: CompiledCard) -> tuple[Traits, ...]:
    """The faces, with what the game can't carry out marked as unread. 710.1c: flipping keeps color and mana cost."""
    first = card.faces[0]
    kept = {"colors": first.colors, "mana_cost": first.mana_cost} if card.card.layout == "flip" else {}
    return tuple(
        face.but(abilities=tuple(_or_unread(ability, lines) for ability in face.abilities), **kept)
        for face, lines in zip(card.faces, card.lines, strict=True)
    )


def _or_unread(ability: Ability, lines: tuple[Line, ...]) -> Ability:
    if is_supported(ability):
        return ability
    unread = Unread(next((line.text for line in lines if ability in line.abilities), " ".join(it.text for it in lines)))
    if isinstance(ability, Activated):
        return ability.but(cost=unread, effect=unread)
    if isinstance(ability, Triggered) and is_supported(ability.patterns):
        condition = ability.condition if ability.condition and is_supported(ability.condition) else None
        return ability.but(condition=condition, effect=unread, limits=())
    if isinstance(ability, Spell):
        return unread.but(zones=(Zone.STACK,))
    zones = {zone for it, _ in spelled_out([ability]) for zone in getattr(it, "zones", ())}
    return unread.but(zones=tuple(zone for zone in Zone if zone in zones)) if zones else unread
