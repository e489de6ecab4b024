"""Why something did not happen. A "no" needs one of these reasons; to have seen nothing like it is not one."""

from engine.game.effects.status import PHASED_OUT
from engine.game.events import Event
from engine.game.objects import GameObject, objects_among
from engine.game.patterns import matches
from engine.game.state import Game
from engine.game.trace import Note
from engine.game.turn_limits import DISCARD_DOWN, HAND_SIZE
from engine.model.abilities import Activated, Spell, Triggered
from engine.model.events import Kind, Pattern
from engine.model.node import walk
from engine.model.rules import Rule
from engine.model.steps import Step
from engine.model.terms import Ability
from engine.model.zones import Zone
from engine.ruling.answers.causes import account, identities, notes_of, twists
from engine.ruling.answers.characteristics import aspect_of
from engine.ruling.answers.makers import fate_of, makers
from engine.ruling.answers.moments import events_that_fit, has_left, things_in
from engine.ruling.answers.stakes import is_held_back, turns_on_an_untold_board, was_at_stake
from engine.ruling.director import Director
from engine.ruling.explanation import ending_of, notes_about
from engine.scenario.questions import Because
from engine.scenario.scenario import Entity

_ENDINGS = (Kind.MOVE, Kind.DESTROY, Kind.SACRIFICE, Kind.COUNTER, Kind.RESOLVE)
_MARKS = (Kind.DAMAGE, Kind.ADD_COUNTERS, Kind.REMOVE_COUNTERS, Kind.TRANSFORM, Kind.TAP, Kind.UNATTACH)
_FOLLOWS_FROM = {Kind.LOSE_LIFE: Kind.DAMAGE, Kind.REMOVE_COUNTERS: Kind.DAMAGE}


def why_not(pattern: Pattern, director: Director) -> list[Note]:
    """The notes that explain it, the most decisive last. With none, the story does not settle the question."""
    missed = near_misses(pattern, director)
    if missed:
        return missed[-2:]
    subjects = objects_among(list(things_in(pattern.subject, director)))
    if pattern.kind is Kind.UNTAP and not any(it.tapped for it in subjects):
        return []
    found = list(makers(pattern, director))
    fates = [(ability, fate_of(source, ability, pattern, director)) for source, ability, _ in found]
    if any(isinstance(ability, Spell) and is_held_back(source) for source, ability, _ in found):
        return []
    is_untried = any(notes is None and isinstance(ability, Triggered) for ability, notes in fates)
    halts = [note for _, notes in fates for note in notes or ()]
    if pattern.kind is not Kind.TRIGGER and _happens_for_another_cause(pattern, director):
        return [note for note in halts if _is_a_stop(note)][-2:]
    stops = [note for note in halts if _is_a_stop(note)]
    if not subjects and turns_on_an_untold_board(halts, director):
        return []
    if not ((stops if pattern.kind is Kind.LOSE else halts) or was_at_stake(pattern, subjects, director)):
        return []
    if otherwise := _what_came_instead(pattern, is_untried, director):
        return stops[-1:] + otherwise
    is_unused = any(notes is None and _awaits_its_use(ability, pattern) for ability, notes in fates)
    return [] if is_unused and not stops else halts[-3:]


def _awaits_its_use(ability: Ability, pattern: Pattern) -> bool:
    """It could have done it, and may be what the asker had in mind."""
    return isinstance(ability, Activated | Spell) and pattern.kind is not Kind.ADD_MANA


def _is_a_stop(note: Note) -> bool:
    """Not merely that it resolved without doing so, or waits for something else."""
    if note.event:
        return note.event.kind is Kind.COUNTER
    return bool(note.missed) or not {Rule.RESOLVE, Rule.TRIGGER}.issuperset(note.rules)


def _happens_for_another_cause(pattern: Pattern, director: Director) -> bool:
    """Then a "no" would rest on tracing the cause, and a player may trace it further back than the log does."""
    is_traced = any(isinstance(node, Because) for node in walk(pattern))
    return is_traced and any(matches(pattern.but(provided=None), it, director.context) for it in director.game.log)


