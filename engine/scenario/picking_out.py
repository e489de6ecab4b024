"""Resolving words that pick an item out by its place among the others: "the creature it's on", "the bigger one"."""

from engine.model.events import Kind, Pattern
from engine.model.filters import CREATURE, AttachedTo, Related
from engine.model.references import Some
from engine.model.terms import Ref
from engine.model.zones import Zone
from engine.scenario.company import Unresolved
from engine.scenario.descriptions import Bearing, Extreme, HostOf, Sized, Wearing, Went, card_in
from engine.scenario.discourse import Discourse, entities_in
from engine.scenario.language import expecting
from engine.scenario.likeness import ATTACHMENT
from engine.scenario.referring import resolved, things
from engine.scenario.scenario import Entity, Item, Latest


@resolved.register
def _(ref: HostOf, discourse: Discourse) -> Ref:
    """What was described as wearing it is meant, even once it has come off, unless the story has moved it since."""
    worn = things(expecting(ref.what, ATTACHMENT), discourse, None, Zone.BATTLEFIELD)
    if not isinstance(worn, Entity):
        return Latest(ref.noun.that(Related("wearing", worn)))
    hosts = [it.what for it in discourse.items[worn.number].description.tests if isinstance(it, AttachedTo)]
    hosts += [
        Entity(number)
        for number, item in enumerate(discourse.items)
        if any(isinstance(it, Wearing) and worn in entities_in(it.what) for it in item.description.tests)
    ]
    is_moved = worn in discourse.played or worn == discourse.last_used
    if hosts and not is_moved:
        return discourse.mention(hosts[0])
    if not discourse.has_begun:
        return things(Some(ref.noun.that(Wearing(worn))), discourse)  # type: ignore[no-any-return]
    return discourse.mention(Latest(ref.noun.that(Went(Pattern(Kind.ATTACH, subject=worn, lead="other"), "this game"))))


@resolved.register
def _(ref: Extreme, discourse: Discourse) -> Ref:
    """Only sizes that are told or printed are compared, and one must be ahead in power and no less tough."""
    sizes = {it: _size(discourse.items[it.number]) for it in discourse.known(CREATURE, resolved(ref.whose, discourse))}
    if len(sizes) > 1 and all(sizes.values()):
        first, second, *_ = sorted(sizes, key=lambda it: sizes[it], reverse=ref.is_biggest)
        small, big = sorted((sizes[first], sizes[second]))
        if small != big and small[1] <= big[1]:
            return discourse.mention(first)
    raise Unresolved("I can't tell which one is the bigger. Name it.")


def _size(item: Item) -> tuple[int, ...]:
    tests, named = item.description.tests, card_in(item.description)
    if any(isinstance(test, Wearing | Bearing) for test in tests):
        return ()
    size = next((test for test in tests if isinstance(test, Sized)), named and named.traits)
    return (size.power, size.toughness) if size and size.power is not None and size.toughness is not None else ()
