"""A clause with no subject of its own, which has that of the clause it leads up to: "having cast it, Alice attacks"."""

from engine.model.references import Both, Pronoun
from engine.model.terms import Ref
from engine.model.zones import Zone
from engine.scenario.descriptions import card_in
from engine.scenario.language import phrase
from engine.scenario.likeness import is_permanent
from engine.scenario.statements import Has, Use
from engine.scenario.wording.joining import Told, by, is_a_state

_UNAWARE = "(not (realizing|realising|noticing|knowing|remembering|seeing)|forgetting|overlooking|unaware)"


def _leading_up(first: Told, who: Ref, second: Told) -> Told:
    return by(who, first + second)


def _all_the_while(state: Told, who: Ref, moves: Told) -> Told | None:
    return by(who, state + moves) if is_a_state(state) else None


def _heedless(state: Told, who: Ref, moves: Told) -> Told | None:
    """What a player overlooks is so all the same."""
    return state + by(who, moves) if is_a_state(state) else None


def _overlooked(what: Ref) -> Told | None:
    is_named = isinstance(what, Pronoun) and card_in(what.filter) and is_permanent(what.filter)
    return (Has(None, what, Zone.BATTLEFIELD),) if is_named else None


def _in_that_order(moves: Told) -> Told | None:
    """Plays are made in the order in which they are listed."""
    uses = [it for it in moves if isinstance(it, Use)]
    return moves if uses[1:] or uses and isinstance(uses[0].what, Both) else None


phrase("story", "having {moves} , {player} {moves}", _leading_up, cost=1)
phrase("story", "[while] {gerund_moves} , {player} {moves}", _all_the_while, cost=1)
phrase("moves", "{moves} [,] in that order", _in_that_order, cost=2)
phrase("oversight", f"{_UNAWARE} [that] {{told}}")
phrase("oversight", f"{_UNAWARE} [about|of] {{object}}", _overlooked)
phrase("story", "{oversight} , {player} {moves}", _heedless)
phrase("story", "{player} , {oversight} , {moves}", lambda who, state, moves: _heedless(state, who, moves))
phrase("story", "{player} {moves} , {oversight}", lambda who, moves, state: _heedless(state, who, moves), cost=1)
