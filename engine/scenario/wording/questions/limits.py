"""Asking how often, or how much, a player can or must do something."""

from functools import partial
from typing import Literal

from engine.grammar.happenings import by_player
from engine.model.events import Kind, Pattern
from engine.model.filters import CREATURE, PLAYER, ControlledBy
from engine.model.references import Some, is_player
from engine.model.terms import Filter, Ref
from engine.model.zones import Zone
from engine.scenario.language import phrase
from engine.scenario.prospects import Assigned, Given, LandPlays, Repeatable
from engine.scenario.questions import Can, HowMany, HowOften, Sought, Through
from engine.scenario.scenario import Question, Statement
from engine.scenario.statements import Activate, Use
from engine.scenario.wording.joining import by
from engine.scenario.wording.questions.amounts import MANY, WHAT_IS
from engine.scenario.wording.questions.inquiries import DOES, Inquiry, of

Told = tuple[Statement, ...]

_IN_A_TURN = "((in|during) (one|a|a single|the same|1) turn|(per|each|a) turn)"
_MOST = f"{WHAT_IS} the (most|max|maximum|greatest|highest|largest) [possible] [amount of|number of]"
_CAN = "(can|could|may)"
_ENDLESSLY = 1000
_DONE_TO = {
    "(find|search for|fetch|tutor for)": Pattern(Kind.MOVE, origin=Zone.LIBRARY, lead="player"),
    "exile": by_player(Kind.MOVE, destination=Zone.EXILE),
    "(sacrifice|sac)": by_player(Kind.SACRIFICE),
    "discard": by_player(Kind.DISCARD),
    "tap": by_player(Kind.TAP),
    "untap": by_player(Kind.UNTAP),
    "block with": by_player(Kind.BLOCK),
}


def _count(noun: Filter, who: Ref, done: Pattern) -> Question:
    is_a_card = done.origin is Zone.LIBRARY or done.kind is Kind.DISCARD
    counted = Some(noun.but(plural=False, noun="card" if is_a_card else noun.noun))
    return HowOften(done.but(subject=counted, player=who), True)


def _most(noun: Filter, who: Ref, done: Pattern) -> Question | None:
    """Nothing is done but what the story tells of, so what a player is free to do again and again has no most."""
    is_free = done.kind in (Kind.BLOCK, Kind.SACRIFICE, Kind.TAP, Kind.DISCARD)
    return None if is_free else Sought(who, _count(noun, who, done), "most")


def _least_to(who: Ref, total: Question, moves: Told | None) -> Question | None:
    if moves and not any(isinstance(it, Use) for it in moves):
        return None
    return Sought(who, Given(by(who, moves), total) if moves else total, "least")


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


for _verb, _done in _DONE_TO.items():
    phrase("done_to", _verb, _done)
phrase("question", f"{MANY} {{nominal}} {_CAN} {{player}} {{done_to}}", _most, cost=1)
phrase("question", f"{MANY} {{nominal}} {DOES} {{player}} be able to {{done_to}}", _most, cost=-1)
phrase("question", f"{_MOST} {{nominal}} [that] {{player}} {_CAN} {{done_to}}", _most)
phrase(
    "question",
    f"{MANY} {{nominal}} ({DOES} {{player}} (have|need) to|must {{player}}) {{done_to}} [[in order] to {{moves}}]",
    lambda noun, a, b, done, moves: _least_to(a or b, _count(noun, a or b, done), moves),
    cost=1,
)
phrase(
    "question",
    f"how much life ({DOES} {{player}} [have to|need to]|must {{player}}) pay [in order] to {{moves}}",
    lambda a, b, moves: _least_to(a or b, HowOften(by_player(Kind.LOSE_LIFE, player=a or b, tags=("paid",))), moves),
)

phrase("question", f"how (many time|often) [{_IN_A_TURN}] {_CAN} {{subject}} {{feat}}", _repeatable)
phrase("feat", "{feat} (more than (once|one time)|multiple times|several times|repeatedly)", _repeated, cost=-1)
phrase("feat", f"{{feat}} {_IN_A_TURN}", _within_a_turn, cost=1)
phrase(
    "question",
    f"{MANY} land [drop] ({_CAN} {{player}} (play|make)|{DOES} {{player}} get to play) [{_IN_A_TURN}|this turn]",
    lambda a, b: LandPlays(a or b),
    cost=-4,
)
phrase("assigning", "(assign|trample over|get through|push through) [to {subject}]", _combat_damage_to)
phrase("question", f"{{extreme}} [combat] damage [that] {{subject}} {_CAN} {{assigning}}", _assigned)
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
