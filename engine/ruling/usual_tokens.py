"""What goes without saying of a creature that is called only by its type: a Thopter is a 1/1 artifact that flies."""

from typing import NamedTuple

from engine.game.state import Game
from engine.grammar.binding import bind
from engine.model.characteristics import Traits
from engine.model.filters import HasKeyword, HasType, Lacks, Quality
from engine.model.terms import Filter
from engine.oracle.definitions import written
from engine.scenario.descriptions import Able, Copying, MadeBy, Plain, SizedNow, card_in
from engine.scenario.likeness import COMMANDER, TOKEN


class Usual(NamedTuple):
    size: tuple[int, int] | None
    text: str = ""


_BLANK = Quality("without abilities")
_FOR_MANA = "Sacrifice ~: Add {C}."
_ONLY_TOKENS = {
    "army": Usual((0, 0)),
    "germ": Usual((0, 0)),
    "saproling": Usual((1, 1)),
    "servo": Usual((1, 1)),
    "thopter": Usual((1, 1), "Flying"),
    "mite": Usual((1, 1), "Toxic 1\n~ can't block."),
    "pest": Usual((1, 1), "When ~ dies, you gain 1 life."),
    "spawn": Usual((0, 1), _FOR_MANA),
    "scion": Usual((1, 1), _FOR_MANA),
    "inkling": Usual((2, 1), "Flying"),
}
_TOKENS = {
    **_ONLY_TOKENS,
    **dict.fromkeys(("faerie", "bird", "bat"), Usual((1, 1), "Flying")),
    **dict.fromkeys(("dragon", "drake", "sphinx", "demon", "pegasus", "griffin"), Usual(None, "Flying")),
    **dict.fromkeys(("zombie", "wolf", "knight"), Usual((2, 2))),
    **dict.fromkeys(("soldier", "goblin", "spirit", "squirrel", "human", "elf", "rat"), Usual((1, 1))),
    "angel": Usual((4, 4), "Flying"),
    "beast": Usual((3, 3)),
    "spider": Usual(None, "Reach"),
    "wall": Usual(None, "Defender"),
}
_OFTEN = {"spirit": "Flying", "knight": "Vigilance"}
"""What about half of such tokens have."""
_ARTIFACTS = frozenset(["servo", "thopter", "mite", "golem", "construct", "myr", "juggernaut", "robot"])


def is_a_token(description: Filter) -> bool:
    """Hardly any card has the types that are made for tokens."""
    is_such = any(HasType(word) in description.tests for word in _ONLY_TOKENS) and description.noun == "permanent"
    return TOKEN in description.tests or is_such and Lacks(TOKEN) not in description.tests and not card_in(description)


def as_is_usual(traits: Traits, description: Filter, game: Game) -> Traits:
    """111.4: a token has no mana cost. A card of a type is less alike, and only may have the usual keyword."""
    kinds = [word for word in _TOKENS if word in traits.types]
    kinds = [word for word in kinds if word in _ONLY_TOKENS] or kinds
    is_token = is_a_token(description)
    traits = traits.but(unknown=traits.unknown - {"mana value"}) if is_token else traits
    if any(isinstance(test, MadeBy | Copying) for test in description.tests):
        return traits
    traits = traits.but(types=traits.types | _usual_types(traits, description))
    if len(kinds) != 1:
        return traits
    size = _TOKENS[kinds[0]].size
    if is_token and size and "size" in traits.unknown and description == description.without(SizedNow):
        game.assume(f"{traits.name} is {size[0]}/{size[1]}.")
        traits = sized(traits, *size)
    text = _usual_text(kinds[0], traits, description, game)
    return traits.but(abilities=(*traits.abilities, *map(bind, written(text))))


def _usual_types(traits: Traits, description: Filter) -> set[str]:
    is_a_legend = "planeswalker" in traits.types or COMMANDER in description.tests
    usual = {"legendary"} if is_a_legend and not is_a_token(description) else set()
    usual |= {"artifact"} if not _ARTIFACTS.isdisjoint(traits.types) else set()
    return {word for word in usual if Lacks(HasType(word)) not in description.tests}


def _usual_text(kind: str, traits: Traits, description: Filter, game: Game) -> str:
    text = _TOKENS[kind].text
    if kind == "wall":
        return text
    if any(isinstance(test, HasKeyword | Able | Lacks | Plain) or test == _BLANK for test in description.tests):
        return ""
    if is_a_token(description) and kind not in _OFTEN:
        if text:
            game.assume(f"{traits.name} has the usual abilities of such a token.")
        return text
    text = _OFTEN.get(kind) or text * (text in ("Flying", "Reach"))
    return text if text and game.guess(traits, f"has {text.lower()}", (True, False)) else ""


def sized(traits: Traits, power: int, toughness: int) -> Traits:
    return traits.but(power=power, toughness=toughness, unknown=traits.unknown - {"size"})
