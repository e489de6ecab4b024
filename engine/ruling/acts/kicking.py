"""A spell that is cast to do what it does only if an optional cost is paid has that cost paid."""

from engine.game.objects import GameObject
from engine.model.conditions import Paid
from engine.model.effects.flow import If, Upgrade
from engine.model.node import walk
from engine.model.terms import Effect
from engine.ruling.director import Director
from engine.scenario.statements import Meant, Play, Wish
from engine.scenario.told_effects import Affect, counterparts, parts_of

_SETTLE_IT = ("cost", "not cost", "spent", "spending", "free", "mana ability")


def imply_the_kicker(play: Play, card: GameObject, director: Director) -> None:
    """Where it is only to kill something, that may or may not have called for it."""
    told = [part for it in play.said("effect") if isinstance(it, Effect) for _, part in parts_of(it)]
    if not told or director.is_in_doubt or any(map(play.said, _SETTLE_IT)):
        return
    text, exact = card.traits.abilities, [it for it in told if not isinstance(it, Affect)]
    for node in walk(text):
        if isinstance(node, If) and isinstance(node.condition, Paid):
            if any(0 < len(counterparts(it, node.then)) == len(counterparts(it, text)) for it in exact):
                director.wishes.add(Wish("cost", node.condition.name), play.what)
        elif isinstance(node, Upgrade) and isinstance(node.condition, Paid):
            has_a_purpose = any(isinstance(it, Meant) for it in director.rest[:1]) and Affect in map(type, told)
            if has_a_purpose and director.game.guess(str(card), f"has its {node.condition.name} paid", (False, True)):
                director.wishes.add(Wish("cost", node.condition.name), play.what)
