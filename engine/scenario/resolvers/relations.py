"""Resolving how a thing is asked to stand to another or to its place: "is it attached to it?", "is it back?"."""

from engine.model.conditions import Matches
from engine.model.filters import AttachedTo, Related
from engine.model.references import Pronoun
from engine.model.terms import Ref, Test
from engine.scenario.comparisons import ReturnsSo
from engine.scenario.discourse import Discourse, entities_in, is_bare
from engine.scenario.questions import Holds, Returns
from engine.scenario.referring import resolved, things


@resolved.register
def _(question: Holds, discourse: Discourse) -> Holds:
    """Nothing is attached to itself, or blocks itself."""
    asked = question.condition
    if not isinstance(asked, Matches) or not any(map(_other_party, asked.filter.tests)):
        return Holds(resolved(asked, discourse))
    what = resolved(asked.what, discourse)
    tests = tuple(_apart_from(what, test, discourse) for test in asked.filter.tests)
    return Holds(Matches(what, resolved(asked.filter.but(tests=tests), discourse)))


def _other_party(test: Test) -> Pronoun | None:
    other = test.what if isinstance(test, AttachedTo) else test.to if isinstance(test, Related) else None
    return other if isinstance(other, Pronoun) and is_bare(other.filter) and other.filter.noun != "player" else None


def _apart_from(what: Ref, test: Test, discourse: Discourse) -> Test:
    if not (pronoun := _other_party(test)):
        return test
    other = things(pronoun, discourse, unlike=tuple(entities_in(what)))
    return AttachedTo(other) if isinstance(test, AttachedTo) else test.but(to=other)


@resolved.register
def _(question: ReturnsSo, discourse: Discourse) -> ReturnsSo:
    plain: Returns = resolved(Returns(question.what, question.to), discourse)
    return question.but(what=plain.what, to=plain.to)
