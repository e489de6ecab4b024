"""Effects that go through the cards of a library or a hand, and sort them."""

from engine.model.effects.flow import Noted
from engine.model.filters import CARD
from engine.model.references import ACTOR
from engine.model.rule_changes import RuleChange
from engine.model.terms import Amount, Effect, Filter, Ref


class Look(Effect):
    what: Ref


class Dig(Effect):
    """Reveals or exiles from the top of a library until `count` of them fit. Those are `FOUND`, and all are `DUG`."""

    participle: str
    until: Filter
    count: Amount = 1
    whose: Ref = ACTOR


class ShuffleIn(Effect):
    """`whose` library is shuffled even if nothing is put into it (701.24d). If it is None, each owner's is."""

    what: Ref
    whose: Ref | None = None


class EndCard(Ref):
    """The top or the bottom card that fits, in a library or a graveyard (404.2)."""

    filter: Filter
    bottom: bool = False


class Separate(Effect):
    """The acting player makes two piles (700.3)."""

    what: Ref

    def leaves(self) -> tuple[Ref, Filter]:
        return SEPARATED, CARD.but(plural=True)


class ChoosePile(Effect):
    pass


DUG, SEPARATED, CHOSEN_PILE = Noted("dug"), Noted("separated"), Noted("pile")


class Intercept(RuleChange):
    """What a player finds in such a search is `FOUND` for this effect, and not for the one that had them search."""

    effect: Effect
