"""Choosing, from the trace, the steps that explain an answer, and the rules that decide it."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from engine.game.events import Event
from engine.game.objects import Thing
from engine.game.state import Game
from engine.game.trace import Note
from engine.model.citation import Citation
from engine.model.events import Kind
from engine.model.rules import Rule
from engine.model.zones import Zone
from engine.ruling.answers.causes import identities, lineage
from engine.ruling.remarks import Remark
from engine.ruling.step_words import PLAYS, joined, retold

MOST_STEPS = 10

_PRELIMINARY = re.compile(r" begins\.$| pays? life for |^A condition in the text of ")
_EVERYDAY = {
    *(Rule.CAST, Rule.ACTIVATE, Rule.LAND_PLAY, Rule.RESOLVE, Rule.PERMANENT_RESOLVES, Rule.SPELL_TO_GRAVEYARD),
    *(Rule.LASTING_EFFECT, Rule.LOCKED_IN, Rule.TRIGGER, Rule.ENTERS_TRIGGER, Rule.MODIFY_SIZE, Rule.TOP_FIRST),
    *(Rule.DIES, Rule.DESTROY, Rule.SACRIFICE, Rule.EXILE, Rule.DISCARD, Rule.MILL, Rule.REVEAL, Rule.SEARCH),
    *(Rule.TOKEN, Rule.DRAW, Rule.DRAW_STEP, Rule.COUNTERS, Rule.LIFE_CHANGE, Rule.ADD_MANA, Rule.TAP, Rule.UNTAP),
    *(Rule.DECLARE_ATTACKERS, Rule.DECLARE_BLOCKERS, Rule.COMBAT_DAMAGE, Rule.DAMAGE, Rule.DAMAGE_TO_PLAYER),
    *(Rule.DAMAGE_TO_CREATURE, Rule.WINS_ALONE, Rule.ILLEGAL_ACTION, Rule.SHUFFLE, Rule.ATTACH, Rule.NEW_OBJECT),
}
"""The rules that only say what an action is. They are cited by the steps, but nobody's question turns on them."""

_RANKS = {
    **dict.fromkeys((Rule.DEPENDENCY, Rule.DEPENDENCY_LOOP, Rule.KEEPS_APPLYING, Rule.BASIC_LAND_TYPE), -1),
    **dict.fromkeys((Rule.TRIGGER_TARGETS, Rule.CHOOSE_TARGETS), 1),
}
"""The rules that are the point wherever they apply, and those that seldom are."""


def steps_that_matter(
    game: Game, grounds: Sequence[Note], about: Sequence[Thing], remarks: Sequence[Remark]
) -> list[Note]:
    """The grounds, then what touched the things asked about, then what led up to the grounds if there is room."""
    asked = identities(about)
    marks = asked | identities([thing for note in grounds for thing in note.things])
    told = [note for note in game.trace if note in grounds or not (note.routine or _is_implied(note, game))]
    end = max((at for at, note in enumerate(told) if note in grounds), default=len(told))
    told = [it for at, it in enumerate(told) if at <= end or not about or _is_a_sequel(it, asked, grounds)]
    told = _without_idle_triggers(_without_echoes(told, grounds), grounds)
    runs = [list(run) for _, run in groupby(told, _likeness)]
    notes = [next((it for it in run if it in grounds), run[-1]) for run in runs]
    ranked = sorted(notes[::-1], key=lambda it: (it not in grounds, not marks & identities(it.things), not it.missed))
    kept, responses = set(map(id, ranked[:MOST_STEPS])), set(_responses(game))
    steps = [
        retold(note, run, note.event in responses) for note, run in zip(notes, runs, strict=True) if id(note) in kept
    ]
    return joined(_with_remarks(steps, remarks, game))


def _likeness(note: Note) -> object:
    """Neighbours that have it in common are one step."""
    event = note.event
    return (event.player, event.source) if event and event.kind is Kind.ADD_MANA else note.text


def _is_a_sequel(note: Note, asked: set[int], grounds: Sequence[Note]) -> bool:
    """After the answer come only the story's own plays, what befalls the things asked about, and its triggers' work."""
    event = note.event
    if not asked.isdisjoint(identities(note.things)) or event and event.kind in (*PLAYS, Kind.COUNTER):
        return True
    triggers = (it for ground in grounds if (it := ground.event) and it.kind is Kind.TRIGGER)
    return event is not None and any(_is_the_work_of(event, it) for it in triggers)


