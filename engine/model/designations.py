"""Markers that keywords put on objects, on players and on the game, and the ties that they make between objects."""

from typing import Literal

from engine.model.citation import Citation
from engine.model.terms import Condition, Continuous, Effect, Quantity, Ref, Test


class Designate(Effect):
    """They become "monstrous", "suspected" or the like, or if not `on` cease to be. No copy gets it."""

    what: Ref
    state: str
    rule: Citation
    on: bool = True


class Tie(Effect):
    """This object remembers something under a name, such as the creature that it haunts."""

    name: str
    to: Ref


class Tied(Ref):
    name: str


class Pair(Effect):
    """Pairs this creature with another (702.95)."""

    partner: Ref


class PartnerOf(Ref):
    what: Ref


class UsedFor(Ref):
    """What a keyword of this object, or of the spell that it was, tapped, sacrificed or exiled."""

    keyword: str
    this_turn: bool = False


class Became(Ref):
    """What a card is now, whatever zones it has been through."""

    what: Ref


class Relieved(Ref):
    """Whatever the creature that was returned to pay this cost was attacking (702.49c)."""


class Confer(Effect):
    """The acting player gets a designation, such as the city's blessing, for the rest of the game."""

    name: str
    rule: Citation


class Holds(Condition):
    who: Ref
    name: str


class AnyTime(Continuous):
    """The effect happens as soon as the condition holds, without the stack, or if `state_based` at the next check."""

    condition: Condition
    effect: Effect
    state_based: bool = False


class AsItAttacks(Continuous):
    """An optional cost to attack with this creature, and the ability that triggers when it is paid (508.1g)."""

    cost: Effect
    reward: Effect | None = None


class Dawn(Effect):
    """It becomes day or night (731)."""

    time: Literal["day", "night"]


class ItIs(Condition):
    """None is neither day nor night."""

    time: Literal["day", "night"] | None


class GainSpeed(Effect):
    """702.179"""


class NewSinceUpkeep(Condition):
    """This permanent came under your control since your last upkeep began (702.30a)."""


class ChosenChapter(Quantity):
    """A number from one to this Saga's final chapter, which its controller picks (702.155b)."""


class SkippedChapter(Condition):
    """The ability that would trigger is a chapter other than the one that this Saga has just come to (702.155a)."""


class LendAbilities(Effect):
    """They gain, until end of turn, what is printed below this ability and is not another like it (702.165a)."""

    to: Ref


class Heal(Effect):
    """701.69a"""

    what: Ref


class Exploit(Effect):
    """702.110b"""

    what: Ref


class Arriving(Ref):
    """The card that is entering the battlefield, where it still is."""


class CanEnchant(Test):
    what: Ref


class Prepare(Effect):
    """722.3"""

    what: Ref
    on: bool = True


class FirstDraw(Condition):
    """You have drawn just one card this turn (702.94a)."""


class AsTransformed(Continuous):
    """The effect happens as this permanent transforms into the face that says so."""

    effect: Effect


class AsTurnedUp(Continuous):
    """The effect happens as this permanent is turned face up (708.11)."""

    effect: Effect
