"""The choices that a card needs, if it is to do what it is said to be used for."""

from typing import Any

from engine.model.abilities import Activated
from engine.model.characteristics import Traits
from engine.model.effects.flow import Apply, As, Choose
from engine.model.effects.life import Damage
from engine.model.effects.permanents import Tap
from engine.model.effects.stack import ChangeTargets
from engine.model.effects.zones import Destination, Destroy, Discard, Move, Sacrifice, Search
from engine.model.filters import HasType, InZone
from engine.model.node import Node, map_children, walk
from engine.model.references import ACTOR, THIS, All, Both, Host, Pronoun, Some, is_player
from engine.model.terms import Ability, Effect, Filter, Ref
from engine.model.types import CARD_TYPES
from engine.model.zones import Zone
from engine.scenario.company import Unresolved
from engine.scenario.descriptions import card_in
from engine.scenario.discourse import Discourse, entities_in, is_bare
from engine.scenario.likeness import is_permanent, types_of
from engine.scenario.referring import resolved
from engine.scenario.resolvers.aiming import aimed_at
from engine.scenario.resolvers.aims import (
    Aim,
    aim_of,
    description_of,
    is_among_the_top_cards,
    picking,
    targeting,
    text_of,
)
from engine.scenario.resolvers.implications import as_a_cost, costs_meant, x_meant
from engine.scenario.resolvers.namings import words_meant
from engine.scenario.resolvers.whereabouts import from_where
from engine.scenario.scenario import Entity, Latest, Person
from engine.scenario.statements import Wish
from engine.scenario.told_effects import Affect, Imitate, Make, WorkOn, counterparts

NEW_TARGET = Aim("new target", nouns=frozenset(["permanent", "player"]))
HOST = Aim("host", Zone.BATTLEFIELD)
USUAL_AIMS = {
    Sacrifice: Aim("pick", Zone.BATTLEFIELD, True, frozenset(["permanent"])),
    Discard: Aim("pick", Zone.HAND, True),
    Search: Aim("pick", Zone.LIBRARY, True),
}


def from_the_top(wish: Wish, text: tuple[Node, ...], discourse: Discourse) -> tuple[Wish, ...]:
    """What is picked from among the top cards of a library is one of them."""
    if wish.topic not in ("pick", "untargeted") or not isinstance(wish.value, Ref):
        return ()
    zones = {discourse.items[it.number].zone for it in entities_in(wish.value)}
    looks = any(isinstance(it, Some) and is_among_the_top_cards(it, text) for it in walk(text))
    return (Wish("top cards", wish.value),) if looks and zones == {Zone.LIBRARY} else ()


def guided(
    effect: Effect, source: Ref | None, user: Person | None, discourse: Discourse, part: tuple[Node, ...] = ()
) -> tuple[Effect, tuple[Wish, ...]]:
    """An effect with its references tied down, and the choices that a source needs in order to bring it about.

    It is done by that `part` of the source's text, if the part could do it.
    """
    text = part if counterparts(effect, part) else text_of(source, discourse)
    (effect, text), wishes = as_a_cost(*_in_the_terms_of(effect, text, source, discourse)), list[Wish]()
    if source and isinstance(effect, Move) and counterparts(effect, text):
        on_top, effect = from_where(effect, text, discourse)
        wishes += [it for it in on_top if isinstance(it, Wish)]
    kinds = types_of(description_of(source, discourse)) - CARD_TYPES

    def tied(tree: Any, doer: Person | None, aim: Aim | None = None) -> Any:
        if isinstance(tree, As):
            who = tied(tree.who, doer, Aim("target") if "player" in targeting(text).nouns else Aim())
            return As(who, tied(tree.effect, who if isinstance(who, Person) else None))
        if isinstance(tree, ChangeTargets) and tree.to:
            return tree.but(what=tied(tree.what, doer, targeting(text)), to=tied(tree.to, doer, NEW_TARGET))
        if isinstance(tree, Destination) and tree.attached_to:
            return tied(tree.but(attached_to=None), doer).but(attached_to=host(tree.attached_to, doer))
        if isinstance(tree, Make):
            return tree.but(tokens=tree.tokens.but(filter=resolved(tree.tokens.filter, discourse)))
        if isinstance(tree, Ref):
            return one(tree, doer, aim or Aim())
        if isinstance(tree, Effect) and not hasattr(tree, "steps") and not hasattr(tree, "parts"):
            aim = aim or _aim_for(tree, text)
        is_open = isinstance(tree, Node | tuple) and not isinstance(tree, Ability | Traits)
        return map_children(tree, lambda it: tied(it, doer, aim)) if is_open else tree

    def host(words: Ref, doer: Person | None) -> Any:
        found = aimed_at(words, HOST, None, doer, discourse)
        is_chosen = not any(isinstance(it, Destination) and it.attached_to for it in walk(text))
        wishes.extend([Wish("host", found)] * is_chosen)
        return found

    def one(words: Ref, doer: Person | None, aim: Aim) -> Any:
        words = _as_one(words) if aim.topic else words
        aim = _past_the_player(effect, words, aim, text)
        if isinstance(words, All):
            _insist_on_a_number(words, counterparts(effect, text), discourse)
            return words.but(filter=resolved(words.filter, discourse))
        printed = counterparts(effect, text)
        itself = THIS in walk(tuple(printed)) and not aim.topic
        itself |= not text and not kinds.isdisjoint(types_of(description_of(words, discourse)))
        found = aimed_at(_for_anyone(words), aim, None if itself else source, doer, discourse)
        _insist_it_could_be_so_used(found, source, printed, effect)
        discourse.strain += found == source and bool(aim.topic) and _is_a_mere_it(words)
        is_choice = not is_player(words) or "player" in aim.nouns or aim == Aim("target")
        is_open = found != source or getattr(words, "reflexive", False) and THIS not in walk(tuple(printed))
        if aim.topic and is_choice and isinstance(found, Entity | Latest | Person | Both) and is_open:
            wishes.append(Wish("target" if isinstance(found, Person) and aim != NEW_TARGET else aim.topic, found))
        return found

    if text and not counterparts(effect, text):
        raise Unresolved("I can't see how that card does what you say that it does.")
    wishes += [Wish("cost", name) for name in costs_meant(effect, text)] + x_meant(effect, text)
    wishes += words_meant(effect, text)
    told = tied(effect, user)
    return told, tuple(dict.fromkeys((*wishes, *(it for wish in wishes for it in from_the_top(wish, text, discourse)))))


