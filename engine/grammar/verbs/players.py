"""Verbs that give a player an emblem or the crown."""

from engine.grammar.matcher import phrase
from engine.model.abilities import Keyword
from engine.model.effects.players import BecomeMonarch, GetEmblem
from engine.model.terms import Ability, Effect
from engine.model.zones import Zone


def _emblem(abilities: tuple[Ability, ...]) -> Effect | None:
    """114.4: an emblem's abilities function in the command zone."""
    if any(isinstance(ability, Keyword) for ability in abilities):
        return None
    return GetEmblem(tuple(ability.but(zones=(Zone.COMMAND,)) for ability in abilities))


phrase("action", "get a emblem with {abilities}", _emblem)
phrase("action", "become the monarch", BecomeMonarch())
