"""Why a triggered ability did not trigger, where nothing that was recorded stopped it."""

from engine.game.changes import Layer
from engine.game.context import Context
from engine.game.events import Event
from engine.game.objects import GameObject
from engine.game.patterns import has_the_shape, matches
from engine.game.state import Game
from engine.game.trace import Note
from engine.game.triggers import STATE_TRIGGER
from engine.model.abilities import Triggered, spelled_out
from engine.model.continuous import Boost
from engine.model.effects.permanents import Attach, Tap, Untap
from engine.model.events import Kind, Pattern
from engine.model.node import walk
from engine.model.references import THIS
from engine.model.rules import Rule
from engine.model.steps import Step
from engine.model.types import PERMANENT_TYPES
from engine.model.zones import Zone
from engine.ruling.answers.causes import identities, notes_of
from engine.ruling.answers.moments import stated_moment, things_in
from engine.ruling.director import Director
from engine.ruling.explanation import ending_of
from engine.scenario.questions import Because
from engine.scenario.statements import At, Now

_MISTAKEN_FOR = {
    Kind.MOVE: (Kind.TRANSFORM, Kind.ACT, Kind.COUNTER),
    Kind.CAST: (Kind.COPY, Kind.PLAY, Kind.ACTIVATE, Kind.MOVE),
    Kind.PLAY: (Kind.MOVE,),
    Kind.DRAW: (Kind.MOVE,),
    Kind.DISCARD: (Kind.MOVE,),
    Kind.MILL: (Kind.MOVE,),
    Kind.SACRIFICE: (Kind.MOVE,),
    Kind.DESTROY: (Kind.MOVE,),
    Kind.DAMAGE: (Kind.LOSE_LIFE,),
    Kind.GAIN_LIFE: (Kind.DAMAGE, Kind.LOSE_LIFE),
    Kind.TARGET: (Kind.CAST, Kind.RESOLVE),
    Kind.TAP: (Kind.MOVE,),
    Kind.ACT: (Kind.MOVE,),
    Kind.ADD_COUNTERS: (Kind.MOVE,),
    Kind.ACTIVATE: (Kind.TRIGGER,),
    Kind.COPY: (Kind.CAST,),
    Kind.TRANSFORM: (Kind.MOVE,),
}
"""For each kind of trigger event, the others that a player might take for it."""
_OF_A_STATE = {Kind.TAP: Tap, Kind.UNTAP: Untap, Kind.ATTACH: Attach}
_WOULD_KILL = (Kind.DESTROY, Kind.SACRIFICE, Kind.DAMAGE, Kind.RESOLVE)


def unmet(source: GameObject, ability: Triggered, asked: Pattern, director: Director) -> list[Note] | None:
    """None if nothing in the story comes near to what it waits for: then the story may just have stopped short."""
    game = director.game
    refusals = [it for it in game.trace if it.missed and it.missed.kind is Kind.TRIGGER]
    if own := [it for it in refusals if it.missed and it.missed.object.ability == ability]:
        return own[-1:]
    near = _nearest(source, ability, asked, director)
    if all(it.subject == THIS and it.origin for it in ability.patterns):
        near = [note for note in near if not (note.event and note.event.enters and note.event.result is source)]
    if not near and all(THIS in (it.subject, it.source) for it in ability.patterns):
        exits = [it for it in game.log if it.origin is Zone.BATTLEFIELD and it.object.identity == source.identity]
        near = notes_of(exits[-1], game) if exits else []
    if _was_lost(source, ability, near[-1].event if near else None):
        game.note(f"{source} does not have that ability then, so it can't trigger.", Rule.ABILITY_LAYER, about=[source])
        return [game.trace[-1]]
    if near and _was_set_off_by(near[-1].event, source, ability):
        return None
    if near and _is_misplaced(source, ability):
        return None
    if near:
        return _passed_by(source, ability, near[-1], asked)
    if ability.patterns[0].kind is Kind.STATE and source.zone in ability.zones and any(map(_is_a_change, game.log)):
        text = f"What {source} waits for{_quoted(source, ability)} is not so at any moment."
        game.note(text, STATE_TRIGGER, about=[source])
        return [game.trace[-1]]
    if ability.patterns[0].kind is Kind.BEGIN and _names_a_time(ability, director):
        text = f"What {source} waits for{_quoted(source, ability)} does not come in that time."
        game.note(text, Rule.TRIGGER, about=[source])
        return [game.trace[-1]]
    return None


def _was_set_off_by(event: Event | None, source: GameObject, ability: Triggered) -> bool:
    """Then that is just what it waits for, and the question must have meant something else by its words."""
    own = (it for it in source.game.log if it.kind is Kind.TRIGGER and it.object.ability == ability)
    return any(it.context and event in it.context.causes and source.identity in identities([it.object]) for it in own)


