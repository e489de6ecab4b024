"""The markers and ties that keywords leave on objects and players."""

from functools import partial

from engine.game.context import Context
from engine.game.durations import end_effects
from engine.game.events import Event
from engine.game.lasting import Delayed
from engine.game.meanings import find, holds, objects, perform, permanents, present
from engine.game.objects import GameObject, Player, Thing, objects_among, players_among
from engine.game.pipeline import carry_out
from engine.game.reading.amounts import PLAYER_STATS
from engine.game.reading.filters import QUALITIES
from engine.game.rule_changes import dispensation
from engine.game.state import Game
from engine.game.support import DISPENSED
from engine.model.abilities import Keyword
from engine.model.amounts import History, Stat
from engine.model.characteristics import Traits
from engine.model.citation import Citation
from engine.model.conditions import And, Compare, TurnOf
from engine.model.continuous import FOREVER
from engine.model.designations import (
    Became,
    Confer,
    Designate,
    GainSpeed,
    Holds,
    Pair,
    PartnerOf,
    Relieved,
    Tie,
    Tied,
    UsedFor,
)
from engine.model.effects.flow import If
from engine.model.events import Kind, Pattern
from engine.model.filters import PLAYER, OpponentOf
from engine.model.references import THIS, YOU, Some
from engine.model.zones import Zone

_STATES = ("monstrous", "renowned", "suspected", "harnessed", "prepared")
_SPEED = Keyword("inherent ability", Citation("702.179d", "start your engines"))
MAX_SPEED = 4


def attained(found: GameObject, state: str) -> int | None:
    """The turn in which it last got this designation, if it has it."""
    return found.memory.get(f"attained {state}")


def is_now(state: str, found: GameObject) -> bool:
    return attained(found, state) is not None


def _is_foretold(found: GameObject) -> bool:
    """702.143c: so is the spell that it becomes."""
    casting = found.casting
    return is_now("foretold", casting and casting.card or found) or bool(casting and "foretell" in casting.paid)


def partner_of(creature: GameObject) -> GameObject | None:
    other: GameObject | None = creature.memory.get("paired")
    is_mutual = other and other.exists and creature.exists and other.memory.get("paired") is creature
    return other if is_mutual else None


QUALITIES.update({state: partial(is_now, state) for state in _STATES})
QUALITIES.update(
    {
        "foretold": _is_foretold,
        "saddled": lambda it: attained(it, "saddled") == it.game.turn,
        "suspended": lambda it: it.zone is Zone.EXILE and it.has("suspend") and it.counters["time"] > 0,
        "goaded": lambda it: dispensation(it.game, it, "goaded") is not None,
        "paired": lambda it: partner_of(it) is not None,
        "ring-bearer": lambda it: it.exists and "ring-bearer" in it.memory,
        "front face up": lambda it: not it.face,
        "creature in itself": lambda it: "creature" in it.game.view.copiable(it).types,
    }
)
PLAYER_STATS["speed"] = lambda player: player.speed
DISPENSED.add("goaded")


@perform.register
def _(effect: Designate, context: Context) -> None:
    """107.3: other abilities may use the X with which it became so (701.37c)."""
    things = objects(effect.what, context)
    for found in things:
        if effect.state == "monstrous":
            found.memory["x"] = context.x
        if not effect.on and found.memory.pop(f"attained {effect.state}", None):
            context.game.note(f"{found} is no longer {effect.state}.", effect.rule, about=[found, context.source])
            context.game.changed()
    fresh = (it for it in things if effect.on and not QUALITIES.get(effect.state, partial(is_now, effect.state))(it))
    carry_out(
        [Event(Kind.ATTAIN, it, context.actor, detail=effect.state, rules=(effect.rule,)) for it in fresh], context
    )
    end_effects(context.game, [])


@perform.register
def _(effect: Tie, context: Context) -> None:
    context.follow(context.source).memory[effect.name] = present(effect.to, context)
    context.game.changed()


@find.register
def _(ref: Tied, context: Context) -> list[Thing]:
    return list(context.source.memory.get(ref.name, ()))


def _is_free(creature: GameObject, context: Context) -> bool:
    is_own = creature.exists and creature.controller is context.controller
    return is_own and creature.is_a("creature") and not partner_of(creature)


@perform.register
def _(effect: Pair, context: Context) -> None:
    """702.95c"""
    game, source = context.game, context.source
    for other in permanents(effect.partner, context)[:1]:
        if _is_free(source, context) and _is_free(other, context):
            source.memory["paired"], other.memory["paired"] = other, source
            rules = [context.keyword.rule] if context.keyword else []
            game.note(f"{source} becomes paired with {other}.", *rules, about=[source, other])
            game.changed()


@find.register
def _(ref: PartnerOf, context: Context) -> list[Thing]:
    return [other for found in objects_among(find(ref.what, context)) if (other := partner_of(found))]


@find.register
def _(ref: UsedFor, context: Context) -> list[Thing]:
    source, used = context.source, list[Thing]()
    for event in context.game.log:
        own = event.context
        if not (own and own.keyword and own.keyword.name == ref.keyword and event.subject and not event.parent):
            continue
        is_mine = own.source is source or source.casting is not None and own.source.casting is source.casting
        is_mine = is_mine or any(it.result is source for it in own.memory.events)
        is_recent = not ref.this_turn or event.turn == context.game.turn
        if is_mine and is_recent and event.kind in (Kind.TAP, Kind.SACRIFICE, Kind.MOVE):
            used += [it for it in [event.result or event.object] if it.identity != source.identity]
    return list(dict.fromkeys(used))


@find.register
def _(ref: Became, context: Context) -> list[Thing]:
    return [found.latest for found in objects_among(find(ref.what, context))]


@find.register
def _(ref: Relieved, context: Context) -> list[Thing]:
    returned = (event.object for event in context.memory.events if event.destination is Zone.HAND)
    return [creature.attack_target for creature in returned if creature.attack_target]


@perform.register
def _(effect: Confer, context: Context) -> None:
    game, player = context.game, context.actor
    if effect.name not in player.designations:
        player.designations.add(effect.name)
        game.note(f"{player.does('get')} the {effect.name}, for good.", effect.rule, about=[player, context.source])
        game.changed()


@holds.register
def _(condition: Holds, context: Context) -> bool:
    return any(condition.name in it.designations for it in players_among(find(condition.who, context)))


@perform.register
def _(effect: GainSpeed, context: Context) -> None:
    game, player = context.game, context.actor
    if not player.speed:
        game.assume(f"{player} had no speed to begin with.")
    set_speed(game, player, player.speed + 1)
    game.note(f"{player.possessive} speed becomes {player.speed}.", _SPEED.rule, about=[player, context.source])


def set_speed(game: Game, player: Player, speed: int) -> None:
    """702.179d: with any speed comes a triggered ability that has no source."""
    if not player.speed:
        own = Context(game, game.make(Traits("speed"), player, Zone.COMMAND), player, player, keyword=_SPEED)
        slow = Compare(Stat("speed", YOU), "<", MAX_SPEED)
        unused = Compare(History(Pattern(Kind.TRIGGER, source=THIS)), "==", 0)
        loss = Pattern(Kind.LOSE_LIFE, player=Some(PLAYER.that(OpponentOf(YOU)), most=None), together=True)
        when = loss.but(provided=And((TurnOf(YOU), slow, unused)))
        game.delayed.append(Delayed((when,), If(slow, GainSpeed()), own, FOREVER, game.turn))
    player.speed = speed
    game.changed()
