"""Laying down what is said of the players and the game."""

from functools import singledispatch
from itertools import pairwise, permutations, product

from engine.game.context import Context, These
from engine.game.designations import set_speed
from engine.game.effects.players import crown
from engine.game.events import Event, tagged
from engine.game.mana_sources import COUNTED
from engine.game.meanings import find, objects, passes, perform, value
from engine.game.objects import Casting, GameObject, Player, objects_among, players_among
from engine.game.stand_ins import stand_in
from engine.game.stops import NotSimulated
from engine.grammar.amounts import devotion
from engine.model.abilities import Static
from engine.model.effects.players import GetEmblem
from engine.model.events import Kind
from engine.model.filters import CARD, CREATURE, HasType, permanent
from engine.model.mana import COLORS
from engine.model.node import walk
from engine.model.terms import Filter, Ref
from engine.model.types import CARD_TYPES
from engine.model.zones import Zone
from engine.oracle.definitions import meaning
from engine.ruling.director import Director, enact
from engine.ruling.stops import Contradiction
from engine.scenario import facts
from engine.scenario.statements import Fact, Life, NothingElse

_MOST_ORDERED = 4
_GRAVEYARD_TYPES = ("instant", "land", "sorcery", "creature", "artifact", "enchantment", "planeswalker", "battle")


def _players(who: Ref, context: Context) -> list[Player]:
    return players_among(find(who, context))


@singledispatch
def lay_down(fact: Fact, context: Context) -> None:
    raise NotSimulated("I can't set the game up as it is described.")


def seat_the_players(told: list[Fact], context: Context) -> None:
    """810.4, 903.7: the teams, and the life that everyone starts with."""
    game = context.game
    formats = {fact.name for fact in told if isinstance(fact, facts.Format)}
    teams = [_players(fact.who, context) for fact in told if isinstance(fact, facts.Teammates)]
    teams += [[it, mate] for it in game.players for mate in game.players if mate.name == f"{it.possessive} teammate"]
    life = 40 if "Commander" in formats or any(found.commander for found in game.objects) else 20
    if teams or "Two-Headed Giant" in formats:
        _pair_up(teams, game.players)
        life = life * 3 // 2
    for player in game.players:
        player.life = player.starting_life = life


def _pair_up(teams: list[list[Player]], players: list[Player]) -> None:
    if len(players) != 4 or any(len(team) != 2 for team in teams):
        raise Contradiction("Teams are for Two-Headed Giant, which has two of two players each. Say that it is that.")
    unnamed = [player for player in players[2:] if player.name.startswith("Player ")]
    if not (teams or unnamed):
        raise Contradiction("Say who are teammates.")
    first = teams[0] if teams else [players[0], unnamed[-1]]
    for one, other in (first, [player for player in players if player not in first]):
        one.teammate, other.teammate = other, one


@lay_down.register(facts.Format)
@lay_down.register(facts.Teammates)
@lay_down.register(facts.EnteredBefore)
def _(fact: Fact, context: Context) -> None:
    """These are laid down together with the others of their kind."""


@lay_down.register
def _(fact: Life, context: Context) -> None:
    for player in _players(fact.who, context):
        for sharer in player.team:
            sharer.life = fact.total


@lay_down.register
def _(fact: facts.LifeWithin, context: Context) -> None:
    lay_down(Life(fact.who, context.game.guess("a player", "life total", sorted({fact.least, fact.most}))), context)


@lay_down.register
def _(fact: facts.MoreLife, context: Context) -> None:
    """Whichever total is not told otherwise makes it so, by a little or a lot."""
    for ahead, behind in product(_players(fact.who, context), _players(fact.than, context)):
        if ahead.life <= behind.life:
            lead = context.game.guess("the life totals", "difference", (1, 15))
            if behind.life == behind.starting_life and ahead.life > lead:
                behind.life = ahead.life - lead
            else:
                ahead.life = behind.life + lead


@lay_down.register
def _(fact: facts.TurnOrder, context: Context) -> None:
    """Players are seated in the order in which they come up."""
    seats = [player.seat for player in _players(fact.who, context)]
    if any((one + 1) % len(context.game.players) != other for one, other in pairwise(seats)):
        raise NotSimulated("Name the players in turn order before you tell anything else.")


