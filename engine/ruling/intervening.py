"""The "if" of a trigger that the story tells of (603.4). It was met, though nobody says how."""

from collections.abc import Callable
from functools import partial

from engine.game.context import Context
from engine.game.meanings import find, objects
from engine.game.objects import GameObject, Player
from engine.game.stand_ins import stand_in
from engine.game.state import Game
from engine.model.abilities import Triggered, spelled_out
from engine.model.amounts import Count, Stat
from engine.model.conditions import Compare, Matches, Quantified
from engine.model.events import Kind, Pattern
from engine.model.filters import ControlledBy, HasType, InZone, Lacks, Other, OwnedBy, Quality
from engine.model.node import substitute, walk
from engine.model.references import YOU, All, Examined, This, You
from engine.model.terms import Condition, Filter
from engine.model.zones import Zone
from engine.ruling.director import Director
from engine.scenario.descriptions import From
from engine.scenario.scenario import Entity, Question
from engine.scenario.statements import Do, Life

_TAPPED = Quality("tapped")
_TO_SPARE = (0, 3)
_PLAIN = (HasType, ControlledBy, OwnedBy, InZone, Other, Lacks)


def suppose_the_conditions(director: Director) -> None:
    """That is strained, so it stands only if the story does not meet the condition by itself."""
    game = director.game
    for source in () if director.is_in_doubt else _said_to_trigger(director):
        for ability, keyword in spelled_out(source.traits.abilities):
            if not isinstance(ability, Triggered) or not ability.condition:
                continue
            context = Context.of(source, ability, keyword)
            meet = _way_to_meet(ability.condition, context, director)
            if meet and game.guess(f'the "if" of {source}', "is met from the start", (False, True)):
                director.strain += 2
                meet()
                game.changed()


def _said_to_trigger(director: Director) -> list[GameObject]:
    story = tuple(it for it in director.scenario.statements if not isinstance(it, Question))
    sources = [it.source for it in walk(story) if isinstance(it, From | Do)]
    sources += [it.source for it in walk(story) if isinstance(it, Pattern) and it.kind is Kind.TRIGGER]
    found = (it for source in sources if isinstance(source, Entity) for it in objects(source, director.context))
    return [it for it in dict.fromkeys(found) if it.zone is Zone.BATTLEFIELD and it.holder not in director.game.closed]


def _way_to_meet(condition: Condition, context: Context, director: Director) -> Callable[[], None] | None:
    source = context.source
    match condition:
        case Matches(what=This(), filter=words) if words.tests == (_TAPPED,) and not source.tapped:
            return partial(_tap, source)
        case Compare(left=Stat(name="life total", of=You()), operator=">=" | "<=" as way, right=int(life)):
            is_told = any(isinstance(it, Life) for it in director.scenario.statements)
            return None if is_told else partial(_set_life, source, life, 1 if way == ">=" else -1)
        case Compare(left=Count(what=All(filter=words)), operator=">=", right=int(number)) if _is_own(words):
            return partial(_add, words, number, source.holder, context.game)
        case Quantified(condition=Compare(left=Count(what=All(filter=words)), operator=">")):
            own = substitute(words, Examined(), YOU)
            if _is_own(own):
                foe = context.game.opponents(source.holder)[0]
                return partial(_add, words, len(find(All(own), context)) + 1, foe, context.game)
    return None


def _is_own(words: Filter) -> bool:
    is_yours = ControlledBy(YOU) in words.tests or OwnedBy(YOU) in words.tests
    return is_yours and all(isinstance(it, _PLAIN) for it in words.tests) and InZone(Zone.HAND) not in words.tests


def _tap(source: GameObject) -> None:
    source.tapped = True
    source.game.assume(f"{source} is tapped.")


def _set_life(source: GameObject, bound: int, direction: int) -> None:
    spare = source.game.guess(source.holder, "life total", _TO_SPARE)
    source.holder.life = max(1, bound + direction * spare)


def _add(words: Filter, number: int, player: Player, game: Game) -> None:
    zone = next((it.zone for it in words.tests if isinstance(it, InZone)), Zone.BATTLEFIELD)
    there = sum(it.holder is player and it.zone is zone and _types(words) <= it.traits.types for it in game.objects)
    for _ in range(max(0, number - there) + game.guess(player, "number of such things", _TO_SPARE)):
        game.add(game.make(stand_in(words.but(plural=False), game.tick()), player, zone))


def _types(words: Filter) -> set[str]:
    return {it.word for it in words.tests if isinstance(it, HasType)}
