"""What a description tells of an item before any game is played, and whether some words could be about it."""

from engine.model.abilities import Activated, Static, Triggered, spelled_out
from engine.model.amounts import CountersOn
from engine.model.characteristics import Traits
from engine.model.continuous import Affects, RemoveTypes, SetController, SetSize, SetTypes
from engine.model.effects.counters import AddCounters
from engine.model.effects.permanents import Attach, ExchangeControl
from engine.model.effects.tokens import Create
from engine.model.events import ENTERS
from engine.model.filters import AnyOf, ControlledBy, HasColor, HasType, InZone, Lacks, OwnedBy, Quality, permanent
from engine.model.node import walk
from engine.model.references import THIS, Both, Target
from engine.model.replacements import EnterWith
from engine.model.terms import Filter, Ref, Test
from engine.model.types import CARD_TYPES, PERMANENT_TYPES, SUBTYPES, SUBTYPES_OF
from engine.model.zones import Zone
from engine.scenario.descriptions import (
    Animated,
    Copying,
    Does,
    IsCard,
    MadeBy,
    Personified,
    Sized,
    SizedNow,
    Veiled,
    Whose,
    card_in,
)
from engine.scenario.scenario import Item
from engine.scenario.told_effects import counterparts

TOKEN, COMMANDER = Quality("token"), Quality("commander")
ATTACHMENT = Filter("permanent", (AnyOf((permanent("aura"), permanent("equipment"))),))

_ALWAYS_TOKENS = ("treasure", "clue", "food", "blood", "map", "powerstone", "gold", "incubator", "role", "saproling")
_OWN_COUNTERS = {"planeswalker": "loyalty", "battle": "defense", "saga": "lore"}


def card_shown(description: Filter) -> IsCard | None:
    """The card that it is a copy of, where that is told by name, or else the card that it is."""
    originals = (test.what for test in description.tests if isinstance(test, Copying))
    copied = (it if isinstance(it, IsCard) else card_in(getattr(it, "filter", Filter())) for it in originals)
    return next(copied, None) or card_in(description)


def is_melded(description: Filter) -> bool:
    """712.4: only the face that a pair melds into has no mana cost, unless it is a land."""
    named = card_in(description)
    return bool(named and named.card.layout == "meld" and not (named.traits.mana_cost or "land" in named.traits.types))


def types_of(description: Filter) -> set[str]:
    """The types that something has, as far as its description tells."""
    if named := card_shown(description):
        is_animated = any(it in (Animated(), HasType("creature")) or isinstance(it, Veiled) for it in description.tests)
        return {*named.traits.types, *(["creature"] if is_animated else ())}
    if token := token_in(description):
        return set(token.types)
    said = {test.word for test in description.tests if isinstance(test, HasType)}
    said |= {"creature"} if any(isinstance(test, Sized | SizedNow | Veiled) for test in description.tests) else set()
    implied = {kind for kind in PERMANENT_TYPES if said & set(SUBTYPES_OF.get(kind, ()))}
    is_creature = said.isdisjoint(CARD_TYPES | SUBTYPES) and COMMANDER in description.tests
    return said | implied | ({"creature"} if is_creature else set())


def is_permanent(description: Filter) -> bool:
    if card_in(description):
        return not PERMANENT_TYPES.isdisjoint(types_of(description))
    return description.noun == "permanent" and not any(isinstance(test, Does) for test in description.tests)


def can_come_alive(description: Filter) -> bool:
    """Whether its own text can make it a creature, as a Vehicle's does."""
    named = card_in(description)
    changes = (node for node in walk(named.traits.abilities) if isinstance(node, SetTypes)) if named else ()
    return "aura" not in types_of(description) and any("creature" in change.types for change in changes)


def changes_its_own_types(description: Filter) -> bool:
    """As a God does, by a static ability."""
    named = card_in(description)
    statics = tuple(it for it in named.traits.abilities if isinstance(it, Static)) if named else ()
    own = (part for it in walk(statics) if isinstance(it, Affects) and it.what == THIS for part in it.parts)
    return any(isinstance(part, SetTypes | RemoveTypes) for part in own)


def raising_of(traits: Traits) -> Triggered | None:
    """The ability by which it returns a card from a graveyard and attaches itself to that, if it has one."""
    if "enchantment" not in traits.types or InZone(Zone.GRAVEYARD) not in walk(traits.abilities):
        return None
    triggers = (it for it in traits.abilities if isinstance(it, Triggered) and ENTERS.about(THIS) in it.patterns)
    return next(
        (it for it in triggers if any(isinstance(node, Attach) and node.what == THIS for node in walk(it))), None
    )


def takes_only_one(traits: Traits) -> bool:
    """Its one target is chosen as it enters."""
    aiming = [it for it in traits.abilities if any(isinstance(node, Target) for node in walk(it))]
    slots = [node for node in walk(tuple(aiming)) if isinstance(node, Target)]
    is_once = all(isinstance(it, Triggered) and it.patterns == (ENTERS.about(THIS),) for it in aiming)
    has_company = any(isinstance(node, Both) for node in walk(tuple(aiming), Filter))
    return is_once and len(slots) == 1 and slots[0].most == 1 and not has_company


def other_zones(traits: Traits) -> list[Zone]:
    """Of a hand and a graveyard, those where it has an ability that does not work on the battlefield."""
    places = [it.zones for it, _ in spelled_out(traits.abilities) if isinstance(it, Activated | Static | Triggered)]
    return [zone for zone in (Zone.GRAVEYARD, Zone.HAND) if (zone,) in places]


