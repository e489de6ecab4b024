"""Whether a thing that "it" was taken for is one that a play could be made with, or aimed at."""

from engine.model.abilities import Activated, Triggered, spelled_out
from engine.model.effects.stack import Counter
from engine.model.effects.zones import Destroy, Move, Sacrifice
from engine.model.filters import AnyOf, HasType
from engine.model.node import walk
from engine.model.references import Target
from engine.model.terms import Effect, Filter, Ref
from engine.model.zones import Zone
from engine.scenario.descriptions import card_in
from engine.scenario.discourse import Discourse, entities_in
from engine.scenario.likeness import may_pass, types_of
from engine.scenario.scenario import Entity, Item
from engine.scenario.statements import Action, InResponse, Use


def is_no_target(entity: Entity, use: Use, discourse: Discourse) -> bool:
    """It is of no type that the card targets, or it has been got rid of by then."""
    slots = _slots(use.what, discourse)
    if not slots or any(it.noun in ("card", "spell", "ability") for it in walk(tuple(slots)) if isinstance(it, Filter)):
        return False
    is_of_the_type = entity in discourse.touched or any(_could_be(discourse.items[entity.number], it) for it in slots)
    is_a_response = any(isinstance(it, InResponse) for it in discourse.story[-1:])
    return not is_of_the_type or not is_a_response and remover_of(entity, discourse) is not None


def is_inert(entity: Entity, discourse: Discourse) -> bool:
    """Whether it has no ability to activate, and is not of a type that is often given one."""
    description = discourse.items[entity.number].description
    if not (named := card_in(description)) or not types_of(description).isdisjoint(("creature", "land", "artifact")):
        return False
    abilities = tuple(ability for ability, _ in spelled_out(named.traits.abilities))
    return not any(isinstance(it, Activated) for it in walk(abilities))


def is_blank(entity: Entity, discourse: Discourse) -> bool:
    """A card with no text, that nothing is said to have given any."""
    description = discourse.items[entity.number].description
    named = card_in(description)
    return named is not None and description.tests == (named,) and not named.card.faces[named.face].text


def may_trigger(entity: Entity, discourse: Discourse) -> bool:
    """Anything more that is said of it may have given it an ability."""
    description = discourse.items[entity.number].description
    if not (named := card_in(description)) or description.tests != (named,) or entity in discourse.touched:
        return True
    return any(isinstance(it, Triggered) for it in walk(tuple(it for it, _ in spelled_out(named.traits.abilities))))


def remover_of(entity: Entity, discourse: Discourse) -> Ref | None:
    """What the last play that bears on it is said to have exiled, destroyed or sacrificed it with."""
    last = next((it for it in reversed(discourse.story) if isinstance(it, Action) and entity in walk(it)), None)
    effects = [it for it in walk(last.wishes) if isinstance(it, Effect)] if isinstance(last, Use) else []
    is_removed = len(effects) == 1 and _removes(effects[0]) and entity in entities_in(getattr(effects[0], "what", None))
    return last.what if is_removed and isinstance(last, Use) else None


def _removes(effect: Effect) -> bool:
    is_exiled = isinstance(effect, Move) and effect.to.zone is Zone.EXILE
    return is_exiled or isinstance(effect, Destroy | Sacrifice | Counter)


def _slots(source: Ref, discourse: Discourse) -> list[Filter]:
    named = card_in(discourse.items[source.number].description) if isinstance(source, Entity) else None
    return [it.filter for it in walk(named.traits.abilities) if isinstance(it, Target)] if named else []


def _could_be(item: Item, slot: Filter) -> bool:
    sorts = (test for test in slot.tests if isinstance(test, HasType | AnyOf) and HasType in map(type, walk(test)))
    return not card_in(item.description) or all(may_pass(test, item) for test in sorts)
