"""The ways of casting and paying that keywords add (601.2b, 601.2f-h)."""

from typing import Literal

from engine.model.abilities import Activated, Spell
from engine.model.conditions import Paid
from engine.model.effects.flow import Choose
from engine.model.effects.mana import PayMana
from engine.model.effects.permanents import Tap
from engine.model.effects.zones import Destination, Discard, Move, Sacrifice
from engine.model.events import Pattern
from engine.model.mana import Mana
from engine.model.node import Node
from engine.model.rule_changes import AdditionalCost, AlternativeCost
from engine.model.terms import Ability, Amount, Condition, Continuous, Effect, Filter, Quantity, Ref, Test
from engine.model.zones import Zone


class KeywordCost(AlternativeCost):
    """A way to cast a card. If it is `besides` the mana cost, it is no alternative cost, and may go with a free one.

    The spell has the `guise` in the place of its usual face. If it becomes a permanent, that arrives as `arrival`
    says, and `sequel` is carried out, whatever abilities it has by then.
    """

    besides: bool = False
    guise: "Guise | None" = None
    at_instant_speed: bool = False
    arrival: Destination | None = None
    sequel: Effect | None = None


class FaceDown(Node):
    """A 2/2 creature with nothing else but these abilities (708.2)."""

    abilities: tuple[Ability, ...] = ()


class Prototyped(Node):
    mana: Mana
    power: int
    toughness: int


Guise = FaceDown | Prototyped | Literal["transformed", "fused"]


class RepeatedCost(AdditionalCost):
    """Paid any number of times, or if it is not optional, once for each mode beyond the first."""


class Splice(Continuous):
    """From a hand, adds this card's instructions to a spell that fits (702.47)."""

    onto: Filter
    cost: Effect


class InKind(Continuous):
    """Each thing that the payment is made with pays for one mana of this spell's total cost.

    That is generic mana, unless it may go `by_color`.
    """

    name: str
    payment: Tap | Move
    by_color: bool = False


class Assistance(Continuous):
    """Another player may pay this spell's generic mana (702.132a)."""


class Waterbend(PayMana):
    """701.67a"""


class Discount(Effect):
    """A payment whose object is picked as the cost is announced, and which takes something of it off the total.

    That is one of its numbers, or else so much for each object.
    """

    payment: Sacrifice | Tap | Choose | Move | Discard
    by: Literal["mana value", "power", "mana cost"] | int


class Muster(Effect):
    """Taps untapped creatures of yours with this much power in all, which thereby "crew" or "saddle" this object."""

    power: Amount
    verb: Literal["crew", "saddle", "team up for"]


class MusterBonus(Continuous):
    """This creature counts for so much when it is tapped for one of `verbs`."""

    verbs: tuple[str, ...]
    power: Amount


class TimesPaid(Quantity):
    name: str


class SetAside(Condition):
    """The card that this spell is being cast from got this designation before the present turn."""

    state: str


class CouldBeCast(Condition):
    """You could begin to cast this card now (702.62c)."""


class SpecialAction(Activated):
    """It is written like an activated ability, but it is none, and it does not use the stack (116)."""


class Prelude(Spell):
    """A keyword's instructions that come before the spell's own. Those of any other keyword come after."""


class JustDiscarded(Condition):
    """You discarded this card, or the card that this spell is being cast from, this turn."""


class CanPay(Condition):
    cost: Effect


class CastACopy(Effect):
    """A copy of the object is made in exile, and you may cast it for nothing."""

    of: Ref


class Encode(Effect):
    """For as long as this card stays in exile, the creature's combat damage to a player casts a copy (702.99)."""

    on: Ref


class Unpriced(Effect):
    """The cost of a keyword that is given, until the next sentence says what it is."""


class CastSo(Test):
    """Is a spell that was cast, or is being cast, in an event that fits."""

    pattern: Pattern


class PaidFor(Test):
    """Is a spell for which the cost with this name was paid, or the permanent that it became."""

    name: str


class AlsoFrom(Continuous):
    """This card may be cast from a zone by the keyword with this name."""

    zone: Zone
    name: str


class NonzeroX(Effect):
    """Part of a cost, which asks only that its X not be 0."""


class PaidForIt(Paid):
    """ "It was kicked", before it is known whether that is this object or some other spell."""


class SpentFrom(Condition):
    """Some of the mana that was spent to cast a spell came from such a source."""

    source: Filter
    on: Ref


class Revocable(Effect):
    """You may pay the cost at any time to end the continuous effects that this ability has just begun (116.2c)."""

    cost: Effect
