"""Resolving words that pick an item out by its place among the others: "the creature it's on", "the bigger one"."""

from engine.grammar.verbs.antecedents import Rest
from engine.model.abilities import Triggered
from engine.model.effects.stack import CopySpell
from engine.model.events import Kind, Pattern
from engine.model.filters import ANYTHING, CREATURE, Among, AttachedTo, OpponentOf, Other, Related
from engine.model.node import substitute, walk
from engine.model.references import Both, Pronoun, Some
from engine.model.terms import Filter, Ref, Test
from engine.model.zones import Zone
from engine.scenario.company import Unresolved
from engine.scenario.descriptions import (
    AimOf,
    Alike,
    Antecedent,
    Arrived,
    Bearing,
    Called,
    Extreme,
    HostOf,
    Introduced,
    IsCard,
    Kin,
    MadeBy,
    Original,
    OutOf,
    Placed,
    Second,
    Sized,
    TokenOf,
    Twin,
    TwinOf,
    Wearing,
    Went,
    card_in,
)
from engine.scenario.discourse import Discourse, entities_in, together
from engine.scenario.language import expecting
from engine.scenario.likeness import ATTACHMENT, TOKEN, is_permanent, makes
from engine.scenario.recalling import recall
from engine.scenario.referring import resolved, things
from engine.scenario.resolvers.untold_targets import untold_target
from engine.scenario.scenario import Entity, Item, Latest
from engine.scenario.statements import After, Timing, Use, Wish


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
    if len(sizes) > 1 and all(sizes.values()) and discourse.touched.isdisjoint(sizes.keys() - discourse.played):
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


@resolved.register
def _(ref: AimOf, discourse: Discourse) -> Ref:
    is_anything = ref.by is None or isinstance(ref.by, Pronoun) and ref.by.filter == ANYTHING
    by = None if is_anything else resolved(ref.by, discourse)
    for statement in reversed(discourse.story):
        doers = (
            None,
            getattr(statement, "who", None),
            getattr(statement, "what", None),
            getattr(statement, "source", None),
        )
        aims = [it.value for it in walk(statement) if isinstance(it, Wish) and it.topic in ref.topics and by in doers]
        known = discourse.known(ref.noun)
        fitting = [it for it in dict.fromkeys(aims) if isinstance(it, Ref) and (it in known or ref.noun == ANYTHING)]
        if fitting:
            return discourse.mention(together(fitting) if ref.noun.plural else discourse.settle(fitting))
    if ref.noun == ANYTHING and "pick" not in ref.topics:
        return untold_target(by, discourse)
    raise Unresolved("I can't tell which one that is. Name it.")


@resolved.register
def _(ref: Placed, discourse: Discourse) -> Ref:
    person: Ref = resolved(ref.who, discourse)
    discourse.implied += substitute(ref.facts, Antecedent(), person)  # type: ignore[arg-type]
    return person


@resolved.register
def _(test: Alike, discourse: Discourse) -> Test:
    """Any card of this sentence or the one before may be meant, and none if an unnamed thing may be."""
    recent = (it for ref, at in discourse.mentioned if at >= discourse.sentence - 1 for it in entities_in(ref))
    cards = list(dict.fromkeys(card_in(discourse.items[entity.number].description) for entity in recent))
    cards = cards or [card for card, at in discourse.named.items() if at == discourse.sentence]
    if not cards or None in cards:
        raise Unresolved("I can't tell what that is another of. Name it.")
    return discourse.settle(cards)  # type: ignore[no-any-return]


@resolved.register
def _(test: OutOf, discourse: Discourse) -> Test:
    """They are spoken of as a group, so none of them is singled out yet."""
    return Among(things(test.whole, discourse))


@resolved.register
def _(ref: TokenOf, discourse: Discourse) -> Ref:
    """An Equipment that makes a token is attached to it."""
    maker = things(ref.maker, discourse)
    item = discourse.items[maker.number] if isinstance(maker, Entity) else None
    named = item and card_in(item.description)
    if discourse.has_begun and maker in discourse.touched | {*entities_in(discourse.attackers)} or not (item and named):
        return discourse.mention(Latest(ref.noun.that(Arrived(maker))))
    if not makes(item, ref.noun):
        raise Unresolved(f"{named.traits.name} makes no such token.")
    worn = [Wearing(maker)] if "equipment" in named.traits.types else []
    words = ref.noun.that(*([] if TOKEN in ref.noun.tests else [TOKEN]), MadeBy(named), *worn)
    return recall(words, discourse) or discourse.introduce(
        words, item.holder, Zone.BATTLEFIELD, discourse.settle([2, 5]) if words.plural else 1
    )


