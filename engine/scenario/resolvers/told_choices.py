"""Tying down what players are said to choose, in the terms of the card that asks."""

from engine.model.abilities import Activated, Keyword, Unread
from engine.model.amounts import X
from engine.model.characteristics import Traits
from engine.model.choices import Name
from engine.model.effects.flow import Divided, Modal
from engine.model.effects.libraries import Dig
from engine.model.effects.life import Damage
from engine.model.effects.mana import PayMana
from engine.model.effects.stack import ChangeTargets, CopySpell
from engine.model.effects.zones import Discard, Draw, Mill, Reveal, Sacrifice
from engine.model.filters import InZone
from engine.model.mana import mana_value
from engine.model.node import Node, walk
from engine.model.references import THIS, Both, Pronoun, Some, TopCards, is_player
from engine.model.rule_changes import AdditionalCost, AlternativeCost
from engine.model.terms import Effect, Ref
from engine.model.zones import Zone
from engine.scenario.descriptions import card_in
from engine.scenario.discourse import Discourse, is_bare
from engine.scenario.likeness import is_permanent, types_of
from engine.scenario.modes import speaks_of, with_only
from engine.scenario.referring import resolved, resolved_all, subject
from engine.scenario.resolvers.aiming import aimed_at
from engine.scenario.resolvers.aims import (
    Aim,
    description_of,
    digs_into_anothers,
    picking,
    targeting,
    text_of,
)
from engine.scenario.resolvers.choices import HOST, NEW_TARGET, USUAL_AIMS, from_the_top, guided
from engine.scenario.resolvers.namings import takes_a_word
from engine.scenario.scenario import Entity, Person, Statement
from engine.scenario.statements import ANY_COST, Activate, Block, Use, Wish
from engine.scenario.told_effects import Something
from engine.scenario.wording.people import EVERYONE

_OF_TARGETS = ("target", "every target", "targets", "assign")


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
    if wish.topic == "assign" and not any(isinstance(it, Divided | Unread) for it in walk(text_of(source, discourse))):
        source, is_bound = wish.source and source, False
    wishes = settled(wish.but(who=None), source, who, discourse)
    is_bound = is_bound or any(it.topic == "top cards" for it in wishes)
    return tuple(it.but(source=source if wish.source or is_bound else None, who=who) for it in wishes)


def settled(
    wish: Wish, source: Ref | None, user: Person | None, discourse: Discourse, use: Use | None = None
) -> tuple[Wish, ...]:
    own = _without_other_abilities(text_of(source, discourse), use)
    text = with_only(use.said("mode") if use else (), own)
    if isinstance(wish.about, Ref):
        aim = targeting(text) if wish.topic == "assign" else Aim()
        wish = wish.but(about=aimed_at(wish.about, aim, source, user, discourse))
    elif wish.about:
        wish = wish.but(about=resolved(wish.about, discourse))
    match wish.topic, wish.value:
        case "effect" | "payment", Effect() as effect:
            told, wishes = guided(effect, source, user, discourse, own)
            if wish.topic == "payment":
                wishes = tuple(it.but(topic="untargeted") if it.topic == "pick" else it for it in wishes)
            return (Wish("effect", told), *wishes)
        case "target", Ref() as words if _is_for_the_copy(words, text, discourse):
            return (Wish("new target", aimed_at(words, NEW_TARGET, source, user, discourse)),)
        case "cost", value if value == "rebound" or value == ANY_COST and _has_only_a_fixed_cost(text):
            return ()
        case "cost", "escalate":
            return () if use and (use.said("mode") or use.said("modes")) else (Wish("modes", 2),)
        case "cost", str(word) if _names_a_mode(word, text):
            return (Wish("mode", word),)
        case "mode", str(word) if takes_a_word(text):
            return (Wish("word", word),)
        case "next card", Ref() as words if _reveals_only_from_a_hand(text):
            return (Wish("untargeted", aimed_at(words, Aim("pick", Zone.HAND), source, user, discourse)),)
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
            return Wish("cost", ANY_COST), Wish("pick", aimed_at(words, USUAL_AIMS[Discard], source, user, discourse))
        case "pitch", Ref():
            is_a_cost = not picking(text).topic
            return (*[Wish("cost", ANY_COST)] * is_a_cost, *settled(wish.but(topic="pick"), source, user, discourse))
        case "redirect" | "pick", Ref() as words if wish.topic == "redirect" or _only_changes_targets(words, text):
            return (Wish("new target", aimed_at(words, NEW_TARGET, source, user, discourse)),)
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
                "host": HOST,
                "next card": Aim(None, Zone.LIBRARY, True, theirs=digs_into_anothers(text)),
            }
            chosen = wish.but(value=aimed_at(words, aims.get(topic, Aim()), source, user, discourse))
            return (chosen, *from_the_top(chosen, text, discourse))
    return (wish,)


def _without_other_abilities(text: tuple[Node, ...], use: Use | None) -> tuple[Node, ...]:
    """The keyword that is activated, if one is named."""
    named = tuple(it for it in text if isinstance(use, Activate) and isinstance(it, Keyword) and it.name == use.which)
    return named if named and use and use.which != "morph" else text


def _is_put_on_by_targeting(source: Ref | None, discourse: Discourse) -> bool:
    """An Equipment, or a card that is being cast as an Aura."""
    kinds, is_bestowed = types_of(description_of(source, discourse)), "bestow" in _keywords(source, discourse)
    is_cast = isinstance(source, Entity) and discourse.items[source.number].zone is Zone.HAND
    is_put_in = isinstance(source, Entity) and source in discourse.touched - discourse.played
    return "equipment" in kinds or is_cast and not is_put_in and ("aura" in kinds or is_bestowed)


def _keywords(source: Ref | None, discourse: Discourse) -> set[str]:
    return {it.name for it in text_of(source, discourse) if isinstance(it, Keyword)}


def _reveals_only_from_a_hand(text: tuple[Node, ...]) -> bool:
    shown = tuple(it.what for it in walk(text) if isinstance(it, Reveal))
    is_from_a_library = any(isinstance(it, TopCards | Dig | Draw | Mill | Unread) for it in walk(text))
    return InZone(Zone.HAND) in walk(shown) and not is_from_a_library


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


def _only_changes_targets(words: Ref, text: tuple[Node, ...]) -> bool:
    """A player who is chosen for Redirect is the new target, and not its own."""
    return (
        is_player(words)
        and picking(text).nouns == {"spell"}
        and any(isinstance(it, ChangeTargets) for it in walk(text))
    )
