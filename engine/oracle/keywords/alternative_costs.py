"""The keywords by which a card is cast for another cost, from wherever it could be cast anyway (118.9)."""

from collections.abc import Callable
from functools import partial
from typing import Any

from engine.grammar.happenings import begins
from engine.grammar.matcher import phrase
from engine.grammar.nouns import any_of
from engine.model.abilities import Spell, Static, Triggered
from engine.model.amounts import CountersOn, History
from engine.model.casting import Discount, FaceDown, KeywordCost, Prototyped, SpecialAction
from engine.model.conditions import And, Compare, During, Matches, Paid, TurnOf
from engine.model.continuous import Affects, Change, Duration, Grant, RemoveTypes, SetTypes, While
from engine.model.designations import Relieved
from engine.model.effects.counters import AddCounters, RemoveCounters
from engine.model.effects.flow import NOTHING, Apply, As, Delay, If, sequence
from engine.model.effects.mana import PayMana
from engine.model.effects.permanents import TurnOver
from engine.model.effects.zones import BATTLEFIELD, EXILE, HAND, Move, Sacrifice
from engine.model.events import ENTERS, Kind, Pattern
from engine.model.filters import (
    ANYTHING,
    CREATURE,
    PLAYER,
    ControlledBy,
    HasType,
    InZone,
    Lacks,
    OpponentOf,
    Quality,
    Shares,
)
from engine.model.mana import Mana
from engine.model.references import THIS, YOU, ControllerOf, OwnerOf, Some, Within
from engine.model.replacements import EnterWith
from engine.model.rule_changes import Permit
from engine.model.steps import Step
from engine.model.terms import Ability, Condition, Effect, Filter, Ref, Test
from engine.model.zones import Zone
from engine.oracle.definitions import condition, declare, in_any_zone, instructions, keyword, payment, variant, written
from engine.oracle.intrinsic import on_entering

_UNBLOCKED = "Return an unblocked creature you control to its owner's hand"
_YOUR_TEAM = Some(PLAYER.that(Lacks(OpponentOf(YOU))))
_NEXT_END_STEP = (begins(Step.END),)
JOINS_THE_ATTACK = BATTLEFIELD.but(tapped=True, attacking=True, against=Relieved())
"""702.49c, 702.190b"""


def way(name: str, cost: Effect, zone: Zone | None = None, when: Condition | None = None, **terms: Any) -> Ability:
    offer = KeywordCost(name, cost, zone, **terms)
    return in_any_zone(While(when, offer) if when else offer)


def _plain(name: str, rule: str, when: str = "") -> None:
    """The spell's text, or the rules for casting it, ask after it by name."""
    keyword(name, rule, lambda cost: (way(name, cost, when=condition(when) if when else None),), "{price}")


def _if_paid(name: str, *changes: Change, also: Condition | None = None) -> Static:
    return Static(While(And((Paid(name), also)) if also else Paid(name), Affects(THIS, changes)))


def from_next_turn(card: Ref, play: Pattern, cost: Effect | None = None) -> Effect:
    """Its owner may cast it once this turn is over, for as long as it stays where it is."""
    return Apply(Permit(OwnerOf(card), card, (play,), cost), Duration(starts=Pattern(Kind.BEGIN, detail=Step.UNTAP)))


def _after_a_hit(name: str, by: Test) -> Callable[[Effect], tuple[Ability, ...]]:
    source = Some(ANYTHING.that(ControlledBy(YOU), by))
    hit = Pattern(Kind.DAMAGE, source, subject=Some(PLAYER), tags=("combat",))
    return lambda cost: (way(name, cost, when=Compare(History(hit), ">=", 1)),)


def _evoke(cost: Effect) -> tuple[Ability, ...]:
    return way("evoke", cost), Triggered((ENTERS.about(THIS),), Paid("evoke"), As(ControllerOf(THIS), Sacrifice(THIS)))


def _bestow(cost: Effect) -> tuple[Ability, ...]:
    aura = _if_paid("bestow", SetTypes(("enchantment", "aura")), Grant(written("Enchant creature")))
    return way("bestow", cost), aura.but(zones=(Zone.STACK, Zone.BATTLEFIELD))


def _dash(cost: Effect) -> tuple[Ability, ...]:
    return way("dash", cost, sequel=Delay(_NEXT_END_STEP, Move(THIS, HAND))), _if_paid("dash", Grant(written("haste")))


def _blitz(cost: Effect) -> tuple[Ability, ...]:
    gains = Grant(written("haste\nWhen ~ dies, draw a card."))
    return way("blitz", cost, sequel=Delay(_NEXT_END_STEP, Sacrifice(THIS))), _if_paid("blitz", gains)


