"""Effects that add turns and phases, or end the turn."""

from itertools import takewhile

from engine.game.combatants import remove_from_combat
from engine.game.context import Context, These
from engine.game.lasting import Delayed
from engine.game.meanings import count, perform, value
from engine.game.moves import move
from engine.game.pipeline import happen
from engine.game.trace import listed
from engine.model.citation import Citation
from engine.model.conditions import Compare
from engine.model.continuous import THIS_TURN
from engine.model.effects.flow import Delay
from engine.model.effects.turns import EndTurn, ExtraSteps, ExtraTurn, StepsLeft, TurnsWaiting
from engine.model.events import Kind, Pattern
from engine.model.steps import COMBAT, MAIN_PHASES, Step
from engine.model.zones import Zone

EXTRA_TURN = Citation("500.7", "some effects give")
EXTRA_PHASE = Citation("500.8", "some effects phases")
END_THE_TURN = Citation("724.1", "some cards")

_ADDED = {Step.UNTAP: "a beginning phase", Step.BEGIN_COMBAT: "a combat phase", Step.SECOND_MAIN: "a main phase"}
_PHASES = ((Step.UNTAP, Step.UPKEEP, Step.DRAW), COMBAT, (Step.END, Step.CLEANUP))


@perform.register
def _(effect: ExtraTurn, context: Context) -> None:
    game, player = context.game, context.actor
    for _ in range(game.make_room(count(effect.count, context))):
        if effect.during:
            its_turn = Compare(TurnsWaiting(), "==", len(game.extra_turns))
            begins = Pattern(Kind.BEGIN, player=These((player,)), tags=("extra",), provided=its_turn)
            game.delayed.append(Delayed((begins,), effect.during, context, None, game.turn, immediate=True))
        game.extra_turns.append(player)
        text = f"{player.does('get')} an extra turn after this one. The one created last is taken first."
        game.note(text, EXTRA_TURN, about=[context.source, player])


@value.register
def _(amount: TurnsWaiting, context: Context) -> int:
    return len(context.game.extra_turns)


@value.register
def _(amount: StepsLeft, context: Context) -> int:
    return len(context.game.upcoming)


@perform.register
def _(effect: ExtraSteps, context: Context) -> None:
    game = context.game
    if effect.after_main and game.step not in MAIN_PHASES:
        game.note("This is not a main phase, so no phase is added.", EXTRA_PHASE, about=[context.source])
        return
    if effect.after_step and game.active is not context.actor:
        return
    ahead = next((phase[phase.index(game.step) + 1 :] for phase in _PHASES if game.step in phase), ())
    end = 0 if effect.after_step else len(list(takewhile(ahead.__contains__, game.upcoming)))
    game.upcoming[end:end] = effect.steps
    if effect.at_first:
        # Whatever is added later comes before these steps, so they are known by how many follow them.
        is_that_one = Compare(StepsLeft(), "==", len(game.upcoming) - end - 1)
        begins = Pattern(Kind.BEGIN, detail=effect.steps[0], provided=is_that_one)
        perform(Delay((begins,), effect.at_first, THIS_TURN, once=True), context)
    phases = [_ADDED[step] for step in effect.steps if step in _ADDED]
    added = listed(phases or ["an end step" if Step.END in effect.steps else "an upkeep step"])
    text = f"{context.source} adds {added} to the turn, directly after this {'step' if effect.after_step else 'phase'}."
    game.note(text, EXTRA_PHASE, about=[context.source])


@perform.register
def _(effect: EndTurn, context: Context) -> None:
    game = context.game
    text = "The turn ends: everything on the stack is exiled, and the game skips to the cleanup step."
    game.note(text, END_THE_TURN, about=[context.source, *game.stack])
    game.triggered.clear()
    for ability in [item for item in game.stack if item.ability]:
        game.remove(ability)
    happen(game, [move(spell, Zone.EXILE) for spell in game.stack], context)
    for permanent in game.battlefield:
        remove_from_combat(permanent)
    game.upcoming = [Step.CLEANUP]
