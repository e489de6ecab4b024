"""The X that a story implies without telling it (107.3a)."""

from engine.game.meanings import objects
from engine.game.objects import GameObject
from engine.model.amounts import Stat, X
from engine.model.conditions import Compare
from engine.model.effects.flow import Divided
from engine.model.effects.mana import PayMana
from engine.model.mana import Mana, mana_value
from engine.model.node import walk
from engine.model.references import CANDIDATE, Both
from engine.model.rule_changes import AdditionalCost, AlternativeCost
from engine.model.terms import Ref
from engine.ruling.director import Director
from engine.scenario.statements import Play, Use, Wish

_MOST_SAVED = 4
"""How far from the printed cost an X is looked for, where only the total is told."""


def imply_x(use: Use, price: Mana, text: object, source: GameObject, director: Director) -> None:
    is_in_an_ability = isinstance(use, Play) and "X" not in price and X() not in walk(_casting_costs(text))
    if use.said("x") or is_in_an_ability:
        return
    if options := _by_the_total(use, price) or _by_the_shares(use, text) or _by_what_is_chosen(use, text, director):
        director.wishes.add(Wish("x", director.game.choose(None, "X", options, about=str(source))), use.what)


def _by_the_total(use: Use, price: Mana) -> list[int]:
    totals = [it for it in (*use.said("spent"), *use.said("spending")) if isinstance(it, int)]
    if not totals or "X" not in price:
        return []
    spare = totals[0] - mana_value(price)
    return sorted({max(0, spare + off) // price.count("X") for off in range(-_MOST_SAVED, _MOST_SAVED + 1)})


def _by_the_shares(use: Use, text: object) -> list[int]:
    if not any(isinstance(it, Divided) and it.amount == X() for it in walk(text)):
        return []
    shares = [(it.value, it.about or next(iter(use.said("target")), None)) for it in use.wishes if it.topic == "assign"]
    totals = [each * len(to.parts if isinstance(to, Both) else [to]) for each, to in shares if isinstance(each, int)]
    return [sum(totals)] if totals and len(totals) == len(shares) else []


def _by_what_is_chosen(use: Use, text: object, director: Director) -> list[int]:
    """It is the mana value of what is chosen, or may be more where the text asks only for "X or less"."""
    bounds = (it for it in walk(text) if isinstance(it, Compare) and it.left == Stat("mana value", CANDIDATE))
    operators = {it.operator for it in bounds if it.right == X()}
    chosen = (it for topic in ("target", "pick", "untargeted") for it in use.said(topic) if isinstance(it, Ref))
    cards = [found for what in chosen for found in objects(what, director.context) if found.card]
    if not cards or not operators or not operators <= {"==", "<="}:
        return []
    values = [card.mana_value for card in cards]
    if operators == {"=="}:
        return sorted(set(values))
    least = max(*values, len(cards) if use.said("top cards") else 0)
    return [least, least + 1]


def _casting_costs(text: object) -> tuple[object, ...]:
    costs = [it.cost for it in walk(text) if isinstance(it, AdditionalCost | AlternativeCost)]
    return (*costs, *(X() for it in walk(tuple(costs)) if isinstance(it, PayMana) and "X" in it.mana))
