"""Choosing the modes of a spell or ability (700.2)."""

from collections.abc import Callable
from itertools import combinations, combinations_with_replacement
from typing import Any

from engine.game.context import Context
from engine.game.meanings import count, find, holds
from engine.game.objects import GameObject, Player, players_among
from engine.game.reading.slots import slots
from engine.game.stops import Illegal
from engine.game.trace import listed
from engine.model.citation import Citation
from engine.model.conditions import Paid
from engine.model.effects.flow import sequence
from engine.model.effects.modes import Menu
from engine.model.events import Kind
from engine.model.filters import Among, Lacks
from engine.model.memos import memo
from engine.model.node import Node, map_children, substitute, walk
from engine.model.references import Same, Selection, is_player
from engine.model.rules import Rule
from engine.model.terms import Ability, Effect
from engine.model.zones import Zone

Way = tuple[int, ...]
"""The places of the modes that are taken, in order."""

MODES = Citation("700.2", "spell ability modal bulleted list preceded")

_LABELS_A_COPY = 1000


def chosen_modes(item: GameObject) -> Way:
    way: Way = item.context.memory.values.get(Menu, ()) if item.context else ()
    return way


def mode_costs(item: GameObject) -> list[Effect]:
    """700.2h: the additional costs of the modes that were chosen."""
    costs: list[Effect] = item.context.memory.values.get((Menu, "costs"), []) if item.context else []
    return costs


def pick_modes(
    item: GameObject, modal: Menu, is_possible: Callable[[Effect], bool], is_wanted: Callable[[list[Effect]], bool]
) -> Effect:
    """The modes that are chosen, as one effect. Where some choices of modes are `wanted`, no other is on offer."""
    game, context = item.game, item.context
    assert context
    spent = _spent(modal, context)
    every = _ways(modal, [at for at in range(len(modal.modes)) if at not in spent], context)
    wanted = [way for way in every if is_wanted([modal.modes[at] for at in way])]
    ways = _possible(wanted, modal, is_possible) or _possible(every, modal, is_possible)
    if not ways:
        raise Illegal(f"{item} has no mode that can be chosen.", Rule.CHOOSE_MODES)
    options = [tuple(modal.modes[at] for at in way) for way in ways]
    way = ways[options.index(game.choose(_chooser(modal, context), "mode", options, item, "chance" * modal.random))]
    context.memory.values[Menu] = way
    context.memory.values[Menu, "costs"] = [modal.costs[at] for at in way if modal.costs]
    which = f"mode{'s' * (len(way) > 1)} {listed(str(at + 1) for at in way)}" if way else "no mode"
    game.note(f"{item} has {which} chosen.", MODES, about=[item, context.source], routine=True)
    effect = sequence(*(relabelled(modal.modes[at], way[:place].count(at)) for place, at in enumerate(way)))
    return _aimed_apart(effect) if modal.apart else effect


def _possible(ways: list[Way], modal: Menu, is_possible: Callable[[Effect], bool]) -> list[Way]:
    """No other mode is looked into, for that may take a guess at whether it has a target."""
    possible = {at for at in sorted(set().union(*ways)) if is_possible(modal.modes[at])}
    return [way for way in ways if possible.issuperset(way)]


def _ways(modal: Menu, possible: list[int], context: Context) -> list[Way]:
    least, most = count(modal.least, context), count(modal.most, context)
    if modal.instead and holds(modal.instead[0], context):
        _, least, most = modal.instead
    if holds(Paid("entwine"), context) and context.source.zone is Zone.STACK:
        least = most = len(modal.modes)
    if modal.apart:
        most = min(most, len(context.game.in_turn_order))
    pick = combinations_with_replacement if modal.repeats else combinations
    sizes = range(context.game.make_room(most) if modal.repeats else min(most, len(possible)), least - 1, -1)
    ways: list[Way] = [way for size in sizes for way in pick(possible, size)]
    return [way for way in ways if not modal.weights or sum(modal.weights[at] for at in way) <= most]


def _spent(modal: Menu, context: Context) -> set[int]:
    """The modes of this ability of this object that may not be chosen again."""
    game = context.game
    uses = [it for it in game.log if it.kind in (Kind.ACTIVATE, Kind.TRIGGER) and it.source is context.source]
    uses = [it for it in uses if modal.fresh == "this game" or modal.fresh and it.turn == game.turn]
    return {at for use in uses if use.object.ability == context.ability for at in chosen_modes(use.object)}


def _chooser(modal: Menu, context: Context) -> Player | None:
    """700.2e"""
    if modal.random:
        return None
    return (
        next(iter(players_among(find(modal.chooser, context))), context.controller)
        if modal.chooser
        else context.controller
    )


def _aimed_apart(effect: Effect) -> Effect:
    players = [slot for slot in slots(effect) if is_player(slot)]
    for at, slot in enumerate(players):
        unlike = (Lacks(Among(Same(earlier.label))) for earlier in players[:at])
        effect = substitute(effect, slot, slot.but(filter=slot.filter.that(*unlike)))
    return effect


@memo
def relabelled(mode: Effect, copy: int) -> Effect:
    """700.2d: a mode that is taken again has targets of its own."""
    own = {node.label for node in walk(mode, Ability) if isinstance(node, Selection)}

    def shifted(tree: Any) -> Any:
        if isinstance(tree, Ability):
            return tree
        tree = map_children(tree, shifted)
        is_own = isinstance(tree, Node) and getattr(tree, "label", None) in own
        return tree.but(label=tree.label + copy * _LABELS_A_COPY) if is_own else tree

    return shifted(mode) if copy else mode
