"""What a story says of how play goes on, beyond the plain actions and timings of `statements`."""

from engine.model.events import Pattern
from engine.model.steps import Step
from engine.model.terms import Ref, Test
from engine.scenario.scenario import Question, Statement
from engine.scenario.statements import Action, At, Attack, Block, Happens, InResponse, Now, Timing


class JustBefore(Timing):
    """At the last moment at which a player can act before such an event."""

    pattern: Pattern


class KeepsPriority(InResponse):
    """It bears only on a play that follows."""


class FirstChance(InResponse):
    """At once, unless what follows needs a permanent that is still a spell."""


class Passing(At):
    """A step that is told of for what happens in it: "I untap and draw". A play that follows may be in a later one."""


class Reached(At):
    """ "We go to blocks": a play that follows is made then, but a question is about how the combat ends."""


class Deadline(At):
    """ "Before the end step": a play is made at the last chance, and a question is about all that happens until then.

    For a question, that takes in the step that it goes `through`.
    """

    through: Step | None = None


class Past(At):
    """ "After combat damage": a play is made at once, and what is asked to happen may do so at any time from then."""


class Flashback(Statement):
    """Told in the past tense, of this turn or a step of it. It may come before all else, and must if `sure`."""

    statements: tuple[Statement, ...]
    sure: bool


class HitTaken(Reached):
    """A player "takes the damage" of an attack. That is dealt before their next play, but may only mean no blocks."""


class InCombat(Timing):
    """In the combat phase of this turn that has that `place`, from 1, or in such another `step`."""

    place: int
    step: Step = Step.BEGIN_COMBAT


class AfterTriggers(Timing):
    """Once so many of the triggers that wait together have resolved. With no `number`, all but one.

    Unless it `holds`, play may go on from there.
    """

    number: int | None
    holds: bool = True


class Subject(Statement):
    """Whom a sentence is about, where nothing else in it says so, for the sake of the "their" that follows."""

    who: Ref


class Anew(Statement):
    """What follows is "another", so it may be besides all that the play before it does."""


class Meanwhile(Now):
    """In the midst of the attack or block that has just been told, and so before its damage."""


class Firstly(Statement):
    """ "First", which puts nothing out of order only at the start of a story."""


class Unsettled(Statement):
    """What is told before it only "would" happen, so nothing more may be done once it has been played out."""


class Later(Timing):
    """Once the stack is empty, and a combat under way is over. Unless it is `sure`, that may not be waited for."""

    sure: bool = True


class Beforehand(Statement):
    """What "had" been done, which comes before the rest wherever it is told."""

    statements: tuple[Statement, ...]


class WornOff(Timing):
    """Once a lasting effect has ended. With no `source`, it is the first to end."""

    source: Ref | None = None


class OnTurn(Timing):
    """In the turn of that number of the player who acts then."""

    number: int


class Arrives(Happens):
    """An entering in combat, or with counters, which it is given if it has none of its own."""

    counters: tuple[tuple[int, str], ...] = ()
    attacking: bool = False


class Inflicted(Happens):
    """What a player is said to bring about, as in "I kill it". If combat does not, it is done before the damage."""

    who: Ref | None = None


class Again(Happens):
    """It has happened once before, whether or not that was told."""


class Recalled(Happens):
    """A "when" clause, which may speak of the event that was told last."""


class InFight(Happens):
    """It comes of combat damage, so nothing else may bring it about in a story that has a combat."""

    first_strike: bool = False


class Lethal(Happens):
    """Damage that is as much as is needed to kill."""


class Reaches(Statement):
    """A life total, or with a `kind` the "power", the "toughness" or the number of such counters, comes to `number`.

    Its `way` is -1 if it is said to go down to that, and 1 if up.
    """

    what: Ref
    number: int
    kind: str | None = None
    way: int = 0


class Aftermath(Statement):
    """What is said to have come of the action before it, once the stack is empty and any combat `fought` out."""

    question: Question
    fought: bool = False


class AttackingFor(Statement):
    """The attackers have so much power in all. None is enough to be lethal."""

    power: int | None


class InEndStep(At):
    """The step is named, so that the cleanup step is not meant."""


class Forthwith(Timing):
    """ "As soon as it is cast" is while it is on the stack, or loosely once it has resolved."""


class Struck(Statement):
    """It takes so much combat damage, and the story does not say from what."""

    victim: Ref
    amount: int


class Clash(Statement):
    """Two creatures meet in combat. Which of them attacks is open, unless the story has said."""

    one: Ref
    other: Ref


class Slays(Statement):
    """In combat if the killer is a creature that has no other way, and `otherwise` by an ability."""

    killer: Ref
    victim: Ref
    otherwise: tuple[Statement, ...]


class BlockEach(Action):
    """Each attacker is blocked by its own creature of this description."""

    blocker: Ref


class Ensuing(Test):
    """Is a reflexive triggered ability (603.12)."""


class PutOff(Test):
    """Is a delayed triggered ability (603.7)."""


class Impending(Statement):
    """The subject of a sentence that opens with a `moment` such as "on their turn"."""

    who: Ref
    moment: At
    attacks: bool


class Ceases(Statement):
    """It stops having that type: through what is under way, as an effect ends, or else by one that nobody named."""

    what: Ref
    type: str


class NextController(Ref):
    """Some opponent of whoever controls it now."""

    of: Ref


class FirstTurn(At):
    """Of the game, or of the one that has been restarted."""


class Starts(Statement):
    """Whether a player takes the first turn of the game."""

    who: Ref
    is_first: bool


class Restarted(Action):
    """The ability that has been used restarts the game."""


class Only(Ref):
    """These attackers or blockers, and no others."""

    what: Ref


class SoleAttack(Attack):
    """No other creature attacks."""


class SoleBlock(Block):
    """No other creature blocks."""


class Dictated(Statement):
    """The play before it is one that `master` has `subject` make, which takes control of that player (723).

    If it `is_loose`, a requirement to attack or block may be meant, and it is checked only where it is asked.
    """

    master: Ref
    subject: Ref
    is_loose: bool = False


class FullCircle(Timing):
    """In the next turn of the player whose turn it is."""
