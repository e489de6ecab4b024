"""Rad counters (728)."""

from engine.game.context import Context
from engine.game.state import Game
from engine.game.triggers import trigger
from engine.grammar.binding import bind
from engine.model.abilities import Keyword, Triggered
from engine.model.characteristics import Traits
from engine.model.citation import Citation
from engine.model.zones import Zone
from engine.oracle.definitions import written

_INHERENT = Keyword("inherent ability", Citation("728.1", "rad counters kind"))
_TEXT = (
    "At the beginning of your first main phase, if you have one or more rad counters, "
    "mill cards equal to the number of rad counters you have. "
    "You lose X life and remove X rad counters from you, where X is the number of nonland cards milled this way."
)


def irradiate(game: Game) -> None:
    """The ability has no source, so it is set off here as the precombat main phase begins."""
    for player in game.active.team:
        if player.counters["rad"]:
            ability = bind(written(_TEXT)[0])
            assert isinstance(ability, Triggered)
            source = game.make(Traits("radiation"), player, Zone.COMMAND)
            trigger(ability, Context(game, source, player, player, keyword=_INHERENT))
