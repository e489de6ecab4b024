"""Tying down what players choose, and what they use a card for."""

from collections.abc import Sequence
from typing import Any

from engine.model.abilities import Activated, Keyword
from engine.model.amounts import X
from engine.model.characteristics import Traits
from engine.model.choices import Name
from engine.model.effects.flow import As, Choose, Modal
from engine.model.effects.life import Damage
from engine.model.effects.mana import PayMana
from engine.model.effects.permanents import Attach, Tap
from engine.model.effects.stack import ChangeTargets, CopySpell
from engine.model.effects.zones import BATTLEFIELD, Destination, Discard, Move, Sacrifice, Search
from engine.model.filters import InZone
from engine.model.mana import mana_value
from engine.model.node import Node, map_children, walk
from engine.model.references import ACTOR, THIS, All, Both, Host, Pronoun, Some, is_player
from engine.model.rule_changes import AdditionalCost, AlternativeCost
from engine.model.terms import Ability, Effect, Filter, Ref
from engine.model.types import CARD_TYPES
from engine.model.zones import Zone
from engine.scenario.company import Unresolved
from engine.scenario.descriptions import card_in
from engine.scenario.discourse import Discourse, entities_in, is_bare
from engine.scenario.likeness import is_permanent, types_of
from engine.scenario.modes import speaks_of, with_only
from engine.scenario.referring import resolved, resolved_all, subject
from engine.scenario.resolvers.aims import (
    Aim,
    aim_of,
    aimed_at,
    description_of,
    is_among_the_top_cards,
    picking,
    targeting,
    text_of,
)
from engine.scenario.resolvers.implications import as_a_cost, costs_meant, x_meant
from engine.scenario.resolvers.namings import takes_a_word, words_meant
from engine.scenario.resolvers.whereabouts import from_where
from engine.scenario.scenario import Entity, Latest, Person, Statement
from engine.scenario.statements import ANY_COST, Block, Wish
from engine.scenario.told_effects import Affect, Imitate, Make, Something, counterparts
from engine.scenario.wording.people import EVERYONE

_NEW_TARGET = Aim("new target", nouns=frozenset(["permanent", "player"]))
_HOST = Aim("host", Zone.BATTLEFIELD)
_OF_TARGETS = ("target", "every target", "targets", "assign")
_USUAL_AIMS = {
    Sacrifice: Aim("pick", Zone.BATTLEFIELD, True, frozenset(["permanent"])),
    Discard: Aim("pick", Zone.HAND, True),
    Search: Aim("pick", Zone.LIBRARY, True),
}


@resolved.register
def _(wish: Wish, discourse: Discourse) -> tuple[Statement, ...]:
    """A choice that is told by itself is most likely for the card that was used last."""
    if wish.topic == "take it":  # To choose to take the damage is not to block, or else to take up an offer.
        return resolved_all((Block(wish.who, None) if discourse.has_attack else wish.but(topic="may"),), discourse)
    if wish.who == EVERYONE or isinstance(wish.who, Both):
        players = wish.who.parts if isinstance(wish.who, Both) else discourse.fill_the_table()
        return resolved_all(tuple(wish.but(who=it) for it in players), discourse)
    who = subject(wish.who, discourse)
    source = resolved(wish.source, discourse) or discourse.last_used
    is_bound = wish.topic == "effect" or wish.topic in _OF_TARGETS and targeting(text_of(source, discourse)).topic
    wishes = settled(wish.but(who=None), source, who, discourse)
    is_bound = is_bound or any(it.topic == "top cards" for it in wishes)
    return tuple(it.but(source=source if wish.source or is_bound else None, who=who) for it in wishes)


