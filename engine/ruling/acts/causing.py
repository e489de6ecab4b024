"""Bringing about what the story tells of, where nothing that it describes does."""

from typing import Any

from engine.game.combatants import attackers, defender_of
from engine.game.meanings import feasible, find, objects, perform
from engine.game.objects import Player, Thing
from engine.model.abilities import Unread
from engine.model.amounts import X
from engine.model.conditions import Matches
from engine.model.continuous import FOREVER, THIS_TURN, Affects, Boost, Grant, SetSize, SetTypes
from engine.model.effects.counters import RemoveCounters
from engine.model.effects.flow import Apply, As, Simultaneously
from engine.model.effects.life import Damage, GainLife, Lose, LoseLife
from engine.model.effects.permanents import PhaseOut, Tap, Transform, Unattach, Untap
from engine.model.effects.zones import Destination, Destroy, Discard, Draw, Mill, Move, Sacrifice
from engine.model.events import Kind, Pattern
from engine.model.node import walk
from engine.model.references import CANDIDATE, All, OwnerOf, Some
from engine.model.replacements import EnterWith
from engine.model.steps import COMBAT, Step
from engine.model.terms import Effect, Ref
from engine.model.zones import Zone
from engine.ruling.director import Director, enact
from engine.ruling.stops import Contradiction
from engine.scenario.descriptions import card_in
from engine.scenario.developments import Arrives, Inflicted, Lethal
from engine.scenario.discourse import entities_in
from engine.scenario.scenario import Entity, Latest
from engine.scenario.statements import (
    Attack,
    Block,
    Happens,
    Life,
)
from engine.scenario.told_effects import Something, parts_of, sign_of

_CAUSES = {
    Kind.DESTROY: Destroy,
    Kind.SACRIFICE: Sacrifice,
    Kind.DISCARD: Discard,
    Kind.TAP: Tap,
    Kind.UNTAP: Untap,
    Kind.TRANSFORM: Transform,
    Kind.UNATTACH: Unattach,
}
_WAYS_OUT = (Zone.GRAVEYARD, Zone.EXILE, Zone.HAND)
_SOME_AMOUNTS = (1, 4, 12)
UNCAUSED = "Nothing that you describe brings that about. Say what causes it."


def is_brought_to_blows(hit: Pattern, director: Director) -> bool | None:
    """Start the combat in which a creature deals damage. False if it is to deal it outside of one, through an effect
    that nobody named, and None if neither will do.
    """
    context, victim = director.context, None if isinstance(hit.subject, Some | All) else hit.subject
    if not hit.source or attackers(director.game):
        return None
    sources = objects(hit.source, context)
    if sources and not any(it.card or it.zone is Zone.BATTLEFIELD for it in sources) and "combat" not in hit.tags:
        return False
    is_able = any(isinstance(node, Damage | Unread) for it in sources for node in walk(it.traits.abilities))
    if "combat" not in hit.tags and (is_able or not all(it.is_a("creature") for it in sources)):
        return None
    is_blocked = victim and not all(map(defender_of, find(victim, context)))
    ways: list[Attack | Block | None] = [Attack(None, hit.source, victim)]
    if victim and is_blocked:
        ways = [Block(None, victim, hit.source), Block(None, hit.source, victim)]
    if victim and "combat" not in hit.tags:
        ways = [None] if "combat" in hit.without else [*ways, None]
    if way := ways[director.game.guess(f"the damage ({len(director.game.log)})", "source", range(len(ways)))]:
        enact(way, director)
    director.strain += not (way or is_blocked)
    return way is not None


def carry_out(effect: Effect, who: Ref | None, director: Director) -> None:
    game = director.game
    director.begin_action()
    things = [it for node in walk(effect) if isinstance(node, Entity | Latest) for it in find(node, director.context)]
    player = director.player(who) or next((it.controller for it in things if hasattr(it, "controller")), game.active)
    if any(isinstance(it, Destination) and it.attacking for it in walk(effect)) and game.step not in COMBAT:
        director.advance_until(lambda: game.step is Step.ATTACKERS and game.active is player)
    context = director.context.but(controller=player, actor=player, memory=director.context.memory.copied())
    start, notes = len(game.log), len(game.trace)
    if not isinstance(effect, Move) and not feasible(effect, context) and not director.trying:
        raise Contradiction("That can't be done at that point.")
    if who and isinstance(effect, Destroy | Move | Damage):
        suppose_no_spell(director)
    perform(_with_a_duration(_with_a_size(effect, director), director), context)
    if len(game.log) == start and len(game.trace) == notes:
        raise Contradiction("There is nothing for that to be done to at that point.")
    signs = [sign_of(part, None) for _, part in parts_of(effect)]
    kinds = {sign[0].kind for sign in signs if sign}
    director.claimed.update(event for event in game.log[start:] if event.kind in kinds)
    director.noted = len(game.trace)
    director.end_action()


def suppose_no_spell(director: Director) -> None:
    """What a player does by no named means may well be done with a spell."""
    texts = walk(tuple(it.traits.abilities for it in director.game.battlefield))
    if any(isinstance(it, Pattern) and it.kind is Kind.CAST for it in texts):
        director.game.assume("no spell is cast but those that you name.")


