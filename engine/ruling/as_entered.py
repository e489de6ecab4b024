"""A permanent that was there all along has what it got as it entered, and what it has given itself since."""

from collections.abc import Iterable

from engine.game.context import Context, These
from engine.game.copy_effects import copied
from engine.game.meanings import holds, perform, value
from engine.game.objects import Casting, GameObject
from engine.game.reading.history import EXILED_WITH
from engine.game.rule_changes import of_object
from engine.game.stops import NotSimulated
from engine.game.trace import counted
from engine.model.abilities import Static, Triggered, spelled_out
from engine.model.amounts import X
from engine.model.choices import Name
from engine.model.continuous import FOREVER, Affects
from engine.model.designations import Dawn
from engine.model.effects.attainments import Attain
from engine.model.effects.chance import RollDice
from engine.model.effects.counters import AddCounters
from engine.model.effects.flow import Apply, Choose, Either, steps_of
from engine.model.effects.life import PayLife
from engine.model.effects.permanents import ChooseProtector
from engine.model.effects.zones import Move, Sacrifice
from engine.model.node import walk
from engine.model.references import THIS
from engine.model.replacements import (
    AsEnters,
    EnterAsCopy,
    EnterChanged,
    EnterEither,
    EnterIf,
    EnterWith,
    Outcome,
    Replacement,
)
from engine.model.terms import Ability, Effect
from engine.model.zones import Zone
from engine.ruling.particulars import establish
from engine.ruling.stops import Contradiction
from engine.scenario.descriptions import CastBefore

_STAYING = (Name, Choose, Attain, ChooseProtector, Dawn, RollDice, AddCounters)
_REMEMBERED = (PayLife, Move, Sacrifice)
"""What it gave up as it entered, which its other abilities may ask after."""


def as_it_entered(permanent: GameObject) -> None:
    """It has the counters that it entered with, unless it was said to have others, and its choices are made.

    707.2: what became a copy later did not enter as one, and has only what it got as itself.
    """
    if own := permanent.memory.get("became a copy"):
        for outcome in _counters_on_entering(own.abilities):
            _redo(outcome, permanent, Context.of(permanent))
        return
    for effect in list(of_object(permanent)):
        change = effect.change
        if not (isinstance(change, Replacement) and change.pattern.subject == THIS and effect.is_on):
            continue
        _redo(change.outcome, permanent, effect.context)
    for lost in _lost_ways_of_entering(permanent):
        if permanent.game.guess(permanent.base.name, "was there before it lost its abilities", (True, False)):
            _redo(lost, permanent, Context.of(permanent))
    for extra in permanent.memory.pop("entered with", ()):
        _redo(extra, permanent, Context.of(permanent))


def _lost_ways_of_entering(permanent: GameObject) -> list[Outcome]:
    gone = (it for it in permanent.base.abilities if it not in permanent.traits.abilities and not permanent.face_down)
    return _counters_on_entering(gone)


def _counters_on_entering(abilities: Iterable[Ability]) -> list[Outcome]:
    changes = (it.effect for it, _ in spelled_out(abilities) if isinstance(it, Static))
    return [it.outcome for it in changes if isinstance(it, Replacement) and isinstance(it.outcome, EnterWith)]


def _redo(outcome: Outcome, permanent: GameObject, context: Context) -> None:
    game = permanent.game
    if isinstance(outcome, EnterWith) and outcome.kind not in permanent.memory.get("stated", ()):
        if X() in walk(outcome) and not permanent.casting:
            permanent.casting = Casting(Zone.HAND, game.guess(permanent.traits.name, "X", (3, 1, 6)))
        if number := value(outcome.amount, context) or _enough_to_live(outcome, permanent):
            permanent.counters[outcome.kind] += number
            game.assume(f"{permanent} still has what it entered with: {counted(number, f'{outcome.kind} counter')}.")
    elif isinstance(outcome, EnterChanged) and outcome.copiable:
        permanent.base = copied(permanent.base, outcome.changes, context)
    elif isinstance(outcome, EnterChanged):
        perform(Apply(Affects(These((permanent,)), outcome.changes), FOREVER), context)
    elif isinstance(outcome, EnterEither):
        _redo(
            game.guess(f"{permanent} ({-permanent.identity})", "way of entering", outcome.options), permanent, context
        )
    elif isinstance(outcome, EnterIf) and "copy of" in permanent.memory and holds(outcome.condition, context):
        _redo(outcome.outcome, permanent, context)
    elif isinstance(outcome, AsEnters):
        _choose_again(outcome, permanent, context)
    elif isinstance(outcome, EnterAsCopy) and "copy of" not in permanent.memory:
        raise Contradiction(f"Say what {permanent} is a copy of.")
    game.changed()


def _enough_to_live(outcome: EnterWith, permanent: GameObject) -> int:
    """What its counters were counted from is not told, but it would not be there if that had been nothing."""
    if outcome.kind != "+1/+1" or permanent.casting or not permanent.is_a("creature") or permanent.toughness > 0:
        return 0
    return permanent.game.guess(permanent.base.name, "number of +1/+1 counters", (2, 5)) - permanent.toughness


def _choose_again(outcome: AsEnters, permanent: GameObject, context: Context) -> None:
    """Only what stays with it is done over. What it did to the rest of the game is in the board as that is told."""
    game, steps = permanent.game, steps_of(outcome.effect)
    choices = [step for step in steps if any(isinstance(node, _STAYING) for node in walk(step))]
    for choice in choices:
        if not _is_settled(choice, permanent):
            perform(choice, context)
    kinds = {it.kind for it in walk(outcome.then) if isinstance(it, EnterWith)} - permanent.memory.get("stated", set())
    for kind in () if choices else sorted(kinds):
        game.assume(f"{permanent} got no {kind} counters as it entered.")
    is_told = any(it.memory.get(EXILED_WITH) is permanent for it in game.zone(Zone.EXILE))
    if not (choices or outcome.then or is_told) and isinstance(outcome.effect, _REMEMBERED):
        raise NotSimulated(f"Tell of {permanent} being cast, and I will play that out.")


def as_far_as_it_has_read(saga: GameObject) -> None:
    """A Saga still has what its chapters so far have given it for good."""
    for ability in saga.base.abilities:
        if isinstance(ability, Triggered) and 0 < (ability.chapter or 0) <= saga.counters["lore"]:
            effect = ability.effect
            if (
                isinstance(effect, Apply)
                and effect.duration == FOREVER
                and getattr(effect.effect, "what", None) == THIS
            ):
                perform(effect, Context.of(saga, ability))


def _is_settled(choice: Effect, permanent: GameObject) -> bool:
    if isinstance(choice, ChooseProtector):
        return permanent.protector is not None
    if isinstance(choice, Choose):
        return "chosen" in permanent.memory
    if isinstance(choice, Either):
        return any(isinstance(it, Attain) and f"attained {it.state}" in permanent.memory for it in choice.options)
    return isinstance(choice, Name) and choice.fills in permanent.memory


def count_its_casting(permanent: GameObject) -> None:
    """903.8: a commander that is on the battlefield has been cast at least once."""
    game = permanent.game
    if permanent.commander and not any(it.origin is Zone.COMMAND and it.subject is permanent for it in game.log):
        establish(CastBefore(1), permanent, Context.of(permanent))
        game.assume(f"{permanent} has been cast from the command zone once.")
