"""Binding "where X is ...", which puts the definition in the place of X."""

from typing import Any

from engine.grammar.antecedents import Setting
from engine.grammar.binding import WAYS, Binder, Unbound
from engine.grammar.ways.references import handle, is_each
from engine.model.amounts import Fixed, X, times
from engine.model.effects.flow import About, Apply, Where, steps_of
from engine.model.effects.mana import PayMana
from engine.model.node import map_children, substitute, walk
from engine.model.references import (
    THIS,
    Pronoun,
    Selection,
)
from engine.model.terms import Effect, Ref


def _where(binder: Binder, where: Where) -> Any:
    """X is worked out before what it sizes or counts is there, and anew for each of several subjects."""
    binder.x = None
    if _is_of_each(where.body) and any(isinstance(node, Pronoun) for node in walk(where.amount)):
        return binder.bind(substitute(_with_x_as_an_amount(where.body), X(), where.amount))
    known = {it.ref for it in binder.mentioned}
    body = _with_x_as_an_amount(binder.bind(where.body))
    made = (node.leaves() for node in walk(body) if isinstance(node, Effect) and X() in walk(node))
    sized = {left[0] for left in made if left}
    sized |= {handle(node) for node in walk(body) if isinstance(node, Selection) and X() in walk(node)}
    with binder.where(setting=Setting(apart=tuple(sized - known), favored=_own_source(binder, body))), binder.passing():
        binder.x = Fixed(binder.bind(where.amount))
    return substitute(body, X(), binder.x)


def _with_x_as_an_amount(tree: Any) -> Any:
    """{X} is a symbol, which no definition can be put in the place of."""
    if isinstance(tree, PayMana) and tree.mana == ("X",):
        return tree.but(mana=("1",), times=times(tree.times, X()))
    if isinstance(tree, tuple) and "X" in tree:
        raise Unbound
    return map_children(tree, _with_x_as_an_amount)


def _own_source(binder: Binder, body: Any) -> Ref | None:
    deals = isinstance(body, Effect) and hasattr(steps_of(body)[-1], "source")
    return binder.dealer if deals and not (binder.is_spell and binder.dealer == THIS) else None


def _is_of_each(body: Any) -> bool:
    inner = body.effect if isinstance(body, Apply) else body
    subjects = [getattr(inner, name, None) for name in ("who", "what", "to", "on")]
    if isinstance(inner, About):
        subjects.append(getattr(inner.effect, "to", None))
    return any(map(is_each, subjects))


WAYS.update({Where: _where, X: lambda binder, x: binder.x or x})
