"""What a permanent's arrival left behind and nobody told of, where the answer may well rest on that."""

from engine.game.objects import GameObject
from engine.game.stand_ins import stand_in
from engine.model.abilities import Triggered
from engine.model.amounts import CountersOn, Stat
from engine.model.conditions import Compare
from engine.model.effects.permanents import Tap
from engine.model.effects.zones import Destroy
from engine.model.events import ENTERS, Kind, Pattern
from engine.model.filters import HasType, Lacks, Quality
from engine.model.node import walk
from engine.model.references import THIS, Host, Target
from engine.model.zones import Zone
from engine.ruling.origins import link
from engine.ruling.stops import Contradiction
from engine.scenario.likeness import takes_only_one
from engine.scenario.questions import Returns
from engine.scenario.scenario import Entity, Item, Scenario
from engine.scenario.statements import Use
from engine.scenario.suiting import only_exiles

_UNTAPPED = Lacks(Quality("tapped"))
_LIKELY_LOYALTY = (4, 1, 12)


def suppose_the_aftermath(scenario: Scenario, made: list[GameObject]) -> None:
    told = {found.latest: item for found, item in zip(made, scenario.items, strict=True)}
    for number, (found, item) in enumerate(told.items()):
        if found.zone is not Zone.BATTLEFIELD or not found.card:
            continue
        host = found.attached_to
        if isinstance(host, GameObject) and _keeps_it_tapped(found) and host in told:
            _tap(host, told[host], found)
        if found.is_a("planeswalker") and not found.counters["loyalty"] and "stated" not in found.memory:
            _give_it_loyalty(found)
        if takes_only_one(found.base) and only_exiles(item.description) and _asks_what_comes_back(scenario):
            _give_it_a_prisoner(found)
        if "stated" not in found.memory and _is_set_off_at_once(Entity(number), found, scenario):
            raise Contradiction(f"Say how many counters {found} has.")


def _keeps_it_tapped(aura: GameObject) -> bool:
    arrivals = (it for it in aura.base.abilities if isinstance(it, Triggered) and ENTERS.about(THIS) in it.patterns)
    stops_untapping = any(isinstance(it, Pattern) and it.kind is Kind.UNTAP for it in walk(aura.base.abilities))
    return stops_untapping and any(Tap(Host()) in walk(it) for it in arrivals)


def _tap(host: GameObject, item: Item, aura: GameObject) -> None:
    if not host.tapped and _UNTAPPED not in item.description.tests:
        host.tapped = True
        host.game.assume(f"{host} is still tapped from when {aura} entered.")


def _give_it_loyalty(planeswalker: GameObject) -> None:
    """A back face may have none printed, and X is whatever was paid. What only became a copy has none."""
    if "planeswalker" in planeswalker.base.types and "became a copy" not in planeswalker.memory:
        planeswalker.counters["loyalty"] = planeswalker.game.guess(planeswalker.base.name, "loyalty", _LIKELY_LOYALTY)


def _asks_what_comes_back(scenario: Scenario) -> bool:
    """Of something that it does not name, with nothing told to be in exile."""
    asked = (it for it in walk(tuple(scenario.questions)) if isinstance(it, Returns | Pattern))
    aims = [it.what if isinstance(it, Returns) else it.destination is Zone.BATTLEFIELD and it.subject for it in asked]
    is_open = any(aim and not isinstance(aim, Entity) for aim in aims)
    return is_open and all(it.zone is not Zone.EXILE for it in scenario.items)


def _give_it_a_prisoner(jail: GameObject) -> None:
    game = jail.game
    sort = next(it.filter for it in walk(jail.base.abilities) if isinstance(it, Target))
    if sort.noun == "permanent" and game.guess(jail.base.name, "has exiled something", (True, False)):
        sort = sort if any(isinstance(it, HasType) for it in sort.tests) else sort.that(HasType("creature"))
        link(game.add(game.make(stand_in(sort, game.tick()), game.opponents(jail.holder)[0], Zone.EXILE)), jail)


def _is_set_off_at_once(entity: Entity, bomb: GameObject, scenario: Scenario) -> bool:
    """It destroys by its number of counters, which the story does nothing to tell."""
    bounds = (it for it in walk(bomb.base.abilities) if isinstance(it, Compare) and isinstance(it.left, Stat))
    if not any(isinstance(it.right, CountersOn) and it.operator == "==" for it in bounds) or bomb.casting:
        return False
    mentions = [it for it in scenario.story if entity in walk(it)]
    is_used = len(mentions) == 1 and (not isinstance(use := mentions[0], Use) or use.what == entity and not use.which)
    return is_used and any(isinstance(it, Destroy) for it in walk(bomb.base.abilities))
