"""Making a play that is only asked about, at the moment that the story has reached."""

from collections.abc import Sequence

from engine.game.combatants import attackers
from engine.game.objects import Thing, objects_among
from engine.game.reading.slots import targets_of
from engine.game.stops import Illegal
from engine.model.effects.stack import Cast
from engine.model.events import Kind
from engine.model.node import walk
from engine.model.rules import Rule
from engine.model.steps import COMBAT, MAIN_PHASES
from engine.model.zones import Zone
from engine.ruling.answers.causes import identities
from engine.ruling.answers.moments import the_one, things_in
from engine.ruling.director import Director
from engine.ruling.opening import needs_own_main_phase
from engine.ruling.stops import Contradiction
from engine.scenario.deeds import NO_MEANS
from engine.scenario.descriptions import From
from engine.scenario.scenario import Entity, Question, Statement
from engine.scenario.statements import (
    At,
    Attack,
    Block,
    InResponse,
    Play,
    Timing,
    TurnLater,
    Use,
    Wish,
)

PLAYS = (Kind.CAST, Kind.PLAY, Kind.ACTIVATE, Kind.ATTACK, Kind.BLOCK)


def cast_what_is_aimed_at(attempt: list[Statement], director: Director) -> None:
    """A spell that is only spoken of as a target is taken to be on the stack. That is not what is in doubt."""
    if any(isinstance(it, At) for it in attempt) or director.game.stack or isinstance(director.timing, At):
        return
    uses = [it for it in attempt if isinstance(it, Use)]
    aims = tuple(it for use in uses[:1] for it in use.said("target"))
    sources = [node.source for node in walk(aims) if isinstance(node, From)]
    for aim in dict.fromkeys(it for it in (*aims, *sources) if isinstance(it, Entity)):
        is_a_spell = aim in sources or director.scenario.items[aim.number].zone is Zone.STACK
        if is_a_spell and the_one(aim, director).zone is Zone.HAND:
            director.holding = director.pinned = False
            director.run([Play(None, aim), InResponse()])


def _is_for_after_combat(play: Statement, director: Director) -> bool:
    """Once a story has gone on to what came of an attack, a sorcery is not meant for the middle of it."""
    told = [it for it in director.scenario.statements if not isinstance(it, Question | Wish)]
    if not isinstance(play, Play) or not told or isinstance(told[-1], Attack | Block | Timing):
        return False
    cards = objects_among(list(things_in(play.what, director)))
    is_offered = Cast in map(type, walk(tuple(it.effect for it in director.game.stack)))
    return not is_offered and all(map(needs_own_main_phase, cards))


def _insist_on_a_stack(director: Director) -> None:
    """116.2a: nobody gets priority while a land is played."""
    game = director.game
    last = next((it for it in reversed(game.log) if it.kind in PLAYS), None)
    if not game.stack and last and last.kind is Kind.PLAY and game.step in MAIN_PHASES:
        raise Illegal("To play a land does not use the stack, so there is nothing to respond to.", Rule.LAND_PLAY)


def _is_attacking(block: Block, director: Director) -> bool:
    """Whether it is the attacking player who asks about blocking, which must be meant for a later turn."""
    is_an_attacker = any(it.attacking for it in objects_among(list(things_in(block.blockers, director))))
    return is_an_attacker and director.player(block.who) in (None, director.game.active)


def try_out(attempt: Sequence[Statement], director: Director) -> None:
    """A play that is asked about in the thick of things is tried then, and not put off to a better moment."""
    game, turn, active = director.game, director.game.turn, director.game.active
    if attempt and not isinstance(attempt[0], Timing):
        if game.step in COMBAT and _is_for_after_combat(attempt[0], director):
            director.finish()
            director.this_turn |= director.player(getattr(attempt[0], "who", None)) is active
        director.pinned |= isinstance(attempt[0], Use) and bool(attackers(game))
        director.holding |= any(item.has("split second") for item in game.stack)
        if isinstance(block := attempt[0], Block) and not block.attacker and _is_attacking(block, director):
            raise Contradiction("Say what would be blocked, and in which turn.")
    if isinstance(attempt[0] if attempt else None, InResponse) or isinstance(director.timing, InResponse):
        _insist_on_a_stack(director)
    strain, turnings = director.strain, len(director.wishes.turnings)
    threats = [targets_of(it) for it in game.stack[-1:]]
    story, is_timed = director.rest, any(isinstance(it, At | TurnLater) for it in attempt)
    try:
        director.attempt(attempt)
    except Illegal as refusal:
        if game.turn > turn and game.active is active and not is_timed and ", because of " not in refusal.reason:
            raise Contradiction("Say in which turn that would be.") from refusal
        raise
    finally:
        director.rest = story
    is_a_response = any(it.choice.topic == "is a response" and it.taken for it in director.wishes.turnings[turnings:])
    if director.wishes.pending:
        director.finish()
    if director.strain > strain and not (is_a_response and _is_threatened(attempt, threats, director)):
        raise Contradiction(NO_MEANS)
    if game.turn > turn and game.active is active and not is_timed:
        raise Contradiction("Say in which turn that would be.")


def _is_threatened(attempt: Sequence[Statement], aims: list[list[Thing]], director: Director) -> bool:
    """An attempt is taken for a response only to a spell that is aimed at something in it, or at no permanent."""
    marks = identities(things_in(tuple(attempt), director))
    return all(not objects_among(targets) or marks & identities(targets) for targets in aims)
