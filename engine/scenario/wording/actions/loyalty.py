"""Loyalty abilities: "I plus Jace", "she ults", "with the minus", "I tick up"."""

from engine.grammar.references import IT
from engine.model.terms import Ref
from engine.scenario.descriptions import Bearing
from engine.scenario.facts import IsByNow
from engine.scenario.language import expecting, phrase
from engine.scenario.statements import Activate, Is
from engine.scenario.wording.actions import Told, again
from engine.scenario.wording.actions.activating import WALKER, ability, activating


def _loyalty(cost: str, walker: Ref | None) -> Told | None:
    return activating(expecting(walker or IT, WALKER), cost)


def _leaving_it_at(move: Told, loyalty: int) -> Told | None:
    """ "I plus him to 5"."""
    use = move[0]
    if len(move) > 1 or not isinstance(use, Activate) or use.which not in ("plus", "minus"):
        return None
    return (use, IsByNow(again(use.what), (Bearing("loyalty", loyalty),)))


def _starting_at(move: Told, loyalty: int) -> Told | None:
    """ "I ult her from 6"."""
    use = move[0]
    is_loyalty = isinstance(use, Activate) and str(use.which).startswith(("plus", "minus", "ultimate", "+", "-"))
    if not isinstance(use, Activate) or not is_loyalty:
        return None
    return (Is(use.what, (Bearing("loyalty", loyalty),)), use.but(what=again(use.what)), *move[1:])


phrase("loyalty_cost", "(+|plus) {number}", lambda change: f"+{change}")
phrase("loyalty_cost", "(-|minus) {number}", lambda change: f"-{change}")
phrase("loyalty_cost", "(-|minus) x", "minus")
phrase("loyalty_cost", "(0|zero)", "+0")
phrase("loyalty_cost", "(ult|ulti|ultimate)", "ultimate")
phrase("loyalty_way", "(plus|uptick)", "plus")
phrase("loyalty_way", "(minus|downtick)", "minus")
phrase("which", "{loyalty_cost} [loyalty]")
phrase("which", "{loyalty_way} [loyalty]")

phrase("ability_of", "{owner} ({loyalty_cost}|{loyalty_way})", lambda it, cost, way: ability(it, cost or way), cost=1)
phrase("ability_of", "the ({loyalty_cost}|{loyalty_way})", lambda cost, way: ability(IT, cost or way), cost=2)
phrase("ability_of", "(the|{possessor}) {loyalty_cost} (of|on|from) {object}", lambda _, cost, it: ability(it, cost))

phrase("move", "{loyalty_cost} [{object}]", _loyalty, cost=1)
phrase("move", "{loyalty_cost} with {object}", _loyalty)
phrase("move", "{loyalty_way} {object}", _loyalty)
phrase("move", "{loyalty_way}", lambda way: _loyalty(way, None), cost=2)
phrase("move", "tick <up|down> [{object}]", lambda way, walker: _loyalty("plus" if way == "up" else "minus", walker))
phrase("move", "tick {object} <up|down>", lambda walker, way: _loyalty("plus" if way == "up" else "minus", walker))
phrase("move", "{move} [up|down] to {number} [loyalty]", _leaving_it_at)
phrase("move", "{move} from {number} [loyalty]", _starting_at)