@lay_down.register
def _(fact: facts.Lacking, context: Context) -> None:
    for player in _players(fact.who, context):
        player.lacking.append(fact.sort)


@lay_down.register
def _(fact: NothingElse, context: Context) -> None:
    context.game.closed.update(_players(fact.who, context))


@lay_down.register
def _(fact: facts.Holding, context: Context) -> None:
    """The number may or may not take in the cards that the story has the player cast."""
    game = context.game
    for player in _players(fact.who, context):
        described = sum(card.owner is player for card in game.zone(fact.zone))
        options = dict.fromkeys((fact.number,) if fact.besides else (max(0, fact.number - described), fact.number))
        if fact.zone is Zone.LIBRARY:
            options = dict.fromkeys(list(options)[:1])
        player.unnamed[fact.zone] = game.guess(player, f"number of other cards in {fact.zone}", list(options))


@lay_down.register
def _(fact: facts.HoldingSome, context: Context) -> None:
    for player in _players(fact.who, context):
        player.unnamed[Zone.HAND] = context.game.guess("each hand", "number of cards", (2, 7))


@lay_down.register
def _(fact: facts.PlayerCounters, context: Context) -> None:
    for player in _players(fact.who, context):
        player.counters[fact.kind] = fact.number


@lay_down.register
def _(fact: facts.Designated, context: Context) -> None:
    for player in _players(fact.who, context):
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
    for player in _players(fact.who, context):
        set_speed(context.game, player, fact.speed)


@lay_down.register
def _(fact: facts.ManaAtHand, context: Context) -> None:
    for player in _players(fact.who, context):
        player.pool += fact.mana
        player.counts_mana |= not fact.floating
        for source in () if fact.floating else context.game.battlefield:
            source.memory[COUNTED] = source.memory.get(COUNTED) or source.controller is player


@lay_down.register
def _(fact: facts.CommanderDamage, context: Context) -> None:
    sources = objects(fact.source, context)
    if len(sources) != 1 or not sources[0].commander:
        raise Contradiction("Say which one commander dealt that damage.")
    for player in _players(fact.who, context):
        damage = Event(Kind.DAMAGE, player, None, sources[0], amount=fact.amount, tags=tagged("combat"), turn=-1)
        context.game.log.append(damage)


@lay_down.register
def _(fact: facts.Devotion, context: Context) -> None:
    """700.5. What the named permanents do not account for is the cost of one that was left unnamed."""
    game, symbol = context.game, next(it for it, color in COLORS.items() if color == fact.color)
    for player in _players(fact.who, context):
        own = [it for it in game.battlefield if it.holder is player]
        unnamed = [it for it in own if "mana value" in it.base.unknown]
        for found in unnamed:
            found.base = found.base.but(mana_cost=("2",), mana_value=2, unknown=found.base.unknown - {"mana value"})
        game.changed()
        rest = fact.number - value(devotion(These((player,)), (fact.color,)), context)
        if rest < 0 or rest and player in game.closed and not unnamed:
            raise Contradiction(f"The permanents of {player} do not come to that devotion.")
        if rest:
            sort = game.guess(player, "sort of permanent that gives devotion", ("enchantment", "creature"))
            giver = next(iter(unnamed), None) or game.add(
                game.make(stand_in(permanent(sort), game.tick()), player, Zone.BATTLEFIELD)
            )
            cost = {"mana_cost": (symbol,) * rest, "mana_value": rest, "colors": frozenset([fact.color])}
            giver.base = giver.base.but(unknown=giver.base.unknown - {"mana value", "colors"}, **cost)


