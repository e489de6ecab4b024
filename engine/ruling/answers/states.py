"""Questions that the state answers, once play has reached the moment asked about."""

from engine.game.meanings import find, holds, value
from engine.game.objects import GameObject, objects_among
from engine.game.trace import Note, counted
from engine.model.amounts import CountersOn, Stat
from engine.model.filters import InZone
from engine.model.node import walk
from engine.model.terms import Ref
from engine.model.zones import Zone
from engine.ruling.answer import Answer, answer, yes_or_no
from engine.ruling.answers.events import things_in
from engine.ruling.director import Director
from engine.ruling.explanation import ending_of, notes_about
from engine.ruling.stops import Contradiction
from engine.scenario.questions import Holds, HowMany, Size, Survives, WhatHappens, Where
from engine.scenario.scenario import Latest, Question


def asked_about(question: Question, director: Director) -> list[GameObject]:
    """Play on, and give the objects in question. They must be there, unless it is asked where they are."""
    director.finish()
    if any(isinstance(node, Latest) and not find(node, director.context) for node in walk(question)):
        raise Contradiction("There is no such thing at that point.")
    return objects_among(list(things_in(question, director)))


def _insist_still_there(found: list[GameObject], director: Director) -> None:
    for it in found:
        left = any(event.origin is Zone.BATTLEFIELD and event.result is it for event in director.game.log)
        if left or not it.exists:
            raise Contradiction(f"By then there is nothing to ask that of. {ending_of(it)}")


def _one(what: Ref, director: Director) -> GameObject:
    found = objects_among(find(what, director.context))
    if len(found) != 1:
        raise Contradiction("Ask that of one thing at a time.")
    return found[0]


def _deciding(found: list[GameObject], director: Director) -> tuple[Note, ...]:
    notes = notes_about(found, director.game)
    return tuple(sorted(reversed(notes), key=lambda note: not note.missed)[:2])


@answer.register
def _(question: Holds, director: Director) -> Answer:
    found = asked_about(question, director)
    asks_where = any(isinstance(node, InZone) for node in walk(question))
    if not asks_where:
        _insist_still_there(found, director)
    so, grounds = holds(question.condition, director.context), _deciding(found, director)
    reason = " ".join(map(ending_of, found[:1])) if asks_where or not grounds else grounds[0].text
    return Answer(yes_or_no(so), reason, grounds, tuple(found), layers=not asks_where)


@answer.register
def _(question: HowMany, director: Director) -> Answer:
    found, amount = asked_about(question, director), question.amount
    _insist_still_there(found, director)
    number, grounds = value(amount, director.context), _deciding(found, director)
    reason = grounds[0].text if grounds else ""
    if isinstance(amount, CountersOn) and found:
        reason = f"{found[0]} has {counted(number, f'{amount.kind} counter')}. {reason}"
    return Answer(str(number), reason.strip(), grounds, things_in(question, director), isinstance(amount, Stat))


@answer.register
def _(question: Size, director: Director) -> Answer:
    _insist_still_there(asked_about(question, director), director)
    creature = _one(question.what, director)
    if not creature.is_a("creature"):
        raise Contradiction(f"{creature} is not a creature by then, so it has no power or toughness.")
    size = f"{creature.power}/{creature.toughness}"
    return Answer(size, f"{creature} is {size}.", (), (creature,), layers=True)


@answer.register
def _(question: Survives, director: Director) -> Answer:
    found = asked_about(question, director)
    if not director.game.log:
        raise Contradiction("Nothing happens in what you describe. Say what is done.")
    lost = [it for it in found if not it.exists or it.zone is not Zone.BATTLEFIELD]
    notes = notes_about(lost or found, director.game)
    grounds = [note for note in notes if note.event and note.event.why or (not lost and note.missed)][::-1]
    reason = grounds[0].text if grounds else ending_of((lost or found)[0])
    return Answer(yes_or_no(not lost), reason, tuple(grounds), tuple(found))


@answer.register
def _(question: Where, director: Director) -> Answer:
    found = asked_about(question, director)
    card = _one(question.what, director)
    return Answer(str(card.zone) if card.exists else "nowhere", ending_of(card), _deciding(found, director), (card,))


@answer.register
def _(question: WhatHappens, director: Director) -> Answer:
    found, game = asked_about(question, director), director.game
    if not game.log and not game.view.rows:
        raise Contradiction("Nothing happens in what you describe. Say what is done, and ask a question.")
    touched = {
        it.identity: it.latest for note in game.trace for it in objects_among(list(note.things)) if it.identity < 0
    }
    things = found or [it for it in touched.values() if not it.traits.types & {"instant", "sorcery"}]
    things = things or list(dict.fromkeys(row.target for row in game.view.rows))
    lives = [
        note.text for note in game.trace if note.event and note.event.subject is None and "life" in note.event.kind
    ]
    reason = " ".join([*map(ending_of, things[:4]), *([] if found else lives[-2:])]) or game.trace[-1].text
    return Answer(None, reason, _deciding(things, director), tuple(found), layers=bool(found))
