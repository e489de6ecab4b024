"""How a sentence bears on those before it: it may follow them, continue one, amend one or take one's place."""

from collections.abc import Callable
from typing import Any, TypeVar

from engine.model.conditions import Did, Not
from engine.model.continuous import Affects
from engine.model.effects.flow import (
    About,
    Apply,
    As,
    Choose,
    Delay,
    ForEach,
    If,
    May,
    Reflexive,
    Regarding,
    Sequence,
    Unless,
    Upgrade,
    Where,
    sequence,
    steps_of,
)
from engine.model.effects.zones import Move
from engine.model.node import walk
from engine.model.references import Pronoun
from engine.model.terms import Ability, Condition, Effect

E = TypeVar("E", bound=Effect)

_INSIDE: dict[type, str] = {If: "then", Where: "body"} | dict.fromkeys(
    (About, As, Delay, ForEach, May, Reflexive, Regarding, Unless), "effect"
)
_NOT_DONE = Not(Did())


def amended(effect: Effect, kind: type[E], change: Callable[[E], Effect | None], *, anywhere: bool = False) -> Any:
    """The effect with its last instruction changed, or None if that is not of this kind.

    With `anywhere`, it is the last instruction of this kind, whatever follows it.
    """
    if isinstance(effect, kind):
        return change(effect)
    if isinstance(effect, Sequence):
        steps = effect.steps
        for at in range(len(steps))[::-1][: None if anywhere else 1]:
            if step := amended(steps[at], kind, change, anywhere=anywhere):
                return sequence(*steps[:at], step, *steps[at + 1 :])
        return None
    fields = ("usual", "instead") if isinstance(effect, Upgrade) else ()
    if type(effect) in _INSIDE:
        fields = ("otherwise",) if getattr(effect, "otherwise", None) else (_INSIDE[type(effect)],)  # type: ignore[assignment]
    changed = {field: amended(getattr(effect, field), kind, change, anywhere=anywhere) for field in fields}
    return effect.but(**changed) if changed and all(changed.values()) else None


def followed(before: Effect, sentence: Effect) -> Effect | None:
    """The next sentence of a paragraph. It is part of any delayed or reflexive trigger that the one before began."""
    if continued := _continued(before, sentence):
        return continued
    last = steps_of(before)[-1]
    if isinstance(last, Delay) and isinstance(last.effect, Move) and _refers_back(sentence):
        return None
    if isinstance(sentence, If) and isinstance(last, If) and {last.condition, sentence.condition} == {Did(), _NOT_DONE}:
        return otherwise(before, sentence.then)
    return sequence(before, sentence)


def _continued(before: Effect, sentence: Effect) -> Effect | None:
    *earlier, last = steps_of(before)
    if isinstance(last, Reflexive) and not isinstance(sentence, Reflexive) or _is_open(last, sentence):
        inner = followed(last.effect, sentence)  # type: ignore[attr-defined]
        return inner and sequence(*earlier, last.but(effect=inner))
    if isinstance(last, If) and not last.otherwise and (inner := _continued(last.then, sentence)):
        return sequence(*earlier, last.but(then=inner))
    return None


def _is_open(effect: Effect, sentence: Effect) -> bool:
    if not isinstance(effect, Delay):
        return False
    asks_after = isinstance(sentence, If) and sentence.condition in (Did(), _NOT_DONE)
    return asks_after or not effect.trailing and _refers_back(sentence)


def _refers_back(sentence: Effect) -> bool:
    return any(isinstance(node, Pronoun) for node in walk(sentence, Ability))


def otherwise(before: Effect, alternative: Effect) -> Effect | None:
    """ "Otherwise" answers the last "if", or failing that the last "may"."""
    answered: Effect | None = amended(before, If, lambda it: _or_else(it, alternative))
    if answered is None and isinstance(steps_of(before)[-1], May):
        return sequence(before, If(_NOT_DONE, alternative))
    return answered


def _or_else(effect: If, alternative: Effect) -> Effect | None:
    if effect.otherwise is None:
        return effect.but(otherwise=alternative)
    inner = otherwise(effect.otherwise, alternative)
    return inner and effect.but(otherwise=inner)


def upgraded(before: Effect, condition: Condition, instead: Effect) -> Effect | None:
    """ "Instead" takes the place of the steps that do the same sort of thing, or of the only step that there is."""
    steps = steps_of(before)
    last = steps[-1]
    if isinstance(last, Reflexive | Delay) or isinstance(last, If) and not (last.trailing or last.otherwise):
        field = _INSIDE[type(last)]
        inner = upgraded(getattr(last, field), condition, instead)
        return inner and sequence(*steps[:-1], last.but(**{field: inner}))
    span = _replaced(steps, steps_of(instead))
    if span is None:
        return None
    start, end = span
    return sequence(*steps[:start], Upgrade(sequence(*steps[start:end]), condition, instead), *steps[end:])


def _replaced(steps: tuple[Effect, ...], new: tuple[Effect, ...]) -> tuple[int, int] | None:
    sorts, wanted = list(map(_sort, steps)), list(map(_sort, new))
    starts = [at for at, sort in enumerate(sorts) if sort == wanted[0]]
    if starts:
        return starts[-1], 1 + max(at for at, sort in enumerate(sorts) if sort in wanted)
    alone = all(isinstance(step, Choose) for step in steps[:-1])
    return (len(steps) - 1, len(steps)) if alone or isinstance(steps[-1], Move) and isinstance(new[0], Move) else None


def _sort(effect: Effect) -> object:
    if type(effect) in _INSIDE:
        return _sort(steps_of(getattr(effect, _INSIDE[type(effect)]))[0])
    if isinstance(effect, Upgrade):
        return _sort(steps_of(effect.usual)[0])
    if isinstance(effect, Apply) and isinstance(effect.effect, Affects):
        return type(effect.effect.parts[0])
    return effect.to.zone if isinstance(effect, Move) else type(effect)
