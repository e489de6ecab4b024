"""Looking back at what has happened, and at how a spell was cast (608.2i)."""

from typing import Literal

from engine.model.events import Kind, Pattern
from engine.model.terms import Amount, Condition, Quantity, Ref, Test
from engine.model.zones import Zone

Period = Literal["this turn", "last turn", "this game", "this combat", "this step", "this way", "since your last turn"]


class Involved(Ref):
    """Whatever had `role` in the events that fit, as it was then: "the creatures destroyed this way"."""

    pattern: Pattern
    period: Period
    role: str = "subject"


class Underwent(Test):
    """Had the leading role in an event that fits: "that attacked this turn"."""

    pattern: Pattern
    period: Period


class ExiledWith(Ref):
    """The cards still in exile that an object's abilities put there (607.2a, b)."""

    what: Ref


class BroughtBy(Ref):
    """The permanents that an object's abilities created or put onto the battlefield (607.2c)."""

    what: Ref


class WornBy(Ref):
    """What was attached to a permanent as it left the battlefield, or is attached to it if it has not (608.2h)."""

    what: Ref


class WasCast(Test):
    """Is a spell that was cast, or the permanent that it became (400.7d)."""

    by: Ref | None = None
    origin: Zone | None = None


class ManaSpent(Quantity):
    """The mana that was spent to cast something: all of it, that of one `symbol`, or how many "colors"."""

    on: Ref
    symbol: str | None = None


class Resolutions(Quantity):
    """How often this ability of this object has resolved, or been activated, this turn, the present time included."""

    kind: Kind = Kind.RESOLVE


class CauseAmount(Quantity):
    """The amount of the event that triggered the ability: "the amount of life you gained"."""

    kind: Kind


class CastBefore(Test):
    what: Ref


class AsAnnounced(Condition, Quantity):
    """Worked out once, "as you cast this spell" or "as you activate this ability"."""

    what: Condition | Amount
    of_a_spell: bool = True


class TurnsTaken(Quantity):
    """How many turns you have had in this game, with the present one if it is yours."""
