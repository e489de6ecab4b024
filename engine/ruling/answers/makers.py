"""The abilities in a story that could bring an event about, and what became of each."""

from collections.abc import Iterator

from engine.game.ability_sorts import is_mana_ability
from engine.game.context import Context
from engine.game.meanings import includes
from engine.game.objects import GameObject
from engine.game.patterns import matches
from engine.game.state import Game
from engine.game.trace import Note
from engine.game.triggers import ability_object
from engine.model.abilities import Activated, Keyword, Spell, Static, Triggered, Unread, spelled_out
from engine.model.effects.counters import AddCounters, DistributeCounters, MoveCounters, RemoveCounters
from engine.model.effects.flow import Delay
from engine.model.effects.keyword_actions import Act
from engine.model.effects.libraries import Dig
from engine.model.effects.life import Damage, DivideDamage, Fight, GainLife, Lose, LoseLife, PayLife, Win
from engine.model.effects.mana import AddMana
from engine.model.effects.permanents import ChooseProtector, Regenerate, Tap, Transform, Untap
from engine.model.effects.stack import Cast, CopySpell, Counter
from engine.model.effects.tokens import Create
from engine.model.effects.turns import ExtraSteps, ExtraTurn
from engine.model.effects.zones import (
    Destroy,
    Discard,
    Draw,
    ExileUntil,
    Mill,
    Move,
    Reveal,
    Sacrifice,
    Scry,
    Search,
    Shuffle,
)
from engine.model.events import ENTERS, Kind, Pattern
from engine.model.node import Node, walk
from engine.model.references import THIS
from engine.model.replacements import EnterTapped, EnterUnless, EnterWith, Replacement
from engine.model.rules import Rule
from engine.model.terms import Ability
from engine.model.zones import Zone
from engine.ruling.answers.causes import notes_of, twists
from engine.ruling.answers.unmet_triggers import unmet
from engine.ruling.director import Director
from engine.ruling.references import every_object
from engine.scenario.questions import Because

_DAMAGING = (Damage, DivideDamage, Fight)
_MAKERS: dict[Kind, tuple[type, ...]] = {
    Kind.MOVE: (Move, ExileUntil, Destroy, Sacrifice, Search, Dig, Counter, *_DAMAGING),
    Kind.CREATE: (Create,),
    Kind.DESTROY: (Destroy, *_DAMAGING),
    Kind.SACRIFICE: (Sacrifice,),
    Kind.DISCARD: (Discard,),
    Kind.DRAW: (Draw,),
    Kind.MILL: (Mill,),
    Kind.REVEAL: (Reveal, Dig),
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
    Kind.BEGIN: (ExtraTurn, ExtraSteps),
    Kind.WIN: (Win,),
    Kind.LOSE: (Lose, LoseLife, *_DAMAGING),
    Kind.ACT: (Scry, Act),
}
"""The effects that bring each kind of event about."""

Maker = tuple[GameObject, Ability, Keyword | None]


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
                is_maker = not isinstance(ability, Keyword) and any(
                    _is_such(it, sorts, pattern) for it in walk(ability)
                )
            if is_maker:
                yield found, ability, keyword


def _is_such(node: Node, sorts: tuple[type, ...], pattern: Pattern) -> bool:
    return isinstance(node, sorts) and (not isinstance(node, Act) or node.name == pattern.detail)


def _is_the_one_meant(
    source: GameObject, ability: Ability, keyword: Keyword | None, pattern: Pattern, director: Director
) -> bool:
    assert isinstance(ability, Triggered)
    item = ability_object(ability, Context.of(source, ability, keyword))
    return pattern.subject is None or includes(pattern.subject, item, director.context)


def _printed(found: GameObject) -> tuple[Ability, ...]:
    on_either_face = tuple(ability for face in found.card.faces for ability in face.abilities) if found.card else ()
    return on_either_face or found.base.abilities


def fate_of(source: GameObject, ability: Ability, pattern: Pattern, director: Director) -> list[Note] | None:
    """What became of one ability that could have done it. None if the story never put it to the test."""
    game = director.game
    items = _uses(source, ability, game)
    for item in reversed(items):
        if halts := stopped(item, game):
            return halts
        if pattern.kind is not Kind.TRIGGER and any(it.kind is Kind.RESOLVE and it.subject is item for it in game.log):
            delayed = _put_off(item, pattern)
            return unmet(source, delayed, pattern, director) if delayed else _came_to_nothing(item, game)
    if (
        items
        and isinstance(ability, Activated)
        and is_mana_ability(ability)
        and _has_run_its_course(items[-1], pattern)
    ):
        return _came_to_nothing(items[-1], game)
    if isinstance(ability, Spell) and not items and source.zone is Zone.LIBRARY and _has_a_cast_twin(source):
        return []
    if isinstance(ability, Triggered) and (not items or pattern.kind is Kind.TRIGGER):
        return unmet(source, ability, pattern, director)
    if isinstance(ability, Activated) and source.zone is Zone.BATTLEFIELD and _has_lost(source, ability):
        game.note(f"{source} has lost the ability that would do that.", Rule.ABILITY_LAYER, about=[source])
        return game.trace[-1:]
    if isinstance(ability, Static) and (forestalled := _forestalled(source, ability)):
        return forestalled
    if isinstance(ability, Static) and pattern.kind is Kind.ADD_COUNTERS:
        arrivals = [it for it in game.log if matches(ENTERS.but(subject=pattern.subject), it, director.context)]
        return [*twists([source], game)[-1:], *notes_of(arrivals[-1], game)] if arrivals else None
    return None


