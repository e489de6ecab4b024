"""Replacement and prevention effects (614, 615)."""

from typing import Literal

from engine.model.continuous import Change
from engine.model.effects.flow import Divided
from engine.model.effects.zones import Destination
from engine.model.events import Pattern
from engine.model.node import Node
from engine.model.references import Selection
from engine.model.rule_changes import RuleChange
from engine.model.terms import Amount, Condition, Effect, Quantity, Ref


class Outcome(Node):
    """What a replacement effect does to the event."""


class Replacement(RuleChange):
    """With `once`, it is used up by the next event that it applies to."""

    outcome: Outcome
    optional: bool = False
    once: bool = False


class Picked(Selection):
    """ "A source of your choice": chosen as the effect begins, and checked again as it deals damage (609.7)."""


class AsSpell(Ref):
    """The spell that a card is, or becomes when it is cast (400.7h)."""

    card: Ref


class PartOf(Condition):
    """The event in question is part of a larger one that fits, as the move to a graveyard is part of a discard."""

    pattern: Pattern


class Instead(Outcome):
    effect: Effect


class SkipDraw(Effect):
    """ "Skip that draw" adds nothing to the draw's being replaced (614.10)."""


class Skip(Outcome):
    """614.10: what would begin with the step does not happen."""

    span: Literal["step", "combat phase", "turn"] = "step"


class Rescale(Outcome):
    """The event happens with another amount, in which `ThatMuch` is the old one."""

    amount: Amount


class Divert(Outcome):
    """The object goes somewhere else. `rider` is the rest of what happens instead."""

    to: Destination
    rider: Effect | None = None


class Redirect(Outcome):
    """The damage is dealt to something else: all of it, or with `amount` that much in all (614.9)."""

    to: Ref
    amount: Amount | None = None


class Prevent(Outcome):
    """Prevents all the damage, or `amount` of each event, or with `shield` that much in all (615.7).

    `rider` happens once for all simultaneous damage, even if none of it could be prevented (615.12).
    """

    amount: Amount | None = None
    shield: bool = False
    rider: Effect | None = None


class DivideShield(Divided):
    """Prevents the next so much damage to each of its targets this turn."""


class Prevented(Quantity):
    """In a rider, the damage that its effect has just prevented (615.5)."""


class Retype(Outcome):
    """Mana of this type is added in its place, if there was at `least` so much. With `single`, just one mana is."""

    symbol: str
    single: bool = False
    least: int = 1


class LifeFloor(Outcome):
    """Damage takes a life total no lower than this."""

    least: Amount


class MoreTokens(Outcome):
    """The tokens that `effect` describes are created as part of the same event, or with `instead` in their place."""

    effect: Effect
    instead: bool = False


class UnderControl(Outcome):
    """The permanent enters, or the token is created, under another player's control (616.1b)."""

    who: Ref


class EnterTapped(Outcome):
    tapped: bool = True


class EnterUnless(Outcome):
    """The player is offered a cost. `otherwise` is what happens if it is not paid."""

    cost: Effect
    otherwise: Outcome
    optional: bool = True


class EnterChanged(Outcome):
    """It enters with some abilities, or as a further type. What sets its size this way is `copiable` (707.2)."""

    changes: tuple[Change, ...]
    copiable: bool = False


class EnterEither(Outcome):
    """Its controller picks one way."""

    options: tuple[Outcome, ...]


class EnterWith(Outcome):
    amount: Amount
    kind: str


class EnterWithFewer(Outcome):
    amount: Amount
    kind: str


class EnterTransformed(Outcome):
    pass


class EnterAsCopy(Outcome):
    """`extras` are the exceptions that are further effects, such as counters (707.9e)."""

    of: Ref
    exceptions: tuple[Change, ...] = ()
    extras: tuple[Outcome, ...] = ()


class EnterIf(Outcome):
    """An extra that depends on what the permanent will be (707.9f)."""

    condition: Condition
    outcome: Outcome


class AsEnters(Outcome):
    """Something is done, or chosen, before the permanent enters (614.12a). What follows may depend on it."""

    effect: Effect
    then: tuple[Outcome, ...] = ()


class Regeneration(Outcome):
    """701.19a"""


def is_shield(outcome: Outcome) -> bool:
    """Whether it deals with only so much damage in all."""
    return (
        isinstance(outcome, Prevent) and outcome.shield or isinstance(outcome, Redirect) and outcome.amount is not None
    )
