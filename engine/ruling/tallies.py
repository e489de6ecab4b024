"""Laying down what is told only as a count or a bound. What is left open is tried in more than one way."""

from itertools import product

from engine.game.context import Context, These
from engine.game.meanings import fits, value
from engine.game.objects import Player
from engine.game.stand_ins import stand_in
from engine.grammar.amounts import devotion
from engine.model.amounts import Symbols
from engine.model.filters import CARD, HasType, permanent
from engine.model.mana import COLORS
from engine.model.node import walk
from engine.model.terms import Filter
from engine.model.types import CARD_TYPES
from engine.model.zones import Zone
from engine.ruling.facts import lay_down, players_in
from engine.ruling.references import laid_out
from engine.ruling.stops import Contradiction
from engine.scenario import facts
from engine.scenario.statements import Life

_GRAVEYARD_TYPES = ("instant", "land", "sorcery", "creature", "artifact", "enchantment", "planeswalker", "battle")


@lay_down.register
def _(fact: facts.LifeWithin, context: Context) -> None:
    lay_down(Life(fact.who, context.game.guess("a player", "life total", sorted({fact.least, fact.most}))), context)


@lay_down.register
def _(fact: facts.MoreLife, context: Context) -> None:
    """Whichever total is not told otherwise makes it so, by a little or a lot."""
    for ahead, behind in product(players_in(fact.who, context), players_in(fact.than, context)):
        if ahead.life <= behind.life:
            lead = context.game.guess("the life totals", "difference", (1, 15))
            if behind.life == behind.starting_life and ahead.life > lead:
                behind.life = ahead.life - lead
            else:
                ahead.life = behind.life + lead


@lay_down.register
def _(fact: facts.HoldingSome, context: Context) -> None:
    for player in players_in(fact.who, context):
        number = context.game.guess(f"the {fact.zone}", f"size, from {fact.least}", sorted({fact.least, fact.most}))
        lay_down(facts.Holding(These((player,)), fact.zone, number), context)


@lay_down.register
def _(fact: facts.Devotion, context: Context) -> None:
    """700.5. What the named permanents do not account for is the cost of one that was left unnamed."""
    game, color = context.game, fact.color or _color_that_counts(context)
    symbol = next(it for it in COLORS if COLORS[it] == color)
    coming = sum(symbol in part for it in fact.cast for part in laid_out(it, context).base.mana_cost)
    for player in players_in(fact.who, context):
        own = [it for it in game.battlefield if it.holder is player]
        unnamed = [it for it in own if "mana value" in it.base.unknown]
        for found in unnamed:
            found.base = found.base.but(mana_cost=("2",), mana_value=2, unknown=found.base.unknown - {"mana value"})
        game.changed()
        rest = fact.number - coming - value(devotion(These((player,)), (color,)), context)
        if rest < 0 or rest and player in game.closed and not unnamed:
            raise Contradiction(f"The permanents of {player} do not come to that devotion.")
        if rest:
            sort = game.guess(player, "sort of permanent that gives devotion", ("enchantment", "creature"))
            giver = next(iter(unnamed), None) or game.add(
                game.make(stand_in(permanent(sort), game.tick()), player, Zone.BATTLEFIELD)
            )
            cost = {"mana_cost": (symbol,) * rest, "mana_value": rest, "colors": frozenset([color])}
            giver.base = giver.base.but(unknown=giver.base.unknown - {"mana value", "colors"}, **cost)


def _color_that_counts(context: Context) -> str:
    counts = {
        it.colors for found in context.game.objects for it in walk(found.base.abilities) if isinstance(it, Symbols)
    }
    if len(colors := {color for some in counts for color in some}) != 1 or not colors <= {*COLORS.values()}:
        raise Contradiction("Say to which color that devotion is.")
    return colors.pop()


@lay_down.register
def _(fact: facts.CardTypes, context: Context) -> None:
    """Nobody said which types, so each is there in one way of laying them out, and missing in another."""
    game = context.game
    owners = players_in(fact.who, context) if fact.who else game.players
    there = {word for card in game.zone(Zone.GRAVEYARD) if card.owner in owners for word in card.base.types}
    others = [word for word in _GRAVEYARD_TYPES if word not in there]
    rest = fact.number - len(there & CARD_TYPES)
    if not 0 <= rest <= len(others):
        raise Contradiction("The cards in the graveyard do not come to that many types.")
    starts = range(0, len(others), min(rest, len(others) - rest) or len(others) or 1)
    choices = [tuple((others * 2)[start : start + rest]) for start in starts] or [()]
    owner = game.guess("the cards in graveyards", "owner", owners)
    for word in game.guess("the cards in graveyards", "card types", choices):
        game.add(game.make(stand_in(CARD.that(HasType(word)), game.tick()), owner, Zone.GRAVEYARD))


@lay_down.register
def _(fact: facts.Outnumbers, context: Context) -> None:
    """Whoever would fall short has just enough more, which are left unnamed."""
    game, zone = context.game, Zone.BATTLEFIELD if fact.sort.noun == "permanent" else Zone.HAND
    for pair in product(players_in(fact.who, context), players_in(fact.than, context)):
        own = [
            [it for it in game.zone(zone) if it.controller is player and fits(fact.sort, it, context)]
            for player in pair
        ]
        counts = [len(cards) + player.unnamed.get(zone, 0) for cards, player in zip(own, pair, strict=True)]
        behind = max(counts) if fact.is_level else counts[1]
        for player, has, needs in zip(
            pair, counts, (max(counts[0], behind + (not fact.is_level)), behind), strict=True
        ):
            _make_up(player, needs - has, fact.sort, zone, context)


def _make_up(player: Player, number: int, sort: Filter, zone: Zone, context: Context) -> None:
    game = context.game
    if zone is Zone.HAND:
        player.unnamed[zone] = player.unnamed.get(zone, 0) + number
        return
    for _ in range(game.make_room(number)):
        game.add(game.make(stand_in(sort, game.tick()), player, zone))
