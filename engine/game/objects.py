"""Players and objects (102, 109)."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from engine.game.stops import NotSimulated
from engine.game.unknowns import is_guessed_a, is_guessed_of_color
from engine.model.abilities import Keyword
from engine.model.casting import KeywordCost
from engine.model.characteristics import Traits
from engine.model.english import present
from engine.model.mana import Mana
from engine.model.terms import Ability, Effect, Filter
from engine.model.zones import Zone
from engine.oracle.compiler import CompiledCard

if TYPE_CHECKING:
    from engine.game.context import Context
    from engine.game.state import Game

_LIKELY_SIZES = ((2, 2), (1, 1), (9, 9))

WORE = "what was attached to it as it left"
OTHER_CARDS = "what it became besides its successor, if it was merged"


@dataclass(eq=False, slots=True, repr=False)
class Player:
    """`unnamed` counts the cards in a hidden zone that are not objects yet; with no entry, nobody said how many.

    `library` is the cards known to be on top, in order. Any other card in the library is somewhere beneath them.
    `lacking` has the descriptions that no unnamed card of the library fits.
    """

    name: str
    seat: int
    life: int = 20
    counters: Counter[str] = field(default_factory=Counter)
    pool: list[str] = field(default_factory=list)
    library: list[GameObject] = field(default_factory=list)
    unnamed: dict[Zone, int] = field(default_factory=dict)
    lacking: list[Filter] = field(default_factory=list)
    starting_life: int = 20
    designations: set[str] = field(default_factory=set)
    teammate: Player | None = None
    speed: int = 0
    counts_mana: bool = False
    in_game: bool = True
    drew_from_nothing: bool = False

    def __repr__(self) -> str:
        return self.name

    def does(self, verb: str) -> str:
        """ "you draw" or "Alice draws"."""
        return f"{self.name} {present(verb, self.name == 'you')}"

    @property
    def team(self) -> list[Player]:
        """Those who share turns, life and poison (810). Outside Two-Headed Giant, a player is alone in it."""
        return [self, self.teammate] if self.teammate else [self]

    @property
    def possessive(self) -> str:
        return "your" if self.name == "you" else f"{self.name}'s"


@dataclass(slots=True)
class Casting:
    """How a spell was cast. The permanent that it becomes keeps this (400.7d); a copy of it was not `cast`.

    `spent` has the mana that paid its `total`, where that is known, and otherwise the symbols that were paid.
    `before_changes` is how much mana it came to before any tax, increase or reduction.
    """

    origin: Zone
    x: int = 0
    paid: list[str] = field(default_factory=list)
    total: Mana = ()
    cast: bool = True
    spent: Mana = ()
    card: GameObject | None = None
    way: KeywordCost | None = None
    keyword: Keyword | None = None
    given: tuple[Ability, ...] = ()
    before_changes: int = 0


@dataclass(eq=False, slots=True, repr=False)
class GameObject:
    """One object in one zone. After a zone change it stays as it was, as last known information (400.7, 608.2h).

    `base` is what the layers start from. `identity` is the same for all the objects that one card or token is in turn.
    On the stack, `effect` is what it will do in `context`, and `ability` is set if it is an ability and not a spell.
    """

    game: Game
    identity: int
    owner: Player
    zone: Zone
    base: Traits
    holder: Player
    card: CompiledCard | None = None
    face: int = 0
    timestamp: int = 0
    token: bool = False
    copy: bool = False
    emblem: bool = False
    commander: bool = False
    tapped: bool = False
    face_down: bool = False
    phased_out: bool = False
    summoning_sick: bool = False
    counters: Counter[str] = field(default_factory=Counter)
    damage: int = 0
    deathtouched: bool = False
    attached_to: Thing | None = None
    protector: Player | None = None
    attacking: bool = False
    attack_target: Thing | None = None
    defender: Player | None = None
    blocked: bool = False
    blocking: list[GameObject] | None = None
    casting: Casting | None = None
    memory: dict[str, Any] = field(default_factory=dict)
    ability: Ability | None = None
    effect: Effect | None = None
    context: Context | None = None
    last_known: Traits | None = None
    successor: GameObject | None = None

    def __repr__(self) -> str:
        if self.ability and self.context:
            keyword = self.context.keyword
            return f"{self.context.source}'s {keyword.name.removesuffix(' ability') + ' ' if keyword else ''}ability"
        if self.token and self.base.name and not self.base.stand_in and "token" not in self.base.name.lower():
            return f"the {self.base.name} token"
        return self.card.faces[0].name if self.card and self._is_a_clone else self.base.name

    @property
    def _is_a_clone(self) -> bool:
        """Such a card is called by its own name, which tells it from what it copies."""
        if not (self.card and self.is_card and self.base.name) or "components" in self.memory:
            return False
        return not any(face.name in self.base.name for face in self.card.faces)

    @property
    def traits(self) -> Traits:
        return self.last_known or self.game.traits_of(self)

    @property
    def exists(self) -> bool:
        return self.last_known is None

    @property
    def controller(self) -> Player:
        return self.game.players[self.traits.controller]

    @property
    def is_card(self) -> bool:
        return not (self.token or self.copy or self.emblem or self.ability)

    @property
    def latest(self) -> GameObject:
        """The object that this card or token is now, or was last."""
        found = self
        while found.successor:
            found = found.successor
        return found

    @property
    def wearing(self) -> list[GameObject]:
        """What is attached to it, or was as it left the battlefield (608.2h)."""
        if not self.exists and WORE in self.memory:
            return list(self.memory[WORE])
        return [other for other in self.game.battlefield if other.attached_to is self]

    def is_a(self, word: str) -> bool:
        """Whether it has a type, subtype or supertype. What nobody said of a stand-in is guessed."""
        traits = self.traits
        if word in traits.types or not traits.unknown:
            return word in traits.types
        return is_guessed_a(word, traits, self.game)

    def has_color(self, color: str) -> bool:
        traits = self.traits
        if color in traits.colors or "colors" not in traits.unknown:
            return color in traits.colors
        return is_guessed_of_color(color, traits, self.game)

    def keywords(self, name: str) -> list[Keyword]:
        own = (ability for ability in self.traits.abilities if isinstance(ability, Keyword))
        return [it for it in own if it.name == name or name == "landwalk" and it.name.endswith("walk")]

    def has(self, keyword: str) -> bool:
        return bool(self.keywords(keyword))

    @property
    def size(self) -> tuple[int, int]:
        traits = self.traits
        unsaid = self.game.guess(traits, "size", _LIKELY_SIZES) if "size" in traits.unknown else (0, 0)
        return (traits.power or 0) + unsaid[0], (traits.toughness or 0) + unsaid[1]

    @property
    def power(self) -> int:
        return self.size[0]

    @property
    def toughness(self) -> int:
        return self.size[1]

    @property
    def mana_value(self) -> int:
        """202.3e: X counts only on the stack."""
        traits = self.traits
        if "mana value" in traits.unknown:
            return self.game.guess(traits, "mana value", (2, 1, 3, 4, 7))
        if self.card and self.card.card.layout == "meld" and not traits.mana_cost and "land" not in traits.types:
            raise NotSimulated(f"I don't know which cards {self} is melded from, and so not its mana value.")
        x = self.casting.x if self.casting and self.zone is Zone.STACK else 0
        return traits.mana_value + x * traits.mana_cost.count("X")


Thing = Player | GameObject


def cease_to_be(found: GameObject, way: str) -> bool:
    """It is no longer bestowed, or a mutating spell (702.103f, 702.140b). False if it never was."""
    if not found.casting or way not in found.casting.paid:
        return False
    found.casting.paid = [name for name in found.casting.paid if name != way]
    return True


def objects_among(things: list[Thing]) -> list[GameObject]:
    return [thing for thing in things if isinstance(thing, GameObject)]


def players_among(things: list[Thing]) -> list[Player]:
    return [thing for thing in things if isinstance(thing, Player)]


def controller_of(thing: Thing) -> Player:
    return thing if isinstance(thing, Player) else thing.controller
