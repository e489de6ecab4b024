"""The keyword actions that a player makes progress in over a game: dungeons (309), the initiative and the Ring."""

from engine.grammar.binding import bind
from engine.grammar.conditions import negated_if
from engine.grammar.happenings import by_player
from engine.grammar.matcher import phrase
from engine.grammar.printed import printed
from engine.model.designations import Holds
from engine.model.effects.keyword_actions import TakeInitiative, Tempt, Venture
from engine.model.events import Kind, Pattern
from engine.model.filters import ControlledBy, Quality
from engine.model.references import YOU, All, Examined
from engine.model.terms import Effect, Filter
from engine.model.zones import Zone
from engine.oracle.definitions import working_in, written
from engine.oracle.dungeons import DUNGEONS, UNDERCITY, dungeon
from engine.oracle.keyword_actions.registry import action

_RING = (
    "Your Ring-bearer is legendary and can't be blocked by creatures with power greater than your Ring-bearer's power.",
    "Whenever your Ring-bearer attacks, draw a card, then discard a card.",
    "Whenever your Ring-bearer becomes blocked by a creature, that creature's controller sacrifices it at end of "
    "combat.",
    "Whenever your Ring-bearer deals combat damage to a player, each opponent loses 3 life.",
)
_BEARER = Filter("permanent", (Quality("ring-bearer"), ControlledBy(YOU)))


def _tempting() -> Effect:
    return Tempt(tuple(working_in(Zone.COMMAND, tuple(map(bind, written(line)))) for line in _RING))


def _venturing(only_undercity: bool) -> Effect:
    """Undercity can be entered only by an effect that names it."""
    return Venture(tuple(dungeon(name) for name in DUNGEONS if (name == UNDERCITY) == only_undercity))


_venture = action("venture into the dungeon", "701.49a", _venturing)
_tempt = action("the ring tempts you", "701.54a", _tempting)
_COMPLETED = by_player(Kind.ACT, detail="complete a dungeon")

phrase("action", "venture into the dungeon", lambda: _venture(None, None, False))
phrase("action", "take the initiative", lambda: TakeInitiative(_venture(None, None, True)))
phrase("player_fact", "have the initiative", Holds(Examined(), "initiative"))
phrase("happening", "complete a dungeon", _COMPLETED)
phrase(
    "player_fact",
    "have [<not>] completed a dungeon",
    lambda no: negated_if(no, Holds(Examined(), "completed dungeon")),
    cost=-2,
)
phrase("clause", "the ring tempts you", _tempt)
phrase("bare_event", "the ring tempts you", Pattern(Kind.ACT, player=YOU, detail="the ring tempts you", lead="player"))
phrase("object", "your ring-bearer", All(_BEARER))
phrase("description", "your ring-bearer", _BEARER)
printed(
    "player_fact",
    f"have [<not>] completed <{'|'.join(DUNGEONS).lower()}>",
    lambda no, name: negated_if(no, Holds(Examined(), f"completed {name}")),
)
