"""What a pronoun may stand for, and which of those it does. Where two would make sense, it stands for neither."""

from collections.abc import Callable, Sequence
from typing import Any, Literal, NamedTuple

from engine.model.filters import ANYTHING, CREATURE, AnyOf, ControlledBy, HasType, Lacks, OpponentOf, Other, Quality
from engine.model.node import Node, map_children, walk
from engine.model.references import (
    THIS,
    Both,
    DefendingPlayer,
    Done,
    Except,
    Pronoun,
    Role,
    Selection,
)
from engine.model.terms import Filter, Ref
from engine.model.types import CARD_TYPES, SUBTYPES_OF
from engine.model.zones import Zone

_ZONE_OF = {"permanent": Zone.BATTLEFIELD, "spell": Zone.STACK, "ability": Zone.STACK}
_DRAWN = Done("drawn")
_TYPE_OF = {subtype: word for word, subtypes in SUBTYPES_OF.items() if word != "kindred" for subtype in subtypes}


class Antecedent(NamedTuple):
    """Something that has been mentioned. One that was mentioned `in_passing` is taken only if no other fits.

    `sent` is where the text has since put it, and `spent` says that it was sacrificed or discarded. The subject of a
    trigger condition is a `topic`: "it" goes there first, where "that creature" goes to what was named last. A
    `member` is each one of a group in turn, which is "that creature" only if nothing else is. What is
    `conditional` came in under "if it's a ...", and is not what the next "if it's a ..." asks about.
    """

    ref: Ref
    filter: Filter
    in_passing: bool = False
    sent: Zone | None = None
    spent: bool = False
    topic: bool = False
    member: bool = False
    conditional: bool = False

    @property
    def zone(self) -> Zone | None:
        zones = {_ZONE_OF.get(noun) for noun in _nouns(self.filter)}
        return self.sent or (zones.pop() if len(zones) == 1 else None)

    @property
    def is_card(self) -> bool:
        return self.zone not in (Zone.BATTLEFIELD, Zone.STACK) and (bool(self.sent) or self.filter.noun == "card")


class Setting(NamedTuple):
    """What the words around a pronoun say of it: what its verb `needs`, and who else takes part in that verb."""

    needs: Literal["permanent", "creature", "source", "card", "stack", "unspent", "certain"] | None = None
    apart: tuple[Ref, ...] = ()
    favored: Ref | None = None


def types_named(description: Filter) -> set[str]:
    """The types that a description speaks of, with the card type of each subtype."""
    words = {test.word for test in walk(description.tests, (Ref, Lacks)) if isinstance(test, HasType)}
    return words | {_TYPE_OF[word] for word in words if word in _TYPE_OF}


def _nouns(description: Filter) -> set[str]:
    """The nouns in "player or planeswalker" are those of its options."""
    if description.noun != "anything":
        return {description.noun}
    options = [option for test in description.tests if isinstance(test, AnyOf) for option in test.filters]
    return {noun for option in options for noun in _nouns(option)} or {"anything"}


def could_be_same(first: Filter, second: Filter) -> bool:
    """False for "creature" and "land", though one permanent may be both: no text means one by the other."""
    said, known = types_named(first) & CARD_TYPES, types_named(second) & CARD_TYPES
    return not (said and known) or bool(said & known)


def _unlabelled(tree: Any) -> Any:
    if not isinstance(tree, Node | tuple):
        return tree
    return map_children(tree.but(label=0) if isinstance(tree, Selection) else tree, _unlabelled)


def _agrees(pronoun: Pronoun, it: Antecedent) -> bool:
    words, thing = pronoun.filter, it.filter
    if words.noun == "player":
        return thing.noun == "player" and (words.plural == thing.plural or pronoun.personal)
    if words == ANYTHING.but(plural=True):
        return thing.plural or "player" in _nouns(thing) and not pronoun.several
    if words.plural != thing.plural:
        return False
    if words == ANYTHING:
        return thing.noun != "player" and (it.member or not pronoun.personal)
    control = (test for test in words.tests if isinstance(test.test if isinstance(test, Lacks) else test, ControlledBy))
    if not all(_unlabelled(test) in _unlabelled(thing.tests) for test in control):
        return False
    if any(test in words.tests and test not in thing.tests for test in (Quality("attacking"), Quality("blocking"))):
        return False
    if it.ref == _DRAWN and words.noun == "permanent":
        return False
    if Other() in words.tests and not isinstance(it.ref, Role | Except):
        return False
    return not it.topic and it.ref != THIS and _is_such(words, it)


