"""Questions that are asked of each of a group."""

from engine.game.events import Event
from engine.game.objects import GameObject, objects_among
from engine.game.trace import capitalised, listed
from engine.model.events import Kind
from engine.model.filters import ANYTHING, Among
from engine.model.node import substitute
from engine.model.zones import Zone
from engine.ruling.answer import Answer, answer, yes_or_no
from engine.ruling.answers.causes import account, decisive_first, identities, in_words
from engine.ruling.answers.fleeting import in_time
from engine.ruling.answers.logic import merged, plain
from engine.ruling.answers.moments import events_that_fit, members, named
from engine.ruling.answers.senses import as_meant
from engine.ruling.director import Director
from engine.ruling.stops import NoGrounds
from engine.scenario.comparisons import MEMBER, OfEach, Solely
from engine.scenario.questions import Holds, Returns, Whether
from engine.scenario.scenario import Person


def _the_pair(director: Director) -> list[GameObject]:
    """ "Them", where nothing was spoken of together, is the two permanents of a story that has just two."""
    permanents = members(ANYTHING, director)
    return permanents if len(permanents) == 2 else []


def _insist_on_one_moment(group: list[GameObject], director: Director) -> None:
    """What arrives once others have left may or may not be meant."""
    moves = [it for it in director.game.log if it.kind is Kind.MOVE]
    first_exit = min((it.batch for it in moves if it.origin is Zone.BATTLEFIELD), default=None)
    if first_exit and any(it.enters and it.result in group and it.batch > first_exit for it in moves):
        raise NoGrounds("Some of those arrive after others have left. Name the ones that you ask about.")


@answer.register
def _(question: OfEach, director: Director) -> Answer:
    return (in_time(_of_each) if isinstance(question.question, Holds) else _of_each)(question, director)


def _of_each(question: OfEach, director: Director) -> Answer:
    director.finish()
    is_unsaid = any(isinstance(test, Among) and isinstance(test.what, Person) for test in question.group.tests)
    group = _the_pair(director) if is_unsaid else members(question.group, director)
    if not group or len(group) < 2 and question.joint != "any":
        raise NoGrounds("Say which of those there are.")
    if not isinstance(question.question, Whether | Returns):
        _insist_on_one_moment(group, director)
    answers = {it: plain(substitute(question.question, MEMBER, named(it, director)), director) for it in group}
    such = [it for it, found in answers.items() if found.short == "yes"]
    shorts = {"all": yes_or_no(such == group), "any": yes_or_no(such), "how many": str(len(such)), "which": None}
    deciding = [it for it in group if it not in such] if question.joint == "all" and such != group else such or group
    found = merged(shorts[question.joint], [answers[it] for it in deciding])
    if question.joint != "which":
        return found
    names = capitalised(listed(such)) if such else "None"
    return found._replace(reason=f"{names}. {found.reason}", gist=names)


def _is_another_spared(events: list[Event], role: str, director: Director) -> bool:
    """With nothing else of that type on another side of the table, "only" would be so for want of a board."""
    befallen = objects_among([party for it in events if (party := it.party(role))])
    types = {word for it in befallen for word in it.traits.types}
    spared = [
        it for it in members(ANYTHING, director) if it.identity not in identities(befallen) and it.traits.types & types
    ]
    sides = {it.owner for it in spared} - {it.owner for it in befallen}
    return not befallen or bool(sides)


@answer.register
def _(question: Solely, director: Director) -> Answer:
    asked = question.question
    if not isinstance(asked, Whether):
        raise NoGrounds("Ask that of each one.")
    found, role = plain(asked, director), asked.pattern.lead
    own = events_that_fit(as_meant(asked.pattern, director), director)
    alike = events_that_fit(as_meant(asked.pattern.but(**{role: None}), director), director)
    others = [it for it in alike if it not in own]
    if found.short == "yes" and not others and not _is_another_spared(own, role, director):
        raise NoGrounds("Say what else there is.")
    if found.short == "no" or not others:
        return found
    notes = account(others[-1:], director.game)
    return Answer("no", f"Not only that. {in_words(notes)}", decisive_first(notes), found.about)
