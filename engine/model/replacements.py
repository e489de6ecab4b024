"""Replacement and prevention effects (614, 615)."""

from engine.model.continuous import Change
from engine.model.effects.zones import Destination
from engine.model.node import Node
from engine.model.rule_changes import RuleChange
from engine.model.terms import Amount, Effect, Ref


class Outcome(Node):
    """What a replacement effect does to the event."""


class Replacement(RuleChange):
    """With `once`, it is used up by the next event that it applies to."""

    outcome: Outcome
    optional: bool = False
    once: bool = False


class Instead(Outcome):
    effect: Effect


class Rescale(Outcome):
    """The event happens with another amount, in which `ThatMuch` is the old one."""

    amount: Amount


class Divert(Outcome):
    """The object goes somewhere else."""

    to: Destination


class Redirect(Outcome):
    """The damage is dealt to something else."""

    to: Ref


class Prevent(Outcome):
    """Prevents all the damage, or `amount` of each event, or with `shield` that much in all (615.7).

    `rider` happens once for all simultaneous damage, even if none of it could be prevented (615.12).
    """

    amount: Amount | None = None
    shield: bool = False
    rider: Effect | None = None


class EnterTapped(Outcome):
    pass


class EnterWith(Outcome):
    amount: Amount
    kind: str


class EnterAsCopy(Outcome):
    of: Ref
    exceptions: tuple[Change, ...] = ()


class AsEnters(Outcome):
    """Something is done, or chosen, before the permanent enters (614.12a)."""

    effect: Effect
