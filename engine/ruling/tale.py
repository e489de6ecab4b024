"""The verdict on what happens: the turning points and the departures in order of time, then how things stand."""

from collections.abc import Iterator, Sequence
from itertools import groupby, takewhile
from math import inf

from engine.game.objects import GameObject
from engine.game.state import Game
from engine.game.trace import Note, capitalised
from engine.model.events import Kind
from engine.model.zones import Zone
from engine.ruling.answers.causes import identities, in_words
from engine.ruling.answers.fates import A_DRAW, arrival_of, as_it_stands, of_objects

_MOST_FACTS = 7
_NOTES_AT_A_TIME = 3


def tale(notes: Sequence[Note], things: Sequence[GameObject], of_the_players: Sequence[str], game: Game) -> str:
    """A player's loss comes after how things stand."""
    untold = [it for it in things if not _is_told(it, notes)]
    gone = [it for it in untold if (arrival := arrival_of(it)) and not arrival.enters]
    loss = min((_time_of(it, game.trace) for it in notes if it.event and it.event.kind is Kind.LOSE), default=inf)
    ending = [it for it in notes if _time_of(it, game.trace) > loss or _leads_to_a_loss(it, notes)]
    story = " ".join(_in_order([it for it in notes if it not in ending], gone, game))
    news = [*of_objects([it for it in untold if it not in gone]), *of_the_players]
    news = [it for it in news if _as_a_note(it) not in story.lower()]
    draws = [it for it in news if it == A_DRAW]
    news = [it for it in news if it != A_DRAW][:_MOST_FACTS]
    return " ".join(filter(None, [story, *news, *_in_order(ending, [], game), *draws]))


def _leads_to_a_loss(note: Note, notes: Sequence[Note]) -> bool:
    """It is a loss, or the triggering just before one."""
    kinds = [it.event and it.event.kind for it in notes[notes.index(note) :][:2]]
    return kinds[0] is Kind.LOSE or kinds == [Kind.TRIGGER, Kind.LOSE]


def _as_a_note(news: str) -> str:
    """In the words that a note would have for the same thing."""
    return news.replace(" get", " create", 1).replace(" take", " get").lower().removesuffix(".")


def _in_order(notes: Sequence[Note], gone: Sequence[GameObject], game: Game) -> Iterator[str]:
    parts: list[Note | GameObject] = [*notes, *_creations(gone, notes, game), *gone]
    for is_a_note, group in groupby(
        sorted(parts, key=lambda it: _time_of(it, game.trace)), lambda it: isinstance(it, Note)
    ):
        run = list(group)
        if is_a_note:
            told = _without_dead_ends([it for it in run if isinstance(it, Note)])
            yield from filter(None, (in_words(told[:-_NOTES_AT_A_TIME]), in_words(told[-_NOTES_AT_A_TIME:])))
        else:
            yield from list(of_objects([it for it in run if isinstance(it, GameObject)]))[:_MOST_FACTS]


def _without_dead_ends(notes: list[Note]) -> list[Note]:
    """That something resolves is told only along with what it then does."""

    kept: list[Note] = []
    for note in notes[::-1]:
        is_a_resolution = note.event is not None and note.event.kind is Kind.RESOLVE
        if not is_a_resolution or kept and identities(note.things[:1]) & identities(kept[0].things):
            kept.insert(0, note)
    return kept


def _creations(gone: Sequence[GameObject], told: Sequence[Note], game: Game) -> list[Note]:
    """A token that has come and gone must be heard of before it goes."""
    marks = {it.identity for it in gone if it.token}
    makings = [it.parent for it in game.log if it.enters and it.result and it.result.identity in marks]
    return [note for note in game.trace if note.event and note.event in makings and note not in told]


def _time_of(part: Note | GameObject, trace: Sequence[Note]) -> float:
    """The batch of its event, then what is replaced in that, then its parts, then the notes that have no event."""
    event = arrival_of(part) if isinstance(part, GameObject) else part.event
    if event and event.batch:
        return event.batch + 0.5 * bool(event.parent)
    if isinstance(part, Note) and part.missed and (whole := part.missed.parent) and whole.batch:
        return whole.batch + 0.25
    earlier = takewhile(lambda it: it is not part, trace)
    return max((it.event.batch for it in earlier if it.event), default=0) + 0.75


def _is_told(found: GameObject, notes: Sequence[Note]) -> bool:
    """One of the notes says already where it has gone."""
    told = [it for note in notes if (it := note.event or note.missed)]
    arrival = arrival_of(found)
    if arrival is None and any(it.kind is Kind.TRANSFORM and it.subject is found and it.batch for it in told):
        return as_it_stands(found).endswith(" stays on the battlefield.")
    if arrival is None or arrival.enters:
        is_unmarked = arrival is not None and not (found.damage or +found.counters)
        entries = (capitalised(f"{found} enters "), capitalised(f"{found} will enter tapped, because "))
        return is_unmarked and any(it.text.startswith(entries) for it in notes)
    if +found.counters:
        return False
    if arrival.applied:
        return arrival in told or any(
            it.kind is Kind.MOVE and it.subject is arrival.subject for it in told if not it.batch
        )
    cause = arrival.parent or arrival
    is_alike = bool(cause.why) and any(it.why == cause.why for it in told)
    return arrival in told or arrival.destination is Zone.GRAVEYARD and (cause in told or is_alike)
