"""Binding what looks back at the ability's own earlier words: "this way", "the chosen player", "the difference"."""

from typing import Any

from engine.grammar.binding import WAYS, Binder, Unbound
from engine.grammar.ways.references import handle
from engine.model.amounts import Arithmetic, Difference, Extreme, History
from engine.model.conditions import Compare, Matches, Quantified
from engine.model.effects.flow import Apply, Choose
from engine.model.effects.stack import Cast
from engine.model.events import Kind
from engine.model.filters import PLAYER
from engine.model.history import Involved
from engine.model.references import All, ChosenPlayer, Done, Some, is_player
from engine.model.terms import Amount, Condition, Ref


def _looking_back(binder: Binder, node: History | Involved) -> Any:
    """ "This way" needs an instruction that is over. After "you may cast it this turn", it speaks of the future."""
    if node.period == "this way":
        if node.pattern.kind in (Kind.CAST, Kind.PLAY):
            done = any(isinstance(effect, Cast) for effect in binder.effects)
        else:
            acted = any(not isinstance(effect, Apply) for effect in binder.effects)
            done = binder.is_spell or acted or any(isinstance(it.ref, Done) for it in binder.mentioned)
        if not done:
            raise Unbound
    with binder.passing():
        return binder.parts(node)


def _chosen_player(binder: Binder, ref: ChosenPlayer) -> Ref:
    chosen = [it.what for it in binder.effects if isinstance(it, Choose) and is_player(it.what)]
    bound = handle(chosen[-1]) if chosen else ref
    binder.mention(bound, PLAYER)
    return bound


def _comparison(binder: Binder, condition: Compare | Quantified) -> Condition:
    bound: Condition = (
        WAYS[Matches](binder, condition) if isinstance(condition, Quantified) else binder.parts(condition)
    )
    binder.compared = bound
    return bound


def _difference(binder: Binder, _: Difference) -> Amount:
    match binder.compared:
        case Compare(left, "<" | ">", right):
            return Arithmetic(left, "apart", right)
        case Quantified(who, Compare(left, "<" | ">", right)) if not isinstance(who, Some | All):
            return Extreme("greatest", handle(who), Arithmetic(left, "apart", right))
    raise Unbound


WAYS.update({Compare: _comparison, Quantified: _comparison, Difference: _difference})
WAYS.update({History: _looking_back, Involved: _looking_back, ChosenPlayer: _chosen_player})
