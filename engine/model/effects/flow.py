"""Effects that order, choose among or put off other effects."""

from engine.model.continuous import Duration
from engine.model.events import Pattern
from engine.model.terms import Amount, Condition, Continuous, Effect, Quantity, Ref


class Sequence(Effect):
    steps: tuple[Effect, ...]


class As(Effect):
    """Each of these players carries out the effect, as the `Actor`; if `one_by_one`, starting with you."""

    who: Ref
    effect: Effect
    one_by_one: bool = False


class About(Effect):
    """A sentence whose subject is an object, before that is put in the place of each `Doer`."""

    what: Ref
    effect: Effect


class Regarding(Effect):
    """An effect that says several things of one object, before that is put in the place of each `Topic`."""

    what: Ref
    effect: Effect


class Topic(Ref):
    pass


class Simultaneously(Effect):
    """The events of all the parts happen as one batch."""

    parts: tuple[Effect, ...]


class May(Effect):
    effect: Effect


class AnyMay(Effect):
    """Each of these players is offered it in turn order. It counts as done if any of them takes it up."""

    who: Ref
    effect: Effect


class If(Effect):
    """`trailing` tells the binder that the condition came last in the words."""

    condition: Condition
    then: Effect
    otherwise: Effect | None = None
    trailing: bool = False


class Whether(Quantity):
    """1 if the condition holds, or else 0."""

    condition: Condition


class Upgrade(Effect):
    """ "Do this. If ..., do that instead." The targets of `usual` are chosen either way (614.15)."""

    usual: Effect
    condition: Condition
    instead: Effect


class Unless(Effect):
    effect: Effect
    who: Ref
    cost: Effect


class Either(Effect):
    """The acting player picks one as the effect happens."""

    options: tuple[Effect, ...]


class Modal(Effect):
    """Modes are chosen as the spell or ability is put on the stack (700.2)."""

    modes: tuple[Effect, ...]
    least: int = 1
    most: int = 1


class ForEach(Effect):
    """The effect happens once for each thing selected, which is then all that the selection stands for."""

    what: Ref
    effect: Effect


class Choose(Effect):
    """Brings things into the text for the instructions that follow. If `remembered`, they are "the chosen" ones."""

    what: Ref
    remembered: bool = False


class Repeat(Effect):
    """If it is `on_demand`, it goes round again only after an `Again`, and `times` is the most, or None."""

    effect: Effect
    times: Amount | None
    on_demand: bool = False


class Again(Effect):
    """ "Repeat this process." """

    once: bool = False


class Where(Effect, Continuous):
    """ "..., where X is ...", before the definition is put in X's place."""

    body: Effect | Continuous
    amount: Amount


class Delay(Effect):
    """A delayed triggered ability (603.7). It triggers once, unless it has a duration and is not marked `once`.

    One that is `reflexive` waits for nothing: it triggers at once on what the ability has done so far (603.12).
    """

    patterns: tuple[Pattern, ...]
    effect: Effect
    duration: Duration | None = None
    once: bool = False
    trailing: bool = False
    reflexive: bool = False


class Reflexive(Effect):
    """ "When you do, ..." (603.12)."""

    effect: Effect


class Apply(Effect):
    """Starts a continuous effect (611.2)."""

    effect: Continuous
    duration: Duration


class Divided(Effect):
    """An amount shared out, at least 1 each. Among targets, that is done as they are chosen (601.2d)."""

    amount: Amount
    among: Ref


class Noted(Ref):
    """The things that an earlier instruction set apart under this name."""

    name: str


def sequence(*effects: Effect) -> Effect:
    """The effects in order, as one flat sequence."""
    steps = tuple(step for effect in effects for step in steps_of(effect))
    return steps[0] if len(steps) == 1 else Sequence(steps)


def steps_of(effect: Effect) -> tuple[Effect, ...]:
    return effect.steps if isinstance(effect, Sequence) else (effect,)


NOTHING, TOPIC = Sequence(()), Topic()
COMPLIED = Noted("complied")
"""The players who took up the instruction before, and could carry it out."""