def _is_the_work_of(event: Event, trigger: Event) -> bool:
    """Of that ability, whichever time it triggered."""
    ability = trigger.object.ability
    is_its_turn = event.kind is Kind.RESOLVE and event.object.ability == ability
    return is_its_turn or any(it.context and it.context.ability == ability for it in lineage(event))


def _without_echoes(notes: list[Note], grounds: Sequence[Note]) -> list[Note]:
    """What is no event, such as an effect that keeps a player alive, is said once: where it decides, or else first."""
    kept = {it.text: it for it in (*notes[::-1], *(it for it in notes if it in grounds)) if not it.event}
    return [it for it in notes if it.event or kept[it.text] is it]


def _without_idle_triggers(notes: list[Note], grounds: Sequence[Note]) -> list[Note]:
    """An ability that finds no target on a board where little was spoken of is no part of the answer."""
    idle = [it for it in notes if Rule.TRIGGER_TARGETS in it.rules and it not in grounds]
    abilities = [thing for note in idle for thing in note.things if getattr(thing, "ability", None)]
    return [it for it in notes if it in grounds or not (it in idle or it.event and it.event.subject in abilities)]


def _is_implied(note: Note, game: Game) -> bool:
    """It goes without saying, after the step before it or in any game."""
    if (event := note.event) is None:
        return note.rules in ((Rule.TOKEN_CEASES,), (Rule.MANA_ABILITY,)) or bool(_PRELIMINARY.search(note.text))
    if event.parent is None:
        return Rule.DRAW_STEP in note.rules
    if event.kind is Kind.LOSE_LIFE:
        return event.parent.kind is Kind.DAMAGE and not game.over
    return event.kind is Kind.MOVE and event.destination is Zone.GRAVEYARD


def _responses(game: Game) -> Iterator[Event]:
    """The plays that are made while a spell or ability is still on the stack."""
    ends = {
        event.subject: at
        for at, note in enumerate(game.trace)
        if (event := note.event or note.missed) and event.kind in (Kind.RESOLVE, Kind.COUNTER)
    }
    busy = 0
    for at, note in enumerate(game.trace):
        if note.event and note.event.kind in (*PLAYS, Kind.TRIGGER) and "mana" not in note.event.tags:
            if at < busy and note.event.kind in PLAYS and Rule.CAST_WHILE_RESOLVING not in note.rules:
                yield note.event
            busy = max(busy, ends.get(note.event.subject, 0))


def _with_remarks(steps: list[Note], remarks: Sequence[Remark], game: Game) -> list[Note]:
    """Each goes after the last step that tells of its event, or of an earlier one."""
    order = {event: at for at, event in enumerate(game.log)}
    for note, event, _ in remarks:
        if all(step.text != note.text for step in steps):
            before = [
                at
                for at, step in enumerate(steps)
                if step.event and any(order.get(it, len(order)) <= order[event] for it in lineage(step.event))
            ]
            steps.insert(max(before, default=-1) + 1, note)
    return steps


def deciding_rules(
    grounds: Sequence[Note], remarks: Sequence[Note], layers: Sequence[Note], steps: Sequence[Note]
) -> list[Citation]:
    """Most decisive first. An everyday rule is among them only if there is nothing else, or a remark turns on it."""
    marks = identities([thing for note in grounds for thing in note.things])
    near = [it for it in steps[::-1] if marks & identities(it.things) and (it.missed or it.event and it.event.why)]
    ranked = [*grounds, *remarks[::-1], *layers[::-1], *near]
    telling = [rule for note in ranked for rule in note.rules if rule not in _EVERYDAY or note in remarks]
    telling.sort(key=lambda rule: _RANKS.get(rule, 0))
    telling = telling or [rule for note in steps[::-1] for rule in note.rules if rule not in _EVERYDAY][:2]
    stated = [rule for note in grounds[:1] if not note.event for rule in note.rules[:1]]
    if Rule.RESOLVE in stated:
        return [*telling, *stated]
    return [*stated, *telling] or [rule for note in grounds for rule in note.rules][:1]
