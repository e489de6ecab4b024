"""The notes on which a story turns: where a rule stepped in, or a state-based action was performed."""

import re
from collections.abc import Sequence

from engine.game.events import Event
from engine.game.objects import GameObject, Thing, objects_among
from engine.game.state import Game
from engine.game.trace import Note, how_often
from engine.model.events import Kind
from engine.model.rules import Rule
from engine.model.zones import Zone
from engine.ruling.answers.causes import account, identities, is_a_twist
from engine.ruling.news import CHANGES, is_a_dropping
from engine.ruling.step_words import of_copies

_MINOR = ((Rule.RESOLVE,), (Rule.REPLACEMENT_ORDER,), (Rule.TOTAL_COST,))
_PREPARATORY = re.compile(r" will enter with | to crew | becomes crewed| offers another cost | is divided: ")
_UNREMARKABLE = ((Rule.TOKEN_CEASES,), (Rule.MANA_ABILITY,), (Rule.ADD_MANA,))
_MOST_NOTES = 3
_NEWS = (Kind.COUNTER, Kind.TRIGGER, Kind.COPY, Kind.TRANSFORM, Kind.LOSE)


def turning_points(events: list[Event], game: Game, about: Sequence[Thing], only_major: bool = False) -> list[Note]:
    """The last places at which a rule stepped in, or a state-based action was performed."""
    first = next((at for at, note in enumerate(game.trace) if note.event in events[:40] and note.event), 0)
    marks = identities(about)
    aimed = identities([it.source for it in events if it.kind is Kind.TARGET and it.source and it.subject in about])
    notes = [it for it in game.trace[first if len(events) < len(game.log) else 0 :] if not it.routine]
    notes = [it for it in notes if it.rules not in _UNREMARKABLE and not (_is_foregone(it) or Rule.SCRY in it.rules)]
    notes = [it for it in notes if is_a_twist(it) or _is_news(it)]
    if marks:
        own = [it for it in events if it.kind in CHANGES and marks & identities(it.parties[:1])]
        own = [it for it in own if it.destination is not Zone.STACK]
        marks |= set() if own else aimed
        causes = [note for event in own[-3:] for note in account([event], game)]
        causes = [it for it in causes if not (it.routine or _is_foregone(it) or it.event and it.event.enters)]
        causes = causes[:-1] if causes and causes[-1].event and causes[-1].event.kind is Kind.RESOLVE else causes
        causes += [it for it in notes if it.event and it.event.kind is Kind.COUNTER]
        notes = [it for it in notes if not _is_of_another_spell(it, about)]
        if not (own or any(marks & identities(it.things) for it in notes)):
            causes += [it for it in game.trace if Rule.LOCKED_IN in it.rules and _is_on(it, about)]
        notes = [it for it in game.trace if it in notes and marks & identities(it.things) or it in causes]
    major = [it for it in notes if not _is_minor(it)]
    notes = major if only_major else major or notes
    distinct = list({_likeness(note): note for note in notes}.values())
    diversions = [it for it in distinct if it.missed and it.missed.kind is Kind.MOVE and " instead" in it.text]
    best = [*diversions[-1:], *distinct[-_MOST_NOTES:]]
    return [told for it in distinct if it in best for told in (*_lead_up(it, game), _with_its_count(it, notes))]


def _is_news(note: Note) -> bool:
    event = note.event
    return event is not None and (bool(event.why) or event.kind in _NEWS or Rule.CAST_WHILE_RESOLVING in note.rules)


def _likeness(note: Note) -> object:
    """A permanent that survives both deathtouch and lethal damage survives once."""
    missed = note.missed
    return missed.subject if missed and missed.kind is Kind.DESTROY and Rule.INDESTRUCTIBLE in note.rules else note.text


def _lead_up(note: Note, game: Game) -> list[Note]:
    """A loss is told with the ability that causes it, or with the end of the effect that put it off."""
    if note.event and Rule.ZERO_TOUGHNESS in note.rules:
        return _shrinking(note.event, game)[-1:]
    if not note.event or note.event.kind is not Kind.LOSE:
        return []
    if not note.event.why:
        return [it for it in account([note.event], game) if it.event and it.event.kind is Kind.TRIGGER]
    was_spared = any(it.missed and it.missed.kind is Kind.LOSE for it in game.trace)
    return [it for it in game.trace if was_spared and Rule.CLEANUP in it.rules][-1:]


def _shrinking(death: Event, game: Game) -> list[Note]:
    """The -1/-1 counters that were put on it, where it alone dies of its toughness."""
    if sum(Rule.ZERO_TOUGHNESS in it.rules and not it.parent for it in game.log) > 1:
        return []
    counters = [it for it in game.log if it.kind is Kind.ADD_COUNTERS and it.detail == "-1/-1"]
    return [it for it in game.trace if it.event in counters and it.event and it.event.subject is death.subject]