@lay_down.register
def _(fact: facts.CardTypes, context: Context) -> None:
    """Nobody said which types, so each is there in one way of laying them out, and missing in another."""
    game = context.game
    owners = _players(fact.who, context) if fact.who else game.players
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
def _(fact: facts.LifeChanged, context: Context) -> None:
    """A life total that is told is as it stands now."""
    game, kind = context.game, Kind.GAIN_LIFE if fact.is_gain else Kind.LOSE_LIFE
    for player in _players(fact.who, context):
        amount = fact.amount or game.guess("the life", f"amount {'gained' if fact.is_gain else 'lost'}", (1, 8))
        game.log.append(Event(kind, None, player, amount=amount, turn=game.turn))
        if player.life == player.starting_life:
            player.life += amount if fact.is_gain else -amount


@lay_down.register
def _(fact: facts.Emblem, context: Context) -> None:
    emblems = [node for node in walk(fact.card.traits.abilities) if isinstance(node, GetEmblem)]
    if len(emblems) != 1:
        raise NotSimulated(f"I can't tell what emblem {fact.card.traits.name} gives.")
    for player in _players(fact.who, context):
        giver = context.game.make(fact.card.traits, player, Zone.EXILE)
        perform(emblems[0], Context(context.game, giver, player, player))


@lay_down.register
def _(fact: facts.Departed, context: Context) -> None:
    game = context.game
    for player in _players(fact.who, context):
        traits = stand_in(CREATURE if fact.died else Filter(), game.tick()).but(controller=player.seat)
        gone = game.make(traits, player, Zone.BATTLEFIELD, token=True, last_known=traits)
        to = Zone.GRAVEYARD if fact.died else Zone.EXILE
        game.log.append(Event(Kind.MOVE, gone, origin=Zone.BATTLEFIELD, destination=to, turn=game.turn))


@lay_down.register
def _(fact: facts.SpellsCast, context: Context) -> None:
    game = context.game
    for player in (
        _players(fact.who, context) if fact.who else [game.guess("the earlier spells", "caster", game.players)]
    ):
        for _ in range(game.make_room(fact.number)):
            traits = stand_in(Filter("spell"), game.tick()).but(controller=player.seat)
            spell = game.make(traits, player, Zone.STACK, last_known=traits, casting=Casting(Zone.HAND))
            game.log.append(Event(Kind.CAST, spell, player, origin=Zone.HAND, turn=game.turn))


def stamp(told: list[facts.EnteredBefore], context: Context) -> None:
    """613.7d. Where the order is told only in part, the rest of it is an unknown."""
    game = context.game
    sides = [[side and objects(side, context) for side in (fact.earlier, fact.later)] for fact in told]
    spoken_of = {found for pair in sides for side in pair for found in side or ()}
    ordered = [found for found in game.battlefield if found in spoken_of or _has_a_static_ability(found)]
    if len(ordered) > _MOST_ORDERED:
        raise NotSimulated("Tell that as a story: cast those one after another, in their order.")
    pairs = [
        (one, other)
        for earlier, later in sides
        for one in earlier or ordered
        for other in later or ordered
        if one is not other and one in ordered and other in ordered
    ]
    orders = [order for order in permutations(ordered) if all(order.index(a) < order.index(b) for a, b in pairs)]
    if not orders:
        raise Contradiction("They can't have entered in that order.")
    for found in game.guess("the permanents", "order of entry", orders):
        found.timestamp = game.tick()


def _has_a_static_ability(found: GameObject) -> bool:
    return any(isinstance(ability, Static) for ability in found.base.abilities)


@enact.register
def _(statement: facts.IsByNow, director: Director) -> None:
    context = director.context

    def is_so() -> bool:
        found = objects_among(find(statement.what, context))
        return bool(found) and all(
            passes(test, it, context.but(candidate=it)) for it in found for test in statement.tests
        )

    if not director.play_until(is_so):
        raise Contradiction("Nothing that you describe makes it as you say it is. Say how things stand at the start.")


@enact.register
def _(statement: facts.LongThere, director: Director) -> None:
    director.finish()
    for found in objects_among(find(statement.what, director.context)):
        if found.zone is not Zone.BATTLEFIELD:
            raise Contradiction(f"What you tell of {found} does not leave it on the battlefield.")
        found.summoning_sick &= facts.Lately(statement.what) in director.scenario.statements


@enact.register
def _(statement: facts.Lately, director: Director) -> None:
    """It bears only on the `LongThere` that follows."""
