"""Casting and activating as the story tells."""

from collections.abc import Iterator
from contextlib import contextmanager

from engine.game.ability_sorts import is_loyalty_ability, is_mana_ability
from engine.game.activation import activate, activated_abilities
from engine.game.casting import cast
from engine.game.lands import play_land
from engine.game.meanings import find
from engine.game.objects import GameObject, Player, objects_among
from engine.game.rooms import unlock
from engine.game.stops import Illegal, NotSimulated
from engine.model.abilities import Unread
from engine.model.conditions import SorceryTiming
from engine.model.effects.flow import AnyMay, May, Unless
from engine.model.effects.mana import PayMana
from engine.model.effects.zones import Discard, Sacrifice
from engine.model.events import Kind
from engine.model.node import walk
from engine.model.references import THIS
from engine.model.replacements import EnterAsCopy, EnterUnless
from engine.model.rule_changes import AdditionalCost, AlternativeCost
from engine.model.rules import Rule
from engine.model.steps import COMBAT
from engine.model.zones import Zone
from engine.oracle.compiler import compile_card
from engine.ruling.acts.abilities import Pair, abilities_meant, with_its_choices
from engine.ruling.acts.amid_resolution import (
    cast_by_an_effect,
    could_be_for_mana,
    is_asked_next,
    objection_to,
    was_cast_unbidden,
    without_priority,
)
from engine.ruling.acts.announcing import (
    insist_it_does_not_pay_for_itself,
    insist_on_the_announcement,
    insist_on_the_manner,
    insist_on_the_targets,
)
from engine.ruling.acts.bills import Bill, insist_on_the_bill
from engine.ruling.acts.forgone import note_what_is_forgone
from engine.ruling.acts.kicking import imply_the_kicker
from engine.ruling.acts.left_out import on_the_grounds_given
from engine.ruling.acts.paying import (
    as_a_choice,
    insist_on_the_yield,
    note_what_is_left,
    provide_mana,
)
from engine.ruling.acts.pinging import as_often_as_it_takes
from engine.ruling.acts.prerequisites import suppose_the_conditions, suppose_the_offer
from engine.ruling.acts.priority import the_one, wait_for_its_moment
from engine.ruling.acts.repeats import rounds
from engine.ruling.acts.responding import aim_at_what_is_saved
from engine.ruling.acts.short_of_mana import imply_the_way, paying_with_what_there_is
from engine.ruling.acts.terms import (
    licence_taken_for_granted,
    note_how_it_entered,
    suppose_enough_counters,
    suppose_it_enters_untapped,
    suppose_it_is_ready,
    suppose_matching_counters,
    suppose_the_terms,
)
from engine.ruling.acts.told_amounts import heed_the_amounts
from engine.ruling.acts.top_cards import lay_the_top_cards
from engine.ruling.acts.unnamed_uses import suppose_its_ability, suppose_its_way
from engine.ruling.acts.untargeted import could_do_it_untargeted
from engine.ruling.acts.value_of_x import imply_x
from engine.ruling.director import Director, enact
from engine.ruling.opening import needs_own_main_phase
from engine.ruling.stops import Contradiction
from engine.scenario.descriptions import card_in
from engine.scenario.scenario import Entity
from engine.scenario.statements import ANY_COST, Activate, Play, Resolving, Unlock, Use, Wish

_NOT_CHOICES = (
    "face", "from", "top cards", "spent", "spending", "free", "colors", "only", "different colors", "floating",
    "tapped out", "cascade", "in part", "flashed", "every land", "other ability", "nth spell",
    "interruption", "withheld", "as a spell",
)  # fmt: skip


def _take_up(use: Use, director: Director) -> None:
    director.wishes.forget(use.what)
    lay_the_top_cards(use, director)
    aim_at_what_is_saved(use, director)
    if isinstance(use, Play) and (face := _face(use, director)) is not None:
        director.wishes.leanings.append(Wish("face", face, use.what))
        director.wishes.leanings += [] if use.said("cost") else [Wish("not cost", "fuse", use.what)]
    known = len(director.wishes.pending)
    for wish in _as_its_casters(use, director):
        if wish.topic == "target" and could_do_it_untargeted(use, director):
            director.wishes.hints.append(wish.but(source=use.what))
        elif wish.topic not in _NOT_CHOICES:
            chosen = _by_name(wish, use, director) if wish.value == ANY_COST else as_a_choice(wish)
            director.wishes.add(chosen, None if _is_asked_by_another(wish, use, director) else use.what)
    if director.trying and director.wishes.searching:
        director.wishes.tried += [it for it in director.wishes.pending[known:] if it.topic in ("pick", "untargeted")]


