"""One who is said to kill a creature with an ability that deals a little damage uses that as often as it takes."""

from math import ceil

from engine.game.meanings import objects
from engine.game.objects import GameObject
from engine.model.abilities import Activated
from engine.model.effects.life import Damage
from engine.model.events import DIES, LEAVES
from engine.model.node import walk
from engine.model.replacements import Replacement
from engine.model.terms import Ref
from engine.ruling.director import Director
from engine.scenario.resolvers.multiples import can_be_repeated
from engine.scenario.statements import Activate, Expected, Meant, Wish


def as_often_as_it_takes(use: Activate, source: GameObject, ability: Activated, director: Director) -> Activate:
    each = ability.effect.amount if isinstance(ability.effect, Damage) else None
    is_plain = {it.topic for it in use.wishes} == {"effect", "target"} and len(use.wishes) == 2
    if not isinstance(each, int) or not is_plain or director.trying or not can_be_repeated(ability):
        return use
    (aim,), purposes = use.said("target"), (it for it in director.rest[:1] if isinstance(it, Meant | Expected))
    if not isinstance(aim, Ref) or not any(it.pattern in (DIES.about(aim), LEAVES.about(aim)) for it in purposes):
        return use
    others = tuple(it.base.abilities for it in director.game.objects if it is not source)
    if source.has("deathtouch") or any(isinstance(it, Replacement) for it in walk(others)):
        return use
    left = [it.toughness - it.damage for it in objects(aim, director.context) if it.card and it.is_a("creature")]
    return use.but(wishes=(*use.wishes, Wish("times", ceil(left[0] / each)))) if left and left[0] > each > 0 else use
