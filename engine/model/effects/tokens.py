"""Effects that create tokens (111)."""

from engine.model.card import Card
from engine.model.characteristics import Traits
from engine.model.continuous import Change
from engine.model.effects.zones import BATTLEFIELD, Destination
from engine.model.filters import Quality, permanent
from engine.model.references import Done
from engine.model.terms import Amount, Effect, Filter, Ref


class Create(Effect):
    """`token` is described in full, or is something to copy; `changes` become part of what it is (707.9).

    A double-faced token has its `faces` as a card does.
    """

    count: Amount
    token: Traits | Ref
    changes: tuple[Change, ...] = ()
    arrival: Destination = BATTLEFIELD
    faces: Card | None = None

    def leaves(self) -> tuple[Ref, Filter]:
        types = sorted(self.token.types) if isinstance(self.token, Traits) else []
        return Done("created"), permanent(*types).that(Quality("token")).but(plural=self.count != 1)
