"""The keywords that work while their card is in a hand, or that set it aside in exile."""

from collections.abc import Callable

from engine.grammar.happenings import begins
from engine.grammar.matcher import lexeme, phrase
from engine.grammar.tokens import Keys
from engine.model.abilities import Activated, Static, Triggered
from engine.model.amounts import Stat
from engine.model.casting import CouldBeCast, SetAside, SpecialAction
from engine.model.conditions import Compare, Matches, SorceryTiming, TurnOf
from engine.model.continuous import Affects, Duration, Grant
from engine.model.designations import Became, Designate, FirstDraw
from engine.model.effects.counters import RemoveCounters
from engine.model.effects.flow import NOTHING, Apply, If, May, Reflexive, sequence
from engine.model.effects.keyword_actions import Act, Performer, Procedure
from engine.model.effects.mana import PayMana
from engine.model.effects.stack import Cast
from engine.model.effects.zones import EXILE, GRAVEYARD, Move, Reveal
from engine.model.events import Kind, Pattern
from engine.model.filters import ANYTHING, CARD, Among, HasType, InZone, Quality, Satisfies
from engine.model.references import CANDIDATE, THIS, YOU, Some, Within
from engine.model.replacements import AsSpell, Divert, Replacement
from engine.model.rule_changes import AlternativeCost
from engine.model.steps import Step
from engine.model.terms import Ability, Amount, Effect, Ref
from engine.model.types import CARD_TYPES, SUBTYPES
from engine.model.zones import Zone
from engine.oracle.definitions import KEYWORDS, keyword, payment, variant, written
from engine.oracle.keywords.alternative_costs import JOINS_THE_ATTACK, from_next_turn, way

_DISCARDED = "$price, Discard ~: "
_FETCH = "Search your library for $object, reveal it, put it into your hand, then shuffle."
_IN_EXILE = Matches(THIS, ANYTHING.that(InZone(Zone.EXILE)))


def _cycled_type(keys: Keys) -> str | None:
    word = keys[0][0].removesuffix("cycling")
    return word if word != keys[0][0] and word in SUBTYPES | CARD_TYPES else None


def _typecycling(first: str | None, second: str, cost: Effect) -> tuple[Ability, ...]:
    """702.29e"""
    card = Some(CARD.that(*(HasType(word) for word in (first, second) if word)))
    return written(_DISCARDED + _FETCH, price=cost, object=card)


def _transmute(cost: Effect) -> tuple[Ability, ...]:
    alike = Satisfies(Compare(Stat("mana value", CANDIDATE), "==", Stat("mana value", THIS)))
    return written(f"{_DISCARDED}{_FETCH} Activate only as a sorcery.", price=cost, object=Some(CARD.that(alike)))


def _cast_for(name: str, cost: Effect) -> Effect:
    return May(Cast(THIS, instead=AlternativeCost(name, cost)))


def _madness(cost: Effect) -> tuple[Ability, ...]:
    discard = Pattern(Kind.MOVE, subject=THIS, origin=Zone.HAND, destination=Zone.GRAVEYARD, within=Kind.DISCARD)
    offer = sequence(_cast_for("madness", cost), Move(Within(THIS, Zone.EXILE), GRAVEYARD))
    return (Static(Replacement(discard, Divert(EXILE, Reflexive(If(_IN_EXILE, offer)))), (Zone.HAND,)),)


def _miracle(cost: Effect) -> tuple[Ability, ...]:
    """To keep the card hidden comes to the same as not to cast it, so the two are one choice."""
    drawn = Pattern(Kind.MOVE, subject=THIS, destination=Zone.HAND, within=Kind.DRAW, provided=FirstDraw())
    return (Triggered((drawn,), None, _cast_for("miracle", cost), zones=(Zone.HAND,)),)


def _ninjutsu(*zones: Zone) -> Callable[[Effect], tuple[Ability, ...]]:
    def define(cost: Effect) -> tuple[Ability, ...]:
        whole = sequence(cost, Reveal(THIS), payment("Return an unblocked creature you control to its owner's hand"))
        return (Activated(whole, Move(THIS, JOINS_THE_ATTACK), zones=zones),)

    return define


def _suspend(number: Amount | None, cost: Effect | None) -> tuple[Ability, ...]:
    """A card that is given suspend in exile has no use for the first of its three abilities."""
    spell, is_suspended = AsSpell(THIS), Matches(THIS, ANYTHING.that(Quality("suspended")))
    lost = Duration(until=Pattern(Kind.CONTROL, subject=Some(ANYTHING.that(Among(Became(THIS))))))
    haste = If(
        Matches(spell, ANYTHING.that(HasType("creature"))), Apply(Affects(spell, (Grant(written("haste")),)), lost)
    )
    last = Pattern(Kind.REMOVE_COUNTERS, subject=THIS, detail="time", tags=("last",))
    waiting = (
        Triggered((begins(Step.UPKEEP, YOU),), is_suspended, RemoveCounters(1, "time", THIS), zones=(Zone.EXILE,)),
        Triggered((last,), _IN_EXILE, May(sequence(Cast(THIS, free=True, lands=True), haste)), zones=(Zone.EXILE,)),
    )
    if number is None or cost is None:
        return waiting
    away = Move(THIS, EXILE.but(counters=((number, "time"),)))
    return SpecialAction(cost, away, (CouldBeCast(),), (Zone.HAND,)), *waiting


def _foretell(cost: Effect) -> tuple[Ability, ...]:
    away = sequence(Move(THIS, EXILE.but(face_down=True)), Designate(THIS, "foretold", KEYWORDS["foretell"]))
    action = SpecialAction(PayMana(("2",)), away, (TurnOf(YOU),), (Zone.HAND,))
    return action, way("foretell", cost, Zone.EXILE, SetAside("foretold"))


def plotted(card: Ref) -> Effect:
    """702.170d"""
    leave = from_next_turn(Performer(), Pattern(Kind.CAST, tags=("sorcery timing",)), NOTHING)
    return Act("plotted", KEYWORDS["plot"], Procedure(leave), card)


def _plot(cost: Effect) -> tuple[Ability, ...]:
    return (SpecialAction(cost, sequence(Move(THIS, EXILE), plotted(THIS)), (SorceryTiming(),), (Zone.HAND,)),)


keyword("cycling", "702.29a", _DISCARDED + "Draw a card.", "{price}")
lexeme("typecycling", _cycled_type)
variant("cycling", "[{type}] {typecycling} {price}", _typecycling)
phrase("keyword_name", "[{type}] {typecycling}", "cycling")
keyword("madness", "702.35a", _madness, "{price}")
keyword("ninjutsu", "702.49a", _ninjutsu(Zone.HAND), "{price}")
variant("ninjutsu", "commander ninjutsu {price}", _ninjutsu(Zone.HAND, Zone.COMMAND))
keyword("transmute", "702.53a", _transmute, "{price}")
keyword("suspend", "702.62a", _suspend, "[{numeral} {price}]")
keyword("reinforce", "702.77a", _DISCARDED + "Put $numeral +1/+1 counters on target creature.", "{numeral} {price}")
keyword("miracle", "702.94a", _miracle, "{price}")
keyword("foretell", "702.143a", _foretell, "{price}")
keyword("plot", "702.170a", _plot, "{price}")
