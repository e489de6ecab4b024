"""Whose turn it is when the story starts, and how far along."""

from engine.game.meanings import objects
from engine.game.objects import GameObject, Player
from engine.model.abilities import Triggered
from engine.model.casting import CouldBeCast
from engine.model.conditions import SorceryTiming, TurnOf
from engine.model.effects.counters import Loyalty
from engine.model.events import Pattern
from engine.model.node import Node, walk
from engine.model.references import ActivePlayer
from engine.model.steps import TURN, Step
from engine.ruling.director import Director
from engine.ruling.intervening import suppose_the_conditions
from engine.ruling.references import laid_out
from engine.scenario import statements
from engine.scenario.descriptions import card_in
from engine.scenario.facts import HasDrawn, StatedTurn
from engine.scenario.scenario import Entity


def open_the_turn(director: Director) -> None:
    """The first thing that can be done only in one's own turn settles it. If nothing does, it is an unknown."""
    game = director.game
    director.seen = len(game.log)
    suppose_the_conditions(director)
    told = [node for node in walk(director.scenario.statements) if isinstance(node, _TELLING)]
    at, implied = next(((at, it) for at, node in enumerate(told) if (it := _whose_turn(node, director))), (0, None))
    if implied and at and isinstance(told[at], statements.At):
        implied = _before_that_turn(told[0], implied, director)
    game.active = implied or (
        game.guess("the turn", "whose", game.players) if _turn_may_matter(director) else game.active
    )
    if told and isinstance(first := told[0], statements.At) and first.step and first.step is not Step.FIRST_MAIN:
        start = TURN.index(first.step) - 1 if TURN.index(first.step) < TURN.index(Step.FIRST_MAIN) else None
        if first.step is Step.DRAW and len(told) == 1 and _is_owed_an_upkeep(director):
            start = TURN.index(Step.UNTAP)
        if start is not None and not first.later:
            game.step, game.upcoming = TURN[start], list(TURN[start + 1 :])


_TELLING = (HasDrawn, statements.Action, statements.At, statements.Happens)


def _is_owed_an_upkeep(director: Director) -> bool:
    """Something triggers in it, and the story gives no life total that would have counted that already."""
    text = tuple(it.traits.abilities for it in director.game.battlefield)
    is_stated = any(isinstance(it, statements.Life) for it in director.scenario.statements)
    return not is_stated and any(isinstance(it, Pattern) and it.detail == Step.UPKEEP for it in walk(text))


def _before_that_turn(first: Node, later: Player, director: Director) -> Player:
    """What one player does before another's turn is spoken of was in that player's own.

    Only "it is their turn" may be an afterthought that tells when it was.
    """
    doer = director.player(first.who) if isinstance(first, statements.Use) else None
    if not doer or doer is later:
        return later
    is_stated = any(isinstance(it, StatedTurn) for it in director.scenario.statements)
    return director.game.guess("the turn", "whose", (later, doer)) if is_stated else doer


def needs_own_main_phase(card: GameObject) -> bool:
    traits = card.traits
    faces = card.card.faces if card.card and card.card.card.layout in ("split", "adventure") else [traits]
    return (
        "types" not in traits.unknown and not card.has("flash") and all("instant" not in face.types for face in faces)
    )


def _whose_turn(node: Node, director: Director) -> Player | None:
    game, context = director.game, director.context
    if isinstance(node, statements.At):
        player = director.player(node.whose)
        return game.opponents(player)[-1] if player and node.later and len(director.scenario.statements) > 2 else player
    if isinstance(node, statements.Attack):
        return director.player(node.who) or next((it.holder for it in objects(node.attackers, context)), None)
    if isinstance(node, statements.HoldBack) or isinstance(node, HasDrawn) and node.for_the_turn:
        return director.player(node.who)
    if isinstance(node, statements.Block):
        blockers = objects(node.blockers, context) if isinstance(node.blockers, Entity) else []
        player = director.player(node.who) or next((it.holder for it in blockers), None)
        return player and game.opponents(player)[0]
    if isinstance(node, statements.Use) and isinstance(node.what, Entity):
        card = laid_out(node.what, context)
        slow = any(isinstance(it, SorceryTiming | Loyalty | CouldBeCast) for it in walk(card.traits.abilities))
        named = card_in(director.scenario.items[node.what.number].description)
        is_a_slow_face = named and len(named.card.faces) > 1 and "instant" not in named.traits.types
        is_slow_to_play = needs_own_main_phase(card) or is_a_slow_face and not card.has("flash")
        if is_slow_to_play if isinstance(node, statements.Play) else slow:
            return director.player(node.who) or card.holder
    return None


def _turn_may_matter(director: Director) -> bool:
    nodes = [(found.holder, node) for found in director.game.objects for node in walk(found.base.abilities)]
    watchers = {holder for holder, node in nodes if isinstance(node, Triggered)}
    return len(watchers) > 1 or any(isinstance(node, TurnOf | ActivePlayer) for _, node in nodes)