def _is_asked_by_another(wish: Wish, use: Use, director: Director) -> bool:
    """A payment that goes with a spell that asks for none is for what it triggers."""
    cards = objects_among(find(use.what, director.context)) if wish.topic == "pay" else []
    offers = (May, AnyMay, Unless, EnterUnless, Unread)
    return bool(cards) and not any(isinstance(it, offers) for card in cards for it in walk(card.traits.abilities))


def _as_its_casters(use: Use, director: Director) -> Iterator[Wish]:
    """616.1b: what a permanent is said to copy is not its caster's to choose, if it enters under another's control."""
    texts = tuple(card.traits.abilities for card in objects_among(find(use.what, director.context)))
    copies = isinstance(use, Play) and any(isinstance(node, EnterAsCopy) for node in walk(texts))
    return (it.but(who=use.who) if copies and it.topic in ("pick", "untargeted") else it for it in use.wishes)


def _by_name(cost: Wish, use: Use, director: Director) -> Wish:
    """Only a cost that is asked for by name is refused with a reason."""
    cards = objects_among(find(use.what, director.context))
    ways = [
        it for card in cards for it in walk(card.traits.abilities) if isinstance(it, AlternativeCost | AdditionalCost)
    ]
    return cost.but(value=ways[0].name) if len(ways) == 1 and director.is_in_doubt else cost


@enact.register
def _(statement: Play, director: Director) -> None:
    game, start = director.game, len(director.game.log)
    if is_asked_next(statement, director):
        return
    _take_up(statement, director)
    if spell := cast_by_an_effect(statement, director) or _cast_once_offered(statement, director):
        _insist_on_how(statement, Bill(spell, spell.controller, start, ()), director)
        return
    card = the_one(statement.what, director)
    if objection := objection_to(card):
        if statement.said("cascade") and not director.is_in_doubt:
            return
        raise objection
    player = director.player(statement.who) or card.owner
    if card.zone is Zone.BATTLEFIELD and not director.trying:
        raise Contradiction(f"{card} is on the battlefield by then, so it can't be cast again.")
    if director.trying and was_cast_unbidden(statement, card, director):
        raise Contradiction(f"{card} has been cast by then. Ask of the moment at which that is offered.")
    if any(zone not in (None, card.zone) for zone in statement.said("from")):
        if director.trying and any(it.kind is Kind.COUNTER and card.identity == it.object.identity for it in game.log):
            raise Illegal(f"{card} was countered, and is in the {card.zone}.", Rule.MAY_CAST)
        raise Contradiction(f"{card} is in the {card.zone} by then, which is not where you say that it is played from.")
    if card.zone is Zone.LIBRARY and card not in card.owner.library and statement.said("from"):
        card.owner.library.insert(0, card)
    face = _face(statement, director)
    if face and not (card.card and face < len(card.card.faces)):
        raise Contradiction(f"{card} has no other face.")
    if needs_own_main_phase(card):
        # What is asked of a cost is not asked of the timing, so it can wait for combat to end.
        if director.trying and statement.said("cost") and not director.timing and game.step in COMBAT:
            director.play_until(lambda: False)
            director.pinned = False
        director.advance_to_main_phase(player)
        card = card.latest
    with on_the_grounds_given(statement, card, player, director):
        _play(statement, card, face, player, director)
    director.end_action()


def _cast_once_offered(play: Play, director: Director) -> GameObject | None:
    card = the_one(play.what, director)
    is_offered = suppose_the_offer(play, card, director.player(play.who) or card.owner, director)
    director.holding |= is_offered
    return cast_by_an_effect(play, director) if is_offered else None


