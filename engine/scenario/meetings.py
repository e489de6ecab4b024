"""Questions on two cards that tell no story: which card stands by, and what the other is made to do."""

from typing import Literal

from engine.model.abilities import Activated, Keyword, Static, Triggered, spelled_out
from engine.model.choices import Name
from engine.model.events import ENTERS, Kind, Pattern
from engine.model.filters import CREATURE, ControlledBy
from engine.model.node import substitute, walk
from engine.model.references import THIS, YOU, Pronoun, Some
from engine.model.replacements import EnterWith
from engine.model.terms import Filter, Ref
from engine.model.types import PERMANENT_TYPES
from engine.model.zones import Zone
from engine.scenario.company import Unresolved
from engine.scenario.criteria import one_of
from engine.scenario.descriptions import Chose, From, IsCard, Sized, Wearing, card_in
from engine.scenario.discourse import Discourse
from engine.scenario.likeness import is_permanent, types_of
from engine.scenario.occasions import Stage, Told, abilities_in
from engine.scenario.prospects import Achieves, Given, Thwarted
from engine.scenario.questions import Can, Influences, Interaction, Survives, Through
from engine.scenario.referring import resolved, resolved_all, things
from engine.scenario.resolvers.aims import is_a_spell, targeting, text_of
from engine.scenario.scenario import Entity, Latest, Question
from engine.scenario.statements import Activate, Play, Use
from engine.scenario.supposing import take_sides, watches_opponents

Manner = Literal["affects", "stops", "works", "meets"]


class Bears(Question):
    """Does `source` affect `what`, stop it or work with it? What happens, if all that is asked is how it "meets" it?

    With no story, each of `occasions` is tried, and they are `complete` if they show every ability. Of several ways
    to set the two cards out, `rank` 0 is best.
    """

    source: Ref
    what: Ref
    manner: Manner
    occasions: tuple[Told, ...] = ()
    complete: bool = True
    rank: int = 0


class KeepsFrom(Question):
    """Does one card keep another from doing what that one's text says? With a story, it is asked as `through`."""

    through: Through


class Shields(Question):
    """Does `guard` save `what` from `threat`?"""

    guard: Ref
    what: Ref
    threat: Ref


@resolved.register
def _(question: Bears, discourse: Discourse) -> Question:
    source, what, stops = _standing_for(question.source, discourse), question.what, question.manner == "stops"
    card = _card_of(what)
    if question.manner == "works" and card and _stands_by(card) and not _stands_by(source):
        source, card = card, source
    can_be_staged = card and _stands_by(source) and (question.manner == "works" or is_permanent(card.filter))
    if card and can_be_staged and not discourse.has_begun:
        return _staged(question.but(source=source, what=card), not stops, discourse)
    if stops and _is_worn(source) and is_a_spell(what) and not discourse.items:
        shielded: Question = resolved(Shields(source, Some(CREATURE), what), discourse)
        return shielded
    if stops and (thwarting := _with_an_answer(source, what, discourse)):
        return thwarting
    if question.manner == "works":
        raise Unresolved("Describe a situation in which they meet, and ask what happens.")
    influence = Influences(source, what, stops)
    asked: Question = resolved(Through(what, source, influence, "against" if stops else ""), discourse)
    return asked


@resolved.register
def _(question: KeepsFrom, discourse: Discourse) -> Question:
    """With no story, a card that has one ability is kept from its work if that ability is stopped."""
    through = question.through
    named = _named(through.aim) if through.aim else None
    abilities = [it for it in named.traits.abilities if not isinstance(it, Keyword)] if named else []
    if any(isinstance(it, Pattern) and it.kind is Kind.ADD_COUNTERS for it in walk(through.question)):
        return _of_its_counters(through, EnterWith in map(type, walk(tuple(abilities))), discourse)
    is_simple = len(abilities) == 1 and through.aim and _stands_by(through.source) and not discourse.has_begun
    asked: Question = resolved(
        Bears(through.source, through.aim, "stops") if is_simple and through.aim else through, discourse
    )
    return asked


def _of_its_counters(through: Through, enters_with_some: bool, discourse: Discourse) -> Question:
    """With no story, the counters in question are those that the card enters with."""
    asked: Question = through
    if through.aim and enters_with_some and _stands_by(through.source) and not discourse.items:
        source, what = things(through.source, discourse), things(through.aim, discourse, None, Zone.HAND)
        take_sides(source, what, False, discourse)
        asked = Given((Play(None, what),), substitute(through.question, through.aim, what))
    found: Question = resolved(asked, discourse)
    return found


@resolved.register
def _(question: Interaction, discourse: Discourse) -> Question:
    """Either may be the one that acts, and they may be on one side or two. Play tells in which case they meet."""
    first, second = question.first, question.second
    if discourse.has_begun:
        return Interaction(things(first, discourse), things(second, discourse))
    rank = discourse.settle(range(4))
    source, what = (first, second) if rank % 2 != _stands_by(first) else (second, first)
    return _staged(Bears(source, what, "meets", rank=rank), rank < 2, discourse)


