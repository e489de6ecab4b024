"""Laying out the board that a Scenario describes."""

from engine.game.attachments import enchant_filters
from engine.game.context import Context
from engine.game.faces import face_up
from engine.game.meanings import perform, value
from engine.game.objects import Casting, GameObject, Player
from engine.game.reading.references import candidates
from engine.game.rule_changes import of_object
from engine.game.state import Game
from engine.game.trace import counted
from engine.model import filters
from engine.model.abilities import Triggered
from engine.model.amounts import X
from engine.model.choices import Name
from engine.model.continuous import Boost, SetController
from engine.model.effects.permanents import ChooseProtector
from engine.model.node import walk
from engine.model.references import THIS
from engine.model.replacements import AsEnters, EnterAsCopy, EnterWith, Replacement
from engine.model.terms import Effect, Ref
from engine.model.zones import Zone
from engine.oracle.compiler import compile_card
from engine.ruling.facts import lay_down, seat_the_players, stamp
from engine.ruling.lands import count_the_lands
from engine.ruling.particulars import confirm, establish
from engine.ruling.references import identity
from engine.ruling.stops import Contradiction
from engine.ruling.unnamed import predefined_token, traits_of
from engine.scenario import descriptions
from engine.scenario.descriptions import card_in
from engine.scenario.discourse import entities_in
from engine.scenario.facts import EnteredBefore
from engine.scenario.likeness import types_of
from engine.scenario.scenario import ASKER, Entity, Item, Scenario
from engine.scenario.statements import Action, Fact, Happens, Wish
from engine.scenario.writing.names import name_of


def lay_out(scenario: Scenario, context: Context) -> None:
    """Everything described was there all along, in no known order, and triggers nothing."""
    game = context.game
    made = [_make(Entity(number), scenario, context) for number in range(len(scenario.items))]
    said = [(test, found) for found, item in zip(made, scenario.items, strict=True) for test in item.description.tests]
    for test, found in sorted(said, key=lambda pair: not isinstance(pair[0], descriptions.Copying)):
        establish(test, found, context)
        game.changed()
    told = [node for node in walk(scenario.statements) if isinstance(node, Fact)]
    seat_the_players(told, context)
    for fact in told:
        lay_down(fact, context)
    if order := [fact for fact in told if isinstance(fact, EnteredBefore)]:
        stamp(order, context)
    history = list(game.log)
    game.changed()
    for found in game.battlefield:
        _give_a_host(found)
        _as_it_entered(found)
    for test, found in said:
        confirm(test, found, context)
    count_the_lands(scenario, made, game)
    game.log[:] = history
    game.trace.clear()


def _make(entity: Entity, scenario: Scenario, context: Context) -> GameObject:
    item = scenario.items[entity.number]
    game, name = context.game, name_of(item.description)
    zone = Zone.HAND if item.zone is Zone.STACK else item.zone
    holder = _holder(entity, scenario, game)
    if named := card_in(item.description):
        card = compile_card(named.card)
        face = named.face if zone is Zone.BATTLEFIELD else None
        found = game.make(face_up(card, face), holder, zone, card=card, face=face or 0)
    else:
        traits = traits_of(item.description, name, identity(entity), game)
        found = game.make(traits, holder, zone, token=bool(predefined_token(item.description)))
    found.identity = identity(entity)
    context.memory.values[entity] = found
    return game.add(found)


def _holder(entity: Entity, scenario: Scenario, game: Game) -> Player:
    """Where nobody said, a helpful attachment goes with its host, and a card that is merely "out" is the asker's."""
    item = scenario.items[entity.number]
    if item.holder:
        return game.players[item.holder.seat]
    name, host = name_of(item.description), _host_of(entity, scenario)
    if host and _helps_its_host(item):
        holder = _holder(host, scenario, game)
    elif not host and ASKER in scenario.players and _is_merely_out(entity, scenario):
        holder = game.players[scenario.players.index(ASKER)]
    else:
        return game.guess(f"{name} ({entity.number})", "owner", game.players[::-1])
    game.assume(f"{holder.does('control')} {name}.")
    return holder


def _host_of(entity: Entity, scenario: Scenario) -> Entity | None:
    """Only a host that is not itself attached to anything, so that no ring of them is followed for ever."""
    pairs: dict[Ref, Ref] = {}
    for number, item in enumerate(scenario.items):
        for test in item.description.tests:
            if isinstance(test, descriptions.Wearing):
                pairs |= dict.fromkeys(entities_in(test.what), Entity(number))
            elif isinstance(test, filters.AttachedTo):
                pairs[Entity(number)] = test.what
    host = pairs.get(entity)
    return host if isinstance(host, Entity) and host not in pairs else None


def _helps_its_host(item: Item) -> bool:
    named = card_in(item.description)
    nodes = list(walk(named.traits.abilities)) if named else []
    boosts = [node.power for node in nodes if isinstance(node, Boost)]
    is_kind = bool(boosts) and not any(isinstance(power, int) and power < 0 for power in boosts)
    return (
        "equipment" in types_of(item.description) or is_kind and not any(isinstance(it, SetController) for it in nodes)
    )


def _is_merely_out(entity: Entity, scenario: Scenario) -> bool:
    """Nothing is done to it, and it does not work against opponents, as one that is more likely another's would."""
    item = scenario.items[entity.number]
    named = card_in(item.description)
    deeds = tuple(node for node in walk(scenario.statements) if isinstance(node, Action | Happens | Wish))
    if not named or item.zone is not Zone.BATTLEFIELD or entity in walk(deeds):
        return False
    standing = (it.but(effect=None) if isinstance(it, Triggered) else it for it in named.traits.abilities)
    return not any(isinstance(node, filters.OpponentOf) for node in walk(tuple(standing)))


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
    game = permanent.game
    for effect in list(of_object(permanent)):
        change = effect.change
        if not (isinstance(change, Replacement) and change.pattern.subject == THIS and effect.is_on):
            continue
        outcome = change.outcome
        if isinstance(outcome, EnterWith) and outcome.kind not in permanent.memory.get("stated", ()):
            if X() in walk(outcome) and not permanent.casting:
                permanent.casting = Casting(Zone.HAND, game.guess(permanent.traits.name, "X", (3, 1, 6)))
            if number := value(outcome.amount, effect.context):
                permanent.counters[outcome.kind] += number
                game.assume(
                    f"{permanent} still has what it entered with: {counted(number, f'{outcome.kind} counter')}."
                )
        elif isinstance(outcome, AsEnters) and not _is_settled(outcome.effect, permanent):
            perform(outcome.effect, effect.context)
        elif isinstance(outcome, EnterAsCopy):
            raise Contradiction(f"Say what {permanent} is a copy of.")
        game.changed()


def _is_settled(choice: Effect, permanent: GameObject) -> bool:
    if isinstance(choice, ChooseProtector):
        return permanent.protector is not None
    return isinstance(choice, Name) and choice.fills in permanent.memory
