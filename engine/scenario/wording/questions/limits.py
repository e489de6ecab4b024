"""Asking how often a player can do something in a turn, and how much combat damage can or must be assigned."""

from functools import partial
from typing import Literal

from engine.grammar.references import IT
from engine.model.events import Kind, Pattern
from engine.model.filters import CREATURE, PLAYER, ControlledBy, permanent
from engine.model.references import Some, is_player
from engine.model.terms import Ref
from engine.scenario.language import expecting, phrase
from engine.scenario.prospects import Assigned, LandPlays, Repeatable
from engine.scenario.questions import Can, HowMany, HowOften, Sought, Through
from engine.scenario.scenario import Question, Statement
from engine.scenario.statements import Activate, Use
from engine.scenario.wording.questions.amounts import MANY, WHAT_IS
from engine.scenario.wording.questions.inquiries import DOES, Inquiry, of

Told = tuple[Statement, ...]

_IN_A_TURN = "((in|during) (one|a|a single|the same|1) turn|(per|each|a) turn)"
MOST = f"{WHAT_IS} the (most|max|maximum|greatest|highest|largest) [possible] [amount of|number of]"
_CAN = "(can|could|may)"
_ENDLESSLY = 1000


def _combat_damage_to(recipient: Ref | None) -> Pattern:
    return Pattern(Kind.DAMAGE, subject=recipient or Some(PLAYER), tags=("combat",))


def _assigned(aim: Literal["most", "least"], by_whom: Ref, dealt: Pattern) -> Question:
    source = Some(CREATURE.that(ControlledBy(by_whom))) if is_player(by_whom) else by_whom
    return Assigned(dealt.but(source=source), aim)


def _at_the_extreme(aim: Literal["most", "least"], question: Question) -> Question | None:
    """Whatever number can be asked for, the most that it can be made can be asked for too."""
    counted = question.question if isinstance(question, Through) else question
    return Sought(None, question, aim) if isinstance(counted, HowOften | HowMany) else None


def _repeatable(who: Ref, feat: Inquiry) -> Question | None:
    tried = of(who, feat)
    is_so = isinstance(tried, Can) and len(tried.attempt) == 1 and type(tried.attempt[0]) in (Use, Activate)
    return Repeatable(tried) if is_so and isinstance(tried, Can) else None


def _repeated(feat: Inquiry, times: int = 2) -> Inquiry | None:
    tried = feat.question
    if not isinstance(tried, Can) or len(tried.attempt) != 1 or type(tried.attempt[0]) not in (Use, Activate):
        return None
    return feat.but(question=Repeatable(tried, least=times))


def _within_a_turn(feat: Inquiry) -> Inquiry | None:
    """An attempt is made in one turn unless it says otherwise."""
    return feat if isinstance(feat.question, Can | Repeatable) else None


phrase("question", f"how (many time|often) [{_IN_A_TURN}] {_CAN} {{subject}} {{feat}}", _repeatable)
phrase("feat", "{feat} (more than (once|one time)|multiple times|several times|repeatedly)", _repeated, cost=-1)
phrase("feat", f"{{feat}} {_IN_A_TURN}", _within_a_turn, cost=1)
phrase("in_one_turn", f"({_IN_A_TURN}|this turn|(in|on|during) (their|my|his|her) turn)", True)
phrase(
    "question",
    f"{MANY} [<more|additional|extra>] land [drop] {{free_to}} (play|make) [{{in_one_turn}}]",
    lambda more, who, _: LandPlays(who, more or ""),
    cost=-9,
)
phrase(
    "question",
    f"{MANY} land [drop] {DOES} {{player}} get to play [{{in_one_turn}}]",
    lambda who, _: LandPlays(who),
    cost=-4,
)
phrase(
    "question",
    f"how (many time|often) {_CAN} {{subject}} {{feat}} {{in_one_turn}}",
    lambda *it: _repeatable(*it[:2]),
    cost=-2,
)
phrase(
    "question",
    f"{MOST} time {{who_can}} {{feat}} [{{in_one_turn}}]",
    lambda who, feat, _: _repeatable(who, feat),
)
phrase(
    "question",
    f"{MANY} loyalty ability [of {{object}}] {{free_to}} (activate|use) [{{in_one_turn}}]",
    lambda it, who, _: Repeatable(
        Can(who, (Activate(who, it or expecting(IT, permanent("planeswalker")), which="loyalty"),))
    ),
)
phrase(
    "question",
    "how (many time|often) can {owner} [loyalty] ability be activated [{in_one_turn}]",
    lambda it, _: Repeatable(Can(None, (Activate(None, it),))),
)
phrase("assigning", "(assign|trample over|get through|push through) [to {subject}]", _combat_damage_to)
phrase(
    "question", "{extreme} [combat] damage [that] {subject} (can|could|may|must|(have|need) to) {assigning}", _assigned
)
phrase("to_be_assigned", "be assigned [to {subject}]", _combat_damage_to)
phrase(
    "question",
    "{extreme} [combat] damage that (can|could|must|have to) {to_be_assigned}",
    lambda aim, blow: Assigned(blow, aim),
)
phrase("question", "how much [combat] damage (can|could) {to_be_assigned}", lambda blow: Assigned(blow, "most"))
phrase(
    "question", "how much [combat] damage (must|(have|need) to) {to_be_assigned}", lambda blow: Assigned(blow, "least")
)
phrase("question", f"how much [combat] damage {_CAN} {{subject}} {{assigning}}", partial(_assigned, "most"))
phrase(
    "question",
    f"how much [combat] damage ({DOES} {{subject}} (have|need) to|must {{subject}}) {{assigning}}",
    lambda a, b, dealt: _assigned("least", a or b, dealt),
    cost=-1,
)
phrase("question", "at <most|least> , {question}", _at_the_extreme)
phrase("feat", "{feat} {number} times", lambda feat, times: _repeated(feat, times) if times > 2 else None, cost=4)
phrase(
    "feat",
    "{feat} (any number of times|(as many times|as often|as much) as {player} (want|like|wish)|infinitely)",
    lambda feat, _: _repeated(feat, _ENDLESSLY),
)