def settled(
    wish: Wish, source: Ref | None, user: Person | None, discourse: Discourse, modes: Sequence[object] = ()
) -> tuple[Wish, ...]:
    text = with_only(modes, text_of(source, discourse))
    if isinstance(wish.about, Ref):
        aim = targeting(text) if wish.topic == "assign" else Aim()
        wish = wish.but(about=aimed_at(wish.about, aim, source, user, discourse))
    elif wish.about:
        wish = wish.but(about=resolved(wish.about, discourse))
    match wish.topic, wish.value:
        case "effect" | "payment", Effect() as effect:
            told, wishes = guided(effect, source, user, discourse)
            if wish.topic == "payment":
                wishes = tuple(it.but(topic="untargeted") if it.topic == "pick" else it for it in wishes)
            return (Wish("effect", told), *wishes)
        case "target", Ref() as words if _is_for_the_copy(words, text, discourse):
            return (Wish("new target", aimed_at(words, _NEW_TARGET, source, user, discourse)),)
        case "cost", value if value == "rebound" or value == ANY_COST and _has_only_a_fixed_cost(text):
            return ()
        case "cost", str(word) if _names_a_mode(word, text):
            return (Wish("mode", word),)
        case "mode", str(word) if takes_a_word(text):
            return (Wish("word", word),)
        case "keep", Ref():
            picks = settled(wish.but(topic="pick"), source, user, discourse)
            return tuple(it.but(topic="keep") if it.topic == "pick" else it for it in picks)
        case "host", Ref() if _is_put_on_by_targeting(source, discourse):
            return settled(wish.but(topic="target"), source, user, discourse)
        case "fighter" | "mode target", Ref():
            return settled(wish.but(topic="target"), source, user, discourse)
        case "target", Ref() as words if _only_takes_a_sacrifice(text) and not is_player(words):
            return settled(Wish("payment", Sacrifice(words)), source, user, discourse)
        case "pitch", Ref() as words if any(isinstance(it, AlternativeCost) for it in walk(text)):
            return Wish("cost", ANY_COST), Wish("pick", aimed_at(words, _USUAL_AIMS[Discard], source, user, discourse))
        case "pitch", Ref():
            is_a_cost = not picking(text).topic
            return (*[Wish("cost", ANY_COST)] * is_a_cost, *settled(wish.but(topic="pick"), source, user, discourse))
        case "redirect", Ref() as words:
            return (Wish("new target", aimed_at(words, _NEW_TARGET, source, user, discourse)),)
        case "target" | "pick", Pronoun(filter=words) if (named := card_in(words)) and _only_names_a_card(text):
            return (Wish("card name", named.traits.name),)
        case "on", int(number):
            return (Wish("word", str(number)) if any(isinstance(it, Name) for it in walk(text)) else Wish("x", number),)
        case "for", int(number):
            return (_what_a_number_is(number, source, discourse),)
        case "assign", _ if wish.about and targeting(text).topic:
            return (wish, Wish("target", wish.about))
        case topic, Ref() as words:
            aims = {
                "target": targeting(text),
                "pick": picking(text),
                "untargeted": picking(text),
                "every target": targeting(text),
                "host": _HOST,
                "next card": Aim(None, Zone.LIBRARY, True),
            }
            chosen = wish.but(value=aimed_at(words, aims.get(topic, Aim()), source, user, discourse))
            return (chosen, *_from_the_top(chosen, text, discourse))
    return (wish,)


def _from_the_top(wish: Wish, text: tuple[Node, ...], discourse: Discourse) -> tuple[Wish, ...]:
    """What is picked from among the top cards of a library is one of them."""
    if wish.topic not in ("pick", "untargeted") or not isinstance(wish.value, Ref):
        return ()
    zones = {discourse.items[it.number].zone for it in entities_in(wish.value)}
    looks = any(isinstance(it, Some) and is_among_the_top_cards(it, text) for it in walk(text))
    return (Wish("top cards", wish.value),) if looks and zones == {Zone.LIBRARY} else ()


def _is_put_on_by_targeting(source: Ref | None, discourse: Discourse) -> bool:
    """An Equipment, or a card that is being cast as an Aura."""
    kinds, is_bestowed = types_of(description_of(source, discourse)), "bestow" in _keywords(source, discourse)
    is_cast = isinstance(source, Entity) and discourse.items[source.number].zone is Zone.HAND
    is_put_in = isinstance(source, Entity) and source in discourse.touched - discourse.played
    return "equipment" in kinds or is_cast and not is_put_in and ("aura" in kinds or is_bestowed)


def _keywords(source: Ref | None, discourse: Discourse) -> set[str]:
    return {it.name for it in text_of(source, discourse) if isinstance(it, Keyword)}


def _only_names_a_card(text: tuple[Node, ...]) -> bool:
    """ "Pithing Needle on Wasteland" names it."""
    return not picking(text).topic and any(isinstance(it, Name) and it.sort == "card name" for it in walk(text))