def _is_misplaced(source: GameObject, ability: Triggered) -> bool:
    """A card whose place is not told is laid on the battlefield, though it may be meant to be where it works."""
    has_moved = any(it.kind is Kind.MOVE and it.object.identity == source.identity for it in source.game.log)
    return (
        source.zone is Zone.BATTLEFIELD
        and Zone.BATTLEFIELD not in ability.zones
        and Zone.STACK not in ability.zones
        and not has_moved
    )


def _is_a_change(event: Event) -> bool:
    return event.origin is Zone.BATTLEFIELD or event.kind in (Kind.REMOVE_COUNTERS, Kind.CONTROL, Kind.DISCARD)


def _was_lost(source: GameObject, ability: Triggered, event: Event | None) -> bool:
    """If it was its own leaving that it waited for, what counts is what it was just before (603.10a)."""
    moved = event.subject if event and event.origin is Zone.BATTLEFIELD else None
    then = moved if isinstance(moved, GameObject) and moved.identity == source.identity else source
    is_printed = ability in dict(spelled_out(then.base.abilities))
    is_lost = is_printed and ability not in dict(spelled_out(then.traits.abilities))
    return is_lost and (then is not source or source.exists and source.zone in ability.zones)


def _passed_by(source: GameObject, ability: Triggered, near: Note, asked: Pattern) -> list[Note]:
    game = source.game
    has_fired = source.identity in identities([it.object for it in game.log if it.kind is Kind.TRIGGER])
    if has_fired and asked.kind is not Kind.TRIGGER and _was_elsewhere(source, ability, near.event):
        return []
    if not has_fired and _was_elsewhere(source, ability, near.event):
        text = f"{source} is not where its ability functions at that moment, so it does not trigger."
        game.note(text, Rule.WHERE_ABILITIES_FUNCTION, Rule.TRIGGER, about=[source])
    else:
        game.note(f"That is not what {source} waits for{_quoted(source, ability)}.", Rule.TRIGGER, about=[source])
    return [near, game.trace[-1]]


def _names_a_time(ability: Triggered, director: Director) -> bool:
    """The question does, or the story is set in the very step that the ability waits for."""
    statements, step = director.scenario.statements, director.game.step
    is_in_it = ability.patterns[0].detail == step and any(isinstance(it, At) and it.step is step for it in statements)
    return bool(stated_moment(director)) or Now() in statements or is_in_it


def _nearest(source: GameObject, ability: Triggered, asked: Pattern, director: Director) -> list[Note]:
    """What is most like its trigger event: what would have been that, or else is of a kindred kind."""
    game = director.game
    named = identities(things_in(tuple(it.what for it in walk(asked) if isinstance(it, Because)), director))
    kinds = {pattern.kind for pattern in ability.patterns}
    kindred = {other for kind in kinds for other in _MISTAKEN_FOR.get(kind, ())}

    is_traced = any(isinstance(it, Because) and it.what for it in walk(asked))

    def likeness(note: Note) -> int:
        event = note.missed or note.event
        if not is_traced and _was_set_off_by(note.event, source, ability):
            return 0
        if event and any(has_the_shape(pattern, event) for pattern in ability.patterns):
            return 4 if note.missed else 3
        is_a_reprieve = note.missed and note.missed.kind in _WOULD_KILL and isinstance(note.missed.subject, GameObject)
        if is_a_reprieve and any(it.origin for it in ability.patterns):
            return 3
        if event and _is_a_failed_arrival(note) and any(it.destination is Zone.BATTLEFIELD for it in ability.patterns):
            return 3
        if event is None or note.routine or event.kind is Kind.BEGIN:
            return 0
        if event.kind is Kind.RESOLVE and Kind.TARGET in kinds and isinstance(event.object.ability, Triggered):
            return 0
        return 2 if event.kind in kinds or "attacking" in event.tags else int(event.kind in kindred)

    about_it = [note for note in game.trace if named & identities(note.things) and not note.routine]
    if undeclared := [
        note for note in about_it or game.trace if Rule.ENTERS_ATTACKING in note.rules and Kind.ATTACK in kinds
    ]:
        return undeclared
    best = max(map(likeness, about_it or game.trace), default=0)
    near = [note for note in about_it or game.trace if best and likeness(note) == best]
    near = near or _left_as_it_was(kinds, game) or _close_calls(ability, game)
    return near or _made_over(ability, game) or about_it * kinds.isdisjoint((Kind.BEGIN, Kind.ATTACK, Kind.BLOCK))


