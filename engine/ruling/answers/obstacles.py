"""Why something did not happen. A "no" needs one of these reasons; to have seen nothing like it is not one."""

from collections.abc import Iterator

from engine.game.context import Context
from engine.game.events import Event
from engine.game.meanings import includes
from engine.game.objects import GameObject, objects_among
from engine.game.patterns import matches
from engine.game.state import Game
from engine.game.trace import Note
from engine.game.triggers import ability_object
from engine.model.abilities import Activated, Keyword, Spell, Static, Triggered, Unread, spelled_out
from engine.model.effects.counters import AddCounters, DistributeCounters, MoveCounters, RemoveCounters
from engine.model.effects.libraries import Dig
from engine.model.effects.life import Damage, DivideDamage, Fight, GainLife, Lose, LoseLife, PayLife, Win
from engine.model.effects.mana import AddMana
from engine.model.effects.permanents import ChooseProtector, Regenerate, Tap, Transform, Untap
from engine.model.effects.stack import Cast, CopySpell, Counter
from engine.model.effects.tokens import Create
from engine.model.effects.turns import ExtraTurn
from engine.model.effects.zones import (
    Destroy,
    Discard,
    Draw,
    ExileUntil,
    Mill,
    Move,
    Sacrifice,
    Scry,
    Search,
    Shuffle,
)
from engine.model.events import ENTERS, Kind, Pattern
from engine.model.node import walk
from engine.model.replacements import EnterTapped, EnterUnless, EnterWith
from engine.model.rules import Rule
from engine.model.terms import Ability
from engine.model.zones import Zone
from engine.ruling.answers.causes import account, identities, notes_of, twists
from engine.ruling.answers.moments import has_left, things_in
from engine.ruling.answers.unmet_triggers import unmet
from engine.ruling.director import Director
from engine.ruling.explanation import ending_of, notes_about
from engine.ruling.references import every_object
from engine.scenario.questions import Because

_DAMAGING = (Damage, DivideDamage, Fight)
_MAKERS: dict[Kind, tuple[type, ...]] = {
    Kind.MOVE: (Move, ExileUntil, Destroy, Sacrifice, Search, Dig, Counter),
    Kind.CREATE: (Create,),
    Kind.DESTROY: (Destroy, *_DAMAGING),
    Kind.SACRIFICE: (Sacrifice,),
    Kind.DISCARD: (Discard,),
    Kind.DRAW: (Draw,),
    Kind.MILL: (Mill,),
    Kind.SEARCH: (Search,),
    Kind.SHUFFLE: (Shuffle, Search),
    Kind.DAMAGE: _DAMAGING,
    Kind.REGENERATE: (Regenerate,),
    Kind.GAIN_LIFE: (GainLife,),
    Kind.LOSE_LIFE: (LoseLife, PayLife, *_DAMAGING),
    Kind.ADD_COUNTERS: (AddCounters, DistributeCounters, MoveCounters, EnterWith),
    Kind.REMOVE_COUNTERS: (RemoveCounters, MoveCounters),
    Kind.TAP: (Tap, EnterTapped, EnterUnless),
    Kind.UNTAP: (Untap,),
    Kind.TRANSFORM: (Transform,),
    Kind.PROTECT: (ChooseProtector,),
    Kind.CAST: (Cast,),
    Kind.COPY: (CopySpell,),
    Kind.COUNTER: (Counter,),
    Kind.ADD_MANA: (AddMana,),
    Kind.BEGIN: (ExtraTurn,),
    Kind.WIN: (Win,),
    Kind.LOSE: (Lose,),
    Kind.ACT: (Scry,),
}
"""The effects that bring each kind of event about."""

_ENDINGS = (Kind.MOVE, Kind.DESTROY, Kind.SACRIFICE, Kind.COUNTER, Kind.RESOLVE)
_MARKS = (Kind.DAMAGE, Kind.ADD_COUNTERS, Kind.REMOVE_COUNTERS, Kind.TRANSFORM, Kind.TAP, Kind.UNATTACH)
_FOLLOWS_FROM = {Kind.LOSE_LIFE: Kind.DAMAGE, Kind.REMOVE_COUNTERS: Kind.DAMAGE}

