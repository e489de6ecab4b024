"""Tying questions to the story: what they speak of, and which claim they test."""

from typing import NamedTuple

from engine.model.abilities import Triggered
from engine.model.events import Kind, Pattern
from engine.model.node import substitute, walk
from engine.model.references import Pronoun
from engine.scenario.company import Unresolved
from engine.scenario.descriptions import card_in
from engine.scenario.discourse import Discourse, is_bare
from engine.scenario.likeness import is_permanent
from engine.scenario.questions import (
    Can,
    Claim,
    Describe,
    Granted,
    Holds,
    HowMany,
    HowOften,
    IfSo,
    IsItSo,
    Opposite,
    Premise,
    Returns,
    Several,
    Size,
    Survives,
    TheNumber,
    WhatHappens,
    Where,
    Whether,
)
from engine.scenario.referring import resolved, resolved_all, things
from engine.scenario.resolvers.aims import is_a_copy
from engine.scenario.scenario import Entity, Question, Statement
from engine.scenario.statements import Action, Play, Wish
from engine.scenario.supposing import abilities_of

Told = tuple[Statement, ...]

_DECLARED = (Kind.ATTACK, Kind.BLOCK, Kind.CAST, Kind.ACTIVATE, Kind.PAY_MANA)


class Side(NamedTuple):
    """The `place` among the claims of the one that is asked after, and whether it is asked if that is false."""

    place: int | None = None
    is_denied: bool = False


class DoesIt(IsItSo):
    """ "Does it?" asks after a claim, but without its "not"."""


class Hearsay(Claim):
    """A claim that may be the only word of some fact. Unless it is asked after, it must turn out to be so."""


class Conditional(Claim):
    """It comes after a story that is only its "if", and that may never have happened."""


def as_hearsay(told: Told, has_news: bool) -> Told:
    """`has_news` if the sentence speaks of a state or an ability that nothing else in the text does."""
    return tuple(Hearsay(it.question) if type(it) is Claim and _may_tell(it, has_news) else it for it in told)


def _may_tell(claim: Claim, has_news: bool) -> bool:
    nodes = list(walk(claim))
    is_declared = any(isinstance(it, Pattern) and it.kind in _DECLARED and it.lead == "player" for it in nodes)
    is_a_state = any(isinstance(it, Size) or has_news and isinstance(it, Holds) for it in nodes)
    return (is_declared or is_a_state) and not any(isinstance(it, Action | Opposite) for it in nodes)


def _unasked(claim: Claim, told: Told) -> Told:
    if isinstance(claim, Conditional):
        raise Unresolved("I can't tell whether what somebody supposes is part of the situation. Tell just what is so.")
    is_asked = Size in {type(it) for it in walk(claim)} & {type(it) for it in told}
    return (Premise(claim.question),) if isinstance(claim, Hearsay) and not is_asked else ()


def plainly(claim: Question) -> Question:
    """The answer to "it doesn't die, does it?" is whether it dies."""
    return claim.question if isinstance(claim, Opposite) else claim


def as_questions(costs: dict[Told, int]) -> dict[Told, int]:
    """Of a sentence with a question mark, the readings that ask something. Failing those, its claim is the question."""
    asking = {told: cost for told, cost in costs.items() if any(isinstance(it, Question) for it in told)}
    claiming = {
        (*told[:-1], last.question): cost
        for told, cost in costs.items()
        if told and isinstance(last := told[-1], Premise)
    }
    return asking or claiming or costs


def with_a_question(statements: Told, side: Side) -> Told:
    """Claims become questions where they are asked after. A story with no question asks what happens."""
    statements = tuple(part for it in _with_a_wish_granted(statements) for part in _of_the_copy(it))
    first = next((it for it in statements if isinstance(it, Question)), None)
    if is_checked := isinstance(first, IsItSo):
        statements = _with_one_claim(statements, side, isinstance(first, DoesIt))
    told = tuple(it for it in statements if not isinstance(it, IsItSo))
    if is_checked or not any(isinstance(it, Question) for it in told):
        told = tuple(it.question if isinstance(it, Claim) else it for it in told)
    told = tuple(part for it in told for part in (_unasked(it, told) if isinstance(it, Claim) else _opened(it)))
    told += (WhatHappens(),) * (not any(isinstance(it, Question) for it in told))
    told = tuple(_counted(it, told[:at]) for at, it in enumerate(told))
    return tuple(sorted(told, key=_is_checked_last))


