"""How the game stands at the start, apart from its items."""

from engine.model.mana import Mana
from engine.model.references import Pronoun
from engine.model.terms import Ability, Filter, Ref, Test
from engine.model.zones import Zone
from engine.scenario.descriptions import IsCard
from engine.scenario.scenario import Statement
from engine.scenario.statements import Afterwards, Fact, Has, Is, NothingElse, Use


class Format(Fact):
    """ "Commander" or "Two-Headed Giant"."""

    name: str


class Teammates(Fact):
    who: Ref


class Holding(Fact):
    """How many cards are in a hand or a library, with those that are described or `besides` them."""

    who: Ref
    zone: Zone
    number: int
    besides: bool = False


class HoldingSome(Fact):
    """How many cards are in a hand or a library, where only the bounds are told."""

    who: Ref
    zone: Zone
    least: int
    most: int


class Outnumbers(Fact):
    """Has more such things than another player, or if `is_level` as many."""

    who: Ref
    than: Ref
    sort: Filter
    is_level: bool = False


class PlayerHas(Fact):
    who: Ref
    abilities: tuple[Ability, ...]


class HasDrawn(Fact):
    """So many cards this turn, the first of them in the draw step if `for_the_turn`."""

    who: Ref
    number: int
    for_the_turn: bool = False


class Accomplished(Fact):
    """What a player has done this turn, as its event is called: "commit a crime"."""

    who: Ref
    deed: str


class ThisTurn(Statement):
    """What "has" happened this turn: before the story, or in the course of it."""

    statements: tuple[Statement, ...]


class OutAlready(Statement):
    """The words may put this on the battlefield, but not if the story goes on to cast that card."""

    what: Ref


class Excused(Statement):
    """What has been played out so far was long ago, and needed no cause."""


class NoneSuch(NothingElse):
    """Says that only of one sort of thing. With `is_checked`, it is so from the start even of what is described."""

    sort: Filter
    zone: Zone = Zone.BATTLEFIELD
    is_checked: bool = False


class LifeByNow(Statement):
    """A life total that takes in whatever has been told before it."""

    who: Ref
    total: int


class HoldsByNow(Statement):
    """How many cards a hand or a library has come to."""

    who: Ref
    zone: Zone
    number: int


class TappedOutByNow(Statement):
    who: Ref


class Identified(Statement):
    """Something that has come up unnamed is this card."""

    what: Ref
    card: Filter


class Consequence(Statement):
    """How things stand, told as a result: "so it has flying"."""

    statement: Has | Is


class CountByNow(Statement):
    who: Ref
    sort: Filter
    number: int


class TurnsUp(Statement):
    """These are on the battlefield from here on. How they came is not told, and triggers nothing."""

    what: Ref


class Bygone(Statement):
    """Opens what is told of a permanent's past, which a `LongThere` closes."""


class ToThePresent(Afterwards):
    """Closes what was done earlier. The totals that are told are those of the present."""


class Lacking(Fact):
    """No card that is left unnamed in a library is such."""

    who: Ref
    sort: Filter


class LifeWithin(Fact):
    who: Ref
    least: int
    most: int


class MoreLife(Fact):
    who: Ref
    than: Ref


class StatedTurn(Fact):
    """Marks that whose turn it is was told as how things stand."""


class Multiplayer(Fact):
    """More than two play, and nobody said how many."""


class TurnOrder(Fact):
    who: Ref


class PlayerCounters(Fact):
    who: Ref
    kind: str
    number: int


class Designated(Fact):
    who: Ref
    name: str


class Daylight(Fact):
    time: str


class Speed(Fact):
    who: Ref
    speed: int


class ManaAtHand(Fact):
    """All that a player can spend, or if `floating`, what is in that player's pool. "*" is mana of any color."""

    who: Ref
    mana: Mana
    floating: bool = False


class CommanderDamage(Fact):
    """It `is_vague` where the words leave open whether it was dealt in combat."""

    who: Ref
    source: Ref
    amount: int
    is_vague: bool = False


class EnteredBefore(Fact):
    """A side that is None is every other permanent."""

    earlier: Ref | None
    later: Ref | None


class AsListed(Statement):
    """The permanents that have just been told of entered in the order in which they were named."""


class IsByNow(Statement):
    """Says more of something that the story has acted on. Play goes on until it is so."""

    what: Ref
    tests: tuple[Test, ...]


class Owing(Statement):
    """Something is so because of some cards."""

    what: Ref
    tests: tuple[Test, ...]
    causes: tuple[Use, ...]


class CardTypes(Fact):
    """How many there are among the cards in a player's graveyard, or with no `who` in all of them."""

    who: Ref | None
    number: int


class LifeChanged(Fact):
    """Earlier this turn, by an `amount` that is None if nobody said."""

    who: Ref
    is_gain: bool
    amount: int | None = None


class HasDied(Statement):
    """Of a commander, that tells its tax."""

    what: Ref
    times: int


class Devotion(Fact):
    """`color` is None for the one that some card there cares about. It takes in what is `cast` in the story."""

    who: Ref
    color: str | None
    number: int
    cast: tuple[Ref, ...] = ()


class Tempted(Fact):
    """By the Ring."""

    who: Ref
    times: int


class Emblem(Fact):
    """The one that `card` gives."""

    who: Ref
    card: IsCard


class Earlier(Statement):
    """What was done before all the rest, wherever it is told."""

    statements: tuple[Statement, ...]


class LongThere(Statement):
    """What has just been played out for it was in truth some turns ago."""

    what: Ref


class Lately(Statement):
    """What has just been played out for it was this very turn."""

    what: Ref


class Departed(Fact):
    """A permanent of this player's has left the battlefield this turn. With `died`, it was a creature, and died."""

    who: Ref
    died: bool = False


class SpellsCast(Fact):
    """So many spells this turn, before any that the story tells of. `who` is None if nobody said whose."""

    who: Ref | None
    number: int


class Topic(Statement):
    """A card that small talk names, without saying where it is."""

    card: Pronoun
