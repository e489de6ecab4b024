"""Linked abilities (607): a line that speaks of what was chosen needs some line of the same face that chooses it."""

from collections.abc import Iterable

from engine.model.choices import CHOSEN_NUMBER, OF_YOUR_CHOICE, PLACEHOLDERS, ChosenNumber, Name
from engine.model.effects.flow import Choose
from engine.model.node import children, walk
from engine.model.references import ChosenPlayer, Done
from engine.model.terms import Ability

_SOME_THING = "chosen thing"
_REFERS_TO = {ChosenNumber(): CHOSEN_NUMBER, ChosenPlayer(): _SOME_THING, Done("chosen"): _SOME_THING}


def dangles(abilities: tuple[Ability, ...], face: Iterable[Ability]) -> bool:
    """Whether the abilities refer to a choice that nothing on the face makes."""
    made = {
        node.fills if isinstance(node, Name) else _SOME_THING
        for node in walk(tuple(face))
        if isinstance(node, Name | Choose)
    }
    nodes = list(walk(abilities))
    parts = [part for node in nodes for field in children(node) for part in (field, *children(field))]
    wanted = {part for part in parts if part in PLACEHOLDERS} | {_REFERS_TO[it] for it in nodes if it in _REFERS_TO}
    return not wanted <= made | {OF_YOUR_CHOICE[part].fills for part in parts if part in OF_YOUR_CHOICE}
