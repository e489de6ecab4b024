"""Tying down questions on how a choice is made, and on what a creature is kept from."""

from engine.model.references import Both
from engine.model.terms import Effect
from engine.scenario.company import Unresolved
from engine.scenario.discourse import Discourse
from engine.scenario.prospects import Barred, Opts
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
