"""Questions on whether a thing is of the sort that a card counts, or searches for."""

from engine.model.abilities import Activated, Spell, Triggered, Unread
from engine.model.amounts import Count, History, Symbols, ThatMuch, Variety, X
from engine.model.effects.flow import Modal
from engine.model.effects.libraries import Dig
from engine.model.events import Kind
from engine.model.filters import Among, HasType, InZone, Lacks, OwnedBy
from engine.model.node import Node, substitute, walk
from engine.model.references import CANDIDATE, THIS, All, Pronoun, Some, Target
from engine.model.terms import Filter, Quantity, Ref
from engine.model.zones import Zone
from engine.scenario.company import Unresolved
from engine.scenario.descriptions import IsCard
from engine.scenario.discourse import Discourse, entities_in
from engine.scenario.referring import resolved, things
from engine.scenario.resolvers.aims import text_of
from engine.scenario.scenario import ASKER, Question
from engine.scenario.supposing import take_sides


class CountsFor(Question):
    """Does `what` add to a `tally`? With none given, it is the one thing that the text of `counter` counts."""

    what: Ref
    counter: Ref | None
    tally: Quantity | None = None


class Findable(Question):
    """Is `what` a card of the sort that `searcher` searches for, or picks out of a hand or a library?"""

    what: Ref
    searcher: Ref
    x: int | None = None


class Nameable(Question):
    """May the name of `what` be chosen for `namer`? With none given, it is the card that was used last."""

    what: Ref
    namer: Ref | None


@resolved.register
def _(question: CountsFor, discourse: Discourse) -> Question:
    words, counter = one_of(question.what), question.counter
    tally = question.tally or _tally_in(text_of(counter, discourse))
    zone = next((node.zone for node in walk(tally) if isinstance(node, InZone)), None)
    what = things(words, discourse, None, Zone.BATTLEFIELD if isinstance(tally, Symbols) else zone)
    counter = counter and things(counter, discourse, unlike=(what,))
    if ASKER in discourse.players or not discourse.players:
        for entity in (*entities_in(counter), *entities_in(what)):
            discourse.describe(entity, (), discourse.person(ASKER))
    take_sides(counter or what, what, True, discourse)
    return CountsFor(what, counter, tally)


def sort_picked(text: tuple[Node, ...], x: int | None = None) -> Filter | None:
    """The one sort of card that a text picks out of a hidden zone, if nothing in the game decides what fits."""
    effects = tuple(it.effect for it in walk(text) if isinstance(it, Spell | Activated | Triggered))
    sorts = [it.filter for it in walk(effects) if isinstance(it, Some | Target) and it.filter.noun == "card"]
    sorts += [it.until for it in walk(effects) if isinstance(it, Dig) and isinstance(it.until, Filter)]
    if len(set(sorts)) != 1 or any(isinstance(it, Unread | Modal) for it in walk(text)):
        return None
    is_seen = any(isinstance(it, InZone) and it.zone not in (Zone.HAND, Zone.LIBRARY) for it in walk(effects))
    sort = sorts[0].but(tests=tuple(it for it in sorts[0].tests if not isinstance(it, Among | InZone | OwnedBy)))
    sort = sort if x is None else substitute(sort, X(), x)
    known = (CANDIDATE, THIS) if Dig in map(type, walk(effects)) else (CANDIDATE,)
    is_fixed = all(node in known for node in walk(sort) if isinstance(node, Ref | X | ThatMuch | History))
    return sort if is_fixed and sort.tests and not is_seen and (x is None or X() in walk(sorts[0])) else None


def is_settled_by_the_text(what: Filter, sort: Filter | None) -> bool:
    """Of a card that is not named, only a type that it must not have can be judged."""
    if sort is None or len(what.tests) != 1:
        return False
    is_by_type = all(isinstance(it, Lacks) and isinstance(it.test, HasType) for it in sort.tests)
    return isinstance(test := what.tests[0], IsCard) or is_by_type and isinstance(test, HasType)


def one_of(words: Ref) -> Ref:
    """What is asked of "artifact lands" is asked of any one of them."""
    is_a_kind = isinstance(words, All) or isinstance(words, Some | Pronoun) and words.filter.plural
    return Some(words.filter.but(plural=False)) if isinstance(words, All | Some | Pronoun) and is_a_kind else words


def _tally_in(text: tuple[Node, ...]) -> Quantity:
    tallies = [node for node in walk(text) if isinstance(node, Count | Variety | Symbols) or _counts_spells(node)]
    sorts = {tuple(it.filter for it in walk(tally) if isinstance(it, All | Some)) for tally in tallies}
    if len(sorts) != 1 or not isinstance(tallies[0], Quantity) or not sorts.pop():
        raise Unresolved("I can't tell which one thing that card counts.")
    return tallies[0]


def _counts_spells(node: Node) -> bool:
    return isinstance(node, History) and node.pattern.kind is Kind.CAST


@resolved.register
def _(question: Findable, discourse: Discourse) -> Question:
    searcher = things(question.searcher, discourse)
    if len(discourse.items) > 1:
        raise Unresolved("Tell of that ability triggering, and ask whether the card can be chosen.")
    what = things(question.what, discourse, None, Zone.LIBRARY, (searcher,))
    take_sides(searcher, what, True, discourse)
    return question.but(what=what, searcher=searcher)


@resolved.register
def _(question: Nameable, discourse: Discourse) -> Question:
    namer = things(question.namer, discourse) if question.namer else discourse.last_used
    if not namer:
        raise Unresolved("Say which card asks for a name.")
    return Nameable(things(question.what, discourse, None, Zone.LIBRARY, (namer,)), namer)
