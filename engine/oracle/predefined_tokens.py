"""The tokens that the rules define by name (111.10)."""

from functools import cache

from engine.grammar.matcher import phrase
from engine.model.characteristics import Traits
from engine.oracle.definitions import written

_ARTIFACTS = {
    "treasure": "{T}, Sacrifice ~: Add one mana of any color.",
    "food": "{2}, {T}, Sacrifice ~: You gain 3 life.",
    "gold": "Sacrifice ~: Add one mana of any color.",
    "clue": "{2}, Sacrifice ~: Draw a card.",
    "blood": "{1}, {T}, Discard a card, Sacrifice ~: Draw a card.",
}


@cache
def predefined(name: str) -> Traits:
    return Traits(f"{name.title()} Token", types=frozenset(["artifact", name]), abilities=written(_ARTIFACTS[name]))


phrase("predefined_token", f"<{'|'.join(_ARTIFACTS)}>", predefined)
