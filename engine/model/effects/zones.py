"""Effects that move objects between zones, or handle the hidden ones."""

from engine.model.characteristics import Traits
from engine.model.effects.flow import Noted
from engine.model.events import Pattern
from engine.model.filters import CARD
from engine.model.node import Node
from engine.model.references import ACTOR, Both, Done
from engine.model.terms import Amount, Effect, Filter, Ref
from engine.model.zones import Zone


class Destination(Node):
    """Where something goes, and how it arrives. `depth` counts from the top of a library; -1 is the bottom.

    What arrives attacking attacks one of `against`, if that is given. What arrives face down may have a `guise`.
    """

    zone: Zone
    depth: int = 0
    controller: Ref | None = None
    tapped: bool = False
    attacking: bool = False
    transformed: bool = False
    face_down: bool = False
    attached_to: Ref | None = None
    counters: tuple[tuple[Amount, str], ...] = ()
    random_order: bool = False
    against: Ref | None = None
    blocking: Ref | None = None
    guise: Traits | None = None


class Move(Effect):
    what: Ref
    to: Destination


class ExileUntil(Effect):
    """610.3"""

    what: Ref
    until: Pattern


class Destroy(Effect):
    what: Ref
    regenerable: bool = True


class Sacrifice(Effect):
    what: Ref


class Discard(Effect):
    what: Ref


class Draw(Effect):
    count: Amount = 1

    def leaves(self) -> tuple[Ref, Filter]:
        return Done("drawn"), CARD.but(plural=self.count != 1)


class Mill(Effect):
    count: Amount

    def leaves(self) -> tuple[Ref, Filter]:
        return Done("milled"), CARD.but(plural=self.count != 1)


class Search(Effect):
    """A search of the zones of `whose` for each `Some` or `All` in `what`. With `optional`, of any of those zones."""

    whose: Ref
    what: Ref
    zones: tuple[Zone, ...] = (Zone.LIBRARY,)
    optional: bool = False

    def leaves(self) -> tuple[Ref, Filter] | None:
        return (FOUND, CARD.but(plural=True)) if isinstance(self.what, Both) else None


class Reveal(Effect):
    what: Ref


class Shuffle(Effect):
    whose: Ref = ACTOR


class Scry(Effect):
    count: Amount


EXILE, GRAVEYARD, HAND = Destination(Zone.EXILE), Destination(Zone.GRAVEYARD), Destination(Zone.HAND)
BATTLEFIELD = Destination(Zone.BATTLEFIELD)
FOUND = Noted("found")