def _is_such(words: Filter, it: Antecedent) -> bool:
    said, known = _nouns(words), _nouns(it.filter)
    if "player" in known:
        return "player" in said or len(known) > 1 and bool(said & known)
    if said <= {"spell", "ability"}:
        return bool(known & {*said, "anything", "source"}) or "spell" in said and it.zone is Zone.STACK
    if said == {"permanent"} and it.zone is Zone.STACK:
        return bool(types_named(words) & types_named(it.filter)) or not words.tests and known == {"spell"}
    return known != {"ability"} and could_be_same(words, it.filter)


def _is_named(words: Filter, it: Antecedent) -> bool:
    """Whether the antecedent is known to be what the pronoun calls it, and does not merely allow it."""
    if words.noun == "card" and not it.is_card or words.noun == "permanent" and it.zone is not Zone.BATTLEFIELD:
        return it.filter.noun == "permanent" and words.noun == "permanent" and _has_types(words, it)
    if words.noun in ("spell", "ability", "source"):
        return words.noun in _nouns(it.filter)
    return _has_types(words, it)


def _has_types(words: Filter, it: Antecedent) -> bool:
    if Quality("token") in words.tests:
        return Quality("token") in it.filter.tests
    said, known = types_named(words), types_named(it.filter)
    return bool(said & known) if any(isinstance(test, AnyOf) for test in words.tests) else said <= known


_SUITS: dict[str | None, Callable[[Antecedent], bool]] = {
    None: lambda it: True,
    "permanent": lambda it: not it.is_card and it.zone is not Zone.STACK and "player" not in _nouns(it.filter),
    "creature": lambda it: (
        it.ref != _DRAWN and could_be_same(CREATURE, it.filter) or "vehicle" in types_named(it.filter)
    ),
    "source": lambda it: not it.is_card or it.ref == THIS,
    "card": lambda it: it.zone is not Zone.BATTLEFIELD,
    "stack": lambda it: it.zone is Zone.STACK,
    "certain": lambda it: not it.conditional,
    "unspent": lambda it: not it.spent,
}


def antecedent_of(pronoun: Pronoun, mentioned: Sequence[Antecedent], setting: Setting) -> Antecedent | None:
    """The latest that fits, once each preference in turn has thinned them out."""
    words = pronoun.filter
    fitting = [it for it in mentioned if _agrees(pronoun, it) and it.ref not in setting.apart]
    preferences: list[Callable[[Antecedent], bool]] = [
        lambda it: it.ref == setting.favored,
        lambda it: setting.needs != "permanent" or it.zone is not Zone.STACK,
        lambda it: setting.needs != "permanent" or it.filter.noun != "card" or not it.is_card,
        lambda it: not it.in_passing or words.noun == "player",
        _SUITS[setting.needs],
    ]
    if words.noun == "anything" and not words.tests:
        preferences.append(lambda it: it.filter.noun != "player")
    elif words.noun != "player":
        preferences[:0] = [lambda it: not it.member, lambda it: _is_named(words, it)]
    elif words.tests:
        preferences.append(_is_an_opponent)
    for preferred in preferences:
        fitting = [it for it in fitting if preferred(it)] or fitting
    return fitting[-1] if fitting else None


def _is_an_opponent(it: Antecedent) -> bool:
    return it.ref == DefendingPlayer() or any(isinstance(node, OpponentOf) for node in walk(it.filter))


def several_of(pronoun: Pronoun, picked: Sequence[Antecedent]) -> Antecedent | None:
    """ "Those creatures" may gather up several that were named one by one."""
    words = pronoun.filter
    if not words.plural or words.noun in ("anything", "player"):
        return None
    one = pronoun.but(filter=words.but(plural=False))
    refs = tuple(dict.fromkeys(it.ref for it in picked if _agrees(one, it) and not (it.in_passing or it.spent)))
    return Antecedent(Both(refs), words) if len(refs) > 1 else None