def _is_a_failed_arrival(note: Note) -> bool:
    """A permanent spell is countered, or does not resolve."""
    event = note.missed if note.missed and note.missed.kind is Kind.RESOLVE else note.event
    is_stopped = event is not None and (event is note.missed or event.kind is Kind.COUNTER)
    return bool(event and is_stopped and not event.object.ability and event.object.base.types & PERMANENT_TYPES)


def _left_as_it_was(kinds: set[Kind], game: Game) -> list[Note]:
    """603.2e: what is tapped, untapped or attached already does not become so."""
    sorts = tuple(_OF_A_STATE[kind] for kind in kinds if kind in _OF_A_STATE)
    aimed = {it.source for it in game.log if it.kind is Kind.TARGET}
    resolutions = [note for note in game.trace if note.event and note.event.kind is Kind.RESOLVE]
    return [
        note
        for note in resolutions
        if note.event
        and note.event.object in aimed
        and any(isinstance(node, sorts) for node in walk(note.event.object.effect))
    ]


def _close_calls(ability: Triggered, game: Game) -> list[Note]:
    """It waits for a death, and some creature that was dealt damage or shrunk has lived."""
    shrunk = [row.target for row in game.view.rows if row.layer is Layer.MODIFY_SIZE and _lowers_toughness(row.source)]
    hurt = [it for it in game.battlefield if it.is_a("creature") and (it.damage or it in shrunk)]
    awaited = (it for found in game.battlefield for it in walk(found.traits.abilities) if isinstance(it, Pattern))
    if game.delayed or any(it.detail == Step.END for it in awaited):
        return []
    if not hurt or not any(
        it.destination is Zone.GRAVEYARD and it.origin is Zone.BATTLEFIELD for it in ability.patterns
    ):
        return []
    game.note(ending_of(hurt[-1]), Rule.STATE_BASED, about=hurt[-1:])
    return game.trace[-1:]


def _lowers_toughness(source: GameObject) -> bool:
    boosts = (it for it in walk(source.base.abilities) if isinstance(it, Boost))
    return any(isinstance(it.toughness, int) and it.toughness < 0 for it in boosts)


def _made_over(ability: Triggered, game: Game) -> list[Note]:
    """To become a creature, a copy or another player's is neither to enter the battlefield nor to transform."""
    is_of_a_newcomer = any(it.destination is Zone.BATTLEFIELD or it.kind is Kind.TRANSFORM for it in ability.patterns)
    changed = identities([row.target for row in game.view.rows if row.layer in (Layer.COPY, Layer.CONTROL, Layer.TYPE)])
    notes = [it for it in game.trace if Rule.LOCKED_IN in it.rules and changed & identities(it.things)]
    return notes if is_of_a_newcomer else []


def _was_elsewhere(source: GameObject, ability: Triggered, event: Event | None) -> bool:
    if event is None or not any(has_the_shape(pattern, event) for pattern in ability.patterns):
        return False
    moves = [it for it in source.game.log if it.kind is Kind.MOVE and it.object.identity == source.identity]
    if any(move.batch == event.batch for move in moves):
        return False
    later = [move.origin for move in moves if move.batch > event.batch]
    return (later[0] if later else source.zone) not in ability.zones


def _quoted(source: GameObject, ability: Triggered) -> str:
    lines = [line for face in source.card.lines for line in face] if source.card else []
    text = next((line.text for line in lines if ability in line.abilities), "")
    head = text.split("— ")[-1].replace(source.base.name, source.base.name.replace(",", "")).split(", ")[0]
    return f' ("{head}")' if head.startswith(("When", "At ")) else ""


def surprises(things: list[GameObject], director: Director) -> list[Note]:
    """The abilities that a player would have expected to trigger, where the event was replaced or the ability lost."""
    game, notes = director.game, []
    fired = [event.object.ability for event in game.log if event.kind is Kind.TRIGGER]
    stopped = [it.missed.object.ability for it in game.trace if it.missed and it.missed.kind is Kind.TRIGGER]
    for source in things:
        for ability, _ in spelled_out(source.base.abilities):
            if isinstance(ability, Triggered) and ability not in (*fired, *stopped) and source.zone in ability.zones:
                is_lost = ability not in dict(spelled_out(source.traits.abilities))
                events = game.log if is_lost else [it.missed for it in game.trace if it.missed]
                if any(matches(it, event, Context.of(source)) for it in ability.patterns for event in events):
                    why = "has lost that ability" if is_lost else "waits for an event that never happens"
                    text = f"{source} {why}{_quoted(source, ability)}, so nothing triggers."
                    game.note(text, Rule.ABILITY_LAYER if is_lost else Rule.REPLACED_NEVER_HAPPENS, about=[source])
                    notes.append(game.trace[-1])
    return notes
