"""Finding what "instead" takes the place of (614.15), which may be on an earlier line of a spell."""

from typing import Any

from engine.grammar.antecedents import Antecedent
from engine.grammar.binding import WAYS, Binder, Unbound
from engine.grammar.joining import INSIDE, amended, lasting_like
from engine.grammar.matcher import phrase
from engine.grammar.verbs.antecedents import Rest
from engine.grammar.ways.references import handle
from engine.model.amounts import LastAmount
from engine.model.continuous import Affects
from engine.model.effects.flow import (
    About,
    Apply,
    Choose,
    Delay,
    Either,
    If,
    May,
    Reflexive,
    Sequence,
    Upgrade,
    Where,
    sequence,
    steps_of,
)
from engine.model.effects.tokens import Create
from engine.model.effects.zones import Move
from engine.model.node import map_children, substitute, walk
from engine.model.references import THIS, Both, Done, Pronoun, Same, Selection, Target
from engine.model.terms import Ability, Amount, Condition, Effect, Quantity, Ref


class Loose(Effect):
    """An upgrade before it is joined to the usual effect. `instead` is a whole effect, or only a new number."""

    condition: Condition
    instead: Effect


class Renumbered(Effect):
    """ "It deals 4 damage" or "create three of those tokens": the last instruction of a sort, with another number."""

    sort: type[Effect]
    field: str
    amount: Amount


def _joined(before: Effect, loose: Loose) -> Effect | None:
    if isinstance(new := loose.instead, Renumbered):
        return amended(before, new.sort, lambda usual: Upgrade(usual, loose.condition, new), anywhere=True)
    return _upgraded(before, loose.condition, loose.instead)


def _upgraded(before: Effect, condition: Condition, instead: Effect) -> Effect | None:
    """ "Instead" takes the place of the steps that do the same sort of thing, or of the only step that there is."""
    steps = steps_of(before)
    last = steps[-1]
    is_long_offer = isinstance(last, May) and steps_of(last.effect)[1:] and not isinstance(steps_of(instead)[0], May)
    if (
        is_long_offer
        or isinstance(last, Reflexive | Delay)
        or isinstance(last, If)
        and not (last.trailing or last.otherwise)
    ):
        field = INSIDE[type(last)]
        inner = _upgraded(getattr(last, field), condition, instead)
        return inner and sequence(*steps[:-1], last.but(**{field: inner}))
    span = _replaced(steps, steps_of(instead))
    if span is None:
        return None
    start, end = span
    if isinstance(instead, Move) and isinstance(instead.what, Pronoun) and instead.what.filter.plural:
        # With all of them taken, there is no rest to put anywhere.
        end += sum(isinstance(step, Move) and isinstance(step.what, Rest) for step in steps[end : end + 1])
    usual = sequence(*steps[start:end])
    return sequence(*steps[:start], Upgrade(usual, condition, lasting_like(usual, instead)), *steps[end:])


def _replaced(steps: tuple[Effect, ...], new: tuple[Effect, ...]) -> tuple[int, int] | None:
    sorts, wanted = list(map(_sort, steps)), list(map(_sort, new))
    starts = [at for at, sort in enumerate(sorts) if sort == wanted[0]]
    if starts:
        return starts[-1], 1 + max(at for at, sort in enumerate(sorts) if sort in wanted)
    alone = all(isinstance(step, Choose) for step in steps[:-1])
    return (len(steps) - 1, len(steps)) if alone or isinstance(steps[-1], Move) and isinstance(new[0], Move) else None


def _sort(effect: Effect) -> object:
    if type(effect) in INSIDE:
        steps = steps_of(getattr(effect, INSIDE[type(effect)]))
        return _sort(next((it for it in steps if not isinstance(it, Choose) or it.remembered), steps[0]))
    if isinstance(effect, Either):
        return _sort(effect.options[-1])
    if isinstance(effect, Upgrade):
        return _sort(steps_of(effect.usual)[0])
    if isinstance(effect, Apply) and isinstance(effect.effect, Affects):
        return type(effect.effect.parts[0])
    return effect.to.zone if isinstance(effect, Move) else type(effect)


