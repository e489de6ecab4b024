"""Effects on the state of permanents."""

from engine.model.terms import Effect, Ref


class Tap(Effect):
    """`symbol` marks {T}, which summoning sickness forbids (302.6)."""

    what: Ref
    symbol: bool = False


class Untap(Effect):
    what: Ref
    symbol: bool = False


class Attach(Effect):
    what: Ref
    to: Ref


class Transform(Effect):
    what: Ref


class Regenerate(Effect):
    what: Ref


class ChooseProtector(Effect):
    """310.9a"""

    battle: Ref
