"""Words that say twice what a thing is: "a creature like Hill Giant", "Hill Giant, my only creature"."""

from engine.model.abilities import Keyword
from engine.model.filters import Among, HasColor, HasKeyword, HasType, InZone, Lacks, Other, Quality
from engine.model.references import YOU, All, Both, Pronoun, Some
from engine.model.terms import Filter, Ref, Test
from engine.model.zones import Zone
from engine.scenario.descriptions import (
    Does,
    Familiar,
    Fellow,
    Granted,
    Sized,
    Storied,
    Transformed,
    Veiled,
    Wearing,
    Whose,
    card_in,
)
from engine.scenario.discourse import together
from engine.scenario.facts import Holding, Identified, NoneSuch
from engine.scenario.language import phrase
from engine.scenario.likeness import changes_its_own_types, may_pass, types_of
from engine.scenario.scenario import Item
from engine.scenario.statements import Has
from engine.scenario.wording.actions import again
from engine.scenario.wording.particulars import is_attachment

_SUCH_AS = "(like|such as|for example|for instance|say|let's say|in this case|namely|specifically)"
_FACE = "(face|side|half)"
_PRINTED = (HasType, HasColor, Lacks)
_VAGUE, _DOWN = (HasType, Whose, Fellow, Veiled, Storied), Quality("face-down")


def _instance(sort: Ref, example: Ref) -> Ref | None:
    """The example is the thing. What the card itself shows of the description is dropped, and the rest is kept."""
    if not (isinstance(sort, Some | All) and isinstance(example, Some | Pronoun) and card_in(example.filter)):
        return None
    item = Item(example.filter, None, Zone.BATTLEFIELD)
    printed = [test for test in sort.filter.tests if isinstance(test, _PRINTED)]
    is_one = isinstance(sort, All) or sort.most == 1
    if not is_one or card_in(sort.filter) or sort.filter.noun in ("player", "ability"):
        return None
    rest = (test for test in sort.filter.tests if test not in printed and not isinstance(test, Does))
    return example.but(filter=example.filter.that(*rest)) if all(may_pass(it, item) for it in printed) else None


def _itemised(several: Ref, items: Ref) -> Ref | None:
    """In "two creatures, a 2/2 and a 4/4", there are two in all."""
    if not (isinstance(several, Some | Pronoun) and several.filter.tests and not card_in(several.filter)):
        return None
    each = items.parts if isinstance(items, Both) else (items,)
    parts = [it for it in each if isinstance(it, Some | Pronoun) and it.filter.noun != "player"]
    counts = [getattr(it, "most", 1) for it in parts]
    if len(parts) < len(each) or None in counts:
        return None
    if sum(counts) != several.most if isinstance(several, Some) else (sum(counts) > 1) != several.filter.plural:
        return None
    if not all(set() < types_of(several.filter) < types_of(it.filter) or _is_sized(it, several.filter) for it in parts):
        return None
    shared = [it for it in several.filter.tests if not isinstance(it, HasType | Familiar | Other | Fellow)]
    said = [it.but(filter=it.filter.that(*shared)) for it in parts]
    return together(said if isinstance(several, Some) else [again(it) for it in said])


def _worn_by_name(several: Ref, items: Ref) -> tuple[Test, ...] | None:
    """ "Two Auras on it, Rancor and Pacifism"."""
    is_so = isinstance(several, Some) and isinstance(items, Both) and several.most == len(items.parts)
    return (Wearing(items),) if is_so and is_attachment(several) and is_attachment(items) else None


def _is_sized(item: Some | Pronoun, sort: Filter) -> bool:
    is_news = any(isinstance(it, Sized) for it in item.filter.tests) and sort == sort.without(Sized)
    return is_news and types_of(sort) <= types_of(item.filter)


def _identified(what: Ref, card: Ref) -> tuple[Identified] | None:
    """ "The creature is a Hill Giant", "one of them is Blood Artist"."""
    if not (isinstance(what, Some | Pronoun) and isinstance(card, Some | Pronoun) and card_in(card.filter)):
        return None
    tests = what.filter.tests
    is_one_of_them = isinstance(what, Some) and what.most == 1 and any(isinstance(it, Among | Familiar) for it in tests)
    is_described = isinstance(what, Pronoun) and tests and all(isinstance(it, _VAGUE) or it == _DOWN for it in tests)
    is_one = (
        getattr(card, "most", 1) == 1 and not what.filter.plural and card.filter == card.filter.without(Whose, Other)
    )
    return (Identified(what, card.filter),) if is_one and (is_one_of_them or is_described) else None


def _among(who: Ref, sort: Filter, what: Ref) -> tuple[Has, ...] | None:
    """There is at least one more of the sort, which may have come up already."""
    is_so = sort.plural and sort.noun == "permanent" and isinstance(what, Some | Pronoun) and card_in(what.filter)
    return (Has(who, what, Zone.BATTLEFIELD), Has(who, Some(sort.that(Other()), 0, 1, None))) if is_so else None


def _of_one_card(what: Ref, other: Filter) -> Ref | None:
    one, two = card_in(getattr(what, "filter", Filter())), card_in(other)
    return what if one and two and one.card == two.card else None


def _its_back(front: Filter, said: Filter | None) -> Ref | None:
    named = card_in(front)
    back = named.but(face=1) if named and named.card.layout in ("transform", "modal_dfc") else None
    return Pronoun(Filter("permanent", (back,))) if back and (not said or card_in(said) == back) else None


