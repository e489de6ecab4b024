"""Effects on spells and abilities."""

from engine.model.terms import Effect, Ref


class Counter(Effect):
    what: Ref


class Cast(Effect):
    """Casting as part of a resolving spell or ability (608.2g)."""

    what: Ref
    free: bool = False
    transformed: bool = False


class CopySpell(Effect):
    what: Ref
    new_targets: bool = False
