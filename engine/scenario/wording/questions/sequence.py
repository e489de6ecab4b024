"""Asking how two events stand to each other: "before it dies", "instead of losing", "in time to trigger"."""

from functools import partial
from typing import Literal

from engine.model.events import Kind, Pattern
from engine.model.filters import PLAYER
from engine.model.node import walk
from engine.model.references import DOER, Pronoun
from engine.model.steps import Step
from engine.model.terms import Ref
from engine.model.zones import Zone
from engine.scenario.comparisons import Despite, GoesNext, Lingers, Precedes, StepCount, When
from engine.scenario.descriptions import card_in
from engine.scenario.language import phrase
from engine.scenario.likeness import is_permanent
from engine.scenario.questions import (
    AnotherCombat,
    Can,
    Equals,
    First,
    Holds,
    HowOften,
    Opposite,
    Returns,
    Several,
    Size,
    Sought,
    Survives,
    Through,
    Whether,
)
from engine.scenario.scenario import Question, Statement
from engine.scenario.statements import At, Has, Now, TurnLater
from engine.scenario.wording.questions.events import RESOLVES, SURVIVES, opposite
from engine.scenario.wording.questions.inquiries import DOES, Inquiry, linked, of, within


def _pattern(question: Question | None) -> Pattern | None:
    while isinstance(question, Through | Sought):
        question = question.question
    return question.pattern if isinstance(question, Whether) and not question.number else None


def _ordered(first: Question, word: str | None, second: Question | None) -> Question | None:
    """ "After" alone tells the moment that is asked about."""
    one, other = _pattern(first), _pattern(second)
    order: Literal["", "before", "together"] = "before" if word == "before" else "together" if word else ""
    return Precedes(one, other, order) if one and other else None


def _which_first(first: Question, word: str, second: Question) -> Question | None:
    return _ordered(first, word if " or " not in word else None, second)


def _and_not(done: Inquiry, undone: Inquiry) -> Inquiry | None:
    return linked("and", done, opposite(undone))


def _of_its_own(first: Inquiry, word: str, second: Inquiry) -> Inquiry | None:
    both = linked("and", first, second)
    asked = _which_first(first.question, word, second.question)
    return both.but(question=asked) if both and asked else None


def _in_time(first: Question, second: Question) -> Question:
    return Several((first, second), "all")


_ORDER = "<before|at the same time as|simultaneously with|before or after|after or before>"


def _with_it_there(asked: tuple[Statement, ...], what: Ref) -> tuple[Statement, ...] | None:
    is_a_permanent = isinstance(what, Pronoun) and card_in(what.filter) and is_permanent(what.filter)
    return (Has(None, what, Zone.BATTLEFIELD), *asked) if is_a_permanent else None


def _at_once(question: Question) -> Question | None:
    return Precedes(pattern, pattern, "together") if (pattern := _pattern(question)) else None


def _ahead_of_the_rest(inquiry: Inquiry) -> Inquiry | None:
    pattern = _pattern(inquiry.question)
    if pattern is None or pattern.kind in (Kind.RESOLVE, Kind.TRIGGER) or getattr(pattern, pattern.lead) != DOER:
        return None
    return inquiry.but(question=Precedes(pattern, pattern.but(**{pattern.lead: None})))


def _stacked(place: str, other: Ref) -> Inquiry:
    first, second = (DOER, other) if place in ("above", "on top of") else (other, DOER)
    return Inquiry(First(RESOLVES.about(first), RESOLVES.about(second)))


def _when(question: Question) -> Question | None:
    is_of_an_event = _pattern(question) or isinstance(question, Returns)
    return When(question) if is_of_an_event else None


def _for_good(asked: tuple[Statement, ...]) -> tuple[Statement, ...] | None:
    """What outlasts a round of turns is taken to have no end."""
    *told, last = asked
    is_a_state = any(isinstance(node, Holds | Size | Survives | Lingers) for node in walk(last))
    return (*told, *(TurnLater(passed=True),) * 3, last) if is_a_state and Can not in map(type, walk(last)) else None


def _with_the_result(first: Inquiry, second: Inquiry) -> Inquiry | None:
    """ "Does it trigger to draw me a card?" asks both."""
    pattern = _pattern(first.question)
    return linked("and", first, second) if pattern and pattern.kind in (Kind.TRIGGER, Kind.RESOLVE) else None


def _in_a_turn(asked: tuple[Statement, ...]) -> tuple[Statement, ...] | None:
    """What comes to a player each turn is counted over the whole of that player's next one."""
    *told, last = asked
    who = last.pattern.player if isinstance(last, HowOften) else None
    return (*told, At(None, who, later=True), last) if who else None


def _one_then_the_other(first: Inquiry, second: Inquiry) -> Inquiry | None:
    one, other = (within(it.question, lambda asked: Whether(asked.pattern)) for it in (first, second))
    both, order = linked("and", first, second), _ordered(one, "before", other) if one else None
    return both.but(question=Several((both.question, order), "all")) if both and order else None


