"""Laying out the board that a Scenario describes."""

from collections.abc import Iterator

from engine.game.context import Context
from engine.game.faces import face_up
from engine.game.objects import GameObject
from engine.game.stand_ins import stand_in
from engine.game.stops import NotSimulated
from engine.model.amounts import X
from engine.model.effects.flow import Choose
from engine.model.effects.zones import Destroy
from engine.model.filters import ANYTHING, PLAYER, AnyOf, Quality
from engine.model.node import Node, walk
from engine.model.references import Target
from engine.model.replacements import (
    EnterWith,
)
from engine.model.terms import Amount, Filter, Test
from engine.model.zones import Zone
from engine.oracle.compiler import compile_card
from engine.ruling.aftermaths import suppose_the_aftermath
from engine.ruling.as_entered import as_far_as_it_has_read, as_it_entered, count_its_casting
from engine.ruling.attachments import give_a_host, raise_the_dead
from engine.ruling.designations import arm_the_ring_bearers
from engine.ruling.facts import insist_there_is_none, lay_down, seat_the_players
from engine.ruling.holders import holder_of
from engine.ruling.lands import count_the_lands
from engine.ruling.particulars import confirm, establish
from engine.ruling.presupposing import presuppose
from engine.ruling.references import identity
from engine.ruling.stops import Contradiction
from engine.ruling.timestamps import stamp
from engine.ruling.unexplained import change_as_told
from engine.ruling.unnamed import predefined_token, traits_of
from engine.ruling.unspoken import may_be_a_commander, may_be_basic, suppose_the_unspoken
from engine.ruling.usual_tokens import is_a_token
from engine.ruling.whereabouts import zone_of
from engine.scenario import descriptions
from engine.scenario.descriptions import card_in
from engine.scenario.discourse import entities_in
from engine.scenario.facts import TurnsUp
from engine.scenario.likeness import TOKEN, is_melded, types_of
from engine.scenario.scenario import Entity, Item, Scenario
from engine.scenario.statements import Attack, Block, Fact, Happens, Play, Wish
from engine.scenario.writing.names import name_of

_Said = list[tuple[Test, GameObject]]
_COPIABLE, _LAST_TURN = (descriptions.Veiled, descriptions.Transformed, descriptions.CastWith), 5
_ONLY_IN_PLAY = (
    descriptions.Exiling,
    descriptions.Bearing,
    descriptions.BearingSome,
    descriptions.Boosted,
    descriptions.Merged,
    descriptions.PairedWith,
    descriptions.Attained,
    descriptions.ChosePlayer,
    descriptions.Uncopied,
)


def lay_out(scenario: Scenario, context: Context) -> None:
    """Everything described was there all along, in no known order, and triggers nothing."""
    game = context.game
    made = [_make(Entity(number), scenario, context) for number in range(len(scenario.items))]
    may_be_basic(made, scenario)
    items = list(zip(made, scenario.items, strict=True))
    said = [(test, found) for found, item in items for test in _as_it_lies(item, scenario)]
    told = [node for node in walk(scenario.statements) if isinstance(node, Fact)]
    _set_what_is_told(said, told, scenario, context)
    history = list(game.log)
    _fill_in(items, said, context)
    suppose_the_aftermath(scenario, made)
    presuppose(scenario, context)
    suppose_the_unspoken(scenario, context)
    may_be_a_commander(made)
    for fact in told:
        insist_there_is_none(fact, context)
    count_the_lands(scenario, made, context)
    _hold_back_the_latecomers(scenario, made)
    game.changed()
    for found in game.battlefield:
        found.memory["controller"] = found.controller  # Whoever controls it by some effect has long done so.
    game.log[:] = history
    game.trace.clear()


def _set_what_is_told(said: _Said, told: list[Fact], scenario: Scenario, context: Context) -> None:
    game = context.game
    for test, found in said:
        raise_the_dead(test, found, context)
    for test, found in sorted(said, key=lambda pair: _turn_of(pair[0], pair[1], scenario)):
        establish(test, found.latest, context)
        game.changed()
    seat_the_players(told, context)
    for fact in told:
        lay_down(fact, context)
    stamp(scenario, told, context)
    arm_the_ring_bearers(context)
    for found in game.battlefield:
        count_its_casting(found)
    game.changed()


def _fill_in(items: list[tuple[GameObject, Item]], said: _Said, context: Context) -> None:
    """What each permanent needs in order to be there, and then to be as it is described."""
    for found in context.game.battlefield:
        give_a_host(found)
        as_it_entered(found)
        as_far_as_it_has_read(found)
    for found, item in items:
        change_as_told(item.description, found.latest, context)
    for test, found in sorted(said, key=lambda pair: isinstance(pair[0], descriptions.PhasedOut)):
        confirm(test, found.latest, context)


def _hold_back_the_latecomers(scenario: Scenario, made: list[GameObject]) -> None:
    """What turns up only in the course of the story is phased out until then."""
    for late in (it for it in scenario.statements if isinstance(it, TurnsUp)):
        for entity in entities_in(late.what):
            made[entity.number].latest.phased_out = True


