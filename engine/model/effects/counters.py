"""Effects that put counters on things, or remove them (122)."""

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


class Loyalty(Effect):
    """The cost of a loyalty ability (606.4)."""

    change: Amount
