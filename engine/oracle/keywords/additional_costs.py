"""The keywords that add to what a spell costs, take from it, or pay for it in another way (601.2f-h)."""

from engine.grammar.matcher import phrase
from engine.grammar.nouns import any_of
from engine.model.abilities import Static, Triggered
from engine.model.amounts import Count, times
from engine.model.casting import Assistance, InKind, Muster, Prelude, RepeatedCost, Splice, TimesPaid
from engine.model.conditions import Paid
from engine.model.continuous import SetSize, While
from engine.model.designations import Tie, Tied
from engine.model.effects.flow import As, If
from engine.model.effects.keyword_actions import Act, Procedure
from engine.model.effects.mana import PayMana
from engine.model.effects.permanents import Tap
from engine.model.effects.stack import CopySpell
from engine.model.effects.tokens import Create
from engine.model.effects.zones import EXILE, HAND, Move
from engine.model.events import ENTERS, Kind, Pattern
from engine.model.filters import (
    CARD,
    CREATURE,
    PLAYER,
    ControlledBy,
    HasType,
    InZone,
    Lacks,
    OpponentOf,
    OwnedBy,
    Quality,
    Shares,
    permanent,
)
from engine.model.references import ACTOR, THIS, YOU, All, Some
from engine.model.replacements import Divert
from engine.model.rule_changes import AdditionalCost, CostChange
from engine.model.terms import Ability, Amount, Effect, Filter
from engine.model.zones import Zone
from engine.oracle.definitions import KEYWORDS, declare, in_any_zone, instructions, keyword, payment, variant
from engine.oracle.intrinsic import as_it_resolves
from engine.oracle.keywords.spells import on_casting

_GIFTS = {
    "card": "Draw a card.",
    "food": "Create a Food token.",
    "treasure": "Create a Treasure token.",
    "tapped fish": "Create a tapped 1/1 blue Fish creature token.",
    "octopus": "Create an 8/8 blue Octopus creature token.",
    "extra turn": "Take an extra turn after this one.",
}
_OWN = ControlledBy(ACTOR)


def _optional(name: str, cost: Effect) -> Ability:
    return in_any_zone(AdditionalCost(name, cost, optional=True))


def _repeatable(name: str, cost: Effect) -> Ability:
    return in_any_zone(RepeatedCost(name, cost, optional=True))


def _copied_if(name: str, number: Amount = 1) -> Ability:
    return on_casting(CopySpell(THIS, new_targets=True, times=number), Paid(name))


def _on_entering_if(name: str, effect: Effect) -> Ability:
    return Triggered((ENTERS.about(THIS),), Paid(name), effect)


def _buyback(cost: Effect) -> tuple[Ability, ...]:
    back = as_it_resolves(Divert(HAND))
    return _optional("buyback", cost), back.but(effect=While(Paid("buyback"), back.effect))


def _conspire() -> tuple[Ability, ...]:
    pair = Some(CREATURE.that(_OWN, Lacks(Quality("tapped")), Shares("color", THIS)).but(plural=True), 0, 2, 2)
    return _optional("conspire", Tap(pair)), _copied_if("conspire")


def _casualty(amount: Amount) -> tuple[Ability, ...]:
    cost = payment("Sacrifice a creature with power $figure or greater", figure=amount)
    return _optional("casualty", cost), _copied_if("casualty")


def _gift(thing: str) -> tuple[Ability, ...]:
    """Only one of the two ways of giving it can come about, as the card is a permanent or not (702.174b)."""
    promise = Tie("gift", Some(PLAYER.that(OpponentOf(YOU))))
    giving = Act("give a gift", KEYWORDS["gift"], Procedure(As(Tied("gift"), instructions(_GIFTS[thing]))))
    return _optional("gift", promise), Prelude(If(Paid("gift"), giving)), _on_entering_if("gift", giving)


def _offspring(cost: Effect) -> tuple[Ability, ...]:
    return _optional("offspring", cost), _on_entering_if("offspring", Create(1, THIS, (SetSize(1, 1),)))


def _cheaper(each: Filter) -> tuple[Ability, ...]:
    return (in_any_zone(CostChange(Pattern(Kind.CAST, subject=THIS), ("1",), times(-1, Count(All(each))))),)


def _in_kind(name: str, rule: str, means: Filter, by_color: bool = False) -> None:
    paying = Move(Some(means), EXILE) if means.noun == "card" else Tap(Some(means))
    keyword(name, rule, lambda: (Static(InKind(name, paying, by_color), (Zone.STACK,)),))


keyword("buyback", "702.27a", _buyback, "{price}")
keyword("kicker", "702.33a", lambda cost: (_optional("kicker", cost),), "{price}")
variant("kicker", "kicker {mana} and/or {mana}", lambda *each: tuple(_optional("kicker", PayMana(it)) for it in each))
variant("kicker", "multikicker {price}", lambda cost: (_repeatable("kicker", cost),))
phrase("keyword_name", "multikicker", "kicker")
keyword("affinity", "702.41a", lambda noun: _cheaper(noun.that(ControlledBy(YOU))), "for {filter}")
keyword("entwine", "702.42a", lambda cost: (_optional("entwine", cost),), "{price}")
keyword("splice", "702.47a", lambda onto, cost: (Static(Splice(onto, cost), (Zone.HAND,)),), "onto {splicing} {price}")
phrase(
    "splicing", "{type} [or {type}]", lambda *words: Filter("spell", (any_of(*(HasType(it) for it in words if it)),))
)
_in_kind("convoke", "702.51a", CREATURE.that(_OWN), by_color=True)
keyword(
    "replicate",
    "702.56a",
    lambda cost: (_repeatable("replicate", cost), _copied_if("replicate", TimesPaid("replicate"))),
    "{price}",
)
_in_kind("delve", "702.66a", CARD.that(InZone(Zone.GRAVEYARD), OwnedBy(ACTOR)))
keyword("conspire", "702.78a", _conspire)
keyword("escalate", "702.120a", lambda cost: (in_any_zone(RepeatedCost("escalate", cost)),), "{price}")
keyword("undaunted", "702.125a", lambda: _cheaper(PLAYER.that(OpponentOf(YOU))))
_in_kind("improvise", "702.126a", permanent("artifact").that(_OWN))
keyword("assist", "702.132a", lambda: (Static(Assistance(), (Zone.STACK,)),))
keyword("casualty", "702.153a", _casualty, "{number}")
keyword(
    "squad",
    "702.157a",
    lambda cost: (_repeatable("squad", cost), _on_entering_if("squad", Create(TimesPaid("squad"), THIS))),
    "{price}",
)
keyword("bargain", "702.166a", lambda: (_optional("bargain", payment("Sacrifice an artifact, enchantment, or token")),))
declare("spree", "702.172a")
keyword("gift", "702.174a", _gift, f"a <{'|'.join(_GIFTS)}>")
keyword("offspring", "702.175a", _offspring, "{price}")
declare("tiered", "702.183a")
keyword("teamwork", "702.194a", lambda power: (_optional("teamwork", Muster(power, "team up for")),), "{number}")
