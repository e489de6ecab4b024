"""The verdict on what happens: the turning points and the departures in order of time, then how things stand."""

from collections.abc import Iterator, Sequence
from itertools import groupby, takewhile

from engine.game.objects import GameObject
from engine.game.state import Game
from engine.game.trace import Note
from engine.model.events import Kind
from engine.model.zones import Zone
from engine.ruling.answers.causes import in_words
from engine.ruling.answers.fates import arrival_of, of_objects

_MOST_FACTS = 7


def tale(notes: Sequence[Note], things: Sequence[GameObject], of_the_players: Sequence[str], game: Game) -> str:
    """A player's loss comes last, since nothing follows it."""
    untold = [it for it in things if not _is_told(it, notes)]
    gone = [it for it in untold if (arrival := arrival_of(it)) and not arrival.enters]
    losses = [it for it in notes if it.event and it.event.kind is Kind.LOSE]
    story = " ".join(_in_order([it for it in notes if it not in losses], gone, game))
    news = [*of_objects([it for it in untold if it not in gone]), *of_the_players]
    news = [it for it in news if _as_created(it) not in story.lower()]
    return " ".join(filter(None, [story, *news[:_MOST_FACTS], in_words(losses)]))


def _as_created(news: str) -> str:
    return news.replace(" get", " create", 1).lower()


def _in_order(notes: Sequence[Note], gone: Sequence[GameObject], game: Game) -> Iterator[str]:
    parts: list[Note | GameObject] = [*notes, *gone]
    for is_a_note, group in groupby(
        sorted(parts, key=lambda it: _time_of(it, game.trace)), lambda it: isinstance(it, Note)
    ):
        run = list(group)
        if is_a_note:
            yield in_words([it for it in run if isinstance(it, Note)])
        else:
            yield from list(of_objects([it for it in run if isinstance(it, GameObject)]))[:_MOST_FACTS]


def _time_of(part: Note | GameObject, trace: Sequence[Note]) -> float:
    """The batch of its event. A note that has none is a moment after the last that has."""
    event = arrival_of(part) if isinstance(part, GameObject) else part.event
    if event and event.batch:
        return event.batch
    earlier = takewhile(lambda it: it is not part, trace)
    return max((it.event.batch for it in earlier if it.event), default=0) + 0.5


def _is_told(found: GameObject, notes: Sequence[Note]) -> bool:
    """One of the notes says already where it has gone."""
    told = [it for note in notes if (it := note.event or note.missed)]
    arrival = arrival_of(found)
    if arrival is None or arrival.enters:
        return False
    if arrival.applied:
        return arrival in told or any(
            it.kind is Kind.MOVE and it.subject is arrival.subject for it in told if not it.batch
        )
    cause = arrival.parent or arrival
    is_alike = bool(cause.why) and any(it.why == cause.why for it in told)
    return arrival in told or arrival.destination is Zone.GRAVEYARD and (cause in told or is_alike)
