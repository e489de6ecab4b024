"""Which player some words stand for: "I", "they", "an opponent"."""

from typing import Any

from engine.model.filters import (
    Among,
    OpponentOf,
    Other,
)
from engine.model.references import (
    All,
    Doer,
    Pronoun,
    Some,
    You,
)
from engine.model.terms import Filter, Ref
from engine.scenario import descriptions as said
from engine.scenario.company import Unresolved
from engine.scenario.discourse import (
    Discourse,
)
from engine.scenario.referring import grant, resolved, things
from engine.scenario.scenario import ASKER, Person


@resolved.register
def _(ref: You, discourse: Discourse) -> Ref:
    return discourse.speaker()


@resolved.register
def _(ref: Pronoun, discourse: Discourse) -> Any:
    if ref.filter.noun != "player":
        return things(ref, discourse)
    if any(isinstance(test, OpponentOf) for test in ref.filter.tests):
        return resolved(Some(ref.filter), discourse)
    recent = (ref for ref, at in discourse.mentioned if at >= discourse.sentence - 1)
    discourse.strain += said.Personified() in ref.filter.tests and not discourse.personified.isdisjoint(recent)
    for test in ref.filter.tests:
        if isinstance(test, said.Gendered) and (person := discourse.the_only(test.pronoun)):
            return person
    is_unheard_of = discourse.players in ([], [ASKER]) and not discourse.has_attack and discourse.is_asking
    discourse.strain += 2 * (is_unheard_of and said.Personified() in ref.filter.tests)
    pronoun = next((test.pronoun for test in ref.filter.tests if isinstance(test, said.Gendered)), None)
    last = discourse.subjects[-1] if discourse.subjects and not ref.personal else None
    person = discourse.they((discourse.doer or last) if Other() in ref.filter.tests else None, pronoun)
    if pronoun:
        discourse.strain += is_unheard_of and pronoun == "she"
        discourse.strain += 3 * (discourse.pronouns.setdefault(person, pronoun) != pronoun)
    return person


@resolved.register
def _(ref: Some, discourse: Discourse) -> Ref:
    """Outside `things`, "a creature" is any creature."""
    if ref.filter.noun == "player" and ref.filter != (plain := ref.filter.without(said.Granted)):
        person: Ref = resolved(ref.but(filter=plain), discourse)
        grant(ref.filter, person, discourse)
        return person
    words: Filter = resolved(ref.filter, discourse)
    if words.noun == "player" and words.plural and words.tests and ref.least == ref.most and isinstance(ref.most, int):
        discourse.seats = max(discourse.seats, ref.most + 1)
    if words.noun != "player" or words.plural or not words.tests:
        return ref.but(filter=words)
    match [test for test in words.tests if test != Other()]:
        case [said.Called(name=name)]:
            return discourse.person(name)
        case [Among(what=All(filter=Filter(tests=(OpponentOf(who=Person() as rival),))))]:
            return discourse.opponent_of(rival)
        case [OpponentOf(who=Person() as rival)]:
            return discourse.another_opponent_of(rival) if Other() in words.tests else discourse.opponent_of(rival)
        case [OpponentOf(who=Person() as rival), said.Nth(place=place)]:
            return discourse.nth_opponent_of(rival, place)
        case []:
            first = (discourse.subjects or [discourse.speaker()])[0]
            return (
                discourse.another_opponent_of(first)
                if len(set(discourse.subjects)) > 1
                else discourse.opponent_of(first)
            )
    raise Unresolved("I can't tell which player that is.")


@resolved.register
def _(ref: Doer, discourse: Discourse) -> Ref:
    """No verb has claimed it, as in "With two cards in hand, I cast it"."""
    if discourse.subjects and ASKER not in discourse.players:
        return discourse.subjects[-1]
    return discourse.person(ASKER) if ASKER in discourse.players or not discourse.players else Person(0)
