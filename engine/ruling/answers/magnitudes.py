"""Questions on an amount that some effect may have changed: "is the damage doubled?", "is that 6?"."""

from engine.game.patterns import matches
from engine.model.events import ENTERS, Kind, Pattern
from engine.model.rules import Rule
from engine.ruling.answer import Answer, answer, yes_or_no
from engine.ruling.answers.causes import decisive_first, in_words
from engine.ruling.answers.events import settled
from engine.ruling.director import Director
from engine.ruling.stops import NoGrounds
from engine.scenario.questions import HowOften, Multiplied, TheNumber

_SCALED = (Kind.DAMAGE, Kind.CREATE, Kind.ADD_COUNTERS, Kind.GAIN_LIFE, Kind.LOSE_LIFE, Kind.DRAW)


def _in_point(director: Director) -> Pattern:
    """The one sort of event whose amount was changed, or else the one that there is."""
    director.finish()
    kinds = {note.missed.kind for note in director.game.trace if note.missed and note.missed.kind in _SCALED}
    kinds = kinds or {
        it.kind for it in director.game.log if it.kind in _SCALED and not it.parent and not it.tags - {"combat"}
    }
    if len(kinds) != 1:
        raise NoGrounds("Say what is being counted.")
    return Pattern(kinds.pop())


@answer.register
def _(question: TheNumber, director: Director) -> Answer:
    pattern = _in_point(director)
    return answer(HowOften(ENTERS.but(within=Kind.CREATE) if pattern.kind is Kind.CREATE else pattern), director)


@answer.register
def _(question: Multiplied, director: Director) -> Answer:
    game, pattern = director.game, question.pattern or _in_point(director)
    events, notes = settled(pattern, "", director)
    if pattern.kind is Kind.TRIGGER:
        again = [it for it in game.trace if Rule.TRIGGERS_AGAIN in it.rules and it.event in events]
        factors = {1.0 + bool(again)}
    else:
        proposed = [it.missed for it in game.trace if it.missed and matches(pattern, it.missed, director.context)]
        firsts = [next((it for it in proposed if it.subject is event.subject), event) for event in events]
        factors = {event.amount / max(1, first.amount) for event, first in zip(events, firsts, strict=True)}
    if not events or factors not in ({1}, {question.factor}):
        raise NoGrounds("Ask what it comes to.")
    return Answer(yes_or_no(factors != {1}), in_words(notes), decisive_first(notes))
