"""What must have gone before a play that the story tells of, where the story starts with the play itself."""

from engine.game.context import Context, These
from engine.game.meanings import find, holds, value
from engine.game.objects import GameObject, Player
from engine.game.stand_ins import suppose
from engine.model.abilities import Activated
from engine.model.amounts import Count, History
from engine.model.conditions import Compare
from engine.model.effects.zones import Discard, Draw
from engine.model.events import Kind, Pattern
from engine.model.node import walk
from engine.model.references import THIS, All
from engine.model.zones import Zone
from engine.ruling.acts.causing import carry_out
from engine.ruling.director import Director, enact
from engine.scenario.statements import Activate, Attack, HoldBack, Play, Wish

_HAS_ATTACKED = Pattern(Kind.ATTACK, subject=THIS)


def suppose_the_offer(play: Play, card: GameObject, player: Player, director: Director) -> bool:
    """702.35a, 702.94a: a card that is cast for madness has just been discarded, and a miracle drawn. True if so."""
    name = next((it for it in ("madness", "miracle") if it in play.said("cost") and card.has(it)), None)
    is_untouched = card.zone is Zone.HAND and not any(card in it.parties for it in card.game.log)
    if not name or not is_untouched or director.is_in_doubt:
        return False
    game = card.game
    if name == "miracle":
        card.zone = Zone.LIBRARY
        player.library.insert(0, card)
        director.wishes.add(Wish("may", True, play.what))
        game.changed()
    game.assume(f"{player} has just {'drawn' if name == 'miracle' else 'discarded'} {card}.")
    carry_out(Draw() if name == "miracle" else Discard(These((card,))), These((player,)), director)
    return True


def suppose_the_conditions(use: Activate, source: GameObject, ability: Activated, director: Director) -> None:
    """602.5: it has attacked, if it boasts. Its controller has the things that it counts, if none is described."""
    context = Context.of(source, ability)
    for limit in (it for it in ability.limits if isinstance(it, Compare) and not holds(it, context)):
        match limit:
            case Compare(left=History(pattern=pattern)) if pattern == _HAS_ATTACKED:
                if not any(isinstance(it, Attack | HoldBack) for it in walk(director.scenario.statements)):
                    director.game.assume(f"{source} attacks.")
                    enact(Attack(None, use.what), director)
            case Compare(left=Count(what=All(filter=words)) as count, operator=">=", right=int(number)):
                there = value(count, context)
                if there <= (source in find(count.what, context)) and not director.game.log:
                    suppose(words.but(plural=False), number - there, context)
                    director.game.changed()
