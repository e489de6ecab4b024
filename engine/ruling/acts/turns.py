"""Moving on to the step or the turn that the story speaks of."""

from typing import Any

from engine.game.combatants import attackers
from engine.game.context import These
from engine.game.meanings import includes, objects
from engine.game.objects import Player
from engine.game.priority import empty_the_stack
from engine.game.stand_ins import stand_in
from engine.game.turn_limits import USUAL_HAND_SIZE
from engine.game.turns import coming_step
from engine.model.effects.counters import RemoveCounters
from engine.model.effects.life import Damage
from engine.model.effects.zones import Discard
from engine.model.events import Kind, Pattern
from engine.model.filters import CREATURE
from engine.model.node import map_children, walk
from engine.model.rule_changes import Dispensation
from engine.model.steps import TURN, Step
from engine.model.zones import Zone
from engine.ruling.director import Director, asks_of_the_outcome, enact
from engine.ruling.stops import Contradiction
from engine.scenario.developments import (
    Deadline,
    FullCircle,
    HitTaken,
    InCombat,
    JustBefore,
    Later,
    OnTurn,
    Passing,
    Past,
    Reached,
    WornOff,
)
from engine.scenario.discourse import entities_in
from engine.scenario.facts import TurnsUp
from engine.scenario.questions import Can, HowOften, Whether
from engine.scenario.scenario import Entity, Question, Statement
from engine.scenario.statements import (
    Action,
    Afterwards,
    At,
    Attack,
    Before,
    Block,
    Do,
    Happens,
    InResponse,
    Now,
    Timing,
    TurnLater,
    Use,
    Wish,
)

_STEP_OF = {Attack: Step.ATTACKERS, Block: Step.BLOCKERS}
NEED_AN_ATTACK = (Step.ATTACKERS, Step.BLOCKERS, Step.FIRST_STRIKE, Step.DAMAGE)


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


def _look_no_further_back_than_this_turn(director: Director) -> None:
    game = director.game
    director.seen = max(director.seen, sum(event.turn < game.turn for event in game.log))


def _asks_only_who_wins(director: Director) -> bool:
    kinds = {it.kind for it in walk(tuple(director.rest)) if isinstance(it, Pattern)}
    return all(isinstance(it, Question) for it in director.rest) and bool(kinds) and kinds <= {Kind.WIN, Kind.LOSE}


def _suppose_a_full_hand(whose: Player | None, director: Director) -> None:
    """514.1: who is said to discard in the cleanup step had that many cards too many, unless the number is told."""
    deed = next((it for it in director.rest[:1] if isinstance(it, Do) and not it.source), None)
    if not deed or not isinstance(deed.effect, Discard) or not (player := director.player(deed.who) or whose):
        return
    game, cards = director.game, entities_in(deed.effect.what)
    director.advance_to_just_before(Step.CLEANUP, player)
    director.wishes.hints += [Wish("pick", card) for card in cards]
    number = len(cards) or getattr(deed.effect.what, "least", None)
    if Zone.HAND not in player.unnamed and isinstance(number, int):
        named = sum(card.owner is player for card in game.zone(Zone.HAND))
        player.unnamed[Zone.HAND] = max(0, USUAL_HAND_SIZE + number - named)


def _of_all(tree: Any) -> Any:
    """The question, asked of the whole story."""
    return tree.but(span="all") if isinstance(tree, Whether | HowOften) else map_children(tree, _of_all)


def _holder_asked_about(director: Director) -> Player | None:
    asked = next((it for it in director.rest if not isinstance(it, Timing)), None)
    things = [it for it in walk(asked) if isinstance(it, Entity)] if isinstance(asked, Question) else []
    holders = {found.holder for it in things for found in objects(it, director.context)}
    return holders.pop() if len(holders) == 1 else None


def _next_doer(director: Director) -> Player | None:
    following = next((it for it in director.rest if not isinstance(it, Afterwards | Later | Now)), None)
    return director.player(getattr(following, "who", None))


