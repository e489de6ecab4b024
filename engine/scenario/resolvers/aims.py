"""What a card is used on. Its text tells where such a thing must be, and whether it is targeted or picked."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from engine.model.abilities import Activated, Keyword
from engine.model.casting import Muster
from engine.model.choices import Name
from engine.model.effects.flow import As, Modal
from engine.model.effects.keyword_actions import Act, Tempt
from engine.model.effects.libraries import Dig, Look
from engine.model.effects.zones import Mill, Reveal, Search
from engine.model.events import Kind, Pattern
from engine.model.filters import (
    ANY_TARGET,
    CARD,
    CREATURE,
    Among,
    AnyOf,
    ControlledBy,
    HasType,
    InZone,
    OpponentOf,
    Other,
    OwnedBy,
)
from engine.model.node import Node, walk
from engine.model.references import (
    ACTOR,
    YOU,
    All,
    Done,
    Pronoun,
    Role,
    Same,
    Selection,
    Some,
    Target,
    TopCards,
)
from engine.model.terms import Ability, Filter, Ref, Test
from engine.model.zones import Zone
from engine.oracle.compiler import compile_card
from engine.scenario.descriptions import Able, Copying, Does, IsCard, IsCopy, Whose, card_in
from engine.scenario.discourse import MARKERS, Discourse, together
from engine.scenario.likeness import is_permanent
from engine.scenario.referring import resolved, things
from engine.scenario.scenario import Entity, Latest, Person

_TOPICS = {frozenset([Target]): "target", frozenset([Some]): "untargeted"}


class Aim(NamedTuple):
    """`topic` is the choice that settles it, if any does. With `own` it is the user's, and with `theirs` not.

    `zone` is where it must be, and `places` where it may be if the text has several choices. A card that is
    found in a library has the types that were `sought`.
    """

    topic: str | None = None
    zone: Zone | None = None
    own: bool = False
    nouns: frozenset[str] = frozenset()
    types: frozenset[str] = frozenset()
    places: tuple[Zone, ...] = ()
    sought: tuple[Test, ...] = ()
    is_single: bool = False
    theirs: bool = False


def text_of(source: Ref | None, discourse: Discourse) -> tuple[Node, ...]:
    """The abilities of an item, or of one that is about to be mentioned, as far as its description tells."""
    if not isinstance(source, Entity):
        return text_in(source)
    description = discourse.items[source.number].description
    originals = (test.what for test in description.tests if isinstance(test, Copying) and test.what != source)
    return text_in(description) + tuple(ability for it in originals for ability in _original_text(it, discourse))


def _original_text(original: Ref | IsCard, discourse: Discourse) -> tuple[Node, ...]:
    if isinstance(original, IsCard):
        return original.traits.abilities
    return text_in(discourse.items[original.number].description) if isinstance(original, Entity) else ()


def text_in(words: Ref | Filter | None) -> tuple[Node, ...]:
    description = getattr(words, "filter", words)
    if not isinstance(description, Filter):
        return ()
    if named := card_in(description):
        faces = compile_card(named.card).faces if named.card.layout == "split" else [named.traits]
        return tuple(ability for face in faces for ability in face.abilities)
    given = (it for test in description.tests if isinstance(test, Able) for it in test.abilities)
    does = (effect for test in description.tests if isinstance(test, Does) for effect in test.effects)
    return (*does, *(it for it in given if isinstance(it, Activated)))


def description_of(what: Ref | None, discourse: Discourse) -> Filter:
    if isinstance(what, Entity):
        return discourse.items[what.number].description
    return what.filter if isinstance(what, Some | Pronoun) else Filter()


def is_a_spell(what: Ref) -> bool:
    if not isinstance(what, Some | Pronoun):
        return False
    described = card_in(what.filter) or any(isinstance(test, Does) for test in what.filter.tests)
    return bool(described) and not is_permanent(what.filter)


def is_a_copy(what: Ref) -> bool:
    """ "The copy"."""
    return isinstance(what, Latest | Pronoun) and IsCopy() in what.filter.tests


def targeting(text: tuple[Node, ...]) -> Aim:
    hosts = [it.detail for it in text if isinstance(it, Keyword) and it.name == "enchant"]
    slots = [Target(host) for host in hosts if isinstance(host, Filter)]
    slots = slots or [node for node in walk(text) if isinstance(node, Target)]
    return _aim(slots, text)._replace(places=_places_at_once(slots, text))


def _places_at_once(slots: list[Target], text: tuple[Node, ...]) -> tuple[Zone, ...]:
    """Where the targets are, if one ability needs several and they are in different zones."""
    if len(slots) < 2 or not any(set(slots) <= set(walk(it, Modal)) for it in text):
        return ()
    return tuple(dict.fromkeys(_zone(it, text) or Zone.BATTLEFIELD for it in slots if it.filter.noun != "player"))


def picking(text: tuple[Node, ...]) -> Aim:
    nodes = (node for node in walk(text, (Tempt, Name)) if not isinstance(node, Name))
    outside_patterns = (node for node in nodes if not hasattr(node, "lead") and not isinstance(node, Filter))
    parts = (getattr(node, field) for node in outside_patterns for field in node.__struct_fields__)
    selections = [part for part in parts if isinstance(part, Some | Target)]
    places = (_zone(it, text) or Zone.BATTLEFIELD for it in selections if it.filter.noun != "player")
    return _aim(selections, text)._replace(places=tuple(dict.fromkeys(places)))


def aim_of(printed: Sequence[Node], text: tuple[Node, ...]) -> Aim:
    """What some effects of a text act on."""
    selections: list[Selection] = []
    for node in printed:
        ability = next((it for it in reversed([*walk(text)]) if isinstance(it, Ability) and node in walk(it)), text)
        labelled = {it.label: it for it in walk(ability) if isinstance(it, Selection)}
        doer = next((it.who for it in walk(ability) if hasattr(it, "who") and node in walk(it)), None)
        if isinstance(node, Act) and isinstance(node.what, TopCards):
            selections.append(node.what)
            continue
        for part in walk((node, doer), Selection):
            found = labelled.get(part.label) if isinstance(part, Same) else part
            found = _what_was_sought(found, labelled, text) if isinstance(found, Selection) else found
            selections += [found] if isinstance(found, Selection) else []
        selections += [TopCards(node.until)] if isinstance(node, Dig) else []
        selections += [TopCards(CARD)] if isinstance(node, Mill) else []
        selections += [Some(CREATURE.that(ControlledBy(ACTOR)))] if isinstance(node, Muster) else []
    return _aim(selections, text)


def _what_was_sought(selection: Selection, labelled: dict[int, Selection], text: tuple[Node, ...]) -> Selection:
    """ "One of them" and "the other" are cards that a search has found."""
    lots = (it.what for it in selection.filter.tests if isinstance(it, Among) and isinstance(it.what, Same))
    sought = [it.what for it in walk(text) if isinstance(it, Search)]
    return next((labelled[it.label] for it in lots if labelled.get(it.label) in sought), selection)


def _aim(selections: Sequence[Selection], text: tuple[Node, ...]) -> Aim:
    objects = [it for it in selections if it.filter.noun != "player"]
    zones = {_zone(it, text) for it in objects}
    is_sought = zones == {Zone.LIBRARY} and len(set(objects)) == 1
    chosen = {type(it) for it in objects or selections} - {All, TopCards}
    own = (ControlledBy(YOU), OwnedBy(YOU), ControlledBy(ACTOR), OwnedBy(ACTOR))
    is_own = (
        bool(objects) and len(objects) == len(selections) and all(set(own) & set(it.filter.tests) for it in objects)
    )
    return Aim(
        _TOPICS.get(frozenset(chosen), "pick") if chosen else "next card" if zones == {Zone.LIBRARY} else None,
        next(iter(zones)) if len(zones) == 1 else None,
        is_own or zones == {Zone.LIBRARY} and _is_own_library(text),
        frozenset(noun for it in selections if isinstance(it, Target | Some) for noun in _nouns(it.filter)),
        frozenset(node.word for it in objects for node in walk(it.filter) if isinstance(node, HasType)),
        sought=tuple(test for it in objects for test in it.filter.tests if isinstance(test, HasType) and is_sought),
        is_single=[getattr(it, "most", None) for it in selections if isinstance(it, Target)] == [1],
        theirs=bool(objects) and all(_is_anothers(it, text) for it in objects),
    )


def _is_own_library(text: tuple[Node, ...]) -> bool:
    owners = (it.of if isinstance(it, TopCards) else it.whose for it in walk(text) if isinstance(it, TopCards | Search))
    return set(owners) == {YOU}


def _is_anothers(selection: Selection, text: tuple[Node, ...]) -> bool:
    """A card from the zones of an opponent, or of the player who was dealt damage."""
    zone = _zone(selection, text)
    if zone is Zone.LIBRARY:
        return digs_into_anothers(text)
    owners = {it.who for it in selection.filter.tests if isinstance(it, OwnedBy)}
    if not owners and any(isinstance(it, Among) for it in selection.filter.tests):
        owners = {it.who for it in walk(text, Pattern) if isinstance(it, OwnedBy)}
    return zone in (Zone.HAND, Zone.GRAVEYARD) and _are_foes(owners, text)


def digs_into_anothers(text: tuple[Node, ...]) -> bool:
    tops = (it for it in walk(text) if isinstance(it, TopCards | Dig | Search))
    return _are_foes({it.of if isinstance(it, TopCards) else it.whose for it in tops}, text)


def _are_foes(players: set[Ref], text: tuple[Node, ...]) -> bool:
    if ACTOR in players:
        players = players - {ACTOR} | ({it.who for it in walk(text) if isinstance(it, As)} or {YOU})
    deals_damage = any(isinstance(it, Pattern) and it.kind is Kind.DAMAGE for it in walk(text))
    return bool(players) and all(
        deals_damage if isinstance(it, Role) else OpponentOf in map(type, walk(it)) for it in players
    )


def _nouns(slot: Filter) -> set[str]:
    options = [option for test in slot.tests if isinstance(test, AnyOf) for option in test.filters]
    if slot.noun != "anything" or not options:
        return {slot.noun}
    return {"permanent", "player"} if slot == ANY_TARGET else {noun for option in options for noun in _nouns(option)}


def is_among_the_top_cards(selection: Selection, text: tuple[Node, ...]) -> bool:
    """Whether it is picked from cards that are only looked at or revealed, and so are still in the library."""
    seen = {it.what.label for it in walk(text) if isinstance(it, Look | Reveal) and isinstance(it.what, TopCards)}
    lots = (test.what for test in selection.filter.tests if isinstance(test, Among))
    return any(isinstance(it, Same) and it.label in seen or seen and it == Done("revealed") for it in lots)


def _zone(selection: Selection, text: tuple[Node, ...]) -> Zone | None:
    sought = any(isinstance(node, Search) and selection in walk(node) for node in walk(text))
    if sought or isinstance(selection, TopCards) or is_among_the_top_cards(selection, text):
        return Zone.LIBRARY
    said = next((test.zone for test in selection.filter.tests if isinstance(test, InZone)), None)
    if not said and selection.filter.noun == "card":
        places = {node.zone for node in walk(text) if isinstance(node, InZone)}
        said = places.pop() if len(places) == 1 else None
    return said or (Zone.STACK if _nouns(selection.filter) <= {"spell", "ability"} else None)


def particular(
    words: Ref,
    discourse: Discourse,
    holder: Person | None = None,
    zone: Zone | None = None,
    unlike: tuple[Ref, ...] = (),
    any_will_do: bool = False,
) -> Any:
    """As `things`, but "a Grizzly Bears" is the one that has come up, and "a card" is any card.

    With `any_will_do`, "a creature" may also be one that came up under its name.
    """
    if not isinstance(words, Some) or words.filter.noun == "player" or not isinstance(words.most, int):
        return things(words, discourse, holder, zone, unlike)
    if not any(isinstance(test, (Other, *MARKERS)) for test in words.filter.tests):
        described = resolved(words.filter, discourse)
        is_hidden = zone is not Zone.GRAVEYARD and InZone(Zone.GRAVEYARD) not in described.tests
        if (
            described.noun == "card"
            and is_hidden
            and all(isinstance(test, InZone | OwnedBy) for test in described.tests)
        ):
            return words.but(filter=described)
        items = {it: discourse.items[it.number] for it in discourse.known(described, holder) if it not in unlike}
        here = [it for it, item in items.items() if item.zone is (zone or Zone.BATTLEFIELD) or it in discourse.played]
        is_plain = all(isinstance(test, IsCard | Whose | HasType) for test in described.tests)
        if (
            is_plain
            and len(here) == words.most
            and (card_in(described) or any_will_do and discourse.settle([False, True]))
        ):
            return discourse.mention(together(here))
    return things(words, discourse, holder, zone, unlike)
