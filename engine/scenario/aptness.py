"""Whether a question makes sense of the thing that its "it" was taken for."""

from engine.grammar.references import THEY
from engine.model.abilities import Activated, Triggered
from engine.model.amounts import CountersOn, Stat
from engine.model.conditions import Matches
from engine.model.continuous import Affects, Boost
from engine.model.effects.counters import AddCounters
from engine.model.effects.life import Damage, DivideDamage
from engine.model.effects.stack import CopySpell, Counter
from engine.model.effects.zones import Destination, Destroy, ExileUntil, Sacrifice
from engine.model.events import Kind, Pattern
from engine.model.filters import AttachedTo, HasKeyword, InZone, Quality
from engine.model.node import Node, children, walk
from engine.model.references import THIS, All, Both, ControllerOf
from engine.model.terms import Filter, Ref
from engine.model.zones import Zone
from engine.scenario.accessories import (
    is_only_a_model,
    is_only_a_payment,
    is_only_counted,
    is_only_the_means,
    is_spent,
    is_the_original,
    wears_what_returns,
)
from engine.scenario.descriptions import Bearing, ExiledBy, Exiling, From, Personified, card_in
from engine.scenario.discourse import Discourse, entities_in
from engine.scenario.fitness import is_blank, is_inert, is_no_target, may_trigger, remover_of
from engine.scenario.likeness import can_come_alive, is_permanent, types_of
from engine.scenario.questions import Because, Boosted, Describe, Returns, Size, Survives, Where
from engine.scenario.scenario import Entity, Person, Question, Statement
from engine.scenario.statements import Action, Activate, Attack, Block, Do, Life, Play, Use, Wish

_UNLIKELY, _ABSURD = 1, 2
_OF_ATTACKERS = frozenset(map(Quality, ("attacking", "blocked", "unblocked")))
_BEARERS = {"loyalty": "planeswalker", "defense": "battle", "lore": "saga"}
_LEAVING = (Kind.MOVE, Kind.SACRIFICE, Kind.DESTROY)


def misfit(entity: Entity, statement: Statement, discourse: Discourse) -> int:
    """How much it strains the reading. Nobody asks whether what was there all along enters tapped."""
    nodes = [node for node in walk(statement) if _is_about(node, entity)]
    of_questions = (_misfit(entity, it, discourse) for it in nodes if isinstance(statement, Question))
    of_deeds = (_misused(entity, it, statement, discourse) for it in nodes)
    return max(
        (
            *of_questions,
            *of_deeds,
            _as_the_occasion(entity, statement, discourse),
            _as_the_cause(entity, nodes, statement, discourse),
        )
    )


def is_in_doubt(attempt: Statement, discourse: Discourse) -> bool:
    """It may well be asked whether one can use what is another's, if it has a use at all."""
    if isinstance(attempt, Activate) and isinstance(attempt.what, Entity) and attempt.what in discourse.guessed:
        description = discourse.items[attempt.what.number].description
        has_one = any(isinstance(it, Activated) for it in _text_of(attempt.what, discourse))
        return has_one or "land" in types_of(description) or not card_in(description)
    return isinstance(attempt, Use | Do)


def asks_of_losing(told: object) -> bool:
    return any(isinstance(node, Pattern) and node.kind is Kind.LOSE for node in walk(told))


def is_far_fetched(statement: Statement, discourse: Discourse) -> bool:
    """ "Does she die?" and "do they die?" are not asked of a player whom nothing in the story threatens."""
    if not (isinstance(statement, Question) or discourse.asks_first) or not asks_of_losing(statement):
        return False
    is_of_a_he = any(isinstance(node, Personified) or node == THEY for node in walk(statement))
    aims = (node.value for node in walk(tuple(discourse.story)) if isinstance(node, Wish))
    is_threatened = any(isinstance(it, Person) for it in aims) or any(isinstance(it, Life) for it in discourse.story)
    is_blocked = any(isinstance(it, Block) and it.blockers for it in discourse.story)
    is_threatened |= discourse.has_attack and not is_blocked and not any(isinstance(it, Use) for it in discourse.story)
    return is_of_a_he and not is_threatened