def _warp(cost: Effect) -> tuple[Ability, ...]:
    there = Matches(THIS, ANYTHING.that(InZone(Zone.BATTLEFIELD)))
    away = If(there, sequence(Move(THIS, EXILE), from_next_turn(Within(THIS, Zone.EXILE), Pattern(Kind.CAST))))
    return (way("warp", cost, Zone.HAND, sequel=Delay(_NEXT_END_STEP, away)),)


def _awaken(number: int, cost: Effect) -> tuple[Ability, ...]:
    text = (
        "Put $number +1/+1 counters on target land you control. "
        "It becomes a 0/0 Elemental creature with haste. It's still a land."
    )
    return way("awaken", cost), Spell(If(Paid("awaken"), instructions(text, number=number)))


def _emerge(quality: Filter, cost: Effect) -> tuple[Ability, ...]:
    victim = Discount(Sacrifice(Some(quality)), "mana value")
    return (way("emerge", sequence(cost, victim)),)


def _offering(quality: Filter) -> tuple[Ability, ...]:
    return (way("offering", Discount(Sacrifice(Some(quality)), "mana cost"), besides=True, at_instant_speed=True),)


def _impending(number: int, cost: Effect) -> tuple[Ability, ...]:
    waiting = Compare(CountersOn("time", THIS), ">", 0)
    return (
        way("impending", cost),
        Static(While(Paid("impending"), on_entering(EnterWith(number, "time")).effect)),
        _if_paid("impending", RemoveTypes(("creature",)), also=waiting),
        Triggered((begins(Step.END, YOU),), And((Paid("impending"), waiting)), RemoveCounters(1, "time", THIS)),
    )


def _sneak(cost: Effect) -> tuple[Ability, ...]:
    moment = And((TurnOf(YOU), During((Step.BLOCKERS,))))
    whole = sequence(cost, payment(_UNBLOCKED))
    return (way("sneak", whole, when=moment, at_instant_speed=True, arrival=JOINS_THE_ATTACK),)


def _web_slinging(cost: Effect) -> tuple[Ability, ...]:
    return (way("web-slinging", sequence(cost, payment("Return a tapped creature you control to its owner's hand"))),)


def _prototype(mana: Mana, size: tuple[int, int]) -> tuple[Ability, ...]:
    return (way("prototype", NOTHING, besides=True, guise=Prototyped(mana, *size)),)


def _face_down(name: str, extras: str = "", reward: Effect = NOTHING) -> Callable[[Effect], tuple[Ability, ...]]:
    def define(cost: Effect) -> tuple[Ability, ...]:
        hidden = (Matches(THIS, ANYTHING.that(Quality("face-down"))),)
        turn_up = SpecialAction(cost, sequence(TurnOver(THIS, face_down=False), reward), hidden)
        return way(name, PayMana(("3",)), guise=FaceDown(written(extras))), turn_up

    return define


keyword("morph", "702.37a", _face_down("morph"), "{price}")
variant("morph", "megamorph {price}", _face_down("morph", reward=AddCounters(1, "+1/+1", THIS)))
phrase("keyword_name", "megamorph", "morph")
declare("offering", "702.48a")
variant("offering", "{nominal} offering", _offering)
keyword("evoke", "702.74a", _evoke, "{price}")
keyword("prowl", "702.76a", _after_a_hit("prowl", Shares("creature type", THIS)), "{price}")
_plain("overload", "702.96a")
keyword("fuse", "702.102a", lambda: (way("fuse", NOTHING, Zone.HAND, besides=True, guise="fused"),))
keyword("bestow", "702.103a", _bestow, "{price}")
keyword("dash", "702.109a", _dash, "{price}")
keyword("awaken", "702.113a", _awaken, "{number} {price}")
keyword(
    "surge",
    "702.117a",
    lambda cost: (way("surge", cost, when=Compare(History(Pattern(Kind.CAST, player=_YOUR_TEAM)), ">=", 1)),),
    "{price}",
)
keyword("emerge", "702.119a", partial(_emerge, CREATURE), "{price}")
variant("emerge", "emerge from {nominal} {price}", _emerge)
_plain("spectacle", "702.137a", "an opponent lost life this turn")
_plain("mutate", "702.140a")
_plain("cleave", "702.148a")
keyword("blitz", "702.152a", _blitz, "{price}")
keyword("prototype", "702.160a", _prototype, "{mana} — {size}")
keyword(
    "more than meets the eye",
    "702.162a",
    lambda cost: (way("more than meets the eye", cost, guise="transformed"),),
    "{price}",
)
keyword("disguise", "702.168a", _face_down("disguise", "ward {2}"), "{price}")
keyword(
    "freerunning", "702.173a", _after_a_hit("freerunning", any_of(HasType("assassin"), Quality("commander"))), "{price}"
)
keyword("impending", "702.176a", _impending, "{number} {price}")
keyword("warp", "702.185a", _warp, "{price}")
keyword("web-slinging", "702.188a", _web_slinging, "{price}")
keyword("sneak", "702.190a", _sneak, "{price}")
