"""An object's characteristics (109.3), printed or as the layers leave them."""

from engine.model.mana import Mana
from engine.model.node import Node
from engine.model.terms import Ability
from engine.model.types import CARD_TYPES, SUPERTYPES


class Traits(Node):
    """`types` holds card types, subtypes and supertypes alike, and `controller` is a seat at the table.

    `unknown` names what was never stated of a stand-in: "name", "types", "subtypes", "colors", "mana value", "size".
    While its size is unknown, power and toughness hold only what effects add to it. `stand_in` tells whose unknowns
    they are, so that a copy shares them.
    """

    name: str = ""
    mana_cost: Mana = ()
    mana_value: int = 0
    colors: frozenset[str] = frozenset()
    types: frozenset[str] = frozenset()
    abilities: tuple[Ability, ...] = ()
    power: int | None = None
    toughness: int | None = None
    loyalty: int | None = None
    defense: int | None = None
    unknown: frozenset[str] = frozenset()
    controller: int = 0
    stand_in: int = 0

    @property
    def subtypes(self) -> frozenset[str]:
        return self.types - CARD_TYPES - SUPERTYPES
