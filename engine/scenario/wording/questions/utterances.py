"""A question in its sentence: with the story and the moment that it supposes, or put as a claim."""

from engine.scenario.language import phrase
from engine.scenario.questions import Claim, Describe, IfSo, IsItSo, Opposite, Premise, WhatHappens, Who
from engine.scenario.scenario import Question, Statement
from engine.scenario.statements import Afterwards, InResponse
from engine.scenario.wording.questions.inquiries import spanning

Told = tuple[Statement, ...]

_SUPPOSING = "[,] (if|even if|even though|although|though|since|because|now that|given that|assuming [that]|while)"
_RIGHT = "[,] (right|correct|yeah|yes|no|true|be (that|this) (right|correct|true)|be not it|do not it|do not i)"
_THINKS = "(say|think|claim|insist|argue|believe|reckon|assume|figure|swear|tell me|told me|said|thought|heard|know)"


def _inserted(asked: Told, told: Told) -> Told:
    """What is supposed comes before the moment that is asked about."""
    return (*told, *asked)


def _timed(asked: Told, timing: Told) -> Told:
    return (*asked[:-1], *timing, asked[-1])


def _after_a_story(story: Told, asked: Told) -> Told | None:
    """In "on Alice, who controls it" and "Shock, which kills it", nothing is asked."""
    last = asked[-1]
    is_relative = isinstance(last, Who) or isinstance(last, Describe) and last.aspect in ("controller", "owner")
    return None if is_relative else story + asked


def _in_total(asked: Told, _: object) -> Told | None:
    *told, last = asked
    return (*told, spanning(last, "all")) if isinstance(last, Question) else None


def _claims(claim: Question) -> Told:
    return (Claim(claim),)


phrase("asked", "{question}", lambda question: (question,))
phrase("asked", f"{{claim}} {_RIGHT}", lambda claim: (claim,), cost=1)
phrase("asked", "{asked} [,] {timing}", _timed, cost=1)
phrase("asked", f"{{asked}} {_SUPPOSING} {{story}}", _inserted, cost=1)
phrase("asked", "{asked} {aside}", lambda asked, _: asked, cost=2)
phrase("asked", "{asked} {altogether}", _in_total, cost=2)
phrase("asked", "{asked} {in_the_end}", _timed, cost=3)
phrase("asked", "{asked} [,] (if (any|anything|at all)|and why|why or why not|and if not , why [not])", cost=1)
phrase("in_the_end", "(after|at the end [of it all]|when all be said and done)", (Afterwards(),))
phrase("in_the_end", "once (its|it be) all (resolved|done|over)", (Afterwards(),))

phrase("asked", "what (if|happen if|about if) {story}", lambda story: (*story, WhatHappens()), cost=2)
phrase("asked", "(so|and|but|then|also|now) [,] {asked}", cost=1)
phrase("asked", "[and] if (so|yes|it do|it be|{player} (do|can)) [,] {asked}", lambda _, asked: (IfSo("yes", asked),))
phrase("asked", "[and] if (not|no) [,] {asked}", lambda asked: (IfSo("no", asked),))
phrase("asked", "{asked} [,] and {question}", lambda asked, question: (*asked, question), cost=3)
phrase("asked", "{asked} [,] and if so [,] {asked}", lambda first, then: (*first, IfSo("yes", then)), cost=3)

phrase("utterance", "{asked}")
phrase("utterance", "{story} [,|;|-|—|:] {asked}", _after_a_story, cost=2)
phrase(
    "utterance",
    "(if|since|because|given that|assuming [that]|now that) {story} [,] {asked}",
    lambda told, asked: told + asked,
    cost=2,
)
phrase("utterance", "{timing} [,|;|-|—|:] {asked}", lambda timing, asked: timing + asked, cost=2)
phrase("utterance", "{story} [,] {timing} [,] {asked}", lambda story, timing, asked: story + timing + asked, cost=4)

phrase("belief", f"{{player}} [be] {_THINKS} [that] {{claim}}", lambda _, claim: _claims(claim))
phrase("belief", "(i be (pretty sure|sure|told|under the impression)|my understanding be) [that] {claim}", _claims)
phrase("belief", "{player} do not (think|believe) [that] {claim}", lambda _, claim: _claims(Opposite(claim)))
phrase("told", "{belief}", cost=4)
phrase("told", "{claim}", lambda claim: (Premise(claim),), cost=25)
phrase("asked", "be (that|this|it|{player}) [actually|really] (right|correct|true|the case)", lambda _: (IsItSo(),))
phrase("asked", "be (that|this) [actually|really] how (it|that|this) work", (IsItSo(),))
phrase("asked", "{asked} [while] on the stack", lambda asked: _timed(asked, (InResponse(),)), cost=2)
