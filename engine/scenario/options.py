"""Tying down questions on what is open to a player: a choice, a fighter, a dredge, one more activation."""

from engine.grammar.references import IT
from engine.model.abilities import Keyword
from engine.model.effects.zones import Draw
from engine.model.events import Kind, Pattern
from engine.model.references import Both, Pronoun, Some
from engine.model.terms import Effect
from engine.model.zones import Zone
from engine.scenario.company import Unresolved
from engine.scenario.deeds import NO_MEANS, is_new
from engine.scenario.descriptions import card_in
from engine.scenario.discourse import Discourse
from engine.scenario.prospects import (
    Barred,
    Capacity,
    Dredges,
    Eligible,
    FewestBlockers,
    Given,
    Greatest,
    Hoping,
    OnceMore,
    Opts,
)
from engine.scenario.questions import (
    Can,
    Makes,
    Sought,
    Whether,
)
from engine.scenario.referring import resolved, resolved_all, subject, things
from engine.scenario.resolvers.aims import particular, text_of
from engine.scenario.scenario import Question
from engine.scenario.statements import (
    Action,
    Activate,
    Afterwards,
    Do,
    Use,
    Wish,
)


@resolved.register
def _(question: Opts, discourse: Discourse) -> Question:
    if isinstance(words := question.wish.value, Some) and not card_in(words.filter) and words.filter.tests:
        raise Unresolved("Ask that of one card.")
    is_a_sort, known = isinstance(words, Pronoun) and not card_in(words.filter), len(discourse.items)
    wishes = [it for it in resolved(question.wish, discourse) if it.topic != "top cards"]
    if is_a_sort and len(discourse.items) > known:
        raise Unresolved("Say what there is to choose from.")
    if len(wishes) != 1 or isinstance(wishes[0].value, Effect | Both):
        raise Unresolved("Ask that of one choice.")
    return question.but(wish=wishes[0])


@resolved.register
def _(question: Barred, discourse: Discourse) -> Question:
    return question.but(what=things(question.what, discourse))


@resolved.register
def _(question: Eligible, discourse: Discourse) -> Question:
    other = question.other and (discourse.attackers if question.other == IT else things(question.other, discourse))
    return Eligible(resolved(question.sort, discourse), question.deed, other, resolved_all(question.attempt, discourse))


@resolved.register
def _(question: Dredges, discourse: Discourse) -> Question:
    """With no draw in the story, one is supposed."""
    who, has_begun = subject(question.who, discourse), discourse.has_begun
    card = things(question.card, discourse, who, Zone.GRAVEYARD)
    if who is None or not any(isinstance(it, Keyword) and it.name == "dredge" for it in text_of(card, discourse)):
        raise Unresolved("Say which card with dredge you mean.")
    back = Sought(who, Whether(Pattern(Kind.MOVE, subject=card, origin=Zone.GRAVEYARD, destination=Zone.HAND)))
    return back if has_begun else Given((Hoping(Wish("may", True, card)), Afterwards(), Do(who, Draw())), back)


@resolved.register
def _(question: Makes, discourse: Discourse) -> Question:
    return question.but(what=particular(question.what, discourse))


@resolved.register
def _(question: OnceMore, discourse: Discourse) -> Question:
    who, plays = subject(question.who, discourse), [it for it in discourse.story if isinstance(it, Action)]
    uses = [it for it in plays if isinstance(it, Use) and it.who in (who, None)]
    if len({(it.what, it.which) for it in uses}) != 1 or not isinstance(last := uses[-1], Activate):
        raise Unresolved("Say in full what is done again.")
    return Can(who, (Activate(who, last.what, which=last.which),))


@resolved.register
def _(question: Greatest, discourse: Discourse) -> Question:
    """A spell that the story has cast is not cast again to find out."""
    (use,) = (it for it in question.attempt.attempt if isinstance(it, Use))
    if not is_new(use.what, discourse) and (what := things(use.what, discourse)) in discourse.played:
        return Capacity(what, question.topic)
    if not isinstance(attempt := resolved(question.attempt, discourse), Can):
        raise Unresolved(NO_MEANS)
    return question.but(attempt=attempt)


@resolved.register
def _(question: Capacity, discourse: Discourse) -> Question:
    return question.but(what=things(question.what, discourse))


@resolved.register
def _(question: FewestBlockers, discourse: Discourse) -> Question:
    is_it = isinstance(question.attacker, Pronoun) and not card_in(question.attacker.filter)
    return FewestBlockers(is_it and discourse.attackers or things(question.attacker, discourse))
