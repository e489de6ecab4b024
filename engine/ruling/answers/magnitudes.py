"""Questions on an amount that some effect may have changed: "is the damage doubled?", "is that 6?"."""

from engine.game.events import Event
from engine.game.objects import GameObject
from engine.game.patterns import matches
from engine.game.trace import Note, capitalised
from engine.model.abilities import Static
from engine.model.events import ENTERS, Kind, Pattern
from engine.model.node import walk
from engine.model.replacements import Replacement
from engine.model.rules import Rule
from engine.model.zones import Zone
from engine.ruling.answer import Answer, answer, yes_or_no
from engine.ruling.answers.causes import decisive_first, identities, in_words
from engine.ruling.answers.events import settled
from engine.ruling.answers.influences import parties_to
from engine.ruling.answers.moments import the_one
from engine.ruling.answers.quotas import occasions_of, total_of
from engine.ruling.director import Director
from engine.ruling.stops import NoGrounds
from engine.scenario.comparisons import Altered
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


@answer.register
def _(question: Altered, director: Director) -> Answer:
    """A "no" needs the event to have happened as it was proposed, with the source there to see it."""
    pattern, game = question.pattern, director.game
    events, notes = settled(pattern, "", director)
    source = question.source and the_one(question.source, director)
    misses = [it for it in game.trace if it.missed and _is_of(pattern, it.missed, director)]
    own = [it for it in misses if not source or source.identity in identities(parties_to(it, game))]
    if not own:
        suspects = [source] if source else game.battlefield
        if misses and not source or not events or not any(map(_is_set_to_alter, suspects)):
            raise NoGrounds("Ask what it comes to.")
        verdict = capitalised(f"{source} does not apply.") if source else "Nothing changes that."
        return Answer("no", f"{verdict} {in_words(notes)}", decisive_first(notes))
    so = _moved_that_way(question.way, own, misses, events)
    return Answer(yes_or_no(so), in_words([*own[-1:], *notes[-1:]]), decisive_first([*notes, *own]))


def _is_of(pattern: Pattern, missed: Event, director: Director) -> bool:
    """Tokens are doubled, and so are draws, before any one of them is proposed."""
    whole = Pattern(Kind.ACT, player=pattern.player, detail="draw cards") if pattern.kind is Kind.DRAW else pattern
    return any(matches(it, missed, director.context) for it in (pattern, whole))


def _is_set_to_alter(source: GameObject) -> bool:
    statics = tuple(it for it in source.base.abilities if isinstance(it, Static))
    return source.zone is Zone.BATTLEFIELD and any(isinstance(it, Replacement) for it in walk(statics))


def _moved_that_way(way: str, own: list[Note], misses: list[Note], events: list[Event]) -> bool:
    if not way:
        if any(Rule.CANT_HAPPEN in it.rules for it in own):
            raise NoGrounds("That is forbidden, which is not the same as replaced. Ask whether it happens.")
        return True
    if len(misses) > 1 or len(occasions_of(events)) > 1 or not (proposed := own[0].missed):
        raise NoGrounds("Ask what it comes to.")
    before, after = proposed.amount, total_of(events)
    return {"up": after > before, "down": after < before, "double": after == 2 * before}[way]
