"""The keywords that change how a permanent enters, or trigger when it or another does."""

from collections.abc import Callable

from engine.grammar.references import IT
from engine.model.abilities import Static, Triggered
from engine.model.amounts import Count, History, Stat, X, times
from engine.model.casting import CanPay, TimesPaid
from engine.model.conditions import And, Compare, Matches, Not, Or, Paid, exists
from engine.model.continuous import Grant, While
from engine.model.designations import Arriving, ChosenChapter, Designate, Exploit, LendAbilities, Pair, SkippedChapter
from engine.model.effects.attainments import Attained
from engine.model.effects.counters import AddCounters
from engine.model.effects.flow import NOTHING, As, Either, If, May, Unless, sequence
from engine.model.effects.keyword_actions import Act, Performer, Procedure
from engine.model.effects.zones import BATTLEFIELD, EXILE, Move, Reveal, Sacrifice
from engine.model.events import ENTERS, LEAVES, Kind, Pattern
from engine.model.filters import (
    ANYTHING,
    CARD,
    CREATURE,
    PLAYER,
    Among,
    ControlledBy,
    InZone,
    Lacks,
    OpponentOf,
    OwnedBy,
    Quality,
    Shares,
)
from engine.model.history import ExiledWith, ManaSpent
from engine.model.references import CANDIDATE, THIS, YOU, Both, Done, OwnerOf, Role, Some, Target
from engine.model.replacements import (
    AsEnters,
    EnterChanged,
    EnterEither,
    EnterIf,
    EnterWith,
    EnterWithFewer,
    Outcome,
    Replacement,
)
from engine.model.rule_changes import Cant
from engine.model.terms import Ability, Amount, Condition, Effect, Filter, Ref
from engine.model.zones import Zone
from engine.oracle.definitions import KEYWORDS, instructions, keyword, meaning, written
from engine.oracle.intrinsic import on_entering

_WHEN = "When ~ enters, "
_WITH_COUNTERS = "~ enters with $figure +1/+1 counters on it."
_IT_ENTERS = (ENTERS.about(THIS),)
_OWN_CREATURE = CREATURE.that(ControlledBy(YOU))
_ANOTHER = _OWN_CREATURE.that(Lacks(Among(THIS)))
_GROW = AddCounters(1, "+1/+1", THIS)
_CAN_GROW = CanPay(_GROW)
_UNPAIRED = Lacks(Quality("paired"))


def _provided(when: Condition, outcome: Outcome) -> Ability:
    return Static(While(when, on_entering(outcome).effect))


def _bigger(amount: Amount) -> Outcome:
    return EnterWith(amount, "+1/+1")


def _amplify(number: int) -> tuple[Ability, ...]:
    kin = CARD.that(InZone(Zone.HAND), OwnedBy(YOU), Shares("creature type", THIS), Lacks(Among(Arriving())))
    shown = Reveal(Some(kin.but(plural=True), 0, 0, None))
    return (on_entering(AsEnters(shown, (_bigger(times(number, Count(Done("revealed")))),))),)


def _sunburst() -> tuple[Ability, ...]:
    colors, is_creature = ManaSpent(THIS, "colors"), Matches(THIS, ANYTHING.that(Quality("creature in itself")))
    return _provided(is_creature, _bigger(colors)), _provided(Not(is_creature), EnterWith(colors, "charge"))


def _bloodthirst(amount: Amount) -> tuple[Ability, ...]:
    """702.54b: X is the damage that was dealt."""
    dealt = History(Pattern(Kind.DAMAGE, subject=Some(PLAYER.that(OpponentOf(YOU)))), total=True)
    return (_provided(Compare(dealt, ">", 0), _bigger(dealt if amount == X() else amount)),)


def _champion(quality: Filter) -> tuple[Ability, ...]:
    other = Some(quality.that(ControlledBy(YOU), Lacks(Among(THIS))))
    back = Move(ExiledWith(THIS), BATTLEFIELD.but(controller=OwnerOf(CANDIDATE)))
    return (
        Triggered(_IT_ENTERS, None, Unless(Sacrifice(THIS), YOU, Move(other, EXILE))),
        Triggered((LEAVES.about(THIS),), None, back),
    )


def _devour(quality: Filter | None, number: int) -> tuple[Ability, ...]:
    """Whether to sacrifice anything is a choice of its own, for a player can't be supposed to."""
    meal = Sacrifice(Some((quality or CREATURE).but(plural=True), 0, 1, None))
    return (on_entering(AsEnters(Either((NOTHING, meal)), (_bigger(times(number, Count(Done("sacrificed")))),))),)


def _soulbond() -> tuple[Ability, ...]:
    free, partner = Matches(THIS, _OWN_CREATURE.that(_UNPAIRED)), _ANOTHER.that(_UNPAIRED)
    return (
        Triggered(_IT_ENTERS, And((free, exists(partner))), May(Pair(Some(partner)))),
        Triggered(
            (ENTERS.about(Some(_ANOTHER)),), And((free, Matches(Role("subject"), partner))), May(Pair(Role("subject")))
        ),
    )


