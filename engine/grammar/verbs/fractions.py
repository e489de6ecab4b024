"""Halves and thirds. The rounding may be said on the spot, at the end of the sentence or in the next (107.1a)."""

from typing import Any, Literal

from engine.grammar.matcher import phrase
from engine.grammar.printed import printed
from engine.grammar.verbs.antecedents import CARDS
from engine.grammar.verbs.selections import so_many
from engine.model.amounts import Arithmetic, Count, Stat, X
from engine.model.filters import InZone, OwnedBy
from engine.model.node import map_children, walk
from engine.model.references import ACTOR, All
from engine.model.terms import Ability, Amount, Effect, Quantity
from engine.model.zones import Zone

Rounding = Literal["/ up", "/ down"]

_OWN_LIBRARY = Count(All(CARDS.that(InZone(Zone.LIBRARY), OwnedBy(ACTOR))))


class Unrounded(Quantity):
    """A fraction before it is known which way it is rounded."""

    whole: Amount
    parts: int


def _share(whole: Amount, parts: int, rounding: Rounding | None = None) -> Amount:
    return Arithmetic(whole, rounding, parts) if rounding else Unrounded(whole, parts)


def _rounded(effect: Effect, rounding: Rounding) -> Effect | None:
    def settled(tree: Any) -> Any:
        if isinstance(tree, Unrounded):
            return _share(tree.whole, tree.parts, rounding)
        return tree if isinstance(tree, Ability) else map_children(tree, settled)

    return settled(effect) if any(isinstance(node, Unrounded) for node in walk(effect, Ability)) else None


phrase("fraction", "half", 2)
phrase("fraction", "a third of", 3)
phrase("way", "<up|down>", lambda way: f"/ {way}")
phrase("rounding", "[,] rounded {way}")
phrase("count", "half x", _share(X(), 2))
phrase("quantity", "half the number of {each}", lambda whole: _share(whole, 2), cost=3)
phrase("life", "{fraction} (your|their) life [{rounding}]", lambda *how: _share(Stat("life total", ACTOR), *how))
phrase("cards", "{fraction} (your|their) library [{rounding}]", lambda *how: _share(_OWN_LIBRARY, *how))
phrase(
    "object",
    "{fraction} the {filter} [of their choice] [{rounding}]",
    lambda parts, noun, rounding: so_many(noun, _share(Count(All(noun)), parts, rounding)),
)
phrase("statement", "{clauses} {rounding}", _rounded, cost=2)
phrase("instructions", "{instructions} round {way} each time .", _rounded)
printed("quantity", "half {owner} {stat}", lambda what, name: _share(Stat(name, what), 2), cost=3)
