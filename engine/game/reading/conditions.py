"""Whether conditions hold."""

import operator
from collections.abc import Callable

from engine.game.changes import LAYERS, Layer
from engine.game.context import Context, These
from engine.game.events import Event
from engine.game.meanings import as_arrived, fits, holds, includes, value
from engine.game.objects import GameObject, Thing
from engine.game.pieces import pieces
from engine.game.reading.references import candidates
from engine.game.rule_changes import allowance
from engine.model import conditions
from engine.model.abilities import NeverUsed, spelled_out
from engine.model.events import Kind
from engine.model.filters import InZone
from engine.model.node import walk
from engine.model.references import Some
from engine.model.steps import MAIN_PHASES
from engine.model.terms import Continuous, Ref

COMPARISONS: dict[str, Callable[[int, int], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    "==": operator.eq,
    ">=": operator.ge,
    ">": operator.gt,
}


def _of_any_or_all(what: Ref, test: Callable[[Thing], bool], context: Context) -> bool:
    if isinstance(what, Some):
        return sum(map(test, candidates(what.filter, context))) >= max(1, value(what.least, context))
    things = as_arrived(what, context)
    return bool(things) and all(map(test, things))


@holds.register
def _(condition: conditions.Compare, context: Context) -> bool:
    return COMPARISONS[condition.operator](value(condition.left, context), value(condition.right, context))


@holds.register
def _(condition: conditions.Matches, context: Context) -> bool:
    """What something is may be said of it as it last was, but where it is must be so now."""
    description = condition.filter
    if description.noun == "permanent" and description.tests:
        description = description.but(noun="anything")
    asks_where = any(isinstance(test, InZone) for test in walk(description.tests, Ref))

    def test(thing: Thing) -> bool:
        return any(fits(description, it, context) for it in (context.live([thing]) if asks_where else [thing]))

    return _of_any_or_all(condition.what, test, context)


@holds.register
def _(condition: conditions.Quantified, context: Context) -> bool:
    return _of_any_or_all(condition.what, lambda it: holds(condition.condition, context.but(examined=it)), context)


@holds.register
def _(condition: conditions.Not, context: Context) -> bool:
    return not holds(condition.condition, context)


@holds.register
def _(condition: conditions.And, context: Context) -> bool:
    return all(holds(part, context) for part in condition.parts)


@holds.register
def _(condition: conditions.Or, context: Context) -> bool:
    return any(holds(part, context) for part in condition.parts)


@holds.register
def _(condition: conditions.TurnOf, context: Context) -> bool:
    return any(includes(condition.who, player, context) for player in context.game.active.team)


@holds.register
def _(condition: conditions.During, context: Context) -> bool:
    return context.game.step in condition.steps


@holds.register
def _(condition: conditions.SorceryTiming, context: Context) -> bool:
    game = context.game
    return context.controller in game.active.team and game.step in MAIN_PHASES and not game.stack


@holds.register
def _(condition: conditions.TimesUsed, context: Context) -> bool:
    uses = [event for event in uses_of(context) if event.turn == context.game.turn]
    is_boast = context.keyword is not None and context.keyword.name == "boast"
    most = allowance(context.game, context.source, "boasts", condition.limit)[0] if is_boast else condition.limit
    return most is None or len(uses) < most * _instances(context)


@holds.register
def _(condition: NeverUsed, context: Context) -> bool:
    return len(uses_of(context)) < _instances(context)


def uses_of(context: Context) -> list[Event]:
    """The activations or triggerings of this ability. 602.5c: a new copy effect gives it anew."""
    game, source = context.game, context.source
    copyings = (it.timestamp for it in game.lasting if _makes_a_copy_of(source, it.effect))
    since = max(copyings, default=0)
    uses = (it for it in game.log if it.kind in (Kind.ACTIVATE, Kind.TRIGGER) and it.source is source)
    return [it for it in uses if it.object.ability == context.ability and it.object.identity > since]


def _makes_a_copy_of(found: GameObject, effect: Continuous) -> bool:
    own = (it for it in pieces(effect)[0] if isinstance(it.what, These) and found in it.what.things)
    return any(LAYERS[type(change)] is Layer.COPY for it in own for change in it.changes)


def _instances(context: Context) -> int:
    """602.5c: each of several abilities with the same words has a limit of its own."""
    return max(1, sum(ability == context.ability for ability, _ in spelled_out(context.source.traits.abilities)))


@holds.register
def _(condition: conditions.Paid, context: Context) -> bool:
    casting = context.source.casting
    return casting is not None and condition.name in casting.paid


@holds.register
def _(condition: conditions.Did, context: Context) -> bool:
    return context.memory.did
