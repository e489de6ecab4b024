"""Whose mana ability it is, when something is tapped or sacrificed "for mana": its own, or one that it pays for."""

from engine.model.abilities import Activated
from engine.model.effects.mana import AddMana
from engine.model.effects.permanents import Tap
from engine.model.effects.zones import Sacrifice
from engine.model.filters import HasType
from engine.model.node import walk
from engine.model.references import Pronoun, Some
from engine.model.terms import Filter, Ref
from engine.scenario.descriptions import Whose
from engine.scenario.discourse import Discourse, entities_in
from engine.scenario.resolvers.aims import text_of
from engine.scenario.resolvers.payments import makes_mana
from engine.scenario.scenario import Entity
from engine.scenario.statements import Use, Wish


def for_mana(use: Use, things: Ref, discourse: Discourse) -> tuple[Use, Ref]:
    """The use, and its source. Three things that are tapped for {G}{G}{G} may also make one each."""
    payment = next((it for it in use.said("given up") if isinstance(it, Tap | Sacrifice)), None)
    wishes = tuple(wish for wish in use.wishes if wish.topic != "given up")
    if payment and (outlet := _outlet(payment, things, discourse)):
        return use.but(wishes=(*wishes, Wish("payment", payment.but(what=things)))), outlet
    words = use.what.filter if isinstance(use.what, Pronoun) else Filter()
    if (
        words.plural
        and {it for it in words.tests if not isinstance(it, Whose)} == {HasType("land")}
        and len(words.tests) == 2
    ):
        wishes += (Wish("every land", True),)
    number = len(entities_in(things))
    lots = [it for it in use.said("mana") if isinstance(it, tuple) and len(it) == number and len(set(it)) == 1]
    return use.but(wishes=tuple(it.but(value=lots[0][:1]) if it.value in lots else it for it in wishes)), things


def _outlet(payment: Tap | Sacrifice, things: Ref, discourse: Discourse) -> Entity | None:
    parts = entities_in(things)
    holders = {discourse.items[it.number].holder for it in parts}
    own = [Entity(at) for at, item in enumerate(discourse.items) if item.holder in holders or not item.holder]
    if not any(_pays_by_itself(payment, it, discourse) for it in parts):
        outlets = [it for it in own if _numbers_taken(payment, it, discourse)]
    else:
        outlets = [it for it in parts if len(parts) in _numbers_taken(payment, it, discourse) and len(parts) > 1]
    return discourse.settle(outlets) if parts and outlets else None


def _mana_costs(source: Ref, discourse: Discourse) -> list[object]:
    abilities = (it for it in walk(text_of(source, discourse)) if isinstance(it, Activated))
    return [
        step for it in abilities if any(isinstance(node, AddMana) for node in walk(it.effect)) for step in walk(it.cost)
    ]


def _pays_by_itself(payment: Tap | Sacrifice, thing: Entity, discourse: Discourse) -> bool:
    costs = _mana_costs(thing, discourse)
    return any(type(it) is type(payment) for it in costs) if costs else makes_mana(thing, discourse)


def _numbers_taken(payment: Tap | Sacrifice, source: Entity, discourse: Discourse) -> list[object]:
    steps = (it for it in _mana_costs(source, discourse) if isinstance(it, type(payment)))
    return [it.what.most for it in steps if isinstance(it.what, Some)]
