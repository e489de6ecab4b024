"""The keywords that work while their card is in a graveyard."""

from collections.abc import Callable

from engine.grammar.happenings import begins
from engine.grammar.nouns import any_of
from engine.model.abilities import Activated, Static, Triggered
from engine.model.amounts import Stat
from engine.model.casting import CanPay, Discount, JustDiscarded
from engine.model.conditions import Did, Matches, Paid, SorceryTiming
from engine.model.continuous import (
    FOREVER,
    THIS_TURN,
    Affects,
    Change,
    Grant,
    LoseManaCost,
    SetColors,
    SetSize,
    SetTypes,
    While,
)
from engine.model.effects.counters import AddCounters
from engine.model.effects.flow import NOTHING, Apply, Delay, ForEach, If, May, sequence
from engine.model.effects.permanents import Tap
from engine.model.effects.tokens import Create
from engine.model.effects.zones import BATTLEFIELD, EXILE, HAND, Mill, Move, Sacrifice
from engine.model.events import DIES, LEAVES, Kind, Pattern
from engine.model.filters import (
    ANYTHING,
    CREATURE,
    PLAYER,
    ControlledBy,
    HasType,
    InZone,
    Lacks,
    OpponentOf,
    OwnedBy,
    Quality,
)
from engine.model.history import WasCast
from engine.model.references import SUBJECT, THIS, YOU, All, Done, Pronoun, Some, Target, Within
from engine.model.replacements import Divert, Instead, Replacement
from engine.model.rule_changes import Cant, Must, Permit
from engine.model.steps import Step
from engine.model.terms import Ability, Condition, Effect
from engine.model.zones import Zone
from engine.oracle.definitions import in_any_zone, keyword, payment, written
from engine.oracle.keywords.alternative_costs import way

_EXILED_INSTEAD = Replacement(Pattern(Kind.MOVE, subject=THIS, origin=Zone.STACK), Divert(EXILE))
_IS_NO_PERMANENT = Matches(THIS, ANYTHING.that(any_of(HasType("instant"), HasType("sorcery"))))


def _then_exiled(when: Condition) -> Ability:
    return Static(While(when, _EXILED_INSTEAD), (Zone.STACK,))


def _flashback(cost: Effect) -> tuple[Ability, ...]:
    return way("flashback", cost, Zone.GRAVEYARD, _IS_NO_PERMANENT), _then_exiled(Paid("flashback"))


def _jump_start() -> tuple[Ability, ...]:
    offer = way("jump-start", payment("Discard a card"), Zone.GRAVEYARD, _IS_NO_PERMANENT, besides=True)
    return offer, _then_exiled(Paid("jump-start"))


def _aftermath() -> tuple[Ability, ...]:
    elsewhere = Pattern(Kind.CAST, subject=THIS, unless=Pattern(Kind.CAST, origin=Zone.GRAVEYARD))
    return (
        way("aftermath", NOTHING, Zone.GRAVEYARD, besides=True),
        in_any_zone(Cant(elsewhere)),
        _then_exiled(Matches(THIS, ANYTHING.that(WasCast(origin=Zone.GRAVEYARD)))),
    )


def _harmonize(cost: Effect) -> tuple[Ability, ...]:
    helper = Some(CREATURE.that(ControlledBy(YOU), Lacks(Quality("tapped"))), least=0)
    return way("harmonize", sequence(cost, Discount(Tap(helper), "power")), Zone.GRAVEYARD), _then_exiled(
        Paid("harmonize")
    )


def _mayhem(cost: Effect | None) -> tuple[Ability, ...]:
    """702.187c: with no cost, a land may be played too."""
    if cost:
        return (way("mayhem", cost, Zone.GRAVEYARD, JustDiscarded()),)
    plays = (Pattern(Kind.CAST), Pattern(Kind.PLAY))
    return (Static(While(JustDiscarded(), Permit(YOU, THIS, plays)), (Zone.GRAVEYARD,)),)


