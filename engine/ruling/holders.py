"""Whose an item is, where the question does not say."""

from engine.game.objects import Player
from engine.game.state import Game
from engine.model.abilities import Keyword, Triggered
from engine.model.characteristics import Traits
from engine.model.continuous import Boost, LoseAbilities, SetController, SetSize, SetTypes
from engine.model.effects.life import Damage, LoseLife
from engine.model.effects.zones import Destroy, Sacrifice
from engine.model.events import Kind, Pattern
from engine.model.filters import AttachedTo, ControlledBy, Lacks, OpponentOf
from engine.model.node import Node, walk
from engine.model.references import YOU, Host, Target
from engine.model.rule_changes import Cant
from engine.model.terms import Ref
from engine.model.zones import Zone
from engine.ruling.references import identity
from engine.scenario.descriptions import Copying, ExiledBy, Exiling, IsCard, Wearing, card_in
from engine.scenario.discourse import entities_in
from engine.scenario.likeness import raising_of, types_of
from engine.scenario.scenario import ASKER, Entity, Item, Person, Scenario
from engine.scenario.statements import Action, Happens, InResponse, Use, Wish
from engine.scenario.writing.names import name_of


def holder_of(entity: Entity, scenario: Scenario, game: Game) -> Player:
    """A harmless attachment goes with its host, and the card that a question is about is the asker's,
    unless it is responded to.
    """
    item = scenario.items[entity.number]
    if item.holder:
        return game.players[item.holder.seat]
    name, host = name_of(item.description), _host_of(entity, scenario)
    named = card_in(item.description)
    exiled = (it for it in scenario.items if ExiledBy(entity) in it.description.tests and it.holder)
    is_answered = InResponse(entity) in scenario.statements
    if _is_an_imprint(item) and (card := next(exiled, None)) and card.holder:
        holder = game.players[card.holder.seat]
    elif host and (item.zone is Zone.EXILE or _is_harmless(item) or named and raising_of(named.traits)):
        holder = holder_of(host, scenario, game)
    elif equipper := _holder_of_its_equipment(entity, scenario):
        holder = game.players[equipper.seat]
    elif not (host or is_answered) and ASKER in scenario.players and _is_the_askers(entity, scenario):
        holder = game.players[scenario.players.index(ASKER)]
    else:
        crowd = Zone.LIBRARY if item.zone is Zone.LIBRARY else item
        free = [it for it in game.players[::-1] if not _has_its_twin(it, entity, scenario, game)]
        return game.guess(f"{name} ({entity.number})", "owner", free or game.players[::-1], crowd=crowd)
    game.assume(f"{name} is {'yours' if holder.name == ASKER else holder.possessive}.")
    return holder


def _holder_of_its_equipment(entity: Entity, scenario: Scenario) -> Person | None:
    """702.6a: equip is only for a creature of one's own."""
    gear = ((at, it) for at, it in enumerate(scenario.items) if it.holder and "equipment" in types_of(it.description))
    return next((item.holder for at, item in gear if _host_of(Entity(at), scenario) == entity), None)


def _has_its_twin(player: Player, entity: Entity, scenario: Scenario, game: Game) -> bool:
    """704.5j: nobody starts with two legends of one name."""
    item = scenario.items[entity.number]
    if item.zone is not Zone.BATTLEFIELD or not (name := _legend(item, scenario)):
        return False
    seats = {it.identity: it.holder.seat for it in game.objects}
    return any(
        _legend(other, scenario) == name
        and seats.get(identity(Entity(at)), other.holder and other.holder.seat) == player.seat
        for at, other in enumerate(scenario.items)
        if at != entity.number and other.zone is Zone.BATTLEFIELD
    )


def _legend(item: Item, scenario: Scenario) -> str | None:
    original = next((test.what for test in item.description.tests if isinstance(test, Copying)), None)
    description = scenario.items[original.number].description if isinstance(original, Entity) else item.description
    named = original if isinstance(original, IsCard) else card_in(description)
    return named.traits.name if named and "legendary" in named.traits.types else None


