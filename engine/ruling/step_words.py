"""Notes as steps: like events are counted, and those that belong together are joined."""

import re
from collections.abc import Sequence

from engine.game.events import Event
from engine.game.trace import Note, capitalised, counted, how_often, running_on
from engine.model.events import Kind
from engine.model.mana import write_mana

PLAYS = (Kind.CAST, Kind.ACTIVATE)
_OF_EACH = (Kind.MOVE, Kind.DESTROY, Kind.SACRIFICE, Kind.DISCARD, Kind.MILL, Kind.TAP, Kind.UNTAP, Kind.ATTACK)
_A_CARD = re.compile(r"\b(?:[Aa]|[Tt]he) card(?P<verb> is)?(?=\.| (?:milled|exiled|put into)\b)")
_SPEAKS_OF_ONE = re.compile(r"\b[Ii]ts?\b")


def retold(note: Note, run: list[Note], is_response: bool) -> Note:
    if is_response:
        note = note._replace(text=f"In response, {running_on(note)}")
    return note._replace(text=_counted(note.text, [it.event for it in run if it.event])) if run[1:] else note


def _counted(text: str, events: list[Event]) -> str:
    """One sentence for like events: several things that it befalls, or several times that it befalls one."""
    if not events[1:]:
        return text
    first, times = events[0], len(events)
    if first.kind in (Kind.DRAW, *_OF_EACH) and _A_CARD.search(text):
        return _of_cards(text, times)
    if first.kind is Kind.COPY:
        return of_copies(text, times)
    if first.kind is Kind.CREATE:
        return capitalised(
            f"{first.agent.does('create')} {counted(sum(it.amount for it in events), str(first.subject))}."
        )
    if first.kind is Kind.ADD_MANA:
        mana = write_mana(tuple(str(it.detail) for it in events for _ in range(it.amount)))
        return capitalised(f"{first.agent.does('add')} {mana}.")
    subjects = [it.result or it.subject for it in events]
    is_each = first.kind in _OF_EACH and len(set(subjects)) == times
    name = str(first.subject)
    if is_each and text.startswith(capitalised(f"{name} ")):
        rest = text[len(name) :]
        is_plain = rest.startswith(" is ") and not _SPEAKS_OF_ONE.search(rest)
        return f"{counted(times, name)} are{rest[3:]}" if is_plain else f"Each of {counted(times, name)}{rest}"
    opening, stop, rest = text.removesuffix(".").partition(". It ")
    return f"{opening} ({how_often(times)}){stop}{rest}."


def _of_cards(text: str, number: int) -> str:
    return _A_CARD.sub(lambda found: f"{number} cards{' are' * bool(found['verb'])}", text, count=1)


def with_cards_counted(reason: str, grounds: Sequence[Note], trace: Sequence[Note]) -> str:
    """What befalls several nameless cards at once reads the same for each, and so has been told as of one."""
    for note in grounds:
        if (event := note.event) and event.kind in _OF_EACH and _A_CARD.search(note.text):
            times = sum(it.text == note.text and it.event.batch == event.batch for it in trace if it.event)
            for text in (note.text, running_on(note)) if times > 1 else ():
                reason = reason.replace(text, _of_cards(text, times))
    return reason


def of_copies(text: str, number: int) -> str:
    return text.replace("a copy", f"{number} copies").replace("It is", "They are")


def joined(steps: list[Note]) -> list[Note]:
    """A spell or ability that resolves with nothing in between is one step, and so is an entering."""
    told: list[Note] = []
    for step in _without_forecasts(steps):
        if told and (tail := _tail(last := told[-1], step)):
            told[-1] = step._replace(
                text=f"{last.text[:-1]}{tail}.", rules=(*last.rules, *step.rules), things=(*last.things, *step.things)
            )
        else:
            told.append(step)
    return told


def _without_forecasts(steps: list[Note]) -> list[Note]:
    """ "It will enter tapped" adds only its rule to "it enters tapped"."""
    kept: list[Note] = []
    for step in steps[::-1]:
        name, _, way = step.text.removesuffix(".").partition(" will enter ")
        later = (at for at, it in enumerate(kept) if way and it.text.startswith(f"{name} enters ") and way in it.text)
        if (at := next(later, None)) is None:
            kept.insert(0, step)
        else:
            kept[at] = kept[at]._replace(rules=(*step.rules, *kept[at].rules))
    return kept


def _tail(step: Note, following: Note) -> str:
    first, second = step.event, following.event
    if first and first.enters and following.text.startswith(opening := f"{first.result} enters with "):
        return f", with {following.text.removeprefix(opening)[:-1]}"
    if not (first and second and first.subject is second.subject and first.kind in (*PLAYS, Kind.TRIGGER)):
        return ""
    if step.text.endswith(").") or following.text.endswith(")."):
        return ""
    if second.kind is Kind.RESOLVE:
        return " and resolves" if step.text.endswith("triggers.") else ", and it resolves"
    is_plain = (
        second.enters
        and " tapped " not in following.text
        and second.result
        and second.result.holder is first.player
        and not second.tags
    )
    return ", and it enters the battlefield" if is_plain else ""
