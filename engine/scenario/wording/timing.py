"""When things are done, and how the parts of a sentence join."""

from engine.model.node import substitute
from engine.model.references import DOER, YOU
from engine.model.steps import Step
from engine.model.terms import Ref
from engine.scenario.language import phrase
from engine.scenario.scenario import Statement
from engine.scenario.statements import Afterwards, At, Before, InResponse, Now

Told = tuple[Statement, ...]

AND = "(and|,|, and|then|, then|and then|, and then|;|but|, but)"


def by(who: Ref, moves: Told) -> Told:
    return substitute(moves, DOER, who)


def _joined(first: Told, second: Told) -> Told:
    return first + second


phrase("timing", "in response [to {object}]", lambda to: (InResponse(to),))
phrase("timing", "(now|right now)", (Now(),))
phrase("timing", "(afterwards|afterward|after that|after (that|this|it) resolve)", (Afterwards(),), cost=-1)
phrase("timing", "later [that turn|this turn|in the turn]", (Afterwards(), At(None)))
phrase("timing", "after combat", (At(Step.SECOND_MAIN),))
phrase("timing", "before (blockers|blocks) [be declared]", (Before(Step.BLOCKERS),))
phrase("timing", "before [combat] damage [be dealt]", (Before(Step.FIRST_STRIKE),))
phrase(
    "timing", "(during|in|on|at) {possessor} [<next>] {step}", lambda who, later, step: (At(step, who, bool(later)),)
)
phrase("timing", "(during|on) {possessor} [<next>] turn", lambda whose, later: (At(None, whose, bool(later)),))
phrase("timing", "(after|when|once) {story}", lambda story: story, cost=2)

phrase("moves", "{move}")
phrase("moves", "{move} {timing}", lambda move, timing: timing + move, cost=1)
phrase("moves", f"{{moves}} {AND} [{{timing}}] {{move}}", lambda moves, when, move: moves + (when or ()) + move, cost=1)
phrase("told", "{player} [then|also] {moves}", by)
phrase("story", "{told}")
phrase("story", "{moves}", lambda moves: by(YOU, moves), cost=5)
phrase("story", "{timing} [,] {story}", _joined)
phrase("story", "(then|and|so|if) {story}")
phrase("story", f"{{story}} {AND} {{story}}", _joined, cost=3)

phrase("utterance", "{story}")
