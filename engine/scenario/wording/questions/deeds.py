"""Asking what a player does with a thing: sacrifices it, casts it, gets it back, keeps it, protects it."""

from engine.grammar.happenings import by_player, provided
from engine.grammar.references import IT, THEM
from engine.model.conditions import Matches
from engine.model.events import Kind, Pattern
from engine.model.filters import ANYTHING, PLAYER, Among, ControlledBy, HasName, Quality
from engine.model.node import walk
from engine.model.references import DOER, Pronoun, ProtectorOf, Role, is_player
from engine.model.terms import Filter, Ref
from engine.model.zones import Zone
from engine.scenario.comparisons import MEMBER, OfEach
from engine.scenario.descriptions import BackFace, card_in
from engine.scenario.language import expecting, phrase
from engine.scenario.questions import (
    Equals,
    Holds,
    Opposite,
    Returns,
    Several,
    Survives,
    Whether,
)
from engine.scenario.wording.questions.events import moved, opposite
from engine.scenario.wording.questions.gains import BATTLE
from engine.scenario.wording.questions.inquiries import PERMANENT, SPELL, Inquiry, enduring, spanning, whether, within


def _by_the_player(kind: Kind, what: Ref, sort: Filter | None = None) -> Inquiry | None:
    return None if is_player(what) else whether(by_player(kind, expecting(what, sort) if sort else what))


def _moves(what: Ref, going: Pattern) -> Inquiry | None:
    """Who moves it is left open: a card that returns to my hand is one that "I get back"."""
    return None if is_player(what) else Inquiry(Whether(going.about(what)), PLAYER)


def _returns(what: Ref) -> Inquiry | None:
    ways = (Whether(moved(zone).but(origin=Zone.GRAVEYARD).about(what)) for zone in (Zone.HAND, Zone.BATTLEFIELD))
    bounced = Whether(moved(Zone.HAND).but(origin=Zone.BATTLEFIELD).about(what))
    return None if is_player(what) else Inquiry(Several((*ways, bounced), "any"), PLAYER)


def _keeps(what: Ref) -> Inquiry:
    what = expecting(what, PERMANENT)
    return Inquiry(
        Several((Survives(what, stays=True), Holds(Matches(what, ANYTHING.that(ControlledBy(DOER))))), "all"), PLAYER
    )


def protects(battle: Ref) -> Inquiry:
    return Inquiry(Holds(Matches(ProtectorOf(expecting(battle, BATTLE)), ANYTHING.that(Among(DOER)))), PLAYER)


def _picks_a_protector(battle: Ref) -> Inquiry:
    theirs = Matches(Role("subject"), ANYTHING.that(ControlledBy(DOER)))
    return Inquiry(Whether(Pattern(Kind.PROTECT, subject=battle, provided=theirs)), PLAYER)


def _loses(what: Ref) -> Inquiry | None:
    return None if is_player(what) or not isinstance(what, Pronoun) else opposite(_keeps(what))


def _casts(what: Ref, transformed: str | None) -> Inquiry | None:
    """To name a card's other face is to ask whether that one is cast."""
    casting = _by_the_player(Kind.CAST, what)
    named = card_in(what.filter) if isinstance(what, Pronoun) else None
    is_the_back = transformed or any(isinstance(node, BackFace) for node in walk(what))
    face = Quality("transformed") if is_the_back else HasName(named.traits.name) if named and named.face else None
    that_way = (
        casting
        and face
        and within(
            casting.question,
            lambda it: it.but(pattern=provided(it.pattern, Matches(Role("subject"), ANYTHING.that(face)))),
        )
    )
    return casting.but(question=that_way) if casting and that_way else casting


def _loses_any(group: Filter) -> Inquiry:
    return Inquiry(OfEach(group.but(plural=False), Opposite(Survives(MEMBER, stays=True)), "any"), PLAYER)


def _loses_so_many(number: int, noun: Filter) -> Inquiry | None:
    if noun.noun != "permanent" or card_in(noun):
        return None
    lost = OfEach(noun.but(plural=False).that(ControlledBy(DOER)), Opposite(Survives(MEMBER, stays=True)), "any")
    return Inquiry(Equals(lost.but(joint="how many"), str(number)) if number else lost, PLAYER)


def _picks_anew(battle: Ref | None) -> Inquiry:
    picks = _picks_a_protector(expecting(battle or IT, BATTLE))
    return picks.but(question=spanning(picks.question, "last"))


phrase("inquiry", "(sacrifice|sac) {object}", lambda what: _by_the_player(Kind.SACRIFICE, what, PERMANENT))
phrase("inquiry", "(sacrifice|sac) [anything]", whether(by_player(Kind.SACRIFICE)), cost=1)
phrase("inquiry", "cast {object} [<transformed>]", _casts, cost=2)
phrase(
    "inquiry",
    "counter {object}",
    lambda what: Inquiry(Whether(Pattern(Kind.COUNTER, subject=expecting(what, SPELL))), PLAYER),
    cost=2,
)
phrase("inquiry", "return {object}", _returns, cost=6)
phrase("inquiry", "exile {object}", lambda what: _moves(what, moved(Zone.EXILE)), cost=2)
phrase(
    "inquiry",
    "(put|return) {object} (onto|on|to|into) (the battlefield|play)",
    lambda what: _moves(what, moved(Zone.BATTLEFIELD)),
    cost=2,
)
phrase("inquiry", "(put|return|move|get) {object} [back] (to|into|in) {bound_for}", _moves, cost=2)
phrase(
    "inquiry",
    "(get {object} back|get back {object}|regain control of {object})",
    lambda a, b, c: Inquiry(Returns(expecting(a or b or c, PERMANENT), DOER), PLAYER),
)
phrase("inquiry", "(keep|retain) [control of] {object}", lambda what: enduring(_keeps(what)))
phrase("inquiry", "(be|become) {owner} protector", protects, cost=-1)
phrase("plight", "{owner} protector", protects, cost=-1)
phrase("inquiry", "(choose|pick) a protector for {object}", _picks_a_protector)
phrase("plight", "the protector (of|for) {object}", protects, cost=-2)
phrase("plight", "protecting {object}", protects, cost=-1)
phrase("inquiry", "protect {object}", protects)
phrase(
    "inquiry",
    "cast (the|a) (card|spell) [that] {player} (cascade|discover) into",
    lambda _: whether(by_player(Kind.CAST, origin=Zone.EXILE)),
    cost=-9,
)
phrase("inquiry", "lose {object}", _loses, cost=3)
phrase("inquiry", "lose (any|either|one) {among}", _loses_any)
phrase(
    "inquiry",
    "(get rid of|give up|put) (one|one of them) [in (the|my|their) graveyard]",
    _loses_any(ANYTHING.that(Among(THEM))),
    cost=1,
)
phrase(
    "inquiry",
    "(give {object} back|give back {object})",
    lambda a, b: Inquiry(Returns(expecting(a or b, PERMANENT)), PLAYER),
)
phrase("inquiry", "lose {a_number} {nominal}", _loses_so_many, cost=3)
phrase("inquiry", "(choose|pick) a new protector [for {object}]", _picks_anew)
phrase("plight", "the protector", protects(IT))
phrase("inquiry", "(sacrifice|sac) (stuff|things|something)", whether(by_player(Kind.SACRIFICE)))
phrase("inquiry", "(reveal|show) {object} to {player}", lambda what, _: _by_the_player(Kind.REVEAL, what))
