"""The target of a spell or ability, where the story speaks of "its target" and has never said what that is."""

from engine.model.filters import CREATURE, AnyOf, HasType, permanent
from engine.model.node import walk
from engine.model.references import Target
from engine.model.terms import Filter, Ref
from engine.model.zones import Zone
from engine.scenario.company import Unresolved
from engine.scenario.discourse import Discourse
from engine.scenario.facts import Earlier
from engine.scenario.likeness import is_permanent
from engine.scenario.modes import with_only
from engine.scenario.resolvers.aims import targeting, text_of
from engine.scenario.scenario import Entity
from engine.scenario.statements import Play, Use, Wish


def untold_target(by: Ref | None, discourse: Discourse) -> Ref:
    """A permanent of the first sort that could be targeted. A spell that nobody has cast is cast at it."""
    source = by or discourse.last_used
    uses = [it for it in discourse.story if isinstance(it, Use) and it.what == source]
    text = with_only(uses[-1].said("mode") if uses else (), text_of(source, discourse))
    slots = [it.filter for it in walk(text) if isinstance(it, Target) and it.filter.noun != "player"]
    aim = targeting(text)
    if not isinstance(source, Entity) or len(slots) != 1 or not aim.is_single or aim.zone or len(uses) > 1:
        raise Unresolved("I can't tell which one that is. Name it.")
    user = discourse.items[source.number].holder
    thing = discourse.introduce(_first_sort(slots[0]), user if aim.own else None, Zone.BATTLEFIELD)
    if uses or is_permanent(discourse.items[source.number].description):
        discourse.implied.append(Earlier((Wish("target", thing, source),)))
    else:
        discourse.implied.append(Earlier((Play(user, source, (Wish("target", thing),)),)))
        discourse.played.add(source)
    return thing


def _first_sort(slot: Filter) -> Filter:
    either = next((test for test in slot.tests if isinstance(test, AnyOf)), None)
    kinds = tuple(test for test in (either.filters[0] if either else slot).tests if isinstance(test, HasType))
    return permanent().that(*kinds) if kinds else CREATURE
