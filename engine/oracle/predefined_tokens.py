"""The tokens that the rules define by name (111.10). One whose text cannot be read is not a phrase."""

from functools import cache

from engine.grammar.matcher import phrase
from engine.model.characteristics import Traits
from engine.oracle.definitions import written

_FOR_ARTIFACTS = "{T}: Add {C}. This mana can't be spent to cast a nonartifact spell."
_ARTIFACTS = {
    "treasure": "{T}, Sacrifice ~: Add one mana of any color.",
    "food": "{2}, {T}, Sacrifice ~: You gain 3 life.",
    "gold": "Sacrifice ~: Add one mana of any color.",
    "clue": "{2}, Sacrifice ~: Draw a card.",
    "blood": "{1}, {T}, Discard a card, Sacrifice ~: Draw a card.",
    "powerstone": _FOR_ARTIFACTS,
    "map": "{1}, {T}, Sacrifice ~: Target creature you control explores. Activate only as a sorcery.",
    "junk": "{T}, Sacrifice ~: Exile the top card of your library. You may play it this turn. "
    "Activate only as a sorcery.",
    "lander": "{2}, {T}, Sacrifice ~: Search your library for a basic land card, put it onto the battlefield tapped, "
    "then shuffle.",
    "mutagen": "{1}, {T}, Sacrifice ~: Put a +1/+1 counter on target creature. Activate only as a sorcery.",
    "vibranium": f"Indestructible\n{_FOR_ARTIFACTS}",
}
_ENCHANTMENTS = {"shard": "{2}, Sacrifice ~: Scry 1, then draw a card."}
_ROLES = {
    "cursed": "Enchanted creature has base power and toughness 1/1.",
    "monster": "Enchanted creature gets +1/+1 and has trample.",
    "royal": "Enchanted creature gets +1/+1 and has ward {1}.",
    "sorcerer": 'Enchanted creature gets +1/+1 and has "Whenever ~ attacks, scry 1.".',
    "virtuous": "Enchanted creature gets +1/+1 for each enchantment you control.",
    "wicked": "Enchanted creature gets +1/+1.\nWhen ~ dies, each opponent loses 1 life.",
    "young hero": 'Enchanted creature has "Whenever ~ attacks, if its toughness is 3 or less, '
    'put a +1/+1 counter on it.".',
}
_DEFINITIONS = {
    **{word: (f"{word.title()} Token", ("artifact", word), text) for word, text in _ARTIFACTS.items()},
    **{word: (f"{word.title()} Token", ("enchantment", word), text) for word, text in _ENCHANTMENTS.items()},
    **{
        f"{word} role": (word.title(), ("enchantment", "aura", "role"), f"Enchant creature\n{text}")
        for word, text in _ROLES.items()
    },
}
PREDEFINED = frozenset(_DEFINITIONS)
_WALKER = Traits("Walker", colors=frozenset(["black"]), types=frozenset(["creature", "zombie"]), power=2, toughness=2)


@cache
def predefined(word: str) -> Traits | None:
    name, types, text = _DEFINITIONS[word]
    try:
        return Traits(name, types=frozenset(types), abilities=written(text))
    except ValueError:
        return None


phrase("predefined_token", f"<{'|'.join(_DEFINITIONS)}>", predefined)
phrase("predefined_token", "walker", _WALKER)