def _as_printed(what: Ref, gloss: Ref) -> Ref | None:
    """ "Hill Giant, a 3/3," says nothing new, unless the card is not so."""
    if not (isinstance(what, Some | Pronoun) and card_in(what.filter) and isinstance(gloss, Some) and gloss.most == 1):
        return None
    if card_in(gloss.filter) or not gloss.filter.tests or gloss.filter.noun == "player":
        return None
    item = Item(what.filter.but(tests=(card_in(what.filter),)), None, Zone.BATTLEFIELD)
    return what if all(_is_printed(test, item) for test in gloss.filter.tests) else None


def _is_printed(test: Test, item: Item) -> bool:
    named = card_in(item.description)
    keywords = {HasKeyword(it.name) for it in named.traits.abilities if isinstance(it, Keyword)} if named else set()
    if isinstance(test, HasType):
        return test.word in types_of(item.description) and not changes_its_own_types(item.description)
    return test in keywords or isinstance(test, HasColor | Sized) and may_pass(test, item)


def _sole(who: Ref, noun: Filter, zone: Zone | None = None) -> tuple[Test, ...] | None:
    zone = zone or (Zone.HAND if noun.noun == "card" else Zone.BATTLEFIELD)
    if noun.noun == "player" or noun.plural or Other() in noun.tests:
        return None
    if zone in (Zone.HAND, Zone.LIBRARY):
        return None if noun.tests else (InZone(zone), Whose(who), Granted((Holding(who, zone, 0, True),)))
    return InZone(zone), Whose(who), Granted((NoneSuch(who, noun.that(Other())),))


def _the_only(who: Ref | None, noun: Filter, zone: Zone | None) -> Ref | None:
    tests = who and _sole(who, noun, zone)
    return Pronoun(noun.that(*(it for it in tests if it != InZone(Zone.BATTLEFIELD)))) if tests else None


def _being_the_only(what: Ref, only: Ref) -> Ref | None:
    if not (isinstance(what, Some | Pronoun) and card_in(what.filter) and isinstance(only, Pronoun)):
        return None
    return _instance(Some(only.filter), what)


phrase("object", f"{{object}} [,] {_SUCH_AS} {{object}} [,]", _instance, cost=-1)
phrase("object", f"{{object}} ‹ {_SUCH_AS} [,] {{object}} ›", _instance, cost=-1)
phrase("object", "{object} ‹ {object} ›", _instance, cost=1)
phrase(
    "object",
    "(a single|(only|just|exactly) one) {nominal} (,|:|-|—) {object} [,]",
    lambda noun, it: _instance(Some(noun), it),
    cost=-2,
)
phrase("mark", "{object} on it (,|:|-|—) {objects}", _worn_by_name, cost=-4)
phrase("objects", "{object} ((,|:|-|—) {objects} [,]|‹ {objects} ›)", lambda it, a, b: _itemised(it, a or b), cost=-4)
phrase("object", "something (like|such as) {object}", lambda it: _instance(Some(Filter("card")), it))
phrase(
    "object", "{object} (‹ {object} ›|, (which|who) be {object} [,])", lambda it, a, b: _as_printed(it, a or b), cost=-3
)
phrase("object", "{object} ‹ {nominal} ›", lambda it, noun: _as_printed(it, Some(noun)), cost=-3)

phrase(
    "other_face",
    f"[(which|that|who) be] the (back|front|other|adventure|transformed|flip|night|day) [{_FACE}] of {{card}}",
)
phrase("other_face", f"(the (back|front|other) {_FACE} of which|whose (back|front|other) {_FACE}) be {{card}}")
phrase("other_face", "[(which|that|who) be] [a|the] (transformed|flipped) [from] {card}")
phrase("object", "{object} (, {other_face} [,]|‹ {other_face} ›)", lambda it, a, b: _of_one_card(it, a or b), cost=-3)
phrase(
    "posture",
    f"(on (its|the|his|her) (back|night|other) {_FACE}|[with (its|the)] back {_FACE} up)",
    (Transformed(),),
    cost=2,
)
phrase(
    "particulars",
    f"(on (its|the|his|her) (front|day) {_FACE}|[with (its|the)] front {_FACE} up)",
    (Lacks(Quality("transformed")),),
)

phrase(
    "only_one", "{possessor} (only|sole|last|last remaining) {nominal}", lambda who, noun: _the_only(who, noun, None)
)
phrase("only_one", "{possessor} (only|last) {nominal} in {zone_word}", _the_only)
phrase(
    "only_one",
    "the (only|last) {nominal} [left] in {whose_zone}",
    lambda noun, at: _the_only(at[1] or YOU, noun, at[0]),
)
phrase("only_one", "the only {nominal} [that] {player} (control|have)", lambda noun, who: _the_only(who, noun, None))
phrase("object", "{only_one}", cost=1)
phrase(
    "object",
    "{object} (, [(which|who) be] {only_one} [,]|‹ {only_one} ›)",
    lambda it, a, b: _being_the_only(it, a or b),
    cost=-2,
)
phrase("object", "{only_one} (,|-|—|:) {object} [,]", lambda only, it: _being_the_only(it, only), cost=-2)
phrase("told", "{object} be [really|actually|secretly] {object}", _identified, cost=2)
phrase("told", "among {possessor} {nominal} (be|there be) {objects}", _among)
phrase("object", f"{{card}} 's back {_FACE} [[,] {{card}} [,]]", _its_back)
