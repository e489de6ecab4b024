"""A spell that is cast with too few lands for its mana cost is cast in the other way that it has (118.9, 107.4f)."""

from engine.game.mana import LIFE_FOR_MANA
from engine.game.meanings import includes
from engine.game.objects import GameObject, Player
from engine.model.abilities import Unread
from engine.model.effects.mana import AddMana
from engine.model.filters import HasType
from engine.model.mana import mana_value
from engine.model.node import walk
from engine.model.rule_changes import AlternativeCost, CostChange, Permit
from engine.model.zones import Zone
from engine.ruling.director import Director
from engine.scenario.facts import NoneSuch, NothingElse
from engine.scenario.statements import Activate, Play, Wish

_SETTLE_THE_WAY = ("cost", "not cost", "spent", "free", "floating", "in part", "life", LIFE_FOR_MANA)


def imply_the_way(play: Play, card: GameObject, player: Player, director: Director) -> None:
    price = card.traits.mana_cost
    ways = [it.name for it in walk(card.base.abilities) if isinstance(it, AlternativeCost) and not it.zone]
    symbols = sum(it.endswith("/P") for it in price)
    if not (ways or symbols) or card.zone is not Zone.HAND or director.trying or any(map(play.said, _SETTLE_THE_WAY)):
        return
    lands = _lands_to_pay_with(play, player, director)
    if lands is None or lands >= mana_value(price) or _has_other_help(director):
        return
    if ways:
        director.wishes.add(Wish("cost", director.game.guess(str(card), "cost that is paid", tuple(ways))), play.what)
    elif numbers := range(mana_value(price) - lands, symbols + 1):
        for _ in range(director.game.guess(str(card), "life that is paid", tuple(numbers))):
            director.wishes.add(Wish(LIFE_FOR_MANA, True), play.what)


def _lands_to_pay_with(play: Play, player: Player, director: Director) -> int | None:
    """None unless the story tells of all that there are, or of several that are tapped for it."""
    tapped = [it for it in play.said("mana ability") if isinstance(it, Activate)]
    if tapped:
        return len(tapped) if len(tapped) > 1 else None
    lands = sum(it.controller is player and it.is_a("land") for it in director.game.battlefield)
    facts = (it for it in director.scenario.statements if isinstance(it, NothingElse))
    closings = (it for it in facts if (it.sort.tests == (HasType("land"),) if isinstance(it, NoneSuch) else lands))
    return lands if not player.pool and any(includes(it.who, player, director.context) for it in closings) else None


def _has_other_help(director: Director) -> bool:
    """Something other than a basic land makes mana, or has a say in what the spell costs."""
    others = (it for it in director.game.objects if "basic" not in it.base.types)
    texts = tuple(it.base.abilities for it in others)
    return any(isinstance(it, AddMana | CostChange | Permit | Unread) for it in walk(texts))
