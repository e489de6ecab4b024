"""Playing a Scenario out once: the statements in order, each at the first moment that suits it."""

from collections.abc import Callable, Sequence
from functools import singledispatch
from itertools import pairwise, takewhile
from typing import Any

from engine.game.combatants import attackers
from engine.game.context import Context
from engine.game.events import Event
from engine.game.layers import View
from engine.game.meanings import find
from engine.game.objects import GameObject, Player, players_among
from engine.game.patterns import matches
from engine.game.priority import empty_the_stack, give_priority, resolve_next
from engine.game.state import Game
from engine.game.stops import Illegal, NotSimulated
from engine.game.turns import coming_step, next_step
from engine.model.characteristics import Traits
from engine.model.effects.life import Win
from engine.model.effects.zones import Move
from engine.model.events import Kind, Pattern
from engine.model.node import walk
from engine.model.steps import COMBAT, MAIN_PHASES, Step
from engine.model.terms import Ref
from engine.model.zones import Zone
from engine.ruling.granting import is_from
from engine.ruling.later_targets import split_off_later_targets
from engine.ruling.references import identity
from engine.ruling.stops import Contradiction
from engine.ruling.wishes import Wishes
from engine.scenario.comparisons import Lingers
from engine.scenario.developments import Anew, Deadline, InEndStep, Past
from engine.scenario.discourse import entities_in
from engine.scenario.questions import Can, Granted, Holds, HowOften, Legal, Size, Whether
from engine.scenario.scenario import Entity, Question, Scenario, Statement
from engine.scenario.statements import After, At, Do, Fact, Happens, InResponse, Now, Resolving, Then, Timing, Use, Wish

_MOST_STEPS = 120
_STEERING = ("next card", "top cards", "untargeted")


