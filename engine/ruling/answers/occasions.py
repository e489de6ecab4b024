"""Questions on whether something happens once for each of several things, and of what sort it is."""

from engine.game.events import Event
from engine.game.meanings import fits
from engine.game.patterns import matches
from engine.game.trace import counted
from engine.model.events import Kind
from engine.model.rules import Rule
from engine.model.terms import Filter
from engine.ruling.answer import Answer, answer, yes_or_no
from engine.ruling.answers.causes import decisive_first, in_words
from engine.ruling.answers.events import settled
from engine.ruling.answers.moments import things_in
from engine.ruling.answers.senses import as_meant
from engine.ruling.director import Director
from engine.ruling.stops import Contradiction, NoGrounds
from engine.scenario.comparisons import EachTime, OfASort


@answer.register
def _(question: EachTime, director: Director) -> Answer:
    """There must be several things for it to happen for, or the story does not tell."""
    game = director.game
    events, notes = settled(question.pattern, "all", director)
    contexts = {id(it.context.memory): it.context for it in events if it.context}.values()
    causes = list(dict.fromkeys(cause for context in contexts for cause in context.causes))
    if len({id(context.source) for context in contexts}) > 1:
        raise NoGrounds("Several things do that. Ask how many times it happens.")
    occasions = max(len(causes), len([it for it in game.log if _is_alike(it, causes, question.sort, director)]))
    if occasions < 2:
        raise Contradiction("There is only one thing for that to happen for. Ask how many times it happens.")
    so = len(contexts) >= occasions
    if not so and question.pattern.kind is not Kind.TRIGGER and sum(it.amount for it in events) >= occasions:
        raise NoGrounds("It triggers for them together. Ask how much that comes to.")
    together = "once for all of them together" if len(causes) == occasions else "only for some of them"
    reason = f"It triggers {counted(len(contexts), 'time') if so else together}."
    return Answer(yes_or_no(so), reason, decisive_first(notes), things_in(question, director))


def _is_alike(event: Event, causes: list[Event], sort: Filter | None, director: Director) -> bool:
    """It befell something of that sort at the same time as one of the causes, and in the same way."""
    ways = {(it.kind, it.batch, it.origin, it.destination) for it in causes}
    party = event.party("subject")
    if not (sort and party) or (event.kind, event.batch, event.origin, event.destination) not in ways:
        return False
    return fits(sort.but(noun="anything", plural=False), party, director.context)


@answer.register
def _(question: OfASort, director: Director) -> Answer:
    events, notes = settled(question.pattern, "", director)
    sort = as_meant(question.sort, director)
    if len(verdicts := {matches(sort, event, director.context) for event in events}) != 1:
        raise NoGrounds("Say which damage you ask about.")
    is_of_combat = "combat" in events[0].tags
    text = f"That is {'' if is_of_combat else 'not '}damage that an attacker or blocker deals in a combat damage step."
    director.game.note(text, Rule.COMBAT_DAMAGE)
    notes = [*notes, director.game.trace[-1]]
    return Answer(yes_or_no(verdicts.pop()), in_words(notes), decisive_first(notes), things_in(question, director))
