"""What a player can tell: how things stand, what is done and chosen, and when."""

from engine.model.events import Pattern
from engine.model.steps import Step
from engine.model.terms import Effect, Ref, Test
from engine.model.zones import Zone
from engine.scenario.scenario import Statement


class Has(Statement):
    """Brings things in. With no `zone`, a permanent is on the battlefield and a spell in hand."""

    who: Ref | None
    what: Ref
    zone: Zone | None = None


class Is(Statement):
    """Says more of something that is there."""

    what: Ref
    tests: tuple[Test, ...]


class Fact(Statement):
    """How the game stands at the start, apart from its items."""


class Playing(Fact):
    who: Ref | None = None
    count: int | None = None


class Life(Fact):
    who: Ref
    total: int


class NothingElse(Fact):
    who: Ref


class Wish(Statement):
    """The answer to a choice that is coming: a `topic` of the choice call, and a reference or a plain value.

    `source` is whose spell or ability asks, and `about` what the choice concerns, where those were said.
    """

    topic: str
    value: object
    source: Ref | None = None
    about: Ref | None = None


class Action(Statement):
    """`who` is None if nobody said."""

    who: Ref | None


class Use(Action):
    """ "Uses", or a card as the subject: whichever of casting and activating suits the card."""

    what: Ref
    wishes: tuple[Wish, ...] = ()


class Play(Use):
    """Casts a spell, or plays a land."""


class Activate(Use):
    """`which` is a keyword's name, or an ability's place among the activated ones, from 1."""

    which: str | int | None = None


class Attack(Action):
    attackers: Ref
    target: Ref | None = None


class Block(Action):
    """With no `blockers`, there is no block."""

    blockers: Ref | None
    attacker: Ref | None = None


class Concede(Action):
    pass


class Do(Action):
    """An effect from a source that nobody named."""

    effect: Effect


class Happens(Statement):
    """An observation: play goes on until it is so. It is caused only if nothing described brings it about."""

    pattern: Pattern


class Timing(Statement):
    """When the next statement is. Without one, what is on the stack resolves first."""


class InResponse(Timing):
    to: Ref | None = None


class Now(Timing):
    """With no waiting for a better moment."""


class Afterwards(Timing):
    """Once the stack is empty."""


class At(Timing):
    """In the next such step of `whose` turn. With `later`, not in the present turn."""

    step: Step | None
    whose: Ref | None = None
    later: bool = False


class Before(Timing):
    """At the last moment before a step."""

    step: Step
