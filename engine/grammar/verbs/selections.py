"""The ways in which an instruction says which, and how many, of the things on offer it takes."""

from engine.grammar.matcher import phrase
from engine.grammar.nouns import alternatives
from engine.grammar.printed import printed
from engine.grammar.references import THEM, both
from engine.grammar.verbs.antecedents import CARDS, among
from engine.grammar.verbs.zones import narrowed
from engine.model.amounts import Arithmetic, times
from engine.model.choices import CHOSEN_COLOR, CHOSEN_TYPE
from engine.model.continuous import Duration
from engine.model.effects.flow import Apply, Choose, Simultaneously, sequence
from engine.model.effects.zones import EXILE, Move
from engine.model.filters import ANY_TARGET, ANYTHING, Among, ControlledBy, HasColor, HasType, Lacks, PickedBy
from engine.model.mana import COLORS
from engine.model.node import substitute, walk
from engine.model.references import YOU, All, Both, Done, Pronoun, Some, Target
from engine.model.terms import Amount, Continuous, Effect, Filter, Ref, Test
from engine.model.types import BASIC_LAND_TYPES, CARD_TYPES, PERMANENT_TYPES

_SORTS: dict[str, tuple[Test, ...]] = {
    "color": tuple(map(HasColor, COLORS.values())),
    "basic land type": tuple(map(HasType, BASIC_LAND_TYPES)),
    "card type": tuple(map(HasType, sorted(CARD_TYPES))),
    "permanent type": tuple(map(HasType, sorted(PERMANENT_TYPES))),
}


def _one_or_both(*parts: Ref) -> Ref | None:
    picks = [part.but(least=0) for part in parts if isinstance(part, Some | Target)]
    return both(*picks) if len(picks) == len(parts) else None


def _multiplied(what: Ref, each: Amount) -> Ref | None:
    exact = isinstance(what, Some) and what.least == what.most
    return so_many(what.filter, times(what.least, each)).but(random=what.random) if exact else None  # type: ignore[attr-defined]


def _from_among(group: Ref, kinds: Both) -> Effect | None:
    """One thing may be chosen for several of the kinds."""
    if isinstance(group, Pronoun):
        return None
    return sequence(Choose(group), Choose(narrowed(kinds, Among(THEM)), remembered=True))


def so_many(noun: Filter, count: Amount) -> Ref:
    return Some(noun.but(plural=True), 0, count, count)


def _one_of_each(what: Ref, sort: str) -> Ref | None:
    return Both(tuple(narrowed(what, test) for test in _SORTS[sort])) if isinstance(what, Some) else None


def _for_each_sort(sort: str, effect: Effect) -> Effect | None:
    """In "for each card type, ... a card of that type", the sentence is said once of each."""
    that = HasColor(CHOSEN_COLOR) if sort == "color" else HasType(CHOSEN_TYPE)
    if that not in walk(effect):
        return None
    parts = tuple(substitute(effect, that, test) for test in _SORTS[sort])
    return Simultaneously(parts) if isinstance(effect, Move) else sequence(*parts)


def _picked_by(what: Ref, who: Ref | None) -> Ref | None:
    return what.but(filter=what.filter.that(PickedBy(who))) if isinstance(what, Target) and who != YOU else None


def _for_each_nonland_type(duration: Duration, permit: Continuous) -> Effect | None:
    words = sorted(CARD_TYPES - {"land"})
    parts = (substitute(permit, HasType(CHOSEN_TYPE), HasType(word)) for word in words)
    return sequence(*(Apply(part, duration) for part in parts)) if HasType(CHOSEN_TYPE) in walk(permit) else None


phrase("object", "a number of {filter} equal to {amount}", so_many)
phrase("object", "cards equal to {amount}", lambda count: so_many(CARDS, count), cost=1)
phrase("object", "cards (from|in) {place} equal to {amount}", lambda at, n: so_many(CARDS.that(*at), n), cost=1)
phrase("object", "{object} for each {each}", _multiplied, cost=3)
phrase("object", "exactly {number} {filter}", lambda count, noun: so_many(noun, count), cost=1)
phrase("object", "a {filter} , a {filter} , or a {filter}", lambda *nouns: Some(alternatives(*nouns)))

phrase("object_list", "{object} , {object} , {object} ,", lambda *parts: parts)
phrase("object_list", "{object_list} {object} ,", lambda parts, part: (*parts, part))
phrase("objects", "{object_list} and {object}", lambda parts, last: both(*parts, last), cost=3)
phrase("objects", "{object} and/or {object}", _one_or_both, cost=4)

phrase("range_of_sorts", f"<{'|'.join(_SORTS)}>")
phrase("objects", "{object} of each {range_of_sorts}", _one_of_each)
phrase(
    "objects",
    "{object} of each {range_of_sorts} from {place}",
    lambda it, sort, at: _one_of_each(narrowed(it, *at), sort),
)
phrase("sentence", "for each {range_of_sorts} , {sentence}", _for_each_sort)

phrase("group", "{objects}")
phrase("group", "the {filter}", lambda noun: All(noun) if noun.plural else None, cost=1)
phrase("kinds", "{objects}", lambda kinds: kinds if isinstance(kinds, Both) else None)
phrase("action", "choose {number}", lambda count: Choose(among(count), remembered=True), cost=3)
phrase("action", "choose from among {group} {kinds}", _from_among)
phrase("action", "choose {kinds} from among {group}", lambda kinds, group: _from_among(group, kinds), cost=-6)

phrase("object", "{object} of {possessor} choice", _picked_by, cost=1)
phrase("object", "{object} chosen at random", lambda what: _picked_by(what, None))

phrase(
    "object", "any number of {pronoun}", lambda group: Some(ANYTHING.that(Among(group)).but(plural=True), 0, 0, None)
)
phrase(
    "qualifier",
    "[that be|that have] not [be] chosen this way [by any player]",
    (Lacks(Among(Done("chosen"))),),
    cost=-1,
)
phrase("action", "choose from {group} {kinds}", _from_among, cost=1)
phrase("action", "exile {number} [{exiled_how}]", lambda count, how: Move(among(count), how or EXILE), cost=2)
printed("clause", "{duration} , for each nonland card type , {rule_change}", _for_each_nonland_type)
printed("objects", "{object} , {object} , and/or {object}", _one_or_both, cost=4)
printed(
    "object", "(a|one) {nominal} of your choice", lambda noun: Some(noun) if noun.noun == "player" else None, cost=2
)
printed(
    "object",
    "each of those {filter}",
    lambda noun: (
        All(noun.that(Among(Pronoun(noun.without(ControlledBy, Lacks))))) if noun.plural and noun.tests[1:] else None
    ),
    cost=4,
)
printed(
    "action",
    "choose any target , then choose another target for each {each}",
    lambda more: Choose(Target(ANY_TARGET.but(plural=True), 0, *(Arithmetic(more, "+", 1),) * 2)),
)
printed(
    "object", "all {nominal} of the color of your choice", lambda noun: All(noun.that(HasColor("color of your choice")))
)
