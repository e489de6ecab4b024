"""Letting the stack resolve up to the moment that the story speaks of."""

from itertools import takewhile

from engine.game.meanings import find, objects
from engine.game.objects import GameObject
from engine.game.priority import empty_the_stack, resolve_next
from engine.model.effects.stack import Cast, CopySpell, Counter
from engine.model.events import DIES, Kind, Pattern
from engine.model.filters import Quality
from engine.model.node import walk
from engine.model.steps import Step
from engine.model.terms import Filter, Ref
from engine.model.types import PERMANENT_TYPES
from engine.model.zones import Zone
from engine.ruling.acts.observing import has_been_on_the_stack, on_the_stack
from engine.ruling.director import Director, asks_of_the_outcome, enact
from engine.ruling.stops import Contradiction
from engine.scenario.descriptions import From
from engine.scenario.developments import FirstChance, KeepsPriority
from engine.scenario.prospects import Achieves
from engine.scenario.questions import Can, Holds, HowMany, Size, Where
from engine.scenario.responses import AsStacked, PassesPriority
from engine.scenario.scenario import Entity, Latest, Question, Statement
from engine.scenario.statements import (
    Action,
    Activate,
    After,
    Afterwards,
    Attack,
    Do,
    Fact,
    InResponse,
    Now,
    Play,
    Resolving,
    Still,
    Then,
    TurnLater,
    Use,
    Wish,
)
from engine.scenario.told_effects import counterparts


@enact.register
def _(statement: Fact, director: Director) -> None:
    """It was laid down at the start."""


@enact.register
def _(statement: Wish, director: Director) -> None:
    director.wishes.add(statement)


_ANY_TRIGGER = Latest(Filter("ability", (Quality("triggered"),)))


def _is_held_for_what_follows(timing: KeepsPriority, director: Director) -> bool:
    following = next(iter(director.rest), None)
    if isinstance(timing, PassesPriority):
        doer, stack = director.player(getattr(following, "who", None)), director.game.stack
        if not (stack and isinstance(following, Use)) or doer in (None, stack[-1].controller):
            return False
        aims = (aim for aim in following.said("target") if isinstance(aim, Entity))
        return not any(stack[-1] in find(aim, director.context) for aim in aims)
    is_of_a_state = any(isinstance(it, Holds | HowMany | Size | Where) for it in walk((following,)))
    is_of_then = isinstance(timing, AsStacked) and isinstance(following, Question) and is_of_a_state
    return is_of_then or any(_is_a_response(it, director) for it in director.rest[:2])


def _is_of_the_goal(timing: Resolving, director: Director) -> bool:
    """In "can I activate it, respond, and still exile that when it resolves?", it is yet to be activated."""
    asked = next(iter(director.rest), None)
    sources = [it.source for it in walk((timing,)) if isinstance(it, From)]
    uses = walk(asked.attempt) if isinstance(asked, Achieves) else ()
    return any(isinstance(it, Activate) and it.what in sources for it in uses) and not any(
        it.ability for it in director.game.stack
    )


def _is_a_response(statement: Statement, director: Director) -> bool:
    """What the stack is going to do is told as its result."""
    if isinstance(statement, Do):
        return not counterparts(statement.effect, tuple(it.effect for it in director.game.stack))
    if isinstance(statement, Can) and any(_is_offered(it, director) for it in statement.attempt):
        return False
    return isinstance(statement, Action | Can) and not _is_offered(statement, director)


def _is_offered(statement: Statement, director: Director) -> bool:
    """It casts a card that is out of reach until something on the stack has it cast."""
    cards = objects(statement.what, director.context) if isinstance(statement, Play) else []
    offers = any(isinstance(node, Cast) for node in walk(tuple(it.effect for it in director.game.stack)))
    return offers and any(it.zone is not Zone.HAND or it.has("miracle") for it in cards)


def _is_needed_first(timing: InResponse, spell: GameObject, director: Director) -> bool:
    """The next deed is done with it or to it, and by nothing that could be aimed at a spell."""
    following, context = tuple(director.rest[:1]), director.context
    if not isinstance(timing, FirstChance) or spell.ability or PERMANENT_TYPES.isdisjoint(spell.traits.types):
        return False
    named = [it for node in walk(following) if isinstance(node, Entity) for it in objects(node, context)]
    text = walk((following, tuple(it.traits.abilities for it in named if it is not spell)))
    return spell in named and not any(
        isinstance(it, Counter | CopySpell) or getattr(it, "noun", "") == "spell" for it in text
    )


