"""The keywords that trigger on casting a spell, or change what becomes of it."""

from engine.grammar.happenings import begins, by_player
from engine.model.abilities import Spell, Static, Triggered
from engine.model.amounts import History, Stat
from engine.model.casting import CastACopy, Encode
from engine.model.conditions import And, Compare, Comparison, Matches, exists
from engine.model.continuous import FOREVER, LoseAbilities, While
from engine.model.effects.flow import NOTHING, Apply, As, Delay, If, May, sequence
from engine.model.effects.libraries import DUG, Dig
from engine.model.effects.stack import Cast, CopySpell
from engine.model.effects.zones import EXILE, FOUND, Destination, Move, Reveal
from engine.model.events import DIES, Kind, Pattern
from engine.model.filters import (
    ANYTHING,
    CARD,
    CREATURE,
    PLAYER,
    Among,
    ControlledBy,
    HasKeyword,
    HasType,
    Lacks,
    OpponentOf,
    OwnedBy,
    Satisfies,
    Shares,
)
from engine.model.history import CastBefore, WasCast
from engine.model.references import CANDIDATE, THIS, YOU, Done, Some, TopCards, Within
from engine.model.replacements import Divert
from engine.model.rule_changes import Cant
from engine.model.steps import Step
from engine.model.terms import Ability, Amount, Condition, Effect, Filter
from engine.model.zones import Zone
from engine.oracle.definitions import keyword
from engine.oracle.intrinsic import as_it_resolves

_BOTTOM = Destination(Zone.LIBRARY, depth=-1)


def on_casting(effect: Effect, when: Condition | None = None) -> Ability:
    return Triggered((by_player(Kind.CAST, THIS, player=YOU),), when, effect, zones=(Zone.STACK,))


def _copied_for_each(event: Pattern) -> tuple[Ability, ...]:
    return (on_casting(CopySpell(THIS, new_targets=True, times=History(event))),)


def dig_and_cast(limit: Comparison, amount: Amount, otherwise: Effect = NOTHING) -> Effect:
    """The spell that results must be within the limit too, which a split card's half or an Adventure may not be."""
    cheap = Satisfies(Compare(Stat("mana value", CANDIDATE), limit, amount))
    offer = May(Cast(FOUND, free=True, only=ANYTHING.that(cheap)))
    rest = Move(Within(DUG, Zone.EXILE), _BOTTOM.but(random_order=True))
    return sequence(Dig("exiled", CARD.that(Lacks(HasType("land")), cheap)), offer, otherwise, rest)


def _ripple(number: int) -> tuple[Ability, ...]:
    namesakes = Some(CARD.that(Among(Done("revealed")), Shares("name", THIS)).but(plural=True), 0, 0, None)
    rest = Move(Within(Done("revealed"), Zone.LIBRARY), _BOTTOM)
    return (on_casting(May(sequence(Reveal(TopCards(CARD, 0, number)), Cast(namesakes, free=True), rest))),)


def _split_second() -> tuple[Ability, ...]:
    barred = (Pattern(Kind.CAST), Pattern(Kind.ACTIVATE, without=("mana",)))
    return tuple(Static(Cant(pattern), (Zone.STACK,)) for pattern in barred)


def _epic() -> tuple[Ability, ...]:
    again = CopySpell(THIS, new_targets=True, changes=(LoseAbilities(("epic",)),))
    silence = Apply(Cant(by_player(Kind.CAST, player=YOU)), FOREVER)
    upkeeps = Delay((begins(Step.UPKEEP, YOU),), again, FOREVER)
    return (Spell(If(Matches(THIS, ANYTHING.that(HasKeyword("epic"))), sequence(silence, upkeeps))),)


def _rebound() -> tuple[Ability, ...]:
    again = Delay((begins(Step.UPKEEP, YOU),), May(Cast(Within(THIS, Zone.EXILE), free=True)))
    away = as_it_resolves(Divert(EXILE, again))
    is_fresh = Matches(THIS, ANYTHING.that(WasCast(YOU, Zone.HAND), OwnedBy(YOU)))
    return (away.but(effect=While(is_fresh, away.effect)),)


def _cipher() -> tuple[Ability, ...]:
    bearer = Some(CREATURE.that(ControlledBy(YOU)))
    encode = sequence(Move(THIS, EXILE), Encode(bearer))
    return (Spell(If(And((Matches(THIS, CARD), exists(bearer.filter))), May(encode))),)


def _demonstrate() -> tuple[Ability, ...]:
    copy = CopySpell(THIS, new_targets=True)
    return (on_casting(May(sequence(copy, As(Some(PLAYER.that(OpponentOf(YOU))), copy)))),)


def _paradigm() -> tuple[Ability, ...]:
    alike = Pattern(Kind.RESOLVE, player=YOU, subject=Some(Filter("spell", (Shares("name", THIS),))))
    again = Delay((begins(Step.FIRST_MAIN, YOU),), CastACopy(THIS), FOREVER)
    return (Spell(sequence(If(Compare(History(alike, "this game"), "==", 1), again), Move(THIS, EXILE))),)


keyword("storm", "702.40a", lambda: _copied_for_each(Pattern(Kind.CAST, subject=Some(ANYTHING.that(CastBefore(THIS))))))
keyword("epic", "702.50a", _epic)
keyword("ripple", "702.60a", _ripple, "{number}")
keyword("split second", "702.61a", _split_second)
keyword("gravestorm", "702.69a", lambda: _copied_for_each(DIES))
keyword("cascade", "702.85a", lambda: (on_casting(dig_and_cast("<", Stat("mana value", THIS))),))
keyword("rebound", "702.88a", _rebound)
keyword("cipher", "702.99a", _cipher)
keyword(
    "extort",
    "702.101a",
    "Whenever you cast a spell, you may pay {W/B}. "
    "If you do, each opponent loses 1 life and you gain life equal to the life lost this way.",
)
keyword("demonstrate", "702.144a", _demonstrate)
keyword("paradigm", "702.192a", _paradigm)