def near_misses(pattern: Pattern, director: Director) -> list[Note]:
    dying = pattern.kind is Kind.MOVE and pattern.destination is Zone.GRAVEYARD or pattern.kind is Kind.DESTROY

    def is_near(missed: Event) -> bool:
        if dying and missed.kind in (Kind.DESTROY, Kind.DAMAGE, Kind.MOVE, Kind.SACRIFICE):
            return matches(Pattern(missed.kind, subject=pattern.subject), missed, director.context)
        if pattern.within is missed.kind:
            return matches(Pattern(missed.kind, player=pattern.player), missed, director.context)
        if missed.kind is Kind.BEGIN and (pattern.kind is Kind.UNTAP or "turn-based" in pattern.tags):
            return missed.detail == (Step.UNTAP if pattern.kind is Kind.UNTAP else Step.DRAW)
        if missed.kind is Kind.BEGIN and pattern.kind is Kind.DRAW and pattern.provided is None:
            return missed.detail == Step.DRAW and missed.player in things_in(pattern.player, director)
        if _FOLLOWS_FROM.get(pattern.kind) is missed.kind:
            return matches(Pattern(missed.kind, subject=pattern.subject or pattern.player), missed, director.context)
        return matches(pattern, missed, director.context)

    return [note for note in director.game.trace if note.missed and is_near(note.missed)]


def _what_came_instead(pattern: Pattern, is_untried: bool, director: Director) -> list[Note]:
    """Where the thing asked about was put to the test, how it came out is a reason."""
    game = director.game
    if pattern.kind in (Kind.LOSE, Kind.WIN) or pattern.detail == "draw" and game.over:
        is_put_to_the_test = game.over or not is_untried or any(it.kind is Kind.LOSE_LIFE for it in game.log)
        return _standing(pattern, director) if is_put_to_the_test else []
    if pattern.kind is Kind.DISCARD and (limits := [note for note in game.trace if HAND_SIZE in note.rules]):
        return limits[-1:]
    if pattern.kind is Kind.DISCARD and game.step is Step.CLEANUP:
        return _within_hand_size(director)
    if pattern.kind in (Kind.CAST, Kind.ADD_MANA) and (alike := _done_otherwise(pattern, director)):
        return account(alike, game)
    if pattern.kind is Kind.PREVENT:
        dealt = [it for it in game.log if matches(pattern.but(kind=Kind.DAMAGE), it, director.context)]
        return account(dealt, game) if dealt else []
    is_of_damage = pattern.kind in (Kind.DAMAGE, Kind.LOSE_LIFE, Kind.GAIN_LIFE, Kind.REMOVE_COUNTERS)
    is_of_damage |= pattern.detail == "poison"
    if notes := is_of_damage and _blows_elsewhere(pattern, director) or _lookalike(pattern, director):
        return notes
    subjects = objects_among(list(things_in(pattern.subject, director)))
    if pattern.kind is Kind.UNTAP and subjects and any(it.detail == "untap step" for it in game.log):
        return twists(subjects, game)[-1:] or _not_its_untap_step(subjects[0])
    if pattern.kind is Kind.PROTECT and subjects and subjects[0].protector:
        game.note(aspect_of(subjects[0], "protector"), Rule.SIEGE_PROTECTOR, about=subjects)
        return game.trace[-1:]
    if pattern.detail == "phase in" and subjects and subjects[0].phased_out and game.turn > 1:
        game.note(f"{subjects[0]} is still phased out.", PHASED_OUT, about=subjects)
        return notes_about(subjects, game)[-2:]
    is_past_casting = pattern.kind is Kind.CAST and all(has_left(it) or _was_put_in(it) for it in subjects)
    is_spared = (
        pattern.kind in _MARKS and not is_untried and any(it.kind in (Kind.RESOLVE, Kind.ATTACK) for it in game.log)
    )
    is_spared |= pattern.kind is Kind.REMOVE_COUNTERS and not is_untried and bool(notes_about(subjects, game))
    if not (pattern.kind in _ENDINGS or is_past_casting or is_spared) or not subjects or pattern.within:
        return []
    touched = notes_about(subjects, game)
    touched.sort(key=lambda note: bool(note.event and note.event.kind is Kind.DAMAGE))
    if not touched and (is_untried or subjects[0].zone is not Zone.BATTLEFIELD):
        return []
    game.note(ending_of(subjects[0]), *(touched[-1].rules if touched else [Rule.STATE_BASED]), about=subjects)
    missed = [note for note in touched if note.missed]
    return [*(missed or touched)[-1:], game.trace[-1]]