def _with_a_duration(effect: Effect, director: Director) -> Effect:
    """What "gets +2/+2" or "gains flying" may do so for the turn or for good."""
    if (
        isinstance(effect, Apply)
        and effect.duration == FOREVER
        and any(isinstance(it, Boost | Grant) for it in walk(effect))
    ):
        return effect.but(duration=director.game.guess("that effect", "duration", (THIS_TURN, FOREVER)))
    return effect


def _with_a_size(effect: Effect, director: Director) -> Effect:
    """What is made a creature, by nothing that was named, is of an unknown size and not 0/0."""
    if not isinstance(effect, Apply) or not isinstance(change := effect.effect, Affects):
        return effect
    is_animated = any(isinstance(it, SetTypes) and "creature" in it.types for it in change.parts)
    if not is_animated or any(isinstance(it, SetSize) for it in change.parts):
        return effect
    size = director.game.guess("what becomes a creature", "size", _SOME_AMOUNTS)
    return effect.but(effect=change.but(parts=(*change.parts, SetSize(size, size))))


def cause_of(statement: Happens, director: Director) -> Effect | None:
    pattern = statement.pattern
    if pattern.kind is Kind.LOSE and pattern.player:
        return Lose()
    if pattern.kind in (Kind.GAIN_LIFE, Kind.LOSE_LIFE) and pattern.player and not pattern.tags:
        return (GainLife if pattern.kind is Kind.GAIN_LIFE else LoseLife)(_some_amount("the change of life", director))
    if not pattern.subject or pattern.provided and not isinstance(pattern.provided, Matches):
        return None
    if pattern.kind is Kind.MILL and isinstance(pattern.subject, Entity):
        return As(OwnerOf(pattern.subject), Mill(1))
    if pattern.kind is Kind.ACT and pattern.detail == "phase out":
        return PhaseOut(pattern.subject)
    if pattern.kind is Kind.DAMAGE and not (pattern.source or pattern.tags):
        lethal = [lethal_to(it) for it in find(pattern.subject, director.context) if isinstance(statement, Lethal)]
        return Damage(Something(), max(lethal) if lethal else _some_amount("the damage", director), pattern.subject)
    if pattern.kind is Kind.REMOVE_COUNTERS and isinstance(statement, Inflicted):
        return RemoveCounters(None, pattern.detail, pattern.subject)
    if _is_dredged(pattern, director):
        return As(OwnerOf(pattern.subject), Draw())
    if pattern.kind is Kind.MOVE:
        ways_out = [it for it in _WAYS_OUT if it is not pattern.origin]
        zone = pattern.destination or director.game.guess("what leaves", "zone that it goes to", ways_out)
        to = Destination(
            zone,
            controller=pattern.player or OwnerOf(CANDIDATE),
            tapped="tapped" in pattern.tags,
            attacking=isinstance(statement, Arrives) and statement.attacking,
            counters=_counters_to_give(statement, director),
        )
        things: list[Ref] = [*entities_in(pattern.subject)] or [pattern.subject]
        zones = {getattr(it, "zone", None) for it in find(pattern.subject, director.context)}
        if pattern.origin and zones != {pattern.origin} or pattern.destination in zones:
            return None
        return Simultaneously(tuple(Move(it, to.but(transformed=_is_a_back_face(it, to, director))) for it in things))
    cause: Any = _CAUSES.get(pattern.kind)
    return cause and cause(pattern.subject)  # type: ignore[no-any-return]


def _is_dredged(move: Pattern, director: Director) -> bool:
    """702.52a: that takes a draw to replace."""
    is_chosen = any(wish.topic == "may" and wish.source == move.subject for wish in director.wishes.pending)
    cards = objects(move.subject, director.context) if move.subject and move.destination is Zone.HAND else []
    return is_chosen and any(card.has("dredge") for card in cards)


def lethal_to(thing: Thing) -> int:
    if isinstance(thing, Player):
        return thing.life
    return (
        thing.toughness - thing.damage
        if thing.is_a("creature")
        else thing.counters["loyalty"] + thing.counters["defense"]
    )


def _some_amount(of: str, director: Director) -> int:
    return director.game.guess(of, "amount", _SOME_AMOUNTS)


def _counters_to_give(statement: Happens, director: Director) -> tuple[tuple[int, str], ...]:
    if not isinstance(statement, Arrives) or not statement.pattern.subject:
        return ()
    text = tuple(it.traits.abilities for it in objects(statement.pattern.subject, director.context))
    own = [node for node in walk(text) if isinstance(node, EnterWith) and X() not in walk(node)]
    return () if own else statement.counters


def _is_a_back_face(what: Ref, to: Destination, director: Director) -> bool:
    item = director.scenario.items[what.number] if isinstance(what, Entity) else None
    named = item and item.zone is Zone.HAND and to.zone is Zone.BATTLEFIELD and card_in(item.description)
    return bool(named and named.face)


def suppose_little_life(who: Ref | None, director: Director) -> None:
    """A player who is said to be killed by a play had no more life than that takes, unless the total is told."""
    player, game = director.player(who), director.game
    told = (director.player(it.who) for it in director.scenario.statements if isinstance(it, Life))
    is_open = player and player not in told and not director.trying and player.life == player.starting_life
    if player and is_open and game.guess(player, "is low on life", (False, True)):
        director.strain += 1
        player.life = 1
