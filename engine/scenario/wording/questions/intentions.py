"""Telling what a player would like to do, and then asking "can they?"."""

from functools import partial

from engine.grammar.references import THEY
from engine.model.terms import Ref
from engine.scenario.language import phrase
from engine.scenario.questions import Legal
from engine.scenario.scenario import Question
from engine.scenario.wording.questions.inquiries import Inquiry, of

_WANTS = "[then|now|also] (want|would like|wish|intend|plan|hope|try|attempt|be (trying|hoping|planning)|need) to"


def _meant(who: Ref | None, feat: Inquiry, asked: Question) -> Question | None:
    return of(who or THEY, feat) if asked == Legal() else None


phrase("question", f"{{player}} {_WANTS} {{feat}} , {{polar}}", _meant, cost=-6)
phrase("question", f"(and|but) {_WANTS} {{feat}} , {{polar}}", partial(_meant, None), cost=-6)
