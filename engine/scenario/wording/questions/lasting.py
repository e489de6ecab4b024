"""Asking how long something lasts: "does the damage wear off?", "does its effect still apply?"."""

from functools import partial
from typing import Literal

from engine.model.references import Pronoun, is_player
from engine.model.terms import Ref
from engine.scenario.comparisons import HasEmblem, Lingers
from engine.scenario.language import phrase
from engine.scenario.questions import Opposite
from engine.scenario.scenario import Question
from engine.scenario.wording.questions.inquiries import DOES

_EFFECT = "(effect|pump|buff|bonus|boost|debuff)"
_LASTS = "(stay|remain|last|persist|stick|stick around|carry over|continue|continue to apply|keep going)"
_ENDS = "(wear off|go away|end|expire|disappear|fall off|reset|heal|(be|get) (removed|healed|cleared))"


def _lingers(sort: Literal["damage", "effect"], *what: Ref | None) -> Question | None:
    found = next(filter(None, what), None)
    return None if found and is_player(found) else Lingers(sort, found)


phrase("residue", "the damage [[marked] on {object}]", partial(_lingers, "damage"))
phrase("residue", "{owner} damage", partial(_lingers, "damage"), cost=2)
phrase("residue", f"(the|that) {_EFFECT} [(from|of) {{object}}]", partial(_lingers, "effect"))
phrase("residue", f"{{owner}} {_EFFECT}", partial(_lingers, "effect"), cost=1)
phrase("residue", f"the {{card}} {_EFFECT}", lambda card: _lingers("effect", Pronoun(card)))
phrase("polar", f"{DOES} {{residue}} [{{stress}}] {_LASTS} [on (it|them)|marked]", lambda it, _: it, cost=-1)
phrase("polar", f"{DOES} {{residue}} still apply", lambda it: it.but(now=True))
phrase("polar", f"{DOES} {{residue}} [{{stress}}] {_ENDS}", lambda it, _: Opposite(it), cost=-1)
phrase("polar", "be {residue} still (there|marked|on it|active|in effect|applied)", lambda it: it.but(now=True))
phrase("polar", "be {residue} (removed|healed|cleared|gone|over)", Opposite)
phrase("polar", f"{DOES} (the|{{possessor}}) emblem [still] {_LASTS}", HasEmblem)
phrase(
    "polar",
    f"{DOES} (the|{{possessor}}) emblem [still] ({_ENDS}|leave|go with (it|him|her))",
    lambda who: Opposite(HasEmblem(who)),
)
