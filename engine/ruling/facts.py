"""Laying down what is said of the players and the game."""

from functools import singledispatch
from itertools import pairwise

from engine.game.context import Context, These
from engine.game.designations import set_speed
from engine.game.effects.players import crown
from engine.game.lasting import Delayed
from engine.game.mana_sources import COUNTED
from engine.game.meanings import find, fits, perform
from engine.game.objects import Player, players_among
from engine.game.state import Game
from engine.game.stops import NotSimulated
from engine.model.continuous import FOREVER, Affects, Grant
from engine.model.effects.flow import Apply
from engine.model.effects.players import GetEmblem
from engine.model.events import Kind, Pattern
from engine.model.mana import Mana
from engine.model.node import walk
from engine.model.references import All
from engine.model.steps import Step
from engine.model.terms import Effect, Ref
from engine.model.zones import Zone
from engine.oracle.definitions import meaning
from engine.ruling.stops import Contradiction
from engine.scenario import facts
from engine.scenario.statements import Fact, Life, NothingElse


def players_in(who: Ref, context: Context) -> list[Player]:
    return players_among(find(who, context))


@singledispatch
def lay_down(fact: Fact, context: Context) -> None:
    raise NotSimulated("I can't set the game up as it is described.")


def seat_the_players(told: list[Fact], context: Context) -> None:
    """810.4, 903.7: the teams, and the life that everyone starts with."""
    game = context.game
    formats = {fact.name for fact in told if isinstance(fact, facts.Format)}
    teams = [players_in(fact.who, context) for fact in told if isinstance(fact, facts.Teammates)]
    teams += [[it, mate] for it in game.players for mate in game.players if mate.name == f"{it.possessive} teammate"]
    life = 40 if "Commander" in formats or any(found.commander for found in game.objects) else 20
    if teams or "Two-Headed Giant" in formats:
        _pair_up(teams, game)
        life = life * 3 // 2
    for player in game.players:
        player.life = player.starting_life = life
    if "Commander" in formats and len(game.players) == 2 and _counts_the_table(game):
        game.assume("there are two players.")


def _counts_the_table(game: Game) -> bool:
    texts = walk(tuple(it.base.abilities for it in game.objects))
    return any(isinstance(it, All) and it.filter.noun == "player" for it in texts)


def _pair_up(teams: list[list[Player]], game: Game) -> None:
    players = game.players
    if len(players) != 4 or any(len(team) != 2 for team in teams):
        raise Contradiction("Teams are for Two-Headed Giant, which has two of two players each. Say that it is that.")
    first = teams[0] if teams else [players[0], game.guess(players[0], "teammate", _likely_mates(game))]
    for one, other in (first, [player for player in players if player not in first]):
        one.teammate, other.teammate = other, one


def _likely_mates(game: Game) -> list[Player]:
    """Of the first player. Judges give those on the active side names in A, and the others names in N."""
    first, *others = game.players
    named = [player for player in others if not player.name.startswith("Player ")]
    unnamed = [player for player in others if player not in named][-1:]
    if named and all(player.name[0] in "AN" for player in (first, *named)):
        game.assume("players whose names begin with the same letter are teammates.")
        return [player for player in named if player.name[0] == first.name[0]] or unnamed or others
    return [player for player in named if len(named) > 1 and "opponent" not in player.name.lower()] + unnamed or others


@lay_down.register(facts.Format)
@lay_down.register(facts.Teammates)
@lay_down.register(facts.StatedTurn)
@lay_down.register(facts.EnteredBefore)
def _(fact: Fact, context: Context) -> None:
    """These are laid down together with the others of their kind, or as the turn is opened."""


@lay_down.register
def _(fact: Life, context: Context) -> None:
    for player in players_in(fact.who, context):
        for sharer in player.team:
            sharer.life = fact.total


@lay_down.register
def _(fact: facts.TurnOrder, context: Context) -> None:
    """Players are seated in the order in which they come up."""
    seats = [player.seat for player in players_in(fact.who, context)]
    if any((one + 1) % len(context.game.players) != other for one, other in pairwise(seats)):
        raise NotSimulated("Name the players in turn order before you tell anything else.")