Maker = tuple[GameObject, Ability, Keyword | None]


def why_not(pattern: Pattern, director: Director) -> list[Note]:
    """The notes that explain it, the most decisive last. With none, the story does not settle the question."""
    missed = near_misses(pattern, director)
    if missed:
        return missed[-2:]
    subjects = objects_among(list(things_in(pattern.subject, director)))
    if pattern.kind is Kind.UNTAP and not any(it.tapped for it in subjects):
        return []
    fates = [(maker[1], _fate(*maker, pattern, director)) for maker in makers(pattern, director)]
    explained = [notes for _, notes in fates]
    is_untried = any(notes is None and isinstance(ability, Triggered | Spell) for ability, notes in fates)
    halts = [note for notes in explained for note in notes or ()]
    if pattern.kind is not Kind.TRIGGER and _happens_for_another_cause(pattern, director):
        return [note for note in halts if _is_a_stop(note)][-2:]
    if otherwise := _what_came_instead(pattern, is_untried, director):
        return [note for note in halts if _is_a_stop(note)][-1:] + otherwise
    return halts[-3:]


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
        if _FOLLOWS_FROM.get(pattern.kind) is missed.kind:
            return matches(Pattern(missed.kind, subject=pattern.subject or pattern.player), missed, director.context)
        return matches(pattern, missed, director.context)

    return [note for note in director.game.trace if note.missed and is_near(note.missed)]


def makers(pattern: Pattern, director: Director) -> Iterator[Maker]:
    """The abilities in the story that could bring such an event about, whether or not their objects still have them."""
    context, sorts = director.context, _MAKERS.get(pattern.within or pattern.kind, ())
    keyword_asked = next((node.keyword for node in walk(pattern) if isinstance(node, Because)), None)
    for found in every_object(context):
        if found.ability or pattern.source and not includes(pattern.source, found, context):
            continue
        for ability, keyword in dict.fromkeys(spelled_out((*_printed(found), *found.traits.abilities))):
            if pattern.kind is Kind.TRIGGER:
                is_maker = isinstance(ability, Triggered) and keyword_asked in (None, keyword and keyword.name)
                is_maker = is_maker and _is_the_one_meant(found, ability, keyword, pattern, director)
            else:
                is_maker = not isinstance(ability, Keyword) and any(isinstance(it, sorts) for it in walk(ability))
            if is_maker:
                yield found, ability, keyword


def _is_the_one_meant(
    source: GameObject, ability: Ability, keyword: Keyword | None, pattern: Pattern, director: Director
) -> bool:
    assert isinstance(ability, Triggered)
    item = ability_object(ability, Context.of(source, ability, keyword))
    return pattern.subject is None or includes(pattern.subject, item, director.context)


def _printed(found: GameObject) -> tuple[Ability, ...]:
    on_either_face = tuple(ability for face in found.card.faces for ability in face.abilities) if found.card else ()
    return on_either_face or found.base.abilities


def _fate(
    source: GameObject, ability: Ability, keyword: Keyword | None, pattern: Pattern, director: Director
) -> list[Note] | None:
    """What became of one ability that could have done it. None if the story never put it to the test."""
    game = director.game
    items = _uses(source, ability, game)
    for item in reversed(items):
        if halts := stopped(item, game):
            return halts
        if pattern.kind is not Kind.TRIGGER and any(it.kind is Kind.RESOLVE and it.subject is item for it in game.log):
            return _came_to_nothing(item, game)
    if isinstance(ability, Triggered) and (not items or pattern.kind is Kind.TRIGGER):
        return unmet(source, ability, pattern, director)
    if isinstance(ability, Static) and pattern.kind is Kind.ADD_COUNTERS:
        arrivals = [it for it in game.log if matches(ENTERS.but(subject=pattern.subject), it, director.context)]
        return [*twists([source], game)[-1:], *notes_of(arrivals[-1], game)] if arrivals else None
    return None


def _uses(source: GameObject, ability: Ability, game: Game) -> list[GameObject]:
    """The spells or abilities that it has put on the stack."""
    kinds = (Kind.CAST, Kind.COPY) if isinstance(ability, Spell) else (Kind.TRIGGER, Kind.ACTIVATE)
    items = [event.object for event in game.log if event.kind in kinds]
    own = [it for it in items if it.context and it.context.source.identity == source.identity]
    return [it for it in own if isinstance(ability, Spell) or it.ability == ability or _is_delayed_by(it, ability)]


