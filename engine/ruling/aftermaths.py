"""What a permanent's arrival left behind and nobody told of, where the answer may well rest on that."""

from engine.game.objects import GameObject
from engine.game.reading.history import EXILED_WITH
from engine.game.stand_ins import stand_in
from engine.model.abilities import Triggered
from engine.model.amounts import CountersOn, Stat
from engine.model.conditions import Compare
from engine.model.effects.permanents import Tap
from engine.model.effects.zones import Destroy, Move
from engine.model.events import ENTERS, Kind, Pattern
from engine.model.filters import HasType, Lacks, Quality
from engine.model.node import walk
from engine.model.references import THIS, Host, Target
from engine.model.zones import Zone
from engine.ruling.origins import link
from engine.ruling.stops import Contradiction
from engine.scenario.likeness import takes_only_one
from engine.scenario.questions import Returns
from engine.scenario.scenario import Entity, Item, Question, Scenario
from engine.scenario.statements import Do, Use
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
        if takes_only_one(found.base) and only_exiles(item.description) and "has exiled" not in found.memory:
            _fill_the_jail(found, told, scenario)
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


def _fill_the_jail(jail: GameObject, told: dict[GameObject, Item], scenario: Scenario) -> None:
    """What is asked to come back may be what it has exiled, though nobody said so."""
    asked = (it for it in walk(tuple(scenario.questions)) if isinstance(it, Returns | Pattern))
    aims = [it.what if isinstance(it, Returns) else it.destination is Zone.BATTLEFIELD and it.subject for it in asked]
    loose = [it for it, item in told.items() if it.zone is Zone.EXILE and len(item.description.tests) == 1]
    moves = (it.effect for it in scenario.statements if isinstance(it, Do) and not it.source)
    if any(isinstance(it, Move) and it.to.zone is Zone.EXILE and it.what in aims for it in moves):
        raise Contradiction(f"Say whether it is {jail} that exiles it.")
    for card in (it for it in loose if Entity(-1 - it.identity) in aims and EXILED_WITH not in it.memory):
        if jail.game.guess(card.base.name, f"is exiled with {jail}", (True, False)):
            link(card, jail)
            break
    if any(aim and not isinstance(aim, Entity) for aim in aims) and not jail.game.zone(Zone.EXILE):
        _give_it_a_prisoner(jail)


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
    mentions = [it for it in scenario.statements if not isinstance(it, Question) and entity in walk(it)]
    is_used = len(mentions) == 1 and isinstance(use := mentions[0], Use) and use.what == entity and use.which != 1
    return is_used and any(isinstance(it, Destroy) for it in walk(bomb.base.abilities))
