"""The keywords that trigger when a permanent dies, or that count down to its end."""

from engine.grammar.happenings import begins
from engine.model.abilities import Triggered
from engine.model.amounts import CountersOn, times
from engine.model.conditions import Compare, Matches
from engine.model.designations import NewSinceUpkeep, Tie
from engine.model.effects.chance import FlipCoins
from engine.model.effects.counters import AddCounters, RemoveCounters
from engine.model.effects.flow import As, Either, If, Repeat, Sequence, Unless, sequence
from engine.model.effects.life import PayLife
from engine.model.effects.mana import AddMana, PayMana
from engine.model.effects.zones import EXILE, Discard, Draw, Move, Sacrifice
from engine.model.events import DIES, Kind, Pattern
from engine.model.filters import ANYTHING, CREATURE, InZone
from engine.model.history import ManaSpent
from engine.model.references import THIS, YOU, Some, Target, Within
from engine.model.replacements import EnterWith
from engine.model.steps import Step
from engine.model.terms import Ability, Amount, Effect
from engine.model.zones import Zone
from engine.oracle.definitions import keyword, variant, written
from engine.oracle.intrinsic import on_entering

_WHEN = "When ~ is put into a graveyard from the battlefield, "
_UPKEEP = (begins(Step.UPKEEP, YOU),)
_BACK = (
    _WHEN + "if it had no {0} counters on it, return it to the battlefield "
    "under its owner's control with a {0} counter on it."
)
_VANISHES = (
    "At the beginning of your upkeep, if ~ has a time counter on it, remove a time counter from ~.\n"
    "When the last time counter is removed from ~, sacrifice ~."
)
_MODULAR = _WHEN + "you may put a +1/+1 counter on target artifact creature for each +1/+1 counter on ~."


def _times_over(cost: Effect, number: Amount) -> Effect | None:
    """702.24a: it is paid in full or not at all, so it has to be one cost."""
    if isinstance(cost, Either) and all(isinstance(it, PayMana) and len(it.mana) == 1 for it in cost.options):
        return PayMana(("/".join(it.mana[0] for it in cost.options if isinstance(it, PayMana)),), number)
    if isinstance(cost, PayMana | PayLife):
        field = "times" if isinstance(cost, PayMana) else "amount"
        return cost.but(**{field: times(getattr(cost, field), number)})
    if isinstance(cost, Sacrifice | Discard) and isinstance(cost.what, Some) and cost.what.most == 1:
        return cost.but(what=cost.what.but(least=number, most=number))
    if isinstance(cost, Sequence):
        steps = [_times_over(step, number) for step in cost.steps]
        return sequence(*filter(None, steps)) if all(steps) else None
    never_fails = isinstance(cost, AddMana | Draw | FlipCoins | As) or isinstance(cost, AddCounters) and cost.on == THIS
    return Repeat(cost, number) if never_fails else None


def _cumulative_upkeep(cost: Effect) -> tuple[Ability, ...] | None:
    if not (whole := _times_over(cost, CountersOn("age", THIS))):
        return None
    effect = sequence(AddCounters(1, "age", THIS), Unless(Sacrifice(THIS), YOU, whole))
    return (Triggered(_UPKEEP, Matches(THIS, ANYTHING.that(InZone(Zone.BATTLEFIELD))), effect),)


def _fading(number: int) -> tuple[Ability, ...]:
    effect = If(Compare(CountersOn("fade", THIS), ">", 0), RemoveCounters(1, "fade", THIS), Sacrifice(THIS))
    return on_entering(EnterWith(number, "fade")), Triggered(_UPKEEP, None, effect)


def _haunt() -> tuple[Ability, ...]:
    """702.55a: a spell haunts only if it resolved."""
    effect = sequence(Move(Within(THIS, Zone.GRAVEYARD), EXILE), Tie("haunt", Target(CREATURE)))
    resolved = Pattern(Kind.MOVE, subject=THIS, origin=Zone.STACK, destination=Zone.GRAVEYARD, tags=("resolved",))
    return Triggered((DIES.about(THIS),), None, effect), Triggered((resolved,), None, effect, zones=(Zone.GRAVEYARD,))


keyword("cumulative upkeep", "702.24a", _cumulative_upkeep, "{price}")
keyword(
    "echo",
    "702.30a",
    lambda cost: (Triggered(_UPKEEP, NewSinceUpkeep(), Unless(Sacrifice(THIS), YOU, cost)),),
    "{price}",
)
keyword("fading", "702.32a", _fading, "{number}")
keyword("modular", "702.43a", f"~ enters with $number +1/+1 counters on it.\n{_MODULAR}", "{number}")
variant(
    "modular",
    "modular — sunburst",
    lambda: (on_entering(EnterWith(ManaSpent(THIS, "colors"), "+1/+1")), *written(_MODULAR)),
)
keyword(
    "soulshift",
    "702.46a",
    _WHEN + "you may return target Spirit card with mana value $figure or less from your graveyard to your hand.",
    "{figure}",
)
keyword("haunt", "702.55a", _haunt)
keyword("vanishing", "702.63a", f"~ enters with $number time counters on it.\n{_VANISHES}", "{number}")
variant("vanishing", "vanishing", _VANISHES)
keyword("persist", "702.79a", _BACK.format("-1/-1"))
keyword("undying", "702.93a", _BACK.format("+1/+1"))
keyword(
    "afterlife",
    "702.135a",
    _WHEN + "create $number 1/1 white and black Spirit creature tokens with flying.",
    "{number}",
)