def _unleash() -> tuple[Ability, ...]:
    offer = Static(Replacement(ENTERS.about(THIS), _bigger(1), optional=True))
    return offer, *written("~ can't block as long as it has a +1/+1 counter on it.")


def _outgrown(bigger: Callable[[str], Amount], when: Condition) -> Condition:
    return And((when, Or(tuple(Compare(bigger(it), ">", Stat(it, THIS)) for it in ("power", "toughness")))))


def _evolve() -> tuple[Ability, ...]:
    """702.100b: it has evolved only if it gets a counter."""
    both = Matches(Both((THIS, Role("subject"))), CREATURE)
    grows = If(_CAN_GROW, Act("evolve", KEYWORDS["evolve"], Procedure(_GROW.but(on=Performer())), THIS), _GROW)
    return (
        Triggered((ENTERS.about(Some(_OWN_CREATURE)),), _outgrown(lambda it: Stat(it, Role("subject")), both), grows),
    )


def _increment() -> tuple[Ability, ...]:
    when = _outgrown(lambda _: ManaSpent(Role("subject")), Matches(THIS, CREATURE))
    return (Triggered(meaning("trigger", "Whenever you cast a spell"), when, _GROW),)


def _tribute(number: int) -> tuple[Ability, ...]:
    paying = Designate(THIS, "given tribute", KEYWORDS["tribute"])
    offer = As(Some(PLAYER.that(OpponentOf(YOU))), If(_CAN_GROW, Either((paying, NOTHING))))
    return (on_entering(AsEnters(offer, (EnterIf(Attained("given tribute"), _bigger(number)),))),)


def _exploit() -> tuple[Ability, ...]:
    victim = Some(_OWN_CREATURE)
    return (Triggered(_IT_ENTERS, None, May(Exploit(victim))),)


def _fabricate(number: int) -> tuple[Ability, ...]:
    servos = instructions("Create $number 1/1 colorless Servo artifact creature tokens.", number=number)
    return (Triggered(_IT_ENTERS, None, counters_or(number, THIS, servos)),)


def counters_or(amount: Amount, on: Ref, otherwise: Effect) -> Effect:
    """There is no choice once the permanent has gone."""
    is_there = Matches(on, ANYTHING.that(InZone(Zone.BATTLEFIELD)))
    return If(is_there, Either((AddCounters(amount, "+1/+1", on), otherwise)), otherwise)


def _compleated() -> tuple[Ability, ...]:
    return (_provided(Paid("life for mana"), EnterWithFewer(times(2, TimesPaid("life for mana")), "loyalty")),)


def _read_ahead() -> tuple[Ability, ...]:
    skipped = Cant(Pattern(Kind.TRIGGER, source=THIS, provided=SkippedChapter()))
    return on_entering(EnterWith(ChosenChapter(), "lore")), Static(skipped)


def _backup(number: int) -> tuple[Ability, ...]:
    another = Not(Matches(IT, ANYTHING.that(Among(THIS))))
    effect = sequence(AddCounters(number, "+1/+1", Target(CREATURE)), If(another, LendAbilities(IT)))
    return (Triggered(_IT_ENTERS, None, effect),)


def _armed(name: str, rule: str, token: str) -> None:
    keyword(name, rule, f"{_WHEN}create a {token} creature token, then attach ~ to that token.")


keyword("amplify", "702.38a", _amplify, "{number}")
keyword("sunburst", "702.44a", _sunburst)
keyword("bloodthirst", "702.54a", _bloodthirst, "{numeral}")
keyword(
    "graft",
    "702.58a",
    f"{_WITH_COUNTERS}\nWhenever another creature enters, if ~ has a +1/+1 counter on it, "
    "you may move a +1/+1 counter from ~ onto that creature.",
    "{figure}",
)
keyword("champion", "702.72a", _champion, "a {filter}")
keyword(
    "hideaway",
    "702.75a",
    f"{_WHEN}look at the top $number cards of your library. "
    "Exile one of them face down and put the rest on the bottom of your library in a random order.",
    "{number}",
)
keyword("devour", "702.82a", _devour, "[{nominal}] {number}")
_armed("living weapon", "702.92a", "0/0 black Phyrexian Germ")
keyword("soulbond", "702.95a", _soulbond)
keyword("unleash", "702.98a", _unleash)
keyword("evolve", "702.100a", _evolve)
keyword("tribute", "702.104a", _tribute, "{number}")
keyword("exploit", "702.110a", _exploit)
keyword("fabricate", "702.123a", _fabricate, "{number}")
keyword("riot", "702.136a", lambda: (on_entering(EnterEither((_bigger(1), EnterChanged((Grant(written("haste")),))))),))
keyword("compleated", "702.150a", _compleated)
keyword("read ahead", "702.155a", _read_ahead)
keyword("ravenous", "702.156a", "~ enters with X +1/+1 counters on it.\nWhen ~ enters, if X is 5 or more, draw a card.")
_armed("for mirrodin!", "702.163a", "2/2 red Rebel")
keyword("backup", "702.165a", _backup, "{number}")
_armed("job select", "702.182a", "1/1 colorless Hero")
keyword("increment", "702.191a", _increment)