def _misused(entity: Entity, node: Node, statement: Statement, discourse: Discourse) -> int:
    item = discourse.items[entity.number]
    if isinstance(node, From) and _speaks_of_triggering(statement) and not may_trigger(entity, discourse):
        return _UNLIKELY
    if isinstance(node, From):
        return _ABSURD if is_blank(entity, discourse) else _UNLIKELY * (not is_permanent(item.description))
    if isinstance(node, Activate) and node.what == entity and is_inert(entity, discourse):
        return _ABSURD
    if isinstance(statement, Question):
        return 0
    if isinstance(node, Use) and (node.who, node.what) == (None, entity) and is_the_original(entity, discourse):
        return _UNLIKELY
    if isinstance(node, Pattern) and node.origin is Zone.BATTLEFIELD and node.destination is Zone.GRAVEYARD:
        return _bodiless(entity, node, discourse)
    if isinstance(node, Block) and node.attacker == entity and discourse.attackers:
        return 0 if entity in entities_in(discourse.attackers) else _ABSURD
    if isinstance(node, Activate) and node.what == entity:
        return _ABSURD * (node.who is not None and _cannot_activate(node.who, entity, discourse))
    if (
        isinstance(node, Sacrifice)
        and isinstance(statement, Action)
        and entity not in discourse.touched - discourse.played
    ):
        return _ABSURD * (statement.who is not None and item.holder not in (None, statement.who))
    if (
        isinstance(node, Wish)
        and node.topic == "target"
        and isinstance(statement, Use)
        and is_no_target(entity, statement, discourse)
    ):
        return _ABSURD
    if isinstance(node, Wish) and node.topic == "target" and isinstance(statement, Play):
        return _on_the_wrong_side(entity, statement, discourse)
    if isinstance(node, Affects | AddCounters) and isinstance(statement, Do):
        return _ABSURD if _bodiless(entity, node, discourse) == _ABSURD and _is_used(entity, discourse) else 0
    return 0


def _speaks_of_triggering(statement: Statement) -> bool:
    return any(isinstance(it, Pattern) and it.kind is Kind.TRIGGER for it in walk(statement))


def _cannot_activate(who: Ref, entity: Entity, discourse: Discourse) -> bool:
    """It is another's, and nothing has been done to it that could have changed that."""
    is_anothers = discourse.items[entity.number].holder not in (None, who)
    return is_anothers and not any(entity in walk(it.wishes) for it in discourse.story if isinstance(it, Use))


def _on_the_wrong_side(entity: Entity, play: Play, discourse: Discourse) -> int:
    """Players counter and destroy what is not theirs, and pump what is."""
    holder, text = discourse.items[entity.number].holder, _text_of(play.what, discourse)
    if not (holder and play.who and text) or is_permanent(
        discourse.items[entities_in(play.what)[0].number].description
    ):
        return 0
    if any(isinstance(it, Counter) for it in text):
        return _ABSURD * (entity in discourse.played and holder == play.who)
    harms = any(isinstance(it, Destroy | Damage) for it in text)
    boosts = [it.toughness for it in text if isinstance(it, Boost)]
    helps = bool(boosts) and all(isinstance(it, int) and it >= 0 for it in boosts)
    return _UNLIKELY * (harms != helps and harms == (holder == play.who))


def _as_the_cause(entity: Entity, nodes: list[Node], statement: Statement, discourse: Discourse) -> int:
    """It is not the Blood Moon that "is a Mountain"."""
    told = [it for it in discourse.story if entity in walk(it)]
    if not isinstance(statement, Question) or not all(isinstance(it, Play) and it.what == entity for it in told):
        return 0
    is_a_cause = any(isinstance(it, Affects) and isinstance(it.what, All) for it in _text_of(entity, discourse))
    is_of_traits = any(isinstance(it, Matches | Size | Boosted | Describe) for it in nodes)
    is_a_creature = "creature" in types_of(discourse.items[entity.number].description)
    return _ABSURD * (is_a_cause and is_of_traits and not is_a_creature)


