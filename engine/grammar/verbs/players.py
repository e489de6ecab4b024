"""Verbs that give a player an emblem or the crown."""

from engine.grammar.conditions import negated_if
from engine.grammar.happenings import by_player
from engine.grammar.joining import amended
from engine.grammar.matcher import phrase
from engine.grammar.printed import printed
from engine.model.abilities import Keyword
from engine.model.amounts import Count
from engine.model.conditions import Compare, Matches
from engine.model.continuous import granting
from engine.model.effects.players import BecomeMonarch, ControlPlayer, GetEmblem, Monarch
from engine.model.effects.turns import ExtraTurn
from engine.model.events import Kind
from engine.model.filters import PLAYER, Among
from engine.model.references import THIS, Examined
from engine.model.terms import Ability, Effect
from engine.model.zones import Zone


def _emblem(abilities: tuple[Ability, ...]) -> Effect | None:
    """114.4: an emblem's abilities function in the command zone."""
    if any(isinstance(ability, Keyword) for ability in abilities):
        return None
    return GetEmblem(tuple(ability.but(zones=(Zone.COMMAND,)) for ability in granting(abilities).abilities))


phrase("action", "get a emblem with {abilities}", _emblem)
phrase("action", "become the monarch", BecomeMonarch())
phrase("player_word", "the monarch", Monarch())
phrase(
    "player_fact",
    "be [<not>] the monarch",
    lambda no: negated_if(no, Matches(Examined(), PLAYER.that(Among(Monarch())))),
)
phrase("fact", "there be no monarch", Compare(Count(Monarch()), "==", 0))
phrase("happening", "become the monarch", by_player(Kind.ACT, detail="monarch"))
phrase("object", "this emblem", THIS)
printed("action", "(control|gain control of) {player} during (that player's|their) next turn", ControlPlayer, cost=-3)
printed(
    "instructions",
    "{instructions} after that turn , that player take a extra turn .",
    lambda before: amended(before, ControlPlayer, lambda it: it.but(sequel=ExtraTurn())),
)