def _is_delayed_by(item: GameObject, ability: Ability) -> bool:
    is_put_off = isinstance(item.ability, Triggered) and not isinstance(item.ability.effect, Unread)
    return is_put_off and isinstance(ability, Activated | Triggered) and item.effect in walk(ability)


def stopped(item: GameObject, game: Game) -> list[Note]:
    fizzled = [it for it in game.trace if it.missed and it.missed.kind is Kind.RESOLVE and it.missed.subject is item]
    countered = [it for it in game.trace if it.event and it.event.kind is Kind.COUNTER and it.event.subject is item]
    return [*twists([item], game, fizzled[0])[-1:], *fizzled] if fizzled else countered


def _came_to_nothing(item: GameObject, game: Game) -> list[Note]:
    """It resolved, and what it did can be read from the trace."""
    assert item.context
    memory = item.context.memory
    done = [it for it in game.trace if it.event and it.event.context and it.event.context.memory is memory]
    done = [note for note in done if not note.routine and note.event and note.event.kind is not Kind.TRIGGER]
    if stepped_in := twists([item], game)[-2:]:
        return stepped_in
    game.note(f"{item} resolves without doing that{'' if done else ', or anything else'}.", Rule.RESOLVE, about=[item])
    return [*done[-1:], game.trace[-1]]


def _what_came_instead(pattern: Pattern, is_untried: bool, director: Director) -> list[Note]:
    """Where the thing asked about was put to the test, how it came out is a reason."""
    game = director.game
    if pattern.kind in (Kind.LOSE, Kind.WIN):
        return _standing(pattern, director)
    if pattern.kind is Kind.PREVENT:
        dealt = [it for it in game.log if matches(pattern.but(kind=Kind.DAMAGE), it, director.context)]
        return account(dealt, game) if dealt else []
    is_of_damage = pattern.kind in (Kind.DAMAGE, Kind.LOSE_LIFE, Kind.GAIN_LIFE, Kind.REMOVE_COUNTERS)
    if notes := is_of_damage and _blows_elsewhere(pattern, director) or _lookalike(pattern, director):
        return notes
    subjects = objects_among(list(things_in(pattern.subject, director)))
    if pattern.kind is Kind.UNTAP and subjects and any(it.detail == "untap step" for it in game.log):
        return twists(subjects, game)[-1:]
    is_past_casting = pattern.kind is Kind.CAST and all(has_left(it) or _was_put_in(it) for it in subjects)
    is_spared = (
        pattern.kind in _MARKS and not is_untried and any(it.kind in (Kind.RESOLVE, Kind.ATTACK) for it in game.log)
    )
    if not (pattern.kind in _ENDINGS or is_past_casting or is_spared) or not subjects or pattern.within:
        return []
    touched = notes_about(subjects, game)
    touched.sort(key=lambda note: bool(note.event and note.event.kind is Kind.DAMAGE))
    if not touched and (is_untried or subjects[0].zone is not Zone.BATTLEFIELD):
        return []
    game.note(ending_of(subjects[0]), *(touched[-1].rules if touched else [Rule.STATE_BASED]), about=subjects)
    missed = [note for note in touched if note.missed]
    return [*(missed or touched)[-1:], game.trace[-1]]


def _standing(pattern: Pattern, director: Director) -> list[Note]:
    game = director.game
    ends = [note for note in game.trace if note.event and note.event.kind in (Kind.WIN, Kind.LOSE)]
    if game.over or pattern.kind is Kind.WIN:
        return ends[-1:] or game.trace[-1:] * game.over
    for player in things_in(pattern.player, director):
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
        return []
    fighters = [it.object for it in game.log if it.kind in (Kind.ATTACK, Kind.BLOCK)]
    fighters = [it for it in fighters if it.identity in marks] or fighters
    told = [note for blow in blows for note in notes_of(blow, game)] or notes_about(fighters, game)
    return twists(fighters, game)[-1:] + told[-2:]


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