def _in_the_terms_of(
    effect: Effect, text: tuple[Node, ...], source: Ref | None, discourse: Discourse
) -> tuple[Effect, tuple[Node, ...]]:
    """What is told, and the text that does it. A permanent may have come by an ability that another card shows."""
    if not text or counterparts(effect, text):
        return effect, text
    texts = tuple(text_of(Entity(at), discourse) for at in range(len(discourse.items)))
    lent = tuple(it for it in walk(texts) if isinstance(it, Activated) and counterparts(effect, it))
    return effect, lent if lent and is_permanent(description_of(source, discourse)) else text


def _past_the_player(effect: Effect, words: Ref, aim: Aim, text: tuple[Node, ...]) -> Aim:
    """A creature that is killed with an edict is not its target."""
    is_a_creature = "creature" in types_of(getattr(words, "filter", Filter()))
    is_at_a_player = (
        aim.nouns == {"player"} or "player" in aim.nouns and aim.types == {"planeswalker"} and is_a_creature
    )
    if not isinstance(effect, Affect | Move | Destroy) or not is_at_a_player or is_player(words):
        return aim
    is_picked = any(isinstance(it, Sacrifice) and isinstance(it.what, Some) for it in walk(text))
    harms = tuple(it for it in walk(text) if isinstance(it, Move | Destroy | Sacrifice | Damage | Apply))
    sweeps = any(isinstance(it, All) and not is_player(it) for it in walk(harms))
    if (picks := picking(text)).zone is Zone.HAND and not is_picked and card_in(getattr(words, "filter", Filter())):
        return picks._replace(topic="untargeted", own=False)
    return Aim("untargeted") if is_picked else Aim() if sweeps and not _is_a_mere_it(words) else aim


def _as_one(words: Ref) -> Ref:
    """ "Plains" is its own plural, and what is chosen is one of them."""
    is_plains = isinstance(words, All) and words.filter.tests == (HasType("plains"),)
    return Some(words.filter.but(plural=False)) if isinstance(words, All) and is_plains else words


def _is_a_mere_it(words: Ref) -> bool:
    return isinstance(words, Pronoun) and is_bare(words.filter) and not words.reflexive


def _insist_it_could_be_so_used(found: Ref, source: Ref | None, printed: list[Node], told: Effect) -> None:
    """A card that taps or sacrifices only itself does not do that to another."""
    is_only_itself = printed and all(getattr(it, "what", None) == THIS for it in printed)
    if isinstance(told, Tap | Sacrifice | Discard) and is_only_itself and isinstance(found, Entity) and found != source:
        raise Unresolved("I can't see how that card does what you say that it does.")


def _insist_on_a_number(cards: All, printed: list[Node], discourse: Discourse) -> None:
    """A graveyard that nobody described is empty, which it can't be if all of it pays for something."""
    sorts = {type(getattr(it, "what", None)) for it in printed}
    is_picked = Some in sorts and All not in sorts
    is_empty = not any(item.zone is Zone.GRAVEYARD for item in discourse.items)
    if is_picked and is_empty and InZone(Zone.GRAVEYARD) in cards.filter.tests:
        raise Unresolved("Say how many cards that is.")


def _aim_for(effect: Effect, text: tuple[Node, ...]) -> Aim:
    searches = any(isinstance(it, Search) for it in walk(text)) and InZone(Zone.GRAVEYARD) not in walk(text)
    if isinstance(effect, WorkOn) and searches and not targeting(text).topic:
        raise Unresolved("I can't see how that card does what you say that it does.")
    if isinstance(effect, Affect):
        returning = aim_of([it for it in walk(text) if isinstance(it, Move)], text)
        is_wholesale = not picking(text).topic and returning.zone is Zone.GRAVEYARD
        return targeting(text) if targeting(text).topic else returning if is_wholesale else picking(text)
    printed = counterparts(effect, text)
    if isinstance(effect, Imitate) and any(isinstance(it, Choose) and it.remembered for it in walk(text)):
        return picking(text)
    if any(Host() in walk(node) for node in printed):
        return targeting(text)
    aim, usual = aim_of(printed, text), USUAL_AIMS.get(type(effect))
    if isinstance(effect, Move) and aim.zone is Zone.HAND:
        return aim._replace(own=True)
    return usual._replace(topic=aim.topic if printed else None, sought=aim.sought) if usual else aim


def _for_anyone(words: Ref) -> Ref:
    """Card language adds that what is sacrificed or discarded is the actor's own, which here the verb has said."""
    if not isinstance(words, Some | Pronoun):
        return words
    tests = tuple(test for test in words.filter.tests if getattr(test, "who", None) != ACTOR)
    is_any_card = isinstance(words, Some) and words.filter.noun == "card" and len(tests) <= 1
    return words if is_any_card else words.but(filter=Filter(words.filter.noun, tests, words.filter.plural))
