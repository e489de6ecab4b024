"""Where a permanent card is, when a player is only said to "have" it and its text works from elsewhere (113.6)."""

from engine.game.state import Game
from engine.model.abilities import Activated, Keyword, spelled_out
from engine.model.node import walk
from engine.model.zones import Zone
from engine.scenario.descriptions import Somewhere, card_in
from engine.scenario.likeness import other_zones
from engine.scenario.scenario import Entity, Scenario
from engine.scenario.statements import Activate
from engine.scenario.writing.names import name_of


def zone_of(entity: Entity, scenario: Scenario, game: Game) -> Zone:
    """It is where the ability that it is used for works. If it is told of only for its text, it may be there."""
    item = scenario.items[entity.number]
    named, name = card_in(item.description), name_of(item.description)
    if not named or item.zone is not Zone.BATTLEFIELD or Somewhere() not in item.description.tests:
        return Zone.HAND if item.zone is Zone.STACK else item.zone
    text = [it for it, _ in spelled_out(named.traits.abilities) if not isinstance(it, Keyword)]
    zones = {zone for it in text if isinstance(it, Activated) for zone in it.zones}
    nodes = list(walk(scenario.statements))
    uses = [it for it in nodes if isinstance(it, Activate) and it.what == entity]
    if uses and len(zones) == 1 and Zone.BATTLEFIELD not in zones and nodes.count(entity) == len(uses):
        game.assume(f"{name} is in the {(zone := zones.pop())}.")
        return zone
    is_idle = entity not in nodes and entity not in walk(scenario.items) and len(item.description.tests) == 2
    return game.guess(name, "zone", (item.zone, *other_zones(named.traits))) if is_idle else item.zone
