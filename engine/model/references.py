"""Ways to refer to objects and players."""

from engine.model.terms import Amount, Filter, Ref
from engine.model.zones import Zone


class This(Ref):
    """The object that has the ability."""


class You(Ref):
    """The controller of the ability."""


class Actor(Ref):
    """The player who is carrying out the instruction: you, unless the sentence has another subject."""


class Subject(Ref):
    """Whatever the enclosing continuous effect is about."""


class Candidate(Ref):
    """The object or player that a filter is testing, or that a continuous effect is changing."""


class Affected(Ref):
    """The `Candidate` of a continuous effect, as a filter within that effect speaks of it."""


class Examined(Ref):
    """The one that the enclosing `Quantified` condition is looking at."""


class Lot(Ref):
    """All the things of one choice, as a `Jointly` speaks of them."""


class ChosenPlayer(Ref):
    pass


class Neighbor(Ref):
    """The player so many seats on from you in turn order, which goes to the left (101.4)."""

    seats: int


class EnchantedPlayer(Ref):
    pass


class Doer(Ref):
    """The subject of a verb, before it is bound: see `About`."""


class Host(Ref):
    """What `of` enchants or equips."""

    of: Ref = This()


class ActivePlayer(Ref):
    pass


class DefendingPlayer(Ref):
    pass


class ControllerOf(Ref):
    what: Ref


class OwnerOf(Ref):
    what: Ref


class AttackedBy(Ref):
    """What a creature is attacking, or was when it left the battlefield."""

    what: Ref


class SourceOf(Ref):
    """The source of an ability (113.7)."""

    what: Ref


class TargetsOf(Ref):
    what: Ref


class ProtectorOf(Ref):
    what: Ref


class Both(Ref):
    parts: tuple[Ref, ...]


class Except(Ref):
    what: Ref
    save: Ref


class Latest(Ref):
    """Of some things, the last to have come to where it is."""

    among: Ref


class Within(Ref):
    """Something for as long as it is in a zone: "this card from your graveyard"."""

    what: Ref
    zone: Zone


class Selection(Ref):
    """A reference that brings things into the text. Each has a `label` field, by which `Same` finds them again."""

    filter: Filter
    label: int = 0


class All(Selection):
    """Everything that fits."""


class Some(Selection):
    """What the acting player picks as the effect happens. `most` is None for any number."""

    least: Amount = 1
    most: Amount | None = 1
    random: bool = False


class Target(Selection):
    """What was chosen when the spell or ability was put on the stack (115). `most` is None for any number."""

    least: Amount = 1
    most: Amount | None = 1


class TopCards(Selection):
    count: Amount = 1
    of: Ref = Actor()


class Pronoun(Ref):
    """ "It", "them" or "that creature", before it is bound. `filter` holds what the words say of the antecedent.

    "They" is `personal`, where "that player" is not; so is the "their" of "their power", which is each one's own.
    The "them" of "one of them" must be `several`.
    """

    filter: Filter
    personal: bool = False
    reflexive: bool = False
    several: bool = False


class Same(Ref):
    """A bound pronoun: the things that the selection with this label stood for."""

    label: int


class Every(Ref):
    """As `Same`, for a selection that was made several times, once by each player or for each thing."""

    label: int


class Role(Ref):
    """A bound pronoun: a party to the event that triggered the ability, or that is being replaced."""

    name: str


class Done(Ref):
    """What this ability has "exiled", "sacrificed" or "created", costs included, or a linked one has (607)."""

    participle: str


THIS, YOU, ACTOR, SUBJECT, CANDIDATE, DOER = This(), You(), Actor(), Subject(), Candidate(), Doer()
PLAYER_REFS = (
    You,
    Actor,
    ActivePlayer,
    DefendingPlayer,
    ControllerOf,
    OwnerOf,
    ProtectorOf,
    EnchantedPlayer,
    ChosenPlayer,
    Neighbor,
)


def is_player(ref: Ref) -> bool:
    """Whether the words can only mean players."""
    if isinstance(ref, Both):
        return all(map(is_player, ref.parts))
    if isinstance(ref, Selection | Pronoun):
        return ref.filter.noun == "player"
    return isinstance(ref, PLAYER_REFS)