def _as_the_occasion(entity: Entity, statement: Statement, discourse: Discourse) -> int:
    """What triggers a card that waits only for spells is the spell, and not its target."""
    asked = (it for it in walk(statement) if isinstance(it, Pattern) and it.provided == Because(entity))
    texts = (node for it in asked if it.kind is Kind.TRIGGER and it.source for node in _text_of(it.source, discourse))
    waits = {wait.kind for it in texts if isinstance(it, Triggered) for wait in it.patterns}
    return _UNLIKELY * (waits == {Kind.CAST} and bool(discourse.played) and entity not in discourse.played)


def _holds_another(entity: Entity, discourse: Discourse) -> bool:
    """What comes back when an Oblivion Ring goes is not the Ring."""
    description = discourse.items[entity.number].description
    exiles = (isinstance(it, Exiling) for it in description.tests)
    is_named = (ExiledBy(entity) in it.description.tests for it in discourse.items)
    is_said = any(remover_of(it, discourse) == entity for it in discourse.touched - {entity})
    is_said &= any(isinstance(it, Destination) and it.zone is Zone.BATTLEFIELD for it in _text_of(entity, discourse))
    return (
        is_said
        and is_permanent(description)
        or any(exiles)
        or any(is_named)
        or any(isinstance(it, ExileUntil) for it in _text_of(entity, discourse))
    )


def _text_of(ref: Ref, discourse: Discourse) -> list[Node]:
    named = card_in(discourse.items[ref.number].description) if isinstance(ref, Entity) else None
    return list(walk(named.traits.abilities)) if named else []


def _is_about(node: Node, entity: Entity) -> bool:
    parts = children(node)
    if isinstance(node, Pattern):
        parts = (node.subject, node.source) if node.kind is Kind.DAMAGE else (node.subject,)
        parts += (node.other,) * (node.kind is Kind.COPY)
    return not isinstance(node, Both) and any(entity in entities_in(it) for it in parts if isinstance(it, Ref))


def _misfit(entity: Entity, node: Node, discourse: Discourse) -> int:
    item = discourse.items[entity.number]
    match node:
        case Pattern(kind=Kind.DAMAGE) if node.source == entity and item.holder and node.subject == item.holder:
            return _UNLIKELY * (entity not in entities_in(discourse.attackers) and discourse.has_attack)
        case Size() | Stat(name="power" | "toughness") if is_only_counted(entity, discourse):
            return _UNLIKELY
        case Pattern(kind=Kind.DAMAGE) if node.source == entity:
            deals_any = is_permanent(item.description) or not card_in(item.description)
            return (
                0
                if deals_any or any(isinstance(it, Damage | DivideDamage) for it in _text_of(entity, discourse))
                else _ABSURD
            )
        case Pattern(destination=Zone.HAND) | ControllerOf() if is_spent(entity, discourse):
            return _UNLIKELY
        case Pattern(destination=Zone.HAND) if wears_what_returns(entity, discourse):
            return _UNLIKELY
        case _ if is_only_a_model(entity, discourse):
            return _UNLIKELY
        case Pattern(kind=Kind.DAMAGE) if _attacks_unopposed(entity, discourse):
            return _UNLIKELY
        case Pattern(kind=Kind.COPY) if discourse.played and is_permanent(item.description):
            causes = (it.what for it in walk(node) if isinstance(it, Because) and it.what)
            copiers = (it for cause in causes for it in _text_of(cause, discourse))
            return _ABSURD * (entity not in discourse.played and any(isinstance(it, CopySpell) for it in copiers))
        case Pattern(kind=Kind.TRANSFORM):
            return 0 if (named := card_in(item.description)) and len(named.card.faces) > 1 else _UNLIKELY
        case Pattern() | Survives() if is_only_a_payment(entity, discourse) and _is_of_staying(node):
            return _UNLIKELY
        case Pattern() if node.destination is Zone.BATTLEFIELD or "entering" in node.tags:
            has_moved = item.zone is not Zone.BATTLEFIELD or entity in discourse.touched
            enters = is_permanent(item.description) and has_moved and not is_only_the_means(entity, discourse)
            return 0 if enters else _ABSURD
        case Pattern(detail=str() as kind) | CountersOn(kind=str() as kind) if kind in _BEARERS:
            return 0 if _BEARERS[kind] in types_of(item.description) else _UNLIKELY
        case Pattern(kind=Kind.DAMAGE | Kind.ADD_COUNTERS | Kind.REMOVE_COUNTERS) | Size() | Boosted() | CountersOn():
            return _bodiless(entity, node, discourse)
        case Stat(name="damage" | "power" | "toughness"):
            return _bodiless(entity, node, discourse)
        case Matches() if discourse.attackers and not _OF_ATTACKERS.isdisjoint(walk(node)):
            return 0 if entity in entities_in(discourse.attackers) else _ABSURD
        case Because() if discourse.has_begun and not any(entity in walk(it) for it in discourse.story):
            return _UNLIKELY * (not any(isinstance(it, Triggered) for it in _text_of(entity, discourse)))
        case AttachedTo() if not is_permanent(item.description):
            return _ABSURD
        case Returns() if _holds_another(entity, discourse):
            return _ABSURD
        case Describe(aspect="protector"):
            return 0 if "battle" in types_of(item.description) else _ABSURD
        case Matches() if any(isinstance(it, HasKeyword) for it in walk(node)):
            return min(_bodiless(entity, node, discourse), _UNLIKELY + _is_used(entity, discourse))
    is_of_zones = isinstance(node, Matches) and any(isinstance(it, InZone) for it in walk(node))
    is_of_moves = isinstance(node, Where | Returns | Survives) or isinstance(node, Pattern) and node.kind in _LEAVING
    if not (is_of_zones or is_of_moves):
        return 0
    return _ABSURD if is_only_the_means(entity, discourse) else _UNLIKELY * _only_aims_at_it(entity, discourse)