def _within_hand_size(director: Director) -> list[Note]:
    game = director.game
    if Zone.HAND not in game.active.unnamed:
        return []
    game.note(f"{game.active.does('have')} no more than seven cards in hand.", DISCARD_DOWN, about=[game.active])
    return game.trace[-1:]


def _done_otherwise(pattern: Pattern, director: Director) -> list[Event]:
    """Another player casts it, or the mana is of another type."""
    is_particular = isinstance(pattern.subject, Entity) if pattern.kind is Kind.CAST else pattern.detail
    wider = pattern.but(player=None) if pattern.kind is Kind.CAST else pattern.but(detail=None)
    events = events_that_fit(wider, director) if is_particular else []
    return [] if pattern.kind is Kind.ADD_MANA and director.wishes.defaults else events


def _not_its_untap_step(found: GameObject) -> list[Note]:
    game = found.game
    if found.controller in game.active.team:
        return []
    game.note(f"Only the active player's permanents untap, and {found} is not one.", Rule.UNTAP_STEP, about=[found])
    return game.trace[-1:]


def _standing(pattern: Pattern, director: Director) -> list[Note]:
    game = director.game
    ends = [note for note in game.trace if note.event and note.event.kind in (Kind.WIN, Kind.LOSE)]
    ends += [note for note in game.trace if note.event and note.event.detail == "draw"]
    if game.over or pattern.kind is Kind.WIN:
        return ends[-1:] or game.trace[-1:] * game.over
    for player in things_in(pattern.player, director) or [min(game.players, key=lambda it: it.life)]:
        if not isinstance(player, GameObject):
            game.note(f"{player.does('be')} still in the game, at {player.life} life.", Rule.NO_LIFE, about=[player])
            return [game.trace[-1]]
    return []


def _blows_elsewhere(pattern: Pattern, director: Director) -> list[Note]:
    """Combat was played to its end, or the source's damage went somewhere else."""
    game, marks = director.game, identities(things_in(pattern.source, director))
    fought = any(it.kind is Kind.BEGIN and it.detail == "combat damage step" for it in game.log)
    blows = [it for it in game.log if it.kind is Kind.DAMAGE and it.source]
    blows = [it for it in blows if it.source and it.source.identity in marks] or blows * (not marks)
    if not (fought or marks and blows):
        return _out_of_the_fight(marks, game)
    fighters = [it.object for it in game.log if it.kind in (Kind.ATTACK, Kind.BLOCK)]
    fighters = [it for it in fighters if it.identity in marks] or fighters
    told = [note for blow in blows for note in notes_of(blow, game)] or notes_about(fighters, game)
    return twists(fighters, game)[-1:] + told[-2:]


def _out_of_the_fight(marks: set[int], game: Game) -> list[Note]:
    """The source, or else every attacker, left the battlefield or the combat before combat damage."""
    kinds = (Kind.ATTACK, Kind.BLOCK) if marks else (Kind.ATTACK,)
    fighters = identities([it.object for it in game.log if it.kind in kinds])
    fighters = fighters & marks if marks else fighters
    exits = [it for it in game.log if it.origin is Zone.BATTLEFIELD and it.object.identity in fighters]
    pulled = [it for it in game.trace if Rule.REMOVED_FROM_COMBAT in it.rules and fighters & identities(it.things)]
    notes = [*(account(exits, game) if exits else ()), *pulled]
    return notes if len(exits) + len(pulled) >= len(fighters) else []


def _lookalike(pattern: Pattern, director: Director) -> list[Note]:
    """Something happened that players take for what was asked about."""
    if pattern.kind is Kind.DAMAGE:
        alike, text = Pattern(Kind.LOSE_LIFE, player=pattern.subject), "That is loss of life, which is not damage."
    elif pattern.kind is Kind.DRAW:
        alike = Pattern(Kind.MOVE, player=pattern.player, origin=Zone.LIBRARY, destination=Zone.HAND)
        text = "To put a card into a hand is not to draw it."
    else:
        return []
    game = director.game
    events = [it for it in game.log if not it.parent and matches(alike, it, director.context)]
    if events:
        game.note(text, Rule.DAMAGE if pattern.kind is Kind.DAMAGE else Rule.DRAW, about=events[-1].parties)
    return [*notes_of(events[-1], game), game.trace[-1]] if events else []


def _was_put_in(found: GameObject) -> bool:
    return any(it.result is found and it.enters and it.origin is not Zone.STACK for it in found.game.log)
