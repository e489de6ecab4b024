"""Questions on how much a player pays in all, or can make."""

from typing import Literal

from engine.grammar.references import IT
from engine.model.filters import CREATURE, Quality
from engine.model.references import Pronoun
from engine.model.terms import Ref
from engine.scenario.company import Unresolved
from engine.scenario.deeds import is_new
from engine.scenario.discourse import Discourse
from engine.scenario.pricing import LAST_PLAY
from engine.scenario.questions import Price
from engine.scenario.referring import resolved, resolved_all, subject, things
from engine.scenario.scenario import Entity, Person, Question, Statement
from engine.scenario.statements import Attack, Play, Use

Currency = Literal["mana", "life"]

ATTACK_TOLD = Pronoun(CREATURE.that(Quality("attacking")).but(plural=True))
"""What is priced, where it is the attack that the story ends with."""


class Outlay(Question):
    """The least that `who` pays for `goal` to be met, as spells and abilities resolve. With no goal, all that is paid.

    What is paid to cast and activate counts too, if it is asked `in_all`.
    """

    who: Ref
    goal: Question | None
    currency: Currency = "mana"
    in_all: bool = False


class PriceFor(Price):
    """What a card costs one player."""

    who: Ref | None = None


class Total(Question):
    """The mana in the costs of several plays together."""

    attempt: tuple[Statement, ...]


class Yield(Question):
    """The most mana, of one type if a `symbol` is given, that a permanent or all of a player's permanents can add."""

    of: Ref
    symbol: str | None = None


@resolved.register
def _(question: Total, discourse: Discourse) -> Question:
    """Unless it is said who pays, it is the only player spoken of."""
    payer = Person(0) if len(discourse.players) == 1 else None
    told = (it.but(who=it.who or payer) if isinstance(it, Use) else it for it in question.attempt)
    return Total(resolved_all(tuple(told), discourse))


@resolved.register
def _(question: Yield, discourse: Discourse) -> Question:
    return question.but(of=things(question.of, discourse))


@resolved.register
def _(question: PriceFor, discourse: Discourse) -> Question:
    """A spell that the payer has cast in the story is not cast again to find out."""
    who = subject(question.who, discourse)
    if question.what == LAST_PLAY or question.what == IT and discourse.last_used in discourse.played:
        return _of_the_last_play(who, question.what, discourse)
    what = question.what if is_new(question.what, discourse) else things(question.what, discourse)
    casters = {it.who for it in discourse.story if isinstance(it, Play) and it.what == what}
    is_told = casters & {who, None} or not isinstance(what, Entity | Pronoun)
    price: Question = resolved(Price(what, () if is_told else (Play(who, question.what),)), discourse)
    return price


def _of_the_last_play(who: Person | None, what: Ref, discourse: Discourse) -> Question:
    """A player who did not make it may be asked about a toll, or about an earlier play."""
    last = next((it for it in reversed(discourse.story) if isinstance(it, Use | Attack)), None)
    if last and who and last.who not in (who, None):
        raise Unresolved("Say what would be paid for.")
    return Price(ATTACK_TOLD) if isinstance(last, Attack) else resolved(Price(what), discourse)