def _only_aims_at_it(entity: Entity, discourse: Discourse) -> bool:
    """In "he casts Ravenous Chupacabra on it", the creature is what "it" goes on being."""
    told = [it for it in discourse.story if entity in walk(it)]
    is_a_creature = "creature" in types_of(discourse.items[entity.number].description)
    aims = [it.said("target") for it in told if isinstance(it, Play) and it.what == entity]
    return is_a_creature and len(told) == 1 and any(isinstance(aim, Entity) for found in aims for aim in found)


def _bodiless(entity: Entity, node: Node, discourse: Discourse) -> int:
    """Any permanent may have come alive or been given counters, but hardly one that the story leaves alone."""
    description = discourse.items[entity.number].description
    types = types_of(description)
    if not is_permanent(description) or "aura" in types and "creature" not in types:
        return _ABSURD
    is_of_a_size = isinstance(node, Size | Boosted) or isinstance(node, Stat) and node.name != "damage"
    bodies = ("creature",) if is_of_a_size or isinstance(node, Matches) else ("creature", "planeswalker", "battle")
    has_one = not types or not types.isdisjoint(bodies) or can_come_alive(description)
    uses = [it for it in discourse.story if isinstance(it, Use) and entity in walk(it.wishes)]
    is_counted = isinstance(node, CountersOn) or isinstance(node, Pattern) and node.kind is Kind.ADD_COUNTERS
    is_plausible = (
        discourse.may_be_alive(entity)
        or uses
        and "land" not in types
        and not is_of_a_size
        or is_counted
        and _keeps_counters(description)
    )
    return 0 if has_one or is_plausible else _UNLIKELY


def _keeps_counters(description: Filter) -> bool:
    named = card_in(description)
    nodes = walk(named.traits.abilities) if named else ()
    is_own = (isinstance(it, AddCounters | CountersOn) and THIS in children(it) for it in nodes)
    return any(is_own) or any(isinstance(test, Bearing) for test in description.tests)


def _attacks_unopposed(entity: Entity, discourse: Discourse) -> bool:
    holder = discourse.items[entity.number].holder
    replies = (it for it in discourse.story if isinstance(it, Action) and it.who != holder)
    is_opposed = any(not isinstance(it, Attack | Block) or isinstance(it, Block) and it.blockers for it in replies)
    return entity in entities_in(discourse.attackers) and not is_opposed


def _is_of_staying(node: Pattern | Survives) -> bool:
    return isinstance(node, Survives) or node.destination is Zone.BATTLEFIELD or "entering" in node.tags


def _is_used(entity: Entity, discourse: Discourse) -> bool:
    return any(isinstance(it, Use) and it.what == entity and it.wishes for it in discourse.story)
