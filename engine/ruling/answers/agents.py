"""Questions on what one card does to another, once it has had its go."""

from engine.game.meanings import find
from engine.game.objects import GameObject, objects_among
from engine.game.stops import Illegal
from engine.grammar.happenings import provided
from engine.model.abilities import Static, Triggered
from engine.model.conditions import Matches, Or
from engine.model.effects.flow import Apply
from engine.model.events import Kind
from engine.model.filters import HasColor, HasKeyword, HasType
from engine.model.node import walk
from engine.model.replacements import Replacement
from engine.model.rules import Rule
from engine.model.terms import Ref
from engine.ruling.answer import Answer, answer
from engine.ruling.answers.causes import identities
from engine.ruling.answers.contributions import HadAHand
from engine.ruling.answers.influences import only_shapes, parties_to, try_aimed
from engine.ruling.answers.moments import events_that_fit, the_one
from engine.ruling.answers.refusals import refused
from engine.ruling.answers.senses import as_a_source, as_meant
from engine.ruling.director import Director
from engine.ruling.stops import Contradiction
from engine.scenario.comparisons import ReturnsSo, UnderRule
from engine.scenario.prospects import Touches
from engine.scenario.questions import (
    Because,
    Holds,
    HowOften,
    Influences,
    Opposite,
    Returns,
    Several,
    Survives,
    Through,
    Whether,
    Works,
)
from engine.scenario.scenario import Question
from engine.scenario.statements import Action, Happens


@answer.register
def _(question: Through, director: Director) -> Answer:
    asked, earlier = question.question, list(director.wishes.pending)
    try:
        try_aimed(question.attempt, question.aim, question.stance == "against", director)
        if _is_aimed_as_it_enters(question, director):
            director.finish()
    except Illegal as refusal:
        is_unnamed = question.aim and not any(it.card for it in objects_among(find(question.aim, director.context)))
        if is_unnamed and isinstance(asked, Opposite) and "does not fit" in refusal.reason:
            raise Contradiction("That card is not used on such a thing. Describe a situation.") from refusal
        director.wishes.pending = [it for it in director.wishes.pending if it in earlier]
        return refused(refusal, question, director)._replace(short=_with_nothing_done(asked, refusal, director))
    found = answer(asked, director)
    if found.short == "yes" and _is_so_without_it(question, director):
        return found._replace(short="no", reason=f"It is so anyway. {found.reason}")
    if found.short == "yes" and question.stance != "for" and not question.attempt:
        found = _as_its_doing(question, found, director)
    if question.stance == "against" and question.attempt and _stood_idle(question.source, director):
        raise Contradiction("Nothing that it does is told of. Describe a situation.")
    if found.short == "yes" and _was_never_to_happen(question, director):
        raise Contradiction("Nothing would bring that about anyway. Describe a situation.")
    return found


def _as_its_doing(question: Through, found: Answer, director: Director) -> Answer:
    """It happens, but that may be the work of another card. A state-based action is nobody's."""
    asked, source = question.question, as_a_source(question.source)
    if not isinstance(asked, Whether) or asked.pattern.source or asked.pattern.provided:
        return found
    if not all(map(_only_acts, objects_among(find(source, director.context)))):
        return found
    events = events_that_fit(as_meant(asked.pattern, director), director)
    own = provided(asked.pattern, Or((Because(source), HadAHand(source), UnderRule())))
    if not events or not find(source, director.context) or events_that_fit(as_meant(own, director), director):
        return found
    return found._replace(short="no", reason=f"That is the work of something else. {found.reason}")


def _is_so_without_it(question: Through, director: Director) -> bool:
    """The thing has that type or keyword, and no effect has given it any."""
    asked, sources = question.question, objects_among(find(question.source, director.context))
    if not isinstance(asked, Holds) or not isinstance(asked.condition, Matches) or len(sources) != 1:
        return False
    is_of_traits = all(isinstance(it, HasType | HasKeyword | HasColor) for it in asked.condition.filter.tests)
    things = find(asked.condition.what, director.context)
    are_shaped = any(row.target in things for row in director.game.view.rows)
    return is_of_traits and only_shapes(sources[0]) and not are_shaped


def _only_acts(source: GameObject) -> bool:
    """What changes characteristics or rules may bring an event about with no trace of it in the log."""
    statics = [it.effect for it in walk(source.base.abilities) if isinstance(it, Static | Apply)]
    return all(isinstance(it, Replacement) for it in statics)


def _is_aimed_as_it_enters(question: Through, director: Director) -> bool:
    """The target is then chosen only once the spell has resolved."""
    spell = director.last_played
    if not question.attempt or not spell or not spell.casting or director.game.stack != [spell]:
        return False
    is_bare = not any(isinstance(it, Action | Happens) for it in director.scenario.statements)
    return is_bare and any(wish.topic == "target" for wish in director.wishes.pending)


def _was_never_to_happen(question: Through, director: Director) -> bool:
    """With no story, a card has stopped something only if it is seen to get in the way."""
    asked, game = question.question, director.game
    if question.stance or not isinstance(asked, Opposite) or not isinstance(asked.question, Whether):
        return False
    if any(isinstance(it, Action | Happens) for it in director.scenario.statements):
        return False
    return not any(note.missed for note in game.trace)


def _stood_idle(source: Ref, director: Director) -> bool:
    """A permanent was played, and that was all: it waits for something that nobody supposed."""
    game, marks = director.game, identities(find(source, director.context))
    doers = [it.source for it in game.log if it.kind in (Kind.TRIGGER, Kind.ACTIVATE) and it.source]
    doers += [it.object for it in game.log if it.kind is Kind.ATTACK]
    doers += [row.source for row in game.view.rows if row.target is not row.source]
    doers += [it for note in game.trace if note.missed for it in parties_to(note, game)]
    played = [it for it in game.battlefield if it.identity in marks]
    waiting = [it for it in played if it.is_a("creature") or Triggered in map(type, it.base.abilities)]
    return bool(waiting) and not marks & identities(doers)


def _with_nothing_done(asked: Question, refusal: Illegal, director: Director) -> str:
    """The answer where the source can't even be used."""
    if isinstance(asked, Opposite):
        return {"yes": "no", "no": "yes"}[_with_nothing_done(asked.question, refusal, director)]
    if isinstance(asked, Several) and asked.joint == "any":
        return _with_nothing_done(asked.questions[0], refusal, director)
    if isinstance(asked, Influences) and asked.stops and str(the_one(asked.source, director)) in refusal.reason:
        return "yes"
    answers = {
        Whether: "no",
        Returns: "no",
        ReturnsSo: "no",
        Survives: "yes",
        HowOften: "0",
        Works: "no",
        Touches: "no",
    }
    if type(asked) not in answers or Rule.LEGAL_TARGET not in refusal.rules:
        raise refusal
    return answers[type(asked)]
