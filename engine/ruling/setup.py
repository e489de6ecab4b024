"""Laying out the board that a Scenario describes."""

from functools import singledispatch

from engine.game.context import Context
from engine.game.faces import face_up
from engine.game.meanings import find, objects, passes, perform, value
from engine.game.objects import Casting, GameObject, Player, players_among
from engine.game.rule_changes import of_object
from engine.game.stand_ins import stand_in
from engine.game.stops import NotSimulated
from engine.game.trace import counted
from engine.model import filters
from engine.model.abilities import Spell
from engine.model.amounts import CountersOn, X
from engine.model.characteristics import Traits
from engine.model.conditions import Compare
from engine.model.effects.permanents import ChooseProtector
from engine.model.node import walk
from engine.model.references import THIS
from engine.model.replacements import AsEnters, EnterAsCopy, EnterWith, Replacement
from engine.model.terms import Test
from engine.model.zones import Zone
from engine.oracle.compiler import compile_card
from engine.ruling.references import identity
from engine.ruling.stops import Contradiction
from engine.scenario import descriptions, statements
from engine.scenario.descriptions import card_in
from engine.scenario.scenario import Entity, Item, Scenario
from engine.scenario.writer import name_of


def lay_out(scenario: Scenario, context: Context) -> None:
    """Everything described was there all along, in no known order, and triggers nothing."""
    game = context.game
    made = [_make(Entity(number), item, context) for number, item in enumerate(scenario.items)]
    for found, item in zip(made, scenario.items, strict=True):
        for test in item.description.tests:
            establish(test, found, context)
    if any(found.commander for found in made):
        for player in game.players:
            player.life = 40
    for statement in scenario.statements:
        if isinstance(statement, statements.Fact):
            lay_down(statement, context)
    game.changed()
    for found in made:
        if found.zone is Zone.BATTLEFIELD:
            _as_it_entered(found)
    game.log.clear()
    game.trace.clear()


def _make(entity: Entity, item: Item, context: Context) -> GameObject:
    game, name = context.game, name_of(item.description)
    holder: Player = (
        game.players[item.holder.seat]
        if item.holder
        else game.guess(f"{name} ({entity.number})", "owner", game.players[::-1])
    )
    if named := card_in(item.description):
        card = compile_card(named.card)
        face = named.face if item.zone is Zone.BATTLEFIELD else None
        found = game.make(face_up(card, face), holder, item.zone, card=card, face=face or 0)
    else:
        found = game.make(_unnamed(item, entity).but(name=name), holder, item.zone)
    found.identity = identity(entity)
    context.memory.values[entity] = found
    if item.zone is Zone.STACK:
        found.zone = Zone.HAND
    return game.add(found)


def _unnamed(item: Item, entity: Entity) -> Traits:
    description = item.description
    if any(isinstance(test, descriptions.Sized) for test in description.tests) or description.tests == (
        filters.Quality("commander"),
    ):
        description = description.that(filters.HasType("creature"))
    return stand_in(description, identity(entity))


def _as_it_entered(permanent: GameObject) -> None:
    """It has the counters that it entered with, unless it was said to have others, and its choices are made."""
    game = permanent.game
    for effect in list(of_object(permanent)):
        change = effect.change
        if not (isinstance(change, Replacement) and change.pattern.subject == THIS and effect.is_on):
            continue
        outcome = change.outcome
        if isinstance(outcome, EnterWith) and outcome.kind not in permanent.memory.get("stated", ()):
            if X() in walk(outcome):
                permanent.casting = Casting(Zone.HAND, game.guess(permanent.traits.name, "X", (3, 1, 6)))
            if number := value(outcome.amount, effect.context):
                permanent.counters[outcome.kind] += number
                game.assume(
                    f"{permanent} still has what it entered with: {counted(number, f'{outcome.kind} counter')}."
                )
        elif isinstance(outcome, AsEnters) and not (
            isinstance(outcome.effect, ChooseProtector) and permanent.protector
        ):
            perform(outcome.effect, effect.context)
        elif isinstance(outcome, EnterAsCopy):
            raise Contradiction(f"Say what {permanent} is a copy of.")
        game.changed()


@singledispatch
def establish(test: Test, found: GameObject, context: Context) -> None:
    """Make a description true of an item. One that can't be made true must be so already."""
    context.game.changed()
    if not passes(test, found, context.but(candidate=found)):
        raise NotSimulated(f"I can't set {found} up as it is described.")


@establish.register(descriptions.IsCard)
@establish.register(descriptions.Implied)
def _(test: Test, found: GameObject, context: Context) -> None:
    """It was made so."""


@establish.register
def _(test: filters.Quality, found: GameObject, context: Context) -> None:
    field = {"tapped": "tapped", "token": "token", "commander": "commander", "face-down": "face_down"}.get(test.name)
    if field:
        setattr(found, field, True)
    else:
        establish.dispatch(Test)(test, found, context)


@establish.register
def _(test: descriptions.Sized, found: GameObject, context: Context) -> None:
    if not found.card:
        found.base = found.base.but(power=test.power, toughness=test.toughness, unknown=found.base.unknown - {"size"})
    elif (found.base.power, found.base.toughness) != (test.power, test.toughness):
        raise NotSimulated(f"I can't tell what makes {found} {test.power}/{test.toughness}.")


@establish.register
def _(test: descriptions.Bearing, found: GameObject, context: Context) -> None:
    found.counters[test.kind] = test.number
    found.memory.setdefault("stated", set()).add(test.kind)


@establish.register
def _(test: filters.Satisfies, found: GameObject, context: Context) -> None:
    match test.condition:
        case Compare(left=CountersOn(kind=str(kind)), right=int(number)):
            establish(descriptions.Bearing(kind, number), found, context)
        case _:
            establish.dispatch(Test)(test, found, context)


@establish.register
def _(test: descriptions.Damaged, found: GameObject, context: Context) -> None:
    found.damage = test.amount


@establish.register
def _(test: descriptions.ProtectedBy, found: GameObject, context: Context) -> None:
    found.protector = players_among(find(test.who, context))[0]


@establish.register
def _(test: descriptions.Wearing, found: GameObject, context: Context) -> None:
    for attachment in objects(test.what, context):
        attachment.attached_to = found


@establish.register
def _(test: filters.AttachedTo, found: GameObject, context: Context) -> None:
    found.attached_to = find(test.what, context)[0]


@establish.register
def _(test: filters.OwnedBy, found: GameObject, context: Context) -> None:
    found.owner = players_among(find(test.who, context))[0]


@establish.register
def _(test: descriptions.Does, found: GameObject, context: Context) -> None:
    effect = context.game.guess(found.base, "kind", test.effects)
    found.base = found.base.but(abilities=(Spell(effect),))


@singledispatch
def lay_down(fact: statements.Fact, context: Context) -> None:
    raise NotSimulated("I can't set the game up as it is described.")


@lay_down.register
def _(fact: statements.Life, context: Context) -> None:
    for player in players_among(find(fact.who, context)):
        player.life = fact.total


@lay_down.register
def _(fact: statements.NothingElse, context: Context) -> None:
    context.game.closed.update(players_among(find(fact.who, context)))
