"""Casting and activating as the story tells."""

from collections.abc import Iterator
from contextlib import contextmanager

from engine.game.ability_sorts import is_loyalty_ability, is_mana_ability
from engine.game.activation import activate, activated_abilities
from engine.game.casting import cast
from engine.game.events import Event
from engine.game.lands import play_land
from engine.game.meanings import find
from engine.game.objects import GameObject, Player, objects_among
from engine.game.reading.references import zones_of
from engine.game.rooms import unlock
from engine.game.state import Game
from engine.game.stops import Illegal, NotSimulated
from engine.model.citation import Citation
from engine.model.conditions import SorceryTiming
from engine.model.effects.zones import Discard, Sacrifice
from engine.model.events import Kind, Pattern
from engine.model.mana import split_generic
from engine.model.node import walk
from engine.model.references import THIS, Target
from engine.model.rules import Rule
from engine.model.steps import Step
from engine.model.terms import Ref
from engine.model.zones import Zone
from engine.ruling.acts.abilities import abilities_meant
from engine.ruling.acts.observing import observe, on_the_stack, seen
from engine.ruling.acts.responding import respond_if_it_must
from engine.ruling.director import Director, enact
from engine.ruling.opening import needs_own_main_phase
from engine.ruling.stops import Contradiction
from engine.scenario.descriptions import card_in
from engine.scenario.scenario import Entity, Latest
from engine.scenario.statements import Activate, Play, Resolving, Unlock, Use

NO_PRIORITY_IN_UNTAP = Citation(
    "502.4", "no player receives"
)  # No player receives priority during the untap step, so no spells can be cast or resolve and no abilities can be
NO_PRIORITY_IN_CLEANUP = Citation(
    "514.3", "normally no"
)  # Normally, no player receives priority during the cleanup step, so no spells can be cast and no abilities can b
_NOT_CHOICES = ("face", "spent", "colors", "from")


def the_one(what: Ref, director: Director) -> GameObject:
    found = objects_among(find(what, director.context))
    if len(found) != 1:
        raise Contradiction("I can't tell which one thing you mean, or there is no such thing at that point.")
    return found[0]


def _said(use: Use, topic: str) -> list[object]:
    return [wish.value for wish in use.wishes if wish.topic == topic]


def _take_up(use: Use, director: Director) -> None:
    director.wishes.forget(use.what)
    for wish in use.wishes:
        if wish.topic not in _NOT_CHOICES:
            director.wishes.add(wish, use.what)


def _wait_for_its_moment(use: Use, director: Director) -> None:
    """What is aimed at a spell or an ability is done while that is on the stack."""
    zones = _zones_aimed_at(use, director)
    for aim in (*_said(use, "target"), *_said(use, "pick")):
        if isinstance(aim, Latest) and aim.filter.noun in ("ability", "spell"):
            director.holding |= bool(on_the_stack(aim, director))
        elif isinstance(aim, Entity) and Zone.STACK in zones:
            if director.scenario.items[aim.number].zone is Zone.STACK and the_one(aim, director).zone is Zone.HAND:
                enact(Play(None, aim), director)
            director.holding |= the_one(aim, director).zone is Zone.STACK
    director.holding |= zones == {Zone.STACK} and bool(director.game.stack) and not director.timing
    if (
        zones == {Zone.STACK}
        and not any(it.kind is Kind.CAST for it in director.game.log)
        and _needs_a_spell(use, director)
    ):
        raise Contradiction("Say which spell that is aimed at.")
    if zones <= {Zone.BATTLEFIELD}:
        respond_if_it_must(use, director)
    if director.pinned:
        _insist_on_priority(director.game)
    director.begin_action()


def _needs_a_spell(use: Use, director: Director) -> bool:
    is_instant = isinstance(use, Play) and the_one(use.what, director).is_a("instant")
    return is_instant and not director.game.stack and not _said(use, "target")


def _insist_on_priority(game: Game) -> None:
    if game.step is Step.UNTAP:
        raise Illegal("No player gets priority in the untap step.", NO_PRIORITY_IN_UNTAP)
    if game.step is Step.CLEANUP and Step.CLEANUP not in game.upcoming:
        raise Illegal("No player gets priority in a cleanup step in which nothing triggers.", NO_PRIORITY_IN_CLEANUP)


def _zones_aimed_at(use: Use, director: Director) -> set[Zone]:
    sources = objects_among(find(use.what, director.context))
    targets = (node for source in sources for node in walk(source.traits.abilities) if isinstance(node, Target))
    return {zone for slot in targets for zone in zones_of(slot.filter)}


