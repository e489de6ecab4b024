"""Keyword actions (701): a name for a procedure, and the steps of those that card language has no words for."""

from engine.model.abilities import Triggered
from engine.model.casting import FaceDown
from engine.model.citation import Citation
from engine.model.effects.flow import Noted
from engine.model.effects.zones import Destination
from engine.model.node import Node
from engine.model.terms import Ability, Amount, Condition, Effect, Filter, Quantity, Ref


class Procedure(Ability):
    """A definition's instructions, bound and remembered apart from the text that calls for them.

    If there is something that they `require`, they can be chosen or paid only when that holds. Their `product` is
    what the text may go on to speak of.
    """

    effect: Effect
    require: Condition | None = None
    product: Ref | None = None
    is_bound: bool = False


class Performer(Ref):
    """In a procedure, the thing that does the action or that it is done to."""


class Figure(Quantity):
    """In a procedure, the action's number."""


class Act(Effect):
    """The procedure is carried out for each of `what` in turn, or just once, and then the event `name` occurs.

    With `by_controller`, each one's controller acts. `result` describes the procedure's product.
    """

    name: str
    rule: Citation
    procedure: Procedure
    what: Ref | None = None
    amount: Amount | None = None
    by_controller: bool = False
    result: Filter | None = None

    def leaves(self) -> tuple[Ref, Filter] | None:
        return (ACTED_ON, self.result) if self.result else None


class Sift(Effect):
    """The acting player puts any of the top cards of a library somewhere else, and the rest back in any order."""

    count: Amount
    whose: Ref
    to: Destination


class Proliferate(Effect):
    pass


class TimeTravel(Effect):
    pass


class Manifest(Effect):
    """Onto the battlefield face down, from where a creature card can be turned face up for its mana cost."""

    what: Ref
    guise: FaceDown


class Clash(Effect):
    """With an opponent. It counts as done if you win (701.30)."""

    opponent: Ref


class Vote(Effect):
    """Starting with you, each player votes for one of some words, or else for one of some things (701.38)."""

    words: tuple[str, ...] = ()
    among: Ref | None = None


class Votes(Quantity):
    """None is for all the votes."""

    word: str | None


class MostVoted(Ref):
    pass


class Dilemma(Effect):
    """`who` picks one, even one that can't be carried out (701.55b)."""

    who: Ref
    options: tuple[Effect, ...]


class Tempt(Effect):
    """`gifts` are the abilities that the emblem gains, one for each time (701.54c)."""

    gifts: tuple[tuple[Ability, ...], ...]


class Room(Node):
    name: str
    ability: Triggered
    leads_to: tuple[str, ...]


class Dungeon(Node):
    name: str
    rooms: tuple[Room, ...]


class Venture(Effect):
    """Moves on in the dungeon that the acting player is in, or else enters one of these (701.49)."""

    dungeons: tuple[Dungeon, ...]


class TakeInitiative(Effect):
    """`venture` is what its holder does (726.2)."""

    venture: Effect


ACTED_ON = Noted("acted on")
