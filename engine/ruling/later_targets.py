"""Targets that are told with a play, and are chosen only for the reflexive trigger that comes of it (603.12)."""

from engine.game.context import Context
from engine.game.meanings import objects
from engine.model.effects.flow import Delay, Reflexive
from engine.model.node import walk
from engine.model.references import Target
from engine.scenario.statements import Use, Wish


def split_off_later_targets(use: Use, context: Context) -> tuple[Use, list[Wish]]:
    """The play with as many targets as it takes itself, and the rest. Only a card with one ability is plain enough."""
    texts = [it.effect for card in objects(use.what, context) for it in card.traits.abilities if hasattr(it, "effect")]
    told = [wish for wish in use.wishes if wish.topic == "target"]
    if len(texts) != 1 or not told:
        return use, []
    slots = {it for it in walk((texts[0],)) if isinstance(it, Target)}
    own = {it for it in walk((texts[0],), (Reflexive, Delay)) if isinstance(it, Target)}
    if own == slots or any(slot.most != 1 for slot in own):
        return use, []
    later = told[len(own) :]
    return use.but(wishes=tuple(it for it in use.wishes if it not in later)), [it.but(source=use.what) for it in later]
