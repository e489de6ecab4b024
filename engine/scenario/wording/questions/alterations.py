"""Asking whether an effect changes an event: "is the draw replaced?", "does it increase the damage?"."""

from typing import Literal

from engine.model.events import Kind, Pattern
from engine.model.references import DOER
from engine.scenario.comparisons import Altered
from engine.scenario.language import phrase
from engine.scenario.likeness import TOKEN
from engine.scenario.questions import Several
from engine.scenario.wording.questions.inquiries import DOES, Inquiry
from engine.scenario.wording.questions.states import being

_WAYS: dict[Literal["", "up", "down", "double"], str] = {
    "": "(replace|modify)",
    "up": "(increase|add to|raise)",
    "down": "(reduce|decrease|lower)",
    "double": "double",
}
_DOUBLES_ITSELF = Inquiry(Several((Altered(Pattern(Kind.CREATE), "double", DOER), being(TOKEN).question), "all"))

for _way, _verbs in _WAYS.items():
    phrase("altering_verb", _verbs, (_way,))
phrase("alterable", "{scaled}")
phrase("alterable", "the (amount|number) of {scaled}")
phrase("alterable", "(the|that) [card] draw", Pattern(Kind.DRAW))
phrase("alterable", "the (life loss|loss of life)", Pattern(Kind.LOSE_LIFE))
phrase("alterable", "the [amount of] mana", Pattern(Kind.ADD_MANA))
phrase(
    "polar",
    f"(be {{alterable}} [{{stress}}]|{DOES} {{alterable}} [{{stress}}] (be|get)) {{altering_verb}}",
    lambda one, _, other, __, way: Altered(one or other, *way),
    cost=4,
)
phrase("inquiry", "{altering_verb} {alterable}", lambda way, event: Inquiry(Altered(event, way[0], DOER)), cost=6)
phrase("inquiry", "double itself [(as|when) it {arrive}]", lambda _: _DOUBLES_ITSELF)
