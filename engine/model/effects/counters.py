"""Effects that put counters on things, or remove them (122)."""

from engine.model.effects.flow import Divided
from engine.model.terms import Amount, Effect, Ref


class AddCounters(Effect):
    amount: Amount
    kind: str
    on: Ref


class RemoveCounters(Effect):
    """`amount` is None for all of them, and `kind` for any kind."""

    amount: Amount | None
    kind: str | None
    on: Ref


class RemoveSomeCounters(Effect):
    """The acting player picks how many, and from which of the things `among`. `most` is None for any number."""

    least: Amount
    most: Amount | None
    kind: str | None
    among: Ref


class DistributeCounters(Divided):
    kind: str


class MoveCounters(Effect):
    """122.5. `least` is None for all of them, `most` for any number, and `kind` for any kind."""

    least: Amount | None
    most: Amount | None
    kind: str | None
    origin: Ref
    to: Ref


class MatchCounters(Effect):
    """Puts on something as many counters of each kind, or of one, as `like` has or last had (122.8).

    With no `like`, each thing's own are doubled (701.10e).
    """

    kind: str | None
    like: Ref | None
    on: Ref


class Loyalty(Effect):
    """The cost of a loyalty ability (606.4)."""

    change: Amount


class ForKinds(Effect):
    """Each kind of counter on some things is `THAT_KIND` in turn. With no `effect`, the acting player picks one."""

    on: Ref
    effect: Effect | None = None


THAT_KIND = "that kind of"
