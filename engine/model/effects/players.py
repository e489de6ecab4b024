"""Effects that give a player something that is not a card: an emblem or the crown."""

from engine.model.terms import Ability, Effect, Ref


class GetEmblem(Effect):
    abilities: tuple[Ability, ...]


class BecomeMonarch(Effect):
    pass


class Monarch(Ref):
    pass


class ControlPlayer(Effect):
    """The acting player makes another's choices in that player's next turn. `sequel` is done as the turn begins."""

    who: Ref
    sequel: Effect | None = None
