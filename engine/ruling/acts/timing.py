"""Moving on to the moment that the story speaks of."""

from engine.game.combatants import attackers
from engine.game.context import These
from engine.game.meanings import includes, objects
from engine.game.objects import GameObject, Player
from engine.game.priority import empty_the_stack, resolve_next
from engine.game.stand_ins import stand_in
from engine.game.turns import coming_step
from engine.model.effects.counters import RemoveCounters
from engine.model.effects.life import Damage
from engine.model.effects.stack import Cast
from engine.model.events import DIES, Kind, Pattern
from engine.model.filters import CREATURE
from engine.model.node import walk
from engine.model.steps import TURN, Step
from engine.model.terms import Ref
from engine.model.zones import Zone
from engine.ruling.acts.observing import has_been_on_the_stack, on_the_stack
from engine.ruling.director import Director, asks_of_the_outcome, enact
from engine.ruling.stops import Contradiction
from engine.scenario.developments import InCombat, KeepsPriority, Later, OnTurn, Passing, Reached, WornOff
from engine.scenario.questions import Can, Holds, HowMany, Size, Where
from engine.scenario.scenario import Question, Statement
from engine.scenario.statements import (
    Action,
    After,
    Afterwards,
    At,
    Attack,
    Before,
    Block,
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

_STEP_OF = {Attack: Step.ATTACKERS, Block: Step.BLOCKERS}
NEED_AN_ATTACK = (Step.ATTACKERS, Step.BLOCKERS, Step.FIRST_STRIKE, Step.DAMAGE)


@enact.register
def _(statement: Fact, director: Director) -> None:
    """It was laid down at the start."""


@enact.register
def _(statement: Wish, director: Director) -> None:
    director.wishes.add(statement)


def declare_first(director: Director) -> None:
    """In "before damage, I pump my attacking Bears", the attack that is implied comes before the moment."""
    rest = director.rest
    at = next((at for at, it in enumerate(rest) if not isinstance(it, At | Before)), 0)
    while rest[at:] and isinstance(rest[at], Attack | Block):
        timings, rest[: at + 1], declaration = rest[:at], [], rest[at]
        enact(declaration, director)
        rest[:0] = timings
    asked = next(iter(rest[at:]), None)
    if isinstance(asked, Can) and len(asked.attempt) > 1 and isinstance(asked.attempt[0], Attack):
        rest[at] = asked.but(attempt=asked.attempt[1:])
        if not attackers(director.game):
            enact(asked.attempt[0], director)
    blocks = (it for it in walk(tuple(rest)) if isinstance(it, Block) and it.attacker)
    if not attackers(director.game) and (block := next(blocks, None)) and block.attacker:
        enact(Attack(None, block.attacker), director)


def _is_of_combat_damage(statement: Statement) -> bool:
    """What is dealt damage or defeated "in combat" is so once the time for attacks and blocks is past."""
    return isinstance(statement, Do) and not statement.source and isinstance(statement.effect, Damage | RemoveCounters)


def _is_fought(director: Director) -> bool:
    """508.8: a combat goes on though its attackers are gone."""
    return bool(attackers(director.game)) or director.game.step in NEED_AN_ATTACK[1:3]


def _suppose_an_attack(director: Director) -> None:
    """Nobody says what attacks, so it may be any creature that there is, or for a player with none an unknown one."""
    game = director.game
    told = [it for it in walk(director.scenario.statements) if isinstance(it, Attack)]
    if len(told) == 1 and told[0] in director.rest:
        director.rest.remove(told[0])
        enact(told[0], director)
        return
    if told or any(it.is_a("creature") for it in game.battlefield) and any(map(asks_of_the_outcome, director.rest)):
        raise Contradiction("Say what is attacking at that point.")
    player = game.guess("the attack", "whose", game.players)
    own = [it for it in game.battlefield if it.controller is player and it.is_a("creature")]
    if not own:
        own = [game.add(game.make(stand_in(CREATURE, game.tick()), player, Zone.BATTLEFIELD))]
    game.assume("a creature attacks.")
    enact(Attack(None, These((game.guess("the attack", "attacker", own),))), director)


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


def _look_no_further_back_than_this_turn(director: Director) -> None:
    game = director.game
    director.seen = max(director.seen, sum(event.turn < game.turn for event in game.log))


def _next_doer(director: Director) -> Player | None:
    following = next((it for it in director.rest if not isinstance(it, Afterwards | Later | Now)), None)
    return director.player(getattr(following, "who", None))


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
    if statement.to and not on_the_stack(statement.to, director):
        raise Contradiction("What is responded to is never on the stack.")
    if isinstance(statement, KeepsPriority) and not any(_is_a_response(it, director) for it in director.rest[:2]):
        return
    if not statement.to and last and game.stack[-1:] == [last] and game.chooser.stated("target", last):
        resolve_next(game)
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
    is_open = director.game.step in _STEP_OF.values() and not (director.timing or director.holding)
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
    game, item = director.game, _item(statement.what, director)
    if statement.strict and statement.what and any(map(_may_be_just_after, director.rest[:1])):
        raise Contradiction("I can't tell yet whether that is during the resolution or just after it.")
    director.play_until(lambda: item not in game.stack[:-1])
    director.holding = False


@enact.register
def _(statement: At, director: Director) -> None:
    game, whose, turn = director.game, director.player(statement.whose), director.game.turn
    steps: tuple[Step | None, ...] = (statement.step, *statement.also)
    has_just_begun = isinstance(director.timing, TurnLater) and whose is game.active
    later = statement.later and (statement.step is None or game.step in steps) and not has_just_begun

    def has_come() -> bool:
        in_the_step = game.step in steps if statement.step else game.turn == turn or game.step is Step.FIRST_MAIN
        return in_the_step and (not whose or whose in game.active.team) and not (later and game.turn == turn)

    declaration = next((it for it in director.rest[:1] if isinstance(it, Attack | Block)), None)
    if declaration and statement.step in (Step.BEGIN_COMBAT, _STEP_OF[type(declaration)]):
        return
    if statement.step in NEED_AN_ATTACK:
        declare_first(director)
    if statement.step in NEED_AN_ATTACK and game.step not in steps and not _is_fought(director):
        _suppose_an_attack(director)
    if Step.DAMAGE in statement.also and not attackers(game) and any(map(_is_of_combat_damage, director.rest[:1])):
        steps = (Step.END_COMBAT,)
    director.advance_until(has_come)
    _look_no_further_back_than_this_turn(director)
    is_passed = isinstance(statement, Passing) and any(isinstance(it, Action | Can) for it in director.rest[:1])
    is_passed |= isinstance(statement, Reached) and any(map(asks_of_the_outcome, director.rest[:1]))
    director.pinned = statement.step is not None and not is_passed
    director.this_turn = (
        bool(whose) or director.is_in_doubt or any(isinstance(it, Question) for it in director.rest[:1])
    )


@enact.register
def _(statement: Before, director: Director) -> None:
    game = director.game
    declare_first(director)
    if not _is_fought(director):
        _suppose_an_attack(director)
    director.advance_until(lambda: TURN.index(coming_step(game)) >= TURN.index(statement.step))
    director.pinned = True


@enact.register
def _(statement: TurnLater, director: Director) -> None:
    game, turn, active = director.game, director.game.turn, director.game.active
    whose = None if statement.passed else _next_doer(director)
    if not (whose or statement.passed) and game.guess("the next turn", "is that of the same player", (True, False)):
        whose = active
    director.advance_until(lambda: game.turn > turn and game.step is not Step.UNTAP and whose in (None, game.active))
    _look_no_further_back_than_this_turn(director)
    director.holding = director.pinned = director.this_turn = False
    is_asked = any(isinstance(it, Can) or isinstance(it, Use) and director.is_in_doubt for it in director.rest[:1])
    if statement.passed and is_asked and _next_doer(director) not in (None, game.active):
        director.this_turn = game.guess("the play", "is meant for the turn that has just begun", (True, False))


@enact.register
def _(statement: WornOff, director: Director) -> None:
    game, source = director.game, statement.source
    empty_the_stack(game)
    effects = [it for it in game.lasting if not source or includes(source, it.context.source, director.context)]
    if not effects:
        raise Contradiction("There is no such effect to end at that point.")
    director.advance_until(lambda: any(it not in game.lasting for it in effects) and game.step is not Step.UNTAP)
    director.holding = director.pinned = director.this_turn = False


@enact.register
def _(statement: OnTurn, director: Director) -> None:
    """The first turn that is numbered is the one under way, and the others are counted from it."""
    game, number = director.game, statement.number
    whose = _next_doer(director) or game.active
    first, start = director.numbered_turn = director.numbered_turn or (number, game.turn)
    rounds = range((number - first) * len(game.players), (number - first + 1) * len(game.players))
    director.advance_until(
        lambda: game.turn - start in rounds and game.active is whose and game.step is Step.FIRST_MAIN
    )
    director.holding = director.pinned = False
    director.this_turn = True


@enact.register
def _(statement: InCombat, director: Director) -> None:
    game, turn = director.game, director.game.turn

    def begun() -> int:
        return sum(it.kind is Kind.BEGIN and it.detail == Step.BEGIN_COMBAT and it.turn == turn for it in game.log)

    director.advance_until(lambda: begun() >= statement.place or game.turn > turn)
    if begun() != statement.place or game.turn > turn:
        raise Contradiction("There is no such combat phase in that turn.")
    director.pinned = not any(isinstance(it, Question) for it in director.rest[:1])