@enact.register
def _(statement: Play, director: Director) -> None:
    game = director.game
    _take_up(statement, director)
    if _is_cast_by_an_effect(statement, director):
        return
    card = the_one(statement.what, director)
    player = director.player(statement.who) or card.owner
    if card.zone is Zone.BATTLEFIELD and not director.trying:
        raise Contradiction(f"{card} is on the battlefield by then, so it can't be cast again.")
    if any(zone not in (None, card.zone) for zone in _said(statement, "from")):
        raise Contradiction(f"{card} is in the {card.zone} by then, which is not where you say that it is played from.")
    if card.zone is Zone.LIBRARY and card not in card.owner.library and _said(statement, "from"):
        card.owner.library.insert(0, card)
    face = _face(statement, director)
    if face and not (card.card and face < len(card.card.faces)):
        raise Contradiction(f"{card} has no other face.")
    if needs_own_main_phase(card):
        director.advance_to_main_phase(player)
        card = card.latest
    start = len(game.log)
    _provide_mana(statement, player)
    if "land" in (card.card.faces[face or 0] if card.card else card.traits).types:
        play_land(player, card, face)
    else:
        with _mana_abilities_considered(player, director):
            cast(player, card, face=face)
        director.last_played = card.successor
    _insist_on_the_price(statement, game.log[start:])
    director.end_action()


def _is_cast_by_an_effect(statement: Play, director: Director) -> bool:
    """Wait for its moment, and tell whether what resolved meanwhile had the card cast."""
    game, timing, start = director.game, director.timing, len(director.game.log)
    casting = Pattern(Kind.CAST, subject=statement.what, player=statement.who)
    cards = objects_among(find(statement.what, director.context))
    is_out_of_reach = not cards or cards[0].zone in {Zone.BATTLEFIELD, Zone.LIBRARY, Zone.EXILE} - {
        *_said(statement, "from")
    }
    if isinstance(timing, Resolving) or is_out_of_reach and not director.holding:
        director.seen = start
        observe(casting, director, through_combat=bool(cards) and cards[0].zone is Zone.BATTLEFIELD)
    if not any(event in game.log[start:] for event in seen(casting, director)):
        if isinstance(timing, Resolving) and timing.strict:
            raise Contradiction("Nothing that resolves then has that card cast.")
        _wait_for_its_moment(statement, director)
    director.seen, now = start, director.seen
    found = seen(casting, director)
    director.seen = start if found else now
    if found:
        director.last_played = found[0].object
        director.holding = director.pinned = False
    return bool(found)


@contextmanager
def _mana_abilities_considered(player: Player, director: Director) -> Iterator[None]:
    """601.2g: a mana ability that moves cards may make a cost payable at the last moment, and that is not searched."""
    try:
        yield
    except Illegal as refusal:
        own = (
            it
            for found in director.game.battlefield
            if found.controller is player
            for it, _ in activated_abilities(found)
        )
        costs = tuple(ability.cost for ability in own if is_mana_ability(ability))
        if Rule.CANT_PAY in refusal.rules and any(
            isinstance(it, Sacrifice | Discard) and it.what != THIS for it in walk(costs)
        ):
            raise NotSimulated("I can't tell whether a mana ability could help to pay that cost.") from refusal
        raise


def _provide_mana(use: Use, player: Player) -> None:
    """Mana that is said to be spent is there to spend."""
    for mana in _said(use, "colors"):
        if isinstance(mana, tuple) and not player.counts_mana:
            player.pool += split_generic(mana)[1]


def _insist_on_the_price(use: Use, events: list[Event]) -> None:
    paid = sum(event.amount for event in events if event.kind is Kind.PAY_MANA)
    if any(paid != number for number in _said(use, "spent")):
        raise Contradiction(f"That costs {paid} mana there, not what you say is paid.")


def _face(statement: Play, director: Director) -> int | None:
    said = [wish.value for wish in statement.wishes if wish.topic == "face" and isinstance(wish.value, int)]
    named = (
        card_in(director.scenario.items[statement.what.number].description)
        if isinstance(statement.what, Entity)
        else None
    )
    if said or not named or named.card.layout == "split" and not named.face:
        return said[0] if said else None
    return named.face if named.card.layout in ("split", "adventure", "modal_dfc") else None


@enact.register
def _(statement: Activate, director: Director) -> None:
    game = director.game
    _wait_for_its_moment(statement, director)
    _take_up(statement, director)
    source = the_one(statement.what, director)
    player = director.player(statement.who) or source.controller
    ability, keyword = game.choose(player, "ability", abilities_meant(statement, source), source)
    if SorceryTiming() in ability.limits or is_loyalty_ability(ability):
        director.advance_to_main_phase(player)
    start = len(game.log)
    _provide_mana(statement, player)
    with _mana_abilities_considered(player, director):
        director.last_played = activate(player, source, ability, keyword)
    _insist_on_the_price(statement, game.log[start:])
    director.end_action()


@enact.register
def _(statement: Unlock, director: Director) -> None:
    director.begin_action()
    room = the_one(statement.room, director)
    player = director.player(statement.who) or room.controller
    director.advance_to_main_phase(player)
    unlock(player, room)
    director.end_action()