def _has_run_its_course(item: GameObject, pattern: Pattern) -> bool:
    """605.3b: a mana ability resolves at once. What rides on its mana waits until a spell is paid for."""
    plays = [it for it in item.game.log if it.kind is Kind.CAST or it.subject is item]
    return pattern.kind is Kind.ADD_MANA and not pattern.detail or plays[-1].kind is Kind.CAST


def _forestalled(source: GameObject, ability: Static) -> list[Note]:
    """614.17: the event that it would replace can't happen, or something else has replaced it first."""
    awaited = [it.pattern for it in walk(ability) if isinstance(it, Replacement) and it.pattern.subject != THIS]
    misses = [note for note in source.game.trace if note.missed and source not in note.things[-1:]]
    own = Context.of(source)
    return [note for note in misses if note.missed and any(matches(it, note.missed, own) for it in awaited)][-1:]


def _put_off(item: GameObject, pattern: Pattern) -> Triggered | None:
    """603.7: the delayed ability that it made to do that, if that waits for some deed and has never triggered."""
    sorts, log = _MAKERS.get(pattern.within or pattern.kind, ()), item.game.log
    delays = (it for it in walk((item.effect,)) if isinstance(it, Delay) and it.patterns and not it.reflexive)
    for delay in (it for it in delays if it.patterns[0].kind is not Kind.BEGIN):
        has_fired = any(it.kind is Kind.TRIGGER and it.object.effect == delay.effect for it in log)
        if not has_fired and any(_is_such(it, sorts, pattern) for it in walk((delay.effect,))):
            return Triggered(delay.patterns, None, delay.effect, zones=tuple(Zone))
    return None


def _has_a_cast_twin(card: GameObject) -> bool:
    """Then it is that one which is asked about."""
    return any(it.kind is Kind.CAST and it.object.base.name == card.base.name for it in card.game.log)


def _has_lost(source: GameObject, ability: Ability) -> bool:
    before, now = (dict(spelled_out(it.abilities)) for it in (source.base, source.traits))
    return ability in before and ability not in now and not _uses(source, ability, source.game)


def _uses(source: GameObject, ability: Ability, game: Game) -> list[GameObject]:
    """The spells or abilities that it has put on the stack."""
    kinds = (Kind.CAST, Kind.COPY) if isinstance(ability, Spell) else (Kind.TRIGGER, Kind.ACTIVATE)
    items = [event.object for event in game.log if event.kind in kinds]
    own = [it for it in items if it.context and it.context.source.identity == source.identity]
    return [it for it in own if isinstance(ability, Spell) or it.ability == ability or _is_delayed_by(it, ability)]


def _is_delayed_by(item: GameObject, ability: Ability) -> bool:
    is_put_off = isinstance(item.ability, Triggered) and not isinstance(item.ability.effect, Unread)
    return (
        is_put_off and isinstance(ability, Activated | Triggered) and any(node == item.effect for node in walk(ability))
    )


def stopped(item: GameObject, game: Game) -> list[Note]:
    fizzled = [it for it in game.trace if it.missed and it.missed.kind is Kind.RESOLVE and it.missed.subject is item]
    countered = [it for it in game.trace if it.event and it.event.kind is Kind.COUNTER and it.event.subject is item]
    return [*twists([item], game, fizzled[0])[-1:], *fizzled] if fizzled else countered


def _came_to_nothing(item: GameObject, game: Game) -> list[Note]:
    """It resolved, and what it did can be read from the trace."""
    assert item.context
    done = [it for it in game.trace if it.event and it.event.context and _is_part_of(it.event.context, item.context)]
    done = [note for note in done if not note.routine and note.event and note.event.kind is not Kind.TRIGGER]
    if stepped_in := [it for it in twists([item], game) if it.rules != (Rule.MANA_ABILITY,)][-2:]:
        return stepped_in
    game.note(f"{item} resolves without doing {'what you ask' if done else 'anything'}.", Rule.RESOLVE, about=[item])
    return [*done[-1:], game.trace[-1]]


def _is_part_of(context: Context, whole: Context) -> bool:
    """Players who each carry out an instruction have a memory apiece."""
    is_shared_out = context.memory.fellows and (context.source, context.ability) == (whole.source, whole.ability)
    return context.memory is whole.memory or bool(is_shared_out)
