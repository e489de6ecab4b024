"""Verbs that draw, search, look at and sort the cards of the hidden zones."""

from engine.grammar.matcher import phrase
from engine.grammar.references import THEM, THEY, both
from engine.grammar.verbs.antecedents import CARDS, Rest, among
from engine.grammar.verbs.zones import narrowed
from engine.model.amounts import Arithmetic, Count, ThatMuch, times
from engine.model.effects.flow import Choose, Either, sequence
from engine.model.effects.libraries import CHOSEN_PILE, ChoosePile, Dig, EndCard, Look, Separate
from engine.model.effects.zones import Draw, Mill, Move, Reveal, Sacrifice, Scry, Search, Shuffle
from engine.model.filters import CARD, Among, InZone, OwnedBy
from engine.model.references import ACTOR, All, Both, Some, Target, TopCards
from engine.model.terms import Amount, Effect, Filter, Ref
from engine.model.zones import Zone

_PARTICIPLES = {"reveal": "revealed", "exile": "exiled"}
_OWN_LIBRARY = Count(All(CARDS.that(InZone(Zone.LIBRARY), OwnedBy(ACTOR))))


def _search(whose: Ref, where: tuple[tuple[Zone, ...], bool], what: Ref) -> Effect | None:
    parts = what.parts if isinstance(what, Both) else (what,)
    return Search(whose, what, *where) if all(isinstance(part, Some | All) for part in parts) else None


def _searched(*words: str | None) -> tuple[tuple[Zone, ...], bool]:
    return tuple(Zone(word) for word in words if word and "and" not in word.split("/")), "and/or" in words


def _one_or_both(*parts: Ref) -> Ref | None:
    picks = [part.but(least=0) for part in parts if isinstance(part, Some | Target)]
    return both(*picks) if len(picks) == len(parts) else None


def _multiplied(what: Ref, each: Amount) -> Ref | None:
    exact = isinstance(what, Some) and what.least == what.most
    return _so_many(what.filter, times(what.least, each)).but(random=what.random) if exact else None  # type: ignore[attr-defined]


def _from_among(group: Ref, kinds: Both) -> Effect:
    """One thing may be chosen for several of the kinds."""
    return sequence(Choose(group), Choose(narrowed(kinds, Among(THEM)), remembered=True))


def _dig(verb: str, whose: Ref, again: str, what: Ref) -> Effect | None:
    exact = isinstance(what, Some) and what.least == what.most
    return Dig(_PARTICIPLES[verb], what.filter, what.least, whose) if exact and verb == again else None  # type: ignore[attr-defined]


def _top(count: Amount, whose: Ref) -> Ref:
    return TopCards(CARD.but(plural=count != 1), 0, count, whose)


def _so_many(noun: Filter, count: Amount) -> Ref:
    return Some(noun.but(plural=True), 0, count, count)


def _end_card(end: str, noun: Filter, whose: Ref, zone: str) -> Ref | None:
    if noun.plural or (end, zone) == ("top", "library"):
        return None
    return EndCard(noun.that(InZone(Zone(zone)), OwnedBy(whose)), end == "bottom")


phrase("cards", "{count} [additional|more] card")
phrase("cards", "(cards|a number of cards) equal to {amount}")
phrase("cards", "{count} [additional] card for each {each}", times)
phrase("cards", "another card", 1)
phrase(
    "cards",
    "that many cards <plus|minus> {number}",
    lambda word, n: Arithmetic(ThatMuch(), "+" if word == "plus" else "-", n),
)
phrase("cards", "half (your|their) library {rounding}", lambda divided: Arithmetic(_OWN_LIBRARY, divided, 2))
phrase("action", "draw {cards}", Draw)
phrase("action", "draw up to {number} card", lambda most: Either(tuple(map(Draw, range(most, -1, -1)))))
phrase("action", "mill {cards}", Mill)
phrase("action", "scry {count}", Scry)

phrase("object", "{cards} from the top of {possessor} library", _top)
phrase("object", "the top [{count}] card of that library", lambda count: _top(count or 1, THEY))
phrase("object", "the <top|bottom> {nominal} of {possessor} <library|graveyard>", _end_card)
phrase("object", "a number of {filter} equal to {amount}", lambda noun, count: Some(noun, 0, count, count))
phrase("object", "cards equal to {amount}", lambda count: Some(CARDS, 0, count, count), cost=1)
phrase(
    "object",
    "half the {filter} {rounding}",
    lambda noun, divided: _so_many(noun, Arithmetic(Count(All(noun)), divided, 2)),
)

phrase("action", "reveal {things}", Reveal)
phrase("action", "look at {things}", Look)
phrase("action", "shuffle [your library|their library]", Shuffle())
phrase("action", "shuffle {possessor} library", Shuffle, cost=1)
phrase(
    "action",
    "<reveal|exile> cards from the top of {possessor} library until (you|they|that player) <reveal|exile> {object}",
    _dig,
)

phrase("searched", "<library|graveyard|hand>", _searched)
phrase("searched", "<library|graveyard|hand> <and|and/or> <library|graveyard|hand>", _searched)
phrase(
    "searched", "<library|graveyard|hand> , <library|graveyard|hand> , <and|and/or> <library|graveyard|hand>", _searched
)
phrase("action", "search {possessor} {searched} for {objects}", _search)

phrase("action", "separate {objects} into two piles", Separate)
phrase("action", "choose (one of those piles|a pile|one pile)", ChoosePile())
phrase("object", "(that|the chosen) pile", CHOSEN_PILE)
phrase("moving", "one pile {destination}", lambda to: sequence(ChoosePile(), Move(CHOSEN_PILE, to)))

phrase("object", "the top card", TopCards(CARD), cost=1)
phrase("object", "a number of cards from the top of {possessor} library equal to {amount}", lambda of, n: _top(n, of))
phrase("object", "{object} for each {each}", _multiplied, cost=3)
phrase("object", "(the|all) (exiled|revealed) cards [that be] not cast [this way]", Rest(), cost=-1)
phrase("action", "choose {number}", lambda count: Choose(among(count), remembered=True), cost=3)
phrase("action", "choose from among {group} {one_of_each}", _from_among)
phrase("action", "choose {one_of_each} from among {group}", lambda kinds, group: _from_among(group, kinds), cost=-6)
phrase("group", "{objects}")
phrase("group", "the {filter}", lambda noun: All(noun) if noun.plural else None, cost=1)
phrase("one_of_each", "{objects}", lambda kinds: kinds if isinstance(kinds, Both) else None)
phrase("objects", "{object} , {object} , {object} , and {object}", both, cost=3)
phrase("objects", "{object} and/or {object}", _one_or_both, cost=4)

phrase("pile_choice", "the pile of (your|their|that player's) choice", True)
phrase(
    "action",
    "sacrifice all permanents in {pile_choice}",
    lambda _: sequence(ChoosePile(), Sacrifice(CHOSEN_PILE)),
)
phrase(
    "searched", "library , graveyard , and/or outside the game", ((Zone.LIBRARY, Zone.GRAVEYARD, Zone.OUTSIDE), True)
)