@lay_down.register
def _(fact: facts.Lacking, context: Context) -> None:
    for player in players_in(fact.who, context):
        player.lacking.append(fact.sort)


@lay_down.register
def _(fact: NothingElse, context: Context) -> None:
    context.game.closed.update(players_in(fact.who, context))


def insist_there_is_none(fact: Fact, context: Context) -> None:
    if not isinstance(fact, facts.NoneSuch) or not fact.is_checked:
        return
    owners, sort = players_in(fact.who, context), fact.sort.but(noun="anything")
    for found in context.game.zone(fact.zone):
        if found.controller in owners and fits(sort, found, context):
            raise Contradiction(f"You say that there is no such thing, but {found} is one. Say how it stands.")


@lay_down.register
def _(fact: facts.Holding, context: Context) -> None:
    """The number may or may not take in the cards that the story has the player cast."""
    game = context.game
    for player in players_in(fact.who, context):
        described = sum(card.owner is player for card in game.zone(fact.zone))
        options = dict.fromkeys((fact.number,) if fact.besides else (max(0, fact.number - described), fact.number))
        if fact.zone is Zone.LIBRARY:
            options = dict.fromkeys(list(options)[:1])
        player.unnamed[fact.zone] = game.guess(player, f"number of other cards in {fact.zone}", list(options))


@lay_down.register
def _(fact: facts.PlayerCounters, context: Context) -> None:
    for player in players_in(fact.who, context):
        player.counters[fact.kind] = fact.number


@lay_down.register
def _(fact: facts.Designated, context: Context) -> None:
    for player in players_in(fact.who, context):
        if fact.name == "monarch":
            crown(context.game, player)
        if fact.name == "initiative":
            perform(meaning("action", "take the initiative"), context.but(controller=player, actor=player))
            context.game.triggered.clear()
        player.designations.add(fact.name)


@lay_down.register
def _(fact: facts.Daylight, context: Context) -> None:
    context.game.daylight = fact.time


@lay_down.register
def _(fact: facts.Speed, context: Context) -> None:
    for player in players_in(fact.who, context):
        set_speed(context.game, player, fact.speed)


class _Replenish(Effect):
    """The mana that a player is said to have is told of one turn. In the next, there is at least as much again."""

    mana: Mana


@perform.register
def _(effect: _Replenish, context: Context) -> None:
    player = context.actor
    player.counts_mana = bool(effect.mana) and not context.game.guess(player, "has more mana by then", (False, True))
    player.pool[:] = effect.mana if player.counts_mana else ()


@lay_down.register
def _(fact: facts.ManaAtHand, context: Context) -> None:
    for player in players_in(fact.who, context):
        player.pool += fact.mana
        player.counts_mana |= not fact.floating
        if not fact.floating:
            untap = Pattern(Kind.BEGIN, player=These((player,)), detail=Step.UNTAP)
            own = context.but(controller=player, actor=player)
            context.game.delayed.append(Delayed((untap,), _Replenish(fact.mana), own, None, -1, immediate=True))
        for source in () if fact.floating else context.game.battlefield:
            source.memory[COUNTED] = source.memory.get(COUNTED) or source.controller is player


@lay_down.register
def _(fact: facts.Emblem, context: Context) -> None:
    emblems = [node for node in walk(fact.card.traits.abilities) if isinstance(node, GetEmblem)]
    if len(emblems) != 1:
        raise NotSimulated(f"I can't tell what emblem {fact.card.traits.name} gives.")
    for player in players_in(fact.who, context):
        giver = context.game.make(fact.card.traits, player, Zone.EXILE)
        perform(emblems[0], Context(context.game, giver, player, player))


@lay_down.register
def _(fact: facts.PlayerHas, context: Context) -> None:
    perform(Apply(Affects(fact.who, (Grant(fact.abilities),)), FOREVER), context)