@resolved.register
def _(test: Second, discourse: Discourse) -> Test:
    first = Filter("permanent", tuple(it for it in test.sort.tests if isinstance(it, IsCard)))
    if not discourse.known(first):
        discourse.introduce(first, discourse.doer, Zone.BATTLEFIELD)
    return Other()


@resolved.register
def _(ref: Twin, discourse: Discourse) -> Ref:
    """The new one is the one that the story casts. With no such pair, it is what play has made."""
    cards = dict.fromkeys(filter(None, (card_in(item.description) for item in discourse.items)))
    lots = (discourse.known(Filter("permanent", (card,))) for card in cards)
    pairs = [lot for lot in lots if len(lot) == 2 and lot[1] in discourse.touched]
    if len(pairs) == 1:
        return discourse.mention(pairs[0][ref.is_new])
    if pairs or not ref.is_new:
        raise Unresolved("I can't tell which one that is. Name it.")
    return discourse.mention(Latest(Filter("permanent", (Arrived(),))))


@resolved.register
def _(test: Kin, discourse: Discourse) -> Test:
    asker = resolved(test.of, discourse)
    if test.word is None:
        rival = discourse.another_opponent_of(asker) if asker in discourse.rivals else discourse.opponent_of(asker)
        return Called(discourse.players[rival.seat])
    first = next((ref.word for ref, _ in discourse.mentioned if isinstance(ref, Introduced)), None)
    if first is None:
        discourse.mentioned.insert(0, (Introduced(test.word), -1))
    name = f"your {test.word}"
    if first is None and discourse.seats > 2 and discourse.settle([False, True]):
        discourse.opponent_of(asker)  # At a bigger table, "my friend" need not be the one called "my opponent".
        return Called(name)
    return OpponentOf(asker) if first in (None, test.word) and name not in discourse.players else Called(name)


@resolved.register
def _(test: Original, discourse: Discourse) -> Test:
    """Once a spell has been aimed at to be copied, it is "the original", which it only is when the copy is made."""
    for use in reversed([it for it in discourse.story if isinstance(it, Use) and isinstance(it.what, Entity)]):
        cards = [_card_of(it, discourse) for it in (use.what, *(it.value for it in use.wishes if it.topic == "target"))]
        if len(cards) == 2 and cards[0] and cards[1] and not is_permanent(Filter(tests=(cards[1],))):
            own = [it for it in cards[0].traits.abilities if not isinstance(it, Triggered)]
            if any(isinstance(it, CopySpell) for it in walk(tuple(own))):
                since = discourse.story[discourse.story.index(use) :]
                is_done = discourse.is_asking or any(isinstance(it, Timing) for it in since)
                discourse.implied += [] if is_done else [After(use.what)]
                return cards[1]
    return test


def _card_of(what: object, discourse: Discourse) -> IsCard | None:
    return card_in(discourse.items[what.number].description) if isinstance(what, Entity) else None


@resolved.register
def _(ref: Rest, discourse: Discourse) -> Ref:
    """ "The other" is the one of a lot that the story has left alone. In a story, it may be of a card's own cards."""
    refs = [it for it, _ in discourse.mentioned if discourse.is_asking or it not in discourse.blocks]
    at = max((at for at, it in enumerate(refs) if isinstance(it, Both)), default=len(refs))
    lot = entities_in(refs[at]) if refs[at:] else []
    rest = [it for it in lot if it not in (discourse.touched if discourse.is_asking else refs[at:])]
    is_meant = discourse.is_asking or all(discourse.items[it.number].zone is Zone.BATTLEFIELD for it in lot)
    return discourse.mention(together(rest)) if is_meant and 0 < len(rest) < len(lot) else ref


@resolved.register
def _(ref: TwinOf, discourse: Discourse) -> Ref:
    pair = discourse.known(ref.card)
    if len(pair) != 2 or pair[1] not in discourse.touched:
        raise Unresolved("I can't tell which of them is the newer.")
    return discourse.mention(pair[ref.is_new])
