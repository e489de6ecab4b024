"""How things stand as a result of what was told before: "so it has flying", "now I control three creatures".

That must come of the story, and is not made so at the start.
"""

from engine.model.effects.tokens import Create
from engine.model.effects.zones import Destination
from engine.model.filters import InZone, Other
from engine.model.node import walk
from engine.model.references import Both, Pronoun, Some
from engine.model.terms import Filter, Ref, Test
from engine.model.zones import Zone
from engine.scenario.company import Unresolved
from engine.scenario.descriptions import Sized, SizedNow, card_in
from engine.scenario.discourse import Discourse, entities_in, with_its_kind
from engine.scenario.facts import Consequence, CountByNow, IsByNow
from engine.scenario.likeness import TOKEN, is_permanent, types_of
from engine.scenario.referring import resolved, resolved_all, subject, things
from engine.scenario.resolvers.aims import text_of
from engine.scenario.scenario import Entity, Person, Statement
from engine.scenario.statements import Afterwards, Has, Is, Now, Then, TurnLater

Told = tuple[Statement, ...]


@resolved.register
def _(result: Consequence, discourse: Discourse) -> Told:
    told = result.statement
    if isinstance(told, Is):
        what = things(told.what, discourse)
        return by_now(what, resolved(told.tests, discourse), discourse)
    if not discourse.has_begun:
        return resolved_all((told,), discourse)
    counts = counted_by_now(told, subject(told.who, discourse), discourse)
    if counts is None and is_new(told.what, discourse):
        raise Unresolved("Tell how that came to be there.")
    return resolved_all((told,), discourse) if counts is None else counts


def by_now(what: Ref, tests: tuple[Test, ...], discourse: Discourse) -> Told:
    """The size of something unnamed is whatever makes it so."""
    entities = entities_in(what)
    words = discourse.items[entities[0].number].description if entities else Filter()
    size = next((test for test in tests if isinstance(test, Sized)), None)
    if size and isinstance(what, Entity) and not card_in(words) and words == words.without(Sized, SizedNow):
        if what in discourse.touched:
            raise Unresolved("Say how big it is to begin with.")
        discourse.describe(what, (SizedNow(size.power, size.toughness),))
    return (IsByNow(what, tuple(with_its_kind(test, words) for test in tests)),)


def counted_by_now(told: Has, holder: Person | None, discourse: Discourse) -> Told | None:
    """Any number may have been there from the start, but only one leaves so many. None if it is no plain count."""
    what = told.what
    if not (holder and isinstance(what, Some) and isinstance(what.most, int) and what.least == what.most):
        return None
    words: Filter = resolved(what.filter, discourse)
    zone = told.zone or (Zone.BATTLEFIELD if is_permanent(words) else Zone.HAND)
    if card_in(words) or Other() in words.tests or zone not in (Zone.BATTLEFIELD, Zone.GRAVEYARD):
        return None
    items = [it for it in discourse.items if (it.holder, it.zone) == (holder, zone)]
    rest = what.most - sum(types_of(words) <= types_of(it.description) for it in items)
    number = discourse.settle(sorted({max(0, rest - fewer) for fewer in (0, 1, 2, rest)}, reverse=True))
    if number:
        discourse.introduce(words, holder, zone, number)
    return (CountByNow(holder, words.but(noun="anything").that(InZone(zone)), what.most),)


def is_new(what: Ref, discourse: Discourse) -> bool:
    if isinstance(what, Both):
        return any(is_new(part, discourse) for part in what.parts)
    return isinstance(what, Some | Pronoun) and not discourse.known(what.filter)


def last_timing(discourse: Discourse) -> type[Statement] | None:
    """Which word of time, of those that move the story on, has just been said."""
    sort = type(discourse.story[-1]) if discourse.story and discourse.has_begun else None
    return sort if sort in (Now, Then, Afterwards, TurnLater) else None


def brings_permanents(discourse: Discourse) -> bool:
    nodes = walk(tuple(text_of(it, discourse) for it in discourse.touched))
    return any(isinstance(it, Create) or isinstance(it, Destination) and it.zone is Zone.BATTLEFIELD for it in nodes)


def may_have_added(told: Has, holder: Person | None, discourse: Discourse) -> bool:
    """Whether the story so far may have brought some of what is counted."""
    words = getattr(told.what, "filter", Filter())
    own = (it for it in discourse.touched if discourse.items[it.number].holder in (None, holder))
    fitting = [it for it in own if types_of(words) <= types_of(discourse.items[it.number].description)]
    if told.zone is Zone.GRAVEYARD:
        return bool(fitting)
    return not discourse.played.isdisjoint(fitting) and is_permanent(words) and TOKEN not in words.tests
