"""What players do, a file for each family.

An `adjunct` ("sacrificing it") and a `manner` ("for 3") say more of a move, and a `means` is the card that makes it.
"""

from engine.grammar.references import IT
from engine.model.filters import Among
from engine.model.mana import COLORS
from engine.model.references import Both, Pronoun, Some
from engine.model.terms import Ref
from engine.scenario.descriptions import Called
from engine.scenario.scenario import Statement
from engine.scenario.statements import Wish

Wishes = tuple[Wish, ...]
Told = tuple[Statement, ...]

SYMBOLS = {color: symbol for symbol, color in COLORS.items()}


def target(what: Ref) -> Wishes:
    return (Wish("target", what),)


def again(what: Ref) -> Ref:
    """The words for something that has just come up."""
    if isinstance(what, Both):
        return Both(tuple(map(again, what.parts)))
    if isinstance(what, Some) and what.most == 1 and any(isinstance(test, Among) for test in what.filter.tests):
        return IT
    is_called = isinstance(what, Some) and any(isinstance(test, Called) for test in what.filter.tests)
    return Pronoun(what.filter) if isinstance(what, Some) and not is_called else what