def _play(statement: Play, card: GameObject, face: int | None, player: Player, director: Director) -> None:
    insist_it_does_not_pay_for_itself(statement, card)
    provide_mana(statement, player, card.traits.mana_cost)
    suppose_its_way(statement, card, player, director)
    suppose_the_terms(statement, card, director)
    imply_the_way(statement, card, player, director)
    heed_the_amounts(statement, card, director)
    imply_the_kicker(statement, card, director)
    imply_x(statement, card.traits.mana_cost, card.traits.abilities, card, director)
    start, pool = len(director.game.log), tuple(player.pool)
    if "land" in (card.card.faces[face or 0] if card.card else card.traits).types:
        if statement.said("as a spell") and director.trying:
            raise Illegal(f"{card} is a land, so it can be played but not cast.", Rule.LAND_NOT_CAST)
        suppose_it_enters_untapped(statement, card, director)
        play_land(player, card, face)
        note_how_it_entered(statement, card, director)
    else:
        with _mana_abilities_considered(player, director), paying_with_what_there_is(statement, card, player, director):
            cast(player, card, licence_taken_for_granted(statement, card, director), face)
        director.last_played = card.successor
    if card.successor:
        _insist_on_how(statement, Bill(card.successor, player, start, pool), director)
    note_what_is_left(statement, player, director)


def _insist_on_how(use: Use, bill: Bill, director: Director) -> None:
    insist_on_the_targets(use, bill.item, director)
    insist_on_the_announcement(use, bill.item, director)
    insist_on_the_manner(use, _face(use, director) if isinstance(use, Play) else None, bill.item, director)
    insist_on_the_bill(use, bill, director)
    note_what_is_forgone(use, bill)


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


def _face(statement: Play, director: Director) -> int | None:
    said = [wish.value for wish in statement.wishes if wish.topic == "face" and isinstance(wish.value, int)]
    named = (
        card_in(director.scenario.items[statement.what.number].description)
        if isinstance(statement.what, Entity)
        else None
    )
    if named and (kinds := {it for it in statement.said("face") if isinstance(it, str)}):
        said = [at for at, it in enumerate(compile_card(named.card).faces) if kinds <= it.types][:1] or [
            len(named.card.faces)
        ]
    if said or not named or named.card.layout == "split" and not named.face:
        return said[0] if said else None
    return named.face if named.card.layout in ("split", "adventure", "modal_dfc") else None


@enact.register
def _(statement: Activate, director: Director) -> None:
    game = director.game
    if isinstance(director.timing, Resolving) and director.timing.strict:
        refusal = None if could_be_for_mana(statement, director) else without_priority(game.stack[-1:], director)
        raise refusal or Contradiction("I can't play out an ability that is used while something else resolves.")
    wait_for_its_moment(statement, director)
    source = the_one(statement.what, director)
    player = director.player(statement.who) or source.controller
    suppose_its_ability(statement, source, director)
    ability, keyword = game.choose(player, "ability", abilities_meant(statement, source, director.is_in_doubt), source)
    heed_the_amounts(statement, source, director)
    statement = as_often_as_it_takes(statement, source, ability, director)
    if SorceryTiming() in ability.limits or is_loyalty_ability(ability):
        director.advance_to_main_phase(player)
    if not director.is_in_doubt:
        suppose_enough_counters(statement, source, ability, director)
        suppose_the_conditions(statement, source, ability, director)
        suppose_it_is_ready(source, ability, player, director)
        suppose_matching_counters(statement, source, ability, director)
    start = len(game.log)
    with on_the_grounds_given(statement, source, player, director):
        _activate(statement, source, (ability, keyword), player, director)
    director.end_action()
    insist_on_the_yield(statement, source, start, director)


def _activate(statement: Activate, source: GameObject, meant: Pair, player: Player, director: Director) -> None:
    game, (ability, keyword) = director.game, meant
    provide_mana(statement, player)
    start, depth, pool = len(game.log), len(game.stack), tuple(player.pool)
    for at, use in enumerate(rounds(with_its_choices(statement, ability), ability, source)):
        if at:
            director.end_action()
            director.play_until(lambda: len(game.stack) <= depth, through_combat=False)
            if game.over or not source.exists:
                reason = f"{source} is no longer there to be activated again."
                raise (
                    Illegal(reason, Rule.NEW_OBJECT)
                    if director.is_in_doubt and not game.over
                    else Contradiction(reason)
                )
        _take_up(use, director)
        price = tuple(it for step in walk(ability.cost) if isinstance(step, PayMana) for it in step.mana)
        imply_x(use, price, ability, source, director)
        with _mana_abilities_considered(player, director):
            director.last_played = activate(player, source, ability, keyword)
    assert director.last_played
    _insist_on_how(statement, Bill(director.last_played, player, start, pool), director)
    note_what_is_left(statement, player, director)


@enact.register
def _(statement: Unlock, director: Director) -> None:
    director.begin_action()
    room = the_one(statement.room, director)
    player = director.player(statement.who) or room.controller
    director.advance_to_main_phase(player)
    unlock(player, room)
    director.end_action()
