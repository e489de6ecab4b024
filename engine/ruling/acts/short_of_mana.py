"""How a spell is paid for, where the story tells of all that its caster has to pay with (601.2g, 118.9, 107.4f)."""

from collections.abc import Iterator
from contextlib import contextmanager

from engine.game.context import Context
from engine.game.mana import LIFE_FOR_MANA
from engine.game.meanings import feasible, includes
from engine.game.objects import GameObject, Player
from engine.model.abilities import Unread
from engine.model.effects.mana import AddMana, PayMana
from engine.model.events import Kind, Pattern
from engine.model.filters import HasType, Other
from engine.model.mana import mana_value
from engine.model.node import walk
from engine.model.rule_changes import AlternativeCost, CostChange, CostFloor, Permit
from engine.model.zones import Zone
from engine.ruling.director import Director
from engine.scenario.facts import NoneSuch
from engine.scenario.statements import Activate, NothingElse, Play, Use, Wish

_LAND = (HasType("land"),)
_SETTLE_THE_WAY = ("cost", "not cost", "spent", "free", "floating", "in part", "life", LIFE_FOR_MANA)


def imply_the_way(play: Play, card: GameObject, player: Player, director: Director) -> None:
    price = card.traits.mana_cost
    ways = [it.name for it in walk(card.base.abilities) if isinstance(it, AlternativeCost) and not it.zone]
    symbols = sum(it.endswith("/P") for it in price)
    if not (ways or symbols) or card.zone is not Zone.HAND or director.trying or any(map(play.said, _SETTLE_THE_WAY)):
        return
    lands = _lands_to_pay_with(play, player, director)
    if lands is None or lands >= mana_value(price) or _has_other_sources(director) or _is_repriced(director):
        return
    if ways:
        director.wishes.add(Wish("cost", director.game.guess(str(card), "cost that is paid", tuple(ways))), play.what)
    elif numbers := range(mana_value(price) - lands, symbols + 1):
        for _ in range(director.game.guess(str(card), "life that is paid", tuple(numbers))):
            director.wishes.add(Wish(LIFE_FOR_MANA, True), play.what)


@contextmanager
def paying_with_what_there_is(play: Play, card: GameObject, player: Player, director: Director) -> Iterator[None]:
    """If those things can pay for the one play that the player makes, they do."""
    uses = (it for it in walk(director.scenario.statements) if isinstance(it, Use) and it.who in (None, play.who))
    is_open = not (player.counts_mana or director.trying or {it.topic for it in play.wishes} - {"target"})
    own = [it for it in director.game.battlefield if it.controller is player]
    is_open &= any(it.is_a("land") or it.is_a("artifact") for it in own)  # "Only an Elf" may be said of creatures.
    if not (is_open and _has_nothing_else(player, director) and len(list(uses)) == 1) or card.zone is not Zone.HAND:
        yield
        return
    player.counts_mana = True
    player.counts_mana = feasible(PayMana(card.traits.mana_cost), Context.of(card)) and not _is_repriced(director)
    try:
        yield
    finally:
        player.counts_mana = False


def _has_nothing_else(player: Player, director: Director) -> bool:
    facts = (it for it in director.scenario.statements if isinstance(it, NothingElse))
    closings = (it for it in facts if not isinstance(it, NoneSuch) or it.sort.without(Other).tests == _LAND)
    return not player.pool and any(includes(it.who, player, director.context) for it in closings)


def _is_repriced(director: Director) -> bool:
    texts = tuple(it.base.abilities for it in director.game.objects)
    return any(isinstance(it, CostChange | CostFloor | Permit | Unread) for it in walk(texts))


def _lands_to_pay_with(play: Play, player: Player, director: Director) -> int | None:
    """None unless the story tells of all that there are, or of several that are tapped for it."""
    tapped = [it for it in play.said("mana ability") if isinstance(it, Activate)]
    if tapped:
        return len(tapped) if len(tapped) > 1 and not player.pool else None
    lands = sum(it.controller is player and it.is_a("land") for it in director.game.battlefield)
    is_landless = any(isinstance(it, NoneSuch) and it.sort.tests == _LAND for it in director.scenario.statements)
    return lands if (lands or is_landless) and _has_nothing_else(player, director) else None


def _has_other_sources(director: Director) -> bool:
    texts = tuple(it.base.abilities for it in director.game.objects if "basic" not in it.base.types)
    return any(isinstance(it, AddMana) or isinstance(it, Pattern) and it.kind is Kind.ADD_MANA for it in walk(texts))
