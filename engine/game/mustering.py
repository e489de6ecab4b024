"""Tapping creatures for their total power: crew, saddle and teamwork (702.122, 702.171, 702.194)."""

from engine.game.choices import selections
from engine.game.context import Context
from engine.game.events import Event
from engine.game.meanings import count, feasible, perform, value
from engine.game.objects import GameObject, Thing, objects_among
from engine.game.pipeline import carry_out
from engine.game.reading.references import on_offer
from engine.game.rule_changes import own_effects, prohibition
from engine.game.trace import listed
from engine.model.casting import Muster, MusterBonus
from engine.model.events import Kind
from engine.model.filters import CREATURE, Among, ControlledBy, Lacks, Quality
from engine.model.references import ACTOR, THIS, Some
from engine.model.rules import Rule

_CREATURES = CREATURE.that(ControlledBy(ACTOR), Lacks(Among(THIS)), Lacks(Quality("tapped")))


def _deed(effect: Muster, creature: Thing, context: Context) -> Event:
    return Event(Kind.ACT, creature, context.actor, other=context.source, detail=effect.verb)


def _strength(creature: GameObject, effect: Muster) -> int:
    bonuses = (it for it in own_effects(creature, MusterBonus) if effect.verb in it.change.verbs)
    return max((value(it.change.power, it.context) for it in bonuses), default=creature.power)


def _ways(effect: Muster, context: Context) -> list[tuple[Thing, ...]]:
    """The smallest come first."""
    game, needed = context.game, count(effect.power, context)
    able = [it for it in on_offer(Some(_CREATURES), context, True) if not prohibition(game, _deed(effect, it, context))]
    strength: dict[Thing, int] = {creature: _strength(creature, effect) for creature in objects_among(able)}
    ways = selections(game.chooser, able, 0, None)[::-1]
    return [way for way in ways if sum(strength[creature] for creature in way) >= needed]


@feasible.register
def _(effect: Muster, context: Context) -> bool:
    return bool(_ways(effect, context))


@perform.register
def _(effect: Muster, context: Context) -> None:
    """It is not the {T} symbol, so summoning sickness is no obstacle. To tap more than are needed is unusual."""
    game, ways = context.game, _ways(effect, context)
    is_plain = all(set(ways[0]) <= set(way) for way in ways)
    chosen = game.choose(context.actor, "pick", ways, context.source, usual=is_plain)
    text = f"{context.actor.does('tap')} {listed(chosen)} to {effect.verb} {context.source}."
    game.note(text, *([context.keyword.rule] if context.keyword else [Rule.PAY_COST]), about=[context.source, *chosen])
    taps = [Event(Kind.TAP, creature, context.actor, context.source) for creature in chosen]
    carry_out(taps + [_deed(effect, creature, context) for creature in chosen], context)
