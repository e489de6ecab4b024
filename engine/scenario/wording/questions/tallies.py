"""Asking how a life total, a hand or a board compares: "more life than they do", "at 3 or less", "empty"."""

from functools import partial

from engine.grammar.amounts import cards_in
from engine.model.amounts import Count, Stat
from engine.model.conditions import Compare, Comparison
from engine.model.filters import PLAYER, ControlledBy
from engine.model.references import DOER, All
from engine.model.terms import Amount, Filter, Ref
from engine.scenario.language import phrase
from engine.scenario.qualifiers import NONE, Bounded, Quota
from engine.scenario.questions import Equals, Holds, HowMany
from engine.scenario.wording.questions.inquiries import DOES, Inquiry

_WAYS: dict[str, Comparison] = {"more": ">", "less": "<", "fewer": "<"}


def _life(who: Ref) -> Stat:
    return Stat("life total", who)


def _board(noun: Filter, who: Ref) -> Count:
    return Count(All(noun.but(plural=True).that(ControlledBy(who))))


def _so(amount: Amount, operator: Comparison, other: Amount) -> Inquiry:
    return Inquiry(Holds(Compare(amount, operator, other)), PLAYER)


def _within(quota: Quota, amount: Amount) -> Inquiry | None:
    return _so(amount, quota.operator, quota.number) if isinstance(quota, Bounded) else None


def _has_so_many(quota: Quota, noun: Filter) -> Inquiry | None:
    return _within(quota, _board(noun, DOER)) if noun.noun == "permanent" else None


def _outnumbers(way: str, noun: Filter, rival: Ref) -> Inquiry | None:
    return _so(_board(noun, DOER), _WAYS[way], _board(noun, rival)) if noun.noun == "permanent" else None


def _is_unspent(_: object, who: Ref) -> Holds:
    return Holds(Compare(Stat("unspent mana", who), ">=", 1))


def _is_emptied(_: object, who: Ref) -> Holds:
    return Holds(Compare(Stat("unspent mana", who), "==", 0))


phrase("rival_asked", "than {recipient} [do|have]")
phrase("inquiry", "have <more|less> life {rival_asked}", lambda way, who: _so(_life(DOER), _WAYS[way], _life(who)))
phrase("plight", "at <more|less> life {rival_asked}", lambda way, who: _so(_life(DOER), _WAYS[way], _life(who)))
phrase("inquiry", "(have|control) <more|less|fewer> {nominal} {rival_asked}", _outnumbers)
phrase("plight", "at {quota} [life]", lambda quota: _within(quota, _life(DOER)))
phrase("plight", "at {number} [life] or (less|lower|below)", lambda total: _so(_life(DOER), "<=", total))
phrase("inquiry", "(have|control|end up with) {quota} {nominal}", _has_so_many, cost=1)
phrase("inquiry", "(have|control) no {nominal} [left]", partial(_has_so_many, NONE), cost=1)
phrase(
    "polar",
    "(be|will) {possessor} <hand|graveyard|library> [be] [still|now] empty",
    lambda who, zone: Equals(HowMany(cards_in(zone, who)), "0"),
)
phrase(
    "question",
    f"how many card {DOES} {{player}} have [left]",
    lambda who: HowMany(cards_in("hand", who)),
    cost=-1,
)
phrase(
    "question",
    f"what {DOES} {{player}} (go up|go down|drop|fall) to",
    lambda who: HowMany(_life(who)),
)
phrase("polar", f"({DOES}|be) (the|that) mana [{{stress}}] [stay|remain|be] in {{possessor}} [mana] pool", _is_unspent)
phrase(
    "polar", f"{DOES} (the|that) mana [{{stress}}] (empty|drain|disappear) from {{possessor}} [mana] pool", _is_emptied
)
