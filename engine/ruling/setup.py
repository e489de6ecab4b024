"""Laying out the board that a Scenario describes."""

from collections.abc import Iterator

from engine.game.attachments import enchant_filters
from engine.game.context import Context, These
from engine.game.copy_effects import copied
from engine.game.faces import face_up
from engine.game.meanings import holds, perform, value
from engine.game.objects import Casting, GameObject
from engine.game.reading.references import candidates
from engine.game.rule_changes import of_object
from engine.game.trace import counted
from engine.model.abilities import Triggered
from engine.model.amounts import X
from engine.model.choices import Name
from engine.model.continuous import FOREVER, Affects
from engine.model.effects.attainments import Attain
from engine.model.effects.flow import Apply, Choose, Either
from engine.model.effects.permanents import ChooseProtector
from engine.model.effects.zones import Destroy
from engine.model.filters import ANYTHING, PLAYER, AnyOf, Quality
from engine.model.node import Node, walk
from engine.model.references import THIS, Target
from engine.model.replacements import (
    AsEnters,
    EnterAsCopy,
    EnterChanged,
    EnterEither,
    EnterIf,
    EnterWith,
    Outcome,
    Replacement,
)
from engine.model.terms import Effect, Filter, Test
from engine.model.zones import Zone
from engine.oracle.compiler import compile_card
from engine.ruling.designations import arm_the_ring_bearers
from engine.ruling.facts import lay_down, seat_the_players, stamp
from engine.ruling.holders import holder_of
from engine.ruling.lands import count_the_lands
from engine.ruling.origins import raise_the_dead
from engine.ruling.particulars import confirm, establish
from engine.ruling.references import identity
from engine.ruling.stops import Contradiction
from engine.ruling.unnamed import predefined_token, traits_of
from engine.ruling.usual_tokens import is_a_token
from engine.scenario import descriptions
from engine.scenario.descriptions import card_in
from engine.scenario.facts import EnteredBefore
from engine.scenario.likeness import types_of
from engine.scenario.scenario import Entity, Item, Scenario
from engine.scenario.statements import Attack, Block, Fact, Play, Wish
from engine.scenario.writing.names import name_of


def lay_out(scenario: Scenario, context: Context) -> None:
    """Everything described was there all along, in no known order, and triggers nothing."""
    game = context.game
    made = [_make(Entity(number), scenario, context) for number in range(len(scenario.items))]
    said = [
        (test, found) for found, item in zip(made, scenario.items, strict=True) for test in _as_it_lies(item, scenario)
    ]
    for test, found in said:
        raise_the_dead(test, found, context)
    for test, found in sorted(said, key=lambda pair: not isinstance(pair[0], descriptions.Copying)):
        establish(test, found.latest, context)
        game.changed()
    told = [node for node in walk(scenario.statements) if isinstance(node, Fact)]
    seat_the_players(told, context)
    for fact in told:
        lay_down(fact, context)
    if order := [fact for fact in told if isinstance(fact, EnteredBefore)]:
        stamp(order, context)
    arm_the_ring_bearers(context)
    history = list(game.log)
    game.changed()
    for found in game.battlefield:
        _give_a_host(found)
        _as_it_entered(found)
        _as_far_as_it_has_read(found)
    for test, found in sorted(said, key=lambda pair: isinstance(pair[0], descriptions.PhasedOut)):
        confirm(test, found.latest, context)
    count_the_lands(scenario, made, game)
    game.log[:] = history
    game.trace.clear()


def described_wishes(scenario: Scenario) -> Iterator[Wish]:
    """How the items that are yet to be cast are said to be cast."""
    for number, item in enumerate(scenario.items):
        for test in item.description.tests:
            if isinstance(test, descriptions.CastWith) and item.zone is not Zone.BATTLEFIELD:
                yield Wish("cost", test.cost, Entity(number))
            elif test == Quality("face-down") and item.zone is Zone.HAND:
                yield Wish("cost", "morph", Entity(number))