@enact.register
def _(statement: At, director: Director) -> None:
    game, whose, turn = director.game, director.player(statement.whose), director.game.turn
    is_an_event_asked = any(isinstance(it, Whether | HowOften) for it in walk(tuple(director.rest[:1])))
    if isinstance(statement, Deadline) and is_an_event_asked:
        statement, director.rest[0] = statement.but(step=statement.through or statement.step), _of_all(director.rest[0])
    steps: tuple[Step | None, ...] = (statement.step, *statement.also)
    is_later_on = statement == At(None) and isinstance(director.timing, Afterwards | Later) and not game.stack
    if statement.step is Step.UNTAP and not whose and (holder := _holder_asked_about(director)):
        texts = walk(tuple(it.traits.abilities for it in game.battlefield))
        may_be_anyones = any(isinstance(it, Dispensation) and it.name == "untaps in every turn" for it in texts)
        whose = game.guess("the untap step", "player", (holder, None)) if may_be_anyones else holder
    has_just_begun = isinstance(director.timing, TurnLater) and whose is game.active
    later = statement.later and (statement.step is None or game.step in steps) and not has_just_begun

    def has_come() -> bool:
        if game.over and not statement.step and game.turn > turn and whose is game.active:
            return _asks_only_who_wins(director)
        in_the_step = game.step in steps if statement.step else game.turn == turn or game.step is Step.FIRST_MAIN
        return in_the_step and (not whose or whose in game.active.team) and not (later and game.turn == turn)

    declaration = next((it for it in director.rest[:1] if isinstance(it, Attack | Block)), None)
    if declaration and statement.step in (Step.BEGIN_COMBAT, _STEP_OF[type(declaration)]):
        return
    if (
        statement in (At(Step.FIRST_MAIN), At(Step.BEGIN_COMBAT))
        and game.step is Step.ATTACKERS
        and not director.timing
    ):
        raise Contradiction("That comes before the attack. Tell what is done in the order in which it is done.")
    if statement.step in NEED_AN_ATTACK:
        declare_first(director)
    if statement.step in NEED_AN_ATTACK and game.step not in steps and not _is_fought(director):
        _suppose_an_attack(director)
    if Step.DAMAGE in statement.also and not attackers(game) and any(map(_is_of_combat_damage, director.rest[:1])):
        steps = (Step.END_COMBAT,)
    if statement.step is Step.CLEANUP and not has_come():
        _suppose_a_full_hand(whose, director)
    director.advance_until(has_come)
    _look_no_further_back_than_this_turn(director)
    following = next((it for it in director.rest if not isinstance(it, Wish) and it != statement), None)
    if is_later_on and isinstance(following, Do):
        director.seen = len(game.log)
    is_passed = isinstance(statement, Passing) and any(isinstance(it, Action | Can) for it in director.rest[:1])
    is_passed |= isinstance(statement, Reached) and any(map(asks_of_the_outcome, director.rest[:1]))
    is_passed |= isinstance(statement, Past) and is_an_event_asked
    director.pinned = statement.step is not None and not is_passed
    director.this_turn = (
        bool(whose) or director.is_in_doubt or any(isinstance(it, Question) for it in director.rest[:1])
    )


@enact.register
def _(statement: Before, director: Director) -> None:
    game = director.game
    is_backwards = statement.step is game.step is Step.BLOCKERS and any(it.blocking for it in game.battlefield)
    if is_backwards and any(isinstance(it, Action | Happens) for it in director.rest[:1]):
        raise Contradiction("That comes before the block. Tell what is done in the order in which it is done.")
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
    while director.rest and isinstance(director.rest[0], TurnsUp):  # It was there as this turn began.
        director.advance_until(lambda: game.step is Step.CLEANUP or game.turn > turn)
        enact(director.rest.pop(0), director)
    is_of_the_result = statement.passed and _asks_only_who_wins(director)

    def has_come() -> bool:
        has_begun = game.turn > turn and game.step is not Step.UNTAP and whose in (None, game.active)
        return has_begun or is_of_the_result and bool(game.over) and game.step is Step.CLEANUP

    director.advance_until(has_come)
    if game.over and game.turn == turn:
        return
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
    has_begun = not director.numbered_turn and any(it.kind is Kind.CAST for it in game.log)
    if has_begun and number > 1 and not director.trying and any(isinstance(it, Action) for it in director.rest[:1]):
        raise Contradiction("Say on which turn each of those is done.")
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
        return sum(it.kind is Kind.BEGIN and it.detail == statement.step and it.turn == turn for it in game.log)

    director.advance_until(lambda: begun() >= statement.place or game.turn > turn)
    if begun() != statement.place or game.turn > turn:
        raise Contradiction(f"There is no such {statement.step} in that turn.")
    is_asked = any(isinstance(it, Question) for it in director.rest[:1])
    director.pinned = statement.step is not Step.BEGIN_COMBAT or not is_asked


@enact.register
def _(statement: FullCircle, director: Director) -> None:
    enact(At(None, These((director.game.active,)), later=True), director)
    director.this_turn = False


@enact.register
def _(statement: HitTaken, director: Director) -> None:
    game, following = director.game, next(iter(director.rest), None)
    if isinstance(following, InResponse | Before | JustBefore):
        return
    is_the_attackers = isinstance(following, Use) and director.player(following.who) is game.active
    if not is_the_attackers or game.guess("the play", "is after combat damage", (True, False)):
        enact(Reached(Step.DAMAGE), director)