def _only_takes_a_sacrifice(text: tuple[Node, ...]) -> bool:
    """To use an outlet "on" a creature is to sacrifice that."""
    costs = tuple(it.cost for it in walk(text) if isinstance(it, Activated))
    return not targeting(text).topic and any(isinstance(it, Sacrifice) and it.what != THIS for it in walk(costs))


def _names_a_mode(word: str, text: tuple[Node, ...]) -> bool:
    """ "For indestructible" is no cost."""
    return any(speaks_of(word, it) for it in walk(text) if isinstance(it, Modal))


def _has_only_a_fixed_cost(text: tuple[Node, ...]) -> bool:
    costs = [node for node in walk(text) if isinstance(node, AdditionalCost | AlternativeCost)]
    return bool(costs) and all(isinstance(cost, AdditionalCost) and not cost.optional for cost in costs)


def _is_for_the_copy(words: Ref, text: tuple[Node, ...], discourse: Discourse) -> bool:
    """A card that copies or redirects a spell is said to target what that spell is to target."""
    if targeting(text).zone is not Zone.STACK or not any(
        isinstance(it, CopySpell | ChangeTargets) for it in walk(text)
    ):
        return False
    described = words.filter if isinstance(words, Some | Pronoun) else None
    is_a_permanent = (
        described and not is_bare(described) and is_permanent(described) and "ability" not in targeting(text).nouns
    )
    return (
        is_player(words)
        or bool(is_a_permanent)
        and targeting(text).types <= {"instant", "sorcery"}
        and bool(targeting(text).types)
    )


def _what_a_number_is(number: int, source: Ref | None, discourse: Discourse) -> Wish:
    """ "For 4" gives X if there is one. With two in the cost, it may as well be the mana that is paid.

    If that is just the damage that the card deals, it tells which of its effects is meant.
    """
    named = card_in(discourse.items[source.number].description) if isinstance(source, Entity) else None
    cost, text = (named.traits if named else Traits()).mana_cost, text_of(source, discourse)
    if cost.count("X") > 1:
        return Wish(str(discourse.settle(["x", "spent"])), number)
    costs = [it.cost for it in walk(text) if isinstance(it, Activated) or hasattr(it, "cost")]
    variable = any(node == X() or isinstance(node, PayMana) and "X" in node.mana for node in walk(tuple(costs)))
    if "X" in cost or variable:
        return Wish("x", number)
    dealt = [it for it in walk(text) if isinstance(it, Damage)]
    is_damage = [it.amount for it in dealt] == [number] and number != mana_value(cost)
    return Wish("effect", Damage(Something(), number, Something())) if is_damage else Wish("spent", number)