def _host_of(entity: Entity, scenario: Scenario) -> Entity | None:
    """Only a host that is not itself attached to anything, so that no ring of them is followed for ever."""
    pairs: dict[Ref, Ref] = {}
    for number, item in enumerate(scenario.items):
        for test in item.description.tests:
            if isinstance(test, Wearing) or isinstance(test, Exiling) and _is_an_imprint(item):
                pairs |= dict.fromkeys(entities_in(test.what), Entity(number))
            elif isinstance(test, AttachedTo):
                pairs[Entity(number)] = test.what
    host = pairs.get(entity)
    return host if isinstance(host, Entity) and host not in pairs else None


def _is_an_imprint(item: Item) -> bool:
    """What exiles a card without targeting it takes one of its controller's own."""
    named = card_in(item.description)
    return named is not None and not any(
        isinstance(node, Target | OpponentOf) for node in walk(named.traits.abilities, Keyword)
    )


def _is_harmless(item: Item) -> bool:
    named = card_in(item.description)
    return "equipment" in types_of(item.description) or bool(named and not is_harmful(named.traits))


def is_harmful(aura: Traits) -> bool:
    enchant = tuple(it for it in aura.abilities if isinstance(it, Keyword) and it.name == "enchant")
    return any(map(_is_of_others, walk(enchant))) or any(map(_harms, walk(aura.abilities, Keyword)))


def _is_of_others(node: Node) -> bool:
    return isinstance(node, OpponentOf) or node == Lacks(ControlledBy(YOU))


def _harms(node: Node) -> bool:
    if isinstance(node, Boost):
        return any(isinstance(amount, int) and amount < 0 for amount in (node.power, node.toughness))
    if isinstance(node, Destroy | Sacrifice | LoseLife):
        return Host() in walk(node)
    if isinstance(node, Damage):
        return Host() in walk((node.to,))
    if isinstance(node, SetTypes):
        return not node.keep
    return isinstance(node, SetController | LoseAbilities | SetSize | Cant)


def _is_the_askers(entity: Entity, scenario: Scenario) -> bool:
    """It is not set against the asker or anything of the asker's, by the story or by its own text."""
    item, asker = scenario.items[entity.number], Person(scenario.players.index(ASKER))
    deeds = [it for it in walk(scenario.statements) if isinstance(it, Action | Happens | Wish) and entity in walk(it)]
    if not (named := card_in(item.description)):
        worn = [it for at, it in enumerate(scenario.items) if _host_of(Entity(at), scenario) == entity]
        return bool(worn) and not deeds and all(_is_harmless(it) and it.holder in (None, asker) for it in worn)
    if not deeds:
        standing = (it.patterns if isinstance(it, Triggered) else it for it in named.traits.abilities)
        is_hostile = any(isinstance(it, OpponentOf) or _is_an_attack_on_you(it) for it in walk(tuple(standing)))
        return item.zone is Zone.BATTLEFIELD and not is_hostile and not _is_for_an_opponent(asker, scenario)
    own = {asker, *(Entity(at) for at, it in enumerate(scenario.items) if it.holder == asker)}
    aims = [wish.value for wish in walk(tuple(deeds)) if isinstance(wish, Wish)]
    is_alone = sum(it.holder is None and card_in(it.description) is not None for it in scenario.items) == 1
    return is_alone and own.isdisjoint(walk(tuple(deeds))) and entity not in aims


def _is_an_attack_on_you(node: Node) -> bool:
    return isinstance(node, Pattern) and node.kind is Kind.ATTACK and YOU in walk((node.other,))


def _is_for_an_opponent(asker: Person, scenario: Scenario) -> bool:
    """Whether a card that nobody uses may be told of for what an opponent does, or for what is done to one."""
    uses = [it for it in scenario.statements if isinstance(it, Use) and isinstance(it.what, Entity)]
    if any(use.who not in (None, asker) for use in uses) and not any(use.who == asker for use in uses):
        return asker not in walk(tuple(scenario.questions))
    cards = (card_in(scenario.items[it.number].description) for use in uses for it in entities_in(use.what))
    return any(map(_is_of_others, walk(tuple(card.traits.abilities for card in cards if card))))
