"""Venturing through dungeons (309, 701.49), and the initiative (726)."""

from collections.abc import Iterator

from engine.game.context import Context, Memory
from engine.game.effects.players import Heir
from engine.game.events import Event
from engine.game.lasting import Delayed
from engine.game.meanings import perform
from engine.game.objects import GameObject, Player
from engine.game.pipeline import happen
from engine.game.state import Game
from engine.game.state_based_actions import check, has_ability_pending
from engine.game.triggers import trigger
from engine.grammar.happenings import begins
from engine.model.abilities import Keyword, Triggered
from engine.model.characteristics import Traits
from engine.model.citation import Citation
from engine.model.continuous import FOREVER
from engine.model.effects.flow import As
from engine.model.effects.keyword_actions import TakeInitiative, Venture
from engine.model.events import Kind, Pattern
from engine.model.filters import CREATURE
from engine.model.references import YOU, ControllerOf, Role, Some
from engine.model.steps import Step
from engine.model.zones import Zone

ROOM_ABILITY = Citation("309.4c", "each room triggered")
COMPLETED = Citation("309.7", "player completes")
INITIATIVE = Citation("726.1", "initiative designation there")
_INHERENT = Keyword("inherent ability", Citation("726.2", "there three"))


def _dungeon_of(player: Player, game: Game) -> GameObject | None:
    return next((it for it in game.zone(Zone.COMMAND) if it.owner is player and "room" in it.memory), None)


@perform.register
def _(effect: Venture, context: Context) -> None:
    game, player = context.game, context.actor
    card = _dungeon_of(player, game)
    if card and card.memory["room"].leads_to:
        name = game.choose(player, "room", card.memory["room"].leads_to, context.source)
        room = next(room for room in card.memory["dungeon"].rooms if room.name == name)
    else:
        if card:
            happen(game, [_completion(card)])
        elif "completed dungeon" not in player.designations:
            game.assume(f"{player.does('have')} not been in a dungeon before.")
        dungeons = {dungeon.name: dungeon for dungeon in effect.dungeons}
        dungeon = dungeons[game.choose(player, "dungeon", list(dungeons), context.source)]
        card, room = game.add(game.make(Traits(dungeon.name), player, Zone.COMMAND, emblem=True)), dungeon.rooms[0]
        card.memory["dungeon"] = dungeon
    card.memory["room"] = room
    game.note(f"{player.does('move')} into {room.name}, in {card}.", ROOM_ABILITY, about=[card, context.source])
    trigger(room.ability, Context.of(card).but(causes=(Event(Kind.ACT, card, player),)), ROOM_ABILITY)


def _completion(card: GameObject) -> Event:
    player = card.owner
    card.game.remove(card)
    player.designations |= {"completed dungeon", f"completed {card.base.name.lower()}"}
    why = f"{player.does('complete')} {card}"
    return Event(Kind.ACT, None, player, detail="complete a dungeon", why=why, rules=(COMPLETED,))


@check
def _finished(game: Game) -> Iterator[Event]:
    """309.6"""
    for player in game.in_turn_order:
        card = _dungeon_of(player, game)
        if card and not card.memory["room"].leads_to and not has_ability_pending(card):
            yield _completion(card)


@perform.register
def _(effect: TakeInitiative, context: Context) -> None:
    """The abilities have no source, so they are kept with the delayed ones. 726.4 passes it on."""
    game, holder = context.game, context.actor
    for player in game.players:
        player.designations.discard("initiative")
    holder.designations.add("initiative")
    own = Context(game, game.make(Traits("the initiative"), holder, Zone.COMMAND), holder, holder, keyword=_INHERENT)
    hit = Pattern(Kind.DAMAGE, Some(CREATURE, most=None), subject=YOU, tags=("combat",), together=True)
    abilities = {begins(Step.UPKEEP, YOU): effect.venture, hit: As(ControllerOf(Role("source")), effect)}
    game.delayed = [
        *(delayed for delayed in game.delayed if delayed.context.keyword is not _INHERENT),
        *(Delayed((when,), then, own, FOREVER, game.turn) for when, then in abilities.items()),
        Delayed((Pattern(Kind.LOSE, player=YOU),), As(Heir(), effect), own, None, game.turn, immediate=True),
    ]
    game.changed()
    game.note(f"{holder.does('take')} the initiative.", INITIATIVE, about=[holder, context.source])
    trigger(Triggered((), None, effect.venture), own.but(memory=Memory()), _INHERENT.rule)
