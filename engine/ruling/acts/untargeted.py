"""A thing that a card is asked to get rid of need not be its target (702.96b, 700.2)."""

from engine.game.meanings import objects
from engine.model.continuous import Boost
from engine.model.effects.life import Damage
from engine.model.effects.modes import Menu
from engine.model.effects.zones import Destroy
from engine.model.node import walk
from engine.model.references import Target
from engine.model.rule_changes import AlternativeCost
from engine.model.terms import Effect
from engine.ruling.director import Director
from engine.scenario.statements import (
    Expected,
    Meant,
    Use,
)
from engine.scenario.told_effects import Affect


def could_do_it_untargeted(use: Use, director: Director) -> bool:
    """Where it is asked whether a card can get rid of a thing, overload or a mode that sweeps may do that."""
    is_checked = any(isinstance(it, Meant | Expected) for it in walk(tuple(director.scenario.questions)))
    if not (director.trying and is_checked and use.said("effect")) or use.said("mode") or use.said("cost"):
        return False
    nodes = list(walk(tuple(it.base.abilities for it in objects(use.what, director.context))))
    modes = (mode for it in nodes if isinstance(it, Menu) for mode in it.modes)
    overloads = any(isinstance(it, AlternativeCost) and it.name == "overload" for it in nodes)
    return overloads or any(isinstance(it, Affect) for it in use.said("effect")) and any(map(_sweeps, modes))


def _sweeps(mode: Effect) -> bool:
    nodes = list(walk(mode))
    shrinks = any(isinstance(it, Boost) and isinstance(it.toughness, int) and it.toughness < 0 for it in nodes)
    harms = shrinks or any(isinstance(it, Destroy | Damage) for it in nodes)
    return harms and not any(isinstance(it, Target) for it in nodes)
