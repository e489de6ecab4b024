"""The steps of a turn and their turn-based actions (500-514)."""

from collections.abc import Sequence
from itertools import takewhile

from engine.game.combat import Attack, Block, declare_attackers, declare_blockers
from engine.game.combat_damage import combatants, deal_combat_damage, strikes_first
from engine.game.combatants import attackers
from engine.game.day_and_night import begin_the_untap_step
from engine.game.durations import end_effects, end_with_the_turn
from engine.game.events import Event, tagged
from engine.game.objects import Player
from engine.game.pipeline import happen
from engine.game.priority import empty_the_stack, give_priority
from engine.game.radiation import irradiate
from engine.game.rule_changes import dispensation
from engine.game.state import Game
from engine.game.turn_limits import discard_to_hand_size, empty_pool, untap
from engine.model.events import Kind
from engine.model.rules import Rule
from engine.model.steps import TURN, Step

_NEED_ATTACKERS = (Step.BLOCKERS, Step.FIRST_STRIKE, Step.DAMAGE)


def coming_step(game: Game) -> Step:
    """508.8, 510.4: some combat steps happen only if they are needed."""
    for step in game.upcoming:
        if step in _NEED_ATTACKERS and not (attackers(game) or game.step in _NEED_ATTACKERS or _attacked(game)):
            continue
        if step is not Step.FIRST_STRIKE or any(map(strikes_first, combatants(game))):
            return step
    return Step.UNTAP


def next_step(game: Game, attacks: Sequence[Attack] = (), blocks: Sequence[Block] = ()) -> None:
    """Let the stack empty, begin the next step and stop at its first priority. Declarations are for that step."""
    if game.step is not Step.UNTAP:  # 502.4: what triggers in it is held until the upkeep.
        empty_the_stack(game)
    if game.over:
        return
    step = coming_step(game)
    _end_step(game)
    if not _begin_step(game, step):
        return
    _take_turn_based_actions(game, attacks, blocks)
    if step is not Step.UNTAP:
        give_priority(game)
    if step is Step.CLEANUP and game.stack:
        text = "Something triggered in the cleanup step, so players get priority, and another follows."
        game.note(text, Rule.ANOTHER_CLEANUP)
        game.upcoming.insert(0, Step.CLEANUP)


def _begin_step(game: Game, step: Step) -> bool:
    """False if it is skipped."""
    game.extra_turns = [player for player in game.extra_turns if player.in_game]
    sorts = tagged("extra") if step is Step.UNTAP and game.extra_turns else tagged()
    if step is Step.UNTAP:
        _begin_turn(game)
    game.step, game.upcoming = step, game.upcoming[game.upcoming.index(step) + 1 :]
    game.changed()
    beginnings = [Event(Kind.BEGIN, player=player, detail=step, tags=sorts) for player in game.active.team]
    if has_begun := any(event.kind is Kind.BEGIN for event in happen(game, beginnings)):
        game.tell(beginnings[0], f"{game.active.possessive} {step} begins.", Rule.TURN_STRUCTURE, routine=True)
    return has_begun


def _take_turn_based_actions(game: Game, attacks: Sequence[Attack], blocks: Sequence[Block]) -> None:
    """703.4. A turn whose player has left goes on without one (800.4j)."""
    team = [player for player in game.active.team if player.in_game]
    match game.step:
        case Step.UNTAP:
            begin_the_untap_step(game)
            untap(game)
        case Step.DRAW:
            for player in team:
                happen(game, [Event(Kind.DRAW, player=player, tags=tagged("turn-based"), rules=(Rule.DRAW_STEP,))])
        case Step.FIRST_MAIN:
            irradiate(game)
        case Step.ATTACKERS:
            declare_attackers(game, list(attacks))
        case Step.BLOCKERS:
            declare_blockers(game, list(blocks))
        case Step.FIRST_STRIKE | Step.DAMAGE:
            deal_combat_damage(game, game.step is Step.FIRST_STRIKE)
        case Step.CLEANUP:
            for player in team:
                discard_to_hand_size(game, player)
            _clean_up(game)


def _attacked(game: Game) -> bool:
    return game.step is Step.ATTACKERS and any(it.kind is Kind.ATTACK and it.turn == game.turn for it in game.log)


def _end_step(game: Game) -> None:
    for player in game.players:
        if player.pool and not player.counts_mana:
            empty_pool(game, player)
    if game.step is Step.END_COMBAT:
        for found in game.objects:
            found.attacking, found.blocked, found.blocking, found.attack_target = False, False, None, None
            for mark in ("unblocked", "struck first"):
                found.memory.pop(mark, None)


def _begin_turn(game: Game) -> None:
    """500.7: after any extra turns, the usual order goes on from where it was."""
    game.last_active, game.active = game.active, game.before_extra_turns or game.active
    game.before_extra_turns = game.active if game.extra_turns else None
    game.active = game.extra_turns.pop() if game.extra_turns else _next_in_turn(game)
    game.turn, game.upcoming, game.deciders = game.turn + 1, list(TURN), {}
    for found in game.objects:  # 702.26d: what is phased out is still under that player's control.
        found.summoning_sick &= found.controller not in game.active.team


def _next_in_turn(game: Game) -> Player:
    """800.4m: what lasts until the turn of a player who has left ends as that turn is passed over."""
    following, seat = game.opponents(game.active)[0], game.active.seat
    for passed in takewhile(lambda it: it is not following, game.players[seat + 1 :] + game.players[:seat]):
        if not passed.in_game:
            end_effects(game, [Event(Kind.BEGIN, player=passed, detail=step) for step in TURN])
    return following


def _clean_up(game: Game) -> None:
    """514.2: both at once."""
    concerned = [found for found in game.battlefield if found.damage] + [it.context.source for it in game.lasting]
    for found in game.objects:
        if found.damage and not dispensation(game, found, "keeps its damage"):
            found.damage = 0
    end_with_the_turn(game)
    if concerned:
        game.note('In the cleanup step, damage wears off and "this turn" effects end.', Rule.CLEANUP, about=concerned)
