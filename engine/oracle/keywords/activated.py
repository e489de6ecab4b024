"""The keywords that are activated abilities of permanents, or that add terms to the ability that follows them."""

from collections.abc import Callable

from engine.grammar.matcher import phrase
from engine.model.abilities import Activated, NeverUsed, Static
from engine.model.amounts import Stat
from engine.model.casting import CanPay, Discount, Muster
from engine.model.conditions import And, Compare, During, Matches, SorceryTiming, TimesUsed, TurnOf
from engine.model.continuous import THIS_TURN, Affects, RemoveTypes, SetTypes, While
from engine.model.designations import CanEnchant, Designate
from engine.model.effects.counters import AddCounters
from engine.model.effects.flow import Apply, Choose, If, May, Simultaneously, sequence
from engine.model.effects.keyword_actions import Act, Performer, Procedure
from engine.model.effects.permanents import Attach, Tap, Unattach
from engine.model.effects.zones import BATTLEFIELD, EXILE, HAND, Move
from engine.model.events import ENTERS
from engine.model.filters import (
    ANYTHING,
    CARD,
    CREATURE,
    Among,
    AnyOf,
    AttachedTo,
    ControlledBy,
    HasType,
    InZone,
    Lacks,
    OwnedBy,
    Quality,
    Satisfies,
)
from engine.model.history import Underwent
from engine.model.references import CANDIDATE, THIS, YOU, All, Done, Host, OwnerOf, Some, Target
from engine.model.steps import Step
from engine.model.terms import Ability, Condition, Effect, Filter
from engine.model.zones import Zone
from engine.oracle.definitions import KEYWORDS, condition, declare, keyword, named, written

_SORCERY = " Activate only as a sorcery."
_AS_A_SORCERY = (SorceryTiming(),)
_OWN = ControlledBy(YOU)


def _transfigure(cost: Effect) -> tuple[Ability, ...]:
    alike = Satisfies(Compare(Stat("mana value", CANDIDATE), "==", Stat("mana value", THIS)))
    text = "$price, Sacrifice ~: Search your library for $object, put it onto the battlefield, then shuffle."
    return written(text + _SORCERY, price=cost, object=Some(CARD.that(HasType("creature"), alike)))


def _crew(power: int) -> tuple[Ability, ...]:
    animate = Apply(Affects(Performer(), (SetTypes(("artifact", "creature")),)), THIS_TURN)
    return (Activated(Muster(power, "crew"), Act("become crewed", KEYWORDS["crew"], Procedure(animate), THIS)),)


def _saddle(power: int) -> tuple[Ability, ...]:
    return (Activated(Muster(power, "saddle"), Designate(THIS, "saddled", KEYWORDS["saddle"]), _AS_A_SORCERY),)


def _station() -> tuple[Ability, ...]:
    crew = Some(CREATURE.that(_OWN, Lacks(Among(THIS)), Lacks(Quality("tapped"))))
    return (Activated(Tap(crew), AddCounters(Stat("power", Done("tapped")), "charge", THIS), _AS_A_SORCERY),)


def _reconfigure(cost: Effect) -> tuple[Ability, ...]:
    is_worn = Matches(THIS, ANYTHING.that(AttachedTo(Some(CREATURE))))
    wearer = Target(CREATURE.that(_OWN, Lacks(Among(THIS))))
    return (
        Activated(cost, Attach(THIS, wearer), _AS_A_SORCERY),
        Activated(cost, Unattach(THIS), (*_AS_A_SORCERY, is_worn)),
        Static(
            While(
                Matches(THIS, ANYTHING.that(AttachedTo(Some(ANYTHING)))), Affects(THIS, (RemoveTypes(("creature",)),))
            )
        ),
    )


def _craft(materials: Some, cost: Effect) -> tuple[Ability, ...] | None:
    """702.167b: unless they are called cards, they may be permanents or cards in the graveyard."""
    tests, places = materials.filter.tests, [Filter("card", (InZone(Zone.GRAVEYARD), OwnedBy(YOU)))]
    if materials.filter.noun == "permanent":
        places.insert(0, Filter("permanent", (InZone(Zone.BATTLEFIELD), _OWN)))
    such = ANYTHING.that(AnyOf(tuple(places)), Lacks(Among(THIS)), *tests).but(plural=materials.filter.plural)
    back = Move(THIS, BATTLEFIELD.but(transformed=True, controller=OwnerOf(CANDIDATE)))
    return (Activated(sequence(cost, Move(materials.but(filter=such), EXILE), Move(THIS, EXILE)), back, _AS_A_SORCERY),)


def _aura_swap(cost: Effect) -> tuple[Ability, ...]:
    """702.65b: both halves, or neither."""
    card = CARD.that(InZone(Zone.HAND), OwnedBy(YOU), HasType("aura"), CanEnchant(Host()))
    swap = Simultaneously((Move(Some(card), BATTLEFIELD.but(attached_to=Host())), Move(THIS, HAND)))
    is_yours = Matches(THIS, ANYTHING.that(InZone(Zone.BATTLEFIELD), OwnedBy(YOU)))
    return (Activated(cost, If(And((is_yours, CanPay(swap.parts[0]))), May(swap))),)


def _prefix(name: str, rule: str, amend: Callable[[Activated], Activated]) -> None:
    def build(abilities: tuple[Ability, ...]) -> tuple[Ability, ...] | None:
        own = abilities[0]
        whole = named(name, (amend(own),)) if len(abilities) == 1 and isinstance(own, Activated) else None
        return (whole,) if whole else None

    declare(name, rule)
    phrase("ability", f"{name} — {{ability}}", build)


def _limited(ability: Activated, *limits: Condition) -> Activated:
    return ability.but(limits=(*ability.limits, *limits))


def _forecast(ability: Activated) -> Activated:
    return _limited(ability, TurnOf(YOU), During((Step.UPKEEP,)), TimesUsed()).but(zones=(Zone.HAND,))


def _power_up(ability: Activated) -> Activated:
    fresh = All(ANYTHING.that(Among(THIS), Underwent(ENTERS, "this turn")))
    return _limited(ability, NeverUsed()).but(cost=sequence(ability.cost, Discount(Choose(fresh), "mana cost")))


_prefix("forecast", "702.57a", _forecast)
keyword("aura swap", "702.65a", _aura_swap, "{price}")
keyword("fortify", "702.67a", "$price: Attach ~ to target land you control." + _SORCERY, "{price}")
keyword("transfigure", "702.71a", _transfigure, "{price}")
keyword("level up", "702.87a", "$price: Put a level counter on ~." + _SORCERY, "{price}")
keyword("outlast", "702.107a", "$price, {T}: Put a +1/+1 counter on ~." + _SORCERY, "{price}")
keyword("crew", "702.122a", _crew, "{number}")
_prefix("boast", "702.142a", lambda ability: _limited(ability, condition("~ attacked this turn"), TimesUsed()))
keyword("reconfigure", "702.151a", _reconfigure, "{price}")
keyword("craft", "702.167a", _craft, "with {materials} {price}")
phrase("materials", "{filter}", lambda noun: None if noun.plural else Some(noun))
phrase("materials", "{number} [<or more>] {filter}", lambda n, more, noun: Some(noun, 0, n, None if more else n))
phrase("materials", "one or more", Some(Filter(plural=True), most=None))
keyword("saddle", "702.171a", _saddle, "{number}")
_prefix("exhaust", "702.177a", lambda ability: _limited(ability, NeverUsed()))
keyword("station", "702.184a", _station)
_prefix("power-up", "702.193a", _power_up)
