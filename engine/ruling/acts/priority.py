"""Bringing the game to the moment at which a card is used."""

from engine.game.activation import activated_abilities
from engine.game.combatants import attackers
from engine.game.context import Context
from engine.game.meanings import find, fits, objects
from engine.game.objects import Casting, GameObject, objects_among
from engine.game.priority import empty_the_stack
from engine.game.reading.references import zones_of
from engine.game.stand_ins import stand_in
from engine.game.stops import Illegal
from engine.model.abilities import Activated, Static
from engine.model.citation import Citation
from engine.model.conditions import During, TurnOf
from engine.model.effects.flow import NOTHING
from engine.model.effects.stack import Counter
from engine.model.events import Kind
from engine.model.filters import Quality
from engine.model.node import walk
from engine.model.references import YOU, Target
from engine.model.steps import Step
from engine.model.terms import Ability, Ref
from engine.model.zones import Zone
from engine.ruling.acts.left_out import suppose_an_attacker, suppose_spare_cards, suppose_the_state
from engine.ruling.acts.observing import await_a_delayed_trigger, has_been_on_the_stack, on_the_stack
from engine.ruling.acts.responding import act_before_it_goes, may_respond
from engine.ruling.acts.turns import NEED_AN_ATTACK
from engine.ruling.acts.untimed import precede_a_told_resolution
from engine.ruling.director import Director, enact
from engine.ruling.references import identity
from engine.ruling.stops import Contradiction
from engine.scenario.descriptions import From
from engine.scenario.facts import NoneSuch
from engine.scenario.modes import with_only
from engine.scenario.prospects import Achieves
from engine.scenario.questions import Can
from engine.scenario.responses import ToBoth
from engine.scenario.scenario import Entity, Latest, Question
from engine.scenario.statements import Activate, Afterwards, Do, Happens, Play, Then, Use, Wanting

_NO_PRIORITY = {Step.UNTAP: Citation("502.4", "no player receives"), Step.CLEANUP: Citation("514.3", "normally no")}


def the_one(what: Ref, director: Director) -> GameObject:
    found = objects_among(find(what, director.context))
    if len(found) != 1:
        raise Contradiction("I can't tell which one thing you mean, or there is no such thing at that point.")
    return found[0]


def wait_for_its_moment(use: Use, director: Director) -> None:
    """What is aimed at a spell or an ability is done while that is on the stack."""
    game, targets = director.game, _targets_of(use, director)
    asked = (it for it in walk(tuple(director.scenario.questions)) if isinstance(it, Entity))
    director.wishes.asked = set(map(identity, asked))
    zones = {zone for slot in targets for zone in zones_of(slot.filter)}
    _wait_for_its_step(use, director)
    suppose_the_state(use, targets, director)
    suppose_spare_cards(use, director)
    suppose_an_attacker(use, director)
    for aim in (*use.said("target"), *use.said("pick")):
        if isinstance(aim, Latest) and aim.filter.noun in ("ability", "spell"):
            _wait_for_the_ability(aim, director)
        elif isinstance(aim, Entity) and Zone.STACK in zones:
            if director.scenario.items[aim.number].zone is Zone.STACK and the_one(aim, director).zone is Zone.HAND:
                _cast_beforehand(aim, director)
            director.holding |= the_one(aim, director).zone is Zone.STACK
    if zones == {Zone.STACK} and not game.stack and any(slot.filter.noun != "spell" for slot in targets):
        await_a_delayed_trigger(lambda: game.stack, director)
        director.holding |= bool(game.stack)
    if zones == {Zone.STACK} and _would_counter_their_own(use, director):
        empty_the_stack(game)
    if zones == {Zone.STACK} and isinstance(use, Play) and not game.stack and not use.said("target"):
        _suppose_a_spell(use, targets[0], director)
    director.holding |= zones == {Zone.STACK} and bool(game.stack) and isinstance(director.timing, Then | None)
    director.holding |= bool(game.stack) and any(isinstance(it, ToBoth) for it in director.rest[:1])
    precede_a_told_resolution(director)
    if Zone.STACK not in zones:
        act_before_it_goes(use, director)
    may_respond(use, director, needs_permanents=zones <= {Zone.BATTLEFIELD})
    _insist_on_priority(director)
    director.begin_action()


def _would_counter_their_own(use: Use, director: Director) -> bool:
    """Whoever only asks whether they could cast a counterspell does not mean to aim it at their own spell."""
    if not director.trying or use.said("target") or director.holding or not isinstance(director.timing, Then | None):
        return False
    card = the_one(use.what, director)
    is_all_theirs = all(it.controller is (director.player(use.who) or card.holder) for it in director.game.stack)
    return is_all_theirs and any(isinstance(it, Counter) for it in walk(_text(card)))


