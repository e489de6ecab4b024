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

    `source` is whose spell or ability asks, `about` what the choice concerns and `who` the chooser, where those were
    said. Some topics are the players' own: a "word" is a color, a type or a number that is named; "spent" is the mana
    that is paid, and a "mana ability" is an `Activate` that makes some of it; an "effect" is what a spell or ability
    is used for, which steers its mode and its offers.
    """

    topic: str
    value: object
    source: Ref | None = None
    about: Ref | Effect | None = None
    who: Ref | None = None


ANY_COST, EVERY_MODE, THE_REST = "any", "every", "rest"
"""Values of wishes: whichever cost is not the usual one, all the modes, and all that is not assigned otherwise."""

UNDER_WAY = Wish("under way", True)
"""Marks words that may only say more of the use of a card that was told last: "to pay its cost"."""

MOST_REPEATS, SEVERAL = 50, "several"


class Action(Statement):
    """`who` is None if nobody said."""

    who: Ref | None


class Use(Action):
    """ "Uses", or a card as the subject: whichever of casting, activating and triggering suits the card.

    `which` picks an ability: a keyword's name, "mana", "loyalty", "triggered", a loyalty cost such as "+1", or its
    place from 1, with -1 for the last. "+1#2" is the second of those that go by "+1".
    """

    what: Ref
    wishes: tuple[Wish, ...] = ()
    which: str | int | None = None

    def said(self, topic: str) -> list[object]:
        return [wish.value for wish in self.wishes if wish.topic == topic]


class Play(Use):
    """Casts a spell, or plays a land."""


class Activate(Use):
    pass


class Attack(Action):
    attackers: Ref
    target: Ref | None = None


class HoldBack(Action):
    """Not attacking."""

    creatures: Ref


class Block(Action):
    """With no `blockers`, there is no block."""

    blockers: Ref | None
    attacker: Ref | None = None


class Unlock(Action):
    room: Ref


class Concede(Action):
    pass


class Do(Action):
    """An effect. It is looked for in what play brings about, and failing that it comes from a source that nobody named.

    With a `source`, only that can bring it about.
    """

    effect: Effect
    source: Ref | None = None


class Happens(Statement):
    """An observation: play goes on until it is so. It is caused only if nothing described brings it about."""

    pattern: Pattern


class Meant(Happens):
    """What the play before it is for. Play does not wait for it, and only a "can" question insists on it."""


class Expected(Happens):
    """What the play before it is said to do. It must come true in the end, unless someone responds."""


class Timing(Statement):
    """When the next statement is. Without one, what is on the stack resolves first."""


class Recap(Timing):
    """ "After I cast it": an action that may have been told already, and then is not taken again."""

    action: Action


class InResponse(Timing):
    to: Ref | None = None


class Then(Timing):
    """What follows is no response, unless it has to be."""


class Wanting(Timing):
    """What follows is only an aim. It is done, unless it is then asked how it could be."""


class Still(Timing):
    """Once the last response has resolved, but before what it responded to."""


class Now(Timing):
    """With no waiting for a better moment."""


class Afterwards(Timing):
    """Once the stack is empty."""


class After(Timing):
    """Once a spell or ability has left the stack. With no `what`, that is the last one spoken of."""

    what: Ref | None = None


class Resolving(Timing):
    """As a spell or ability resolves. Unless it is `strict`, just afterwards will do too."""

    what: Ref | None = None
    strict: bool = True


class At(Timing):
    """In the next such step of `whose` turn, or one of the steps that would `also` do. With `later`, not in this one.

    With no step, it is at whichever moment of that turn suits.
    """

    step: Step | None
    whose: Ref | None = None
    later: bool = False
    also: tuple[Step, ...] = ()


class TurnLater(Timing):
    """ "Next turn" is that of the player who acts then. If the turn is `passed`, it is just the one that follows."""

    passed: bool = False


class Before(Timing):
    """At the last moment before a step."""

    step: Step
