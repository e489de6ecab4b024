"""How a sentence bears on those before it: it may follow them, continue one or amend one."""

from collections.abc import Callable
from typing import TypeVar

from engine.grammar.references import IT
from engine.model.amounts import CountersOn
from engine.model.conditions import Did, Not
from engine.model.continuous import FOREVER, Boost
from engine.model.effects.chance import Flips
from engine.model.effects.counters import MatchCounters, RemoveCounters
from engine.model.effects.flow import (
    COMPLIED,
    About,
    Again,
    Apply,
    As,
    Choose,
    Delay,
    ForEach,
    If,
    May,
    Reflexive,
    Regarding,
    Repeat,
    Sequence,
    Unless,
    Upgrade,
    Where,
    sequence,
    steps_of,
)
from engine.model.effects.mana import PayMana
from engine.model.effects.stack import Cast
from engine.model.effects.zones import Move
from engine.model.events import Kind, Pattern
from engine.model.node import substitute, walk
from engine.model.references import Done, Pronoun, Target
from engine.model.terms import Ability, Condition, Effect, Ref
from engine.model.zones import Zone

E = TypeVar("E", bound=Effect)

INSIDE: dict[type, str] = {If: "then", Where: "body"} | dict.fromkeys(
    (About, As, Delay, ForEach, May, Reflexive, Regarding, Unless), "effect"
)
_NOT_DONE = Not(Did())


class ThoseCounters(Effect):
    """Removes the counters that its sentence's condition counts, or puts as many `on` something."""

    on: Ref | None = None


def amended(
    effect: Effect, kind: type[E], change: Callable[[E], Effect | None], *, anywhere: bool = False
) -> Effect | None:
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
    if type(effect) in INSIDE:
        fields = ("otherwise",) if getattr(effect, "otherwise", None) else (INSIDE[type(effect)],)  # type: ignore[assignment]
    changed = {field: amended(getattr(effect, field), kind, change, anywhere=anywhere) for field in fields}
    return effect.but(**changed) if changed and all(changed.values()) else None


def followed(before: Effect, sentence: Effect) -> Effect | None:
    """The next sentence of a paragraph. It is part of any delayed or reflexive trigger that the one before began."""
    if _comes_too_late(sentence):
        return None
    if again := next((node for node in walk(sentence, Ability) if isinstance(node, Again)), None):
        return Repeat(sequence(before, sentence), 2 if again.once else None, on_demand=True)
    if continued := _continued(before, sentence):
        return continued
    last = steps_of(before)[-1]
    if isinstance(last, Delay) and isinstance(last.effect, Move) and _refers_back(sentence):
        if last.effect.to.zone is Zone.BATTLEFIELD and isinstance(sentence, About) and _is_for_good(sentence.effect):
            return sequence(*steps_of(before)[:-1], last.but(effect=sequence(last.effect, sentence)))
        # What is only to be exiled later is there to be spoken of now. What is to come back is not.
        is_there = last.trailing and last.effect.to.zone is Zone.EXILE and isinstance(sentence, Apply)
        return sequence(before, sentence) if is_there else None
    if _awaits_exile(last) and Done("exiled") in walk(sentence, Ability):
        return None
    if isinstance(last, PayMana) and isinstance(sentence, If) and sentence.condition == _NOT_DONE:
        # 118.3c: nobody has to activate mana abilities, so a player who is told to pay may fail to.
        return sequence(*steps_of(before)[:-1], May(last), sentence)
    if isinstance(sentence, If) and isinstance(last, If) and {last.condition, sentence.condition} == {Did(), _NOT_DONE}:
        return otherwise(before, sentence.then)
    return sequence(before, sentence)


def _is_for_good(effect: Effect) -> bool:
    return isinstance(effect, Apply) and effect.duration == FOREVER


def _comes_too_late(sentence: Effect) -> bool:
    """ "It can't be regenerated", with no duration, amends a destruction and is nothing by itself."""
    lasting = (node for node in walk(sentence, Ability) if isinstance(node, Apply) and node.duration == FOREVER)
    return any(isinstance(it, Pattern) and it.kind is Kind.REGENERATE for node in lasting for it in walk(node, Ability))


def _awaits_exile(effect: Effect) -> bool:
    """What a replacement effect is to exile is not exiled yet."""
    moves = (node for node in walk(effect, Ability) if isinstance(node, Move))
    return isinstance(effect, Apply) and any(move.to.zone is Zone.EXILE for move in moves)


def at_the_end(effect: Effect, qualify: Callable[[Effect], Effect]) -> Effect:
    """In "do this, then do that unless ...", the closing words bear on the last instruction alone."""
    *earlier, last = steps_of(effect) or (effect,)
    return sequence(*earlier, qualify(last))