def _wait_for_its_step(use: Use, director: Director) -> None:
    """What can be used only in some step, and is told with no word of when, was used then."""
    game = director.game
    if director.pinned or director.holding or director.is_in_doubt:
        return
    for card in objects(use.what, director.context):
        limits = tuple(
            it.limits if isinstance(it, Activated) else it for it in _text(card) if isinstance(it, Activated | Static)
        )
        steps = [step for it in walk(limits) if isinstance(it, During) for step in it.steps]
        steps = [it for it in steps if attackers(game) or it not in NEED_AN_ATTACK]
        if steps and game.step not in steps and game.guess(f"the use of {card}", "waits for its step", (False, True)):
            player = director.player(use.who) or card.holder
            whose = [player] if TurnOf(YOU) in walk(limits) else game.players
            director.strain += 1
            director.advance_until(lambda: game.step in steps and game.active in whose)  # noqa: B023
            director.pinned = True


def _wait_for_the_ability(aim: Latest, director: Director) -> None:
    """The trigger of a card that is still in hand comes of casting it."""
    sources = (test.source for test in aim.filter.tests if isinstance(test, From))
    for source in (it for it in sources if isinstance(it, Entity) and not has_been_on_the_stack(it, director)):
        card = the_one(source, director)
        if card.zone is Zone.HAND and not card.is_a("land") and not activated_abilities(card):
            _cast_beforehand(source, director)
        elif Quality("activated") in aim.filter.tests and not director.trying:
            enact(Activate(None, source), director)
    is_there = bool(on_the_stack(aim, director))
    if not is_there and director.trying and not has_been_on_the_stack(aim, director):
        raise Contradiction("Say what puts that on the stack.")
    director.holding |= is_there


def _cast_beforehand(spell: Entity, director: Director) -> None:
    """A spell that is only said to be on the stack was cast at a moment that suited it, and is paid for already."""
    owner, state = the_one(spell, director).owner, (director.holding, director.pinned, director.trying, director.timing)
    counts_mana, pool, owner.counts_mana, owner.pool = owner.counts_mana, owner.pool, False, []
    if not director.game.stack:
        director.holding = director.pinned = director.trying = False
    try:
        enact(Play(None, spell), director)
    except Illegal as refusal:
        raise Contradiction(f"I can't tell how that spell comes to be on the stack. {refusal.reason}") from refusal
    finally:
        owner.counts_mana, owner.pool = counts_mana, pool
        director.holding, director.pinned, director.trying, director.timing = state


def _targets_of(use: Use, director: Director) -> list[Target]:
    sources = objects_among(find(use.what, director.context))
    return [
        node
        for source in sources
        for node in walk(with_only(use.said("mode"), _text(source)))
        if isinstance(node, Target)
    ]


def _text(source: GameObject) -> tuple[Ability, ...]:
    """A card that is face down in exile is cast face up."""
    return (source.base if source.face_down and source.zone is Zone.EXILE else source.traits).abilities


def _suppose_a_spell(play: Play, slot: Target, director: Director) -> None:
    """A story with a counterspell and nothing else takes for granted that there is something to counter."""
    game, card = director.game, the_one(play.what, director)
    absent = (it.sort.noun for it in walk(director.scenario.statements) if isinstance(it, NoneSuch))
    if not card.is_a("instant") or "spell" in absent or type(director.timing) is Afterwards:
        return
    player = director.player(play.who) or card.owner
    is_about_its_price = director.trying and any(map(play.said, ("spent", "cost", "from")))
    if not is_about_its_price and any(event.kind is Kind.CAST for event in game.log):
        if director.trying and not director.timing or slot.filter.noun != "spell":
            raise Contradiction(f"Say what {card} is aimed at.")
        return
    foe = game.opponents(player)[0]
    spell = game.make(stand_in(slot.filter.but(noun="spell"), game.tick()), foe, Zone.STACK, effect=NOTHING)
    spell.context, spell.casting = Context(game, spell, foe, foe), Casting(Zone.HAND)
    if not fits(slot.filter, game.add(spell), Context.of(card)):
        raise Contradiction("Say which spell that is aimed at.")
    game.assume(f"there is a spell on the stack for {card} to target.")
    director.holding = True


def _insist_on_priority(director: Director) -> None:
    game = director.game
    if game.step is not Step.UNTAP and (game.step is not Step.CLEANUP or Step.CLEANUP in game.upcoming):
        return
    if (
        director.pinned
        or director.is_in_doubt
        and game.guess("the play", f"is meant for the {game.step}", (True, False))
    ):
        raise Illegal(f"No player gets priority in this {game.step}.", _NO_PRIORITY[game.step])
    director.advance_until(lambda: game.step is Step.UPKEEP)


@enact.register
def _(statement: Wanting, director: Director) -> None:
    asked = next((it for it in director.rest if isinstance(it, Question)), None)
    if isinstance(asked, Can | Achieves) and isinstance(director.rest[0], Do | Happens):
        director.rest.pop(0)
