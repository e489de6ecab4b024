"""Why something happened: the cause that a judge would name, and not only the event."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from engine.game.context import Context
from engine.game.events import Event
from engine.game.meanings import holds, includes
from engine.game.objects import GameObject, Player, Thing, objects_among
from engine.game.patterns import has_the_shape
from engine.game.state import Game
from engine.game.trace import Note, capitalised, counted, how_often, listed, running_on
from engine.model.events import Kind
from engine.model.rules import Rule
from engine.model.zones import Zone
from engine.scenario.questions import Because

_MOST_SENTENCES = 3
_A_PLAIN_CHOICE = re.compile(r"[^,.]* (?:chooses?(?! not)|pays? life for) ")
_KILLS = (Kind.SACRIFICE, Kind.DESTROY)
SUMMED = {
    Kind.GAIN_LIFE: "gain",
    Kind.LOSE_LIFE: "lose",
    Kind.DRAW: "draw",
    Kind.CREATE: "create",
    Kind.ADD_COUNTERS: "get",
}
_COMMONPLACE = {Rule.LASTING_EFFECT, Rule.LOCKED_IN, Rule.DELAYED_TRIGGER, Rule.CLEANUP}


def lineage(event: Event) -> Iterator[Event]:
    """The event, and those that it is part of."""
    yield event
    if event.parent:
        yield from lineage(event.parent)


def set_off_by(event: Event) -> list[Event]:
    """614.6: what takes the place of an event is still the work of whatever called for that one."""
    causes = [link for it in lineage(event) if it.context for cause in it.context.causes for link in lineage(cause)]
    replaced = [it for it in causes if it.context and it.context.applied]
    return causes + [link for it in replaced for link in set_off_by(it.but(parent=None))]


def agents(event: Event) -> list[GameObject]:
    """What did it, and for an ability that did it, the parties to what set that off."""
    doers = [it.context.source for it in lineage(event) if it.context and event.kind is not Kind.TRIGGER]
    doers += [it.source for it in lineage(event) if it.source and event.kind is not Kind.TRIGGER]
    causes = set_off_by(event)
    parties = [party for cause in causes for party in objects_among(cause.parties)]
    return doers + parties + [cause.context.source for cause in causes if cause.context]


@holds.register
def _(condition: Because, context: Context) -> bool:
    event = context.causes[0]
    keywords = [it.context.keyword.name for it in lineage(event) if it.context and it.context.keyword]
    if condition.keyword and condition.keyword not in keywords:
        return False
    if condition.event and not any(has_the_shape(condition.event, cause) for cause in set_off_by(event)):
        return False
    suspects = agents(event) + _abilities_behind(event, context.game)
    return condition.what is None or any(includes(condition.what, it, context) for it in suspects)


def _abilities_behind(event: Event, game: Game) -> list[GameObject]:
    memories = [it.context.memory for it in (*lineage(event), *set_off_by(event)) if it.context]
    items = (it.object for it in game.log if it.kind is Kind.RESOLVE)
    return [item for item in items if item.context and any(item.context.memory is it for it in memories)]


def identities(things: Sequence[Thing]) -> set[int]:
    """An ability stands for its source too."""
    found = objects_among(list(things))
    return {it.identity for it in found} | {it.context.source.identity for it in found if it.context}


def is_a_twist(note: Note) -> bool:
    if _A_PLAIN_CHOICE.match(note.text):
        return False
    return not (note.event or note.routine or _COMMONPLACE.issuperset(note.rules) and not note.missed)


def twists(things: Sequence[Thing], game: Game, until: Note | None = None) -> list[Note]:
    """The notes on these things that tell of a rule stepping in, and not of a plain event."""
    end = next((at for at, note in enumerate(game.trace) if note is until), len(game.trace))
    marks = identities(things)
    return [it for it in game.trace[:end] if is_a_twist(it) and marks & identities(it.things)]


def notes_of(event: Event, game: Game) -> list[Note]:
    """An event is told by its own note, or else by that of what it is part of."""
    told = [note for link in lineage(event) for note in game.trace if note.event is link]
    with_a_why = [note for note in told if note.event and note.event.why][:1]
    is_diverted = event.kind is Kind.MOVE and event.destination is not Zone.GRAVEYARD
    if event.kind is Kind.MOVE and not is_diverted and event.parent and event.parent.kind in _KILLS:
        told.reverse()
    return with_a_why if with_a_why and not is_diverted else ([it for it in told if not it.routine] or told)[:1]


def account(events: Sequence[Event], game: Game) -> list[Note]:
    """In the order in which they are best told: what led to the events, what stepped in, and the events."""
    own = [note for event in events for note in notes_of(event, game)]
    last = events[-1]
    stepped_in = [
        it for it in twists([*last.parties, *agents(last)], game, own[-1] if own else None) if _bears_on(it, last)
    ][-2:]
    leading = _outlived(last, game) or _lead_up(last, game)
    notes = list({id(note): note for note in (*leading, *stepped_in, *own)}.values())
    if own[1:] and all(note.event and note.event.kind in SUMMED for note in own):
        return notes
    order = {id(note): at for at, note in enumerate(game.trace)}
    return sorted(notes[-_MOST_SENTENCES - 1 :], key=lambda note: order[id(note)])


def _bears_on(note: Note, event: Event) -> bool:
    """What nearly befell the spell that did it, such as being exiled afterwards, is beside the point."""
    missed = note.missed
    if Rule.TOKEN_CEASES in note.rules:
        return bool(identities(note.things) & identities(event.parties[:1]))
    if missed is None or missed.kind is not Kind.MOVE or event.kind is Kind.TRIGGER:
        return True
    return bool(identities(missed.parties) & identities(event.parties))


def _lead_up(event: Event, game: Game) -> list[Note]:
    """For a trigger, what set it off. For a trigger's work, its triggering. For a state-based action, the last blow."""
    if event.kind is Kind.TRIGGER:
        causes = [cause for cause in set_off_by(event) if cause.kind is not Kind.BEGIN]
        return notes_of(causes[0], game) if causes else []
    root = list(lineage(event))[-1]
    if root.context and root.context.paying:
        return []
    if root.context:
        return [
            note
            for note in game.trace
            if note.event
            and note.event.kind in (Kind.TRIGGER, Kind.RESOLVE)
            and note.event.object.context
            and note.event.object.context.memory is root.context.memory
        ][:1]
    victim = root.subject or root.player
    blows = (it for it in game.log if it.kind is Kind.DAMAGE and it.subject is victim and it.batch < root.batch)
    return [note for blow in blows for note in notes_of(blow, game)][-1:] if root.why else []