def _of_the_copy(statement: Statement) -> Told:
    """707.10c: where "can it target..." turns out to be asked of a copy of a spell, it asks after a new target."""
    match statement:
        case Can(attempt=(Play(who=None, what=what, wishes=(Wish(topic="target") as aim,)),)) if is_a_copy(what):
            return aim.but(topic="new target"), Granted()
    return (statement,)


def _with_one_claim(statements: Told, side: Side, is_plain: bool) -> Told:
    """The one that is asked after. Of several with no `side` taken, it is asked which is so."""
    claims = [it for it in statements if isinstance(it, Claim)]
    if not claims or side.place is not None and len(claims) != 2:
        raise Unresolved("I can't tell which claim you ask about.")
    if is_plain:
        asked = plainly(claims[-1].question)
    elif len(claims) == 1 or side.place is not None:
        asked = claims[side.place or 0].question
        asked = Opposite(asked, True) if side.is_denied else asked
    else:
        asked = Several(tuple(it.question for it in claims), "which")
    return tuple(Claim(asked) if it is claims[-1] else it for it in statements if it is claims[-1] or it not in claims)


def _with_a_wish_granted(statements: Told) -> Told:
    """With no question before it, "if they do" supposes what a player was said to want."""
    at = next((at for at, it in enumerate(statements) if isinstance(it, Question)), 0)
    if not (statements and isinstance(asked := statements[at], IfSo) and asked.short == "yes"):
        return statements
    is_wanted = at and isinstance(statements[at - 1], Action | Wish)
    return (*statements[:at], *asked.statements, *statements[at + 1 :]) if is_wanted else statements


def _counted(statement: Statement, before: Told) -> Statement:
    """In "Do I draw? How many?", the second question counts what the first asks about."""
    last = next((it for it in reversed(before) if isinstance(it, Question)), None)
    if isinstance(last, Whether) and not last.number and statement in (TheNumber(), IfSo("yes", (TheNumber(),))):
        return substitute(statement, TheNumber(), HowOften(last.pattern))
    return statement


def _is_checked_last(statement: Statement) -> bool:
    """How things stand is checked where it is said. What happens may take until the end, unless it is played."""
    in_place = (Holds, HowMany, Size, Action)
    return isinstance(statement, Premise) and not any(isinstance(it, in_place) for it in walk(statement))


def _opened(statement: Statement) -> Told:
    """A choice is made while the story's own plays go on, so one that is asked after is told like any other."""
    if isinstance(statement, Can) and statement.attempt and isinstance(statement.attempt[-1], Wish):
        return (*statement.attempt, Granted())
    return (statement,)


@resolved.register
def _(question: Returns, discourse: Discourse) -> Question:
    """What a player gets back is that player's own, however lately another's card was spoken of."""
    to = resolved(question.to, discourse)
    others = tuple(Entity(at) for at, item in enumerate(discourse.items) if to and item.holder != to)
    has_any = any(item.holder == to and is_permanent(item.description) for item in discourse.items)
    is_bare = isinstance(question.what, Pronoun) and not card_in(question.what.filter)
    return Returns(things(question.what, discourse, unlike=others if is_bare and has_any else ()), to)


@resolved.register(WhatHappens)
@resolved.register(Describe)
@resolved.register(Size)
@resolved.register(Survives)
@resolved.register(Where)
def _(question: WhatHappens | Describe | Size | Survives | Where, discourse: Discourse) -> Question:
    """These are asked of particular things, so "a 2/2" brings one in."""
    return question.but(what=question.what and things(question.what, discourse))


@resolved.register(Whether)
@resolved.register(HowOften)
def _(question: Whether | HowOften, discourse: Discourse) -> Question:
    """The "it" that triggers is something with a triggered ability, if anything has one."""
    pattern, source = question.pattern, question.pattern.source
    if pattern.kind is Kind.TRIGGER and isinstance(source, Pronoun) and is_bare(source.filter):
        everything = [Entity(at) for at in range(len(discourse.items))]
        inert = tuple(it for it in everything if not _has_a_trigger(it, discourse))
        if len(inert) < len(everything):
            pattern = pattern.but(source=things(source, discourse, unlike=inert))
    return question.but(pattern=resolved(pattern, discourse))


@resolved.register
def _(question: IfSo, discourse: Discourse) -> Question:
    return IfSo(question.short, resolved_all(question.statements, discourse))


def _has_a_trigger(entity: Entity, discourse: Discourse) -> bool:
    """It may be inside a level or a class."""
    return any(isinstance(node, Triggered) for node in walk(tuple(abilities_of(entity, discourse))))