def guided(
    effect: Effect, source: Ref | None, user: Person | None, discourse: Discourse
) -> tuple[Effect, tuple[Wish, ...]]:
    """An effect with its references tied down, and the choices that a source needs in order to bring it about."""
    (effect, text), wishes = as_a_cost(*_in_the_terms_of(effect, source, discourse)), list[Wish]()
    if source and isinstance(effect, Move) and counterparts(effect, text):
        on_top, effect = from_where(effect, text, discourse)
        wishes += [it for it in on_top if isinstance(it, Wish)]
    kinds = types_of(description_of(source, discourse)) - CARD_TYPES

    def tied(tree: Any, doer: Person | None, aim: Aim | None = None) -> Any:
        if isinstance(tree, As):
            who = tied(tree.who, doer, Aim("target") if "player" in targeting(text).nouns else Aim())
            return As(who, tied(tree.effect, who if isinstance(who, Person) else None))
        if isinstance(tree, ChangeTargets) and tree.to:
            return tree.but(what=tied(tree.what, doer, targeting(text)), to=tied(tree.to, doer, _NEW_TARGET))
        if isinstance(tree, Destination) and tree.attached_to:
            return tied(tree.but(attached_to=None), doer).but(attached_to=one(tree.attached_to, doer, _HOST))
        if isinstance(tree, Make):
            return tree.but(tokens=tree.tokens.but(filter=resolved(tree.tokens.filter, discourse)))
        if isinstance(tree, Ref):
            return one(tree, doer, aim or Aim())
        if isinstance(tree, Effect) and not hasattr(tree, "steps") and not hasattr(tree, "parts"):
            aim = aim or _aim_for(tree, text)
        is_open = isinstance(tree, Node | tuple) and not isinstance(tree, Ability | Traits)
        return map_children(tree, lambda part: tied(part, doer, aim)) if is_open else tree

    def one(words: Ref, doer: Person | None, aim: Aim) -> Any:
        if isinstance(words, All):
            _insist_on_a_number(words, counterparts(effect, text), discourse)
            return words.but(filter=resolved(words.filter, discourse))
        itself = THIS in walk(tuple(counterparts(effect, text))) and not aim.topic
        itself |= not text and not kinds.isdisjoint(types_of(description_of(words, discourse)))
        found = aimed_at(_for_anyone(words), aim, None if itself else source, doer, discourse)
        _insist_it_could_be_so_used(found, source, counterparts(effect, text), effect)
        discourse.strain += found == source and bool(aim.topic) and _is_a_mere_it(words)
        is_choice = not is_player(words) or "player" in aim.nouns or aim == Aim("target")
        if aim.topic and is_choice and isinstance(found, Entity | Latest | Person | Both) and found != source:
            wishes.append(Wish("target" if isinstance(found, Person) and aim != _NEW_TARGET else aim.topic, found))
        return found

    if text and not counterparts(effect, text):
        raise Unresolved("I can't see how that card does what you say that it does.")
    wishes += [Wish("cost", name) for name in costs_meant(effect, text)] + x_meant(effect, text)
    wishes += words_meant(effect, text)
    told = tied(effect, user)
    return told, tuple(
        dict.fromkeys((*wishes, *(it for wish in wishes for it in _from_the_top(wish, text, discourse))))
    )


def _in_the_terms_of(effect: Effect, source: Ref | None, discourse: Discourse) -> tuple[Effect, tuple[Node, ...]]:
    """What is told, and the text that does it. A permanent may have come by an ability that another card shows."""
    text = text_of(source, discourse)
    if not text or counterparts(effect, text):
        return effect, text
    if isinstance(effect, Attach) and counterparts(arrival := Move(effect.what, BATTLEFIELD), text):
        return arrival.but(to=BATTLEFIELD.but(attached_to=effect.to)), text
    texts = tuple(text_of(Entity(at), discourse) for at in range(len(discourse.items)))
    lent = tuple(it for it in walk(texts) if isinstance(it, Activated) and counterparts(effect, it))
    return effect, lent if lent and is_permanent(description_of(source, discourse)) else text


def _is_a_mere_it(words: Ref) -> bool:
    return isinstance(words, Pronoun) and is_bare(words.filter) and not words.reflexive


def _insist_it_could_be_so_used(found: Ref, source: Ref | None, printed: list[Node], told: Effect) -> None:
    """A card that taps or sacrifices only itself does not do that to another."""
    is_only_itself = printed and all(getattr(it, "what", None) == THIS for it in printed)
    if isinstance(told, Tap | Sacrifice | Discard) and is_only_itself and isinstance(found, Entity) and found != source:
        raise Unresolved("I can't see how that card does what you say that it does.")


def _insist_on_a_number(cards: All, printed: list[Node], discourse: Discourse) -> None:
    """A graveyard that nobody described is empty, which it can't be if all of it pays for something."""
    is_picked = any(isinstance(getattr(it, "what", None), Some) for it in printed)
    is_empty = not any(item.zone is Zone.GRAVEYARD for item in discourse.items)
    if is_picked and is_empty and InZone(Zone.GRAVEYARD) in cards.filter.tests:
        raise Unresolved("Say how many cards that is.")


def _aim_for(effect: Effect, text: tuple[Node, ...]) -> Aim:
    if isinstance(effect, Affect):
        returning = aim_of([it for it in walk(text) if isinstance(it, Move)], text)
        is_wholesale = not picking(text).topic and returning.zone is Zone.GRAVEYARD
        return targeting(text) if targeting(text).topic else returning if is_wholesale else picking(text)
    printed = counterparts(effect, text)
    if isinstance(effect, Imitate) and any(isinstance(it, Choose) and it.remembered for it in walk(text)):
        return picking(text)
    if any(Host() in walk(node) for node in printed):
        return targeting(text)
    aim, usual = aim_of(printed, text), _USUAL_AIMS.get(type(effect))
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
