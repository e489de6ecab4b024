"""Questions that are made of other questions."""

import re

from engine.game.meanings import passes
from engine.model.conditions import Matches
from engine.model.events import Kind, Pattern
from engine.model.filters import ControlledBy
from engine.model.node import substitute, walk
from engine.model.references import All, Both
from engine.ruling.answer import Answer, answer, yes_or_no
from engine.ruling.answers.moments import members, named
from engine.ruling.director import Director, enact
from engine.ruling.stops import Contradiction, NoGrounds
from engine.scenario.comparisons import Despite
from engine.scenario.descriptions import Bearing
from engine.scenario.questions import Can, Equals, Holds, HowOften, IfSo, Opposite, Premise, Several, Size, Whether
from engine.scenario.scenario import Latest, Question

_IN_PART = "Only part of that is so."
_OF_SOME = "That is so of some and not of others. Ask of each."
_OF_COUNTERS = (Kind.ADD_COUNTERS, Kind.REMOVE_COUNTERS)


def plain(question: Question, director: Director) -> Answer:
    found = answer(question, director)
    if found.short is None:
        raise NoGrounds(f"That has no one answer. {found.reason}")
    if not found.reason.strip():
        raise NoGrounds("Nothing in what you describe bears on that.")
    return found


@answer.register
def _(question: Opposite, director: Director) -> Answer:
    found = plain(question.question, director)
    each = [plain(it, director) for it in _of_each(question.question, director)] if found.short == "no" else []
    if exceptions := [it for it in each if it.short == "yes"]:
        if question.is_a_denial:
            raise NoGrounds(_OF_SOME)
        return exceptions[0]._replace(short="no", reason=f"{_IN_PART} {exceptions[0].reason}")
    return found._replace(short=yes_or_no(found.short == "no"))


def _of_each(question: Question, director: Director) -> list[Question]:
    """The question for each one apart, if it is about several."""
    for node in walk(question):
        group = getattr(node, node.lead) if isinstance(node, Pattern) else getattr(node, "what", None)
        if isinstance(group, Both) and isinstance(node, Pattern | Question | Matches):
            return [substitute(question, group, part) for part in group.parts]
        if isinstance(group, All | Latest) and group.filter.plural and isinstance(node, Question | Matches):
            director.finish()
            return [substitute(question, group, named(it, director)) for it in members(group.filter, director)]
    return []


@answer.register
def _(question: Equals, director: Director) -> Answer:
    if isinstance(question.question, Size) and (sizes := answer(question.question, director)).short is None:
        return sizes._replace(short="no", reason=f"Not all of them. {sizes.reason}")
    found = plain(question.question, director)
    so = found.short == question.short
    is_stopped = any(note.missed for note in found.grounds)
    if (
        not so
        and found.short == "0"
        and isinstance(question.question, HowOften)
        and question.short != "1"
        and not is_stopped
    ):
        raise NoGrounds(f"As I read it, that does not happen even once. {found.reason}")
    says_so = so or str(found.short) in found.reason
    return found._replace(
        short=yes_or_no(so), reason=found.reason if says_so else f"It is {found.short}. {found.reason}"
    )


@answer.register
def _(question: Several, director: Director) -> Answer:
    """The reasons given are those of the parts that decide the whole."""
    answers: list[Answer] = []
    unsettled: list[NoGrounds] = []
    for part in question.questions:
        is_moot = question.joint == "all" and answers and answers[-1].short == "no" and isinstance(part, Can | Holds)
        is_moot = is_moot or question.joint == "any" and answers and answers[-1].short == "yes"
        try:
            answers += [] if is_moot else [plain(part, director)]
        except NoGrounds as failure:
            unsettled.append(failure)
    if unsettled and (question.joint == "all" or not any(found.short == "yes" for found in answers)):
        raise unsettled[0]
    shorts = [found.short for found in answers]
    short = yes_or_no("no" not in shorts if question.joint == "all" else "yes" in shorts)
    deciding = [found for found in answers if found.short == short]
    deciding = deciding[:1] if question.joint == "any" else deciding
    if question.joint == "all" and len(set(shorts)) > 1 and not isinstance(question.questions[-1], Holds):
        deciding = [deciding[0]._replace(reason=f"{_IN_PART} {deciding[0].reason}"), *deciding[1:]]
    if question.joint == "which" and short == "no":
        if any(_IN_PART in found.reason for found in deciding):
            raise NoGrounds(_OF_SOME)
        deciding = [deciding[0]._replace(reason=f"Neither. {deciding[0].reason}"), *deciding[1:]]
    whole = merged(None if question.joint == "which" else short, deciding)
    return whole._replace(about=tuple(thing for found in answers for thing in found.about), gist=shorts)


def merged(short: str | None, parts: list[Answer]) -> Answer:
    """One answer that rests on all of these, and says nothing twice."""
    return Answer(
        short,
        " ".join(dict.fromkeys(it for found in parts for it in re.split(r"(?<=\.) ", found.reason))),
        tuple(note for found in parts for note in found.grounds),
        tuple(thing for found in parts for thing in found.about),
        any(found.layers for found in parts),
    )


@answer.register
def _(question: IfSo, director: Director) -> Answer:
    if not director.answers or director.answers[-1].short not in ("yes", "no"):
        raise Contradiction('I can\'t tell what "if so" looks back to.')
    if director.answers[-1].short != question.short:
        return Answer(None, "", gist="it does not arise")
    *told, last = question.statements
    director.run(told)
    assert isinstance(last, Question)
    return answer(last, director)


def _denies_an_event(question: Question) -> bool:
    """That something never happened needs no reason, where it is told and not asked."""
    return isinstance(question, Opposite) and isinstance(question.question, Whether)


@enact.register
def _(premise: Premise, director: Director) -> None:
    timing = director.holding, director.pinned
    director.pinned = any(not isinstance(it, Premise) for it in director.rest)
    director.holding &= director.pinned
    try:
        found = plain(premise.question, director)
    except NoGrounds as nothing_like_it:
        found = Answer(yes_or_no(_denies_an_event(premise.question)), str(nothing_like_it))
    director.holding, director.pinned = timing
    if found.short != "yes":
        raise Contradiction(f"I can't make all that you say come true. {found.reason}")


@answer.register
def _(question: Despite, director: Director) -> Answer:
    found, game, defence = answer(question.question, director), director.game, question.defence
    events = [*game.log, *(note.missed for note in game.trace if note.missed)]
    things = [*found.about, *(party for event in events for party in event.parties)]
    if isinstance(defence, Bearing):
        is_there = any(it.kind in _OF_COUNTERS and defence.kind in (None, it.detail) for it in game.log) or any(
            it.counters[defence.kind] if defence.kind else +it.counters for it in things
        )
    elif isinstance(defence, ControlledBy):
        is_there = bool(found.about) and all(passes(defence, it, director.context) for it in found.about)
    else:
        is_there = any(passes(defence, it, director.context) for it in things)
    if not is_there:
        raise Contradiction("Say what has that.")
    return found
