"""Resolving a thing that is told of with its past: "a Hill Giant that I took with Threaten"."""

from typing import Any

from engine.model.continuous import Affects, SetController
from engine.model.filters import (
    ControlledBy,
    HasType,
)
from engine.model.node import substitute, walk
from engine.model.references import (
    Both,
    Pronoun,
    Some,
)
from engine.model.terms import Filter, Ref
from engine.model.zones import Zone
from engine.scenario import descriptions as said
from engine.scenario import statements as told
from engine.scenario.company import Unresolved
from engine.scenario.descriptions import card_in
from engine.scenario.discourse import (
    Discourse,
)
from engine.scenario.facts import Earlier, IsByNow, LongThere, ToThePresent
from engine.scenario.likeness import takes_control
from engine.scenario.referring import WithItsPast, resolved, resolved_all, things
from engine.scenario.scenario import Entity, Statement


@resolved.register
def _(thing: WithItsPast, discourse: Discourse) -> Ref:
    """What a relative clause tells of a permanent is played out before all else. Its other things are in passing."""
    ref, holder = thing.what, thing.holder
    clauses = [test for test in ref.filter.tests if isinstance(test, said.Storied)]
    deeds: Any = tuple(deed for test in clauses for deed in test.deeds)
    words = ref.filter.without(said.Storied)
    is_taken = bool(holder) and _changes_hands(deeds)
    if holder and not any(isinstance(test, said.Whose) for test in words.tests):
        words = words.that(said.Whose(discourse.opponent_of(holder) if is_taken else holder))
    count = len(discourse.items)
    meant = _subject_of(deeds, ref.but(filter=words), discourse)
    outer = discourse.implied.copy(), discourse.doer, discourse.last_used, discourse.subjects.copy()
    discourse.implied.clear()
    story = resolved_all(substitute(deeds, said.Antecedent(), meant), discourse)
    discourse.implied, discourse.doer, discourse.last_used, discourse.subjects = outer
    found: Ref = things(meant, discourse)
    discourse.put_aside(Both(tuple(it for it in map(Entity, range(count, len(discourse.items))) if it != found)))
    if holder and is_taken:
        story = (*story, told.Afterwards(), IsByNow(found, (ControlledBy(holder),)))
    if any(test.is_under_way for test in clauses):
        discourse.implied += story
    else:
        discourse.implied.append(Earlier((*story, ToThePresent(), LongThere(found))))
    return discourse.mention(found)


def _changes_hands(deeds: tuple[Statement, ...]) -> bool:
    """Whether control of the thing is gained, or some other card that gives control is used on it."""
    changes = (it for it in walk(deeds) if isinstance(it, Affects) and it.what == said.Antecedent())
    if any(isinstance(part, SetController) for it in changes for part in it.parts):
        return True
    uses = (it for it in deeds if isinstance(it, told.Use) and said.Antecedent() in walk(it.wishes))
    return any(takes_control(getattr(use.what, "filter", Filter())) for use in uses)


def _subject_of(deeds: tuple[Statement, ...], ref: Some | Pronoun, discourse: Discourse) -> Ref:
    """Unless it is one more of a kind, its story brings it in, for only that shows where it was at first."""
    words = ref.filter
    sort = words.but(tests=tuple(it for it in words.tests if isinstance(it, said.IsCard | said.Whose | HasType)))
    likes = discourse.known(resolved(sort, discourse))
    is_cast = any(isinstance(it, told.Play) and it.what == said.Antecedent() for it in deeds)
    is_another = bool(likes) and isinstance(ref, Some) and card_in(words) is not None and not is_cast
    if words.plural or likes and not is_another and (discourse.has_begun or isinstance(ref, Some) and card_in(words)):
        raise Unresolved("Tell what happened to it in a sentence of its own, in the order in which it happened.")
    return discourse.introduce(resolved(words, discourse), None, Zone.BATTLEFIELD) if is_another else Pronoun(words)
