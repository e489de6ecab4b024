"""What a story takes for granted of an unnamed card that is used: that it has the ability, or the way to be cast."""

from engine.game.activation import activated_abilities
from engine.game.context import These
from engine.game.lasting import Lasting
from engine.game.objects import GameObject, Player
from engine.game.rule_changes import in_force
from engine.model.abilities import Activated, Keyword, Unread
from engine.model.casting import AlsoFrom
from engine.model.continuous import THIS_TURN
from engine.model.effects.counters import Loyalty
from engine.model.effects.flow import NOTHING, Choose, sequence
from engine.model.effects.mana import PayMana
from engine.model.effects.permanents import Tap
from engine.model.events import Kind, Pattern
from engine.model.filters import AnyOf, permanent
from engine.model.node import walk
from engine.model.references import THIS, Target
from engine.model.rule_changes import AlternativeCost, Permit
from engine.model.terms import Ability, Effect, Filter
from engine.model.zones import Zone
from engine.oracle.definitions import written
from engine.ruling.director import Director
from engine.scenario.samples import PRICES, sample_of
from engine.scenario.scenario import Entity
from engine.scenario.statements import Activate, Play, Wish

_ANYTHING_IN_PLAY = Filter("anything", (AnyOf((permanent(), Filter("player"))),))
_CHANGES = {"plus": 1, "minus": -1, "loyalty": 1}


def suppose_its_ability(use: Activate, source: GameObject, director: Director) -> None:
    """Unless it makes mana or is a keyword's, the ability does nothing."""
    if not source.base.stand_in or activated_abilities(source) or any(isinstance(it, Effect) for it in _purposes(use)):
        return
    if use.which == "mana":
        director.wishes.hints += [] if use.said("mana") else [Wish("mana", ("G",), use.what)]
        let_it_make_mana(source)
    elif sample_of(use.which):
        _give(sample_of(use.which, _price(source)), source)
    elif cost := _plain_cost(use, source):
        director.game.assume(f"the ability of {source} does nothing else that matters.")
        effect = Choose(Target(_ANYTHING_IN_PLAY, 1)) if use.said("target") else NOTHING
        _give((Activated(cost, effect, zones=(Zone.BATTLEFIELD,)),), source)


def let_it_make_mana(source: GameObject) -> None:
    source.game.assume("what is tapped for mana makes one mana, of a color that is needed.")
    _give(written("{T}: Add one mana of any color."), source)


def _purposes(use: Activate) -> list[object]:
    return [it for it in use.said("effect") if not (isinstance(it, Tap) and use.which in ("crew", "saddle", "mana"))]


def _plain_cost(use: Activate, source: GameObject) -> Effect | None:
    which, game = use.which, source.game
    if source.is_a("planeswalker") and (which is None or isinstance(which, str)):
        change = int(which.partition("#")[0]) if which and which[0] in "+-" else _CHANGES.get(which or "loyalty")
        return None if change is None else Loyalty(change)
    if which not in (None, "tap"):
        return None
    taps = which == "tap" or game.guess(source.base, "has {T} in its cost", (False, True))
    return sequence(PayMana((str(_price(source)),)), *[Tap(THIS, symbol=True)] * taps)


def _price(card: GameObject) -> int:
    return card.game.guess(card.base, "cost of that ability", PRICES)


def _give(abilities: tuple[Ability, ...], card: GameObject) -> None:
    card.base = card.base.but(abilities=(*card.base.abilities, *abilities))
    card.game.changed()


def suppose_its_way(play: Play, card: GameObject, player: Player, director: Director) -> None:
    """A named card too is taken to be allowed out of exile, if nothing that is described has a say in that."""
    own = {it.name for it in card.base.abilities if isinstance(it, Keyword)}
    costs = {*play.said("cost"), *(it.value for it in director.wishes.pending if it.source == play.what)}
    for name in sorted(it for it in costs if isinstance(it, str) and it not in own and not card.card):
        _give(sample_of(name) and sample_of(name, _price(card)), card)
    if _came_from_the_graveyard(play, card, costs, director):
        card.zone = Zone.GRAVEYARD
        card.game.changed()
    is_away = card.zone is Zone.EXILE or card.zone is Zone.GRAVEYARD and not card.card
    if is_away and card.zone in play.said("from") and not director.is_in_doubt and not _has_a_say(card):
        game = director.game
        if card.zone is Zone.GRAVEYARD and (card.is_a("instant") or card.is_a("sorcery")) and _has_flashback(card):
            _give(sample_of("flashback"), card)
            return
        game.assume(f"something allows {player} to play {card} from there.")
        leave = Permit(These((player,)), These((card,)), (Pattern(Kind.CAST), Pattern(Kind.PLAY)), uses=1)
        game.lasting.append(Lasting(leave, director.context, THIS_TURN, game.tick(), game.turn))
        game.changed()


def _came_from_the_graveyard(play: Play, card: GameObject, costs: set[object], director: Director) -> bool:
    """A spell that the story finds on the stack was cast from where the cost that was paid for it says."""
    is_found = isinstance(play.what, Entity) and director.scenario.items[play.what.number].zone is Zone.STACK
    if not is_found or play.who or any(it.result is card for it in director.game.log):
        return False
    ways = (it for it in walk(card.base.abilities) if isinstance(it, AlternativeCost) and it.name in costs)
    return any(it.zone is Zone.GRAVEYARD for it in ways)


def _has_flashback(card: GameObject) -> bool:
    return card.game.guess(card.base, "has flashback", (True, False))


def _has_a_say(card: GameObject) -> bool:
    game = card.game
    texts = tuple(found.base.abilities for found in game.objects)
    is_own = any(
        isinstance(it, AlsoFrom) or isinstance(it, AlternativeCost) and it.zone for it in walk(card.base.abilities)
    )
    has_come = any(event.result is card for event in game.log)
    return is_own or has_come or any(in_force(game, Permit)) or any(isinstance(node, Unread) for node in walk(texts))
