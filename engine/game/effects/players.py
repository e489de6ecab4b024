"""Emblems (114) and the monarch (725)."""

from engine.game.context import Context, These
from engine.game.events import Event
from engine.game.lasting import Delayed
from engine.game.meanings import find, perform, present
from engine.game.objects import Player, Thing, players_among
from engine.game.pipeline import carry_out
from engine.game.rule_changes import prohibition
from engine.game.state import Game
from engine.model.abilities import Keyword
from engine.model.characteristics import Traits
from engine.model.citation import Citation
from engine.model.continuous import FOREVER, Granter
from engine.model.effects.flow import NOTHING, As, sequence
from engine.model.effects.players import BecomeMonarch, ControlPlayer, GetEmblem, Monarch
from engine.model.effects.zones import Draw
from engine.model.events import Kind, Pattern
from engine.model.filters import CREATURE
from engine.model.node import substitute
from engine.model.references import YOU, ControllerOf, Role, Some
from engine.model.steps import Step
from engine.model.terms import Effect, Ref
from engine.model.zones import Zone

EMBLEM = Citation("114.2", "effect creates")
CONTROL_A_PLAYER = Citation("723.1", "control another player next turn")
MONARCH = Citation("725.1", "monarch designation")

_CROWN = Keyword("inherent ability", Citation("725.2", "there two"))
_MONARCHS_ABILITIES = {
    Pattern(Kind.BEGIN, player=YOU, detail=Step.END): Draw(),
    Pattern(Kind.DAMAGE, Some(CREATURE), subject=YOU, tags=("combat",)): As(
        ControllerOf(Role("source")), BecomeMonarch()
    ),
}


class Heir(Ref):
    """725.4, 726.4: the active player, or if that player has left the game, the next in turn order."""


@find.register
def _(ref: Heir, context: Context) -> list[Thing]:
    return [*context.game.in_turn_order[:1]]


@perform.register
def _(effect: GetEmblem, context: Context) -> None:
    game, player = context.game, context.actor
    traits = Traits(
        f"{context.source}'s emblem", abilities=substitute(effect.abilities, Granter(True), These((context.source,)))
    )
    emblem = game.add(game.make(traits, player, Zone.COMMAND, timestamp=game.tick(), emblem=True))
    game.note(
        f"{player.does('get')} an emblem, which stays in the command zone.", EMBLEM, about=[context.source, emblem]
    )


@perform.register
def _(effect: BecomeMonarch, context: Context) -> None:
    game, player = context.game, context.actor
    why = f"{player.does('become')} the monarch"
    event = Event(Kind.ACT, None, player, context.source, detail="monarch", why=why, rules=(MONARCH,))
    if "monarch" not in player.designations:
        if not prohibition(game, event):
            crown(game, player)
        carry_out([event], context)


def crown(game: Game, monarch: Player) -> None:
    """The abilities have no source, so they are kept with the delayed ones. 725.4 passes the crown on."""
    for player in game.players:
        player.designations.discard("monarch")
    monarch.designations.add("monarch")
    context = Context(game, game.make(Traits("the monarch"), monarch, Zone.COMMAND), monarch, monarch, keyword=_CROWN)
    leaves, heir = Pattern(Kind.LOSE, player=These((monarch,))), As(Heir(), BecomeMonarch())
    game.delayed = [
        *(delayed for delayed in game.delayed if delayed.context.keyword is not _CROWN),
        *(Delayed((when,), effect, context, FOREVER, game.turn) for when, effect in _MONARCHS_ABILITIES.items()),
        Delayed((leaves,), heir, context, None, game.turn, immediate=True),
    ]
    game.changed()


@find.register
def _(ref: Monarch, context: Context) -> list[Thing]:
    return [player for player in context.game.in_turn_order if "monarch" in player.designations]


class _TakeOver(Effect):
    player: Player


@perform.register
def _(effect: ControlPlayer, context: Context) -> None:
    """723.1a: of several such effects, the last one made is the last to be carried out, and so it prevails."""
    game = context.game
    for player in players_among(present(effect.who, context)):
        begins = Pattern(Kind.BEGIN, player=These((player,)), detail=Step.UNTAP)
        then = sequence(_TakeOver(player), As(These((player,)), effect.sequel or NOTHING))
        game.delayed.append(Delayed((begins,), then, context, None, game.turn, immediate=True))
        text = f"{context.actor} will control {player} during {player.possessive} next turn."
        game.note(text, CONTROL_A_PLAYER, about=[context.source, player])


@perform.register
def _(effect: _TakeOver, context: Context) -> None:
    game, player = context.game, effect.player
    game.deciders |= dict.fromkeys(player.team, context.actor)
    text = f"{context.actor.does('make')} all of {player.possessive} choices this turn, with that player's resources."
    game.note(text, CONTROL_A_PLAYER, about=[context.source, player])
