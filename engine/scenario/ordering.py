"""Resolving "in that order", where it is said of permanents that other words have brought in."""

from itertools import pairwise

from engine.model.terms import Test
from engine.model.zones import Zone
from engine.scenario.company import Unresolved
from engine.scenario.descriptions import Entered, Wearing
from engine.scenario.discourse import Discourse, entities_in
from engine.scenario.facts import AsListed, EnteredBefore
from engine.scenario.referring import in_passing, resolved
from engine.scenario.scenario import Entity, Statement


@resolved.register
def _(test: Entered, discourse: Discourse) -> Test:
    return test.but(than=test.than and in_passing(test.than, discourse))


@resolved.register
def _(statement: AsListed, discourse: Discourse) -> tuple[Statement, ...]:
    """It is said of those of the last sentence that has several, or of all so far."""
    there = [Entity(at) for at, it in enumerate(discourse.items) if it.zone is Zone.BATTLEFIELD]
    if len(there) < 2 or discourse.played:
        raise Unresolved("I can't tell what entered in that order.")
    when = {entity: at for ref, at in discourse.mentioned for entity in entities_in(ref)}
    last = [it for it in there if when.get(it) == max(when.values())]
    meant = discourse.settle([there, last]) if 1 < len(last) < len(there) else there
    return tuple(EnteredBefore(*pair) for pair in pairwise(_as_named(meant, discourse)))


def _as_named(entities: list[Entity], discourse: Discourse) -> list[Entity]:
    """What a thing wears is named after it, but is an item before it."""
    worn = {
        host: [
            it
            for test in discourse.items[host.number].description.tests
            if isinstance(test, Wearing)
            for it in entities_in(test.what)
            if it in entities
        ]
        for host in entities
    }
    return [it for host in entities if not any(host in its for its in worn.values()) for it in (host, *worn[host])]
