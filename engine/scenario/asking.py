"""Tying questions to the story: what they speak of, which claim they test, and what they take for granted."""

from engine.model.abilities import Activated, spelled_out
from engine.model.references import Pronoun
from engine.model.terms import Ref
from engine.model.zones import Zone
from engine.scenario.descriptions import card_in
from engine.scenario.discourse import Discourse, Unresolved, entities_in
from engine.scenario.likeness import is_permanent
from engine.scenario.questions import (
    Can,
    Chooses,
    Claim,
    IfSo,
    IsItSo,
    Price,
    Sought,
    Through,
    WhatHappens,
)
from engine.scenario.referring import resolved, resolved_all, subject, things
from engine.scenario.scenario import Entity, Person, Question, Statement
from engine.scenario.statements import Activate, Play, Use

Told = tuple[Statement, ...]


def with_a_question(statements: Told) -> Told:
    """Claims become questions where they are asked after. A story with no question asks what happens."""
    claims = [it for it in statements if isinstance(it, Claim)]
    is_checked = IsItSo() in statements
    if is_checked and len(claims) != 1:
        raise Unresolved("I can't tell which claim you ask about.")
    told = tuple(it for it in statements if not isinstance(it, IsItSo))
    if is_checked or not any(isinstance(it, Question) for it in told):
        told = tuple(it.question if isinstance(it, Claim) else it for it in told)
    told = tuple(it for it in told if not isinstance(it, Claim))
    return told if any(isinstance(it, Question) for it in told) else (*told, WhatHappens())


@resolved.register
def _(question: Can, discourse: Discourse) -> Question:
    return Can(subject(question.who, discourse), resolved_all(question.attempt, discourse))


@resolved.register
def _(question: Sought, discourse: Discourse) -> Question:
    who = resolved(question.who, discourse)
    return Sought(who if isinstance(who, Person) else None, resolved(question.question, discourse), question.aim)


@resolved.register
def _(question: IfSo, discourse: Discourse) -> Question:
    return IfSo(question.short, resolved_all(question.statements, discourse))


@resolved.register
def _(question: Chooses, discourse: Discourse) -> Question:
    """What is asked after must be in the story, for nothing says where a new thing would be."""
    who, known = subject(question.who, discourse), len(discourse.items)
    what = things(question.what, discourse)
    if len(discourse.items) > known:
        raise Unresolved("Say where the card to be chosen is.")
    return Chooses(who or question.who, what, resolved(question.source, discourse))


@resolved.register
def _(question: Price, discourse: Discourse) -> Question:
    """ "How much does it cost?" is of the casting that was told of. With none, it is of casting it now."""
    attempt = question.attempt
    if not attempt:
        if not _is_new(question.what, discourse):
            what = things(question.what, discourse)
            if what in discourse.played or not isinstance(what, Entity):
                return Price(what)
        attempt = (Play(None, question.what),)
    attempt = resolved_all(attempt, discourse)
    plays = [it for it in attempt if isinstance(it, Use)]
    if not plays:
        raise Unresolved("I can't tell what is paid for.")
    return Price(plays[-1].what, attempt)


@resolved.register
def _(question: Through, discourse: Discourse) -> Question:
    source = things(question.source, discourse)
    attempt = _use_of(source, discourse) if isinstance(source, Entity) else ()
    asked = resolved(question.question, discourse)
    aim = resolved(question.aim, discourse) if attempt else None
    if attempt and isinstance(source, Entity):
        discourse.played |= {source} if isinstance(attempt[0], Play) else set()
        discourse.has_begun = True
        _oppose(source, aim, discourse)
    return Through(source, aim, asked, attempt)


def _use_of(source: Entity, discourse: Discourse) -> Told:
    """A spell that nobody has cast is cast. If nothing at all has been done, an ability is activated."""
    item = discourse.items[source.number]
    if source in discourse.played:
        return ()
    if not is_permanent(item.description):
        return (Play(None, source),)
    named = card_in(item.description)
    can_be_activated = named and any(isinstance(it, Activated) for it, _ in spelled_out(named.traits.abilities))
    is_idle = item.zone is Zone.BATTLEFIELD and not discourse.has_begun
    return (Activate(None, source),) if can_be_activated and is_idle else ()


def _oppose(source: Entity, aim: Ref | None, discourse: Discourse) -> None:
    """If it is said whose only one of them is, the other is an opponent's."""
    for other in entities_in(aim):
        for one, rival in ((source, other), (other, source)):
            if (holder := discourse.items[rival.number].holder) and not discourse.items[one.number].holder:
                discourse.describe(one, (), discourse.opponent_of(holder))


def _is_new(what: Ref, discourse: Discourse) -> bool:
    named = card_in(what.filter) if isinstance(what, Pronoun) else None
    known = (card_in(item.description) for item in discourse.items)
    return named is not None and all(it is None or it.card != named.card for it in known)
