"""What players do, a file for each family. An `adjunct` says more of a move: "targeting it", "for 3", "to draw a card"."""

from engine.model.terms import Ref
from engine.scenario.scenario import Statement
from engine.scenario.statements import Wish

Wishes = tuple[Wish, ...]
Told = tuple[Statement, ...]


def target(what: Ref) -> Wishes:
    return (Wish("target", what),)
