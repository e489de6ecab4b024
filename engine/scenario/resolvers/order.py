"""Which of several targets goes with which part of a text. They are taken up in the order in which it is written."""

from itertools import pairwise

from engine.model.effects.flow import Divided, Modal
from engine.model.effects.life import Damage
from engine.model.node import Node, walk
from engine.model.references import Target
from engine.scenario.modes import places_of
from engine.scenario.statements import Wish


def in_printed_order(wishes: tuple[Wish, ...], text: tuple[Node, ...]) -> list[Wish]:
    return _by_damage(_by_mode(wishes, text), text)


def _by_mode(wishes: tuple[Wish, ...], text: tuple[Node, ...]) -> list[Wish]:
    printed = next((it.modes for it in walk(text) if isinstance(it, Modal)), ())
    aims = [(places_of(mode.value, printed), aim) for mode, aim in pairwise(wishes) if aim.topic == "mode target"]
    ordered = [aim.but(topic="target") for _, aim in sorted(aims, key=lambda pair: pair[0])]
    return [*(wish for wish in wishes if wish.topic != "mode target"), *ordered]


def _by_damage(wishes: list[Wish], text: tuple[Node, ...]) -> list[Wish]:
    """ "2 to it and 1 to Bob" divides nothing, if those are just the amounts that the card deals."""
    amounts = [it.amount for it in walk(text) if isinstance(it, Damage) and isinstance(it.to, Target)]
    shares = [wish for wish in wishes if wish.topic == "assign" and wish.about]
    is_fixed = not any(isinstance(it, Divided) for it in walk(text))
    if not is_fixed or sorted(map(str, amounts)) != sorted(str(wish.value) for wish in shares):
        return wishes
    ordered = sorted(shares, key=lambda wish: list(map(str, amounts)).index(str(wish.value)))
    return [*(wish for wish in wishes if wish not in shares), *(Wish("target", wish.about) for wish in ordered)]