def _outlived(event: Event, game: Game) -> list[Note]:
    """113.7a: it is worth saying when an ability does its work after something else has taken its source away."""
    context = list(lineage(event))[-1].context
    if context is None or context.ability is None or context.source.exists or event.kind is Kind.TRIGGER:
        return []
    leaving = next((it for it in game.log if it.kind is Kind.MOVE and it.subject is context.source), None)
    if leaving is None or leaving.batch >= event.batch or leaving.batch in {it.batch for it in context.causes}:
        return []
    if leaving.context and leaving.context.memory is context.memory:
        return []
    text = f"{context.source} is gone by then, but its ability is on the stack and does not need it."
    note = Note(capitalised(text), (Rule.INDEPENDENT_OF_SOURCE,), (context.source,))
    told = notes_of(event, game)
    game.trace.insert(game.trace.index(told[0]) if told else len(game.trace), note)
    return [note]


def in_words(notes: Sequence[Note]) -> str:
    """The last few, with a triggering or a resolution joined to what came of it."""
    sentences: list[str] = []
    told = list({_gist(note): note for note in _summed(notes)}.values())[-_MOST_SENTENCES:]
    for before, note in zip((None, *told), told, strict=False):
        if (
            before
            and before.event
            and note.event
            and sentences[-1] == before.text
            and _led_to(before.event, note.event)
        ):
            frame = "When {}, {}" if before.event.kind is Kind.RESOLVE else "{}, and {}"
            opening = running_on(before) if before.event.kind is Kind.RESOLVE else before.text
            sentences[-1] = frame.format(opening.removesuffix("."), _after(before.event, note))
        else:
            sentences.append(note.text)
    return " ".join(sentences)


def _after(cause: Event, note: Note) -> str:
    """A spell that goes on to do something is "it"."""
    rest = note.text.removeprefix(f"{cause.subject} ")
    return running_on(note) if rest == note.text else f"it {rest}"


def _gist(note: Note) -> str:
    """How a permanent will enter need not be told beside how it does."""
    return note.text.replace(" will enter ", " enters ").replace(" the battlefield", "").split(" under ")[0].rstrip(".")


def _summed(notes: Sequence[Note]) -> Iterator[Note]:
    """A run of draws, of like tokens or counters, or of changes to one life total is one sentence."""

    def sort(note: Note) -> object:
        event = note.event
        if event and event.kind in SUMMED:
            whose = event.subject if event.kind is Kind.ADD_COUNTERS else event.player
            return event.kind, whose, event.detail, event.tags, str(event.subject) * (event.kind is Kind.CREATE)
        return id(note)

    for _, group in groupby(notes, sort):
        run = list({id(note): note for note in group}.values())
        events = [note.event for note in run if note.event]
        yield run[-1]._replace(text=_total(events)) if events[1:] else run[-1]


def _total(events: list[Event]) -> str:
    first, amounts = events[0], [event.amount for event in events]
    if first.kind is Kind.ADD_COUNTERS:
        getting = first.subject.does("get") if isinstance(first.subject, Player) else f"{first.subject} gets"
        return capitalised(f"{getting} {counted(sum(amounts), f'{first.detail} counter')}.")
    if first.kind in (Kind.DRAW, Kind.CREATE):
        sums = counted(sum(amounts), "card" if first.kind is Kind.DRAW else str(first.subject))
    elif len(set(amounts)) == 1:
        sums = f"{amounts[0]} life {how_often(len(amounts))}"
    else:
        sums = f"{listed(amounts, 'and then')} life"
    return capitalised(f"{first.agent.does(SUMMED[first.kind])} {sums}.")


def _led_to(cause: Event, event: Event) -> bool:
    if cause.kind not in (Kind.RESOLVE, Kind.TRIGGER) or not (own := cause.object.context):
        return False
    return any(it.context and it.context.memory is own.memory and it.kind is not Kind.TRIGGER for it in lineage(event))


def decisive_first(notes: Sequence[Note]) -> tuple[Note, ...]:
    return tuple(sorted(reversed(notes), key=lambda note: bool(note.event and not note.event.why)))