def _dredge(number: int) -> tuple[Ability, ...]:
    instead = Instead(sequence(Mill(number), Move(THIS, HAND)))
    draw = Pattern(Kind.DRAW, player=YOU, provided=CanPay(Mill(number)))
    return (Static(Replacement(draw, instead, optional=True), (Zone.GRAVEYARD,)),)


def _recover(cost: Effect) -> tuple[Ability, ...]:
    dies = DIES.about(Some(CREATURE.that(OwnedBy(YOU))))
    effect = sequence(May(cost), If(Did(), Move(THIS, HAND), Move(THIS, EXILE)))
    return (Triggered((dies,), None, effect, zones=(Zone.GRAVEYARD,)),)


def _unearth(cost: Effect) -> tuple[Ability, ...]:
    leaving = LEAVES.but(subject=THIS, unless=LEAVES.but(destination=Zone.EXILE))
    doomed = sequence(
        Apply(Affects(THIS, (Grant(written("haste")),)), FOREVER),
        Delay((begins(Step.END),), Move(Within(THIS, Zone.BATTLEFIELD), EXILE)),
        Apply(Replacement(leaving, Divert(EXILE)), FOREVER),
    )
    arrived = Matches(THIS, ANYTHING.that(InZone(Zone.BATTLEFIELD)))
    effect = sequence(Move(Within(THIS, Zone.GRAVEYARD), BATTLEFIELD), If(arrived, doomed))
    return (Activated(cost, effect, (SorceryTiming(),), (Zone.GRAVEYARD,)),)


def _spent_for(cost: Effect, effect: Effect) -> tuple[Ability, ...]:
    whole = sequence(cost, Move(Within(THIS, Zone.GRAVEYARD), EXILE))
    return (Activated(whole, effect, (SorceryTiming(),), (Zone.GRAVEYARD,)),)


def _mummy(*changes: Change) -> Callable[[Effect], tuple[Ability, ...]]:
    return lambda cost: _spent_for(cost, Create(1, THIS, (*changes, SetTypes(("zombie",), keep=True), LoseManaCost())))


def _encore(cost: Effect) -> tuple[Ability, ...]:
    charge = Must(Pattern(Kind.ATTACK, subject=SUBJECT, other=Pronoun(PLAYER)))
    each = sequence(Create(1, THIS), Apply(Affects(Done("created"), (charge,)), THIS_TURN))
    tokens = Done("created")
    effect = sequence(
        ForEach(All(PLAYER.that(OpponentOf(YOU))), each),
        Apply(Affects(tokens, (Grant(written("haste")),)), FOREVER),
        Delay((begins(Step.END),), Sacrifice(tokens)),
    )
    return _spent_for(cost, effect)


def _scavenge(cost: Effect) -> tuple[Ability, ...]:
    return _spent_for(cost, AddCounters(Stat("power", THIS), "+1/+1", Target(CREATURE)))


keyword("flashback", "702.34a", _flashback, "{price}")
keyword("dredge", "702.52a", _dredge, "{number}")
keyword("recover", "702.59a", _recover, "{price}")
keyword("retrace", "702.81a", lambda: (way("retrace", payment("Discard a land card"), Zone.GRAVEYARD, besides=True),))
keyword("unearth", "702.84a", _unearth, "{price}")
keyword("scavenge", "702.97a", _scavenge, "{price}")
keyword("aftermath", "702.127a", _aftermath)
keyword("embalm", "702.128a", _mummy(SetColors(("white",))), "{price}")
keyword("eternalize", "702.129a", _mummy(SetColors(("black",)), SetSize(4, 4)), "{price}")
keyword("jump-start", "702.133a", _jump_start)
keyword("escape", "702.138a", lambda cost: (way("escape", cost, Zone.GRAVEYARD),), "{price}")
keyword("encore", "702.141a", _encore, "{price}")
keyword("disturb", "702.146a", lambda cost: (way("disturb", cost, Zone.GRAVEYARD, guise="transformed"),), "{price}")
keyword("harmonize", "702.180a", _harmonize, "{price}")
keyword("mayhem", "702.187b", _mayhem, "[{price}]")
