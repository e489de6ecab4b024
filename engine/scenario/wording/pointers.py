"""Things that are picked out by the order in which they were named: "the former", "the last one"."""

from engine.model.filters import ANYTHING
from engine.model.references import Pronoun
from engine.scenario.descriptions import Nth
from engine.scenario.language import phrase

_LAST = 0

phrase("object", "the former", Pronoun(ANYTHING.that(Nth(1))))
phrase("object", "the (latter|last one)", Pronoun(ANYTHING.that(Nth(_LAST))), cost=3)
