"""Whether the lands that are described are all the mana that a player has (106, 605)."""

from engine.game.ability_sorts import is_mana_ability
from engine.game.activation import activated_abilities
from engine.game.context import Context
from engine.game.objects import GameObject, Player
from engine.game.state import Game
from engine.model.abilities import Unread
from engine.model.effects.flow import May, Unless
from engine.model.effects.mana import PayMana
from engine.model.filters import HasType, Lacks, Other, Quality
from engine.model.node import Node, walk
from engine.model.references import All
from engine.model.terms import Filter
from engine.model.types import BASIC_LAND_TYPES
from engine.oracle.definitions import written
from engine.ruling.facts import players_in
from engine.scenario.facts import NoneSuch
from engine.scenario.questions import Can, Granted
from engine.scenario.scenario import Entity, Scenario
from engine.scenario.statements import NothingElse, Wish

_AIMS = ("target", "untargeted", "pick")
_OF_LANDS = frozenset(["land", "basic", "snow", *BASIC_LAND_TYPES])
_UNTAPPED = Lacks(Quality("tapped"))


def count_the_lands(scenario: Scenario, made: list[GameObject], context: Context) -> None:
    """Where it is asked whether something can be done, plain lands may be listed to say how much mana there is.

    Any lands surely are, if the player has nothing else or they are called untapped, or all tapped.
    """
    if not any(isinstance(node, Can) for node in walk(scenario.statements)) and not _has_a_toll(scenario, made):
        return
    game = context.game
    untapped = {found for found, item in zip(made, scenario.items, strict=True) if _UNTAPPED in item.description.tests}
    closings = [it for it in walk(scenario.statements) if isinstance(it, NothingElse) and _rules_out_lands(it)]
    of_lands = (it for it in closings if isinstance(it, NoneSuch) and HasType("land") in it.sort.tests)
    landless = [player for it in of_lands for player in players_in(it.who, context)]
    spent = [player for it in closings for player in players_in(it.who, context)]
    used = {made[it.number] for it in _used_for_more_than_mana(scenario)}
    for player in game.players:
        lands = [it for it in game.battlefield if it.controller is player and "land" in it.base.types]
        is_landless = player in landless or not lands and player in spent and _has_only_other_sources(player, game)
        if player.counts_mana or not lands and not is_landless:
            continue
        is_all = player in spent or not untapped.isdisjoint(lands) or len(lands) > 1 and all(it.tapped for it in lands)
        if is_all or _are_all_there_is(lands, used, made):
            player.counts_mana = True
            for land in lands:
                let_it_make_mana(land)


def _has_only_other_sources(player: Player, game: Game) -> bool:
    """ "I control only Llanowar Elves" may be said of creatures alone."""
    own = [it for it in game.battlefield if it.controller is player]
    if not own or not all(any(is_mana_ability(ability) for ability, _ in activated_abilities(it)) for it in own):
        return False
    may_have_lands = all(it.is_a("creature") for it in own)
    return not (may_have_lands and game.guess("there", f"is other mana for {player}", (True, False)))


def _are_all_there_is(lands: list[GameObject], used: set[GameObject], made: list[GameObject]) -> bool:
    """Plain lands that nothing else in the question has a use for are there to say so."""
    plain = [land for land in lands if not land.card or "basic" in land.base.types]
    if not plain or all(land in used and not land.card for land in lands):
        return False
    game, player = lands[0].game, lands[0].controller
    are_for_mana = len(plain) == len(lands) and all(map(_is_just_a_land, lands)) and used.isdisjoint(lands)
    if are_for_mana and not _speaks_of_lands(made):
        game.assume(f"{player.possessive} lands are all the mana that there is.")
        return True
    return not game.guess("there", f"is other mana for {player}", (False, True))


def _used_for_more_than_mana(scenario: Scenario) -> list[Entity]:
    """What is aimed at or given up is told of for that."""
    wishes = (it for it in walk(scenario.statements) if isinstance(it, Wish) and it.topic in _AIMS)
    return [it for wish in wishes for it in walk((wish.value,)) if isinstance(it, Entity)]


def _speaks_of_lands(made: list[GameObject]) -> bool:
    """Whether the lands may be told of for the sake of some card's text."""
    texts = tuple(it.base.abilities for it in made if "land" not in it.base.types)
    return any(map(_may_be_of_a_land, walk(texts)))


def _may_be_of_a_land(node: Node) -> bool:
    if isinstance(node, All) and node.filter.noun == "permanent":
        return not any(isinstance(it, HasType) for it in walk(node.filter))
    return isinstance(node, Unread) or isinstance(node, HasType) and node.word in _OF_LANDS


def _is_just_a_land(land: GameObject) -> bool:
    is_bare = not any(it.attached_to is land for it in land.game.battlefield) and not +land.counters
    return is_bare and land.traits.types == land.base.types and not land.is_a("creature")


def _has_a_toll(scenario: Scenario, made: list[GameObject]) -> bool:
    """Whether some card asks for mana as it resolves, and the story does not say if that is paid."""
    asks = (it for it in walk(tuple(found.traits.abilities for found in made)) if isinstance(it, Unless | May))
    is_told = any(isinstance(it, Wish) and it.topic == "pay" for it in walk(scenario.statements))
    is_told &= not any(isinstance(it, Granted) for it in scenario.questions)
    return not is_told and any(isinstance(node, PayMana) for it in asks for node in walk(it))


def _rules_out_lands(fact: NothingElse) -> bool:
    sort = fact.sort if isinstance(fact, NoneSuch) else Filter()
    return sort.noun == "permanent" and set(sort.tests) <= {Other(), HasType("land"), _UNTAPPED}


def let_it_make_mana(land: GameObject) -> None:
    if not land.card and not activated_abilities(land):
        land.base = land.base.but(abilities=(*land.base.abilities, *written("{T}: Add one mana of any color.")))
        land.game.assume("the lands make the colors that are needed.")
        land.game.changed()