def works_by_being_there(description: Filter) -> bool:
    """Whether it is a card that is mostly named for what it does on the battlefield, with no more done to it."""
    abilities = named.traits.abilities if (named := card_in(description)) else ()
    if any(getattr(it, "zones", ()) == (Zone.GRAVEYARD,) for it in abilities):
        return False
    watches = (pattern for it in abilities if isinstance(it, Triggered) for pattern in it.patterns)
    return any(it.subject != THIS for it in watches) or any(
        isinstance(it, Affects) for it in walk(tuple(it for it in abilities if isinstance(it, Static)))
    )


def takes_control(description: Filter) -> bool:
    named = card_in(description)
    text = named.traits.abilities if named else ()
    return any(isinstance(node, SetController | ExchangeControl) for node in walk(text))


def own_counter(description: Filter) -> str | None:
    """The kind that plain "counters" on something are: the one kind that it uses, or on a creature +1/+1."""
    types, named = types_of(description), card_shown(description)
    nodes = walk(named.traits.abilities) if named else ()
    kinds = {it.kind for it in nodes if isinstance(it, EnterWith | AddCounters | CountersOn) and it.kind}
    kinds = {kind for word, kind in _OWN_COUNTERS.items() if word in types} or kinds
    if not kinds and "creature" in types:
        return "+1/+1"
    return str(kinds.pop()) if len(kinds) == 1 else None


def may_be_named(name: IsCard, described: Filter) -> bool:
    named = card_in(described)
    if not named and "basic" in name.traits.types and HasType(name.traits.name.lower()) in described.tests:
        return Lacks(HasType("basic")) not in described.tests
    return named is not None and named.card == name.card or Copying(name) in described.tests


def may_pass(test: Test, item: Item) -> bool:
    """Whether the words could be about the item. What can change in play, such as its counters, does not tell."""
    described, named = item.description, card_in(item.description)
    match test:
        case IsCard():
            return may_be_named(test, described)
        case HasType():
            is_open = not named and (not types_of(described) or any(isinstance(it, Copying) for it in described.tests))
            is_open |= test.word == "creature" and named is not None and _can_come_alive(named.traits)
            return test.word in types_of(described) or is_open and test.word in PERMANENT_TYPES
        case HasColor():
            return test.color in named.traits.colors if named else test in described.tests
        case Whose() | ControlledBy() | OwnedBy():
            is_the_owners = isinstance(test, Whose) and OwnedBy(test.who) in described.tests
            return item.holder in (None, test.who) or test in described.tests or is_the_owners
        case AnyOf():
            return any(all(may_pass(inner, item) for inner in option.tests) for option in test.filters)
        case Lacks(test=HasType() | HasColor() | Quality(name="token" | "commander")):
            return not may_pass(test.test, item)
        case Sized():
            is_told = test in described.tests or SizedNow(test.power, test.toughness) in described.tests
            return is_told or bool(named and _is_sized(named.traits, test))
        case Does() if named:
            is_a_spell = PERMANENT_TYPES.isdisjoint(named.traits.types)
            return is_a_spell and any(counterparts(effect, named.traits.abilities) for effect in test.effects)
        case Quality(name="token") if not named and not types_of(described).isdisjoint(_ALWAYS_TOKENS):
            return Lacks(TOKEN) not in described.tests
        case Does() | Quality(name="token" | "commander"):
            return test in described.tests
        case Personified():
            return COMMANDER in described.tests or not types_of(described).isdisjoint(("legendary", "planeswalker"))
    return True


def tokens_of(card: IsCard) -> list[Traits | Ref]:
    return list(dict.fromkeys(_made(node) for node in walk(card.traits.abilities) if isinstance(node, Create)))


def _made(creation: Create) -> Traits | Ref:
    token = creation.token
    for size in creation.changes:
        if isinstance(token, Traits) and isinstance(size, SetSize):
            if isinstance(size.power, int) and isinstance(size.toughness, int):
                return token.but(power=size.power, toughness=size.toughness)
            return token.but(unknown=frozenset(["size"]))
    return token


def token_in(description: Filter) -> Traits | None:
    """The token that it is said to be, if its maker has just one that fits."""
    if any(isinstance(test, Copying) for test in description.tests):
        return None
    makers = [test.maker for test in description.tests if isinstance(test, MadeBy)]
    tokens = [it for maker in makers for it in tokens_of(maker) if isinstance(it, Traits)]
    fitting = [it for it in tokens if all(_describes(test, it) for test in description.tests)]
    return fitting[0] if len(fitting) == 1 else None


def makes(item: Item, words: Filter) -> bool:
    """Whether the item's own text creates a token that the words could be about."""
    named = card_in(item.description)
    if not named or any(isinstance(test, MadeBy) and test.maker != named for test in words.tests):
        return False
    return any(
        all(_describes(test, token) for test in words.tests) if isinstance(token, Traits) else TOKEN in words.tests
        for token in tokens_of(named)
    )


def _describes(test: Test, token: Traits) -> bool:
    match test:
        case HasType():
            return test.word in token.types
        case HasColor():
            return test.color in token.colors
        case Sized():
            return "size" in token.unknown or _is_sized(token, test)
    return not isinstance(test, IsCard | Does) and test not in (COMMANDER, Lacks(TOKEN))


def _can_come_alive(traits: Traits) -> bool:
    """A Vehicle, or a land that animates itself, is spoken of as a creature."""
    changes = (
        part for it in walk(traits.abilities) if isinstance(it, Affects) and it.what == THIS for part in it.parts
    )
    return "vehicle" in traits.types or any(isinstance(it, SetTypes) and "creature" in it.types for it in changes)


def _is_sized(traits: Traits, size: Sized) -> bool:
    return (traits.power, traits.toughness) == (size.power, size.toughness)
