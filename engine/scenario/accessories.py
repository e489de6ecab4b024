"""Things that a story names only for the sake of something else, and that a later "it" is seldom about."""

from engine.model.abilities import Keyword
from engine.model.effects.stack import CopySpell
from engine.model.effects.zones import Discard, Move, Reveal, Sacrifice
from engine.model.events import Kind, Pattern
from engine.model.node import Node, walk
from engine.model.references import THIS
from engine.model.zones import Zone
from engine.scenario.clues import is_a_clone
from engine.scenario.descriptions import card_in
from engine.scenario.discourse import Discourse, entities_in
from engine.scenario.likeness import is_permanent
from engine.scenario.scenario import Entity, Item, Statement
from engine.scenario.statements import Action, Activate, Play, Use, Wish
from engine.scenario.told_effects import Imitate

_PLAIN_WISHES = ("target", "untargeted", "effect", "x", "mode", "word")


def is_only_a_payment(entity: Entity, discourse: Discourse) -> bool:
    """A card in hand that is revealed or discarded for another."""
    effects = (it for it in walk(tuple(discourse.story)) if isinstance(it, Reveal | Discard))
    return entity not in discourse.played and any(entity in entities_in(it.what) for it in effects)


def is_only_a_model(entity: Entity, discourse: Discourse) -> bool:
    """What a permanent that has just been cast is said to copy."""
    told = [it for it in discourse.story if entity in walk(it)]
    last = discourse.last_used
    is_copied = (
        isinstance(last, Entity) and last in discourse.played - {entity} and is_a_clone(discourse.items[last.number])
    )
    return is_copied and len(told) == 1 and any(isinstance(it, Wish) for it in walk(told[0]))


def is_only_counted(entity: Entity, discourse: Discourse) -> bool:
    """A card of a fixed size that lies in a graveyard, and that nothing is done with."""
    item = discourse.items[entity.number]
    named = card_in(item.description)
    is_fixed = named is not None and "*" not in (named.card.faces[named.face].power or "")
    return is_fixed and item.zone is Zone.GRAVEYARD and entity not in discourse.touched


def is_spent(entity: Entity, discourse: Discourse) -> bool:
    """An instant or sorcery that was aimed at something, and that neither it nor any other play could move."""
    item, told = discourse.items[entity.number], [it for it in discourse.story if entity in walk(it)]
    named = card_in(item.description)
    if not named or is_permanent(item.description) or len(told) != 1 or not _is_a_plain_use(told[0], entity, item):
        return False
    is_aimed = any(isinstance(it, Entity) and it != entity for it in walk(told[0]))
    return is_aimed and not any(_moves_itself(it) or isinstance(it, Keyword) for it in walk(named.traits.abilities))


def is_only_the_means(entity: Entity, discourse: Discourse) -> bool:
    """A spell cast in the usual way, or the source of an ability, if nothing gives cause to ask where it goes."""
    item = discourse.items[entity.number]
    told = [it for it in discourse.story if entity in walk(it)]
    if not told or not all(_is_a_plain_use(it, entity, item) for it in told):
        return False
    named = card_in(item.description)
    if named and (len(named.card.faces) > 1 or any(map(_moves_itself, walk(named.traits.abilities)))):
        return False
    others = (card_in(it.description) for it in discourse.items)
    watched = (node for it in others if it for node in walk(it.traits.abilities) if isinstance(node, Pattern))
    return is_permanent(item.description) or not any(map(_concerns_spells, watched))


def _is_a_plain_use(statement: Statement, entity: Entity, item: Item) -> bool:
    if not isinstance(statement, Use) or statement.what != entity or entity in walk(statement.wishes):
        return False
    if is_permanent(item.description):
        return isinstance(statement, Activate) and any(isinstance(it, Entity) for it in walk(statement.wishes))
    is_cast = isinstance(statement, Play) and item.zone is Zone.HAND
    return is_cast and all(wish.topic in _PLAIN_WISHES for wish in statement.wishes)


def _moves_itself(node: Node) -> bool:
    is_sent = isinstance(node, Move | Sacrifice) and node.what == THIS
    return is_sent or isinstance(node, Pattern) and node.origin is Zone.STACK


def _concerns_spells(pattern: Pattern) -> bool:
    is_from_anywhere = pattern.destination is Zone.GRAVEYARD and pattern.origin in (None, Zone.STACK)
    return pattern.kind in (Kind.CAST, Kind.RESOLVE) or is_from_anywhere


def is_the_original(entity: Entity, discourse: Discourse) -> bool:
    """A spell that the last play is said to have copied."""
    last = next((it for it in reversed(discourse.story) if isinstance(it, Action)), None)
    copied = (it.what for it in walk((last,)) if isinstance(it, Imitate | CopySpell))
    return entity in discourse.played and entity in copied


def wears_what_returns(entity: Entity, discourse: Discourse) -> bool:
    """It was the target of a card that sends itself back to hand, as Rancor does, and no card sends anything else."""
    aimed = [it.what for it in discourse.story if isinstance(it, Play) and entity in it.said("target")]
    cards = ((Entity(at), card_in(item.description)) for at, item in enumerate(discourse.items))
    moves = ((source, it) for source, card in cards if card for it in walk(card.traits.abilities))
    found = [
        source in aimed and it.what == THIS for source, it in moves if isinstance(it, Move) and it.to.zone is Zone.HAND
    ]
    return bool(found) and all(found)
