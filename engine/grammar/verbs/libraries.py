"""Verbs that draw, search, look at and sort the cards of the hidden zones."""

from engine.grammar.amounts import cards_in
from engine.grammar.matcher import phrase
from engine.grammar.printed import printed
from engine.grammar.references import THEM, THEY
from engine.grammar.verbs.antecedents import CARDS
from engine.model.amounts import Arithmetic, ThatMuch, times
from engine.model.effects.flow import Either, sequence
from engine.model.effects.libraries import CHOSEN_PILE, DUG, ChoosePile, Dig, EndCard, Look, Separate
from engine.model.effects.zones import EXILE, GRAVEYARD, Draw, Mill, Move, Reveal, Sacrifice, Scry, Search, Shuffle
from engine.model.filters import CARD, Among, InZone, OwnedBy
from engine.model.references import ACTOR, All, Both, Done, Some, TopCards
from engine.model.terms import Amount, Effect, Filter, Ref
from engine.model.zones import Zone

_PARTICIPLES = {"reveal": "revealed", "exile": "exiled"}


def _search(whose: Ref, where: tuple[tuple[Zone, ...], bool], what: Ref) -> Effect | None:
    parts = what.parts if isinstance(what, Both) else (what,)
    return Search(whose, what, *where) if all(isinstance(part, Some | All) for part in parts) else None


def _searched(*words: str | None) -> tuple[tuple[Zone, ...], bool]:
    return tuple(Zone(word) for word in words if word and "and" not in word.split("/")), "and/or" in words


def _dig(verb: str, whose: Ref, again: str, what: Ref) -> Effect | None:
    exact = isinstance(what, Some) and what.least == what.most
    return Dig(_PARTICIPLES[verb], what.filter, what.least, whose) if exact and verb == again else None  # type: ignore[attr-defined]


def _top(count: Amount, whose: Ref) -> Ref:
    return TopCards(CARD.but(plural=count != 1), 0, count, whose)


def _left_behind(participle: str) -> Ref:
    zone = Zone.EXILE if participle == "exiled" else Zone.LIBRARY
    return All(CARDS.that(Among(Done(participle)), InZone(zone)))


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
phrase("action", "draw {cards}", Draw)
phrase("action", "draw up to {number} card", lambda most: Either(tuple(map(Draw, range(most, -1, -1)))))
phrase("action", "mill {cards}", Mill)
phrase("action", "scry {count}", Scry)

phrase("object", "{cards} from the top of {possessor} library", _top)
phrase("object", "the top [{count}] card of that library", lambda count: _top(count or 1, THEY))
phrase("object", "the <top|bottom> {nominal} of {possessor} <library|graveyard>", _end_card)

phrase("action", "reveal {things}", Reveal)
phrase("action", "look at {things}", Look)
phrase("action", "shuffle [your library|their library]", Shuffle())
phrase("action", "shuffle {possessor} library", Shuffle, cost=1)
phrase(
    "digging",
    "<reveal|exile> cards from the top of {possessor} library until (you|they|that player) <reveal|exile> {object}",
    _dig,
)
phrase(
    "digging",
    "reveal cards from the top of {possessor} library until {object} be revealed",
    lambda whose, what: _dig("reveal", whose, "reveal", what),
)
phrase("action", "{digging}")
# With no word of "the rest", "those cards" are all that were turned up, however many were sought.
phrase(
    "action",
    "{digging} , then put those cards into (your|their) graveyard",
    lambda dig: sequence(dig, Move(DUG, GRAVEYARD)),
    cost=-1,
)

phrase("searched", "<library|graveyard|hand>", _searched)
phrase("searched", "<library|graveyard|hand> <and|and/or> <library|graveyard|hand>", _searched)
phrase(
    "searched",
    "<library|graveyard|hand> , <library|graveyard|hand> [,] <and|and/or> <library|graveyard|hand>",
    _searched,
)
phrase("action", "search {possessor} {searched} for {objects}", _search)

phrase("action", "separate {objects} into (two [face-down] piles|a face-down pile and a face-up pile)", Separate)
phrase("action", "choose (one of those piles|a pile|one pile)", ChoosePile())
phrase("object", "(that|the chosen) pile", CHOSEN_PILE)
phrase("moving", "one pile {destination}", lambda to: sequence(ChoosePile(), Move(CHOSEN_PILE, to)))

phrase("object", "the top [{count}] card", lambda count: _top(count or 1, ACTOR), cost=1)
phrase("object", "a number of cards from the top of {possessor} library equal to {amount}", lambda of, n: _top(n, of))

phrase("pile_choice", "the pile of (your|their) choice", True)
phrase(
    "action",
    "sacrifice all permanents in {pile_choice}",
    lambda _: sequence(ChoosePile(), Sacrifice(CHOSEN_PILE)),
)
phrase(
    "searched", "library , graveyard , and/or outside the game", ((Zone.LIBRARY, Zone.GRAVEYARD, Zone.OUTSIDE), True)
)
phrase(
    "action",
    "search the {searched} of {player} for {objects}",
    lambda where, whose, what: _search(whose, where, what),
)
phrase("laid_out", "(the|all|all the) (<exiled|revealed> cards|cards <exiled|revealed> this way)", lambda a, b: a or b)
phrase("object", "{laid_out} [that be] not (cast|put onto the battlefield) [this way]", _left_behind, cost=-2)
phrase(
    "object",
    "{range} of those {number} cards",
    lambda count, _: Some(CARD.that(Among(THEM)).but(plural=count[1] != 1), 0, *count),
)
phrase(
    "moving", "all cards from {pile_choice} {destination}", lambda _, to: sequence(ChoosePile(), Move(CHOSEN_PILE, to))
)
phrase("action", "exile one of those piles", sequence(ChoosePile(), Move(CHOSEN_PILE, EXILE)))
phrase("action", "shuffle that library", Shuffle(THEY))
printed(
    "object",
    "the top half of their library , rounded <up|down>",
    lambda way: _top(Arithmetic(cards_in("library", ACTOR), "/ up" if way == "up" else "/ down", 2), ACTOR),
)
