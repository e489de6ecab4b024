"""Questions that the log answers: whether something happens, and how often."""

from engine.game.events import Event
from engine.game.meanings import find
from engine.game.objects import GameObject, Thing
from engine.game.patterns import matches
from engine.game.trace import Note
from engine.model.events import Kind, Pattern
from engine.model.node import walk
from engine.model.zones import Zone
from engine.ruling.answer import Answer, answer, yes_or_no
from engine.ruling.director import Director
from engine.ruling.explanation import ending_of, notes_about
from engine.ruling.stops import Contradiction
from engine.scenario.questions import HowOften, Opposite, Whether
from engine.scenario.scenario import Entity, Latest, Person


def things_in(tree: object, director: Director) -> tuple[Thing, ...]:
    refs = (node for node in walk((tree,), Latest) if isinstance(node, Entity | Latest | Person))
    return tuple(thing for ref in refs for thing in find(ref, director.context))


def events_asked_about(pattern: Pattern, director: Director) -> list[Event]:
    """In a story of several chapters, the question may be about the last or about all."""
    game = director.game
    director.finish()
    if not game.log:
        raise Contradiction("Nothing happens in what you describe. Say what is done.")

    def found(start: int = 0) -> list[Event]:
        return [event for event in game.log[start:] if matches(pattern, event, director.context)]

    if not found() and game.delayed and not director.pinned:
        turn = game.turn
        director.advance_until(lambda: found() or not game.delayed and not game.stack or game.turn > turn + 1)
        director.finish()
    whole, last = found(), found(director.chapter)
    if len(whole) == len(last) or pattern.kind in (Kind.MOVE, Kind.DESTROY, Kind.CAST) and not last:
        return whole
    return last if game.guess("the question", "is about the last action alone", (True, False)) else whole


def _notes_of(events: list[Event], director: Director) -> list[Note]:
    """An event is explained by what it was part of."""
    causes = [it for event in events for it in (event.parent, event) if it]
    return [note for cause in causes for note in director.game.trace if note.event is cause and not note.routine]


def _near_misses(pattern: Pattern, director: Director) -> list[Note]:
    def is_near(missed: Event) -> bool:
        dying = pattern.kind is Kind.MOVE and pattern.destination is Zone.GRAVEYARD or pattern.kind is Kind.DESTROY
        if dying and missed.kind in (Kind.DESTROY, Kind.DAMAGE, Kind.MOVE):
            return matches(Pattern(missed.kind, subject=pattern.subject), missed, director.context)
        return matches(pattern, missed, director.context)

    return [note for note in director.game.trace if note.missed and is_near(note.missed)][::-1]


@answer.register
def _(question: Whether, director: Director) -> Answer:
    events = events_asked_about(question.pattern, director)
    about = things_in(question.pattern, director)
    if not events and any(isinstance(node, Latest) and not find(node, director.context) for node in walk(question)):
        raise Contradiction("There is no such thing at that point.")
    grounds = _notes_of(events[:1], director) if events else _near_misses(question.pattern, director)
    if grounds:
        return Answer(yes_or_no(events), grounds[0].text, tuple(grounds), about)
    subject = next((thing for thing in about if isinstance(thing, GameObject)), None)
    if events:
        return Answer("yes", "That happens.", (), about)
    if subject and question.pattern.kind in (Kind.MOVE, Kind.DESTROY, Kind.SACRIFICE):
        return Answer("no", ending_of(subject), tuple(notes_about(about, director.game)[-1:]), about)
    what = f"fits the trigger condition of {subject}" if question.pattern.kind is Kind.TRIGGER else "brings that about"
    return Answer("no", f"Nothing that happens {what}.", (), about)


@answer.register
def _(question: HowOften, director: Director) -> Answer:
    events = events_asked_about(question.pattern, director)
    grounds = _notes_of(events, director)[::-1] + _near_misses(question.pattern, director)
    reason = " ".join(dict.fromkeys(note.text for note in grounds[:2])) or "Nothing that happens brings that about."
    return Answer(str(sum(event.amount for event in events)), reason, tuple(grounds), things_in(question, director))


@answer.register
def _(question: Opposite, director: Director) -> Answer:
    found = answer(question.question, director)
    return found._replace(short=yes_or_no(found.short == "no"))
