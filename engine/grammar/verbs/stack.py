"""Verbs that act on spells and abilities."""

from engine.grammar.matcher import phrase
from engine.model.effects.flow import sequence, steps_of
from engine.model.effects.stack import Cast, CopySpell, Counter
from engine.model.terms import Effect


def _with_new_targets(before: Effect) -> Effect | None:
    *earlier, last = steps_of(before)
    return sequence(*earlier, last.but(new_targets=True)) if isinstance(last, CopySpell) else None


phrase("action", "counter {objects}", Counter)
phrase("action", "copy {objects}", CopySpell)
phrase("instructions", "{instructions} you may choose new targets for the copy .", _with_new_targets)
phrase(
    "action",
    "cast {object} [<transformed>] without paying its mana cost",
    lambda what, transformed: Cast(what, free=True, transformed=bool(transformed)),
)
