"""The keyword actions that put counters on things."""

from engine.grammar.matcher import phrase
from engine.model.amounts import CountersOn, History, Stat
from engine.model.casting import CanPay
from engine.model.characteristics import Traits
from engine.model.conditions import Compare, Matches, Not, exists
from engine.model.continuous import FOREVER, Affects, Grant, SetSize, SetTypes
from engine.model.designations import Designate
from engine.model.effects.counters import AddCounters
from engine.model.effects.flow import Apply, Choose, Delay, If, Repeat, sequence
from engine.model.effects.keyword_actions import ACTED_ON, Procedure, Proliferate, TimeTravel
from engine.model.effects.tokens import Create
from engine.model.effects.zones import BATTLEFIELD, Discard, Draw, Move
from engine.model.events import LEAVES, Kind, Pattern
from engine.model.filters import (
    ANYTHING,
    CARD,
    CREATURE,
    Among,
    ControlledBy,
    HasType,
    InZone,
    Lacks,
    OwnedBy,
    Quality,
    Satisfies,
    permanent,
)
from engine.model.references import CANDIDATE, DOER, THIS, YOU, All, Done, Some, Target
from engine.model.terms import Amount, Effect, Filter, Ref
from engine.model.types import CREATURE_TYPES
from engine.model.zones import Zone
from engine.oracle.definitions import written
from engine.oracle.keyword_actions.registry import ACTIONS, PERFORMER, N, action, by_a_player, declare_action, worded
from engine.oracle.keywords.entering import counters_or

_OWN = CREATURE.that(ControlledBy(YOU))
_ARMY = _OWN.that(HasType("army"))
_NONLANDS_DISCARDED = History(Pattern(Kind.DISCARD, subject=Some(CARD.that(Lacks(HasType("land"))))), "this way")


def _grow(what: Ref, amount: Amount = N) -> Effect:
    return AddCounters(amount, "+1/+1", what)


def _monstrosity() -> Effect:
    is_tame = Not(Matches(THIS, ANYTHING.that(Quality("monstrous"))))
    return If(is_tame, sequence(_grow(THIS), Designate(THIS, "monstrous", ACTIONS["monstrosity"])))


def _bolstering() -> Effect:
    least = Compare(Stat("toughness", CANDIDATE), "==", Stat("toughness", All(_OWN), "least"))
    return _grow(Some(_OWN.that(Satisfies(least))))


def _amassing(kind: str) -> Procedure:
    token = Traits(f"{kind.title()} Army Token", colors=frozenset(["black"]), power=0, toughness=0)
    raise_one = If(Not(exists(_ARMY)), Create(1, token.but(types=frozenset(["creature", kind, "army"]))))
    army = Done("chosen")
    joins = If(
        Not(Matches(army, ANYTHING.that(HasType(kind)))), Apply(Affects(army, (SetTypes((kind,), keep=True),)), FOREVER)
    )
    return Procedure(sequence(raise_one, Choose(Some(_ARMY), remembered=True), _grow(army), joins), product=army)


def _amassed(noun: Filter, amount: Amount) -> Effect | None:
    kinds = [test.word for test in noun.tests if isinstance(test, HasType) and test.word in CREATURE_TYPES]
    return _amass(None, amount, kinds[0]) if len(kinds) == len(noun.tests) == 1 else None


def _conniving() -> Effect:
    cards = Some(CARD.that(InZone(Zone.HAND), OwnedBy(YOU)), 0, N, N)
    return sequence(Draw(N), Discard(cards), _grow(PERFORMER, _NONLANDS_DISCARDED))


def _enduring() -> Effect:
    return counters_or(N, PERFORMER, worded("Create a $figure/$figure white Spirit creature token."))


def _earthbending() -> Procedure:
    types = SetTypes(("land", "creature"), keep=True)
    alive = Apply(Affects(PERFORMER, (types, SetSize(0, 0), Grant(written("haste")))), FOREVER)
    goes = tuple(LEAVES.but(subject=PERFORMER, destination=zone) for zone in (Zone.GRAVEYARD, Zone.EXILE))
    return Procedure(sequence(alive, _grow(PERFORMER), Delay(goes, Move(PERFORMER, BATTLEFIELD.but(tapped=True)))))


def _blighting() -> Procedure:
    victim = Done("chosen")
    steps = sequence(Choose(Some(_OWN), remembered=True), AddCounters(N, "-1/-1", victim))
    return Procedure(steps, CanPay(Choose(Some(_OWN))), victim)


def _support(amount: Amount) -> Effect:
    return _grow(Target(CREATURE.that(Lacks(Among(THIS))).but(plural=True), 0, 0, amount), 1)


_proliferate = action("proliferate", "701.34a", Proliferate)
_become_monstrous = action("monstrosity", "701.37a", _monstrosity)
_bolster = action("bolster", "701.39a", _bolstering)
_adapt = action("adapt", "701.46a", lambda: If(Compare(CountersOn("+1/+1", THIS), "==", 0), _grow(THIS)))
_amass = action("amass", "701.47a", _amassing, result=permanent("creature", "army"))
_connive = action("connive", "701.50a", _conniving, by_controller=True)
_time_travel = action("time travel", "701.56a", TimeTravel)
_endure = action("endure", "701.63a", _enduring, by_controller=True)
_earthbend = action("earthbend", "701.66a", _earthbending)
_blight = action("blight", "701.68a", _blighting)
declare_action("support", "701.41a")

phrase("repeatable", "proliferate", _proliferate)
phrase("repeatable", "time travel", _time_travel)
phrase("action", "{repeatable}")
phrase("action", "{repeatable} {how_often}", Repeat)
phrase("action", "{repeatable} (again|a additional time)")
phrase("action", "{repeatable} [once] for each {each}", Repeat)
phrase("action", "{repeatable} a number of times equal to {amount}", Repeat)
phrase("action", "monstrosity {count}", lambda amount: _become_monstrous(None, amount))
phrase("action", "bolster {count}", lambda amount: _bolster(None, amount))
phrase("action", "support {count}", _support)
phrase("action", "adapt {count}", lambda amount: _adapt(None, amount))
phrase("action", "amass {nominal} {count}", _amassed)
phrase("object", "(the amassed army|the army you amassed)", ACTED_ON)
phrase("deed", "connive [{count}]", lambda amount: _connive(DOER, amount))
phrase("deed", "endure {count}", lambda amount: _endure(DOER, amount))
phrase("action", "earthbend {count}", lambda n: _earthbend(Target(permanent("land").that(ControlledBy(YOU))), n))
phrase("action", "blight {count}", lambda amount: _blight(None, amount))
phrase("object", "the blighted creature", ACTED_ON)

for _name in ("proliferate", "earthbend", "blight"):
    by_a_player(_name)
phrase("happening", "connive", Pattern(Kind.ACT, detail="connive"))
phrase("happening", "become monstrous", Pattern(Kind.ATTAIN, detail="monstrous"))