class Director:
    """`holding` is set while the next statement is to leave the stack as it is, `pinned` while it may not wait for a
    later step, and `this_turn` while it may not wait for a later turn. `timing` is the last word on when it is.

    `strain` counts what had to be supposed for the story to come true. `chapter` is where in the log the last action
    that began with an empty stack starts, and `seen` where the next observation may be looked for. `claimed` are the
    events that the story has told of already, and `expected` those that it says will come, from a place in the log.
    `merits` say how well this line of play serves each player who is asked to seek something. `numbered_turn` is the
    first turn that the story gives a number, with the game's own number for it. `opening` is how things stood before
    the first statement. `witnessed` are the moves that each observation was about, and `noted` is where in the trace
    a miss may gainsay the next.
    """

    def __init__(self, scenario: Scenario, settle: Callable[[Sequence[Any]], Any], thorough: bool = False) -> None:
        players = [Player(name, seat) for seat, name in enumerate(scenario.players)]
        nodes = list(walk(scenario.statements))
        self.scenario, self._is_legality_asked = scenario, any(isinstance(node, Legal) for node in nodes)
        self.wishes = Wishes(settle, thorough)
        self.wishes.named = {identity(node) for node in nodes if isinstance(node, Entity)}
        self.game = Game(players, self.wishes, players[0])
        source = self.game.make(Traits("an effect"), players[0], Zone.COMMAND)
        source.last_known = source.base
        self.context = self.wishes.context = Context(self.game, source, players[0], players[0])
        self.rest: list[Statement] = []
        self.answers: list[Any] = []
        self.merits: list[int] = []
        self.holding = self.pinned = self.this_turn = self.trying = False
        self.timing: Timing | None = None
        self.last_played: GameObject | None = None
        self.responded_to: GameObject | None = None
        self.claimed: set[Event] = set()
        self.expected: list[tuple[Pattern, int]] = []
        self.opening: View | None = None
        self.numbered_turn: tuple[int, int] | None = None
        self.witnessed: dict[Pattern, list[Event]] = {}
        self.strain = self.chapter = self.seen = self.noted = 0

    def opening_wishes(self) -> Sequence[Statement]:
        """Take up the choices that are told before any action, for the board may make them. Gives the rest."""
        statements = self.scenario.statements
        opening = list(takewhile(lambda it: isinstance(it, Wish | Fact), statements))
        for wish in opening:
            if isinstance(wish, Wish):
                self.wishes.add(wish)
        return statements[len(opening) :]

    def player(self, who: Ref | None) -> Player | None:
        return next(iter(players_among(find(who, self.context))), None) if who else None

    def run(self, statements: Sequence[Statement]) -> None:
        self.opening = self.opening or self.game.view
        outer, self.rest = self.rest, list(statements)
        statement: Statement | None = None
        while self.rest:
            earlier, last, chapter = list(self.wishes.pending), statement, self.chapter
            statement = self._with_its_wishes(self.rest.pop(0))
            moment = (self.game.turn, self.game.step)
            try:
                enact(statement, self)
            except Illegal:
                self.wishes.pending = [wish for wish in self.wishes.pending if wish in earlier]
                self._insist_on_the_choices(unless=self.trying or self.holding)
                raise
            if moment != (self.game.turn, self.game.step) and self._is_affirmed_of_one_step(statement, moment[0]):
                raise Contradiction("That is settled only after the moment that you ask about. Ask when it happens.")
            if isinstance(statement, Happens | Do) and self.rest:
                self._move_on_to(next((it for it in self.rest if not isinstance(it, Then)), statement))
            self.chapter = chapter if _is_a_repeat(statement, last) else self.chapter
            self.timing = statement if isinstance(statement, Timing) else None
        self.rest = outer

    def _is_affirmed_of_one_step(self, statement: Statement, turn: int) -> bool:
        """ "At end of turn" is not of one step, for it takes in the cleanup step."""
        timing = self.timing
        if isinstance(timing, Now) and asks_of_the_outcome(statement) and self.answers:
            return (self.game.turn > turn or self.game.step is Step.CLEANUP) and self.answers[-1].short == "yes"
        if not (isinstance(timing, At) and timing.step and asks_of_the_outcome(statement) and self.answers):
            return False
        is_exact = isinstance(timing, InEndStep) or timing.step not in (Step.END, Step.CLEANUP)
        is_exact |= isinstance(timing, Deadline) and timing.through is not None
        is_open = isinstance(timing, Past) and any(isinstance(it, Whether | HowOften) for it in walk(statement))
        is_past = not timing.also or self.game.step not in (*timing.also, Step.SECOND_MAIN)
        is_told = self.answers[-1].short == "yes" or isinstance(statement, Lingers)
        return is_exact and is_past and type(timing) in (At, InEndStep, Deadline, Past) and is_told and not is_open

    def _move_on_to(self, following: Statement) -> None:
        """The moment of something that happens need not be that of the next play, nor the end of a combat."""
        if (
            isinstance(following, Use)
            and not self.is_in_doubt
            or self.game.step in COMBAT
            and asks_of_the_outcome(following)
        ):
            self.pinned &= self.holding

    def attempt(self, statements: Sequence[Statement]) -> None:
        """Play out what is only asked about, which is meant for the moment that the story has reached."""
        self.trying = True
        try:
            self.run(statements)
        finally:
            self.trying = False

    def _with_its_wishes(self, statement: Statement) -> Statement:
        """A choice may be told after the action that raises it, so wishes are taken up ahead of their turn."""
        ahead = list(takewhile(self._is_no_new_action, self.rest))
        match self.rest[len(ahead) :]:
            case [InResponse() as timing, Wish(topic="target") as wish, *_] if wish.source == getattr(
                statement, "what", 0
            ):
                ahead += [timing, wish]
        self.rest[: len(ahead)] = _without_wishes(ahead)
        for wish in (it for it in ahead if isinstance(it, Wish)):
            if isinstance(statement, Use) and wish.source == statement.what:
                own = wish.but(source=None, who=None)
                statement = statement.but(wishes=tuple(dict.fromkeys((*statement.wishes, own))))
            else:
                self.wishes.add(wish)
        if isinstance(statement, Use):
            statement, self.rest[:0] = split_off_later_targets(statement, self.context)
        return statement

    def _is_no_new_action(self, statement: Statement) -> bool:
        """A deed that a card is steered to is part of that card's work."""
        if isinstance(statement, Do):
            return any(isinstance(it, Wish) and it.source and it.value == statement.effect for it in self.rest)
        return isinstance(statement, Wish | Happens | Resolving | After | Fact | Anew)

    def insist_on_the_story(self) -> None:
        """All that was told must come about in the end, though a question may be about an earlier moment."""
        if self.wishes.pending or self.expected:
            self.play_until(lambda: False)
        self._insist_on_the_choices()
        for pattern, start in self.expected:
            told = [pattern, pattern.but(kind=Kind.PREVENT)] if pattern.kind is Kind.DAMAGE else [pattern]
            if not any(matches(it, event, self.context) for it in told for event in self.game.log[start:]):
                raise Contradiction("That card does not do what you say that it does.")

    def _insist_on_the_choices(self, unless: bool = False) -> None:
        is_asked_after = Granted() in self.scenario.questions[len(self.answers) :]
        if not (unless or is_asked_after or all(map(self._is_borne_out, self.wishes.pending))):
            raise Contradiction("A choice that you tell of is never made, or can't be made that way.")

    def _is_borne_out(self, wish: Wish) -> bool:
        """It was only to steer a card to what it is said to move, and the card has moved that with no such choice."""
        if wish.topic not in _STEERING or not wish.source or not isinstance(wish.value, Entity):
            return False
        effects = (it.value for it in walk(self.scenario.statements) if isinstance(it, Wish) and it.topic == "effect")
        moves = [it for it in walk(tuple(effects)) if isinstance(it, Move) and wish.value in walk(it)]
        own = [it for it in self.game.log if it.context and is_from(wish.source, it.context.source, self.context)]
        shown = [
            Pattern(Kind.MOVE, subject=card, destination=it.to.zone) for it in moves for card in entities_in(it.what)
        ]
        return bool(shown) and all(any(matches(it, event, self.context) for event in own) for it in shown)

    @property
    def is_in_doubt(self) -> bool:
        """Whether the play at hand is one whose legality is asked, so that nothing may be supposed in its favour."""
        return self.trying or self._is_legality_asked

    @property
    def is_the_last_chance(self) -> bool:
        """What is done in an upkeep is a response to a trigger that would win the game in it."""
        effects = walk(tuple(item.effect for item in self.game.stack if item.ability))
        return self.pinned and self.game.step is Step.UPKEEP and any(isinstance(it, Win) for it in effects)

    def begin_action(self) -> None:
        """Unless it is a response, what came before resolves first."""
        self.holding |= self.is_the_last_chance
        if not self.holding:
            empty_the_stack(self.game)
        if self.game.over:
            raise Contradiction("The game is over before all of that can happen.")
        if not self.game.stack and self.game.step not in COMBAT:
            self.chapter = len(self.game.log)
        self.seen = len(self.game.log)

    def end_action(self) -> None:
        self.holding = self.pinned = self.this_turn = False
        game = self.game
        give_priority(game)
        if game.step is Step.CLEANUP and game.stack and Step.CLEANUP not in game.upcoming:  # 514.3a
            game.upcoming.insert(0, Step.CLEANUP)

    def play_until(self, is_so: Callable[[], object], through_combat: bool = True) -> bool:
        """Let the stack resolve, and a combat under way go on, until something is so. False if it never is."""
        game = self.game
        while not is_so() and not game.over:
            if game.stack:
                resolve_next(game)
            elif through_combat and game.step in COMBAT and attackers(game):
                next_step(game)
            else:
                break
        return bool(is_so())

    def advance_until(self, has_come: Callable[[], object]) -> None:
        for _ in range(_MOST_STEPS):
            if has_come():
                return
            if self.game.over:
                raise Contradiction("The game is over before all of that can happen.")
            next_step(self.game)
        raise Contradiction("The moment that you speak of never comes.")

    def advance_to_main_phase(self, player: Player) -> None:
        game = self.game
        if self.trying and game.step in COMBAT and not (self.pinned or self.holding or self.this_turn):
            self.pinned = game.guess("the play", "is meant for that moment of combat", (True, False))
        is_too_late = self.this_turn and (game.active is not player or Step.SECOND_MAIN not in game.upcoming)
        if not (self.pinned or self.holding or is_too_late):
            self.advance_until(lambda: game.active is player and game.step in MAIN_PHASES)
            empty_the_stack(game)

    def advance_to_just_before(self, step: Step, player: Player | None = None) -> None:
        game = self.game
        self.advance_until(lambda: coming_step(game) is step and player in (None, game.active))
        empty_the_stack(game)

    def finish(self) -> None:
        """Play on to where the question is asked: the stack empty and combat over, unless it says when."""
        if not self.holding:
            self.play_until(lambda: False, through_combat=not self.pinned)


def asks_of_the_outcome(statement: Statement) -> bool:
    """It is a question on what happens, and not on what can be done or how things stand."""
    is_of_the_moment = any(isinstance(node, Can | Legal | Holds | Size) for node in walk(statement))
    return isinstance(statement, Question) and not is_of_the_moment


def _without_wishes(statements: list[Statement]) -> list[Statement]:
    """ "As it resolves" may be said only of a choice, and then it does not bind what comes after that."""
    return [
        it.but(strict=False) if isinstance(it, Resolving) and isinstance(following, Wish) else it
        for it, following in pairwise([*statements, None])
        if it and not isinstance(it, Wish)
    ]


def _is_a_repeat(statement: Statement, last: Statement | None) -> bool:
    """ "I gain 2 life and then 3 more" is one chapter."""
    return isinstance(statement, Do) and isinstance(last, Do) and type(statement.effect) is type(last.effect)


@singledispatch
def enact(statement: Statement, director: Director) -> None:
    raise NotSimulated(f"I can't play this out yet ({type(statement).__name__}).")
