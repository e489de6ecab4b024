"""Starting a game (103), and restarting one (727)."""

from engine.game.context import Context, These
from engine.game.events import Event
from engine.game.meanings import objects, perform
from engine.game.moves import move
from engine.game.objects import GameObject, Player
from engine.game.state import Game
from engine.model.characteristics import Traits
from engine.model.citation import Citation
from engine.model.continuous import FOREVER
from engine.model.effects.flow import Apply
from engine.model.effects.restarting import RESTART, Restart
from engine.model.events import Kind, Pattern
from engine.model.replacements import Replacement, Skip
from engine.model.steps import Step
from engine.model.zones import Zone

NEW_GAME = Citation("727.1", "restarts the game")
NO_FIRST_DRAW = Citation("103.8a", "skips the draw step")

_OPENING_HAND = 7


def start_the_game(game: Game, starter: Player) -> None:
    """The next step to begin is the starting player's untap step."""
    game.active = starter
    sides = {frozenset(player.team) for player in game.in_turn_order}
    game.active = game.opponents(starter)[-1]
    game.step, game.upcoming = Step.CLEANUP, []
    game.changed()
    if len(sides) > 2:
        return
    rule = game.make(Traits("the rule for the first turn"), starter, Zone.COMMAND)
    rule.last_known = rule.base
    game.note(
        f"{starter.does('play')} first, and so {starter.does('skip')} the first draw step.",
        NO_FIRST_DRAW,
        about=[starter],
    )
    for player in starter.team:
        draw_step = Pattern(Kind.BEGIN, player=These((player,)), detail=Step.DRAW, lead="player")
        perform(Apply(Replacement(draw_step, Skip(), once=True), FOREVER), Context(game, rule, player, player))


@perform.register
def _(effect: Restart, context: Context) -> None:
    """Nothing of the old game is on record in the new one. Blanks keep the places of its events."""
    game = context.game
    spared = [*(objects(effect.exempt, context) if effect.exempt else ()), *game.stack[-1:]]
    for found in [it for it in game.objects if it not in spared]:
        _return_to_its_deck(found)
    for player in game.in_turn_order:
        _seat_afresh(player)
    for pending in (game.lasting, game.delayed, game.triggered, game.extra_turns):
        pending.clear()
    game.before_extra_turns, game.daylight = None, None
    game.log[:] = [Event(Kind.STATE, turn=-1)] * len(game.log)
    game.record(event := Event(Kind.ACT, player=context.actor, detail=RESTART, context=context))
    game.tell(event, "The game is restarted. It is a new game, with no memory of the old one.", NEW_GAME)
    start_the_game(game, context.actor)


def _return_to_its_deck(found: GameObject) -> None:
    card = move(found, Zone.COMMAND if found.commander else Zone.LIBRARY).result
    found.game.remove(found)
    if card and found.is_card:
        found.successor = found.game.add(card)


def _seat_afresh(player: Player) -> None:
    player.life, player.speed = player.starting_life, 0
    for kept in (player.counters, player.pool, player.library, player.designations):
        kept.clear()
    player.unnamed = {Zone.HAND: _OPENING_HAND}