def _a_further(step: Step) -> Question:
    return AnotherCombat() if step is Step.BEGIN_COMBAT else Opposite(Equals(StepCount(step), "1"))


def _so_many_steps(number: int, more: str | None, step: Step) -> Inquiry:
    return Inquiry(Equals(StepCount(step), str(number + bool(more))), PLAYER)


phrase("occurrence", "{subject} [can|get to|have a chance to] {inquiry}", of)
phrase("polar", f"{{polar}} {_ORDER} {{occurrence}}", _which_first, cost=-1)
phrase("inquiry", f"{{inquiry}} {_ORDER} {{progressive}}", _of_its_own, cost=1)
phrase("inquiry", "{inquiry} (instead of|rather than|without|as opposed to) {progressive}", _and_not, cost=1)
phrase("plight", "{plight} (instead of|rather than|without|as opposed to) {progressive}", _and_not, cost=1)
phrase("plight", "{plight} (instead of|rather than|as opposed to|and not|but not) {plight}", _and_not, cost=2)
phrase("inquiry", "{inquiry} (and|but) not {inquiry}", _and_not, cost=4)
phrase("inquiry", "{inquiry} (in time|soon enough|fast enough) to {inquiry}", partial(linked, "and"), cost=1)
phrase(
    "polar",
    "{polar} (in time|soon enough) for {subject} to {inquiry}",
    lambda first, it, then: (second := of(it, then)) and _in_time(first, second),
)
phrase("plight", "(big|large|tough|strong) enough to {inquiry}")
phrase("plight", "enough [damage] to {inquiry}")
phrase("polar", "be (that|this|it) [{stress}] enough [damage] to {upshot}", lambda _, upshot: upshot, cost=-2)
phrase("polar", "(be|will) (that|this|it) [be] enough for {occurrence_to}")
phrase("occurrence_to", "{subject} to {inquiry}", of)
_DESPITE = "[,] (despite|in spite of|even with|regardless of|even through|notwithstanding)"
phrase("question", f"{{question}} ({_DESPITE}|through) {{defence}}", Despite, cost=1)
phrase("asked", f"{{asked}} {_DESPITE} {{object}} [being] [out|in play]", _with_it_there, cost=2)
phrase("polar", "{polar} (at the same time|simultaneously|at once|all at once|together)", _at_once)
phrase(
    "polar",
    "{polar} (one at a time|one after (another|the other)|one by one)",
    lambda it: (asked := _at_once(it)) and Opposite(asked),
)
phrase("inquiry", "{inquiry} first", _ahead_of_the_rest, cost=2)
phrase("inquiry", "go on the stack <above|on top of|below|under|beneath> {object}", _stacked)
phrase(
    "question", "(when|at (what|which) (point|time|moment|step)|in (what|which) (step|phase)) [exactly] {polar}", _when
)
phrase("asked", "{asked} (forever|permanently|indefinitely|for good|for the rest of the game)", _for_good, cost=2)
phrase("asked", "{asked} (each|every) time {story}", lambda asked, story: (*story, *asked), cost=2)
phrase("inquiry", "{inquiry} to {inquiry}", _with_the_result, cost=7)
phrase(
    "asked",
    f"{DOES} {{subject}} (immediately|instantly) {{inquiry}}",
    lambda it, inquiry: (asked := of(it, inquiry)) and (Now(), asked),
    cost=1,
)
phrase(
    "asked",
    f"{DOES} {{object}} (survive|last|live through|make it through) (the|this) turn",
    lambda it: (asked := of(it, SURVIVES)) and (At(Step.CLEANUP), asked),
)
phrase("asked", "{asked} (each|every|per|a) turn", _in_a_turn, cost=2)
phrase("inquiry", "{inquiry} in time", lambda it: it if any(isinstance(node, Survives) for node in walk(it)) else None)
phrase("inquiry", "{inquiry} [,] and then {inquiry}", _one_then_the_other, cost=2)
phrase("counted_step", "(combat [phase|step]|attack (phase|step))", Step.BEGIN_COMBAT)
phrase("counted_step", "upkeep [step]", Step.UPKEEP)
phrase("counted_step", "<untap|draw|end> step", lambda word: Step(f"{word} step"))
phrase(
    "question",
    f"how many {{counted_step}} (be there|will there be|{DOES} {{player}} (get|have)) [this turn]",
    lambda step, _: StepCount(step),
    cost=-2,
)
phrase("further_step", "(another|a (additional|extra|second)) {counted_step}", _a_further)
phrase(
    "polar",
    f"(be there {{further_step}}|will there be {{further_step}}|{DOES} {{further_step}} (happen|occur|begin))",
    lambda *asked: next(filter(None, asked)),
)
phrase("inquiry", "(get|have) {further_step}", lambda asked: Inquiry(asked, PLAYER), cost=1)
phrase("inquiry", "(get|have|gain) {number} [<more|additional|extra>] {counted_step}", _so_many_steps, cost=-2)
phrase("inquiry", "(take|get|have) the next turn", Inquiry(GoesNext(DOER), PLAYER))
phrase("polar", "(be it|will it be) {possessor} turn next", GoesNext)
