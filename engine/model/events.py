"""The kinds of event, and the patterns that pick events out.

One pattern serves every purpose: "whenever a creature dies", "if a creature would die", "creatures can't attack", "if
a creature died this turn" and "does it die?".
"""

from enum import StrEnum
from typing import Literal, Self

from engine.model.node import Node
from engine.model.references import Both, Some
from engine.model.terms import Condition, Quantity, Ref
from engine.model.zones import Zone


class Kind(StrEnum):
    """What happens, as a participle. The comment gives the roles beside `subject`, the thing that it happens to."""

    MOVE = "moved"  # origin, destination, player who moves it
    DESTROY = "destroyed"  # tag "effect" unless a state-based action
    SACRIFICE = "sacrificed"  # player
    DISCARD = "discarded"  # player
    DRAW = "drawn"  # player; one card an event
    MILL = "milled"  # player; one card an event
    REVEAL = "revealed"  # player
    SEARCH = "searched"  # player; no subject
    SHUFFLE = "shuffled"  # player; no subject
    CREATE = "created"  # player, amount; the subject is a model of the token
    DAMAGE = "dealt damage"  # source, amount; tag "combat"
    PREVENT = "prevented"  # as DAMAGE
    REGENERATE = "regenerated"
    GAIN_LIFE = "gained life"  # player, amount; no subject
    LOSE_LIFE = "lost life"  # player, amount; no subject; tag "paid"
    ADD_COUNTERS = "given counters"  # player, detail (the kind), amount; tags "effect", "entering"
    REMOVE_COUNTERS = "relieved of counters"  # detail, amount; tag "last"
    TAP = "tapped"  # player; tag "mana"
    UNTAP = "untapped"  # player; tag "untap step"
    ATTACH = "attached"  # other: what it is attached to
    UNATTACH = "unattached"  # other: what it was attached to
    TRANSFORM = "transformed"
    CONTROL = "taken control of"  # player, other (who controlled it before)
    PROTECT = "protected"  # player who becomes the protector
    CAST = "cast"  # player, origin, amount (mana spent)
    PLAY = "played"  # player, origin; lands only
    ACTIVATE = "activated"  # player, source; tags "mana", "loyalty"
    TRIGGER = "triggered"  # player, source
    TARGET = "targeted"  # player, source (the spell or ability)
    COPY = "copied"  # player; the subject is the copy
    COUNTER = "countered"
    RESOLVE = "resolved"  # player, source
    ADD_MANA = "added"  # player, source, detail (the symbol), amount; no subject
    PAY_MANA = "paid"  # player, source, amount; no subject
    ATTACK = "attacked"  # player, other (what is attacked); the subject attacks
    BLOCK = "blocked"  # player, other (the attacker); the subject blocks
    UNBLOCKED = "left unblocked"  # as ATTACK
    BEGIN = "begun"  # player (the active one), detail (the step); no subject
    WIN = "won"  # player; no subject
    LOSE = "lost"  # player; no subject
    UNLOCK = "unlocked"  # player, detail (the door's name); tag "fully"
    ATTAIN = "attained"  # player, detail (such as "level 2" or "solved")
    ACT = "acted"  # any other named action, such as "scry" or "explore", in detail
    STATE = "so"  # never an event: the pattern of a state trigger (603.8), which holds only `provided`


MEASURED = (Kind.DAMAGE, Kind.GAIN_LIFE, Kind.LOSE_LIFE, Kind.ADD_COUNTERS, Kind.REMOVE_COUNTERS, Kind.CREATE)
"""The kinds of event that have an amount for "that much" to stand for."""

ROLES = ("source", "player", "subject", "other")


class Pattern(Node):
    """The events of one kind whose parties fit. A role that is None may be anything.

    `lead` is the role of the sentence's subject. With `together` ("one or more"), simultaneous events count as one;
    with `singly` ("a counter"), an event counts once for each of its amount. The event may have to be `within`
    one of another kind, as a token's entering is in its creation, and must not fit `unless`.
    """

    kind: Kind
    source: Ref | None = None
    player: Ref | None = None
    subject: Ref | None = None
    other: Ref | None = None
    origin: Zone | None = None
    destination: Zone | None = None
    detail: str | None = None
    tags: tuple[str, ...] = ()
    without: tuple[str, ...] = ()
    provided: Condition | None = None
    lead: str = "subject"
    together: bool = False
    singly: bool = False
    within: Kind | None = None
    unless: "Pattern | None" = None

    def about(self, ref: Ref) -> Self:
        """The pattern with its sentence's subject filled in."""
        return self.but(**{self.lead: ref})


class CausedBy(Condition):
    """The event in question is the effect of a spell or ability that this player controls."""

    who: Ref


class SetOffBy(Condition):
    """The triggering in question comes of an event that fits."""

    cause: Pattern


class ByKeyword(Condition):
    """The event in question is the doing of the keyword ability with this name, of `source` if that is given."""

    name: str
    source: Ref | None = None


class OwnDoor(Condition):
    """The door in question is the half of the Room that this ability is printed on."""


class Occurrence(Quantity):
    """Which event of its sort the one in question is: 1 if no earlier one in the period fits `pattern`."""

    pattern: Pattern
    period: Literal["this turn", "this step"] = "this turn"


class AtOnce(Quantity):
    """The amount of the event in question, with that of all like it that befell the same player at the same time."""


def is_several(ref: Ref | None) -> bool:
    """Whether the words take simultaneous events together: "one or more creatures"."""
    return any(map(is_several, ref.parts)) if isinstance(ref, Both) else isinstance(ref, Some) and ref.most != 1


ENTERS = Pattern(Kind.MOVE, destination=Zone.BATTLEFIELD)
LEAVES = Pattern(Kind.MOVE, origin=Zone.BATTLEFIELD)
DIES = LEAVES.but(destination=Zone.GRAVEYARD)