def _sequence(binder: Binder, effect: Sequence) -> Any:
    for at, step in enumerate(effect.steps):
        if at and isinstance(step, Loose) and (joined := _joined(sequence(*effect.steps[:at]), step)):
            return binder.bind(sequence(joined, *effect.steps[at + 1 :]))
    return WAYS[Effect](binder, effect)


def _stray(binder: Binder, loose: Loose) -> Effect:
    raise Unbound


def _upgrade(binder: Binder, upgrade: Upgrade) -> Effect:
    """Afterwards, "it" is what was selected by whichever of the two was carried out."""
    if isinstance(upgrade.instead, Renumbered):
        return _renumbered(binder, upgrade, upgrade.instead)
    before = binder.much
    bound = Upgrade(*_usual_and_condition(binder, upgrade), binder.bind(upgrade.instead))
    if LastAmount() in walk(bound.instead) and before != LastAmount():
        raise Unbound
    usual, instead = (_selected(effect) for effect in (bound.usual, bound.instead))
    if usual and instead:
        either, words = Both((handle(usual[-1]), handle(instead[-1]))), instead[-1].filter
        binder.mentioned += [Antecedent(either, words.but(plural=it[-1].filter.plural)) for it in (usual, instead)]
    return bound


def _usual_and_condition(binder: Binder, upgrade: Upgrade) -> tuple[Effect, Condition]:
    """A token that the usual effect would create is not there to be asked about, or to be copied instead."""
    before = len(binder.mentioned)
    usual = binder.bind(upgrade.usual)
    binder.mentioned[before:] = [it for it in binder.mentioned[before:] if it.ref != Done("created")]
    return usual, binder.bind(upgrade.condition)


def _selected(effect: Effect) -> list[Selection]:
    return [node for node in walk(effect, (Selection, Quantity, Condition, Ability)) if isinstance(node, Selection)]


def _renumbered(binder: Binder, upgrade: Upgrade, new: Renumbered) -> Effect:
    usual, condition = _usual_and_condition(binder, upgrade)
    with binder.passing():
        amount = binder.bind(new.amount)
    verbs = [part for part in walk(usual, Ability) if isinstance(part, Effect) and hasattr(part, new.field)]
    if len(verbs) != 1:
        raise Unbound
    if isinstance(verbs[0], Create):
        tokens, words = verbs[0].leaves()
        binder.mention(tokens, words)
        binder.mention(tokens, words.but(plural=True))
    return Upgrade(usual, condition, _again(substitute(usual, verbs[0], verbs[0].but(**{new.field: amount}))))


def _again(tree: Any) -> Any:
    """Bound words, with each target in them referred back to rather than chosen a second time."""
    if isinstance(tree, Target):
        return Same(tree.label)
    return tree if isinstance(tree, Ability) else map_children(tree, _again)


def _more_damage(source: Ref, amount: Amount) -> Effect | None:
    return Renumbered(About, "amount", amount) if isinstance(source, Pronoun) or source == THIS else None


INSIDE[Loose] = "instead"
WAYS.update({Sequence: _sequence, Loose: _stray, Upgrade: _upgrade})

phrase("renumbered", "{object} deal {harm}", _more_damage)
phrase("renumbered", "create {count} of those tokens", lambda count: Renumbered(Create, "count", count), cost=-1)
phrase("renumbered", "excess damage be dealt to that creature's controller", Renumbered(About, "overflows", True))
phrase("substitute", "{statement}")
phrase("substitute", "{renumbered}")
phrase("upgrade", "if {condition} , {substitute} instead", Loose)
phrase("upgrade", "if {condition} , {clauses} instead , where x be {amount}", lambda so, it, x: Loose(so, Where(it, x)))
phrase("upgrade", "if {condition} , instead ({sentence}|{renumbered})", lambda so, it, number: Loose(so, it or number))
phrase("upgrade", "{substitute} instead if {condition}", lambda instead, condition: Loose(condition, instead))
phrase("instructions", "{instructions} {upgrade} .", _joined)
phrase("instructions", "{upgrade} .")