def in_one_breath(first: Effect, rest: Effect) -> Effect:
    """In "this gets +2/+0 and that gets +0/+2 until end of turn", the duration covers both."""
    return sequence(lasting_like(rest, first), rest)


def lasting_like(model: Effect, effect: Effect) -> Effect:
    """A boost with no duration of its own takes that of the instruction that it goes with."""
    boosts = any(isinstance(node, Boost) for node in walk(effect, Ability))
    durations = [node.duration for node in walk(model, Ability) if isinstance(node, Apply)]
    return substitute(effect, FOREVER, durations[-1]) if boosts and durations else effect


def _continued(before: Effect, sentence: Effect) -> Effect | None:
    *earlier, last = steps_of(before)
    if (
        _is_in_the_loop(last, sentence)
        or isinstance(last, Reflexive)
        and not isinstance(sentence, Reflexive)
        or _is_open(last, sentence)
    ):
        inner = followed(last.effect, sentence)  # type: ignore[attr-defined]
        return inner and sequence(*earlier, last.but(effect=inner))
    if isinstance(last, May) and _brings_back(last.effect) and _hangs_on(If(Did(), last.effect), earlier, sentence):
        return sequence(*earlier, May(sequence(last.effect, sentence)))
    is_open = isinstance(last, If) and not last.otherwise
    if isinstance(last, If) and is_open and (COMPLIED in walk(sentence, Ability) or _hangs_on(last, earlier, sentence)):
        return sequence(*earlier, last.but(then=sequence(last.then, sentence)))
    if isinstance(last, If) and is_open and (inner := _continued(last.then, sentence)):
        return sequence(*earlier, last.but(then=inner))
    return None


def _brings_back(effect: Effect) -> bool:
    first = steps_of(effect)[0]
    return isinstance(first, Move) and first.to.zone is Zone.BATTLEFIELD


def _hangs_on(reward: If, earlier: list[Effect], sentence: Effect) -> bool:
    """After "if you do, tap target creature", what is said of "that creature" is part of the reward too."""
    brings_in = any(isinstance(it, Target | Choose) for it in walk(reward.then, Ability))
    if reward.trailing or not brings_in or isinstance(sentence, If | Reflexive):
        return False
    is_alone = not any(isinstance(it, Target) for it in walk((*earlier, sentence), Ability))
    is_plain = not any(isinstance(it, Delay | Reflexive) for it in walk(reward.then, Ability))
    return is_alone and is_plain and (_refers_back(sentence) or Done("chosen") in walk(sentence, Ability))


def _is_in_the_loop(effect: Effect, sentence: Effect) -> bool:
    """In "for each creature, flip a coin. If you win the flip, ...", there is a flip to ask after each time."""
    asks_after = isinstance(sentence, If) and any(
        isinstance(it, Did | Flips) or it == IT and not sentence.trailing for it in walk(sentence.condition)
    )
    return isinstance(effect, ForEach) and (asks_after or isinstance(sentence, Reflexive))


def _is_open(effect: Effect, sentence: Effect) -> bool:
    if not isinstance(effect, Delay):
        return False
    asks_after = isinstance(sentence, If) and sentence.condition in (Did(), _NOT_DONE)
    return asks_after or effect.reflexive or not effect.trailing and _refers_back(sentence)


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


def declined(before: Effect, action: Effect, alternative: Effect) -> Effect | None:
    """ "If you don't put it onto the battlefield" is "if you don't", when that is what was just offered."""

    def offers_it(offer: May) -> Effect | None:
        last = steps_of(offer.effect)[-1]
        alike = isinstance(last, Move) and isinstance(action, Move) and last.to.zone is action.to.zone
        return offer if alike or isinstance(last, Cast) and isinstance(action, Cast) else None

    return sequence(before, If(_NOT_DONE, alternative)) if amended(before, May, offers_it) else None


def conditional(condition: Condition, effect: Effect) -> Effect | None:
    """ "Those counters" are the ones that the condition speaks of."""
    for those in [node for node in walk(effect, Ability) if isinstance(node, ThoseCounters)]:
        counts = [node for node in walk(condition) if isinstance(node, CountersOn)]
        if len(counts) != 1 or any(isinstance(node, Target) for node in walk(condition)):
            return None
        kind, holder = counts[0].kind, getattr(condition, "what", counts[0].on)
        meant = MatchCounters(kind, holder, those.on) if those.on else RemoveCounters(None, kind, holder)
        effect = substitute(effect, those, meant)
    return If(condition, effect)
