"""Effects on spells and abilities."""

from engine.model.continuous import Change
from engine.model.effects.zones import Destination
from engine.model.rule_changes import AlternativeCost
from engine.model.terms import Amount, Effect, Filter, Ref


class Counter(Effect):
    """A spell that is countered goes `to` this place, if one is given, instead of its owner's graveyard.

    Only `such` a spell does.
    """

    what: Ref
    to: Destination | None = None
    such: Filter | None = None


class Cast(Effect):
    """Casting as part of a resolving spell or ability (608.2g). With `lands`, a land may be played.

    A cost may be paid `instead` of the mana cost, or it may be paid in `any_mana`. The spell must fit `only`.
    """

    what: Ref
    free: bool = False
    transformed: bool = False
    lands: bool = False
    instead: AlternativeCost | None = None
    only: Filter | None = None
    any_mana: bool = False


class CopySpell(Effect):
    """Copies a spell or an ability onto the stack (707.10), or a card in the zone where it is (707.12).

    With `aimed_at`, there is a copy for each of those things that it could target, and that is its target (707.10d, e).
    """

    what: Ref
    new_targets: bool = False
    times: Amount = 1
    changes: tuple[Change, ...] = ()
    aimed_at: Ref | None = None


class ChangeTargets(Effect):
    """115.7. If `optional`, any of the targets may be left as they are; with `to`, one is changed to that."""

    what: Ref
    optional: bool = False
    to: Ref | None = None


class ResolvesAnyway(Effect):
    """The ability that says this resolves even if all its targets are illegal."""


class DoubleX(Effect):
    """The value of X in a spell's cost is doubled, after it has been paid for."""

    what: Ref