def described_wishes(scenario: Scenario) -> Iterator[Wish]:
    """How the items that are yet to be cast are said to be cast."""
    for number, item in enumerate(scenario.items):
        for test in item.description.tests:
            if isinstance(test, descriptions.CastWith) and item.zone is not Zone.BATTLEFIELD:
                yield Wish("cost", test.cost, Entity(number))
            elif isinstance(test, descriptions.Bearing) and item.zone is Zone.HAND and _arrival_with(test, item) == X():
                yield Wish("x", test.number, Entity(number))
            elif test == Quality("face-down") and item.zone is Zone.HAND:
                yield Wish("cost", "morph", Entity(number))


def _turn_of(test: Test, found: GameObject, scenario: Scenario) -> int:
    """707.2: what a copy takes on is settled before it does, a copy of a copy comes later, and all else goes on top."""
    tests = scenario.items[-1 - found.identity].description.tests
    original = next((it.what for it in tests if isinstance(it, descriptions.Copying)), None)
    if not isinstance(test, descriptions.Copying | descriptions.MadeBy):
        is_copiable = test == Quality("face-down") or isinstance(test, _COPIABLE)
        return 0 if is_copiable and not original else _LAST_TURN
    if not isinstance(original, Entity):
        return 1 + isinstance(test, descriptions.MadeBy)
    theirs = scenario.items[original.number].description.tests
    is_far = any(isinstance(it, descriptions.Copying) and isinstance(it.what, Entity) for it in theirs)
    if is_far and original.number > -1 - found.identity or any(isinstance(it, descriptions.Merged) for it in theirs):
        raise NotSimulated(f"Tell how {found} came to be a copy, and I will play that out.")
    return 3 + isinstance(test, descriptions.MadeBy)


def _as_it_lies(item: Item, scenario: Scenario) -> Iterator[Test]:
    """A card in hand that is called face down is to be cast so, and "a blocker" is one that is going to block."""
    for test in item.description.tests:
        is_veiled = test == Quality("face-down") or isinstance(test, descriptions.Veiled)
        will_block = test == Quality("blocking") and any(map(_tells_of_a_block, walk(scenario.statements)))
        if item.zone is Zone.HAND and _arrival_with(test, item) is not None:
            continue
        if item.zone is Zone.HAND and isinstance(test, _ONLY_IN_PLAY):
            raise Contradiction("I can't tell whether that describes it before or after it enters the battlefield.")
        if not (is_veiled and item.zone is Zone.HAND or will_block):
            yield test


def _arrival_with(test: Test, item: Item) -> Amount | None:
    """The amount in its own text that has it enter with the counters that it is said to have, if any does."""
    if not (isinstance(test, descriptions.Bearing) and (named := card_in(item.description))):
        return None
    own = [it.amount for it in walk(named.traits.abilities) if isinstance(it, EnterWith) and it.kind == test.kind]
    printed = {"loyalty": named.traits.loyalty, "defense": named.traits.defense}.get(str(test.kind))
    return next((amount for amount in (*own, printed) if amount in (test.number, X())), None)


def _tells_of_a_block(node: Node) -> bool:
    if isinstance(node, Happens):
        return "combat" in node.pattern.tags and isinstance(node.pattern.subject, Entity)
    return isinstance(node, Block) or isinstance(node, Attack) and isinstance(node.target, Entity)


def _make(entity: Entity, scenario: Scenario, context: Context) -> GameObject:
    item = scenario.items[entity.number]
    game, name = context.game, name_of(item.description)
    zone = zone_of(entity, scenario, game)
    if any(entity in entities_in(getattr(test, "what", None)) for test in item.description.tests):
        raise Contradiction(f"As I read it, you describe {name} by itself. Name the other card.")
    if item.description.noun == "ability":
        raise Contradiction("Say whose ability that is, and how it is used or triggered.")
    holder = holder_of(entity, scenario, game)
    if named := card_in(item.description):
        card = compile_card(named.card)
        face = named.face if zone is Zone.BATTLEFIELD else None
        found = game.make(face_up(card, face), holder, zone, card=card, face=face or 0)
    else:
        traits = traits_of(_as_it_is_used(entity, scenario), name, identity(entity), game)
        found = game.make(
            traits, holder, zone, token=bool(predefined_token(item.description)) or is_a_token(item.description)
        )
    found.identity = identity(entity)
    if zone is Zone.BATTLEFIELD and is_melded(item.description) and TOKEN not in item.description.tests:
        _give_it_its_halves(found)
    context.memory.values[entity] = found
    return game.add(found)


def _give_it_its_halves(melded: GameObject) -> None:
    """712.21: two cards leave when it does, and its own text does not say which they are."""
    game = melded.game
    halves = [game.make(stand_in(Filter("card"), game.tick()), melded.owner, melded.zone) for _ in range(2)]
    halves[0].identity = melded.identity
    melded.memory["components"] = halves


def _as_it_is_used(entity: Entity, scenario: Scenario) -> Filter:
    """ "A spell" that is said to target something may do it no harm, or any."""
    description = scenario.items[entity.number].description
    plays = (it for it in walk(scenario.statements) if isinstance(it, Play) and it.what == entity)
    number = max((sum(wish.topic == "target" for wish in play.wishes) for play in plays), default=0)
    is_plain = types_of(description) <= {"instant", "sorcery"} and description == description.without(descriptions.Does)
    aim = Target(ANYTHING.that(AnyOf((Filter(), PLAYER))), 1, number, number)
    return (
        description.that(descriptions.Does("spell", (Choose(aim), Destroy(aim))))
        if number and is_plain
        else description
    )
