"""Questions on how much the events that fit come to, or how many there are."""

from engine.game.events import Event
from engine.game.meanings import objects
from engine.game.trace import capitalised, how_often, listed
from engine.model.events import ROLES, Kind, Pattern
from engine.model.node import walk
from engine.model.references import All, Both
from engine.ruling.answer import Answer, answer
from engine.ruling.answers.causes import (
    SUMMED,
    decisive_first,
    identities,
    in_words,
    notes_of,
)
from engine.ruling.answers.events import one_by_one, settled
from engine.ruling.answers.misreadings import (
    insist_on_the_original,
    prefer_the_player,
)
from engine.ruling.answers.moments import (
    events_that_fit,
    members,
    named,
    stated_moment,
    things_in,
)
from engine.ruling.answers.quotas import increase_in, total_of
from engine.ruling.answers.senses import as_meant
from engine.ruling.director import Director
from engine.ruling.stops import Contradiction, NoGrounds
from engine.scenario.qualifiers import Severally
from engine.scenario.questions import HowOften, Span
from engine.scenario.scenario import Entity, Question
from engine.scenario.statements import Fact, Then


@answer.register
def _(question: HowOften, director: Director) -> Answer:
    if each := _apiece(question.pattern, director):
        prefer_the_player(question.pattern, director)
        return _for_each(question, each, director)
    events, notes = settled(question.pattern, question.span or _span_of_a_count(question, director), director)
    _insist_on_one_source(question, director)
    insist_on_the_original(question.pattern, director)
    is_vague = question.pattern.kind is Kind.DAMAGE and not (question.pattern.source or question.pattern.subject)
    if is_vague and len({event.subject for event in events}) > 1:
        raise Contradiction("Damage is dealt to more than one thing. Say which you ask about.")
    total = _count_of(question, events)
    if question.extra and any("combat" in it.tags and not it.applied for it in events):
        raise NoGrounds("Ask how much damage is dealt.")
    if question.extra and events:
        total = increase_in(events, director) or total * question.extra.another
    if "extra" in question.pattern.tags and events:
        total += director.game.extra_turns.count(events[0].agent)
    reason = in_words(notes)
    if len(events) > 1 and len({it.text for event in events for it in notes_of(event, director.game)}) == 1:
        reason += f" That happens {how_often(len(events))}." * (not events[0].parent and events[0].kind not in SUMMED)
    return Answer(str(total), reason, decisive_first(notes), things_in(question, director))


def _count_of(question: HowOften, events: list[Event]) -> int:
    """Several cards that are milled at once may be called one time, or several."""
    if question.role:
        return len({event.party(question.role) for event in events})
    pattern = question.pattern
    is_in_parts = not pattern.subject and pattern.kind in (Kind.MILL, Kind.DISCARD, Kind.LOSE_LIFE)
    if question.times and is_in_parts and len({it.batch for it in events}) < len(events):
        raise NoGrounds("Several of those happen at once. Ask what it all comes to.")
    return total_of(events, question.times)


def _apiece(pattern: Pattern, director: Director) -> list[Pattern]:
    """What befalls several things is counted for each. What several do is summed, unless it is asked of "each"."""
    for role in ROLES:
        ref = getattr(pattern, role)
        group = ref.what if isinstance(ref, Severally) else ref
        sort = group.filter if isinstance(group, All) and group.filter.noun == "permanent" else None
        if isinstance(ref, Severally) or sort and role == "subject":
            director.finish()
            things = members(sort, director) if sort else objects(group, director.context)
            return [pattern.but(**{role: named(it, director)}) for it in things]
    each = one_by_one(pattern, director)
    return [] if each == [pattern] or isinstance(pattern.source, Both) else each


def _span_of_a_count(question: HowOften, director: Director) -> Span:
    """How many times a thing happens is counted over the whole turn, and so is the work of one bystander."""
    director.finish()
    events = events_that_fit(as_meant(question.pattern, director), director)
    if stated_moment(director) or director.claimed & set(events) or len({it.turn for it in events}) != 1:
        return ""
    sources = {it.context and it.context.source for it in events}
    played = identities([it.object for it in director.game.log if it.kind in (Kind.CAST, Kind.ACTIVATE)])
    is_one_bystander = len(sources) == 1 and all(it and it.identity not in played for it in sources)
    if question.times and question.pattern.kind in (Kind.TRIGGER, Kind.CAST) and _is_one_run(director):
        return "all"
    is_to_the_last = events[-1] in director.game.log[director.chapter :]
    return (
        "all" if is_to_the_last and (is_one_bystander or question.times and question.pattern.kind is Kind.MOVE) else ""
    )


def _is_one_run(director: Director) -> bool:
    """The story is plays of one sort, with nothing to set the last apart."""
    story = [it for it in director.scenario.statements if not isinstance(it, Question | Fact | Then)]
    return len({type(it) for it in story}) == 1


def _insist_on_one_source(question: HowOften, director: Director) -> None:
    """A name that two things have may stand for either, or for both."""
    source, items = question.pattern.source, director.scenario.items
    is_as_asked = question in walk(director.scenario.statements)
    if is_as_asked and isinstance(source, Entity) and items.count(items[source.number]) > 1:
        twins = (Entity(at) for at, it in enumerate(items) if it == items[source.number] and at != source.number)
        if any(events_that_fit(question.pattern.but(source=twin), director) for twin in twins):
            raise NoGrounds("There are several of those. Ask of each, or of them in total.")


def _for_each(question: HowOften, patterns: list[Pattern], director: Director) -> Answer:
    answers = [answer(question.but(pattern=pattern), director) for pattern in patterns]
    if len({found.short for found in answers}) == 1:
        return answers[0]
    reason = " ".join(f"{capitalised(listed(found.about))}: {found.short}." for found in answers)
    return Answer(None, reason, tuple(note for found in answers for note in found.grounds))
