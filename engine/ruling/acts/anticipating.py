"""Stopping at the last moment before something happens."""

from engine.game.combat_damage import strikes_first
from engine.game.combatants import attackers
from engine.game.meanings import includes, objects
from engine.game.objects import GameObject
from engine.game.priority import resolve_next
from engine.game.turns import coming_step, next_step
from engine.model.abilities import Triggered
from engine.model.continuous import Boost
from engine.model.effects.flow import Delay, Reflexive
from engine.model.events import Kind, Pattern
from engine.model.node import walk
from engine.model.steps import Step
from engine.model.zones import Zone
from engine.ruling.acts.observing import seen
from engine.ruling.acts.turns import declare_first
from engine.ruling.answers.makers import makers
from engine.ruling.director import Director, asks_of_the_outcome, enact
from engine.ruling.stops import Contradiction
from engine.scenario.developments import AfterTriggers, Forthwith, JustBefore, Later, Unsettled
from engine.scenario.questions import Sought
from engine.scenario.statements import Action, At, Attack, Block, Happens

_OF_COMBAT = (Kind.DAMAGE, Kind.DESTROY, Kind.LOSE_LIFE, Kind.GAIN_LIFE, Kind.LOSE, Kind.REMOVE_COUNTERS)


@enact.register
def _(timing: JustBefore, director: Director) -> None:
    game, pattern = director.game, timing.pattern
    if pattern.kind is Kind.ATTACK:
        _before_it_attacks(pattern, director)
        return
    declare_first(director)
    if pattern.kind is Kind.DAMAGE and pattern.source and not (game.stack or attackers(game)):
        enact(Attack(None, pattern.source), director)
    while not (seen(pattern, director) or game.over):
        if game.stack and _could_do_it(game.stack[-1], pattern, director):
            director.holding = director.pinned = True
            director.responded_to = game.stack[-1]
            director.expected.clear()
            return
        if game.stack:
            resolve_next(game)
        elif attackers(game) and _is_struck_next(pattern, director):
            director.pinned = True
            return
        elif attackers(game):
            next_step(game)
        elif game.delayed:
            director.this_turn = True
            return
        else:
            break
    raise Contradiction("I find no moment just before that at which a player could act.")


def _before_it_attacks(pattern: Pattern, director: Director) -> None:
    game = director.game
    creatures = objects(pattern.subject, director.context) if pattern.subject else []
    if not creatures or attackers(game):
        raise Contradiction("I find no moment just before that at which a player could act.")
    director.advance_until(lambda: game.step is Step.BEGIN_COMBAT and game.active is creatures[0].latest.controller)
    director.pinned = True


def _could_do_it(item: GameObject, pattern: Pattern, director: Director) -> bool:
    context = director.context
    if pattern.source and not (item.context and includes(pattern.source, item.context.source, context)):
        return False
    if any(isinstance(node, Delay | Reflexive) for node in walk(item.effect)):
        return director.game.guess(f"what {item} does", "is done at once", (True, False))
    is_able = any(item.effect == node for _, ability, _ in makers(pattern, director) for node in walk(ability))
    if pattern.destination is Zone.BATTLEFIELD and pattern.subject:
        is_away = not any(it.zone is Zone.BATTLEFIELD for it in objects(pattern.subject, context))
        return includes(pattern.subject, item, context) or is_away and is_able
    return is_able or pattern.destination is Zone.GRAVEYARD and any(isinstance(it, Boost) for it in walk(item.effect))


def _is_struck_next(pattern: Pattern, director: Director) -> bool:
    """510.4: a creature without first strike waits for the second of two combat damage steps."""
    step = coming_step(director.game)
    if pattern.kind not in _OF_COMBAT and pattern.destination is not Zone.GRAVEYARD:
        return False
    sources = objects(pattern.source, director.context) if pattern.source else []
    return step is Step.DAMAGE or step is Step.FIRST_STRIKE and (not sources or any(map(strikes_first, sources)))


@enact.register
def _(timing: AfterTriggers, director: Director) -> None:
    game = director.game

    def triggers() -> list[GameObject]:
        """Of this chapter, whether they still wait or not."""
        return [it.object for it in game.log[director.chapter :] if it.kind is Kind.TRIGGER]

    def waiting() -> int:
        return sum(isinstance(item.ability, Triggered) for item in game.stack)

    if not director.play_until(lambda: len(triggers()) > 1):
        raise Contradiction("Say which triggers those are, and what sets them off.")
    left = 1 if timing.number is None else len(triggers()) - timing.number
    if not 0 <= left <= waiting():
        raise Contradiction("There is no such moment between those triggers.")
    director.play_until(lambda: waiting() <= left, through_combat=False)
    director.holding = director.pinned = bool(game.stack) and timing.holds
    director.responded_to = next(reversed(game.stack), None)


@enact.register
def _(statement: Unsettled, director: Director) -> None:
    if any(isinstance(node, Action | Happens) and not isinstance(node, Block) for node in walk(tuple(director.rest))):
        raise Contradiction('Say what would do that, and what is done "in response" or "before damage".')


@enact.register
def _(timing: Later, director: Director) -> None:
    following = next((it for it in director.rest if not isinstance(it, At)), None)
    director.play_until(lambda: False, through_combat=not isinstance(following, Block))
    director.holding, director.seen, director.noted = False, len(director.game.log), len(director.game.trace)


@enact.register
def _(timing: Forthwith, director: Director) -> None:
    if any(asks_of_the_outcome(it) and not isinstance(it, Sought) for it in director.rest[:1]):
        director.holding = director.pinned = director.game.guess("the question", "is about the casting", (False, True))
