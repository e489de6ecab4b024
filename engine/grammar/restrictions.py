"""What can't happen, and what must: "can't block", "attacks each combat if able", "doesn't untap"."""

from engine.grammar.durations import timed
from engine.grammar.happenings import damage
from engine.grammar.matcher import phrase
from engine.grammar.predicates import Parts
from engine.model.events import Kind, Pattern
from engine.model.filters import ANYTHING, Among, Lacks
from engine.model.references import SUBJECT, Some
from engine.model.rule_changes import Allow, Cant, Must
from engine.model.terms import Ref

ATTACKS = Pattern(Kind.ATTACK, subject=SUBJECT)


def _forbidden(happenings: tuple[Pattern, ...]) -> Parts:
    return tuple(Cant(happening.about(SUBJECT)) for happening in happenings)


def _anything_but(what: Ref) -> Ref:
    return Some(ANYTHING.that(Lacks(Among(what))))


phrase("predicate", "can not {happenings}", _forbidden)
timed(
    "predicate",
    "can not be blocked @ except by {objects}",
    lambda blockers: (Cant(Pattern(Kind.BLOCK, subject=_anything_but(blockers), other=SUBJECT)),),
)
phrase("predicate", "attack (each combat|each turn) if able", (Must(ATTACKS),))
timed("predicate", "can attack @ as though (it|they) do not have defender", lambda: (Allow(ATTACKS, "defender"),))
phrase(
    "predicate",
    "do not untap during (your|its controller's|their controllers') untap step",
    (Cant(Pattern(Kind.UNTAP, subject=SUBJECT, tags=("untap step",))),),
)
phrase(
    "rule_change",
    "[<combat|noncombat>] damage [that would be dealt by {objects}] can not be prevented",
    lambda combat, source: Cant(damage(combat, kind=Kind.PREVENT, source=source)),
)
