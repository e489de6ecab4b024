"""Questions on what a player can do. This answers for one line of play; `explorer` looks for one that works."""

from engine.game.patterns import matches
from engine.game.stops import Illegal
from engine.game.trace import capitalised
from engine.model.events import Kind
from engine.ruling.acts.happenings import observe
from engine.ruling.answer import Answer, answer
from engine.ruling.answers.events import things_in
from engine.ruling.director import Director
from engine.ruling.stops import Contradiction
from engine.scenario.questions import Can
from engine.scenario.statements import Happens

_ATTEMPTS = (Kind.CAST, Kind.PLAY, Kind.ACTIVATE, Kind.ATTACK, Kind.BLOCK)


@answer.register
def _(question: Can, director: Director) -> Answer:
    game, (*steps, last) = director.game, question.attempt
    start = len(game.trace)
    try:
        director.run(steps if isinstance(last, Happens) else question.attempt)
        if isinstance(last, Happens):
            return _comes_about(last, director)
        if director.wishes.pending:
            director.finish()
    except Illegal as refusal:
        director.wishes.pending.clear()
        game.note(refusal.reason, *refusal.rules, about=things_in(question, director))
        return Answer("no", capitalised(refusal.reason), (game.trace[-1],), things_in(question, director))
    grounds = [note for note in game.trace[start:] if note.event and note.event.kind in _ATTEMPTS][-1:]
    if not grounds:
        raise Contradiction("Say which card or ability would do that.")
    aims = [note for note in game.trace[start:] if note.routine and " targets " in note.text]
    game.trace[start:] = [note._replace(routine=False) if note in aims else note for note in game.trace[start:]]
    return Answer("yes", f"Nothing forbids it. {grounds[0].text}", (*aims, *grounds), things_in(question, director))


def _comes_about(wanted: Happens, director: Director) -> Answer:
    game, about = director.game, things_in(wanted, director)
    if event := observe(wanted.pattern, director):
        grounds = [note for note in game.trace if note.event is event]
        return Answer("yes", " ".join(note.text for note in grounds), tuple(grounds), about)
    grounds = [note for note in game.trace if note.missed and matches(wanted.pattern, note.missed, director.context)]
    if not grounds:
        raise Contradiction("Say which card or ability would do that.")
    return Answer("no", grounds[-1].text, (grounds[-1],), about)