def _with_an_answer(answer: Ref, what: Ref, discourse: Discourse) -> Question | None:
    """An instant that the story does not tell of stops something if there is a moment at which it can."""
    named = _named(answer)
    if not named or "instant" not in named.traits.types or discourse.known(Filter("anything", (named,))):
        return None
    if not discourse.has_begun and not _shows_enough(named, what):
        raise Unresolved("Say what that card does, and ask whether it can be stopped.")
    story = () if discourse.has_begun else resolved_all((_threat(what),), discourse)
    threat = next((it.what for it in story if isinstance(it, Use)), None) or things(what, discourse)
    reply = things(answer, discourse, None, Zone.HAND)
    take_sides(reply, threat, False, discourse)
    who = discourse.items[reply.number].holder
    if who is None:
        raise Unresolved(f"Say who casts {named.traits.name}.")
    if story:
        discourse.introduce(CREATURE.that(Sized(2, 2)), who, Zone.BATTLEFIELD)
    return Given(story, Achieves(Can(who, (Play(who, reply),)), Thwarted(threat)))


def _shows_enough(answer: IsCard, what: Ref) -> bool:
    """Of a permanent, only the playing is supposed. That must be all that the answer could be meant for."""
    if not isinstance(what, Pronoun | Some) or not is_permanent(what.filter):
        return True
    aims, abilities = targeting(answer.traits.abilities), [it for it, _ in spelled_out(abilities_in(what.filter))]
    if aims.zone is not Zone.STACK or "spell" in aims.nouns:
        return aims.zone is Zone.STACK
    stacked = [it for it in abilities if isinstance(it, Activated | Triggered)]
    if isinstance(_threat(what), Activate):
        return all(isinstance(it, Activated) for it in stacked)
    return all(isinstance(it, Triggered) and ENTERS.about(THIS) in it.patterns for it in stacked)


def _is_worn(card: Ref) -> bool:
    named = _named(card)
    return named is not None and "equipment" in named.traits.types


def _threat(what: Ref) -> Use:
    is_a_land = isinstance(what, Pronoun | Some) and "land" in types_of(what.filter)
    return Activate(None, what) if is_a_land else Play(None, what)


@resolved.register
def _(question: Shields, discourse: Discourse) -> Question:
    """The guard is worn, or is just there, or else is used when the threat comes."""
    guard, what, named = question.guard, things(question.what, discourse), _named(question.guard)
    survives: Question = Survives(what)
    if not named or discourse.known(Filter("anything", (named,))):
        things(guard, discourse)
    elif not named.traits.types & PERMANENT_TYPES or Activated in map(type, named.traits.abilities):
        survives = Achieves(Can(YOU, (Use(YOU, guard),)), survives)
    elif named.traits.types & {"aura", "equipment"}:
        discourse.describe(what, (Wearing(things(guard, discourse, None, Zone.BATTLEFIELD)),))
    else:
        take_sides(what, things(guard, discourse), True, discourse)
    asked: Question = resolved(Through(question.threat, what, survives), discourse)
    return asked


def _named(words: Ref) -> IsCard | None:
    return card_in(words.filter) if isinstance(words, Pronoun | Some) and not words.filter.plural else None


def _standing_for(source: Ref, discourse: Discourse) -> Ref:
    """With no story, "its ability" is whichever one of a card's abilities bears on others."""
    tests = source.filter.tests if isinstance(source, Latest) and not discourse.has_begun else ()
    return tests[0].source if len(tests) == 1 and isinstance(tests[0], From) and _stands_by(tests[0].source) else source


def _card_of(what: Ref) -> Pronoun | Some | None:
    """A card stands for its triggered ability, if it has just one."""
    owners = [test.source for test in what.filter.tests if isinstance(test, From)] if isinstance(what, Latest) else []
    for owner in owners:
        named = _named(owner)
        has_one = named and sum(isinstance(it, Triggered) for it in walk(named.traits.abilities)) == 1
        return _card_of(owner) if has_one else None
    what = one_of(what)
    return what if isinstance(what, Pronoun | Some) and (_named(what) or abilities_in(what.filter)) else None


def _stands_by(card: Ref) -> bool:
    """Whether it is a permanent with an ability that bears on what others do."""
    named = _named(card)
    abilities = named.traits.abilities if named and named.traits.types & PERMANENT_TYPES else ()
    return any(
        isinstance(it, Static)
        and THIS not in walk(it)
        or isinstance(it, Triggered)
        and any(THIS not in (one.subject, one.source) for one in it.patterns)
        for it in abilities
    )


def _staged(question: Bears, is_friendly: bool, discourse: Discourse) -> Question:
    source = things(question.source, discourse)
    what = things(question.what, discourse, None, Zone.HAND, (source,))
    if not isinstance(source, Entity) or not isinstance(what, Entity):
        raise Unresolved("Ask that of two cards.")
    discourse.place(what, Zone.HAND)
    is_for_its_side = question.manner == "works" and ControlledBy(YOU) in walk(text_of(source, discourse))
    is_friendly &= question.manner == "meets" or is_for_its_side or not watches_opponents(source, discourse)
    take_sides(source, what, is_friendly, discourse)
    _have_it_named(source, what, discourse)
    who = discourse.items[what.number].holder
    assert who
    occasions = Stage(what, who, discourse).occasions()
    is_complete = all(occasions) and card_in(discourse.items[what.number].description) is not None
    return question.but(source=source, what=what, occasions=tuple(filter(None, occasions)), complete=is_complete)


def _have_it_named(source: Entity, what: Entity, discourse: Discourse) -> None:
    """Who asks what a card that names another does to this one has named this one."""
    description = discourse.items[source.number].description
    own, other = card_in(description), card_in(discourse.items[what.number].description)
    names = own and any(isinstance(it, Name) and it.sort == "card name" for it in walk(own.traits.abilities))
    if other and names and not any(isinstance(test, Chose) for test in description.tests):
        discourse.describe(source, (Chose(other.traits.name),))
