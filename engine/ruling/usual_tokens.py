"""What goes without saying of a creature that is called only by its type: a Thopter is a 1/1 artifact that flies."""

from typing import NamedTuple

from engine.game.state import Game
from engine.grammar.binding import bind
from engine.model.characteristics import Traits
from engine.model.filters import HasKeyword, HasType, Lacks, Quality
from engine.model.terms import Filter
from engine.oracle.definitions import written
from engine.scenario.descriptions import Able, Copying, MadeBy, Plain, SizedNow, card_in
from engine.scenario.likeness import TOKEN


class Usual(NamedTuple):
    size: tuple[int, int] | None
    text: str = ""
    is_artifact: bool = False


_BLANK = Quality("without abilities")
_FOR_MANA = "Sacrifice ~: Add {C}."
_ONLY_TOKENS = {
    "army": Usual((0, 0)),
    "germ": Usual((0, 0)),
    "saproling": Usual((1, 1)),
    "servo": Usual((1, 1), is_artifact=True),
    "thopter": Usual((1, 1), "Flying", True),
    "mite": Usual((1, 1), "Toxic 1\n~ can't block.", True),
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
    "wall": Usual(None, "Defender"),
}


def is_a_token(description: Filter) -> bool:
    """Hardly any card has the types that are made for tokens."""
    is_such = any(HasType(word) in description.tests for word in _ONLY_TOKENS) and description.noun == "permanent"
    return TOKEN in description.tests or is_such and Lacks(TOKEN) not in description.tests and not card_in(description)


def as_is_usual(traits: Traits, description: Filter, game: Game) -> Traits:
    """111.4: a token has no mana cost. Of a card's type, only that it may well fly goes without saying."""
    kinds = [word for word in _TOKENS if word in traits.types]
    kinds = [word for word in kinds if word in _ONLY_TOKENS] or kinds
    is_token = is_a_token(description)
    traits = traits.but(unknown=traits.unknown - {"mana value"}) if is_token else traits
    if len(kinds) != 1 or any(isinstance(test, MadeBy | Copying) for test in description.tests):
        return traits
    usual, is_told = (
        _TOKENS[kinds[0]],
        any(isinstance(test, HasKeyword | Able | Lacks | Plain) or test == _BLANK for test in description.tests),
    )
    if kinds == ["wall"]:
        is_told = False
    elif not is_token or kinds == ["spirit"]:
        may_fly = (usual.text == "Flying" or is_token) and "size" in traits.unknown and not is_told
        usual = usual._replace(text="Flying" if may_fly and game.guess(traits, "has flying", (True, False)) else "")
    elif usual.text and not is_told:
        game.assume(f"{traits.name} has the usual abilities of such a token.")
    if is_token and usual.size and "size" in traits.unknown and description == description.without(SizedNow):
        game.assume(f"{traits.name} is {usual.size[0]}/{usual.size[1]}.")
        traits = sized(traits, *usual.size)
    abilities = () if is_told else tuple(map(bind, written(usual.text)))
    types = traits.types | {"artifact"} if usual.is_artifact and is_token else traits.types
    return traits.but(abilities=(*traits.abilities, *abilities), types=types)


def sized(traits: Traits, power: int, toughness: int) -> Traits:
    return traits.but(power=power, toughness=toughness, unknown=traits.unknown - {"size"})
