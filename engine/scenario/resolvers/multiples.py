"""An ability that is said to do several times what it does once is activated that often."""

from engine.model.abilities import Activated
from engine.model.effects.counters import Loyalty
from engine.model.effects.permanents import Tap
from engine.model.effects.zones import Sacrifice
from engine.model.node import Node, walk
from engine.model.references import THIS, Some, TopCards
from engine.model.replacements import Replacement
from engine.model.terms import Effect, Ref
from engine.scenario.discourse import Discourse
from engine.scenario.resolvers.aims import text_of
from engine.scenario.scenario import Entity
from engine.scenario.statements import Use, Wish
from engine.scenario.told_effects import counterparts


def with_the_times_implied(use: Use, source: Ref, discourse: Discourse) -> Use:
    """Not so where something may make more of one activation."""
    told = [it for it in use.said("effect") if isinstance(it, Effect) and (amount_of(it) or 0) > 1]
    if len(told) != 1 or use.said("times") or use.said("payment"):
        return use
    abilities = [it for it in text_of(source, discourse) if isinstance(it, Activated) and can_be_repeated(it)]
    amounts = {amount_of(it) for ability in abilities for it in counterparts(told[0], ability.effect)}
    others = tuple(text_of(Entity(at), discourse) for at in range(len(discourse.items)) if Entity(at) != source)
    if len(amounts) != 1 or not (each := amounts.pop()) or any(isinstance(it, Replacement) for it in walk(others)):
        return use
    times, rest = divmod(amount_of(told[0]) or 0, each)
    return use if rest or times < 2 else use.but(wishes=(*use.wishes, Wish("times", times)))


def can_be_repeated(ability: Activated) -> bool:
    costs = list(walk(ability.cost))
    return not (Tap(THIS, symbol=True) in costs or Sacrifice(THIS) in costs or Loyalty in map(type, costs))


def amount_of(effect: Node) -> int | None:
    things = getattr(effect, "what", getattr(effect, "tokens", None))
    if isinstance(things, Some | TopCards):
        amount: object = things.most if isinstance(things, Some) else things.count
    else:
        amount = getattr(effect, "amount", getattr(effect, "count", None))
    return amount if isinstance(amount, int) else None