def _as_it_lies(item: Item, scenario: Scenario) -> Iterator[Test]:
    """A card in hand that is called face down is to be cast so, and "a blocker" is one that is going to block."""
    for test in item.description.tests:
        is_veiled = test == Quality("face-down") or isinstance(test, descriptions.Veiled)
        will_block = test == Quality("blocking") and any(map(_tells_of_a_block, walk(scenario.statements)))
        if not (is_veiled and item.zone is Zone.HAND or will_block):
            yield test


def _tells_of_a_block(node: Node) -> bool:
    return isinstance(node, Block) or isinstance(node, Attack) and isinstance(node.target, Entity)


def _make(entity: Entity, scenario: Scenario, context: Context) -> GameObject:
    item = scenario.items[entity.number]
    game, name = context.game, name_of(item.description)
    zone = Zone.HAND if item.zone is Zone.STACK else item.zone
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
    context.memory.values[entity] = found
    return game.add(found)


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


def _give_a_host(aura: GameObject) -> None:
    """An Aura that is on the battlefield is on something, though nobody said what."""
    game = aura.game
    if aura.attached_to or "aura" not in aura.base.types or not (wanted := enchant_filters(aura)):
        return
    hosts = [it for it in candidates(wanted[0], Context.of(aura)) if it is not aura]
    if not hosts:
        raise Contradiction(f"Say what {aura} is attached to.")
    aura.attached_to = game.guess(f"{aura} ({-aura.identity})", "host", hosts)
    game.changed()


def _as_it_entered(permanent: GameObject) -> None:
    """It has the counters that it entered with, unless it was said to have others, and its choices are made."""
    for effect in list(of_object(permanent)):
        change = effect.change
        if not (isinstance(change, Replacement) and change.pattern.subject == THIS and effect.is_on):
            continue
        _redo(change.outcome, permanent, effect.context)
    for extra in permanent.memory.pop("entered with", ()):
        _redo(extra, permanent, Context.of(permanent))


def _redo(outcome: Outcome, permanent: GameObject, context: Context) -> None:
    game = permanent.game
    if isinstance(outcome, EnterWith) and outcome.kind not in permanent.memory.get("stated", ()):
        if X() in walk(outcome) and not permanent.casting:
            permanent.casting = Casting(Zone.HAND, game.guess(permanent.traits.name, "X", (3, 1, 6)))
        if number := value(outcome.amount, context):
            permanent.counters[outcome.kind] += number
            game.assume(f"{permanent} still has what it entered with: {counted(number, f'{outcome.kind} counter')}.")
    elif isinstance(outcome, EnterChanged) and outcome.copiable:
        permanent.base = copied(permanent.base, outcome.changes, context)
    elif isinstance(outcome, EnterChanged):
        perform(Apply(Affects(These((permanent,)), outcome.changes), FOREVER), context)
    elif isinstance(outcome, EnterEither):
        _redo(
            game.guess(f"{permanent} ({-permanent.identity})", "way of entering", outcome.options), permanent, context
        )
    elif isinstance(outcome, EnterIf) and "copy of" in permanent.memory and holds(outcome.condition, context):
        _redo(outcome.outcome, permanent, context)
    elif isinstance(outcome, AsEnters) and not _is_settled(outcome.effect, permanent):
        perform(outcome.effect, context)
    elif isinstance(outcome, EnterAsCopy) and "copy of" not in permanent.memory:
        raise Contradiction(f"Say what {permanent} is a copy of.")
    game.changed()


def _as_far_as_it_has_read(saga: GameObject) -> None:
    """A Saga still has what its chapters so far have given it for good."""
    for ability in saga.base.abilities:
        if isinstance(ability, Triggered) and 0 < (ability.chapter or 0) <= saga.counters["lore"]:
            effect = ability.effect
            if (
                isinstance(effect, Apply)
                and effect.duration == FOREVER
                and getattr(effect.effect, "what", None) == THIS
            ):
                perform(effect, Context.of(saga, ability))


def _is_settled(choice: Effect, permanent: GameObject) -> bool:
    if isinstance(choice, ChooseProtector):
        return permanent.protector is not None
    if isinstance(choice, Choose):
        return "chosen" in permanent.memory
    if isinstance(choice, Either):
        return any(isinstance(it, Attain) and f"attained {it.state}" in permanent.memory for it in choice.options)
    return isinstance(choice, Name) and choice.fills in permanent.memory
