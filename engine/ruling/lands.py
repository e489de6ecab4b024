"""Whether the lands that are described are all the mana that a player has (106, 605)."""

from engine.game.ability_sorts import is_mana_ability
from engine.game.activation import activated_abilities
from engine.game.context import Context
from engine.game.effects.mana import ways_to_add
from engine.game.objects import GameObject, Player
from engine.game.state import Game
from engine.model.effects.mana import AddMana
from engine.model.effects.permanents import Tap
from engine.model.filters import Lacks, Quality
from engine.model.mana import COLORS
from engine.model.node import walk
from engine.model.references import THIS
from engine.scenario.questions import Can
from engine.scenario.scenario import Scenario
from engine.scenario.statements import Use


def count_the_lands(scenario: Scenario, made: list[GameObject], game: Game) -> None:
    """It is asked only whether something can be done. Plain lands may then be listed to say how much mana there is.

    They surely are if the player has nothing else, or they are called untapped, and what they make is plain to see.
    """
    if not any(isinstance(node, Can) for node in walk(scenario.statements)):
        return
    taps_for_mana = any(isinstance(node, Use) and node.which == "mana" for node in walk(scenario.statements))
    pairs = zip(made, scenario.items, strict=True)
    untapped = {found.holder for found, item in pairs if Lacks(Quality("tapped")) in item.description.tests}
    for player in game.players:
        lands = [it for it in game.battlefield if it.controller is player and "land" in it.base.types]
        if player.counts_mana or taps_for_mana or not any(not it.card or "basic" in it.base.types for it in lands):
            continue
        pool, is_exact = _supply(player, game)
        is_all = is_exact and (player in game.closed or player in untapped)
        if is_all or not game.guess(player, "has other mana", (True, False)):
            player.counts_mana = True
            player.pool += pool


def _supply(player: Player, game: Game) -> tuple[list[str], bool]:
    """The mana that simple sources give, and whether nothing else in the game could add to it."""
    yields = {it: _yield(it) for it in game.battlefield if it.controller is player}
    others = (it for it in game.objects if yields.get(it) is None)
    is_exact = not any(isinstance(node, AddMana) for it in others for node in walk(it.traits.abilities))
    usable = (it for it in yields if not it.tapped and not (it.summoning_sick and "creature" in it.traits.types))
    return [symbol for it in usable for symbol in yields[it] or ()], is_exact


def _yield(source: GameObject) -> tuple[str, ...] | None:
    """None unless it simply taps for the same mana each time, or for one of any color."""
    abilities = [ability for ability, _ in activated_abilities(source) if is_mana_ability(ability)]
    if not abilities:
        return ("*",) if "land" in source.traits.types and not source.card else None
    effect = abilities[0].effect
    is_simple = abilities[0].cost == Tap(THIS, symbol=True) and not abilities[0].limits and len(abilities) == 1
    if not (is_simple and isinstance(effect, AddMana) and effect == AddMana(effect.options)):
        return None
    ways = ways_to_add(effect, Context.of(source))
    return ways[0] if len(ways) == 1 else ("*",) if set(ways) == {(symbol,) for symbol in COLORS} else None