def _item(what: Ref | None, director: Director) -> GameObject | None:
    """The spell or ability spoken of, once it is on the stack, or None if it has left. "It" is the last played."""
    game = director.game
    if not what:
        return director.last_played if director.last_played in game.stack else next(reversed(game.stack), None)
    item = on_the_stack(what, director)
    if not item and not has_been_on_the_stack(what, director):
        raise Contradiction("What is said to resolve is never on the stack.")
    return item


@enact.register
def _(statement: InResponse, director: Director) -> None:
    """Where a permanent spell was told with a target, the response is to the trigger that has the target."""
    game, last = director.game, director.last_played
    plays = list(takewhile(lambda it: isinstance(it, Use), director.rest))
    if statement.to == _ANY_TRIGGER and not game.log and len(plays) > 1:  # The triggers are those of these plays.
        director.rest[: len(plays)] = [*(it for play in plays[:-1] for it in (play, statement)), plays[-1]]
        return
    if statement.to and not on_the_stack(statement.to, director):
        raise Contradiction("What is responded to is never on the stack.")
    if isinstance(statement, KeepsPriority) and not _is_held_for_what_follows(statement, director):
        return
    is_next = not statement.to and last and game.stack[-1:] == [last]
    if last and is_next and (game.chooser.stated("target", last) or _is_needed_first(statement, last, director)):
        resolve_next(game)
    director.strain += not (game.stack or game.log or director.trying)
    director.holding = director.pinned = True
    director.responded_to = next(reversed(game.stack), None)
    director.expected.clear()


@enact.register
def _(statement: Still, director: Director) -> None:
    game, floor = director.game, director.responded_to
    director.play_until(lambda: floor not in game.stack[:-1] and (floor or not game.stack), through_combat=False)
    director.holding = director.pinned = True


@enact.register
def _(statement: Then, director: Director) -> None:
    """The play that follows heeds it."""


@enact.register
def _(statement: Now, director: Director) -> None:
    """A play that is told, and not asked about, was made at a moment that allows it."""
    is_told = any(isinstance(it, Use | Attack) for it in director.rest[:1]) and not director.is_in_doubt
    has_just_begun = director.game.step is Step.UPKEEP and isinstance(director.timing, TurnLater | Afterwards)
    is_open = director.game.step in (Step.ATTACKERS, Step.BLOCKERS) and not (director.timing or director.holding)
    if is_open and any(map(asks_of_the_outcome, director.rest[:1])):
        is_told = director.game.guess("now", "is after combat damage", (True, False))
    director.pinned = not (is_told or has_just_begun)
    director.this_turn |= has_just_begun


@enact.register
def _(statement: Afterwards, director: Director) -> None:
    empty_the_stack(director.game)
    director.holding = False


@enact.register
def _(statement: After, director: Director) -> None:
    """If it was a response, the words leave open whether what lay beneath it has resolved too."""
    game, item = director.game, _item(statement.what, director)
    beneath = game.stack[: game.stack.index(item)] if item else []
    director.play_until(lambda: item not in game.stack)
    is_open = beneath and statement.what and any(isinstance(it, Action | Can) for it in director.rest[:1])
    director.holding = bool(is_open) and game.guess("the rest of the stack", "is still waiting", (False, True))


def _may_be_just_after(statement: Statement) -> bool:
    """It asks how things stand midway, or of what may wait until a player would get priority (704.3)."""
    if isinstance(statement, Holds | HowMany | Size | Where):
        return True
    patterns = (it for it in walk(statement) if isinstance(it, Pattern)) if asks_of_the_outcome(statement) else ()
    return any(it.kind in (Kind.TRIGGER, Kind.LOSE) or it.but(subject=None) == DIES for it in patterns)


@enact.register
def _(statement: Resolving, director: Director) -> None:
    if _is_of_the_goal(statement, director):
        return
    game, item = director.game, _item(statement.what, director)
    if statement.strict and statement.what and any(map(_may_be_just_after, director.rest[:1])):
        raise Contradiction("I can't tell yet whether that is during the resolution or just after it.")
    director.play_until(lambda: item not in game.stack[:-1])
    director.holding = False
