"""Telling whether things that are only counted or described are those that are named elsewhere."""

from engine.model.filters import (
    AttachedTo,
    HasType,
)
from engine.model.node import substitute
from engine.model.references import Both, Pronoun, Some
from engine.model.terms import Filter, Ref, Test
from engine.model.zones import Zone
from engine.scenario.company import Unresolved
from engine.scenario.descriptions import (
    Bearing,
    Chose,
    Copying,
    ExiledBy,
    Familiar,
    IsCard,
    Wearing,
    card_in,
)
from engine.scenario.discourse import Discourse, entities_in, together
from engine.scenario.facts import Identified
from engine.scenario.likeness import is_permanent, takes_only_one, types_of
from engine.scenario.lots import is_a_count
from engine.scenario.referring import resolved, things
from engine.scenario.scenario import Entity, Person
from engine.scenario.statements import Has, Now

_DISTINCTIONS = (Wearing, Bearing, Chose, Copying)


def less_those_known(statement: Has, holder: Person | None, discourse: Discourse) -> Ref | None:
    """A count may take in what another sentence names: "I have Sol Ring. I control four artifacts".

    Where the count came first, the things that are named now may be some of those.
    """
    parts = statement.what.parts if isinstance(statement.what, Both) else (statement.what,)
    zone = statement.zone or Zone.BATTLEFIELD
    earlier = {it for ref, at in discourse.mentioned if at < discourse.sentence for it in entities_in(ref)}
    items = {it: discourse.items[it.number] for it in sorted(earlier, key=lambda it: it.number)}
    here = {it: item for it, item in items.items() if (item.holder, item.zone) == (holder, zone)}
    if len(parts) == 1 and isinstance(count := parts[0], Some) and is_a_count(count.filter):
        known = sum(types_of(count.filter) <= types_of(item.description) for item in here.values())
        if isinstance(count.most, int) and count.least == count.most > 1 and 0 < known <= count.most:
            rest = count.most - known * discourse.settle([True, False])
            return count.but(least=rest, most=rest) if rest else None
    counted = [it for it, item in here.items() if is_a_count(item.description) and [*here.values()].count(item) > 1]
    pairs = _paired_off(counted, parts, discourse)
    if pairs and discourse.settle([True, False]):
        for entity, named in pairs.items():
            discourse.items[entity.number] = discourse.items[entity.number].but(
                description=Filter("permanent", (named,))
            )
        return together(
            [
                Pronoun(it.filter) if isinstance(it, Some) and card_in(it.filter) in pairs.values() else it
                for it in parts
            ]
        )
    return statement.what


def _paired_off(counted: list[Entity], parts: tuple[Ref, ...], discourse: Discourse) -> dict[Entity, IsCard]:
    pairs: dict[Entity, IsCard] = {}
    for part in parts:
        named = card_in(getattr(part, "filter", Filter())) if getattr(part, "most", 1) == 1 else None
        free = (it for it in counted if it not in pairs)
        fitting = (
            it for it in free if named and types_of(discourse.items[it.number].description) <= named.traits.types
        )
        if named and (entity := next(fitting, None)):
            pairs[entity] = named
    return pairs


@resolved.register
def _(statement: Identified, discourse: Discourse) -> None:
    words: Filter = resolved(statement.card, discourse)
    is_one_of_them = isinstance(statement.what, Some)
    meant = _lot_of(statement.what, discourse) if is_one_of_them else entities_in(things(statement.what, discourse))
    unnamed = (it for it in meant if not card_in(discourse.items[it.number].description))
    entity = next((it for it in unnamed if types_of(discourse.items[it.number].description) <= types_of(words)), None)
    if entity is None or len(meant) > 1 and not is_one_of_them:
        raise Unresolved("I can't tell which one that is.")
    item = discourse.items[entity.number]
    own = item.description.without(HasType).tests
    discourse.items[entity.number] = item.but(description=Filter("permanent", (*own, *words.tests)))
    discourse.mention(entity)


def _lot_of(one: Ref, discourse: Discourse) -> list[Entity]:
    """The several that it is one of: "one of my lands", "one of them"."""
    if isinstance(one, Some) and Familiar() in one.filter.tests:
        words: Filter = resolved(one.filter.without(Familiar), discourse)
        return discourse.known(words) or entities_in(discourse.introduce(words, None, Zone.BATTLEFIELD, 2))
    return next((entities_in(ref) for ref, _ in reversed(discourse.mentioned) if isinstance(ref, Both)), [])


def give_one_apiece(discourse: Discourse) -> None:
    """301.5c, 303.4d: where two things are each said to wear a card, there are two of that card.

    So it is where each is exiled by a card that exiles only one.
    """
    spoken_for: set[tuple[type, Entity]] = set()
    if any(isinstance(it, Now) for it in discourse.story):
        return
    for number, item in enumerate(list(discourse.items)):
        tests = item.description.tests
        own = [(type(test), it) for test in tests for it in _its_alone(test, discourse)]
        for sort, taken in (it for it in own if it in spoken_for and it[1] not in discourse.touched):
            model = discourse.items[taken.number]
            twin = discourse.introduce(model.description.without(AttachedTo), model.holder, model.zone)
            discourse.put_aside(twin)
            tests = tuple(substitute(it, taken, twin) if isinstance(it, sort) else it for it in tests)
        discourse.items[number] = discourse.items[number].but(description=item.description.but(tests=tests))
        spoken_for.update(own)


def _its_alone(test: Test, discourse: Discourse) -> list[Entity]:
    if not isinstance(test, Wearing | ExiledBy):
        return []
    cards = {it: card_in(discourse.items[it.number].description) for it in entities_in(test.what)}
    return [it for it, card in cards.items() if isinstance(test, Wearing) or card and takes_only_one(card.traits)]


def each_anew(parts: tuple[Ref, ...]) -> list[Ref]:
    """A card that a list names twice is there twice."""
    cards = [card_in(getattr(part, "filter", Filter())) for part in parts]
    return [
        Some(part.filter) if isinstance(part, Pronoun) and cards[at] and cards[at] in cards[:at] else part
        for at, part in enumerate(parts)
    ]


def may_be_one_more(words: Filter, holder: Person | None, discourse: Discourse) -> bool:
    """After "I have Grizzly Bears", "I have Grizzly Bears with Rancor" may tell of a second one."""
    named = card_in(words)
    if not (holder and named) or "legendary" in named.traits.types or words == words.without(*_DISTINCTIONS):
        return False
    had = [it for it in discourse.known(Filter("permanent", (named,))) if discourse.items[it.number].holder == holder]
    return bool(had) and (discourse.touched | discourse.anticipated).isdisjoint(had) and discourse.settle([False, True])


def may_be_the_same(what: Some, holder: Person | None, zone: Zone | None, discourse: Discourse) -> bool:
    """After "I cast Glorious Anthem", "now I have a Glorious Anthem" may tell of that one."""
    if not (holder and what.most == 1 and card_in(what.filter) and len(what.filter.tests) == 1):
        return False
    earlier = {it for ref, at in discourse.mentioned if at < discourse.sentence for it in entities_in(ref)}
    own = [it for it in discourse.known(what.filter) if it in earlier and discourse.items[it.number].holder == holder]
    is_out = any(it in discourse.played or discourse.items[it.number].zone is Zone.BATTLEFIELD for it in own)
    is_so = is_out and is_permanent(what.filter) and zone in (None, Zone.BATTLEFIELD)
    return is_so and bool(discourse.settle([False, True]))