def _is_on(note: Note, about: Sequence[Thing]) -> bool:
    return not note.routine and bool(identities(about) & identities(note.things[1:]))


def _is_of_another_spell(note: Note, about: Sequence[Thing]) -> bool:
    """Where a spell goes when it is done has no bearing on what it did."""
    move = note.missed
    return move is not None and "resolved" in move.tags and move.object.identity not in identities(about)


def _with_its_count(note: Note, notes: list[Note]) -> Note:
    alike = [it.event for it in notes if it.text == note.text and it.event]
    if note.event and note.event.kind is Kind.COPY and alike[1:]:
        return note._replace(text=of_copies(note.text, len(alike)))
    if note.event and note.event.kind is Kind.TRIGGER:
        times = sum(it.object.ability == note.event.object.ability for it in alike)
        return note._replace(text=f"{note.text[:-1]} {how_often(times)}.") if times > 1 else note
    things = {it.subject for it in alike if it.why and it.subject}
    return note._replace(text=f"{note.text[:-1]} ({len(things)} of them).") if len(things) > 1 else note


def _is_minor(note: Note) -> bool:
    """It is told only where little else is: a plain triggering, or a part of a text that does nothing."""
    if (
        Rule.TRIGGER_TARGETS in note.rules
        or Rule.UNLESS in note.rules
        or any(_is_supposed(it) for it in note.things if not note.event or it is note.event.subject)
    ):
        return True
    if note.missed and note.missed.kind is Kind.RESOLVE and note.missed.object.copy:
        return True
    if note.missed and note.missed.context and note.missed.context.keyword:
        is_its_own_death = any(it.origin is Zone.BATTLEFIELD for it in note.missed.context.causes)
        return Rule.INTERVENING_IF in note.rules and not is_its_own_death
    if note.event:
        is_a_keyword = note.event.context is not None and note.event.context.keyword is not None
        return note.event.kind is Kind.TRIGGER and Rule.TRIGGERS_AGAIN not in note.rules and not is_a_keyword
    if note.rules == (Rule.RESOLVE,) and _does_nothing(note.things[:1]):
        return False
    return note.rules in _MINOR or bool(_PREPARATORY.search(note.text))


def _does_nothing(spells: Sequence[Thing]) -> bool:
    """It is a spell that resolves to no effect at all."""
    for spell in objects_among(list(spells)):
        works = (it for it in spell.game.log if it.context and it.context.source is spell and not it.context.paying)
        is_idle = all(it.subject is spell or it.kind is Kind.TARGET for it in works)
        return spell.zone is Zone.STACK and is_idle and all(it.context.source is not spell for it in spell.game.lasting)
    return False


def _is_foregone(note: Note) -> bool:
    """The outcome shows it: a permanent enters as its own text says, or a player's things leave with that player."""
    if event := note.event:
        return event.kind is Kind.ADD_COUNTERS and "entering" in event.tags or is_a_dropping(event)
    is_a_farewell = note.rules == (Rule.LEAVES_GAME,) and not note.missed
    return is_a_farewell or note.text.endswith(" will enter tapped.") or " will enter as a copy of " in note.text


def _is_supposed(thing: Thing) -> bool:
    """A spell that nobody spoke of, which is there only to be aimed at."""
    return (
        isinstance(thing, GameObject)
        and thing.zone is Zone.STACK
        and thing.identity > 0
        and not (thing.card or thing.ability or thing.copy)
    )


def is_a_bare_trigger(note: Note, game: Game) -> bool:
    """It only says that an ability triggers, once, whose work is there to be seen in the outcome."""
    if not (note.event and note.event.kind is Kind.TRIGGER and note.text.endswith(" triggers.")):
        return False
    item = note.event.object
    is_its_own_arrival = item.context and any(
        it.result is item.context.source for it in item.context.causes if it.enters
    )
    return (
        bool(is_its_own_arrival)
        and not game.over
        and any(it.kind is Kind.RESOLVE and it.subject is item for it in game.log)
    )


def of_an_ability(item: GameObject) -> list[Note]:
    """That it triggers, and that nothing comes of it if nothing does."""
    game = item.game
    own = [it for it in game.trace if it.event and it.event.subject is item]
    notes = [it for it in own if it.event and it.event.kind is Kind.TRIGGER]
    has_resolved = any(it.event and it.event.kind is Kind.RESOLVE for it in own)
    memory, source = (item.context.memory, item.context.source) if item.context else (None, item)
    works = (it for it in game.log if it.context and it.context.memory is memory and it.subject is not item)
    if has_resolved and all(it.kind is Kind.TARGET for it in works):
        why = "" if source.exists else f", for {source} is gone"
        game.note(f"That ability resolves and does nothing{why}.", Rule.RESOLVE, about=[item])
        notes.append(game.trace[-1])
    return notes
