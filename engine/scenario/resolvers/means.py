"""Tying down the card by whose effect, or by whose leave, another is cast (601.3, 608.2g)."""

from engine.model.abilities import Activated, Keyword, Spell, Static, Triggered, Unread
from engine.model.continuous import Grant
from engine.model.costs import OfferedCost
from engine.model.effects.libraries import Dig
from engine.model.effects.stack import Cast, CopySpell
from engine.model.effects.zones import Move
from engine.model.events import Kind
from engine.model.filters import ANYTHING
from engine.model.node import Node, walk
from engine.model.references import Done, Pronoun, Some, TopCards
from engine.model.rule_changes import Allow, CostChange, Permit
from engine.model.terms import Filter, Ref
from engine.model.zones import Zone
from engine.oracle.definitions import written
from engine.scenario.company import Unresolved
from engine.scenario.descriptions import Able, Copying, ExiledBy, IsCopy, card_in
from engine.scenario.discourse import Discourse
from engine.scenario.likeness import types_of
from engine.scenario.referring import resolved_all, things
from engine.scenario.resolvers.aims import Aim, aim_of, description_of, targeting, text_of
from engine.scenario.scenario import Entity, Latest, Person, Statement
from engine.scenario.statements import Play, Resolving, Use, Wish

_FROM_THE_GRAVEYARD = ("flashback", "escape", "retrace", "jump-start", "harmonize")


def _grants_a_way(node: Node) -> bool:
    given = node.abilities if isinstance(node, Grant) else ()
    return any(isinstance(it, Keyword) and it.name in _FROM_THE_GRAVEYARD for it in given)


def ways_to_cast(text: tuple[Node, ...]) -> list[Node]:
    """The abilities that have another card cast, or let it be."""
    return [
        it
        for it in text
        if any(isinstance(node, Cast | Permit | OfferedCost) or _grants_a_way(node) for node in walk(it))
    ]


def only_helps(text: tuple[Node, ...]) -> bool:
    """Whether just by being there it changes when a spell can be cast, or what it costs."""
    statics = tuple(it for it in text if isinstance(it, Static) and it.zones == (Zone.BATTLEFIELD,))
    return any(isinstance(node, Allow | CostChange) for node in walk(statics))


def by_means(means: Ref | Use, use: Use, discourse: Discourse) -> tuple[tuple[Statement, ...], tuple[Wish, ...]]:
    """What is done first, and what that tells of the casting. A card that is new is where the means says."""
    first = means if isinstance(means, Use) else Use(use.who, means)
    user = use.who if isinstance(use.who, Person) else None
    if not (abilities := _that_suit(ways_to_cast(text_of(first.what, discourse)), use, discourse)):
        if only_helps(text_of(first.what, discourse)):
            things(first.what, discourse, user)
            return (), ()
        if isinstance(means, Use):
            return (means,), ()
        raise Unresolved("I can't see how that card lets the other be cast.")
    nodes, aim = list(walk(abilities)), _what_it_casts(abilities)
    if any(isinstance(it, Dig) for it in nodes):
        return (first.but(wishes=(*first.wishes, Wish("next card", use.what))),), ()
    is_new = not use.said("from") and not discourse.known(description_of(use.what, discourse))
    if is_new and any(isinstance(it, Move) and isinstance(it.what, TopCards) for it in nodes):
        is_at_once = any(isinstance(it, Cast) for it in nodes)
        return (first.but(wishes=(*first.wishes, Wish("next card", use.what))), *[Resolving()] * is_at_once), ()
    if is_new and Done("exiled") in nodes and isinstance(use.what, Pronoun) and card_in(use.what.filter):
        things(use.what.but(filter=use.what.filter.that(ExiledBy(first.what))), discourse, user, Zone.EXILE)
    origin = (Wish("from", aim.zone),) if is_new and aim.zone else ()
    if not any(isinstance(it, Activated | Spell | Triggered) for it in walk(abilities, Grant)):
        source = things(first.what, discourse, user)
        return (), origin if any(map(_grants_a_way, nodes)) else (Wish("cost", source), *origin)
    chosen = (Wish("target" if aim.topic == "target" else "pick", use.what),) if aim.topic and aim.zone else ()
    is_at_once = any(isinstance(it, Cast) for it in walk(abilities, Grant))
    is_strict = aim.zone in (None, Zone.HAND) or Done("exiled") in nodes  # From there it might be cast otherwise.
    return (
        first.but(wishes=first.wishes + chosen),
        *[Resolving(strict=is_strict)] * is_at_once,
    ), () if chosen else origin


def what_is_cast(means: Ref | Use, discourse: Discourse) -> Ref | None:
    """707.12: the copy, if the means has one made of the card and cast."""
    nodes = list(walk(tuple(ways_to_cast(text_of(means.what if isinstance(means, Use) else means, discourse)))))
    return Latest(ANYTHING.that(IsCopy())) if any(isinstance(it, CopySpell) for it in nodes) else None


def original_of(card: Ref) -> Ref:
    """The card of which "a copy" is cast."""
    tests = card.filter.tests if isinstance(card, Some | Latest) else ()
    return next((it.what for it in tests if isinstance(it, Copying) and isinstance(it.what, Ref)), card)


def _that_suit(abilities: list[Node], play: Use, discourse: Discourse) -> tuple[Node, ...]:
    """One ability may be for lands, and another for spells."""
    kind = Kind.PLAY if "land" in types_of(description_of(play.what, discourse)) else Kind.CAST

    def allows(node: Node) -> bool:
        if isinstance(node, Cast):
            return kind is Kind.CAST or node.lands
        return not isinstance(node, Permit) or any(it.kind is kind for it in node.plays)

    return tuple([it for it in abilities if all(map(allows, walk(it)))] or abilities)


def by_cascade(use: Use, discourse: Discourse) -> tuple[tuple[Statement, ...], Ref]:
    """What makes the card the next to be cascaded into, and the card. If nothing named cascades, some spell does."""
    texts = tuple((text_of(Entity(at), discourse), item.description) for at, item in enumerate(discourse.items))
    cascading = Some(Filter("spell", (Able(written("cascade")),)))
    is_told = any(isinstance(node, Dig | Unread) for node in walk(texts))
    first = () if is_told else resolved_all((Play(use.who, cascading),), discourse)
    user = use.who if isinstance(use.who, Person) else None
    card = things(use.what, discourse, user, Zone.LIBRARY)
    return (*first, Wish("next card", card, who=user)), card


def _what_it_casts(abilities: tuple[Node, ...]) -> Aim:
    nodes = list(walk(abilities))
    if any(map(_grants_a_way, nodes)):
        return Aim(targeting(abilities).topic, Zone.GRAVEYARD)
    aim = aim_of(
        [it.cards if isinstance(it, Permit) else it for it in nodes if isinstance(it, Cast | Permit)], abilities
    )
    return aim._replace(topic=None) if aim.topic == "next card" else aim
