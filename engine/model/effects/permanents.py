"""Effects on the state of permanents."""

from engine.model.characteristics import Traits
from engine.model.events import Pattern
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
    as_if_a_creature: bool = False


class Transform(Effect):
    what: Ref


class Regenerate(Effect):
    what: Ref


class ChooseProtector(Effect):
    """310.9a"""

    battle: Ref


class Unattach(Effect):
    what: Ref


class RemoveFromCombat(Effect):
    what: Ref


class BecomeBlocked(Effect):
    what: Ref


class PhaseOut(Effect):
    """With `until`, it stays phased out through untap steps (610.4). `upon_return` is done as it phases in."""

    what: Ref
    until: Pattern | None = None
    upon_return: Effect | None = None


class PhaseIn(Effect):
    what: Ref


class TurnOver(Effect):
    """`guise` is what it is while it is face down, if the effect says (708.2)."""

    what: Ref
    face_down: bool
    guise: Traits | None = None


class Flip(Effect):
    """710"""

    what: Ref


class ExchangeControl(Effect):
    """`between` is two permanents (701.12b)."""

    between: Ref
