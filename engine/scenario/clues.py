"""What makes one item likelier than another to be the one that some words describe."""

import re
from collections.abc import Collection

from engine.model.abilities import Activated, Keyword, Triggered
from engine.model.continuous import Affects, BecomeCopy, SetTypes
from engine.model.effects.stack import ChangeTargets
from engine.model.effects.zones import Discard, Draw, Mill, Reveal, Search
from engine.model.filters import Among, ControlledBy, HasKeyword, HasType, Lacks
from engine.model.node import walk
from engine.model.references import THIS, YOU, All, Some, Target, TopCards
from engine.model.replacements import EnterAsCopy
from engine.model.terms import Filter, Test
from engine.model.types import CARD_TYPES
from engine.scenario.descriptions import IsCard, card_in
from engine.scenario.likeness import makes, may_pass
from engine.scenario.scenario import Item

_OF_CARDS = (Draw, Discard, Mill, Search, Reveal, TopCards)


def is_named_for(kinds: Collection[Test], item: Item) -> bool:
    """ "The Merfolk" is rather Merfolk Looter than Lord of Atlantis."""
    named = card_in(item.description)
    words = named.traits.name.lower().split() if named else []
    return all(isinstance(kind, HasType) and kind.word in words and kind.word not in CARD_TYPES for kind in kinds)


def is_known_to_pass(test: Test, item: Item) -> bool:
    named = card_in(item.description)
    printed = (HasKeyword(it.name) for it in named.traits.abilities if isinstance(it, Keyword)) if named else ()
    return test in item.description.tests or test in printed


def speaks_of(words: Filter, item: Item) -> bool:
    """ "My Gates" are not Gond Gate itself, but those that its text is about."""
    named = card_in(item.description)
    kinds = [test for test in words.tests if isinstance(test, HasType) and test.word not in CARD_TYPES]
    return named is not None and any(it in kinds for it in walk(named.traits.abilities))


def speaks_of_others(words: Filter, item: Item) -> bool:
    """Whether the card's text is about "other" things of the sort that the words describe, or ones that it is not."""
    sorts = _sorts_like(words, item)
    own = [it for it in sorts if ControlledBy(YOU) in it.tests]
    is_barred = any(_has(test.test, item) for it in own for test in it.tests if isinstance(test, Lacks))
    return is_barred or any(Lacks(Among(THIS)) in it.tests for it in sorts)


def _has(test: Test, item: Item) -> bool:
    named = card_in(item.description)
    keywords = {it.name for it in named.traits.abilities if isinstance(it, Keyword)} if named else set()
    return test.name in keywords if isinstance(test, HasKeyword) else not may_pass(Lacks(test), item)


def speaks_of_all(words: Filter, item: Item) -> bool:
    """Whether the card's text is about all of its player's things of that sort, and makes none."""
    return not makes(item, words) and any(ControlledBy(YOU) in it.tests for it in _sorts_like(words, item))


def may_help_another(words: Filter, item: Item) -> bool:
    """Whether an ability of the card can be aimed at such a thing, or at the spell that threatens one."""
    named = card_in(item.description)
    nodes = list(walk(named.traits.abilities)) if named and not card_in(words) else []
    aims = {it.filter for it in nodes if isinstance(it, Target)}
    return ChangeTargets in map(type, nodes) or not aims.isdisjoint(_sorts_like(words, item))


def _sorts_like(words: Filter, item: Item) -> list[Filter]:
    """The descriptions of permanents in the card's text that share a type with the words, or that name none."""
    named, kinds = card_in(item.description), {test for test in words.tests if isinstance(test, HasType)}
    nodes = walk(named.traits.abilities) if named and not card_in(words) else ()
    sorts = (it for it in nodes if isinstance(it, Filter) and it.noun == "permanent")
    typed = ((sort, {it for it in walk(sort, Lacks) if isinstance(it, HasType)}) for sort in sorts)
    return [sort for sort, theirs in typed if not (kinds and theirs) or theirs & kinds]


def ends_its_name(words: Filter, item: Item) -> bool:
    """One card of Llanowar Elves is "the Elves"."""
    named = card_in(item.description)
    last = named.traits.name.split()[-1].lower() if named else ""
    return last.endswith("s") and any(isinstance(it, HasType) and last.startswith(it.word[:-1]) for it in words.tests)


def is_a_clone(item: Item) -> bool:
    named = card_in(item.description)
    nodes = list(walk(named.traits.abilities)) if named else []
    own = (part for it in nodes if isinstance(it, Affects) and it.what == THIS for part in it.parts)
    return any(isinstance(it, EnterAsCopy) for it in nodes) or any(isinstance(it, BecomeCopy) for it in own)


def animates(tree: object) -> bool:
    changes = walk(tree)
    return any(isinstance(it, BecomeCopy) or isinstance(it, SetTypes) and "creature" in it.types for it in changes)


def may_animate(source: Item, item: Item, is_acted_on: bool) -> bool:
    """Whether the source makes a creature of all things of that type, or of one that it is aimed at."""
    named = card_in(source.description)
    effects = [it for it in walk(named.traits.abilities) if isinstance(it, Affects) and animates(it)] if named else []
    sorts = (it.what.filter.tests for it in effects if isinstance(it.what, All))
    is_among_all = any(all(may_pass(test, item) for test in tests if isinstance(test, HasType)) for tests in sorts)
    return is_among_all or is_acted_on and any(it.what != THIS and not isinstance(it.what, All) for it in effects)


def makes_copies(item: Item) -> bool:
    named = card_in(item.description)
    return named is not None and "copy" in (named.card.faces[named.face].text or "").lower()


def names_a_token(item: Item, card: IsCard) -> bool:
    """As Llanowar Mentor does Llanowar Elves, and Kari Zev does Ragavan, whose card has a longer name."""
    named, name = card_in(item.description), re.escape(card.traits.name.partition(",")[0])
    text = named.card.faces[named.face].text or "" if named and named.card != card.card else ""
    return bool(re.search(rf"\btokens? named {name}|[Cc]reate (an? |two )?{name}(,| token)", text))


def handles_cards(item: Item) -> bool:
    """Whether its text turns up cards other than itself."""
    named = card_in(item.description)
    nodes = walk(named.traits.abilities) if named else ()
    return any(isinstance(it, _OF_CARDS) or isinstance(it, Target) and it.filter.noun == "card" for it in nodes)


def picks_out(words: Filter, item: Item, sort: type[Triggered | Activated]) -> bool:
    """Whether an ability of that sort targets, or has a player choose, that kind of thing."""
    named = card_in(item.description)
    effects = tuple(it.effect for it in named.traits.abilities if isinstance(it, sort)) if named else ()
    picked = (it.filter for it in walk(effects) if isinstance(it, Target | Some))
    return any(set(words.tests) <= set(it.tests) if words.tests else words.noun == it.noun for it in picked)
