"""Asking which things can attack, block or be targeted."""

from typing import Literal

from engine.model.filters import ControlledBy
from engine.model.terms import Filter, Ref
from engine.scenario.language import phrase
from engine.scenario.prospects import Eligible
from engine.scenario.scenario import Question
from engine.scenario.statements import Use
from engine.scenario.wording.questions.inquiries import PERMANENT


def _own_fighters(sort: Filter, who: Ref, deed: Literal["attack", "block"]) -> Question:
    return Eligible(sort.that(ControlledBy(who)), deed)


def _aimable(sort: Filter, who: Ref | None, use: Use) -> Question:
    return Eligible(sort, "be targeted", attempt=(use.but(who=who),))


phrase("which_of", "(which|what) {nominal}", lambda noun: noun.but(plural=False))
phrase("which_of", "which of {possessor} {nominal}", lambda who, noun: noun.but(plural=False).that(ControlledBy(who)))
phrase("which_of", "(what|which ones|which of (them|these))", PERMANENT)
phrase("question", "{which_of} (can|could) <attack|block> [{subject}] [this turn]", Eligible)
phrase("question", "{which_of} (can|could) {player} <attack|block> with", _own_fighters)
phrase("question", "{which_of} (can|could) {player} target with {means}", _aimable)
phrase("question", "{which_of} (can|could) {object} target", lambda sort, it: _aimable(sort, None, Use(None, it)))
