"""Tying down questions on how a choice is made, what a creature is kept from, and who acts first."""

from engine.model.references import Both
from engine.model.terms import Effect
from engine.scenario.company import Unresolved
from engine.scenario.deeds import NO_MEANS
from engine.scenario.discourse import Discourse
from engine.scenario.prospects import Barred, BeforePriority, Opts
from engine.scenario.questions import Can
from engine.scenario.referring import resolved, things
from engine.scenario.scenario import Question


@resolved.register
def _(question: Opts, discourse: Discourse) -> Question:
    wishes = [it for it in resolved(question.wish, discourse) if it.topic != "top cards"]
    if len(wishes) != 1 or isinstance(wishes[0].value, Effect | Both):
        raise Unresolved("Ask that of one choice.")
    return Opts(wishes[0])


@resolved.register
def _(question: Barred, discourse: Discourse) -> Question:
    return question.but(what=things(question.what, discourse))


@resolved.register
def _(question: BeforePriority, discourse: Discourse) -> Question:
    if not isinstance(attempt := resolved(question.attempt, discourse), Can):
        raise Unresolved(NO_MEANS)
    return BeforePriority(attempt, resolved(question.rival, discourse))
