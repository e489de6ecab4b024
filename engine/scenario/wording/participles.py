"""A clause with no subject of its own, which has that of the clause it leads up to: "having cast it, Alice attacks"."""

from engine.model.references import Both
from engine.model.terms import Ref
from engine.scenario.language import phrase
from engine.scenario.statements import Use
from engine.scenario.wording.joining import Told, by, is_a_state


def _leading_up(first: Told, who: Ref, second: Told) -> Told:
    return by(who, first + second)


def _all_the_while(state: Told, who: Ref, moves: Told) -> Told | None:
    return by(who, state + moves) if is_a_state(state) else None


def _in_that_order(moves: Told) -> Told | None:
    """Plays are made in the order in which they are listed."""
    uses = [it for it in moves if isinstance(it, Use)]
    return moves if uses[1:] or uses and isinstance(uses[0].what, Both) else None


phrase("story", "having {moves} , {player} {moves}", _leading_up, cost=1)
phrase("story", "[while] {gerund_moves} , {player} {moves}", _all_the_while, cost=1)
phrase("moves", "{moves} [,] in that order", _in_that_order, cost=2)
